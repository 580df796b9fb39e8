"""A command made from declared options, which takes lists and switches as the workloads do."""

from collections.abc import Callable, Iterator, Sequence

import click

from benchtrack.cli.parsing import Command
from benchtrack.spec.common_options import VARIANT
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import Option, as_flag


def _click_option(option: Option) -> click.Option:
    has_default = option.default is not None and option.default is not False
    default = f"  [default: {str(option.default).replace('True', 'true')}]" if has_default else ""
    flags = [*map(as_flag, (option.name, *option.aliases)), option.name]
    metavar = (
        "[true|false]" if option.switch else option.metavar + (",..." if option.split and option is not VARIANT else "")
    )
    return click.Option(flags, multiple=True, metavar=metavar, help=option.help + default)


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
        if not given:
            return True
        option, values = self._declared[given[-1][0]], given[-1][1]
        return word.lower().endswith((".yaml", ".yml")) and (option.switch or bool(values))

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
