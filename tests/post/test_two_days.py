"""Two days of Operation Konrad by post, in which the GM does nothing at all."""

import os
import re
import smtplib
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect
from ruamel.yaml import YAML

from support.browser import served, visit
from support.composer_page import choose, lines
from support.github import GitHub
from support.mail import PASSWORD, letter

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the job runs in bash")

COMMANDS = {
    "axis/hans": None,
    "axis/tom": "3SS, 5SS, 96ID, 711ID, 23ID, Pape, 6Pz, 1Hus",
    "axis/eva": "3Pz, 3Cav, 4Cav, 1Pz, 23Pz, 2Arm, 25ID",
    "soviet/ivan": None,
    "soviet/ann": "4Gd, 34Gd, 40Gd, 80Gd, 52RD, 93RD, 223RD, 5Abn, 7Abn, 41Gd",
    "soviet/bo": "62Gd, 69Gd, 84RD, 252RD, 49Gd, 86Gd, 109Gd",
}
"""The overall commanders have the army's assets, and whatever is not listed."""


def address(player):
    return f"{player.partition('/')[2]}@example.org"


@pytest.fixture
def gm(start, office):
    gm = start("konrad")
    for side in ("Axis", "Soviet"):
        listed = f"    name: {side}\n    commanders:\n"
        for player, units in COMMANDS.items():
            if player.startswith(side.lower()):
                command = f"units: [{units}]" if units else "overall: true"
                listed += (
                    f"      {player.partition('/')[2]}: {{{command}, email: {address(player)}}}\n"
                )
        gm.edit("campaign.yaml", f"    name: {side}\n", listed)
    gm.set(office.settings())
    return gm


def words(orders):
    return {order.replace("-", " ") for order in orders}


def send(page, player, office):
    """He presses Send orders, and then Send in the mail program that opens."""
    page.evaluate("""addEventListener("click", (event) => {
        if (event.target.href) [window.mailed] = [event.target.href, event.preventDefault()];
    })""")
    page.get_by_role("button", name="Send orders", exact=True).click()
    link = urlsplit(page.wait_for_function("window.mailed").json_value())
    fields = {name: value for name, (value,) in parse_qs(link.query).items()}
    mail = letter(address(player), fields["body"], To=link.path, Subject=fields["subject"])
    with smtplib.SMTP("127.0.0.1", office.smtp, "phone.example.org") as server:
        server.starttls(context=office.trusting)
        server.send_message(mail)
    expect(page.locator(".fp-composer .fp-post__receipt")).to_contain_text("not yet collected")


def test_six_commanders_play_two_days_through_the_mailbox_and_the_job(
    gm, office, chromium, monkeypatch
):
    links, github = gm.json("keys"), GitHub(gm)
    monkeypatch.delenv("FIELDPOST_MAIL_PASSWORD")
    github.secrets = {"FIELDPOST_MAIL_PASSWORD": PASSWORD}
    log = github.run("push")

    with served(github.pages) as site, visit(chromium, 390, 800) as seen:

        def opened(player, turn):
            seen.page.goto("about:blank")
            seen.page.goto(site + links[player])
            expect(seen.page.locator(".fp-page")).to_have_attribute("data-turn", str(turn))
            return seen.page

        for day in (1, 2):
            written = []
            for player in COMMANDS:
                page = opened(player, day - 1)
                if (player, day) == ("axis/hans", 1):
                    page.get_by_label("Unit", exact=True).select_option(label="Assets of the army")
                    choose(page, "503rd Heavy Panzer Battalion", "Asset", "Attach")
                    choose(page, "503rd Heavy Panzer Battalion", "To", "5th SS Panzer Regiment")
                written += [line for line in lines(page) if line and not line.startswith("#")]
                send(page, player, office)
            office.deliver(letter("someone@example.net", "Cheap watches"))

            if day == 1:
                log += github.run("day")
                assert len(github.deployed) == 1 and github.checkout.status["due"]
            log += github.run("night")
            assert github.published(day)
            sides = YAML(typ="safe").load(github.checkout.read(f"turns/{day:03}/inputs.yaml"))[
                "sides"
            ]
            assert [len(each["received"]) for each in sides.values()] == [3, 3]
            ran = [order for each in sides.values() for order in each["orders"]]
            assert len(written) > 50 and words(written) - {"pass"} <= words(ran)
            assert day == 2 or "attach sPz503 to SSPzR5" in ran

        for player in COMMANDS:
            expect(
                opened(player, 2).get_by_text(re.compile("turn 2.*Filed at")).first
            ).to_be_visible()
        assert (seen.errors, seen.foreign) == ([], [])

    told = ["the campaign is open", "your orders for turn 1: on file", "turn 1 is out"]
    told += ["turn 2 is out", "your orders for turn 2: on file"]
    for player in COMMANDS:
        assert office.subjects(address(player)) == [f"Operation Konrad: {what}" for what in told]
    assert not any(secret in log for secret in (PASSWORD, "sPz503", "key=", "fieldpost1."))
    assert "turns 0 to 2 match" in github.checkout("verify")
