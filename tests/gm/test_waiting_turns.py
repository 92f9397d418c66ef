"""Turns that stop for battle results or tactics."""

import re

import pytest

from support.gm import GETTYSBURG

RESULTS = "turns/001/replies/battle-C6.yaml"


@pytest.fixture
def played(gm):
    gm.set("battles: played")
    gm.submit_samples()
    gm("resolve")
    return gm


@pytest.fixture
def asked(start):
    gm = start(GETTYSBURG)
    gm.set("tactics: ask")
    gm.submit_samples()
    gm("resolve")
    return gm


def filled(gm, holds="axis", **losses):
    text = gm.read(RESULTS).replace("holds:\n", f"holds: {holds}\n")
    for regiment, men in losses.items():
        text = text.replace(f"I/{regiment}: 0", f"I/{regiment}: {men}")
    return gm.inbox("results.yaml", text)


def test_a_konrad_day_waits_for_a_reported_result_and_then_goes_on(played):
    assert played.awaited == [(None, None, "the result of the battle at C6")]
    assert played.view()["battles"][0]["winner"] is None
    played("build")
    assert "the result of the battle at C6" in played.page("index.html")

    played(f"reply {filled(played, GR217=120, GR230=35)}")
    assert "turn 1 is resolved" in played("resolve")

    view = played.view()
    assert (view["battles"][0]["winner"], view["control"]["C6"]) == ("axis", "axis")
    assert view["casualties"] == {"axis": 0, "soviet": 155}
    assert played.unit("1Pz")["at"] == "C6" != played.unit("80Gd")["at"]
    played("verify")


def test_losses_are_read_back_and_one_out_of_proportion_is_questioned(played):
    sound = played.read(RESULTS).replace("holds:\n", "holds: axis\n").replace("230: 0", "230: 35")
    said = played("reply -", sound.replace("217: 0", "217: 350"))

    assert "soviet loses 385 men" in said and "I/GR230 loses 35 of 600 men (6%)" in said
    assert re.findall(r"-:\d+: warning: (\S+) .* proportion", said) == ["I/GR217"]
    assert "warning" not in played("reply -", sound.replace("217: 0", "217: 120"))


def test_at_a_terminal_such_a_figure_is_filed_only_once_it_is_confirmed(played, monkeypatch):
    monkeypatch.setattr("fieldpost.cli.orders.at_a_terminal", lambda: True)
    sound = played.read(RESULTS).replace("holds:\n", "holds: axis\n").replace("230: 0", "230: 35")
    odd = played.inbox("odd.yaml", sound.replace("217: 0", "217: 350"))

    assert "out of all proportion" in played.refused(f"reply {odd}", "n\n")
    assert "all the same?" not in played(f"reply {played.inbox('sound.yaml', sound)}")
    played(f"reply {odd}", "y\n")
    assert "217: 350" in played.read(RESULTS)


def test_results_may_be_picked_out_of_a_message(played):
    message = "Great game!\n> turn: 1\n> question: battle-C6\n> holds: draw\nBest: wishes: Ann\n"

    assert "holds: soviet" in played("reply - --lines 2-4", message)
    assert "turn 1 is resolved" in played("resolve")


def test_a_tactic_with_a_condition_is_refused_until_its_line_is_picked(asked):
    message = "Only if he attacks alone:\nH6: delay\n"

    assert "-:1: " in asked.refused("reply - --side union", message)
    assert "H6: delay" in asked("reply - --side union --lines 2", message)


def test_a_battle_marked_quick_comes_out_as_if_nobody_had_been_asked(played, start):
    played(f"reply {filled(played, 'quick')}")
    played("resolve")
    unasked = start("konrad-two-sectors", "unasked")
    unasked.submit_samples()
    unasked("resolve")

    assert played.read("turns/001/state.yaml") == unasked.read("turns/001/state.yaml")


def test_impossible_results_are_refused_with_their_lines(played):
    file = filled(played, "germany", GR217=9000)
    lines = (played.root / file).read_text().splitlines()
    said = played.refused(f"reply {file}")

    for wrong in ("germany", "9000"):
        number = next(n for n, line in enumerate(lines, 1) if wrong in line)
        assert f"../results.yaml:{number}: " in said


def test_results_can_be_filled_in_where_they_lie(played):
    played.edit(RESULTS, "holds:\n", "holds: soviet\n", commit=False)

    assert f"fieldpost reply campaign/war/{RESULTS}" in played.refused("resolve")
    played(f"reply campaign/war/{RESULTS}")
    played("resolve")
    assert played.view()["battles"][0]["winner"] == "soviet"


