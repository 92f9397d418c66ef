"""The composer's own behaviour, on choices written out in full."""

from dataclasses import replace
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from playwright.sync_api import expect

from fieldpost.core.choices import (
    Choices,
    Decision,
    Destination,
    EarlierOrder,
    FreeText,
    Limit,
    Option,
    Pick,
    Route,
)
from fieldpost.core.publication import Briefing, Part
from fieldpost.core.view import Note, Outlook
from support.composer_page import choose, lines, tap
from support.map_sample import FIELD, TABLE, drawn, unit
from support.site_sample import HOSTILE

PACE = Pick("Pace", (Option("Walk", ""), Option("Run", "fast", ("runs",))), when="moves")


def regiment(name, division, at, to, default=0):
    options = (
        Option("Hold", f"{name} hold"),
        Option("Rest", f"{name} rest", (f"{division}:rests",)),
        Option(f"March to {to}", f"{name} to {to}", ("moves",), (at, to)),
        Option("Leave the map", f"{name} exit", (), (at,)),
    )
    return Decision(division, division, name, (Pick("Order", options, default), PACE))


CHOICES = Choices(
    (
        regiment("R1", "D1", "A1", "B1", default=1),
        regiment("R2", "D1", "A1", "B1"),
        regiment("R3", "D1", "A1", "B1"),
        regiment(HOSTILE, "D2", "D5", "E5"),
        Decision("", "", "Flags", (Pick("Fly", (Option("No", ""), Option("Yes", "flags"))),)),
    ),
    (
        Limit("D1 must rest a regiment", "K29", ("D1:rests",), least=1),
        Limit("Only one may run.", None, ("runs",), most=1),
    ),
)
BRIEFING = Briefing(
    Outlook("Day 2"),
    heading="# war, blue",
    choices=CHOICES,
)
SHARED_OUT = replace(BRIEFING, parts=[Part("ann", "Ann", ("D2",), "# war, blue, part ann", "")])
MAP = drawn(FIELD, unit("D1", "A1"), unit("D2", "D5"))


@pytest.fixture
def show(page, bare):
    return lambda briefing=BRIEFING, figure=MAP, **more: bare(page, briefing, figure, **more)


def test_one_tap_sends_a_whole_division_but_for_its_reserve(page, show):
    show()
    tap(page, 50, 50)
    expect(page.locator(".fc-target")).to_have_count(1)
    tap(page, 150, 50)
    assert lines(page) == ["# war, blue", "R1 rest", "R2 to B1", "R3 to B1", f"{HOSTILE} hold"]
    expect(page.locator(".fc-plan")).to_have_count(1)
    tap(page, 550, 50)
    expect(page.locator(".fm-details b")).to_have_text("F1")
    expect(page.locator(".fm-details")).to_contain_text("D1 cannot be sent here.")
    tap(page, 4, 96)
    assert lines(page)[1:4] == ["R1 rest", "R2 hold", "R3 hold"]
    tap(page, 4, 96)
    expect(page.locator(".fm-details b")).to_have_text("A1")
    expect(page.locator(".fm-details")).not_to_contain_text("cannot")


def test_a_broken_limit_is_explained_and_holds_the_orders_back_until_it_is_mended(page, show):
    show()
    tap(page, 50, 50)
    choose(page, "R1", "Order", "Hold")
    expect(page.locator("[data-composer=problems]")).to_have_text("D1 must rest a regiment (K29).")
    page.get_by_label("Next unit").click()
    page.get_by_text("Copy", exact=True).click(force=True)
    expect(page.locator("[data-composer=status]")).to_contain_text("would be refused")
    page.get_by_role("button", name="Go to D1").click()
    choose(page, "R3", "Order", "Rest")
    expect(page.locator("[data-composer=problems]")).to_be_empty()
    expect(page.get_by_text("Copy", exact=True)).to_be_enabled()


def test_a_pick_counts_only_while_it_is_in_force(page, show):
    show()
    tap(page, 50, 50)
    tap(page, 150, 50)
    choose(page, "R2", "Pace", "Run")
    choose(page, "R3", "Pace", "Run")
    expect(page.locator("[data-composer=problems]")).to_have_text("Only one may run.")
    choose(page, "R3", "Order", "Hold")
    expect(page.locator("[data-composer=problems]")).to_be_empty()
    assert lines(page)[2:4] == ["R2 to B1 fast", "R3 hold"]


