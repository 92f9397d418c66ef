"""A GM's and a teacher's whole job, done in the browser."""

import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from fieldpost.archive.yaml_reading import load_record
from support.browser import visit
from support.composer_page import tap_place
from support.desk import PATIENCE, at_rest, desk, link_of, press, says, sit_down, tab, take_in
from support.gm import GETTYSBURG, git

expect.set_options(timeout=PATIENCE)


def test_from_an_empty_folder_to_a_published_first_turn(chromium, tmp_path):
    with desk(tmp_path) as process, visit(chromium) as seen:
        page = sit_down(seen.page, process)
        page.locator("[name=game][value=orbat]").check()
        press(page, "Start the campaign")
        says(page, "German has sent nothing")
        at_rest(page)
        tab(page, "Players")
        links = [each.input_value() for each in page.get_by_label("whole side").all()]
        tab(page, "Turn")

        for link in links:
            phone = page.context.new_page()
            phone.goto(link)
            press(phone, "Send orders")
            expect(phone.locator(".fp-composer .fp-post__receipt")).to_contain_text("Filed at")
        says(page, "Turn 1 is ready")
        page.get_by_role("link", name="Preview it first").click()
        page.get_by_role("navigation", name="Whose report").get_by_text("German").click()
        expect(page.locator(".fp-page[data-turn]")).to_have_attribute("data-turn", "1")
        assert not (tmp_path / "campaign/orbat/turns/001/state.yaml").exists()
        press(page, "Resolve and publish")
        says(page, "The site is built")

        expect(phone.locator(".fp-page")).to_have_attribute("data-turn", "1")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the site as a zip").click()
        assert "orbat/turns/001.html" in ZipFile(download.value.path()).namelist()
        assert (seen.errors, seen.foreign) == ([], [])
    assert git(tmp_path, "status", "--porcelain") == ""


def test_five_turns_of_a_class_take_one_click_each(chromium, start):
    gm = start(GETTYSBURG)
    gm.edit("forces.yaml", "capture_points: 50, at: H4", "capture_points: 50, at: G5")
    gm.set("tactics: ask", "deadline: {minutes: 10}")
    with desk(gm.root) as process, visit(chromium) as seen, visit(chromium, 390, 800) as room:
        page = sit_down(seen.page, process)
        tab(page, "Players")
        phones = [room.page, room.page.context.new_page()]
        for phone, link in zip(phones, page.get_by_label("whole side").all(), strict=True):
            phone.set_default_timeout(PATIENCE)
            phone.goto(link.input_value())
        page.goto(f"{process.address}c/war/projector")

        for turn in range(1, 6):
            press(page, f"Start the clock for turn {turn}")
            expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d+:\d\d"))
            for phone in phones:
                expect(phone.locator(".fp-deadline")).to_be_visible()
            if turn == 1:
                phones[0].locator("[data-unit=Heth]").click()
                tap_place(phones[0], "H6")
            for phone in phones:
                press(phone, "Send orders")
            if turn == 1:
                says(page, "Answer on your phones")
                for phone, tactic in zip(phones, ("All Out Attack", "Counterattack"), strict=True):
                    phone.locator(".fp-answer").get_by_label(tactic).click()
                    phone.locator(".fp-answer [data-post] button").first.click()
                says(page, "All Out Attack met Counterattack")
                (battle,) = gm.view()["battles"]
                expect(page.locator(".fd-die")).to_have_text(str(battle["die"]))
                assert "Stuart" not in page.content() and "Stuart" in phones[0].content()
            for phone in phones:
                expect(phone.locator(".fp-page")).to_have_attribute("data-turn", str(turn))
                expect(phone.get_by_role("button", name="Send orders")).to_be_visible()
        assert (seen.errors, room.errors) == ([], [])
    assert gm.status["last_turn"] == 5
    assert "late: true" not in gm.git("log", "--patch", "--", "*/inputs.yaml")
    gm("verify")


def test_when_the_time_is_up_the_turn_goes_on_without_the_silent(chromium, start):
    gm = start(GETTYSBURG)
    gm.stand_fast("union")
    with desk(gm.root) as process, visit(chromium) as seen:
        page = sit_down(seen.page, process)
        tab(page, "Classroom")
        page.get_by_label("Minutes for orders").fill("0.03")
        press(page, "Start the clock for turn 1")
        expect(page.get_by_role("button", name="Start the clock for turn 2")).to_be_visible()
    assert gm.status["last_turn"] == 1


@pytest.fixture
def club(gm):
    commanders = "commanders: {ann: [80Gd], bo: [52RD]}"
    gm.edit("campaign.yaml", "name: Soviet,", f"name: Soviet, {commanders},")
    gm.set("battles: played  # on Thursdays")
    return gm


