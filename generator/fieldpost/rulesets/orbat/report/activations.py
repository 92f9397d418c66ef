"""The activations in order, with the dice that the audience saw."""

from collections.abc import Iterator

from fieldpost.core.problems import counted
from fieldpost.core.view import UMPIRE, Note, Table
from fieldpost.rulesets.orbat.model.events import Idle, Moved, Recovered, Roll, Shot, Tended
from fieldpost.rulesets.orbat.model.ruler import length, roughly, written
from fieldpost.rulesets.orbat.model.state import KIND_NAMES
from fieldpost.rulesets.orbat.report.phrases import AID, IDLE, dice, effect, rule_of, sentence
from fieldpost.rulesets.orbat.report.witness import Activation, Deed, Witness

_DICE = {"order": "order", "abc": "ABC", "choice": "choice", "tank": "tank", "track": "track"}
_TYPES = {str(kind): name for kind, name in KIND_NAMES.items()}
_MANNERS = {
    "ordered": ("moved", "O8"),
    "withdrawing": ("withdrew", "O6"),
    "helping": ("made for the wounded, moving", "OR6"),
    "carrying": ("carried his patient", "O25"),
    "closing-up": ("closed up", "OH3"),
}


def activations(witness: Witness) -> Table:
    unseen = Note("The gaps are activations that were not seen: only shots are.", "OH13")
    return Table(
        "Activations",
        ("No.", "Side", "Dice", "What happened"),
        tuple(row for activation in witness.activations for row in _rows(witness, activation)),
        None if witness.audience == UMPIRE else unseen,
    )


def _rows(witness: Witness, activation: Activation) -> Iterator[tuple[str | Note, ...]]:
    """A row for each deed. The first bears the activation's number and dice."""
    rolled = ", ".join(map(_roll, activation.rolls, (None, *activation.rolls)))
    head = str(activation.step), witness.sides[activation.side]
    if not activation.deeds:
        by_card = any(roll.die == "card" for roll in activation.rolls)
        yield *head, rolled, Note("Nobody could answer.", "O5" if by_card else "OR1")
    for deed in activation.deeds:
        own = dice(deed) if isinstance(deed, Shot) else ""
        own = f"medic {deed.roll}" if isinstance(deed, Tended) else own
        both = "; ".join(filter(None, (rolled, own)))
        yield *head, both[:1].upper() + both[1:], told(witness, deed)
        head, rolled = ("", ""), ""


def _roll(roll: Roll, before: Roll | None) -> str:
    if roll.die == "card":
        return f"card: {roll.face}"
    face = _TYPES[roll.face] if roll.die == "order" else roll.face
    again = before and before.die == roll.die != "choice"
    return f"{'again' if again else _DICE[roll.die]} {roll.pips} ({face})"


def told(witness: Witness, deed: Deed) -> Note:
    if isinstance(deed, Shot):
        fired = "fired back at" if deed.returned else "fired at"
        fired = "threw a grenade at" if deed.weapon == "grenade" else fired
        text = f"{witness.name(deed.firer)} {fired} {witness.name(deed.target)}: {effect(deed)}"
        return Note(sentence(text), rule_of(deed))
    match deed:
        case Moved():
            verb, rule = _MANNERS[deed.manner]
            text = f"{verb} {length(deed.path):g} cm to {written(roughly(deed.path[-1]))}"
            if deed.markers:
                text, rule = f"{text}, leaving {counted(deed.markers, 'marker')}", "O13"
                rule = "OR16" if witness.unit(deed.unit).kind == "tank" else rule
        case Idle():
            text, rule = IDLE[deed.reason].text, IDLE[deed.reason].rule or ""
        case Tended():
            text, rule = f"tended {witness.name(deed.stand)}, {AID[deed.effect]}", "O24"
        case Recovered():
            text, rule = f"brought back {witness.name(deed.stand)}, who is fit again", "OR9"
    return Note(sentence(f"{witness.name(deed.unit)} {text}"), rule)
