"""Recognizes and parses the URIs of MLflow's logged and registered models."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

_FORMS = "models:/NAME@ALIAS, models:/NAME/VERSION, models:/MODEL_ID or runs:/RUN_ID/PATH"
REGISTERED = re.compile(r"models:/(?P<name>[^/]+)(?:@(?P<alias>[^/@]+)|/(?P<version>[^/@]+))")
LOGGED = re.compile(r"models:/(?P<id>m-\w+)")
OF_A_RUN = re.compile(r"runs:/(?P<run>\w+)/(?P<path>.+)")


@dataclass(frozen=True)
class MlflowModels:
    """Declares that a workload's --model takes MLflow's URIs. The parent then fetches the models."""

    input_options: Sequence[str]  # if the user gives one of these, the model's input example is not used
    # This parses one record of the input example, and raises ValueError if it cannot be used.
    parse_record: Callable[[Any], Any]
    max_records: int
    numbers_records: bool = False  # the session gets each record together with its number in the example
    takes_pytorch_flavor: bool = False  # a model of that flavor has no tokenizer


def is_model_uri(model: object) -> bool:
    return isinstance(model, str) and model.startswith(("models:", "runs:"))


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
