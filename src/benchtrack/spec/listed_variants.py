"""`--variant 'a=1;b=2'`: variants that are no product of lists."""

from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.options import Given, Option, split_unquoted
from benchtrack.spec.secrets import splits_a_secret
from benchtrack.spec.workload import Workload


def _option_and_word(workload: Workload, key: str, value: str) -> tuple[Option, str]:
    """A key that names no option is an argument of the target, as `set.KEY` is."""
    options = {name: option for option in workload.options for name in (option.name, *option.aliases)}
    name, _, argument = key.lstrip("-").replace("-", "_").partition(".")
    if name not in options and "set" in options and not argument:
        name, argument = "set", name
    if (option := options.get(name)) is None or (argument and not option.parse_keys):
        raise BadInput(unknown("key", key, [name for name in options if options[name].role == "variant"]))
    if option.role != "variant":
        raise BadInput(f"all variants share {option.flag}, so give it as an option of its own")
    return option, f"{argument}={value}" if argument else value


def _values_of(workload: Workload, assignment: str) -> Given:
    key, equals, value = (part.strip() for part in assignment.partition("="))
    option, word = _option_and_word(workload, key, value)
    if option.switch and not equals:
        word = "true"
    elif not value:
        raise BadInput(f"{key} has no value; write KEY=VALUE, with ; between them")
    return option.values([word])


def parse_variant(workload: Workload, text: str) -> Given:
    given: Given = {}
    try:
        if splits_a_secret(text):
            raise BadInput("a password holds a comma or semicolon; use --set-env")
        for assignment in split_unquoted(text, ";"):
            found = _values_of(workload, assignment)
            for setting in found.keys() & given.keys():
                raise BadInput(f"{setting} is given twice in one variant")
            given |= found
    except BadInput as error:
        raise BadInput(f"--variant: {error}") from None
    return given
