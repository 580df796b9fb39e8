"""Matches the labels of the user's examples to a classifier's classes, by name or by index. It imports no torch."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from benchtrack.spec.errors import BadInput, nearest_name
from benchtrack.spec.example import Example
from benchtrack.text.numerals import clipped, counted, some_of

_NO_LABEL = "no label"
_NAMES_SHOWN = 6
_NAME_WIDTH = 40
_FLAGS = {"0": False, "false": False, "1": True, "true": True}
# Labels seem to be numbered otherwise than the classes if another order is right on this much more of the examples.
_SUSPICIOUS_GAIN = 0.25
_MIN_EXAMPLES_TO_SUSPECT = 20

Classes = frozenset[int]


@dataclass(frozen=True)
class MatchedLabels:
    """These are the classes that each example's label stands for."""

    # For a multi-label model they are all to be found. Otherwise any is right: ImageNet has two classes named "crane".
    classes: list[Classes]
    by_index: bool


def _plain(label: Any) -> str:
    """Returns the form in which labels are compared: "Not_Spam" is "not spam", and 1.0 and "01" are "1"."""
    text = unicodedata.normalize("NFKC", str(label)).strip()  # macOS stores the accents of a folder's name apart
    if whole_number := re.fullmatch(r"(?:\+|(-))?0*(\d+)(?:\.0*)?", text):
        return "".join(whole_number.groups(""))
    return re.sub(r"(?<=\w)-(?=\w)|_|\s+", " ", text).casefold()


def _short(text: object) -> str:
    return clipped(str(text), _NAME_WIDTH)


