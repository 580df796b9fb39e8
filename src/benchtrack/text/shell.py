"""Writes a command so that it can be copied and run: without control characters, and folded where it is long."""

import re
import shlex
import unicodedata

from benchtrack.spec.secrets import redact
from benchtrack.text.safe_text import printable

_INDENT = "  "
_CONTINUATION = " \\"
# The user's own code gets these values as they are, and at a git ref a relative path would open the commit's file.
_TEXT_FOR_USERS_CODE = re.compile(r"^--(set|cases|build-command)=|[=;](set|cases)\.")


def _escaped(character: str) -> str:
    if character.isprintable() and character not in "\\'":
        return character
    return "".join(f"\\x{byte:02x}" for byte in character.encode(errors="surrogateescape"))


def _quoted(word: str) -> str:
    """Quotes a word. What cannot be seen, such as a line break, gets the `$'...'` of bash and zsh."""
    return shlex.quote(word) if word.isprintable() else f"$'{''.join(map(_escaped, word))}'"


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def _pieces(word: str, width: int) -> list[str]:
    """Cuts a word into quoted pieces, which a shell joins again if only a continued line's end lies between them."""
    pieces = [""]
    for character in word:
        if _width(_quoted(pieces[-1] + character)) > width:
            pieces.append("")
        pieces[-1] += character
    return list(map(_quoted, pieces))


def with_relative_paths(command: str, folder: str) -> str:
    """Returns the command as it runs in this folder, also where the folder is another machine's clone."""
    try:
        words = shlex.split(command)
    except ValueError:  # from a file that was edited
        return command
    inside = re.compile(rf"""(?<=[=,"]){re.escape(folder)}(?=[/,;]|$)""")
    relative = []
    for word in words:
        end = found.start() if (found := _TEXT_FOR_USERS_CODE.search(word)) else len(word)
        relative.append(inside.sub(".", word[:end]) + word[end:])
    return command if relative == words else shlex.join(relative)


def command_lines(command: str, width: int | None = None) -> list[str]:
    """Returns the command's lines, which a shell reads as one. Without a width there is one line."""
    command = redact(command)
    if command.isprintable() and (width is None or _width(command) <= width):
        return [command]
    try:
        words = shlex.split(command)
        if width is None:
            return [" ".join(map(_quoted, words))]
        return _folded(words, width)
    except ValueError:  # the command comes from a file that was edited
        return [printable(command)]


def _folded(words: list[str], width: int) -> list[str]:
    lines = [""]
    room = width - len(_INDENT + _CONTINUATION)
    for word in words:
        first, *rest = _pieces(word, room)
        if not lines[-1]:
            lines[-1] = first
        elif _width(f"{lines[-1]} {first}{_CONTINUATION}") > width:
            lines[-1] += _CONTINUATION
            lines.append(_INDENT + first)
        else:
            lines[-1] += f" {first}"
        for piece in rest:
            lines[-1] += "\\"
            lines.append(piece)
    return lines
