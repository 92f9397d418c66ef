"""One side's half of a battle's result.

It is checked against that side's own form, never against the battle: the game's own problems would
name the enemy's units and their strengths.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from fieldpost.core.answer_forms import AnswerForm, Buttons, Losses, Ticks, Typed
from fieldpost.core.documents import Document, Plain
from fieldpost.core.problems import Refused, listed, quoted

_AFRESH = "fill in the form on your page"


@dataclass(frozen=True)
class Half:
    claim: str
    """What both sides must say alike, such as who holds the ground."""
    cost: str
    """The rest, in totals that the other side may read."""
    data: dict[str, Plain]


def read_half(form: AnswerForm, document: Document) -> Half:
    """Raises `Refused`."""
    given = dict(document.data) if isinstance(document.data, dict) else {}
    data: dict[str, Plain] = {}
    claims, costs = [], list[str]()
    for field in form.fields:
        if isinstance(field, Buttons):
            for button in field.buttons:
                key, _, value = button.line.partition(": ")
                if not button.barred and given.get(key) == value.strip('"'):
                    break
            else:
                raise Refused(
                    document.problem((), f"nothing is chosen for: {field.label}", _AFRESH)
                )
            data[key] = given[key]
            claims.append(f"{field.label.rstrip('?')}: {button.label}")
            if button.final:
                break
        elif written := given.get(field.key):
            data[field.key] = written
            costs += _cost(field, written, document)
    for key in given.keys() - {"turn", "question", "side", *data}:
        if given[key]:
            raise Refused(document.problem((key,), f"your form has no {quoted(key)}", _AFRESH))
    return Half("; ".join(claims), " ".join(costs) or "It reports no losses.", data)


def unclaimed(form: AnswerForm, half: Plain) -> Plain:
    """A half without its claim."""
    keys = {field.key for field in form.fields if not isinstance(field, Buttons)}
    return {key: value for key, value in half.items() if key in keys}


def joined(one: Plain, other: Plain) -> Plain:
    """Two halves as one reply. Raises `ValueError` if they differ on a unit, as allies may."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one | {key: joined(one.get(key), value) for key, value in other.items()}
    if isinstance(one, list) and isinstance(other, list):
        return one + [each for each in other if each not in one]
    if one not in (None, other):
        raise ValueError("the halves differ")
    return other


def overlaid(under: Plain, over: Plain) -> Plain:
    """As `joined`, with the second's word wherever they differ."""
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: overlaid(under.get(key), value) for key, value in over.items()}
    return joined(under, over) if isinstance(under, list) and isinstance(over, list) else over


def sifted(half: Plain, other: Plain, alike: bool) -> Plain:
    """A half with only those losses and ticks that the other has alike, or only the rest."""
    kept = dict(half)
    for key, value in half.items():
        theirs = other.get(key) or {}
        if isinstance(value, dict):
            kept[key] = {unit: n for unit, n in value.items() if (theirs.get(unit) == n) == alike}
        elif isinstance(value, list):
            kept[key] = [each for each in value if (each in theirs) == alike]
    return {key: value for key, value in kept.items() if value}


def _cost(field: Losses | Ticks | Typed, written: Plain, document: Document) -> Iterator[str]:
    if isinstance(field, Typed) and isinstance(written, str) and len(written) <= field.most:
        yield f"{field.label}: {written}"
    elif isinstance(field, Losses) and isinstance(written, dict):
        totals = _totals(field, written, document)
        lost = [f"{number:,} {key}" for key, number in totals.items() if number]
        yield from [f"It lost {listed(lost)}."] * bool(lost)
    elif not (
        isinstance(field, Ticks)
        and isinstance(written, list)
        and all(each in [item for item, _ in field.items] for each in written)
    ):
        raise Refused(
            document.problem((field.key,), f"{field.key} is not as your form has it", _AFRESH)
        )


def _totals(field: Losses, written: Plain, document: Document) -> Counter[str]:
    units = {unit.id: {each.key: each.has for each in unit.strengths} for unit in field.units}
    totals = Counter[str]()
    for unit, loss in written.items():
        at = (field.key, unit)
        if unit not in units:
            message = f"{quoted(unit)} is no unit of yours in this battle"
            raise Refused(document.problem(at, message, "report your own losses only"))
        has = units[unit]
        for key, number in (loss if isinstance(loss, dict) else {next(iter(has)): loss}).items():
            whole = isinstance(number, str) and number.isdecimal() and len(number) < 12
            if not whole or int(number) > has.get(key, -1):
                message = f"{unit} cannot lose {quoted(f'{number} {key}')}"
                raise Refused(document.problem(at, message, _AFRESH))
            totals[key] += int(number)
    return totals
