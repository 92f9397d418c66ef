"""What follows the units on a line: a route, and then tactics, fire or an exit."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from fieldpost.rulesets.gettysburg.model import vocabulary
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES
from fieldpost.rulesets.gettysburg.orders.line import Line

_NUMBER = re.compile(r"[0-9]{1,2}")
_SQUARE = re.compile(r"(?<![^\W_])[A-Za-z][0-9]{1,2}(?![^\W_])")
_LIST_MARKS = re.compile(r"[,;.&+|<\u2190\u21d0\u2194]")


@dataclass
class Clauses:
    route: list[str] = field(default_factory=list)
    """The starting square, empty where it is left unsaid, and then the waypoints."""
    from_given: bool = False
    exit: str = ""
    pace: int | None = None
    attack: str = ""
    advance: bool = True
    hold: bool = False
    target: str = ""
    defence: str = ""
    defended: str = ""

    @property
    def moves(self) -> bool:
        return len(self.route) > 1 or bool(self.exit)


def read_clauses(line: Line, start: str = "") -> Clauses:
    """Stops at the first word that it cannot read, or at a clause that comes a second time."""
    clauses = Clauses()
    _read_route(line, clauses, start)
    words = line.words
    while words:
        before = words.position
        words.take("and", "then")
        if not _read_clause(line, clauses):
            words.position = before
            break
    if clauses.moves and clauses.defence and not clauses.attack:
        _doubt_the_defence(line, clauses)
    return clauses


def _doubt_the_defence(line: Line, clauses: Clauses) -> None:
    """`Heth attack H6 aggressively` would otherwise go in with Linear Attack."""
    said = " ".join(line.words.all).replace("counter attack", "").split()
    if not set(vocabulary.DEFEND).isdisjoint(said):
        return
    message = f"{DEFENCES.titles[clauses.defence]} is a tactic of defence, not of attack"
    fix = "add an attacker's tactic, or write defend before this one"
    if "attack" in said or "attacks" in said:
        raise line.fault(message, fix, "G21")
    if not line.known.in_sight.isdisjoint(clauses.route[1:]):
        line.words.warn(message, fix, "G21")


def _read_route(line: Line, clauses: Clauses, start: str) -> None:
    words, route = line.words, clauses.route
    opening = words.position
    verb = words.take(*vocabulary.MOVE)
    if start:
        route.append(start)
    elif words.take("from", "in", "at"):
        route.append(line.need_square("where it starts"))
        clauses.from_given = True
        verb = words.take(*vocabulary.MOVE)
    elif words.take("to", "into"):
        route += ("", line.need_square("where to go"))
    while True:
        before = words.position
        link = words.take("to", "into", "then to", "attack", "attacks")
        if square := line.square():
            route.append(square)
        elif link in ("to", "into") and not words.take(
            *vocabulary.EXIT, *vocabulary.DEFEND, *vocabulary.FIRE
        ):
            line.need_square("where to go")
        else:
            words.position = before + (link in ("to", "into"))
            break
    if len(route) == 1 and verb and not (start or clauses.from_given):
        route.insert(0, "")
    if len(route) > 1 and words.take("via", "through", "by way of"):
        route.insert(-1, line.need_square("which way to go"))
        while square := line.square():
            route.insert(-1, square)
    if verb and len(route) < 2:
        route[:], words.position = [start] * bool(start), opening
    if len(route) > 1:
        _refuse_two_routes(line)


def _refuse_two_routes(line: Line) -> None:
    """`H4-H6, G5-G6` has the same words as one move through four squares."""
    text = line.words.written.text
    gaps = [text[a.end() : b.start()].strip() for a, b in pairwise(_SQUARE.finditer(text))]
    listing = any(_LIST_MARKS.search(gap) and not re.search(r"\w", gap) for gap in gaps)
    if listing or any(gap and not after for gap, after in pairwise(gaps)):
        fix = "join the squares of one move with dashes, and give each move its own line"
        raise line.fault("the squares could be one move or several", fix)


def _read_clause(line: Line, clauses: Clauses) -> bool:
    words = line.words
    if _read_tactic(line, clauses):
        return True
    if not clauses.exit and words.take(*vocabulary.EXIT):
        words.take("the map")
        words.take("by", "via", "on", "along", "off")
        clauses.exit = line.road()
    elif words.take(*vocabulary.NO_ADVANCE):
        clauses.advance = False
    elif clauses.pace is None and words.take("pace"):
        if not (pace := words.match(_NUMBER)):
            raise line.fault("the pace has no figure", "give movement points, as in pace 5", "GR6")
        clauses.pace = int(pace)
    elif not clauses.target and words.take(*vocabulary.FIRE):
        words.take("at", "on", "into")
        clauses.target = line.need_square("the target")
    elif not clauses.defence and words.take(*vocabulary.DEFEND):
        clauses.defended = line.square() or ""
        clauses.defence = line.defence()
    elif words.take(*vocabulary.HOLD):
        clauses.hold = True
    else:
        return len(clauses.route) > 1 and bool(words.take("attack"))
    return True


def _read_tactic(line: Line, clauses: Clauses) -> bool:
    """A name that both sides' tactics share, or a number, is the attacker's."""
    words = line.words
    before = words.position
    for filler in ((), ("attack",), ("with", "using"), ("tactic", "a", "an")):
        words.take(*filler)
        attack, defence = (each.names.leading(words.rest)[0] for each in (ATTACKS, DEFENCES))
        if attack and attack >= defence and not clauses.attack:
            clauses.attack = words.name(ATTACKS.names) or ""
            return True
        if (
            defence > attack
            and not clauses.defence
            and "attack" not in words.all[before : words.position]
        ):
            clauses.defence = words.name(DEFENCES.names) or ""
            return True
    words.position = before
    return False
