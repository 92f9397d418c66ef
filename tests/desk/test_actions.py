"""The desk's guard and its actions, by plain requests."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from urllib.error import HTTPError
from urllib.parse import urlsplit

import psutil
import pytest

from fieldpost.post.delivery import Delivery
from fieldpost.umpire.campaign.site_root import site_root
from fieldpost.umpire.turns.collecting.collect import collect
from support.desk import Session, desk, kill
from support.gm import GETTYSBURG, GM, git
from support.post import ATTACK, DEFEND, HOLD, SOVIET_COMMANDERS, Player, fetch, on_file


@pytest.fixture(scope="module")
def shared(untouched, tmp_path_factory):
    """A desk for the room, which no test may change anything through."""
    gm = untouched(GETTYSBURG).copy(tmp_path_factory.mktemp("desk") / "root")
    with desk(gm.root, "--lan", "--host", "127.0.0.1") as process:
        session = Session(process.link)
        session.wait()
        yield gm, process, session


def status_of(request):
    try:
        request()
    except HTTPError as refused:
        assert "Crossroads" not in refused.read().decode()
        return refused.code
    return 200


@pytest.mark.parametrize("path", ["", "c/war/players", "pulse", "assets/desk.js", "?token=wrong"])
def test_without_the_token_it_shows_nothing(shared, path):
    _, process, session = shared

    assert status_of(lambda: fetch(process.address + path)) == 403
    assert status_of(lambda: session.get(path.replace("?token=wrong", ""))) == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "desk.example.org"},
    ],
)
def test_from_another_origin_or_host_name_it_shows_and_does_nothing(shared, headers):
    gm, process, _ = shared
    before, token = gm.snapshot(), process.link.partition("=")[2]
    headers = headers | {"Cookie": f"fieldpost-desk-{urlsplit(process.address).port}={token}"}

    assert status_of(lambda: fetch(process.address + "pulse", Cookie=headers["Cookie"])) == 200
    assert status_of(lambda: fetch(process.link, **headers)) == 403
    assert status_of(lambda: fetch(f"{process.address}c/war/players", **headers)) == 403
    assert status_of(lambda: fetch(f"{process.address}c/war/end", "confirmed=y", **headers)) == 403
    assert gm.snapshot() == before


def test_only_the_players_site_is_opened_to_the_room(shared):
    _, process, session = shared
    listening = [
        each for each in psutil.Process(process.pid).net_connections() if each.status == "LISTEN"
    ]

    assert process.address.startswith("http://127.0.0.1:") and len(listening) == 2
    assert {each.laddr.ip for each in listening} == {"127.0.0.1"}
    assert 'href="https://127.0.0.1:' in session.get("c/war/")


def test_an_oversized_upload_is_refused_before_it_is_read(shared):
    _, process, _ = shared
    where, token = urlsplit(process.address), process.link.partition("=")[2]
    with socket.create_connection((where.hostname, where.port), timeout=30) as line:
        head = (
            f"POST /c/war/orders/take HTTP/1.1\r\nHost: {where.netloc}\r\nContent-Length: {2**30}"
        )
        line.sendall(f"{head}\r\nCookie: fieldpost-desk-{where.port}={token}\r\n\r\n".encode())
        assert b" 413 " in line.recv(100)


@pytest.mark.parametrize(
    ("action", "fields", "said"),
    [
        ("end", {}, "Play stops"),
        ("resolve", {}, "Union has sent nothing"),
        ("rollback", {"to": 0, "why": "A slip"}, "your reason: A slip"),
        ("players/rotate", {"holder": "union"}, "opens nothing"),
        ("rulings/message", {"to": "union", "text": "Hold"}, "Only you and Union"),
        ("declassify", {}, "still being played"),
    ],
)
def test_a_grave_step_asks_first_and_says_what_it_will_do(shared, action, fields, said):
    gm, _, session = shared
    before = gm.snapshot()

    assert said in session.post(action, **fields)
    assert gm.snapshot() == before


def test_two_tabs_and_a_command_play_one_turn_and_keep_every_ruling(gm, at_desk):
    session = at_desk(gm)
    stage = session.field("", "stage")

    def write(number):
        return session.post("rulings/message", to="public", text=f"News {number}", confirmed="y")

    with ThreadPoolExecutor(4) as tabs:
        written = [tabs.submit(write, number) for number in range(4)]
        gm.stand_fast("axis")
        assert all("News" not in each.result() for each in written)
        said = list(tabs.map(lambda _: session.post("resolve", stage=stage, confirmed="y"), "ab"))
    session.wait()

    assert gm.status["last_turn"] == 1, said
    assert all(f"News {n}" in gm.read("turns/001/inputs.yaml") for n in range(4))
    assert "has moved on" in session.post("orders/take", stage=stage, text="x", sender="axis")


def test_a_desk_that_is_killed_at_work_loses_nothing(gm):
    gm.stand_fast()
    with desk(gm.root) as process:
        session = Session(process.link)
        session.wait()
        session.get("c/war/resolve", b"")
        kill(process)

    gm("build")
    assert gm.status["last_turn"] == 1 and "defaulted: []" in gm.read("turns/001/inputs.yaml")
    assert gm.git("status", "--porcelain") == ""


def test_settings_keep_the_comments_in_the_gms_file(gm, at_desk):
    gm.edit("campaign.yaml", "sides:", "# Agreed at the club\nsides:  # two of them")
    gm.set("deadline:", '  time: "20:00"  # after tea', "  zone: UTC", "  days: [mon]")
    session = at_desk(gm)

    def save(action, **fields):
        return session.post(action, digest=session.field("settings", "digest"), **fields)

    stale = session.field("settings", "digest")
    save("settings/deadline", kind="fixed", time="21:30", zone="Europe/London", days=["mon", "thu"])
    save("settings/mailbox", address="war@example.org", imap="127.0.0.1:1", smtp="127.0.0.1:1")
    save("settings/options", battles="played")
    save("players/save", side="soviet", name="Ann Berg", units=["80Gd", "52RD"])
    save("players/save", side="soviet", name="Ann Lind", units=["52RD"], email="l@example.org")

    text = gm.read("campaign.yaml")
    assert all(kept in text for kept in ("# Agreed at the club", "# two of them", "# after tea"))
    assert "battles: played" in text and gm.status["deadline"][11:16] in ("21:30", "20:30")
    assert [part for _, part, _ in gm.awaited if part] == ["ann", "ann-lind"]
    assert "RR429" not in gm("form soviet --part ann")
    before = gm.snapshot()
    assert "no time zone" in save(
        "settings/deadline", kind="fixed", time="1:00", zone="Mars", days="mon"
    )
    assert "changed elsewhere" in session.post("settings/options", digest=stale, battles="quick")
    assert gm.snapshot() == before


def test_rulings_keep_the_gms_comments_and_a_faulty_one_is_never_saved(gm, at_desk):
    gm.write(
        "turns/001/rulings.yaml", "# Mine\nchanges:\n  - {score: axis, points: 1, why: A}  # B\n"
    )
    session = at_desk(gm)
    add = {"why": "Because", "confirmed": "y"}

    assert "did you mean 52RD" in session.post("rulings/add", kind="remove", unit="52RX", **add)
    session.post("rulings/add", kind="weather", weather="fog", **add)
    session.post("rulings/add", kind="score", side="soviet", points="-2", **add)
    asset = {"new-id": "Flak", "new-type": "anti-tank", "new-mobility": "foot", "new-men": "90"}
    session.post("rulings/add", kind="add", side="axis", **asset, **add)
    session.post(
        "rulings/withdraw", key="changes", index=1, digest=session.field("rulings", "digest")
    )

    assert "# Mine" in gm.read("turns/001/rulings.yaml") and "# B" in gm.read(
        "turns/001/rulings.yaml"
    )
    gm("resolve --now")
    said = gm("show --as umpire")
    assert "gains 1 point" in said and "loses 2" not in said and "fog" in said and gm.unit("Flak")


@pytest.mark.parametrize(
    ("scenario", "ruling", "said"),
    [
        ("orbat-farm", {"kind": "move", "unit": "GR", "place": "20, 30"}, "GR, to 20 and 30"),
        (GETTYSBURG, {"kind": "reveal", "unit": "Stuart", "side": "union"}, "Stuart, to union"),
        (
            "generic-river-towns",
            {"kind": "split", "unit": "Wardens", "id": "Watch", "amount": "400"},
            "Wardens, into Watch, strength 400",
        ),
    ],
)
def test_every_page_and_a_ruling_work_in_every_game(start, at_desk, scenario, ruling, said):
    gm = start(scenario)
    session = at_desk(gm)

    assert "Umpire</span><span>Reads nothing" not in (
        readers := session.post("rulings/add", why="Fate", **ruling)
    )
    assert "<i>Fate</i>" in readers
    session.post("rulings/add", why="Fate", confirmed="y", **ruling)
    assert said in session.get("c/war/rulings")
    for page in ("", "orders", "battles", "players", "cards", "settings", "projector", "preview"):
        assert "cannot be shown" not in session.get(f"c/war/{page}"), page
    assert "Fate" in session.get("c/war/preview?as=umpire")
    assert "Fate" not in session.get("c/war/projector")


def test_the_links_lead_to_the_address_that_the_gm_gives(gm, at_desk):
    session = at_desk(gm)

    assert "sealed pages" in session.post("players/address", address="http://example.org/war")
    session.post("players/address", address="https://example.org/war")
    link = gm.json("keys")["axis"]
    assert link.startswith("https://example.org/war/war/axis/") and link in session.get(
        "c/war/players"
    )


def test_held_mail_is_shown_as_text_and_filed_on_the_gms_word(club, at_desk):
    mail = Delivery(f"# <b>Hello</b>\n{DEFEND}".encode(), None, "1", "ann@example.org")
    with site_root(club.root) as root:
        collect(root.campaigns(), [mail], datetime.now(UTC))
    session = at_desk(club)

    assert "Read the held mail" in (page := session.get("c/war/")) and "&lt;b&gt;Hello" in page
    assert "Filed the orders of Ann Berg" in session.post("held", mail=session.field("", "mail"))
    assert list(on_file(club)) == ["soviet-ann.txt"] and club.json("held") == []


def test_a_mailbox_that_cannot_be_read_stops_the_turn_until_the_gm_overrules_it(gm, at_desk):
    gm.set("post: {mailbox: {address: war@example.org, imap: '127.0.0.1:1', smtp: '127.0.0.1:1'}}")
    session = at_desk(gm)

    assert "Resolve without the mailbox" in session.post("resolve", confirmed="y")
    assert gm.status["last_turn"] == 0
    assert "Turn 1 is resolved" in session.post("resolve", confirmed="y", unread="yes")


@pytest.fixture
def linked(gm):
    """With a remote, and the nightly job's clone of it."""
    remote = gm.with_remote()
    git(gm.root.parent, "clone", remote, "job")
    gm.remote, gm.job = remote, GM(gm.root.parent / "job")
    return gm


