"""The GM's picture, from his scenario to the players' phones."""

import json
import shutil
from io import BytesIO

from PIL import Image

from support.browser import served
from support.editing import picture
from support.games import EXAMPLES
from support.gm import GM

TOWNS = "generic-river-towns"


def published(gm):
    return sorted((gm.root / "site/war/maps").iterdir())


def another(gm, colour):
    """Of the same size as the campaign's own, and with something to hide."""
    [file] = gm.folder.glob("*.png")
    Image.open(BytesIO(picture(colour))).resize(Image.open(file).size).save(file, "PNG")
    gm.commit()


def test_each_turn_is_shown_on_its_own_picture_and_the_record_verifies(start, phone):
    gm = start(TOWNS)
    gm("autoplay --turns 1")
    before = gm.view()["fingerprint"]
    another(gm, "#ff0000")
    gm("autoplay --turns 1")
    assert gm.view(turn=1)["fingerprint"] == before
    gm("end")
    gm("declassify --yes")
    gm("build --no-resolve")
    files = published(gm)
    assert [[file.name in gm.page(f"turns/00{n}.html") for file in files] for n in (0, 1, 2)] in (
        [[True, False], [True, False], [False, True]],
        [[False, True], [False, True], [True, False]],
    )
    assert not any(b"house" in file.read_bytes() for file in files)
    gm("verify --record site/war/record.json")
    record = json.loads(gm.page("record.json"))
    digest = record["turns"][2]["inputs"]["stored"]["map"]["picture"]["digest"]
    gm.inbox("forged.json", gm.page("record.json").replace(digest, "0" * 64))
    assert "turn 2" in gm.refused("verify --record ../forged.json")

    with served(gm.root / "site") as url:
        with phone.expect_response("**/*.webp") as fetched:
            phone.goto(f"{url}war/index.html")
        assert fetched.value.ok
        with phone.expect_response("**/*.webp") as fetched:
            phone.locator(".fp-slider input").fill("0")
        assert fetched.value.ok
        phone.goto(f"{url}war/turns/002.html")
        with phone.expect_download() as saving:
            phone.get_by_text("Save PNG").first.click()
    colours = Image.open(saving.value.path()).convert("RGB").resize((30, 30)).getcolors(900)
    assert sum(count for count, (red, green, _) in colours if red > 180 > 2 * green) > 200


def test_a_picture_that_was_played_on_cannot_be_swapped_unnoticed(start):
    gm = start(TOWNS)
    gm("autoplay --turns 1")
    another(gm, "#ff0000")
    [kept] = (gm.folder / "pictures").iterdir()
    kept.write_bytes(picture())
    gm.commit()
    assert "earlier turns were played on" in gm.refused("build --no-resolve")


def test_a_picture_that_is_missing_elsewhere_or_too_large_is_refused_before_anything_is_made(
    tmp_path,
):
    scenario, gm = shutil.copytree(EXAMPLES / TOWNS, tmp_path / "own"), GM(tmp_path)
    [file], text = scenario.glob("*.png"), (scenario / "map.yaml").read_text(encoding="utf-8")
    shutil.copy(file, tmp_path / file.name)
    for name in (file.name.upper(), f"../{file.name}"):
        (scenario / "map.yaml").write_text(text.replace(file.name, name), encoding="utf-8")
        assert "there is no picture" in gm.run("new own root", 1).output
    (scenario / "map.yaml").write_text(text, encoding="utf-8")
    with file.open("r+b") as grown:
        grown.truncate(26 * 2**20)
    assert "passes the limit of 25 MiB" in gm.run("new own root", 1).output
    assert not (tmp_path / "root").exists()
