"""Parses what all commands share: both spellings of an option, lists as separate words, the store and the gate."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import click

from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.gate import GATE_OPTIONS, Gate
from benchtrack.spec.options import as_flag

Function = TypeVar("Function", bound=Callable[..., Any])


class Command(click.Command):
    """Takes `--a_b` as well as `--a-b`, and suggests the nearest option for an unknown one."""

    def options_by_flag(self, context: click.Context) -> dict[str, click.Option]:
        options = [option for option in self.get_params(context) if isinstance(option, click.Option)]
        return {flag: option for option in options for flag in option.opts}

    def respelled(self, context: click.Context, words: Sequence[str]) -> Iterator[str]:
        known = self.options_by_flag(context)
        is_value = False  # of the option before it, so it may start with dashes
        for index, word in enumerate(words):
            if word == "--":
                yield from words[index:]
                return
            if word.startswith("--") and not is_value:
                name, equals, value = word.partition("=")
                if (flag := as_flag(name[2:])) not in known:
                    raise BadInput(unknown("option", name, known))
                yield flag + equals + value
                is_value = not equals and not known[flag].is_flag and not self.value_is_optional(known[flag])
            else:
                yield word
                is_value = False

    def value_is_optional(self, option: click.Option) -> bool:
        return False

    def parse_args(self, context: click.Context, words: list[str]) -> list[str]:
        return super().parse_args(context, list(self.respelled(context, words)))


def parsed_by(parse: Callable[[str], Any]) -> Callable[[click.Context, click.Parameter, Any], Any]:
    """Returns a click callback that checks an option's word with this parser."""

    def callback(context: click.Context, parameter: click.Parameter, value: Any) -> Any:
        try:
            return None if value is None else parse(value)
        except ValueError as error:
            raise BadInput(f"{parameter.opts[0]}: {error}") from None

    return callback


def store_options(function: Function) -> Function:
    function = click.option("--tracking-uri", metavar="URI", help="The MLflow store; ./mlflow.db by default.")(function)
    return click.option("--experiment", metavar="NAME", help="Use only this MLflow experiment.")(function)


def gate_options(function: Function) -> Function:
    for option in reversed(GATE_OPTIONS):
        form: dict[str, Any] = {"is_flag": True} if option.switch else {"multiple": option.takes_list}
        function = click.option(option.flag, metavar=option.metavar, help=option.help, **form)(function)
    return function


def take_gate(given: dict[str, Any]) -> Gate:
    """Takes the values of `gate_options` out of a command's arguments, and returns their gate."""
    return Gate.parse(**{option.name: given.pop(option.name) for option in GATE_OPTIONS})
