"""This module names runs.

A variant's name is what sets it apart. Its full name has its title and settings too. Programs and stored suites know
runs by their full names, so `full_names` never changes.
"""

import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from benchtrack.spec.git_ref import ref_title
from benchtrack.spec.secrets import masked
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload

VISIBLE_NAME_LENGTH = 12  # MLflow's list shows this many characters of a child run's name
_MAX_LISTED_VARIANTS = 3  # a parent run's name lists at most this many
_URL = re.compile(r"https?://", re.I)


class ParentName(NamedTuple):
    """This is a parent run's name, such as `inference SmolLM2: none, 4bit`. MLflow keeps only its text."""

    shared: str  # what all its variants have in common, or else the user's label
    variants: str = ""

    @classmethod
    def parse(cls, name: str) -> "ParentName":
        shared, _, variants = name.partition(": ")
        return cls(shared, variants)

    def __str__(self) -> str:
        return f"{self.shared}: {self.variants}" if self.variants else self.shared


def _value_text(setting: str, value: object) -> str:
    if setting == "git_ref":
        return ref_title(str(value))
    if isinstance(value, str) and os.path.isabs(value) and value.startswith(os.path.join(os.getcwd(), "")):
        value = os.path.relpath(value)
    if setting.startswith("set_env."):
        return f"${value}"
    value = masked(value, setting)
    return value if isinstance(value, str) else json.dumps(value)


def _key(setting: str) -> str:
    """Returns `size` for `set.size`, and any other setting as it is."""
    return setting.rpartition(".")[2]


def _makes_variants(workload: Workload, setting: str) -> bool:
    option = workload.option_of(setting)
    return option is not None and option.role == "variant" and option.identifies


def _is_default(workload: Workload, setting: str, value: object) -> bool:
    option = workload.option_of(setting)
    return option is not None and option.default == value


def short_run_id(run_id: str | None) -> str:
    """Returns the start of a run's id, which people see and every command accepts."""
    return str(run_id)[:8]


def full_names(workload: Workload, all_settings: Sequence[Settings], label: str | None) -> tuple[str, list[str]]:
    """Returns the full names of the parent run and of each variant.

    A full name is the title, followed by the settings that differ from the defaults or among the variants.
    """
    titles = list(map(workload.title_text, all_settings))
    names = []
    for title, settings in zip(titles, all_settings, strict=True):
        words = [label or title]
        namesakes = [other for other, its_title in zip(all_settings, titles, strict=True) if its_title == title]
        for setting, value in settings.items():
            option = workload.option_of(setting)
            if option is None or not _makes_variants(workload, setting) or not workload.applies(setting, settings):
                continue
            if setting in workload.title(settings) and not label:
                worth_naming = any(other.get(setting) != value for other in namesakes)
            else:
                varies = any(other.get(setting) != value for other in all_settings)
                worth_naming = varies or (value != option.default and not label)
            if worth_naming and value is not None:
                words.append(f"{_key(setting)}={_value_text(setting, value)}")
        names.append(" ".join(words))
    names = [
        f"{name} #{names[: index + 1].count(name)}" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]
    if len(names) == 1:
        return names[0], names
    return label or f"{names[0]} and {len(names) - 1} more", names


def _without_shared_start(lists: Sequence[list[str]]) -> list[list[str]]:
    """Drops the leading parts that all lists share. Each keeps at least its last part."""
    shared = 0
    while all(len(parts) > shared + 1 and parts[shared] == lists[0][shared] for parts in lists):
        shared += 1
    return [parts[shared:] for parts in lists]


def _differing_parts(paths: Sequence[str]) -> list[str]:
    """Returns `old` and `new` for /code/old/bench.py:build and /code/new/bench.py:build."""
    lists = _without_shared_start([re.split(r"(?=[/\\:])", path) for path in paths])
    backwards = _without_shared_start([parts[::-1] for parts in lists])
    return ["".join(reversed(parts)).lstrip("/\\:") for parts in backwards]


def _collide(names: Sequence[str]) -> bool:
    """Tells whether different names would look the same in MLflow's list."""
    return len({name[:VISIBLE_NAME_LENGTH] for name in names}) < len(set(names))


def _cut_to_differ(texts: list[str]) -> list[str]:
    """Returns `7B` and `14B` for Qwen2.5-Coder-7B and Qwen2.5-Coder-14B."""
    if not _collide(texts):
        return texts
    return ["".join(parts) for parts in _without_shared_start([re.split(r"(?<=[-_/@])", text) for text in texts])]


def _without_shared_domain(hosts: Sequence[str]) -> list[str]:
    """Returns `a` and `b` for a.example.com and b.example.com. An IP address stays whole."""
    if not all(re.search(r"\.[a-z][^.]*$", host) for host in hosts):
        return list(hosts)
    backwards = _without_shared_start([host.split(".")[::-1] for host in hosts])
    return [".".join(reversed(labels)) for labels in backwards]


def _server_names(urls: Sequence[str]) -> list[str] | None:
    """Names servers by the first of model, host, port and path that tell them apart, or returns None if none do."""
    servers = list(map(urlsplit, urls))
    ports = [re.search(r":(\d+)$", server.netloc) for server in servers]
    parts = (
        [os.path.basename(unquote(server.fragment)) for server in servers],
        _without_shared_domain([server.hostname or "" for server in servers]),
        [f"port {port[1]}" if port else "" for port in ports],
        _differing_parts([server.path for server in servers]),
    )
    names = [""] * len(urls)
    for words in parts:
        longer = [f"{name} {word}".strip() for name, word in zip(names, words, strict=True)]
        if len(set(longer)) > len(set(names)):
            names = longer
    names = [name or server.netloc for name, server in zip(names, servers, strict=True)]
    return names if len(set(names)) == len(urls) else None


