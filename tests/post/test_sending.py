"""Send, in a browser, by each carrier."""

import os
import time
from urllib.parse import parse_qs, urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from fieldpost.archive.repository import Repository
from support.browser import served, visit
from support.post import Player, collect, fates, on_file, server

expect.set_options(timeout=30_000)


def opened(seen, address, player):
    page = seen.page.context.new_page()
    page.goto(address + player.link)
    expect(page.locator(".fp-page h1")).to_be_visible()
    return page


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def receipt(page):
    return page.locator(".fp-composer .fp-post__receipt")


def write(page, fold, text, button):
    page.get_by_text(fold, exact=True).click()
    page.get_by_label(fold, exact=True).fill(text)
    press(page, button)


def test_a_room_sends_reads_its_receipts_and_turns_to_the_new_report(club, chromium):
    club.write("turns/001/rulings.yaml", "messages: [{to: soviet/ann, text: For Ann alone}]")
    with server(club) as serving, visit(chromium, 390, 800) as seen:
        address = serving.address
        ann, ivan = (
            opened(seen, address, Player(club, f"soviet/{each}")) for each in ("ann", "ivan")
        )
        seen.page.goto(f"{address}war/turns/000.html")
        expect(ann.get_by_text("For Ann alone")).to_be_visible()
        assert "For Ann alone" not in ivan.content()

        with Repository(club.root).locked():
            press(ann, "Send orders")
            expect(receipt(ann)).to_contain_text("Received at")
        expect(receipt(ann)).to_contain_text("Filed at")
        assert list(on_file(club)) == ["soviet-ann.txt"]
        expect(ivan.get_by_text("Ann Berg: filed at")).to_be_visible()
        expect(ivan.get_by_text("bo: nothing filed yet")).to_be_visible()
        press(ivan, "Send orders")
        expect(receipt(ivan)).to_contain_text("Filed at")
        write(ivan, "Your intent", "Hold <img src=x> the river", "Send intent")
        expect(ann.get_by_text("Hold <img src=x> the river")).to_be_visible()
        violations = Axe().run(ivan, ".fp-door").response["violations"]
        assert [
            each["id"] for each in violations if each["impact"] in ("serious", "critical")
        ] == []

        club("resolve --now")
        club("build")
        for page in (ann, ivan, seen.page):
            expect(page.locator(".fp-page")).to_have_attribute("data-turn", "1")
        expect(receipt(ann)).to_be_empty()
        expect(ann.get_by_text("Your orders for turn 1: Filed at")).to_be_visible()
        assert (seen.errors, seen.foreign) == ([], [])

        club("replace soviet ann cy")
        club("build")
        expect(ann.locator("[data-says=replaced-key]")).to_be_visible()
        expect(ivan.get_by_text("cy: nothing filed yet")).to_be_visible()


def test_a_chat_carries_the_envelope_and_the_next_build_the_receipt(club, chromium):
    club("build")
    bo = Player(club, "soviet/bo")
    with served(club.root / "site") as address, visit(chromium) as seen:
        page = opened(seen, address, bo)
        press(page, "Send orders")
        expect(receipt(page)).to_contain_text("not yet collected")
        word = page.get_by_label("The sealed envelope").input_value()
        page.reload()
        press(page, "Send again")
        assert page.get_by_label("The sealed envelope").input_value() == word

        assert fates(collect(club, f"Mine: {word} ok?")) == [("filed", None)]
        write(page, "A note to the umpire", "Is the ice firm?", "Send note")
        expect(page.get_by_label("The sealed envelope")).to_have_count(2)
        club("build")
        page.reload()
        expect(receipt(page)).to_contain_text("Filed at")
        expect(page.get_by_role("button", name="Start from: Filed at")).to_be_visible()

        club("resolve --now")
        club("build")
        page.reload()
        expect(page.get_by_text("Your note for turn 1: Not filed")).to_be_visible()

        club("rollback --to 0 --why 'A slip'")
        club("build --no-resolve")
        # This server tells a changed file by its time in whole seconds, and builds come faster.
        os.utime(club.root / "site/war/soviet/index.html", (time.time() + 5,) * 2)
        page.reload()
        expect(page.get_by_text("Your orders for turn 1: Set aside by the umpire")).to_be_visible()

        page.get_by_text("bo: keep your link").click()
        press(page, "Bookmark")
        assert page.url == address + bo.link
        page.evaluate("void (window.confirm = () => true)")  # it asks, since the note is kept
        press(page, "Forget key")
        assert "soviet" not in page.evaluate("JSON.stringify(localStorage)")
        assert (seen.errors, seen.foreign) == ([], [])


def test_with_a_mailbox_send_writes_the_mail_even_from_disk(gm, chromium):
    gm.set("post: {mailbox: {address: war@example.org, imap: in.test, smtp: out.test}}")
    gm("build")
    with visit(chromium) as seen:
        page = opened(seen, f"{(gm.root / 'site').as_uri()}/", Player(gm, "axis"))
        page.evaluate("""addEventListener("click", (event) => {
            if (event.target.href) [window.mailed] = [event.target.href, event.preventDefault()];
        })""")
        press(page, "Send orders")
        link = page.wait_for_function("window.mailed").json_value()

    assert link.startswith("mailto:war@example.org?") and len(link) < 1900
    assert fates(collect(gm, parse_qs(urlsplit(link).query)["body"][0])) == [("filed", None)]


def test_a_played_battle_is_reported_disputed_and_then_confirmed(gm, chromium):
    gm.set("battles: played")
    gm.submit_samples()
    gm("resolve")
    with server(gm) as serving, visit(chromium, 390, 800) as seen:
        axis, soviet = (opened(seen, serving.address, Player(gm, side)) for side in gm.sides)
        said = axis.locator(".fp-answer .fp-post__receipt")
        axis.locator(".fa-button", has_text="Axis").click()
        axis.locator(".fa-unit input[data-key=men]").first.fill("40")
        expect(axis.locator(".fp-answer").get_by_role("button", name="Copy")).to_have_count(0)
        press(axis, "Send")
        expect(said).to_contain_text("once the other side confirms it")
        expect(soviet.locator(".fp-post__other").filter(has_text="Axis reports")).to_contain_text(
            "40 men"
        )
        expect(soviet.get_by_role("link", name="Confirm it, or dispute it")).to_be_visible()
        expect(soviet.get_by_role("button", name="Confirm")).to_be_visible()
        soviet.locator(".fa-button", has_text="Soviet").click()
        expect(soviet.get_by_role("button", name="Send, and dispute theirs")).to_be_visible()
        soviet.get_by_text("It is wrong").click()
        press(soviet, "Dispute")
        expect(said).to_contain_text("the umpire decides")
        soviet.locator(".fa-button", has_text="Axis").click()
        with Repository(gm.root).locked():  # so that his envelope is filed after the change
            axis.locator(".fa-unit input[data-key=men]").first.fill("4")
            press(axis, "Send")
            expect(said).to_contain_text("Received at")
            press(soviet, "Send")
        expect(soviet.get_by_text("You answered without seeing the other side")).to_be_visible()
        press(soviet, "Confirm")
        expect(said).to_contain_text("Filed at")

    assert "turn 1 is resolved" in gm("resolve")