def test_a_commander_writes_only_his_own_part_and_is_remembered_the_next_day(page, show):
    show(SHARED_OUT)
    assert lines(page) == ["# war, blue", "R1 rest", "R2 hold", "R3 hold"]
    tap(page, 50, 50)
    choose(page, "R1", "Order", "Hold")
    page.get_by_text("Done", exact=True).click()
    page.get_by_label("Orders for").select_option(label="Ann")
    assert lines(page) == ["# war, blue, part ann", f"{HOSTILE} hold"]
    expect(page.locator(".fc-problems p")).to_have_count(0)
    tap(page, 50, 50)
    expect(page.locator(".fc-decision")).to_have_count(0)
    show(SHARED_OUT, draft="war/blue/3")
    expect(page.get_by_label("Orders for")).to_have_value("ann")


def test_a_personal_link_writes_only_its_own_file_and_one_that_reads_writes_none(page, show):
    show(SHARED_OUT, reader={"part": "ann", "parts": ["ann"]})
    assert lines(page)[0] == "# war, blue, part ann"
    expect(page.get_by_label("Orders for")).to_be_hidden()
    show(SHARED_OUT, reader={"part": "tom", "parts": ["tom"]})
    expect(page.locator(".fp-composer")).to_have_text("You have no units to order this turn.")
    show(SHARED_OUT, reader={"sends": False, "parts": []})
    expect(page.locator(".fp-composer")).to_contain_text("This link only reads.")


def test_last_turn_s_orders_are_taken_up_in_one_tap_and_the_illegal_are_marked(page, show):
    earlier = (
        EarlierOrder("R1: to-B1; fast", "D1"),
        EarlierOrder("R2 rest", "D1"),
        EarlierOrder("R3 to A0", "D1", Note("A0 is off the map", "KR27")),
    )
    show(replace(BRIEFING, earlier=earlier))
    page.get_by_text("Start from last turn's orders").click()
    assert lines(page)[1:4] == ["R1 to B1 fast", "R2 rest", "R3 hold"]
    expect(page.locator(".fc-dropped li")).to_have_text(["R3 to A0 A0 is off the map (KR27)."])
    expect(page.get_by_label("Unit", exact=True)).to_contain_text("D1 (an order left out)")


def test_a_predecessor_s_orders_are_offered_to_the_man_who_replaced_him(page, show):
    show(reader={"offers": [{"label": "Tom's orders", "lines": ["R2 exit", "flags"]}]})
    page.get_by_text("Start from: Tom's orders").click()
    assert {"R2 exit", "flags"} < set(lines(page))


def test_the_e_mail_holds_the_orders_exactly(page, show):
    show()
    link = urlsplit(page.get_by_text("E-mail", exact=True).get_attribute("href"))
    assert (link.scheme, unquote(link.path)) == ("mailto", "gm+war@example.org")
    body = "".join(f"{line}\r\n" for line in lines(page))
    assert parse_qs(link.query) == {"subject": ["war, blue"], "body": [body]}


def test_a_draft_is_kept_for_its_own_turn_and_loses_only_what_is_no_longer_offered(page, show):
    show()
    untouched = lines(page)
    for place in ((50, 50), (150, 50), (350, 450), (450, 450)):
        tap(page, *place)
    show(draft="war/blue/3")
    assert lines(page) == untouched
    moved = (*CHOICES.decisions[:3], regiment(HOSTILE, "D2", "D5", "C5"))
    show(replace(BRIEFING, choices=replace(CHOICES, decisions=moved)))
    assert lines(page)[2:] == ["R2 to B1", "R3 to B1", f"{HOSTILE} hold"]
    expect(page.locator("[data-composer=status]")).to_contain_text("less 1 of its orders")


def test_two_tabs_add_to_one_draft_even_while_one_of_them_sleeps(page, show):
    show()
    other = page.context.new_page()
    other.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation(), true)")
    other.goto(page.url)
    tap(other, 350, 450)
    tap(page, 50, 50)
    tap(page, 150, 50)
    assert "R2 hold" in lines(other)
    tap(other, 450, 450)
    both = ["R1 rest", "R2 to B1", "R3 to B1", f"{HOSTILE} to E5"]
    assert lines(other)[1:] == both
    expect(page.locator(".fc-text")).to_contain_text("to E5")
    assert lines(page)[1:] == both

    tap(page, 150, 50)
    other.get_by_text("Copy", exact=True).click()
    expect(other.locator("[data-composer=status]")).to_contain_text("Another tab has changed")
    assert "R2 hold" in lines(other)


