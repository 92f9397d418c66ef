"""From a line of text to orders (G13, GR27)."""

import re
from collections.abc import Sequence

from fieldpost.core.grid import CELL
from fieldpost.core.orders import Order
from fieldpost.core.problems import listed, quoted
from fieldpost.core.words import Misread, Words
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.model.tactics import first_tactic
from fieldpost.rulesets.gettysburg.model.vocabulary import (
    COMMANDS,
    DEFEND,
    HOLD,
    NO_ADVANCE,
    PASS,
    TROOPS,
    VERBS,
)
from fieldpost.rulesets.gettysburg.orders.clauses import Clauses, read_clauses
from fieldpost.rulesets.gettysburg.orders.kinds import (
    Defend,
    DefendSquare,
    Fire,
    FireFrom,
    Hold,
    MarchBy,
    Move,
    OrderOfMarch,
    Remove,
    Ride,
)
from fieldpost.rulesets.gettysburg.orders.line import Line

_ODD_SQUARE = r"(?:[^\W\d] ?\d{1,3}|\d\d?[^\W\d])"
_MANGLED_SQUARES = re.compile(
    rf"\b(?:[a-z]\d\d?(?:to)?){{2,}}\b|\b{_ODD_SQUARE} (?:to )?{_ODD_SQUARE}\b"
)
_LOOSE_CLAUSE = re.compile(rf"\b(?:(?:tactic|pace) \d\d?|{'|'.join(NO_ADVANCE)})\b")
_TERSE = 4
"""A line of so few words is no chat, if one of them gives a command."""


def parse(known: Known, words: Words, scope: frozenset[str]) -> Sequence[Order] | None:
    if PASS.fullmatch(" ".join(words.all)):
        return []
    if _is_a_heading(known, words):
        return None
    line = Line(known, words, scope)
    if known.army.names.leading(words.all)[0] < 2 and (orders := _verb_first(line)):
        words.finish("give one order on each line", "GR27", line.at_fault)
        return orders
    words.take("move")
    if units := line.units():
        is_signature = units == [known.army.headquarters] and len(words.all) == words.position
        return None if is_signature else _for_units(line, units)
    if words and CELL.fullmatch(words.rest[0]):
        return _for_square(line, line.need_square("which units it is for"))
    if _looks_like_an_order(known, words):
        message = f"{quoted(words.written.text)} does not begin with one of your units or a square"
        close = known.army.names.nearest(words.rest)
        fix = f"did you mean {close}?" if close else f"write it like {line.example}"
        raise Misread(message, fix, "GR27")
    return None


def _is_a_heading(known: Known, words: Words) -> bool:
    """Such as `Attacks:`, which names nobody and nowhere."""
    return words.written.text.endswith(":") and not (
        any(map(CELL.fullmatch, words.all))
        or words.mentions(known.army.names)
        or (words.all[0] in VERBS and _is_a_place(known, words.all[1:]))
    )


def _is_a_place(known: Known, words: tuple[str, ...]) -> bool:
    """Whether these words name a square or a road, and say no more."""
    words = words[1:] if words[:1] == ("the",) else words
    field = known.field
    return (
        0 < len(words) in (field.place_names.leading(words)[0], field.road_names.leading(words)[0])
    )


def _is_the_end_of_an_order(known: Known, words: Words) -> bool:
    """Such as `by Taneytown Road`, which a mail program has wrapped on to a line of its own."""
    first, rest = words.all[0], words.all[1:]
    if first == "with":
        return 0 < len(rest) == known.army.names.leading(rest)[0]
    if first in ("to", "by", "via", "into"):
        return _is_a_place(known, rest)
    return bool(_LOOSE_CLAUSE.search(" ".join(words.all)))


def _looks_like_an_order(known: Known, words: Words) -> bool:
    said, field, army = words.all, known.field, known.army
    if any(map(CELL.fullmatch, said)) or _MANGLED_SQUARES.search(" ".join(said)):
        return True
    tactic_at = first_tactic(words)
    if len(said) <= _TERSE and (tactic_at in (0, 1) or not COMMANDS.isdisjoint(said)):
        return True
    acts = tactic_at is not None or not VERBS.isdisjoint(said)
    places = words.mentions(field.place_names) or words.mentions(field.road_names)
    named = {unit for at in range(len(said)) for unit in army.names.leading(said[at:])[1]}
    misspelt = army.names.nearest(said, 0.7 if _is_a_place(known, said[1:]) else 0.8)
    named.update([misspelt] if misspelt else [], TROOPS.intersection(said))
    sent = any(word == "to" and _is_a_place(known, said[at:]) for at, word in enumerate(said, 1))
    return (
        (acts and bool(named or places))
        # A general signs his letters and heads them with the battle's name.
        or (places and bool(named - {army.headquarters} or (named and "to" in said)))
        or (sent and said[0] in ("all", "everyone", "everybody"))
        or _is_the_end_of_an_order(known, words)
    )


