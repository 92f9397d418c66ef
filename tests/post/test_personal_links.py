"""What each link opens, and handing a command over."""

import json

import pytest

from support.built import as_read
from support.post import ATTACK, DEFEND, HOLD, Player, collect, on_file

LINKS = ["axis", "soviet", "soviet/ivan", "soviet/ann", "soviet/bo", "umpire"]
MESSAGES = (
    "messages:\n  - {to: [soviet/ann], text: '**Zhukov** is displeased <b>'}  # so she hears\n"
)


def test_each_commander_has_a_link_as_soon_as_he_is_listed(club):
    before = club.snapshot()
    links = club.json("keys")

    assert list(links) == LINKS and len(set(links.values())) == len(LINKS)
    assert links["soviet/ann"].startswith("war/soviet/index.html#key=")
    assert club.snapshot() == before and club.json("keys") == links


def test_a_rotation_changes_only_the_links_that_it_must(club):
    def changed(whose):
        before, after = club.json("keys"), club.json(f"keys --rotate {whose}")
        return [name for name in LINKS if before[name] != after[name]]

    assert changed("umpire") == ["umpire"]
    assert changed("soviet") == ["soviet"]
    assert changed("Soviet/ANN") == ["soviet", "soviet/ann"]


def test_each_reads_what_is_his_and_nothing_else(club):
    players = {name: Player(club, name) for name in LINKS}
    club.write("turns/001/rulings.yaml", MESSAGES)
    players["soviet/ann"].send(ATTACK)
    players["soviet/ivan"].send("Bleed them white", "intent")
    players["soviet/bo"].send("Is the ice firm?", "note")
    club("build --no-resolve")

    def readers(words):
        site = club.root / "site" / "war"
        pages = {
            name: as_read(site, player.side, player.personal["pageKey"])
            for name, player in players.items()
        }
        return [name for name, each in players.items() if words in f"{each.personal}{pages[name]}"]

    assert readers("<strong>Zhukov</strong> is displeased &lt;b&gt;") == ["soviet/ann", "umpire"]
    assert readers("Bleed them white") == LINKS[1:5]
    assert readers("Is the ice firm?") == ["umpire"]
    assert readers("ann@example.org") == []
    filed = {name: player.personal["post"]["orders"] for name, player in players.items()}
    assert [name for name in LINKS if filed[name]] == ["soviet/ivan", "soviet/ann"]
    assert filed["soviet/ivan"][0]["lines"] == ATTACK.splitlines()
    assert players["soviet/ivan"].personal["post"]["missing"] == ["bo"]

    club("resolve --now")
    club("build --no-resolve")
    assert [each["turn"] for each in players["soviet/ann"].personal["messages"]] == [1]
    assert players["soviet/bo"].personal["post"]["intent"]["text"] == "Bleed them white"


def test_the_enemy_cannot_tell_who_has_sent(club, tmp_path):
    busy = club.copy(tmp_path / "busy")
    ann, ivan = Player(busy, "soviet/ann"), Player(busy, "soviet/ivan")
    busy.write("turns/001/rulings.yaml", MESSAGES)
    sent = [
        ann.seal(ATTACK),
        ann.seal("GR217: ?"),
        ann.seal("Hm", "note"),
        ivan.seal("Go", "intent"),
    ]
    assert len(collect(busy, *sent)["filed"]) == 3
    sites = []
    for gm in (club, busy):
        gm("build --no-resolve")
        sites.append(as_read(gm.root / "site", "axis", Player(gm, "axis").key.text))

    assert sum("/personal/" in path for path in sites[0]) == 3
    assert [
        path for path in {*sites[0], *sites[1]} if sites[0].get(path) != sites[1].get(path)
    ] == []


def test_players_and_the_mailbox_stay_out_of_the_record_and_the_open_pages(club):
    fingerprint = club.view()["fingerprint"]
    club.set("post: {mailbox: {address: war@example.org, imap: in.test, smtp: 'out.test:587'}}")
    club("build --no-resolve")
    assert club.view()["fingerprint"] == fingerprint
    assert Player(club, "axis").personal["mailbox"] == "war@example.org"
    club("end")
    club("declassify --yes")
    club("build")

    everything = json.dumps(as_read(club.root / "site"))
    assert not [
        word for word in ("ann@example", "Ann Berg", "in.test", "out.test") if word in everything
    ]