def test_publishing_pulls_resolves_builds_and_pushes(linked, at_desk):
    session = at_desk(linked)
    linked.job.stand_fast()
    linked.job.git("push")

    assert "Turn 1 is resolved" in session.post("resolve", confirmed="y")
    assert len(session.builds) == 2
    linked.job.git("pull")
    assert "defaulted: []" in linked.job.read("turns/001/inputs.yaml")


def test_a_turn_that_the_job_has_played_is_not_followed_by_another(linked, at_desk):
    session = at_desk(linked)
    linked.job("resolve --now")
    linked.job.git("push")

    assert "is behind" in session.post("end", confirmed="y") and "Catch up" in session.wait()
    assert "played already" in session.post("resolve", confirmed="y")
    assert linked.status["last_turn"] == 1


def test_the_desk_opens_on_the_turn_that_the_job_has_reached(linked, at_desk):
    linked.job("resolve --now")
    linked.job.git("push")

    assert "Turn 2 of" in at_desk(linked).get("c/war/")


def test_a_clash_is_explained_and_the_gms_work_is_set_aside_on_his_word(linked, at_desk):
    linked.write("turns/001/rulings.yaml", "messages: [{to: public, text: Mine}]")
    linked.job("resolve --now")
    linked.job.git("push")
    session = at_desk(linked)

    said = session.post("publish")
    assert "nightly job played the turn" in said and "Nothing of yours is lost" in said
    assert "Your version is kept as" in session.post("publish", give_way="yes")
    assert linked.status["last_turn"] == 1 and "Mine" in linked.git("grep", "Mine")


