"""Tactics that commanders choose between them: `a` fights at H6, `b` at L9, and `c` nowhere."""

import re
from datetime import UTC, datetime, timedelta

import pytest
import yaml
from playwright.sync_api import expect

from support.browser import served, visit
from support.gm import GETTYSBURG
from support.post import Player, collect, fates

COMMANDERS = "commanders: {a: [Wadsworth], b: [Tidball], c: [Buford]}"
KEEP = "rollback --to 0 --why Slip --keep-orders"
QUESTION = "tactics-union"


@pytest.fixture(scope="module")
def waiting(untouched, tmp_path_factory):
    gm = untouched(GETTYSBURG).copy(tmp_path_factory.mktemp("waiting") / "root")
    gm.edit("forces.yaml", "combat: 3, at: G11", "combat: 3, at: K10")
    gm.edit("campaign.yaml", "name: Union", f"name: Union, {COMMANDERS}")
    gm.set("tactics: ask")
    gm("submit confederate -", "Heth H4-H6\nLee with Heth\nStuart K10-L9\n")
    gm("resolve --now")
    gm("reply -", gm("form confederate"))
    return gm


@pytest.fixture
def gm(waiting, tmp_path):
    return waiting.copy(tmp_path / "root")


def seal(player, h6="linear", l9="linear", **more):
    return player.seal(f"H6: {h6}\nL9: {l9}\n", "answer", question=f"tactics-{player.side}", **more)


def form(h6="linear", l9="linear", part=""):
    return f"# Fieldpost orders: campaign war, turn 1, side union{part}\nH6: {h6}\nL9: {l9}\n"


def chosen(player):
    return [line[4:] for line in player.post["answers"][f"tactics-{player.side}"]]


def played(gm):
    return yaml.safe_load(gm.read("turns/001/inputs.yaml"))["replies"][QUESTION]


def awaited(gm):
    return [wait[:2] for wait in gm.awaited]


def test_an_envelope_alters_only_what_was_pressed_in_whatever_order_it_comes(gm):
    a, b = Player(gm, "union/a"), Player(gm, "union/b")
    first = seal(a, l9="counterattack", pressed=["L9"])
    second = seal(b, l9="delay", pressed=["L9"])
    third = seal(a, "withdrawal", "counterattack", pressed=["H6"])
    collect(gm, first, second, third, seal(b, "counterattack", "withdrawal", pressed=[]))
    assert chosen(a) == ["withdrawal", "delay"]

    older, newer = seal(a, "counterattack", pressed=["H6"]), seal(a, pressed=["L9"])
    collect(gm, newer, older)
    assert chosen(a) == ["counterattack", "linear"]


def test_a_side_without_commanders_keeps_what_it_chose_on_another_device(gm):
    south = Player(gm, "confederate")
    collect(gm, seal(south, "all out", pressed=["H6"]), seal(south, pressed=["L9"], device="other"))

    assert chosen(south) == ["all_out", "linear"]


@pytest.mark.parametrize("sender", ["union/a", "confederate"])
def test_an_older_envelope_never_replaces_the_gms_reply(gm, sender):
    player = Player(gm, sender)
    old = seal(player, "counterattack" if player.part else "all out")
    gm(f"reply - --side {player.side}", "H6: linear\nL9: linear\n")

    assert fates(collect(gm, old)) == [("ignored", "each of its choices has been made again since")]
    assert chosen(player) == ["linear", "linear"]


def test_the_gms_reply_outranks_a_fast_clock_and_ends_the_wait(gm):
    ahead = datetime.now(UTC) + timedelta(seconds=90)
    collect(gm, seal(Player(gm, "union/a"), "counterattack", written=ahead))
    gm("reply -", form(l9="delay"))

    assert "turn 1 is resolved" in gm("resolve")
    assert played(gm) == {"H6": "linear", "L9": "delay"}


def test_plain_text_from_one_commander_stands_beside_his_colleagues(gm):
    a = Player(gm, "union/a")
    collect(gm, form("counterattack"), form(l9="withdrawal"))
    assert chosen(a) == ["counterattack", "withdrawal"]

    gm("reply -", form(l9="delay", part=", part b"))
    assert chosen(a) == ["counterattack", "delay"]
    collect(gm, form(part=", part b"))
    assert chosen(a) == ["counterattack", "linear"]


@pytest.mark.parametrize("c", ["c: [Buford]", "c: {overall: true}"])
def test_the_sides_own_text_answers_for_what_nobody_commands_and_corrects_only_itself(gm, c):
    gm.edit("campaign.yaml", COMMANDERS, f"commanders: {{{c}}}")
    other = Player(gm, "union/c")
    collect(gm, form())
    assert awaited(gm) == []

    collect(gm, form("counterattack"), form(l9="delay"))
    assert chosen(other) == ["linear", "delay"]
    collect(gm, seal(other, l9="withdrawal", pressed=["L9"]), form("withdrawal"))
    assert chosen(other) == ["withdrawal", "withdrawal"]


def test_a_commanders_form_names_him_and_so_does_the_desk(gm, at_desk):
    a = Player(gm, "union/a")
    collect(gm, seal(a, "counterattack"))
    gm("reply -", gm("form union --part B").replace("L9: linear defence", "L9: delay"))
    assert chosen(a) == ["counterattack", "delay"]

    at_desk(gm).post("orders/take", sender="union/b", text=form(l9="withdrawal"))
    assert chosen(a) == ["counterattack", "withdrawal"]


