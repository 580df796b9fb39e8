"""Parses and shows the setting that names the commit of a target's code."""

import re
from collections.abc import Mapping
from typing import Any

WORKING_TREE = "."
SHORT = 8  # the length of a commit's hash where people see it


def parse_ref(text: str) -> str:
    if text.startswith("-") or not text.isprintable():
        raise ValueError(f"expected a branch, a tag, a commit or {WORKING_TREE}, got {text!r}")
    if ".." in text:
        raise ValueError(f"{text!r} is a range; list its ends with a comma, or search it with `benchtrack bisect`")
    return text


def ref_of(settings: Mapping[str, Any]) -> str:
    return str(settings.get("git_ref") or WORKING_TREE)


def ref_title(ref: str) -> str:
    if re.fullmatch(r"[0-9a-f]{40,}", ref):
        return ref[:SHORT]
    return "working tree" if ref == WORKING_TREE else ref
