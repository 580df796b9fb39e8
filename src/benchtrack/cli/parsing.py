"""Parses what all commands share: both spellings of an option, lists as separate words, the store and the gate."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import click

from benchtrack.spec.common_options import VARIANT
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.gate import GATE_OPTIONS, Gate
from benchtrack.spec.options import Option, as_flag, as_keyword

Function = TypeVar("Function", bound=Callable[..., Any])


class Command(click.Command):
    """Takes `--a_b` as well as `--a-b`, and suggests the nearest option for an unknown one."""

    def options_by_flag(self, context: click.Context) -> dict[str, click.Option]:
        options = [option for option in self.get_params(context) if isinstance(option, click.Option)]
        return {flag: option for option in options for flag in option.opts}

    def respelled(self, context: click.Context, words: Sequence[str]) -> Iterator[str]:
        known = self.options_by_flag(context)
        is_value = False  # a value of the option before it may start with dashes
        for index, word in enumerate(words):
            if word == "--":
                yield from words[index:]
                return
            if word.startswith("--") and not is_value:
                name, equals, value = word.partition("=")
                if (flag := as_flag(name[2:])) not in known:
                    if context.obj == "mlflow run":  # the user has typed -P name=value
                        raise BadInput(unknown("option", name[2:], map(as_keyword, known)))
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


def _default_text(default: object) -> str:
    """Returns a default as a user would type it."""
    if isinstance(default, list | tuple):
        return ",".join(map(str, default))
    return "true" if default is True else str(default)


def _click_option(option: Option) -> click.Option:
    help_text = option.help
    if option.default is not None and option.default is not False:
        help_text += f"  [default: {_default_text(option.default)}]"
    metavar = option.metavar
    if option.switch:
        metavar = "[true|false]"
    elif option.split and option is not VARIANT:
        metavar += ",..."
    flags = map(as_flag, (option.name, *option.aliases))
    return click.Option([*flags, option.name], multiple=True, metavar=metavar, help=help_text)


class DeclaredCommand(Command):
    """Makes a command of declared options.

    `callback` gets the words of each. A word before any flag is a value of `first`.
    """

    def __init__(
        self, name: str, options: Sequence[Option], text: str, callback: Callable[..., None], first: str | None = None
    ) -> None:
        super().__init__(name, params=[_click_option(option) for option in options], help=text, callback=callback)
        self._declared = {as_flag(name): option for option in options for name in (option.name, *option.aliases)}
        self._first = first

    def value_is_optional(self, option: click.Option) -> bool:
        return True

    def _belongs_to_first(self, given: list[tuple[str, list[str]]], word: str) -> bool:
        """Returns whether a word is the suite's file: it is first, or is YAML after an option that is complete."""
        if not given:
            return True
        flag, values = given[-1]
        return word.lower().endswith((".yaml", ".yml")) and (self._declared[flag].switch or bool(values))

    def respelled(self, context: click.Context, words: Sequence[str]) -> Iterator[str]:
        """Gives each word its own `--option=`, which is how click takes lists."""
        given: list[tuple[str, list[str]]] = []
        for word in super().respelled(context, words):
            flag, equals, value = word.partition("=")
            if flag in self._declared:
                given.append((flag, [value] if equals else []))
            elif word in context.help_option_names:
                yield word
                return
            elif self._first and self._belongs_to_first(given, word):
                given.append((as_flag(self._first), [word]))
            elif given:
                given[-1][1].append(word)
            else:
                raise BadInput(f"unexpected {word!r}; options are written --name value, and --help lists them")
        for flag, values in given:
            if not values and not self._declared[flag].switch:
                raise BadInput(f"{flag} needs a value")
            yield from (f"{flag}={value}" for value in values or ["true"])