def test_replace_hands_over_the_command_its_orders_and_its_messages(club):
    ann, bo, before = Player(club, "soviet/ann"), Player(club, "soviet/bo"), club.json("keys")
    ann.send(ATTACK)
    bo.send(HOLD)
    club.write("turns/001/rulings.yaml", MESSAGES)
    written = club.read("campaign.yaml")

    said = club("replace soviet ann cy --name 'Cy Young'")
    club("build --no-resolve")

    cy, after = Player(club, "soviet/cy"), club.json("keys")
    assert cy.link in said
    assert [name for name in LINKS if before[name] != after.get(name)] == ["soviet", "soviet/ann"]
    old, new = (
        "ann: {name: Ann Berg, units: [80Gd], email: ann@example.org}",
        "cy: {name: Cy Young, units: [80Gd]}",
    )
    assert club.read("campaign.yaml").split() == written.replace(old, new).split()
    assert list(on_file(club)) == ["soviet-bo.txt"] and ("soviet", "cy", "orders") in club.awaited
    assert cy.personal["post"]["offered"] == ATTACK.splitlines()
    assert bo.personal["post"]["offered"] == [] and len(cy.personal["messages"]) == 1
    assert bo.personal["pageKey"] == after["soviet"].partition("#key=")[2]
    with pytest.raises(FileNotFoundError):
        ann.personal  # noqa: B018 - the file is gone
    assert ann.send(DEFEND) == ("ignored", "it was sealed with a link that has been replaced")
    assert cy.send(DEFEND) == ("filed", None)


def test_an_old_link_does_not_come_back_with_its_name(club):
    old = Player(club, "soviet/bo")
    club("replace soviet bo cy")
    club.edit("campaign.yaml", "cy:", "bo:")

    assert Player(club, "soviet/bo").link != old.link


def test_the_overall_command_can_go_to_a_commander_who_keeps_his_own(club):
    bo = Player(club, "soviet/bo")
    bo.send(HOLD)
    Player(club, "soviet/ivan").send("attach SU1438 to 31GdC", part=None)

    club("replace soviet ivan bo")
    club("build --no-resolve")

    assert (bo.personal["files"], list(on_file(club))) == (["bo", None], ["soviet-bo.txt"])
    assert "SU1438" in bo.personal["post"]["offered"][0]
    assert ("soviet", None, "orders") in club.awaited


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("soviet anne cy", "did you mean ann?"),
        ("soviet ann ANN", "keys --rotate soviet/ann"),
        ("soviet ann 'c y'", "cannot be part of a file's name"),
        ("soviet ann cy --email nowhere", "is no e-mail address"),
        ("axis max cy", "axis has no commander"),
    ],
)
def test_replace_refuses_what_it_cannot_do(club, arguments, complaint):
    assert complaint in club.refused(f"replace {arguments}")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("bo: [52RD]", "bo: {units: [52RD], overall: true}", "ivan and bo are each marked overall"),
        ("bo: [52RD]", "bo: {name: Bo}", "this commander has no units"),
        (
            "turns: 10",
            "turns: 10\npost: {mailbox: {address: a@b.c, imap: 'x:0', smtp: x}}",
            "HOST:PORT",
        ),
    ],
)
def test_a_mistake_in_the_settings_is_named(club, old, new, complaint):
    club.edit("campaign.yaml", old, new)

    assert complaint in club.refused("check")


def test_he_is_told_of_orders_that_a_rollback_set_aside_until_he_sends_others(club):
    ann = Player(club, "soviet/ann")
    ann.send(DEFEND)
    club("resolve --now")
    ann.send(DEFEND, turn=2)

    def set_aside():
        club("build --no-resolve")
        return [each["turn"] for each in ann.personal["post"]["receipts"] if each["setAside"]]

    assert set_aside() == []
    club("rollback --to 0 --why 'A slip' --keep-orders")
    assert set_aside() == [2]
    club("resolve --now")
    assert set_aside() == [2]
    ann.send(DEFEND, turn=2, run=ann.personal["run"])
    assert set_aside() == []
