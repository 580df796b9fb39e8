"""Makes a command from declared options, which takes lists and switches as the workloads do."""

from collections.abc import Callable, Iterator, Sequence

import click

from benchtrack.cli.parsing import Command
from benchtrack.spec.common_options import VARIANT
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import Option, as_flag


def _click_option(option: Option) -> click.Option:
    help_text = option.help
    if option.default is not None and option.default is not False:
        help_text += f"  [default: {'true' if option.default is True else option.default}]"
    metavar = option.metavar
    if option.switch:
        metavar = "[true|false]"
    elif option.split and option is not VARIANT:
        metavar += ",..."
    flags = map(as_flag, (option.name, *option.aliases))
    return click.Option([*flags, option.name], multiple=True, metavar=metavar, help=help_text)


class DeclaredCommand(Command):
    """`callback` gets the words of each option. A word before any flag is a value of `first`."""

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
