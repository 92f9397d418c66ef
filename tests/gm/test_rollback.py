"""Taking turns back."""

import pytest

from support.gm import GETTYSBURG, at


@pytest.fixture
def two_days(gm):
    gm.submit_samples()
    gm("resolve")
    gm.stand_fast()
    gm("resolve")
    return gm


def test_rolling_back_lees_capture_takes_back_the_50_points(start):
    gm = start(GETTYSBURG)
    gm.edit("forces.yaml", "combat: 4, at: H4", "combat: 1, at: H4")
    gm.edit("forces.yaml", "combat: 3, at: H6", "combat: 12, at: H5")
    gm.edit("forces.yaml", "combat: 2, at: G5", "combat: 2, at: A12")
    before = {each: gm.view(each) for each in ("public", "confederate", "union", "umpire")}
    gm.stand_fast("confederate")
    gm("submit union -", "H5-H4 all out\n")
    gm("resolve")
    assert gm.view()["score"]["union"] >= before["public"]["score"]["union"] + 50

    gm("rollback --to 0 --why 'Lee was not in the town'")

    assert {each: gm.view(each) for each in before} == before


def test_a_rollback_is_a_new_commit_that_sets_later_orders_aside(two_days):
    head, orders = two_days.git("rev-parse", "HEAD"), two_days.read("turns/001/orders/axis.txt")
    two_days("rollback --to 0 --why 'The wrong map'")

    assert two_days.git("rev-parse", "HEAD^") == head
    assert two_days.read("turns/001/superseded/1/orders/axis.txt") == orders
    assert (two_days.folder / "turns/002/superseded/1/orders/soviet.txt").exists()
    two_days("resolve")
    assert (two_days.status["open_turn"], len(two_days.awaited)) == (1, 2)
    two_days.stand_fast()
    two_days("build")
    assert two_days.status["open_turn"] == 2


def test_kept_orders_are_held_and_then_give_the_same_turn(two_days):
    first = two_days.view("umpire", 1)
    two_days("rollback --to 0 --why 'A check' --keep-orders")

    assert "resolve --now" in two_days("resolve")
    assert two_days.status["open_turn"] == 1
    two_days("resolve --now")
    assert two_days.view("umpire", 1) | {"next": None} == first


def test_a_mistyped_result_is_corrected_with_the_same_orders(gm):
    gm.set("battles: played")
    gm.submit_samples()
    gm("resolve")
    blank = gm("form umpire")
    gm("reply -", blank.replace("holds:\n", "holds: soviet\n"))
    gm("resolve")

    gm("rollback --to 0 --why 'I mistyped the winner' --keep-orders")
    gm("reply -", blank.replace("holds:\n", "holds: axis\n"))
    gm("resolve --now")

    assert gm.view()["control"]["C6"] == "axis"
    gm("verify")


def test_the_public_archive_says_why_a_turn_was_rerun_and_keeps_its_fingerprint(two_days):
    earlier = two_days.view(turn=2)["fingerprint"]
    two_days("rollback --to 1 --why 'Orders <were> lost'")
    two_days("resolve --now")
    two_days("build")

    page = two_days.page("turns/002.html")
    assert "Orders &lt;were&gt; lost" in page and earlier in page
    assert two_days.view(turn=2)["fingerprint"] != earlier
    assert "before a rollback" in two_days.refused(f"verify --fingerprint 2={earlier}")


def test_a_rollback_mends_a_damaged_turn(two_days):
    two_days.write("turns/002/state.yaml", "{broken")
    two_days.refused("verify")

    two_days("rollback --to 1 --why 'A damaged file'")
    assert "turns 0 to 1 match" in two_days("verify")


def test_a_rollback_needs_a_resolved_turn_and_a_reason(two_days):
    assert "give --to 2 or less" in two_days.refused("rollback --to 3 --why x")
    assert "needs a reason" in two_days.refused("rollback --to 1 --why ' '")


@pytest.mark.parametrize("by_hand", [True, False])
def test_an_order_corrected_after_a_rollback_keeps_its_time_of_receipt(start, by_hand):
    gm = start(GETTYSBURG)
    with at("2027-01-04T10:00Z"):
        gm("open --minutes 3")
        gm("submit union -", "Tidball L9-K9\n")
    with at("2027-01-04T10:30Z"):
        gm("resolve --now")
        gm("rollback --to 0 --why 'I misread the slip' --keep-orders")
        if by_hand:
            gm.edit("turns/001/orders/union.txt", "K9", "K8")
        else:
            gm("submit union -", "Tidball L9-K8\n")
        gm("resolve --now")

    assert gm.unit("Tidball")["at"] == "K8"


def test_kept_orders_can_be_dropped_after_all(two_days):
    two_days("rollback --to 0 --why 'A slip' --keep-orders")
    two_days("rollback --to 0 --why 'Start again'")

    assert two_days.awaited == [("axis", None, "orders"), ("soviet", None, "orders")]


def test_a_blank_results_file_is_prepared_afresh_for_changed_orders(gm):
    gm.set("battles: played")
    gm.submit_samples()
    gm("resolve")
    gm("rollback --to 0 --why 'A slip' --keep-orders")
    gm("submit axis - --replace", "PzR1: RES\nPzG1: DEF-E-FORW\nPzG113: MOB-E-E-FORW\n")
    gm("resolve --now")

    assert gm.read("turns/001/replies/battle-C6.yaml") == gm("form umpire")
    assert "I/PzG113" in gm("form umpire")


def test_rulings_prepared_for_a_turn_that_never_opened_stay(two_days):
    two_days.write("turns/009/rulings.yaml", "weather: snow")
    two_days("rollback --to 0 --why 'A slip'")

    assert two_days.read("turns/009/rulings.yaml") == "weather: snow"