def _shortened(setting: str, values: Sequence[Any], words: list[str], has_titles: bool) -> list[str]:
    """Cuts the words for paths and long model names down to the parts in which they differ."""
    word_of = {value: word for value, word in zip(values, words, strict=True) if isinstance(value, str) and word}
    holds_a_secret = masked(list(word_of), setting) != list(word_of)
    if len(word_of) < 2 or holds_a_secret:
        return words
    urls = [value for value in word_of if setting == "model" and _URL.match(value)]
    if len(urls) > 1 and (servers := _server_names(urls)):
        word_of |= dict(zip(urls, servers, strict=True))
        words = [word_of.get(str(value), word) for value, word in zip(values, words, strict=True)]
    are_namesakes = len(set(word_of.values())) < len(word_of)  # such as two files of one name
    if are_namesakes or all(map(os.path.isabs, word_of)):
        paths = list(word_of.values()) if has_titles and not are_namesakes else list(word_of)
        part_of = dict(zip(word_of, _differing_parts(paths), strict=True))
        words = [part_of.get(str(value), word) for value, word in zip(values, words, strict=True)]
    distinct = list(dict.fromkeys(word for value, word in zip(values, words, strict=True) if isinstance(value, str)))
    cut = dict(zip(distinct, _cut_to_differ(distinct), strict=True))
    return [cut.get(word, word) for word in words]


def _is_given(settings: Settings, setting: str) -> bool:
    """Tells whether the variant has the setting. None means "not given", except as the value of a key of `set`."""
    return settings.get(setting) is not None or ("." in setting and setting in settings)


def _words_of(workload: Workload, all_settings: Sequence[Settings], setting: str) -> list[str | None]:
    """Returns each variant's word for a setting, or None where it lacks the setting or its title has no word for it."""
    values = [settings.get(setting) for settings in all_settings]
    titles = [workload.title(settings).get(setting) for settings in all_settings]
    words = [
        _value_text(setting, value) if title is None else title for title, value in zip(titles, values, strict=True)
    ]
    words = _shortened(setting, values, words, has_titles=any(titles))
    return [
        word if word and _is_given(settings, setting) and workload.applies(setting, settings) else None
        for word, settings in zip(words, all_settings, strict=True)
    ]


def _phrase(setting: str, value: Any, word: str, needs_key: bool, value_first: bool) -> str:
    """Returns a setting as part of a name, such as `4bit`, `no-compile`, `threads=2` or `2 threads`."""
    if isinstance(value, bool) and word == json.dumps(value):
        return _key(setting) if value else f"no-{_key(setting)}"
    is_a_name = isinstance(value, str) or word != _value_text(setting, value)
    has_a_letter = re.search(r"[^\W\d]", word)
    is_a_server = setting == "model" and _URL.match(str(value))
    if is_a_name and (setting == "git_ref" or has_a_letter or is_a_server) and not needs_key:
        return word
    return f"{word} {_key(setting)}" if value_first else f"{_key(setting)}={word}"


def numbered_apart(names: Sequence[str]) -> list[str]:
    """Puts a number in front of each name that begins like another."""
    counts = Counter(name[:VISIBLE_NAME_LENGTH] for name in names)
    return [
        f"#{place} {name}" if counts[name[:VISIBLE_NAME_LENGTH]] > 1 else name
        for place, name in enumerate(names, start=1)
    ]


def what_differs(workload: Workload, all_settings: Sequence[Settings]) -> list[str]:
    """Returns the words that set each variant apart. A variant with nothing of its own gets its title."""
    titles = sorted(map(workload.title, all_settings), key=len, reverse=True)
    in_titles = [setting for title in titles for setting in reversed(title)]
    words = {}
    for setting in dict.fromkeys([*in_titles, *(setting for settings in all_settings for setting in settings)]):
        with_the_setting = (one for one in all_settings if workload.applies(setting, one))
        values = {(repr(one.get(setting)), workload.title(one).get(setting)) for one in with_the_setting}
        if len(values) > 1 and _makes_variants(workload, setting):
            words[setting] = _words_of(workload, all_settings, setting)
    uses = Counter(word for own in words.values() for word in set(own))

    def names(value_first: bool) -> list[str]:
        found = []
        for index, settings in enumerate(all_settings):
            phrases = [
                _phrase(setting, settings[setting], word, uses[word] > 1 and setting not in in_titles, value_first)
                for setting, own in words.items()
                if (word := own[index]) is not None
            ]
            found.append(" ".join(phrases) or workload.title_text(settings))
        return found

    key_first = names(value_first=False)
    value_first = names(value_first=True)
    return value_first if _collide(key_first) and not _collide(value_first) else key_first


def name_runs(workload: Workload, all_settings: Sequence[Settings], label: str | None) -> tuple[str, list[str]]:
    """Returns the short names of the parent run and of each variant."""
    first = all_settings[0]
    if len(all_settings) == 1:
        rest = full_names(workload, all_settings, None)[0].removeprefix(workload.title_text(first))
        title = " ".join(filter(None, reversed(workload.title(first).values())))
        name = label or f"{workload.name} {title}".rstrip() + rest
        return name, [name]
    names = numbered_apart(what_differs(workload, all_settings))
    shared = [
        word
        for setting, word in workload.title(first).items()
        if word
        and not _is_default(workload, setting, word)
        and all(workload.title(other).get(setting) == word for other in all_settings)
    ]
    listed = ", ".join(names[:_MAX_LISTED_VARIANTS])
    if len(names) > _MAX_LISTED_VARIANTS:
        listed += f" and {len(names) - _MAX_LISTED_VARIANTS} more"
    title = " ".join([workload.name, *shared])
    return label or str(ParentName(title, listed)), names
