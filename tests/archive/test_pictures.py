"""A GM's picture, as cameras, scanners and drawing programs save one."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from fieldpost.archive.pictures import LONGEST_SIDE, for_the_site, measured
from fieldpost.core.problems import Refused


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def published(content):
    return Image.open(BytesIO(for_the_site(content, "map")))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_photograph_is_turned_upright_and_loses_all_but_its_pixels(kind):
    image, exif = Image.new("RGB", (60, 40), "white"), Image.Exif()
    image.paste("black", (0, 0, 20, 20))
    exif.update({0x0112: 6, 0x010E: "The ambush is at Elstow"})
    content = saved(image, kind, exif=exif, xmp=b"<x>Elstow</x>", icc_profile=b"Elstow")
    assert b"Elstow" in content
    picture, shown = measured(content, "map"), published(content)
    assert (picture.width, picture.height) == shown.size == (40, 60)
    assert shown.convert("L").getpixel((30, 10)) < 30
    assert b"Elstow" not in for_the_site(content, "map")
    assert not shown.getexif()


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("P", "GIF"), ("L", "BMP"), ("LA", "PNG"), ("CMYK", "JPEG"), ("I;16", "PNG")],
)
def test_grey_stays_grey_however_it_was_saved(mode, kind):
    grey = Image.new("RGB", (9, 9), "#999")
    image = Image.new(mode, (9, 9), 0x9999) if mode == "I;16" else grey.convert(mode)
    assert published(saved(image, kind)).convert("L").getpixel((4, 4)) == pytest.approx(153, abs=4)


def test_a_large_picture_is_published_smaller_and_keeps_its_own_measure():
    content = saved(Image.new("RGB", (2 * LONGEST_SIDE, 200)), "JPEG")
    assert measured(content, "map").width == 2 * LONGEST_SIDE
    assert published(content).size == (LONGEST_SIDE, 100)


@pytest.mark.parametrize("side", [7100, 12_000, 60_000])
def test_too_many_pixels_are_refused_from_the_heading_alone(side):
    small = saved(Image.new("L", (1, 1)), "PNG")
    heading = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    content = small[:12] + heading + struct.pack(">I", zlib.crc32(heading)) + small[33:]
    with pytest.raises(Refused, match="limit of 50 million pixels"):
        measured(content, "map.png")


def test_what_is_no_picture_or_half_of_one_is_refused():
    whole = saved(Image.effect_noise((99, 99), 50), "PNG")
    for content in (b"", b"%PDF-1.7", b"<svg/>", whole[: len(whole) // 2]):
        with pytest.raises(Refused, match="damaged, or is no PNG"):
            for_the_site(content, "map.png")