def test_a_remote_out_of_reach_is_explained_and_the_turn_can_still_be_played(linked, at_desk):
    linked.stand_fast()
    linked.remote.rename(linked.remote.with_name("gone"))
    session = at_desk(linked)

    said = session.post("resolve")
    assert "could not be reached" in said and "on this computer alone" in said
    assert linked.status["last_turn"] == 0
    assert "Turn 1 is resolved" in session.post("resolve", here="yes")


@pytest.fixture
def club(gm):
    gm.edit("campaign.yaml", " {name: Soviet, army_asset_delay: 1}", SOVIET_COMMANDERS)
    return gm


def test_a_message_that_is_refused_whole_is_never_filed_as_if_it_gave_orders(club, at_desk):
    session, said = at_desk(club), f"{ATTACK}\nLet's see how the Germans like that!\n"
    message = {"text": said, "sender": "soviet/ann"}
    read = session.post("orders/take", step="read", **message)
    assert "cannot be filed yet" in read and "anyway" not in read and "are obeyed" not in read

    lines = [f"{number}:Message" for number in (1, 2, 3)]
    assert "File these orders" in session.post("orders/take", step="pick", line=lines, **message)
    session.post("orders/take", step="file", picking="yes", line=lines, **message)
    assert on_file(club)["soviet-ann.txt"].splitlines() == ATTACK.splitlines()


