"""Commands on several lines, which a shell reads as one."""

import shlex


def _pieces(word: str, width: int) -> list[str]:
    """Quoted one by one, so that they join again where nothing but a line's end stands between them."""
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
    lines, room = [""], width - len("   \\") - 1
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
