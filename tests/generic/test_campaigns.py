"""Whole campaigns, as a GM runs them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from fieldpost.publish.pages.forces import forces
from fieldpost.publish.pages.reader import Reader, Side
from fieldpost.publish.pages.report import Report
from fieldpost.publish.templating import template
from fieldpost.umpire.campaign.site_root import SiteRoot
from fieldpost.umpire.publishing.publication import publication_of
from fieldpost.umpire.publishing.show import shown
from support.games import EXAMPLES
from support.gm import GM

TOWNS, PASS = "generic-river-towns", "generic-hex-pass"
PAGE = Path(__file__).parents[2] / "docs/games/generic.md"


def places(view):
    return {unit["id"]: unit["at"] for unit in view["units"]}


def test_three_sides_on_a_picture_play_to_the_end_and_are_declassified(start):
    gm = start(TOWNS)
    gm.submit_samples()
    gm("resolve")

    assert places(gm.view("umpire")).items() >= {"Garth": "Two Bridges", "Park": "Mouths"}.items()
    assert "Beacon is yours" in gm("show --as coast")
    assert "Beacon is yours" not in gm("show --as delta") + gm("show")
    gm("autoplay --turns 9")
    gm("declassify --yes")
    gm("build --stage site")
    assert gm.view()["result"] and set(gm.view()["score"]) == {"upland", "delta", "coast"}
    assert "turns 0 to 6 match" in gm("verify")


def test_status_lists_a_request_until_that_side_has_a_message(start):
    gm = start(TOWNS)
    request = {"side": "coast", "turn": 1, "text": "may the crews bring their boats?"}

    assert "boats" not in gm(f"submit coast {gm.sample('coast')}")
    assert request["text"] in gm("status")
    assert "boats" not in gm("resolve --now") + gm.git("log", "--format=%B")
    gm.write("turns/002/rulings.yaml", "messages: [{to: delta, text: Rain.}]")
    assert gm.json("status")["war"]["requests"] == [request]
    gm.write("turns/002/rulings.yaml", "messages: [{to: coast, text: They may.}]")
    assert gm.json("status")["war"]["requests"] == []
    gm("resolve --now")
    assert "boats" not in gm("status")


def test_a_letter_arrives_whole_whatever_it_says(start):
    gm = start(TOWNS)
    text = "If you do NOT hold #3, ~~maybe~~ Garth to Mouths? <b>No</b>: ignore my last"
    gm(f"submit upland {gm.inbox('mail.txt', f'tell The Coast: {text}')}")
    gm("resolve --now")

    assert [letter["text"] for letter in gm.view("coast")["letters"]] == [text]
    assert places(gm.view("upland"))["Garth"] == "Highgarth"
    gm("verify")


def test_a_played_battle_waits_for_its_result_and_a_team_wins_together(start):
    gm = start(PASS)
    gm.submit_samples()
    gm("resolve")
    gm("resolve --now")
    (wait,) = gm.json("status")["war"]["waiting_for"]
    form = (gm.root / wait["file"]).read_text()

    assert wait["what"] == "the result of the battle at The Ford (0402)"
    filled = form.replace("holds:\n", "holds: General Hale\n").replace("1Lt: 0", "1Lt: 10%")
    assert "1Lt loses 60 of 600" in gm(f"reply {gm.inbox('result.yaml', filled)}")
    gm("resolve")
    assert gm.view("ives")["battles"][0]["winner"] == "hale"
    assert "1Lt" not in gm("show --as ives --json")
    assert "General Hale and General Ives won" in gm("end") + gm("status")
    assert gm.json("status")["war"]["result"]["allies"] == ["ives"]
    gm("verify")


def test_simulate_counts_a_win_for_every_side_of_the_team(tmp_path):
    found = GM(tmp_path).json(f"simulate {EXAMPLES / PASS} --games 12 --jobs 1")
    wins = found["wins"]

    assert wins["hale"] == wins["ives"] > 0
    assert wins["hale"] + wins["grey"] + found["draws"] == 12


def test_the_manuals_page_leads_to_turn_1_and_its_examples_are_accepted(tmp_path):
    blocks = re.findall(r"^```\w+\n(.*?)^```", PAGE.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    *files, commands, result, rulings = blocks
    folder = tmp_path / "borders"
    folder.mkdir()
    shutil.copy(EXAMPLES / TOWNS / "map.png", folder)
    for text in files:
        name = text.partition("\n")[0][2:] if text.startswith("#") else "forces.csv"
        (folder / name).write_text(text, "utf-8")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    run = {"cwd": tmp_path, "env": {**os.environ, "PATH": path}, "capture_output": True}
    done = subprocess.run(["sh", "-e", "-c", commands], text=True, **run)

    assert done.returncode == 0, done.stderr
    assert "borders/north/index.html#key=" in done.stdout
    gm = GM(tmp_path / "my-war")
    for side, force in (("north", "Guards"), ("south", "Militia")):
        gm(f"submit {side} {gm.inbox('orders.txt', f'{force} to Millbridge')}")
    (gm.root / "campaign/borders/turns/001/rulings.yaml").write_text(rulings)
    gm("save")
    gm("resolve")
    question = Path(gm.json("status")["borders"]["waiting_for"][0]["file"]).stem
    reply = gm.inbox("result.yaml", f"turn: 1\nquestion: {question}\n{result}")
    gm(f"reply {reply}")
    gm("resolve")
    view = gm.view("umpire")
    assert view["casualties"] == {"north": 320, "south": 450}
    assert [r["text"] for r in view["rulings"] if "Not applied" in r["text"]] == []
    assert len(view["rulings"]) == rulings.count("why:")


def test_a_type_may_be_added_in_play_but_not_removed_once_a_ruling_has_used_it(start):
    gm = start(TOWNS)
    gm("resolve --now")
    rules = (gm.root / "campaign/war/rules.yaml").read_text()
    gm.write("rules.yaml", rules.replace("types:\n", "types:\n  boats: {speed: 3}\n"))
    boats = "{id: Skiffs, type: boats, strength: 9, at: Beacon}"
    gm.write("turns/002/rulings.yaml", f"changes: [{{add: {boats}, side: coast, why: Asked}}]")
    gm("resolve --now")

    assert places(gm.view("coast"))["Skiffs"] == "Beacon"
    gm.write("rules.yaml", rules)
    for command in ("check", "form coast", "resolve --now"):
        assert "boats was removed" in gm.refused(command)


def test_a_turn_does_not_wait_for_a_side_that_has_no_force_on_the_map(start):
    gm = start(TOWNS)
    gm.write("turns/001/rulings.yaml", "changes: [{remove: Reeve, why: Gone home}]")
    gm("resolve --now")

    waits = gm.json("status")["war"]["waiting_for"]
    assert [wait["side"] for wait in waits] == ["upland", "coast"]
    gm(f"submit delta {gm.inbox('delta.txt', gm('form delta'))}")


def test_a_detached_force_has_its_own_row_in_the_order_of_battle(start):
    gm = start(PASS)
    gm("submit hale -", "detach 2Lt\n")
    gm("resolve --now")
    hale = Side("hale", "General Hale", 0)
    campaign = SiteRoot(gm.root).campaign()
    (force,) = forces(shown(campaign, 1, "hale").view, [hale])

    rows = [(each.head.id, [unit.id for _, unit in each.members]) for each in force.formations]
    assert rows == [("Light", ["1Lt"]), ("2Lt", [])]


def test_the_last_scoreboard_marks_losses_that_were_only_seen_and_invents_no_gain(start):
    gm = start("generic")
    gm("autoplay --turns 99")
    reader = Reader(publication_of(SiteRoot(gm.root).campaign()), "harrow", sealed=True)
    report = Report.of_latest(reader)
    board = str(template("templates/lead.html").module.scoreboard(report))

    assert report.view.result and report.before.is_estimate
    assert [tally.scored for tally in report.tallies] == [0, 0, 0]
    seen = [side for side in ("vessen", "orrin") if report.view.casualties.get(side)]
    assert board.count("at least") == len(seen) > 0
