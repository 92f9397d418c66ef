"""A small publication written out in full, with every kind of thing that a page can show."""

import base64
import hashlib
from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from fieldpost.core.board import Board, Cell, Objective
from fieldpost.core.choices import Choices, Decision, Option, Pick
from fieldpost.core.grid import Grid
from fieldpost.core.publication import (
    Briefing,
    Declassified,
    OpenTurn,
    Part,
    Publication,
    PublishedTurn,
    Rerun,
    Times,
)
from fieldpost.core.rulebook import Chapter, Example, Rule, Rulebook
from fieldpost.core.rulings import Message
from fieldpost.core.view import Battle, Fate, Note, Outlook, Result, Ruling, Table, Unit, View

HOSTILE = "<script>alert(1)</script> | {{ 7*7 }} **x**"
AUDIENCES = ("public", "red", "blue", "umpire")
KEYS = {
    audience: base64.urlsafe_b64encode(hashlib.sha256(audience.encode()).digest())[:43].decode()
    for audience in AUDIENCES[1:]
}
SECRETS = {"red": "Scarlet Lancers", "blue": "Cobalt Fusiliers"}
"""The name of a unit that only its own side and the umpire know."""
SEED = "5eed" * 16
DEADLINE = datetime(2031, 7, 1, 21, tzinfo=ZoneInfo("Europe/Budapest"))
BOARD = Board(
    6,
    4,
    (1, "1 km"),
    Grid(6, 4, "rows"),
    {"B3": Cell("town", "town", "Millbrook")},
    objectives=(Objective("B3", "B3", "Millbrook", 5),),
)
RULEBOOK = Rulebook(
    title="The River War",
    credit="Made *for* these tests.",
    casualties="men",
    notation=(Example(write="R1 to B3", means="R1 marches to B3."),),
    chapters=(
        Chapter(
            title="Marching",
            rules=(
                Rule(id="R1", kind="source", text="A brigade marches one square."),
                Rule(id="R2", kind="ruling", text="A ford counts as a bridge."),
                Rule(id="R3", kind="house", text="Nobody argues.", enforced=False),
            ),
        ),
    ),
)


def fingerprint(turn):
    return hashlib.sha256(f"turn {turn}".encode()).hexdigest()


RERUN = Rerun(2, "A result was mistyped", fingerprint(-2))


def _known(audience):
    return [side for side in SECRETS if audience in (side, "umpire")]


def _view(audience, turn, name):
    units = [Unit("R1", "red", "B3", name, "infantry", "brigade", counter="R1", strength="4")]
    fates, sheet = [], ()
    for side in _known(audience):
        at, unit = f"{'A' if side == 'red' else 'D'}{turn % 6 + 1}", f"{side}-2"
        head = Unit(unit, side, at, SECRETS[side], "cavalry", "brigade", None, "2", "3")
        head.losses = 10 * turn
        units += [head, Unit(f"{unit}a", side, at, "First Troop", parent=unit, losses=10 * turn)]
        fates.append(Fate(unit, f"{unit} to {at}", Note(f"{SECRETS[side]} reached {at}.", "R1")))
        rows = tuple((f"{SECRETS[side]} {n}", "Left wing", 10 * n) for n in range(1, 10))
        sheet += (Table(f"The {side} half", ("Unit", "Area", "Chance"), rows),)
    odds = Table("Odds", ("Unit", "Die"), ((name, 4), ("Total", Note("2 to 1", "R9"))))
    summary = (Note(f"{name} stormed the tannery.", "R2"),)
    battle = Battle("B3", "red", "blue", "red", "Millbrook", summary, (odds,), sheet)
    return View(
        audience,
        turn,
        f"Day {turn}",
        units,
        {"B3": "red" if turn else "blue"},
        casualties={"red": 1200 * turn, "blue": 700 * turn},
        score={"red": 5 * turn, "blue": 3},
        conditions=(("Weather", "Snow"),),
        headlines=[Note(f"{name} held Millbrook on day {turn}.", "R1")] if turn else [],
        battles=[battle] if turn else [],
        fates=fates if turn else [],
        rulings=[Ruling("The bridge is down.", "Floods")] if turn == 1 else [],
        score_parts={"towns": {"red": 5 * turn, "blue": 3}},
    )


