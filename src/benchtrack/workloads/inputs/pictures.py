"""Opens a picture as it is meant to be seen."""

from typing import Any

from benchtrack.spec.errors import BadInput, one_line


def open_picture(flag: str, path: str) -> Any:
    """Upright, and in RGB."""
    from PIL import Image, ImageOps

    try:
        with Image.open(path) as opened:
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I;16"):  # converting would clip it to white
                picture = picture.convert("I").point(lambda value: value / 256)
            return picture.convert("RGB")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise BadInput(f"{flag}: cannot read {path} as a picture: {one_line(error)}") from None