def test_the_overall_commander_is_named_and_his_message_is_the_sides_own(club, at_desk):
    club.edit("campaign.yaml", "\n      bo: [52RD]", "")
    session = at_desk(club)
    assert "The side&#39;s own orders come from Ivan Orlov" in session.get("c/war/")

    session.post("orders/take", text=HOLD, sender="soviet/ivan", step="file")
    assert on_file(club) == {"soviet.txt": HOLD}


def test_a_rollback_says_who_must_send_again(club, at_desk):
    club("resolve --now")
    club("submit soviet - --part ann", DEFEND)
    session, asked = at_desk(club), {"to": 0, "why": "A slip", "keep": "y"}
    again = "Ann Berg (Soviet) must send the orders for turn 2 again"

    assert again in session.post("rollback", **asked)
    assert again in session.post("rollback", confirmed="y", **asked)


def test_a_rulings_readers_include_those_who_only_see_a_total_change(gm, at_desk):
    ruling = {"kind": "damage", "unit": "I/GR217", "amount": "100", "why": "An air raid"}
    public, axis, *_ = at_desk(gm).post("rulings/add", **ruling).split("<li>")[1:]

    for reader in (public, axis):
        assert "Sees the casualties of Soviet change" in reader and "air raid" not in reader


def test_the_next_step_plays_on_to_the_night_before_it_asks_for_its_result(start, at_desk):
    gm = start("konrad")
    gm.edit("campaign.yaml", "battles: quick", "battles: played")
    form = re.sub("(?m)^SSPzG9:.*", "SSPzG9: MOB-E-NE-FORW", gm("form axis"))
    form = re.sub("(?m)^Gren283:.*", "Gren283: MOB-S-SE-FORW", form)
    gm("submit axis -", f"{form}night 5SS\n")
    gm("resolve --now")
    session = at_desk(gm)
    session.post("battles/file", reply="turn: 1\nquestion: battle-B5\nholds: soviet")

    assert "Resolve and publish" in session.get("c/war/") and gm.status["due"]
    assert "night battle" in session.post("resolve")
    assert "Enter the battle results" in session.get("c/war/")
    assert "half played" in session.post("end")


def test_a_disputed_battles_form_holds_both_sides_losses_and_no_holder(gm, at_desk):
    gm.set("battles: played")
    gm.submit_samples()
    gm("resolve")
    session = at_desk(gm)
    for side, unit, men in (("axis", "I/PzR1", 41), ("soviet", "I/GR217", 73)):
        text = (
            f"turn: 1\nquestion: battle-C6\nside: {side}\nholds: {side}\nlosses: {{{unit}: {men}}}"
        )
        Player(gm, side).send(text, "answer", question="battle-C6")
    page = session.get("c/war/battles")

    assert 'value="41"' in page and 'value="73"' in page and "in dispute" in page
    assert " checked" not in page.partition("<main")[2]


def test_a_finished_game_asks_to_be_published_only_until_it_is(gm, at_desk):
    session = at_desk(gm)
    session.post("end", confirmed="y")
    assert "learn the result when you publish" in session.get("c/war/")
    session.post("publish")
    assert "Declassify it" in session.get("c/war/")


def test_the_desk_gives_a_new_commander_no_id_that_a_former_one_had(club, at_desk):
    session = at_desk(club)
    for leaving, name in (("ann", "Ann Other"), ("bo", "Ann")):
        session.post("players/replace", side="soviet", part=leaving, name=name, confirmed="y")

    assert list(club.json("keys"))[2:-1] == ["soviet/ivan", "soviet/ann-other", "soviet/ann-2"]