def test_the_gms_result_is_never_defaulted_and_orders_are_closed_meanwhile(played):
    before = played.snapshot()

    assert "the result of the battle at C6" in played("resolve --now")
    assert played.snapshot() == before
    assert "waits for replies" in played.refused(f"submit axis {played.sample('axis')}")


def two_attacks(gm, more_orders=""):
    gm.edit("forces.yaml", "at: B8", "at: B6")
    second = "{id: 2Pz, at: B5, regiments: [{id: R2, battalions: [%s]}]}"
    battalion = "{id: I/R2, type: infantry, mobility: foot, men: 900}"
    gm.edit("forces.yaml", "  divisions:\n", f"  divisions:\n    - {second % battalion}\n")
    gm.set("battles: played")
    gm("submit axis -", (gm.samples / "axis.txt").read_text() + f"R2: MOB-E-E-FORW\n{more_orders}")
    gm.stand_fast("soviet")
    gm("resolve")


def test_the_umpire_gets_the_results_forms_one_at_a_time(gm):
    two_attacks(gm)
    for left in (2, 1):
        gm("resolve")
        assert len(gm.awaited) == len(gm.view()["awaited"]) == left
        assert [battle["winner"] for battle in gm.view()["battles"]] == [None, None]
        gm("reply -", gm("form umpire").replace("holds:\n", "holds: quick\n"))

    assert "turn 1 is resolved" in gm("resolve")


def test_a_turn_waits_again_for_a_night_battle(gm):
    two_attacks(gm, "night 2Pz")
    gm(f"reply {filled(gm, 'soviet')}")
    gm("resolve")

    assert gm.awaited == [(None, None, "the result of the night battle at B6")]
    gm("reply -", gm("form umpire").replace("holds:\n", "holds: axis\n"))
    gm("resolve")
    assert [(each["at"], each["winner"]) for each in gm.view()["battles"]] == [
        ("C6", "soviet"),
        ("B6", "axis"),
    ]


def test_a_gettysburg_turn_waits_for_both_commanders_tactics(asked):
    assert [side for side, _, _ in asked.awaited] == ["confederate", "union"]
    form = asked("form union")
    assert "Odds" in form

    asked("reply -", re.sub(r"^H6: .*", "H6: withdrawal", form, flags=re.MULTILINE))
    assert [side for side, _, _ in asked.awaited] == ["confederate"]
    asked("resolve")
    assert len(asked.view()["awaited"]) == 1
    for audience in ("public", "confederate"):
        assert "withdrawal" not in str(asked.view(audience)).lower()
    assert "H6: all" in asked("reply - --side confederate", "Dear referee,\nH6: all out\n")
    assert "turn 1 is resolved" in asked("resolve")

    (battle,) = asked.view()["battles"]
    assert battle["die"] in range(1, 7)
    assert "withdrawal" in str(battle).lower() and "all out" in str(battle).lower()
    asked("verify")


def test_the_enemys_tactic_is_refused(asked):
    assert "-:1: " in asked.refused("reply - --side union", "H6: all out\n")


def test_resolve_now_still_asks_for_tactics_once(start):
    gm = start(GETTYSBURG)
    gm.set("tactics: ask")
    gm(f"submit confederate {gm.sample('confederate')}")
    gm("resolve --now")

    assert [side for side, _, _ in gm.awaited] == ["confederate", "union"]


def test_the_computer_answers_for_its_own_side(asked):
    asked("autoplay --side confederate")

    assert [side for side, _, _ in asked.awaited] == ["union"]
    asked("reply -", asked("form union"))
    assert "turn 1 is resolved" in asked("resolve")


def test_resolve_now_does_not_wait_for_tactics_that_it_has_asked_for(asked):
    assert "turn 1 is resolved" in asked("resolve --now")
    assert "delay" in str(asked.view()["battles"]).lower()


def test_a_reply_that_nobody_asked_for_is_refused(gm):
    assert "waits for no reply" in gm.refused("reply -", "holds: axis\n")


def test_the_first_sides_tactic_stays_secret_until_the_other_has_chosen(asked):
    twins = asked, asked.copy(asked.root.parent / "twin")
    for gm, tactic in zip(twins, ("withdrawal", "counterattack"), strict=True):
        gm("reply - --side union", f"H6: {tactic}\n")
        gm("resolve")

    for audience in ("public", "confederate"):
        one, other = (gm.view(audience) | {"fingerprint": None} for gm in twins)
        assert one == other
    assert twins[0]("form confederate") == twins[1]("form confederate")