def test_commanders_who_send_the_same_words_have_both_answered(gm, at_desk):
    session = at_desk(gm)
    for sender in ("union/a", "union/b"):
        session.post("orders/take", sender=sender, text=form())

    assert awaited(gm) == []


def test_the_desk_files_no_commanders_form_as_his_colleagues(gm, at_desk):
    a = Player(gm, "union/a")
    collect(gm, seal(a, "counterattack"))
    text = form(l9="delay", part=", part B")

    assert "the form of b, not of a" in at_desk(gm).post("orders/take", sender="union/a", text=text)
    assert chosen(a) == ["counterattack", "linear"]


def test_a_text_that_names_no_listed_commander_is_refused(gm):
    a = Player(gm, "union/a")
    collect(gm, seal(a, "counterattack"))
    gm("replace union b zoe")

    gm.inbox("b.txt", form(l9="delay", part=", part b"))
    assert re.search(r"b\.txt:1.*union has no commander", gm.refused("reply ../b.txt"))
    assert fates(collect(gm, form(l9="delay", part=", part zoey"))) == [
        ("ignored", "it has faults")
    ]
    assert chosen(a) == ["counterattack", "linear"] and awaited(gm) == [("union", "zoe")]


def test_an_heir_is_not_awaited_again_and_may_take_back_his_predecessors_choice(gm):
    a, b = Player(gm, "union/a"), Player(gm, "union/b")
    collect(gm, seal(a, "counterattack"), seal(b, l9="delay"))
    gm.edit("campaign.yaml", "b: [", "zoe: [")
    assert awaited(gm) == []
    collect(gm, form(part=", part zoe"))

    assert chosen(a) == ["counterattack", "linear"]


def test_the_turn_waits_for_each_commander_who_fights_and_the_enemy_sees_no_sign_of_it(gm):
    a, b, south = (Player(gm, each) for each in ("union/a", "union/b", "confederate"))
    gm("resolve")
    before = gm.view("confederate"), south.post
    collect(gm, seal(a, "counterattack"))

    assert "is resolved" not in gm("resolve") and awaited(gm) == [("union", "b")]
    assert (gm.view("confederate"), south.post) == before
    assert (a.post["awaited"], b.post["awaited"]) == ([], [QUESTION])
    hurried = gm.copy(gm.root.parent / "hurried")
    hurried("resolve --now")
    assert played(hurried) == {"H6": "counterattack", "L9": "linear"}

    gm(KEEP)
    gm("resolve --now")
    assert awaited(gm) == [("union", "b")]
    collect(gm, seal(b, pressed=[], run=2))
    assert "turn 1 is resolved" in gm("resolve") and played(gm) == played(hurried)


def test_one_who_inherits_a_command_that_does_not_fight_is_still_awaited_for_his_own(gm):
    collect(gm, seal(Player(gm, "union/a")), seal(Player(gm, "union/c")))
    gm("replace union c b")

    assert awaited(gm) == [("union", "b")]


def test_a_correction_of_tactics_that_were_played_and_kept_waits_for_nobody(gm):
    collect(gm, seal(Player(gm, "union/a"), "counterattack"))
    gm("resolve --now")
    gm(KEEP)
    gm("reply -", form(l9="delay", part=", part a"))

    assert "turn 1 is resolved" in gm("resolve --now")
    assert played(gm) == {"H6": "linear", "L9": "delay"}


def test_tactics_that_were_kept_and_then_set_aside_answer_for_nobody(gm):
    a, b = Player(gm, "union/a"), Player(gm, "union/b")
    collect(gm, seal(a), seal(b, l9="delay"))
    gm("resolve")
    gm(KEEP)
    gm("rollback --to 0 --why Afresh")
    gm("submit confederate -", "Heth H4-H6\nLee with Heth\nStuart K10-L9\n")
    gm("resolve --now")
    collect(gm, seal(a, run=2))

    assert ("union", "b") in awaited(gm)


def test_kept_tactics_stand_for_the_combats_that_still_happen(gm):
    gm("reply -", form("counterattack", "delay"))
    gm("resolve")
    gm(KEEP)
    gm("submit confederate - --replace", "Heth H4-H6\nLee with Heth\n")
    gm("resolve --now")
    gm("resolve --now")

    assert played(gm) == {"H6": "counterattack"}


def test_a_press_outlasts_a_reload_and_ends_with_its_receipt(gm, chromium):
    a, b = Player(gm, "union/a"), Player(gm, "union/b")
    collect(gm, seal(a, l9="delay"))
    gm("build --no-resolve")
    with served(gm.root / "site") as url, visit(chromium) as seen:
        page, answer = seen.page, seen.page.locator(".fp-answer")
        envelope = answer.get_by_label("The sealed envelope")

        def press(line):
            answer.locator(f'input[value^="{line}"]').click()

        def send():
            answer.locator("[data-post] button").first.click()
            return envelope.input_value()

        page.goto(url + b.link)
        expect(answer).to_contain_text("The turn waits for you too")
        unpressed = send()
        press("L9: linear")
        page.reload()
        send()
        expect(envelope).not_to_have_value(unpressed)
        collect(gm, envelope.input_value())
        assert chosen(a) == ["linear", "linear"]

        collect(gm, seal(a, l9="withdrawal", pressed=["L9"]))
        gm("build --no-resolve")
        page.reload()
        press("H6: counter")
        collect(gm, send())
        assert "side union, part b\n" in answer.evaluate("(form) => fieldpost.answerOf(form).text")
    assert chosen(a) == ["counterattack", "withdrawal"]