def test_a_konrad_day_at_the_desk_leaves_the_record_that_the_commands_leave(chromium, club):
    twin = club.copy(club.root.parent / "twin")
    attack = (club.samples / "axis.txt").read_text(encoding="utf-8")
    guards, rifles = club("form soviet --part ann"), "RR429: DEF-NW-REAR\n"
    times = ["2026-12-01 20:01", "2026-12-01 20:02", "2026-12-01 20:03", "2026-12-01 20:04"]
    sent = [("axis", attack), ("soviet/ann", guards), ("soviet/bo", rifles), ("soviet/cy", rifles)]

    def result(men):
        form = twin.read("turns/001/replies/battle-C6.yaml")
        form = re.sub(r"holds:.*", "holds: axis", form, count=1)
        return re.sub(r"I/GR217: \d+", f"I/GR217: {men}", form, count=1)

    for (sender, text), time in zip(sent, times, strict=True):
        if sender == "soviet/cy":
            twin("replace soviet bo cy --name Cy")
        side, _, part = sender.partition("/")
        twin(f"submit {side} - --received '{time}'" + f" --part {part}" * bool(part), text)
    rulings = "changes: [{move: 52RD, to: A8, why: Sent by rail}]\ninitiative: [1Pz]\n"
    twin.write("turns/001/rulings.yaml", rulings + "initiative_why: Surprise\n", commit=False)
    twin("save")
    twin("resolve")
    twin("reply -", result(12))
    twin("resolve")
    twin("rollback --to 0 --why 'A slip of the pen' --keep-orders")
    twin("reply -", result(120))
    twin("resolve --now")

    with desk(club.root) as process, visit(chromium) as seen:
        page = sit_down(seen.page, process)
        for (sender, text), time in zip(sent, times, strict=True):
            if sender == "soviet/cy":
                old = link_of(page, "The link of bo")
                page.get_by_text("Replace bo", exact=True).click()
                page.locator("details[open]").get_by_label("The new player's name").fill("Cy")
                press(page.locator("details[open]"), "Replace him")
                says(page, "His orders for this turn are set aside")
                press(page, "Hand the command to Cy")
                says(page, "Cy has the command")
                assert link_of(page, "The link of Cy") != old
            take_in(page, text, sender, time)

        tab(page, "Rulings")
        page.locator("[data-unit='52RD']").click()
        tap_place(page, "A8")
        page.get_by_label("Why: its readers").fill("Sent by rail")
        press(page, "See who will read it")
        readers = page.locator("[data-result] li")
        expect(readers.filter(has_text="Sent by rail")).to_have_text(
            [re.compile("^Soviet"), re.compile("^Umpire")]
        )
        expect(readers.filter(has_text="Reads nothing")).to_have_count(2)
        assert not (club.folder / "turns/001/rulings.yaml").exists()
        press(page, "Save the ruling")
        says(page, "Move a unit: 52RD, to A8")
        page.get_by_label("What you rule").select_option("initiative")
        page.locator("[data-unit='1Pz']").click()
        page.get_by_label("Why: its readers").fill("Surprise")
        press(page, "See who will read it")
        press(page, "Save the ruling")
        says(page, "First to move: 1Pz")

        def report(men):
            expect(page.locator(".fa-sheet caption").first).to_be_visible()
            page.get_by_role("radio", name="Axis").check()
            page.get_by_label("I/GR217: men lost").fill(men)
            press(page, "File this result")
            says(page, "Filed the result of the battle at C6")

        tab(page, "Turn")
        press(page, "Resolve and publish")
        page.get_by_role("link", name="Enter the battle results").click()
        report("12")
        press(page, "Resolve and publish")
        says(page, "Turn 1 is resolved")
        at_rest(page)
        tab(page, "Settings")
        page.get_by_label("Why: everyone").fill("A slip of the pen")
        press(page, "Roll back")
        says(page, "1 resolved turn will be withdrawn")
        assert club.status["last_turn"] == 1
        press(page, "Roll back to turn 0")
        says(page, "Turn 1 is open again")
        tab(page, "Battles")
        expect(page.get_by_role("radio", name="Axis")).to_be_checked()
        expect(page.get_by_label("I/GR217: men lost")).to_have_value("12")
        report("20%")
        press(page, "Resolve and publish")
        says(page, "Turn 1 is resolved")
        at_rest(page)
        assert seen.errors == []

    for file in ("inputs", "state", "events"):
        ours, theirs = (
            load_record(gm.folder / f"turns/001/{file}.yaml", file) for gm in (club, twin)
        )
        assert ours == theirs
    assert club.view()["fingerprint"] == twin.view()["fingerprint"]
    assert club.view()["casualties"]["soviet"] == 120
    subjects = [dict.fromkeys(gm.git("log", "--format=%s").splitlines()) for gm in (club, twin)]
    assert list(subjects[0]) == list(subjects[1])
    assert "# on Thursdays" in club.read("campaign.yaml")


def test_a_button_pressed_before_the_scripts_have_come_does_its_work(chromium, tmp_path):
    with desk(tmp_path) as process, visit(chromium) as seen:
        page, held = sit_down(seen.page, process), []
        page.route("**/desk.js", lambda route: held.append(route), times=1)
        page.reload(wait_until="commit")
        page.locator("[name=game][value=orbat]").check()
        press(page, "Start the campaign")
        held[0].continue_()
        says(page, "German has sent nothing")