@pytest.mark.parametrize("kept", ["{", "7", '{"decisions": {"D1/R2/1": [null, 3]}}'])
def test_a_damaged_draft_is_passed_over(page, show, kept):
    show()
    untouched = lines(page)
    page.evaluate("(kept) => localStorage.setItem('fieldpost-draft/war/blue/2', kept)", kept)
    page.reload()
    assert lines(page) == untouched


def test_starting_again_can_be_undone(page, show):
    show()
    untouched = lines(page)
    tap(page, 50, 50)
    tap(page, 150, 50)
    written = lines(page)
    page.get_by_text("Start again").click()
    assert lines(page) == untouched
    assert page.evaluate("localStorage.length") == 0
    page.get_by_text("Undo").click()
    assert lines(page) == written


def test_a_route_is_tapped_out_or_typed_and_stays_on_the_table(page, show):
    order = Pick("Order", (Option("Carry on", ""), Option("Move", "T move", ("route",))))
    route = Route("Route", (20, 20), 2, ((20, 20),), "route")
    choices = Choices((Decision("T", "T", "Team", (order, route)),), nothing="pass")
    show(replace(BRIEFING, choices=choices), drawn(TABLE, unit("T1", (20, 20), parent="T")))
    assert lines(page)[1:] == ["pass"]
    for place in ((200, 200), (300, 400), (700, 900), (600, 800)):
        tap(page, *place)
    assert lines(page)[1:] == ["T move 30,40 to 60,80"]
    page.get_by_label("Point 2, across").fill("500")
    page.get_by_label("Point 1, down").fill("-3")
    assert lines(page)[1:] == ["T move 30,0 to 90,80"]
    expect(page.get_by_label("Point 2, across")).to_have_value("90")
    page.get_by_text("Remove the last").click()
    assert lines(page)[1:] == ["T move 30,0"]


def test_a_destination_is_any_place_that_is_tapped_or_typed_and_a_letter_is_one_line(page, show):
    order = Pick("Order", (Option("Hold", ""), Option("March", "D1 to", ("goes",))))
    place = Destination("Goal", "A1", when="goes", most_stops=1, barred=("F5",))
    letter = Pick("To", (Option("South", "tell south:"),)), FreeText("Words", 30)
    decisions = Decision("D1", "D1", "D1", (order, place)), Decision("", "", "Letter", letter)
    choices, earlier = (
        Choices(decisions, nothing="pass"),
        ("D1 to C3 via B1", "tell south: Yes, sir!"),
    )
    show(replace(BRIEFING, choices=choices, earlier=tuple(EarlierOrder(e, "") for e in earlier)))
    tap(page, 50, 50)
    choose(page, "D1", "Order", "March")
    expect(page.locator(".fc-error")).to_have_text("D1 needs a place to go to.")
    for spot in ((250, 250), (450, 350), (550, 450)):
        tap(page, *spot)
    page.get_by_text("Add a stop").click()
    tap(page, 250, 50)
    assert lines(page)[1:] == ["D1 to E4 via C1"]
    page.get_by_role("textbox", name="Goal").fill("b2")
    page.get_by_label("Next unit").click()
    page.get_by_label("Words").fill("Take hill #3\nD1 hold")
    page.get_by_label("Unit", exact=True).select_option(label="D1 ✓")
    tap(page, 350, 150)
    page.get_by_label("Next unit").click()
    page.get_by_label("Words").press_sequentially(" now")
    for _ in range(2):
        page.get_by_text("Undo", exact=True).click()
    page.reload()
    assert lines(page)[1:] == ["D1 to B2 via C1", "tell south: Take hill No.3 D1 hold"]
    page.get_by_text("Start from last turn's orders").click()
    assert tuple(lines(page)[1:]) == earlier


def test_on_a_phone_a_tap_just_beside_a_small_counter_chooses_it(phone, bare):
    hold = Decision("D1", "D1", "D1", (Pick("Order", (Option("Hold", ""),)),))
    bare(phone, replace(BRIEFING, choices=Choices((hold,))), drawn(TABLE, unit("D1", (20, 20))))
    phone.get_by_text("Whole map").tap()
    tap(phone, 200, 226)
    expect(phone.get_by_label("Unit", exact=True)).to_have_value("D1")
