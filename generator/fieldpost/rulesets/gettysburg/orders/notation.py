"""From a line of text to orders (G13, GR27)."""

from collections.abc import Sequence

from fieldpost.core.grid import CELL
from fieldpost.core.orders import Order
from fieldpost.core.problems import listed, quoted
from fieldpost.core.words import Misread, Words
from fieldpost.gamekit.prose import is_a_pleasantry
from fieldpost.rulesets.gettysburg.model import vocabulary
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.orders import kinds
from fieldpost.rulesets.gettysburg.orders.clauses import Clauses, read_clauses
from fieldpost.rulesets.gettysburg.orders.line import Line
from fieldpost.rulesets.gettysburg.orders.prose import (
    is_a_heading,
    names_a_corps,
    refuse_unless_prose,
)


def parse(known: Known, words: Words, scope: frozenset[str]) -> Sequence[Order] | None:
    if vocabulary.PASS.fullmatch(" ".join(words.all)):
        return []
    if is_a_pleasantry(words):
        return None
    if names_a_corps(known, words) or is_a_heading(known, words):
        return None
    line = Line(known, words, scope)
    if known.army.names.leading(words.all)[0] < 2 and (orders := _verb_first(line)):
        words.finish("give one order on each line", "GR27", line.at_fault)
        return orders
    words.take("move")
    if units := line.units():
        words.heads = units[0] * (len(units) == 1 and not words)
        is_signature = units == [known.army.headquarters] and len(words.all) == words.position
        return None if is_signature else _for_units(line, units)
    if words and CELL.fullmatch(words.rest[0]):
        return _for_square(line, line.need_square("which units it is for"))
    refuse_unless_prose(known, words, line.example)
    return None


def _verb_first(line: Line) -> Sequence[Order]:
    words = line.words
    if words.take("order of march", "march"):
        return [_march(line)]
    if words.take("remove"):
        return [kinds.Remove(unit) for unit in line.on_the_map(line.need_units("remove"))]
    if words.take("fire"):
        words.take("from")
        guns = line.on_the_map(line.units())
        square = "" if guns else line.need_square("which guns fire, as in fire G5 at H6")
        words.take("at", "on", "into")
        target = line.need_square("the target, as in fire G5 at H6")
        return [kinds.Fire(gun, target) for gun in guns] or [
            kinds.FireFrom(square, line.scope, target)
        ]
    if words.take("bombard"):
        target = line.need_square("the target")
        if not words.take("from"):
            raise line.fault("the order does not say which guns fire", "add from and their square")
        return [kinds.FireFrom(line.need_square("which guns fire"), line.scope, target)]
    if words.take(*vocabulary.DEFEND):
        square = line.need_square("the square to defend, as in defend H6 delay")
        return [kinds.DefendSquare(square, line.scope, line.defence())]
    if words.take(*vocabulary.HOLD):
        units = line.on_the_map(line.units()) or line.stack(line.need_square("who holds"))
        return [kinds.Hold(unit) for unit in units]
    return []


def _march(line: Line) -> Order:
    units = line.need_units("march")
    if line.words.take("by", "via", "on"):
        if len(units) > 1:
            raise Misread("a road is chosen for one unit at a time", "give each its line", "GR25")
        return kinds.MarchBy(units[0], line.road())
    line.words.finish("march only sets the order in which reinforcements arrive", "GR25")
    return kinds.OrderOfMarch(tuple(units))


def _for_units(line: Line, units: list[str]) -> Sequence[Order]:
    words, known = line.words, line.known
    line.on_the_map(units)
    if words.take("with", "rides with", "goes with", "stays with", "follows", "follow"):
        company = line.on_the_map(line.need_units("with"))
        if not words and len(units) == len(company) == 1:
            return [kinds.Ride(units[0], company[0])]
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
            collective.append(kinds.FireFrom(square, line.scope, clauses.target))
        if clauses.defence and clauses.defended in ("", square):
            collective.append(kinds.DefendSquare(square, line.scope, clauses.defence))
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
        orders += map(kinds.Hold, units)
    if clauses.target:
        guns = [unit for unit in units if unit in army.guns]
        orders += (kinds.Fire(gun, clauses.target) for gun in guns or units)
    if clauses.defence:
        orders += (kinds.Defend(unit, clauses.defence, clauses.defended) for unit in fighters)
    if not orders:
        message = f"the line does not say what {listed(units)} should do"
        raise line.fault(message, f"write it like {line.example}, or add hold")
    return orders


def _moves(line: Line, units: list[str], clauses: Clauses) -> list[kinds.Move]:
    """GR6: units that set out together go at the pace of the slowest."""
    known, moves = line.known, []
    for unit in units:
        squares = [known.at[unit]]
        for square in clauses.route[1:]:
            if square != squares[-1]:
                squares.append(square)
        if len(squares) == 1 and not clauses.exit:
            raise line.fault(f"{unit} is in {squares[0]} already", f"write {unit} hold")
        move = kinds.Move(unit, tuple(squares), exit=clauses.exit)
        if unit != known.army.headquarters:
            move.tactic, move.advance = clauses.attack, clauses.advance
        pace = min(known.points[other] for other in units if known.at[other] == squares[0])
        pace = pace if clauses.pace is None else min(pace, clauses.pace)
        if move.plan(known.field, pace) != move.plan(known.field, known.points[unit]):
            move.pace = pace
        moves.append(move)
    return moves