class ModelLabels:
    """These are the names of a classifier's classes."""

    def __init__(self, id2label: Mapping[int, str], is_multi_label: bool) -> None:
        self.names = [str(id2label.get(index, index)) for index in range(len(id2label))]
        self.is_multi_label = is_multi_label
        self.has_names = self.names != [f"LABEL_{index}" for index in range(len(self.names))]
        self._by_exact_name: dict[str, set[int]] = defaultdict(set)
        by_name: dict[str, set[int]] = defaultdict(set)
        by_synonym: dict[str, set[int]] = defaultdict(set)
        for index, name in enumerate(self.names):
            self._by_exact_name[name].add(index)
            by_name[_plain(name)].add(index)
            for synonym in name.split(", "):  # ImageNet's names are such as "tabby, tabby cat"
                by_synonym[_plain(synonym)].add(index)
        self._by_name = {**by_synonym, **by_name}
        self._by_index = {str(index): {index} for index in range(len(self.names))}
        if len(self.names) == 2:
            self._by_index |= {"false": {0}, "true": {1}}

    def written(self, classes: Classes) -> str:
        return "; ".join(dict.fromkeys(self.names[index] for index in sorted(classes))) or _NO_LABEL

    def numbering(self) -> str:
        """Returns the first classes, as "0 is NEGATIVE, 1 is POSITIVE"."""
        return some_of([f"{index} is {_short(name)}" for index, name in enumerate(self.names)], _NAMES_SHOWN)

    def is_right(self, answer: Classes, label: Classes) -> bool:
        return answer == label if self.is_multi_label else answer <= label

    def match(self, examples: Sequence[Example]) -> MatchedLabels:
        """Reads all labels in one way, or raises BadInput. Names come first, since a name can be a number."""
        rows = [self._parts(example.label) for example in examples]
        if indices := self._indices_in_file(examples, rows):
            rows = indices
            by_index = True
        elif all(len(row) == len(self.names) and all(_plain(part) in _FLAGS for part in row) for row in rows):
            rows = [[index for index, part in enumerate(row) if _FLAGS[_plain(part)]] for row in rows]
            by_index = True
        else:
            by_index = self._are_indices(examples, rows)
        if not self.is_multi_label:
            self._check_one_each(examples, rows)
        find = self._indexed if by_index else self._named
        return MatchedLabels([frozenset().union(*map(find, row)) for row in rows], by_index)

    def _indices_in_file(self, examples: Sequence[Example], rows: Sequence[list[Any]]) -> list[list[Any]] | None:
        """Returns the indices that a file has beside its own names, such as "neg" for a model's "NEGATIVE".

        Returns None where the names will do, and where a name shows that the model numbers its classes otherwise.
        """
        indices = [self._parts(example.label_index) for example in examples]
        if list(map(len, indices)) != list(map(len, rows)):
            return None
        pairs = {pair for row, own in zip(rows, indices, strict=True) for pair in zip(row, own, strict=True)}
        if all(self._named(name) for name, _ in pairs):
            return None
        return indices if all(index in (self._named(name) or self._indexed(index)) for name, index in pairs) else None

    def _named(self, label: Any) -> set[int]:
        return self._by_exact_name.get(str(label)) or self._by_name.get(_plain(label), set())

    def _indexed(self, label: Any) -> set[int]:
        return self._by_index.get(_plain(label), set())

    def _parts(self, label: Any) -> list[Any]:
        """Returns the single labels that a list or a cell holds."""
        if isinstance(label, list | tuple):
            return list(label)
        if label is None:
            return []
        if isinstance(label, str) and not self._named(label):
            return [part.strip() for part in re.split("[,;|]", label) if part.strip()]
        return [label]

    def _are_indices(self, examples: Sequence[Example], rows: Sequence[list[Any]]) -> bool:
        """Tells whether the labels are all indices. Raises BadInput if they are not all names either."""
        placed = [(example.place, part) for example, row in zip(examples, rows, strict=True) for part in row]
        no_names = [(place, part) for place, part in placed if not self._named(part)]
        if not no_names:
            return False
        no_indices = [(place, part) for place, part in placed if not self._indexed(part)]
        all_labels = {_plain(part) for _, part in placed}
        if no_indices:
            raise BadInput(self._why_unknown(min(no_names, no_indices, key=len), all_labels))
        if self._names_count_from_one and "0" not in all_labels:
            raise BadInput(f"the labels could count from 0 or from 1; give them as names: {self.numbering()}")
        return True

    @property
    def _names_count_from_one(self) -> bool:
        """Tells whether the names are such as "1 star" and "2 stars", where the label 2 may not mean the index 2."""
        return all(re.findall(r"\d+", name) == [str(number)] for number, name in enumerate(self.names, 1))

    def _why_unknown(self, unknown: Sequence[tuple[str, Any]], all_labels: set[str]) -> str:
        place, label = unknown[0]
        if self._named(label) or self._indexed(label):
            return f"{place} has the label {_short(label)!r}; give all labels as names, or all as indices"
        others = [repr(_short(other)) for other in dict.fromkeys(str(other) for _, other in unknown)][1:]
        problem = f"{place} has the label {_short(label)!r}, which is none of the model's"
        if others:
            problem += f" (nor {'is' if len(others) == 1 else 'are'} {some_of(others, 3)})"
        if not self.has_names:
            indices = f"give indices from 0 to {len(self.names) - 1}, or write id2label into its config.json"
            return f"{problem}; its classes have no names, so {indices}"
        if all_labels <= {str(index + 1) for index in range(len(self.names))}:
            return f"{problem}; indices start at 0: {self.numbering()}"
        if nearest := nearest_name(str(label), self.names):
            return f"{problem}; did you mean {nearest!r}?"
        return f"{problem}; give their names or indices: {self.numbering()}"

    @staticmethod
    def _check_one_each(examples: Sequence[Example], rows: Sequence[list[Any]]) -> None:
        for example, row in zip(examples, rows, strict=True):
            if not row:
                raise BadInput(f"{example.place} has no label")
            if len(row) > 1:
                raise BadInput(
                    f"{example.place} has {counted(len(row), 'label')}, and the model chooses one class; if it is "
                    'multi-label, set "problem_type" to "multi_label_classification" in its config.json'
                )


def better_numbering(labels_and_answers: Sequence[tuple[int, int]]) -> dict[int, int] | None:
    """Returns the class that each index seems to stand for, if that order fits the answers far better than the model's.

    Datasets and models number the same classes differently, as GLUE's MNLI and bart-large-mnli do.
    """
    answers_by_label: dict[int, Counter[int]] = defaultdict(Counter)
    for label, answer in labels_and_answers:
        answers_by_label[label][answer] += 1
    usual = {label: counts.most_common(1)[0][0] for label, counts in sorted(answers_by_label.items())}
    gain = sum(counts[usual[label]] - counts[label] for label, counts in answers_by_label.items())
    is_an_order = len(set(usual.values())) == len(usual) > 1
    count = len(labels_and_answers)
    if is_an_order and count >= _MIN_EXAMPLES_TO_SUSPECT and gain >= _SUSPICIOUS_GAIN * count:
        return usual
    return None
