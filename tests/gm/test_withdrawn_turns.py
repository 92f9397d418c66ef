"""A rollback cannot be hidden, even by ending the game before the turns are played again."""

from xml.etree import ElementTree

from support.gm import GETTYSBURG, at

WHY = "A <mistyped> result"


def test_every_withdrawn_turn_is_listed_and_recognised_after_the_end(start):
    gm = start(GETTYSBURG)
    with at("2027-01-02T12:00Z"):
        gm("autoplay --turns 3")
    saved = {turn: gm.view(turn=turn)["fingerprint"] for turn in (2, 3)}
    with at("2027-01-03T12:00Z"):
        gm(f"rollback --to 1 --why '{WHY}'")
    gm("end")
    gm("build")

    front = gm.page("index.html").partition('id="withdrawn"')[2]
    entries = ElementTree.fromstring(gm.page("feed.xml")).findall("{*}entry")
    feed = {entry.findtext("{*}title"): "".join(entry.itertext()) for entry in entries}
    for turn, fingerprint in saved.items():
        said = f"Turn {turn} was withdrawn.</strong> A &lt;mistyped&gt; result"
        for page in (front, gm.page(f"turns/{turn:03}.html")):
            assert said in page and fingerprint in page
        entry = feed[f"Turn {turn} was withdrawn"]
        assert WHY in entry and fingerprint in entry and "2027-01-03T12:00" in entry
    assert "to be run again" not in gm.page("index.html")

    gm("declassify --yes")
    gm("build")
    for command in ("verify", "verify --record site/war/record.json"):
        assert f"Turn 3 was withdrawn: {WHY} (its fingerprint: {saved[3]})" in gm(command)
        said = gm.refused(f"{command} --fingerprint 3={saved[3]}")
        assert f"the fingerprint of turn 3 before a rollback: {WHY}" in said
        assert "rollback" not in gm.refused(f"{command} --fingerprint 3={saved[2]}")


def test_an_ending_that_is_taken_back_is_not_called_a_turn(start):
    gm = start(GETTYSBURG)
    gm("end")
    gm("rollback --to 0 --why 'We play on'")
    gm("build")
    assert "The end of the game after turn 0 was withdrawn.</strong> We" in gm.page("index.html")
    assert not (gm.root / "site/war/turns/001.html").exists()
