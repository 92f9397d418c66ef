"""Taking envelopes and plain forms in from files."""

from datetime import UTC, datetime, timedelta
from itertools import count, permutations

from fieldpost.archive.repository import Repository
from fieldpost.post.spool import Spool
from support import faults
from support.built import as_read
from support.gm import GETTYSBURG, at
from support.post import ATTACK, DEFEND, HOLD, Player, collect, fates, on_file

FILED = ("filed", None)
OLDER = ("ignored", "a newer one from the same sender stands")
NOT_HIS = ("ignored", "its sender's link does not send this")
FAULTY = ("ignored", "it has faults")
REPEATED = ("ignored", "it was taken in before")


def test_a_day_is_played_from_envelopes_alone(club):
    axis, ivan, ann, bo = (
        Player(club, each) for each in ("axis", "soviet/ivan", "soviet/ann", "soviet/bo")
    )
    orders = (club.samples / "axis.txt").read_text()
    chat = f"Ann: {ann.seal(ATTACK)}\nBo: mine\n{bo.seal(HOLD)}\nMax: {axis.seal(orders)}"

    filed = collect(club, chat)["filed"]

    assert [(each["side"], each["part"], each["why"]) for each in filed] == [
        ("soviet", "ann", None),
        ("soviet", "bo", None),
        ("axis", None, None),
    ]
    assert [wait[:2] for wait in club.awaited] == [("soviet", None)]
    assert ivan.send("attach SU1438 to 31GdC", part=None) == FILED
    assert "turn 1 is resolved" in club("resolve")
    played = club.read("turns/001/inputs.yaml")
    assert all(order in played for order in ("GR217: MOB-W-NW-FORW", "SU1438", "sPz509"))
    club("verify")


def test_nobody_sends_for_another(club):
    side, ivan, ann, umpire = (
        Player(club, each) for each in ("soviet", "soviet/ivan", "soviet/ann", "umpire")
    )
    form = club("form soviet --part bo")

    assert ann.send(HOLD, part="bo") == ann.send(HOLD, part="bo", sender="soviet/bo") == NOT_HIS
    assert ann.send("attach SU1438 to 31GdC", part=None) == ann.send("Go", "intent") == NOT_HIS
    assert ivan.send(HOLD, part="bo") == side.send("pass") == umpire.send("pass") == NOT_HIS
    assert ann.send(form) == ann.send(ATTACK + HOLD) == ivan.send(HOLD, part=None) == FAULTY
    assert ann.send(ATTACK + "attach SU1438 to RR429") == FAULTY
    assert on_file(club) == {}
    assert ivan.send(club("form soviet"), part=None) == FILED
    assert [wait[1] for wait in club.awaited if wait[0] == "soviet"] == ["ann", "bo"]


def test_the_side_s_link_sends_its_own_file_until_somebody_is_overall(club):
    club.edit("campaign.yaml", "      ivan: {name: Ivan Orlov, overall: true}\n", "")
    club("build --no-resolve")  # his leaving changes the side's link
    side = Player(club, "soviet")

    assert (side.send(HOLD), side.send("attach SU1438 to 31GdC")) == (FAULTY, FILED)


def test_envelopes_in_any_order_and_repeated_leave_the_same_orders(club, tmp_path):
    ann, year = Player(club, "soviet/ann"), timedelta(days=365)
    first = ann.seal(ATTACK, written=datetime.now(UTC) + year)
    second = ann.seal(DEFEND, written=datetime.now(UTC) - year)
    faulty = ann.seal("GR217: MOB-Q")

    for number, order in enumerate(permutations([first, second, faulty])):
        twin = club.copy(tmp_path / str(number))
        collect(twin, *order, f"> {first[:700]}\n> {first[700:]}")
        assert on_file(twin) == {"soviet-ann.txt": DEFEND}
    before = twin.snapshot()
    assert fates(collect(twin, first, second, faulty)) == [REPEATED] * 3
    assert twin.snapshot() == before


def test_between_two_devices_the_later_writing_stands_unless_a_clock_is_plainly_wrong(club):
    ann = Player(club, "soviet/ann")
    with at("2027-06-01T20:00Z"):
        assert ann.send(ATTACK, device="fast phone", written="2031-01-01T00:00Z") == FILED
    with at("2027-06-01T21:00Z"):
        assert ann.send(DEFEND, device="laptop") == FILED
        assert ann.send(ATTACK, device="tablet", written="2027-06-01T20:30Z") == OLDER
    assert on_file(club) == {"soviet-ann.txt": DEFEND}
    with at("2027-06-01T22:00Z"):
        assert ann.send(ATTACK, device="slow phone", written="2001-01-01T00:00Z") == FILED