def _briefing(audience, turn):
    outlook = Outlook(f"Day {turn}", (("Weather", "Fog"),))
    if audience not in SECRETS:
        return Briefing(outlook)
    heading, order = f"war, turn {turn}, {audience}", f"{audience}-2 stand"
    pick = Pick("Order", (Option("Stand", order), Option("March", "march", path=("A1", "A2"))))
    form = f"{heading}\n{order}  # {SECRETS[audience]}\n"
    return Briefing(
        replace(outlook, decisions=(Note(f"{SECRETS[audience]} need orders."),)),
        messages=[Message(to=audience, title="Intent", text=f"Spare the **{SECRETS[audience]}**.")],
        heading=heading,
        form=form,
        parts=[Part("ann", "Ann", (f"{audience}-2",), heading, form)],
        choices=Choices((Decision(f"{audience}-2", f"{audience}-2", SECRETS[audience], (pick,)),)),
    )


def sample(turns=3, unit=HOSTILE, **changes):
    """Turn 2 was re-run, and the turn after the last is open."""
    played = [
        PublishedTurn(
            turn,
            fingerprint(turn),
            BOARD,
            {audience: _view(audience, turn, unit) for audience in AUDIENCES},
            {},
            [RERUN] if turn == 2 else [],
        )
        for turn in range(turns + 1)
    ]
    briefings = {audience: _briefing(audience, turns + 1) for audience in AUDIENCES}
    publication = Publication(
        name="war",
        title="The Millbrook Campaign",
        about="Two armies and *one* bridge.",
        sides={"red": "Red Army", "blue": "Blue Army"},
        staff={"red": {"Quartermaster": "Rosalind"}, "blue": {}},
        last_turn=999,
        seed_hash=hashlib.sha256(bytes.fromhex(SEED)).hexdigest(),
        keys=KEYS,
        pad_kib=64,
        demo=False,
        orders_to="umpire@example.org",
        rulebook=RULEBOOK,
        tables=[Table("Weather", ("Roll", "Sky"), ((1, "Sleet"), (2, "Clear")))],
        turns=played,
        open_turn=OpenTurn(turns + 1, DEADLINE, briefings),
        times=lambda: Times(datetime(2031, 6, 30, 19, 5, tzinfo=UTC), {}),
        withdrawn=[RERUN] if turns >= 2 else [],
    )
    return replace(publication, **changes)


def waiting(**changes):
    """Turn 3 has stopped for a battle's result, and for Red's tactics."""
    publication = sample(**changes)
    last = replace(publication.turns[-1], awaited=["the result of the battle at B3"])
    for view in last.views.values():
        view.battles[0].winner = None
    forms = {"umpire": ("battle: B3\n", "battle: C4\n"), "red": ("B3 tactic: ???\n",)}
    briefings = {one: Briefing(Outlook("Day 3"), blanks=forms.get(one, ())) for one in AUDIENCES}
    played = [*publication.turns[:-1], last]
    return replace(publication, turns=played, open_turn=OpenTurn(3, None, briefings))


def declassified(**changes):
    publication = sample(
        open_turn=None, declassified=Declassified(SEED, b'{"turns":[]}'), **changes
    )
    for view in publication.turns[-1].views.values():
        view.result = Result("red", "tactical victory")
    return publication


def site_root(folder, config="site_name: Our wars\n", **pages):
    """`pages` are Markdown files of `docs`, by their stems."""
    (folder / "docs").mkdir(parents=True)
    (folder / "mkdocs.yml").write_text(config, encoding="utf-8")
    for stem, text in pages.items():
        (folder / "docs" / f"{stem}.md").write_text(text, encoding="utf-8")
    return folder


def twelve_sides(**changes):
    """Red, Blue and ten more. Three drew a battle on the last day, and two won as allies."""
    more = ("Aldmark", "The Grand Duchy of Brennland", "Corvia", "Dunholm", "Estmere")
    more += ("Farrow Coast", "Galtenburg", "Hallin", "Isenport", "Jorvale")
    others = {f"side{number}": name for number, name in enumerate(more)}
    publication = sample(unit="First Foot", **changes)
    for published in publication.turns:
        for view in published.views.values():
            for number, side in enumerate(others):
                view.score[side] = view.turn * (7 * number % 11) - number % 3
                view.casualties[side] = view.turn**2 * 130 * number
                place = f"{'ABCD'[number % 4]}{number % 6 + 1}"
                view.units.append(Unit(side, side, place, f"{others[side]} Guard", counter="G"))
            view.score_parts["towns"] = dict(view.score)
    for view in publication.turns[-1].views.values():
        view.battles.append(
            Battle(
                "A1",
                "red",
                "side0",
                None,
                "The ford",
                (),
                sides=("red", "side0", "side1"),
                drawn=True,
            )
        )
        view.result = Result("side3", "victory", ("red",))
    return replace(publication, sides=publication.sides | others)
