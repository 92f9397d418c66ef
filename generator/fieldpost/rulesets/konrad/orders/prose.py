"""Telling prose from a faulty order. A line that may have been meant as an order is refused."""

import re
from itertools import pairwise

from fieldpost.core.grid import CELL
from fieldpost.core.problems import nearest
from fieldpost.core.words import Words, fold
from fieldpost.gamekit.prose import Clues, stray_order, without_pleasantries
from fieldpost.rulesets.konrad.model.known import Known
from fieldpost.rulesets.konrad.model.vocabulary import BEARINGS, DEPLOYMENTS, MODES, vocabulary

_NOTATION = re.compile(r"(mob|def|res)([a-z][0-9]{1,2})?|forw")
_ORDINAL = re.compile(r"[0-9]+(st|nd|rd|th)")
_CORRECTIONS = frozenset(("cancel", "ignore", "disregard", "scratch", "correction", "instead"))
_MILITARY = frozenset(
    (
        *MODES,
        *DEPLOYMENTS,
        *(word for word in BEARINGS if len(word) > 1),
        *_CORRECTIONS,
        *("attach", "attached", "attaches", "detach", "detached", "night", "nite", "oba"),
        *("attack", "attacks", "advance", "advances", "moves", "go", "goes", "defends"),
        *("hold", "holds", "stay", "stays", "dig", "rest", "rests", "retreat", "withdraw"),
        *("give", "send", "assign", "transfer", "take", "capture", "swap", "change"),
    )
)
_EVERYDAY = frozenset(("send", "give", "take", "change", "go", "goes", "ignore", "instead"))
_TROOPS = frozenset(
    (
        *("regiment", "regiments", "regt", "rgt", "brigade", "rcu", "rsu", "dsu"),
        *("division", "divisions", "battalion", "battalions", "corps", "asset", "assets"),
        *("tanks", "artillery", "hq", "units", "everyone", "everybody", "everything", "all"),
    )
)
_SIGNING = frozenset(
    (
        *("co", "oc", "cdr", "commander", "commanding", "orders", "order"),
        *("regards", "thanks", "cheers", "yours", "dear"),
    )
)
"""Beside one of these, a division's name is part of a signature or a heading."""


def refuse_unless_prose(known: Known, words: Words) -> None:
    """For a line that begins as no order does. Its fault falls on the divisions that it names."""
    army, every = known.command.army, without_pleasantries(words)
    names = vocabulary(army)
    named = names.within(every)
    military = _MILITARY.intersection(every)
    formations = all(unit in army.divisions or unit in army.corps for unit in named)
    signed = formations and not military and not _SIGNING.isdisjoint(every)
    keyword = nearest(every[0], ("attach", "detach"), 0.9)
    troops, sector = not _TROOPS.isdisjoint(every), any(map(CELL.fullmatch, every))
    towns = (fold(town.name)[:1] for town in known.country.file.sectors.values() if town.name)
    clues = Clues(
        bool(keyword or (troops and sector))
        or any(map(_NOTATION.fullmatch, every))
        or (not signed and (bool(named) or _garbles_a_name(known, every, bool(military)))),
        bool(military),
        troops
        or sector
        or len(military - _EVERYDAY) > 1
        or any(w in every for town in towns for w in town),
    )
    if not clues.meant_as_an_order:
        return
    meant = names.regiments.nearest(every)
    if named and not keyword and every[0] not in _MILITARY:
        keyword = nearest(every[0], ("night",) if formations else ("attach", "detach"), 0.65)
    at_fault = tuple(sorted(set(map(army.division_of, [meant] if meant else named)) - {""}))
    if keyword or (named and not meant):
        fix = "begin with a regiment's id, attach, detach or night"
        raise stray_order(words, "does not begin as one", keyword, fix, "KR28", at_fault)
    fix = "begin with a regiment's id, as on the Orders Form"
    raise stray_order(words, "for no regiment of yours", meant, fix, "K7", at_fault)


def _garbles_a_name(known: Known, every: tuple[str, ...], military: bool) -> bool:
    """A name with a slip in it, or cut short. By itself, `3rd` is more likely a date than 93RD."""
    names = vocabulary(known.command.army)
    coded = (word for word in every if military or not _ORDINAL.fullmatch(word))
    return any(map(names.nearly_an_id, coded)) or any(
        names.half_a_name(*pair) for pair in pairwise(every)
    )