def test_a_slow_clock_replaces_what_its_page_showed_as_filed(club):
    ann = Player(club, "soviet/ann")
    with at("2027-06-01T21:00Z"):
        ann.send(DEFEND, device="laptop")
        club("build --no-resolve")
        (receipt,) = ann.personal["post"]["receipts"]
        assert ann.send(ATTACK, written="2027-06-01T20:00Z", replaces=receipt["id"]) == FILED


def test_an_older_envelope_does_not_replace_what_the_gm_filed_since(club):
    with at("2027-06-01T20:00Z"):
        word = Player(club, "soviet/ann").seal(ATTACK)
    with at("2027-06-01T21:00Z"):
        club("submit soviet - --part ann", DEFEND)
        assert fates(collect(club, word)) == [OLDER]


def test_the_time_of_receipt_is_the_carrier_s_and_late_orders_leave_the_punctual_standing(start):
    gm = start(GETTYSBURG)
    with at("2027-06-01T10:00Z"):
        gm("open --minutes 3")
        union, confederate, form = Player(gm, "union"), Player(gm, "confederate"), gm("form union")
        words = union.seal(form), union.seal("pass"), confederate.seal("pass")
    with at("2027-06-01T10:10Z"):
        collect(gm, words[0], options="--received 2027-06-01T10:02Z")
        ((fate, why),) = fates(collect(gm, words[1]))
        assert fate == "ignored" and "the punctual orders stand" in why
        assert "of confederate, late" in gm(f"collect {gm.inbox('late.txt', words[2])}")
    assert on_file(gm)["union.txt"] == form


def test_punctual_orders_stand_even_if_a_late_correction_is_collected_first(start):
    gm = start(GETTYSBURG)
    with at("2027-06-01T10:00Z"):
        gm("open --minutes 3")
        union = Player(gm, "union")
        punctual, correction = union.seal("Tidball L9-K9\n"), union.seal("pass\n")
    with at("2027-06-01T10:10Z"):
        collect(gm, correction)
        collect(gm, punctual, options="--received 2027-06-01T10:02Z")
        assert not gm.status["on_file"][0]["late"]
    assert on_file(gm) == {"union.txt": "Tidball L9-K9\n"}


def test_faulty_stale_and_undone_envelopes_are_told_to_their_sender_alone(club):
    ann, bo = Player(club, "soviet/ann"), Player(club, "soviet/bo")
    ann.send(ATTACK)
    assert ann.send("GR217: MOB-Q-FORW") == FAULTY
    assert on_file(club) == {"soviet-ann.txt": ATTACK}
    club("resolve --now")
    assert ann.send(DEFEND) == ("ignored", "its turn is closed")
    club("rollback --to 0 --why Mistake")
    assert ann.send(DEFEND) == ("ignored", "it was written before a rollback")
    assert on_file(club) == {}
    club("build --no-resolve")

    withdrawn, faulty, closed, undone = ann.personal["post"]["receipts"]
    assert not withdrawn["played"]
    assert faulty["problems"][0].startswith("line 1: ") and not faulty["closed"]
    assert [(each["state"], each["closed"]) for each in (closed, undone)] == [("refused", True)] * 2
    assert bo.personal["post"]["receipts"] == []
    assert ann.send(DEFEND, run=ann.personal["run"]) == FILED


def test_a_fault_in_the_gm_s_files_is_no_refusal_and_loses_nothing(club):
    path = club.inbox("ann.txt", Player(club, "soviet/ann").seal(ATTACK))
    club.write("turns/001/orders/nobody.txt", "pass")
    assert "named for no side" in club.refused(f"collect {path}")
    (club.folder / "turns/001/orders/nobody.txt").unlink()
    club.commit()

    assert fates(club.json(f"collect {path}")) == [FILED]


def test_a_folder_of_forms_and_junk_can_be_collected_again_and_again(club):
    folder = club.root.parent / "post" / "monday"
    folder.mkdir(parents=True)
    heading = club("form soviet --part ann").splitlines()[0]
    forged = "fieldpost1." + "a" * 1600
    files = {"1.txt": f"{heading}\n{ATTACK}", "2.txt": f"{heading}\n{DEFEND}", "3.txt": "Hello"}
    files["4.txt"] = f"{forged}\n" * 300 + Player(club, "soviet/bo").seal(HOLD)
    files |= {"5.txt": forged, "6.bin": "x" * 27_000_000}
    for name, text in files.items():
        (folder / name).write_text(text)

    assert [fate for fate, _ in fates(club.json("collect ../post"))] == ["filed"] * 3 + [
        "ignored"
    ] * 3
    assert on_file(club) == {"soviet-ann.txt": files["2.txt"], "soviet-bo.txt": HOLD}
    before = club.snapshot()
    assert club.json("collect ../post")["filed"] == [] and club.snapshot() == before


