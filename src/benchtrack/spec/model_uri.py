"""The URIs of MLflow's logged and registered models."""

import re
from collections.abc import Mapping
from typing import Any

_WORKLOADS = ("inference", "forward")  # a plugin's --model may mean anything
_FORMS = "models:/NAME@ALIAS, models:/NAME/VERSION, models:/MODEL_ID or runs:/RUN_ID/PATH"
REGISTERED = re.compile(r"models:/(?P<name>[^/]+)(?:@(?P<alias>[^/@]+)|/(?P<version>[^/@]+))")
LOGGED = re.compile(r"models:/(?P<id>m-\w+)")
OF_A_RUN = re.compile(r"runs:/(?P<run>\w+)/(?P<path>.+)")


def is_model_uri(model: object) -> bool:
    return isinstance(model, str) and model.startswith(("models:", "runs:"))


def names_mlflow_model(workload: str, settings: Mapping[str, Any]) -> bool:
    return workload in _WORKLOADS and is_model_uri(settings["model"])


def parse_model_uri(text: str) -> str:
    uri = text.rstrip("/")
    if not any(form.fullmatch(uri) for form in (REGISTERED, LOGGED, OF_A_RUN)):
        raise ValueError(f"{text!r} names no model of MLflow; write {_FORMS}")
    return uri


def subject_of(model: str) -> str:
    """Returns the model without its version or alias, since all versions of a registered model are one subject."""
    found = REGISTERED.fullmatch(model)
    return f"models:/{found['name']}" if found else model


def short_name(uri: str) -> str:
    if found := OF_A_RUN.fullmatch(uri):
        return f"{found['run'][:8]}/{found['path']}"
    return found["id"][:10] if (found := LOGGED.fullmatch(uri)) else uri.removeprefix("models:/")