def _verb_first(line: Line) -> Sequence[Order]:
    words = line.words
    if words.take("order of march", "march"):
        return [_march(line)]
    if words.take("remove"):
        return [Remove(unit) for unit in line.on_the_map(line.need_units("remove"))]
    if words.take("fire"):
        words.take("from")
        guns = line.on_the_map(line.units())
        square = "" if guns else line.need_square("which guns fire, as in fire G5 at H6")
        words.take("at", "on", "into")
        target = line.need_square("the target, as in fire G5 at H6")
        return [Fire(gun, target) for gun in guns] or [FireFrom(square, line.scope, target)]
    if words.take("bombard"):
        target = line.need_square("the target")
        if not words.take("from"):
            raise line.fault("the order does not say which guns fire", "add from and their square")
        return [FireFrom(line.need_square("which guns fire"), line.scope, target)]
    if words.take(*DEFEND):
        square = line.need_square("the square to defend, as in defend H6 delay")
        return [DefendSquare(square, line.scope, line.defence())]
    if words.take(*HOLD):
        units = line.on_the_map(line.units()) or line.stack(line.need_square("who holds"))
        return [Hold(unit) for unit in units]
    return []


def _march(line: Line) -> Order:
    units = line.need_units("march")
    if line.words.take("by", "via", "on"):
        if len(units) > 1:
            raise Misread("a road is chosen for one unit at a time", "give each its line", "GR25")
        return MarchBy(units[0], line.road())
    line.words.finish("march only sets the order in which reinforcements arrive", "GR25")
    return OrderOfMarch(tuple(units))


def _for_units(line: Line, units: list[str]) -> Sequence[Order]:
    words, known = line.words, line.known
    line.on_the_map(units)
    if words.take("with", "rides with", "goes with", "stays with", "follows", "follow"):
        company = line.on_the_map(line.need_units("with"))
        if not words and len(units) == len(company) == 1:
            return [Ride(units[0], company[0])]
        units = list(dict.fromkeys(units + company))
    clauses = read_clauses(line)
    if words.take("with"):
        units = list(dict.fromkeys(units + line.on_the_map(line.need_units("with"))))
    line.finish()
    start, *onward = clauses.route or [""]
    if start and not onward and not clauses.from_given and all(known.at[u] != start for u in units):
        clauses.route.insert(0, "")
    elif start and (strays := [unit for unit in units if known.at[unit] != start]):
        here = known.at[strays[0]]
        fix = f"begin where it stands, as in {strays[0]} {'-'.join((here, *(onward or [start])))}"
        raise line.fault(f"{strays[0]} is in {here}, not in {start}", fix, "GR6")
    return _orders(line, units, clauses)


def _for_square(line: Line, square: str) -> Sequence[Order]:
    """G13: an order to a square is for every unit in it, unless some are named after it."""
    words = line.words
    if named := line.units():
        line.standing_in(square, named)
    clauses = read_clauses(line, square)
    if not named and len(clauses.route) > 1 and (named := line.units()):
        line.standing_in(square, named)
        words.take("only", "alone")
    if not (named or clauses.moves or clauses.hold or clauses.attack) and not words:
        collective: list[Order] = []
        if clauses.target:
            collective.append(FireFrom(square, line.scope, clauses.target))
        if clauses.defence and clauses.defended in ("", square):
            collective.append(DefendSquare(square, line.scope, clauses.defence))
        if len(collective) == bool(clauses.target) + bool(clauses.defence) > 0:
            return collective
    units = named or line.stack(square)
    line.finish()
    return _orders(line, units, clauses)


def _orders(line: Line, units: list[str], clauses: Clauses) -> list[Order]:
    army = line.known.army
    fighters = [unit for unit in units if unit != army.headquarters]
    if (clauses.attack or clauses.defence or not clauses.advance) and not fighters:
        raise line.fault("a headquarters has no tactics", "give them to its escort", "G27")
    orders: list[Order] = []
    if clauses.moves:
        if clauses.hold:
            raise line.fault("the order says both to move and to hold", "keep one")
        orders += _moves(line, units, clauses)
    elif clauses.attack or clauses.pace is not None or not clauses.advance:
        message = f"{quoted(line.words.written.text)} gives no square to attack or move to"
        raise line.fault(message, f"write it like {line.example} linear attack", "G14")
    elif clauses.hold:
        orders += map(Hold, units)
    if clauses.target:
        guns = [unit for unit in units if unit in army.guns]
        orders += (Fire(gun, clauses.target) for gun in guns or units)
    if clauses.defence:
        orders += (Defend(unit, clauses.defence, clauses.defended) for unit in fighters)
    if not orders:
        message = f"the line does not say what {listed(units)} should do"
        raise line.fault(message, f"write it like {line.example}, or add hold")
    return orders


def _moves(line: Line, units: list[str], clauses: Clauses) -> list[Move]:
    """GR6: units that set out together go at the pace of the slowest."""
    known, moves = line.known, []
    for unit in units:
        squares = [known.at[unit]]
        for square in clauses.route[1:]:
            if square != squares[-1]:
                squares.append(square)
        if len(squares) == 1 and not clauses.exit:
            raise line.fault(f"{unit} is in {squares[0]} already", f"write {unit} hold")
        move = Move(unit, tuple(squares), exit=clauses.exit)
        if unit != known.army.headquarters:
            move.tactic, move.advance = clauses.attack, clauses.advance
        pace = min(known.points[other] for other in units if known.at[other] == squares[0])
        pace = pace if clauses.pace is None else min(pace, clauses.pace)
        if move.plan(known.field, pace) != move.plan(known.field, known.points[unit]):
            move.pace = pace
        moves.append(move)
    return moves