def test_a_plain_form_beside_envelopes_is_filed_unless_its_sender_has_sealed_one(club):
    word = Player(club, "soviet/ann").seal(ATTACK)
    own, other = (f"{word}\n\n{club(f'form soviet --part {part}')}" for part in ("ann", "bo"))

    assert fates(collect(club, other, own)) == [FILED, FILED, REPEATED]
    assert on_file(club)["soviet-ann.txt"] == ATTACK and "soviet-bo.txt" in on_file(club)


def test_a_path_that_cannot_be_read_fails_the_command_but_not_the_rest(club):
    good = club.inbox("bo.txt", Player(club, "soviet/bo").seal(HOLD))
    collected = club.json(f"collect ../nowhere {good}", code=1)

    assert fates(collected) == [FILED] and "nowhere" in collected["problems"][0]["file"]


def test_notes_reach_the_umpire_and_no_commit_message(club):
    ann = Player(club, "soviet/ann")
    assert ann.send("May I blow the bridge?\nnull", "note") == FILED
    assert ann.send("x" * 2001, "note") == ("ignored", "it is too long")

    assert "| May I blow the bridge?\n  | null" in club("notes")
    assert "bridge" not in club.git("log")
    assert fates(collect(club, *(ann.seal("Again", "note") for _ in range(10))))[-2:] == [
        FILED,
        ("ignored", "too many have come from there"),
    ]


def test_a_kill_at_any_write_loses_nothing(club, tmp_path):
    """The spool holds an envelope's only copy, so it has most to lose."""
    word, received = Player(club, "soviet/ann").seal(ATTACK), datetime.now(UTC)
    Spool(Repository(club.root), "war").put("soviet/ann", "first", word, received)
    command = f"collect {club.inbox('empty.txt', '')}"
    for write in count(1):
        twin = club.copy(tmp_path / f"twin-{write}")
        if faults.stopped(twin.root, command, write, faults.kill) == faults.FINISHED:
            break
        twin(command)
        assert twin.read("post/001.yaml").count("state: filed") == 1
        assert twin.read("turns/001/orders/soviet-ann.txt") == ATTACK
        assert f"{received:%H:%M:%S}" in twin.read("turns/001/receipts.yaml")
        assert twin.git("status", "--porcelain") == ""
    assert write > 10


def test_a_campaign_that_uses_none_of_this_keeps_its_links_and_gains_no_file(gm):
    secret = gm.read("secret.yaml")
    gm.submit_samples()
    assert "turn 1 is resolved" in gm("build")

    links = gm.json("keys")
    assert list(links) == ["axis", "soviet", "umpire"] and gm.read("secret.yaml") == secret
    assert not (gm.folder / "post").exists()
    pages = as_read(gm.root / "site" / "war", "axis", links["axis"].partition("#key=")[2])
    assert "MOB-E-NE-FORW" in pages["axis/001.sealed.js"]


def test_plain_text_that_was_collected_before_a_rollback_is_not_filed_over_newer(club):
    ignored = "it was taken in before a rollback; to file it again, use submit or reply"
    club.set("battles: played")
    club.submit_samples()
    orders = club("form soviet --part bo")
    result = "turn: 1\nquestion: battle-C6\nholds: axis\nlosses: {I/GR217: 400}\n"
    collect(club, orders)
    club("resolve --now")
    assert fates(collect(club, result)) == [FILED]
    club("rollback --to 0 --why Mistake --keep-orders")

    club("submit soviet - --part bo", "RR429: DEF-NW-REAR\n")
    assert fates(collect(club, orders)) == [("ignored", ignored)]
    assert on_file(club)["soviet-bo.txt"] == "RR429: DEF-NW-REAR\n"
    club("rollback --to 0 --why Another")
    club.submit_samples()
    club("resolve --now")
    club("reply -", result.replace("400", "40"))
    assert fates(collect(club, result)) == [("ignored", ignored)]
    assert "I/GR217: 40}" in club.read("turns/001/replies/battle-C6.yaml")


def test_an_intent_outlasts_the_commander_who_gave_it(club):
    Player(club, "soviet/ivan").send("Hold the river", "intent")
    club("replace soviet ivan olga")

    assert Player(club, "soviet/ann").post["intent"]["text"] == "Hold the river"
    Player(club, "soviet/olga").send("Cross it", "intent")
    assert Player(club, "soviet/ann").post["intent"]["text"] == "Cross it"
