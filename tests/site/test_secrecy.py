"""What the files of a site give away to someone who has no key."""

import base64
from dataclasses import replace
from random import Random

import pytest
from cryptography.exceptions import InvalidTag

from fieldpost.core.view import Note
from fieldpost.publish.site import build as site
from support import site_sample
from support.built import as_read, built, unsealed
from support.site_sample import KEYS, SECRETS, SEED, site_root


def contents(folder):
    files = (file for file in sorted(folder.rglob("*")) if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def holders(files, secrets):
    return [(path, one) for path, held in files.items() for one in secrets if one.encode() in held]


def staged(folder, publication):
    warnings = site.stage(site_root(folder / "root"), [publication], folder / "stage")
    return folder / "stage" / "docs" / publication.name, warnings


def test_no_secret_is_handed_to_mkdocs(tmp_path):
    staged(tmp_path, site_sample.sample())
    files = contents(tmp_path / "stage")
    secrets = [*SECRETS.values(), *KEYS.values(), SEED, "red-2", "Rosalind", "Spare the"]
    assert holders(files, ["stormed the tannery"])
    assert holders(files, secrets) == []


def test_no_file_of_a_game_holds_an_order_a_hidden_name_or_a_key(game, publication):
    views = [published.views for published in publication.turns]
    public = repr([each["public"] for each in views]) + repr(
        (publication.rulebook, publication.tables)
    )
    public += repr(
        (publication.about, publication.turns[0].board, publication.open_turn.briefings["public"])
    )
    files = contents(game.folder / publication.name) | contents(game.folder / "search")
    files["home"] = (game.folder / "index.html").read_bytes()
    names = {unit.name for each in views for unit in each["umpire"].units}
    orders = {fate.order for each in views for fate in each["umpire"].fates}
    # Shorter words turn up by chance in ciphertext and in the theme.
    hidden = [text for text in names | orders if len(text) > 8 and text not in public]
    assert len(hidden) > 5
    assert holders(files, [*hidden, *publication.keys.values()]) == []


def test_a_side_s_secrets_change_no_name_size_or_open_file(tmp_path):
    plain, busy = site_sample.sample(), site_sample.sample()
    for published in busy.turns:
        for audience in ("red", "umpire"):
            view = published.views[audience]
            view.units += [replace(view.units[1], id=f"x{n}", name=f"Guard {n}") for n in range(40)]
            view.headlines.insert(0, Note("The guard has come up."))
            view.score["red"] += 50
    sites = []
    for name, publication in (("plain", plain), ("busy", busy)):
        site.build(site_root(tmp_path / name), [publication], tmp_path / name / "site")
        sites.append(contents(tmp_path / name / "site"))
    sizes = [{path: len(held) for path, held in files.items()} for files in sites]
    assert sizes[0] == sizes[1]
    differing = {path for path in sites[0] if sites[0][path] != sites[1][path]}
    assert differing == {path for path in sites[0] if path.endswith(".sealed.js")}
    for side, key in KEYS.items():
        one, other = (as_read(tmp_path / name / "site", side, key) for name in ("plain", "busy"))
        assert (one == other) == (side == "blue")


@pytest.mark.parametrize("name", ["003", "history"])
def test_a_sealed_page_holds_its_own_side_s_secrets_and_not_the_enemy_s(sample, name):
    for audience, key in KEYS.items():
        text = unsealed(sample.folder / "war" / audience / f"{name}.sealed.js", key)
        known = {side for side, unit in SECRETS.items() if unit in text}
        assert known == ({"red", "blue"} if audience == "umpire" else {audience})
        assert not any(one in text for one in (SEED, *KEYS.values()))


def test_a_sealed_file_cannot_stand_in_for_another_turn(sample, tmp_path):
    moved = tmp_path / "red" / "003.sealed.js"
    moved.parent.mkdir()
    moved.write_bytes((sample.folder / "war/red/002.sealed.js").read_bytes())
    with pytest.raises(InvalidTag):
        unsealed(moved, KEYS["red"])


def test_when_one_page_outgrows_the_padding_all_grow_alike_and_nothing_tells_whose(tmp_path):
    noise, found = base64.b64encode(Random(1).randbytes(70_000)).decode(), []
    for side, turn in (("red", 1), ("blue", 3)):
        publication = site_sample.sample()
        fates = publication.turns[turn].views[side].fates
        fates.insert(0, replace(fates[0], unit="", order=noise))
        folder, [warning] = staged(tmp_path / side, publication)
        assert noise in unsealed(folder / f"{side}/00{turn}.sealed.js", KEYS[side])
        assert SECRETS["red"] in unsealed(folder / "red/002.sealed.js", KEYS["red"])
        found.append((as_read(folder), str(warning)))
        sizes = {file.stat().st_size for file in folder.glob("*/*.sealed.js")}
        assert list(sizes) == [pytest.approx(128 * 1024 * 4 / 3, abs=100)]

    assert found[0] == found[1]
    assert "so all of them have grown to 128 KiB" in found[0][1]


def test_only_a_demonstration_shows_its_keys():
    def shown(publication):
        front = built(publication)["index.html"]
        return [audience for audience, key in KEYS.items() if f"#key={key}" in front]

    assert shown(site_sample.sample(demo=True)) == list(KEYS)
    assert shown(site_sample.sample()) == []


def test_declassifying_opens_the_seed_and_the_record_but_no_key(sample):
    files = contents(sample.folder / "old")
    assert files["record.json"] == b'{"turns":[]}'
    assert holders(files, [SEED]) == [("index.html", SEED)]
    assert holders(files, [*KEYS.values(), "Rosalind"]) == []
    assert not (sample.folder / "war" / "record.json").exists()
