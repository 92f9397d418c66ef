"""Telling prose from a faulty order. A line that may have been meant as an order is refused."""

from fieldpost.core.problems import quoted
from fieldpost.core.view import UMPIRE
from fieldpost.core.words import Misread, Words
from fieldpost.gamekit.prose import Clues, stray_order
from fieldpost.rulesets.generic.model.known import Known

MOVES = ("march", "marches", "move", "moves", "go", "goes", "advance", "advances", "retreat")
HOLDS = (
    *(f"{verb} position" for verb in ("hold", "holds")),
    *("hold", "holds", "halt", "halts", "stop", "stand fast", "stay", "stays"),
)
JOINS = ("join", "joins", "rejoin", "rejoins")

_BARE = frozenset(("hold", "halt", "attack", "cautious", "evade", "join", "detach", "via"))
_COMMANDS = _BARE.union(MOVES, HOLDS, JOINS, ("send", "withdraw", "defend", "merge", "split"))
_TROOPS = frozenset(("all", "everyone", "everybody", "forces", "units", "army"))
_TERSE = 4
"""A line of so few words is no chat, if one of them gives a command."""


def refuse_unless_prose(known: Known, words: Words) -> None:
    said = words.all
    if said[0] == "tell" and known.side_names.leading(said[1:])[1]:
        message = f"{quoted(words.written.text)} has no colon before the letter"
        raise Misread(message, "write it like tell SIDE: your words", "M8")
    if said[0] == UMPIRE and len(said) > 2:
        message = f"{quoted(words.written.text)} has no colon before the request"
        raise Misread(message, "write it like umpire: your words", "M8")
    if _clues(known, words).meant_as_an_order:
        example = f"write it like {next(iter(known.forces), 'Guards')} hold"
        close = known.army.names.nearest(said)
        raise stray_order(words, "does not begin with one of your units", close, example, "M8")


def _clues(known: Known, words: Words) -> Clues:
    said, country = words.all, known.country
    places = {at for at in range(len(said)) if country.names.leading(said[at : at + 20])[0]}
    units = words.mentions(known.army.names) or bool(known.army.names.nearest(said, 0.8))
    sent = any(said[at - 1] in ("to", "via") for at in places if at)
    is_heading = words.written.text.endswith(":") and not (places or units)
    # A mail program may have wrapped the end of a march on to a line of its own.
    only_a_place = 0 < len(said) == country.names.leading(said)[0]
    return Clues(
        (sent and (units or len(said) <= 2 * _TERSE))
        or (only_a_place and country.is_grid and said[0].isdecimal())
        or (units and "to" in said[1:4] and len(said) <= 2 * _TERSE)
        or (len(said) <= _TERSE and not is_heading and not _BARE.isdisjoint(said)),
        not _COMMANDS.isdisjoint(said),
        units or bool(places) or said[0] in _TROOPS,
    )
