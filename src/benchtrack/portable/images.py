"""Decodes an image."""

import io
from typing import Any


def decode_image(file: str | bytes) -> Any:
    """Returns the image at a path, or in a file's bytes, upright and in RGB. Raises ValueError with the reason."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with Image.open(io.BytesIO(file) if isinstance(file, bytes) else file) as opened:
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I;16"):  # converting would clip it to white
                image = image.convert("I").point(lambda value: value / 256)
            return image.convert("RGB")
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        is_unknown = isinstance(file, bytes) and isinstance(error, UnidentifiedImageError)
        raise ValueError("an input is no image file; give the file's bytes" if is_unknown else error) from None
