"""A GM's picture of his map: measured for the scenario, and scaled and stripped for the site."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING

from fieldpost.archive.text import KIB
from fieldpost.core.picture import Picture
from fieldpost.core.problems import Source, refusal

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_PICTURE = 25 * KIB * KIB
MOST_MEGAPIXELS = 50
LONGEST_SIDE = 2560
"""The pixels that are published: enough to zoom in on, and few enough for a phone."""

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_ORIENTATION = 0x0112
_ON_ITS_SIDE = (5, 6, 7, 8)


def refuse_large_picture(size: int, name: str) -> None:
    if size > LARGEST_PICTURE:
        message = f"the picture passes the limit of {LARGEST_PICTURE // KIB // KIB} MiB"
        raise refusal(message, "save it smaller, or as JPEG", Source(name))


def measured(content: bytes, name: str) -> Picture:
    """From the file's heading alone. `name` is what problems call it."""
    with _opened(content, name) as image:
        # Pillow has already turned a TIFF's size.
        turned = image.format != "TIFF" and _orientation(image) in _ON_ITS_SIDE
        width, height = image.size[::-1] if turned else image.size
    return Picture(sha256(content).hexdigest(), width, height)


def for_the_site(content: bytes, name: str) -> bytes:
    """WebP of the pixels alone: a camera's place and time, and any comment, stay behind."""
    from PIL import ImageOps

    with _opened(content, name) as opened:
        turned, image = _orientation(opened) != 1, opened
        if image.mode.startswith("I;16"):
            image = image.point(lambda level: level / 256)
        if image.mode not in ("RGB", "RGBA"):
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        image = ImageOps.exif_transpose(image) if turned else image
        image.info, written = {}, BytesIO()
        image.save(written, "WEBP", quality=82, method=2)
    return written.getvalue()


def _orientation(image: "Image") -> int:
    """As the heading has it. A PNG's own `getexif` would decode the whole picture."""
    from PIL.Image import Image

    return int(Image.getexif(image).get(_ORIENTATION, 1))


@contextmanager
def _opened(content: bytes, name: str) -> Iterator["Image"]:
    from PIL import Image  # only a campaign with a picture waits for it

    too_large = refusal(
        f"the picture passes the limit of {MOST_MEGAPIXELS} million pixels",
        f"save it smaller; {LONGEST_SIDE} pixels along its longer side are enough",
        Source(name),
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(content), formats=_FORMATS)
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        message = "this is damaged, or is no PNG, JPEG, WebP, GIF, BMP or TIFF picture"
        raise refusal(message, "save it again as PNG or JPEG", Source(name)) from None
