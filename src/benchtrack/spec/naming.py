"""The names of runs.

A variant's name is what sets it apart. Its full name has its title and settings too. Programs and stored suites know
runs by their full names, so `full_names` never changes.
"""

import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from benchtrack.spec.git_ref import ref_title
from benchtrack.spec.secrets import masked
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload

VISIBLE = 12  # the characters of a child run's name that MLflow's list shows
_MOST_LISTED = 3


def _text(setting: str, value: object) -> str:
    if setting == "git_ref":
        return ref_title(str(value))
    if isinstance(value, str) and os.path.isabs(value) and value.startswith(os.path.join(os.getcwd(), "")):
        value = os.path.relpath(value)
    value = f"${value}" if setting.startswith("set_env.") else masked(value, setting)
    return value if isinstance(value, str) else json.dumps(value)


def _key(setting: str) -> str:
    return setting.rpartition(".")[2]


def _makes_variants(workload: Workload, setting: str) -> bool:
    option = workload.option_of(setting)
    return option is not None and option.role == "variant" and option.identifies


def _is_default(workload: Workload, setting: str, value: object) -> bool:
    option = workload.option_of(setting)
    return option is not None and option.default == value


def full_names(workload: Workload, all_settings: Sequence[Settings], label: str | None) -> tuple[str, list[str]]:
    """Of the whole and of each variant: its title, and what differs from the defaults or among the variants."""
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
                words.append(f"{_key(setting)}={_text(setting, value)}")
        names.append(" ".join(words))
    names = [
        f"{name} #{names[: index + 1].count(name)}" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]
    if len(names) == 1:
        return names[0], names
    return label or f"{names[0]} and {len(names) - 1} more", names


def _without_shared_start(lists: Sequence[list[str]]) -> list[list[str]]:
    """Each keeps at least its last part."""
    shared = 0
    while all(len(parts) > shared + 1 and parts[shared] == lists[0][shared] for parts in lists):
        shared += 1
    return [parts[shared:] for parts in lists]


def _differing_parts(paths: Sequence[str]) -> list[str]:
    """`old` and `new`, of /code/old/bench.py:build and /code/new/bench.py:build."""
    lists = _without_shared_start([re.split(r"(?=[/\\:])", path) for path in paths])
    backwards = _without_shared_start([parts[::-1] for parts in lists])
    return ["".join(reversed(parts)).lstrip("/\\:") for parts in backwards]


def _collide(names: Sequence[str]) -> bool:
    return len({name[:VISIBLE] for name in names}) < len(set(names))


def _cut_to_differ(texts: list[str]) -> list[str]:
    """`7B` and `14B`, of Qwen2.5-Coder-7B and Qwen2.5-Coder-14B."""
    if not _collide(texts):
        return texts
    return ["".join(parts) for parts in _without_shared_start([re.split(r"(?<=[-_/@])", text) for text in texts])]


def _words_of(workload: Workload, all_settings: Sequence[Settings], setting: str) -> list[str | None]:
    """For each variant. None where it lacks the setting, and where its title has no word for it."""
    values = [settings.get(setting) for settings in all_settings]
    titles = [workload.title(settings).get(setting) for settings in all_settings]
    words = [_text(setting, value) if title is None else title for title, value in zip(titles, values, strict=True)]
    texts = {value: word for value, word in zip(values, words, strict=True) if isinstance(value, str) and word}
    if len(texts) > 1 and masked(list(texts), setting) == list(texts):
        are_namesakes = len(set(texts.values())) < len(texts)  # such as two files of one name
        if are_namesakes or all(map(os.path.isabs, texts)):
            paths = list(texts if are_namesakes or not any(titles) else texts.values())
            parts = dict(zip(texts, _differing_parts(paths), strict=True))
            words = [parts.get(str(value), word) for value, word in zip(values, words, strict=True)]
        distinct = list({word: None for value, word in zip(values, words, strict=True) if isinstance(value, str)})
        cut = dict(zip(distinct, _cut_to_differ(distinct), strict=True))
        words = [cut.get(word, word) for word in words]
    # None means "not given", except as the value of a key of `set`.
    given = (one.get(setting) is not None or ("." in setting and setting in one) for one in all_settings)
    shown = (is_given and workload.applies(setting, one) for is_given, one in zip(given, all_settings, strict=True))
    return [word if word and is_shown else None for word, is_shown in zip(words, shown, strict=True)]


def _phrase(setting: str, value: Any, word: str, needs_key: bool, value_first: bool) -> str:
    if isinstance(value, bool) and word == json.dumps(value):
        return _key(setting) if value else f"no-{_key(setting)}"
    is_a_name = isinstance(value, str) or word != _text(setting, value)
    if is_a_name and (setting == "git_ref" or re.search(r"[^\W\d]", word)) and not needs_key:
        return word
    return f"{word} {_key(setting)}" if value_first else f"{_key(setting)}={word}"


def numbered_apart(names: Sequence[str]) -> list[str]:
    """Those that begin alike get their place in front."""
    counts = Counter(name[:VISIBLE] for name in names)
    return [f"#{place} {name}" if counts[name[:VISIBLE]] > 1 else name for place, name in enumerate(names, start=1)]


def what_differs(workload: Workload, all_settings: Sequence[Settings]) -> list[str]:
    """For each variant. One that has nothing of its own gets its title."""
    titles = sorted(map(workload.title, all_settings), key=len, reverse=True)
    in_titles = [setting for title in titles for setting in reversed(title)]
    words = {}
    for setting in dict.fromkeys([*in_titles, *(setting for settings in all_settings for setting in settings)]):
        having = (one for one in all_settings if workload.applies(setting, one))
        values = {(repr(one.get(setting)), workload.title(one).get(setting)) for one in having}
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

    plain, turned = names(value_first=False), names(value_first=True)
    return turned if _collide(plain) and not _collide(turned) else plain


def name_runs(workload: Workload, all_settings: Sequence[Settings], label: str | None) -> tuple[str, list[str]]:
    """Of the whole and of each variant."""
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
    more = f" and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return label or f"{' '.join([workload.name, *shared])}: {', '.join(names[:_MOST_LISTED])}{more}", names
