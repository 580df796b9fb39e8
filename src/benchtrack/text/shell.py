"""Folds a long command onto several lines, which a shell still reads as one."""

import shlex


def _pieces(word: str, width: int) -> list[str]:
    """Cuts a word into quoted pieces, which a shell joins again if only a continued line's end lies between them."""
    pieces = [""]
    for character in word:
        if len(shlex.quote(pieces[-1] + character)) > width:
            pieces.append("")
        pieces[-1] += character
    return list(map(shlex.quote, pieces))


def folded(command: str, width: int) -> list[str]:
    if len(command) <= width:
        return [command]
    try:
        words = shlex.split(command)
    except ValueError:  # from a file that was edited
        return [command]
    lines = [""]
    room = width - len("   \\") - 1  # beside the indent and the continuation mark
    for word in words:
        first, *rest = _pieces(word, room)
        if lines[-1] and len(lines[-1]) + len(first) > room:
            lines[-1] += " \\"
            lines.append(" ")
        lines[-1] += f" {first}" if lines[-1] else first
        for piece in rest:
            lines[-1] += "\\"
            lines.append(piece)
    return lines
