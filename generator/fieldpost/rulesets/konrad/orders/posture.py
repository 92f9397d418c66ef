"""Reading mode, area and deployment, in each of the source's three notations (KR9)."""

import re

from fieldpost.core.grid import CELL, STEPS, Grid
from fieldpost.core.problems import nearest, quoted
from fieldpost.core.words import Misread, Words
from fieldpost.rulesets.konrad.model.compass import SPOKEN
from fieldpost.rulesets.konrad.model.vocabulary import BEARINGS, DEPLOYMENTS, MODES
from fieldpost.rulesets.konrad.orders.kinds import RESERVE, Posture

_MOB_AND_SECTOR = re.compile(f"mob{CELL.pattern}")


def read_posture(words: Words, regiment: str, at: str, grid: Grid) -> Posture:
    """The rest of a line that began with `regiment`, whose division is in `at`."""
    if joined := words.match(_MOB_AND_SECTOR):
        return _finished(words, regiment, _towards(joined[3:], regiment, at, grid))
    mode = MODES.get(words.take(*MODES) or "")
    if mode == "RES":
        words.finish(f"RES takes no area or deployment: try {regiment}: RES", "K23")
        return RESERVE
    if mode == "DEF":
        return _finished(words, regiment, Posture("DEF"))
    if mode == "MOB":
        return _finished(words, regiment, _heading(words, regiment, at, grid))
    close = nearest(words.rest[0], MODES)
    fix = f"did you mean {MODES[close]}?" if close else "begin with MOB, DEF or RES"
    raise Misread(f"{quoted(words.rest[0])} is no mode for {regiment}", fix, "K8")


def _heading(words: Words, regiment: str, at: str, grid: Grid) -> Posture:
    start = words.position
    words.take("from")
    leaves = words.take(f"{at} to", at) and words and CELL.fullmatch(words.rest[0])
    if not leaves:  # as in MOB C5 to C6
        words.position = start
        words.take("to")
    if sector := words.match(CELL):
        return _towards(sector, regiment, at, grid)
    bearing = _bearing(words)
    if bearing in STEPS:
        return Posture("MOB", direction=bearing)
    if bearing == "C":
        fix = f"to stay mobile where it is, try {regiment}: MOB-{at}-C-FORW"
        raise Misread(f"{regiment} has C for a direction", fix, "K14")
    if bearing:
        one, other = (f"MOB-{direction}-{bearing}-FORW" for direction in bearing)
        message = f"{regiment} cannot move {SPOKEN[bearing]}: a move goes N, E, S or W"
        raise Misread(message, f"try {regiment}: {one}, or {other}", "K11")
    return Posture("MOB")


def _towards(sector: str, regiment: str, at: str, grid: Grid) -> Posture:
    if sector == at:
        return Posture("MOB", stays_in=at)
    for direction in STEPS:
        if grid.step(at, direction) == sector:
            return Posture("MOB", direction=direction)
    fix = f"name one of {', '.join(grid.beside[at])}, or {at} to stay"
    if sector not in grid:
        raise Misread(f"{regiment} cannot move to {sector}, which is off the map", fix, "KR27")
    raise Misread(f"{regiment} is in {at}, which shares no edge with {sector}", fix, "K11")


def _finished(words: Words, regiment: str, begun: Posture) -> Posture:
    """Add the area and the deployment, with a warning for each that is left out."""
    bare = begun == Posture("MOB")
    area = "" if bare else _bearing(words)
    deployment = DEPLOYMENTS.get(words.take(*DEPLOYMENTS) or "")
    middle = "" if bare else begun.direction or "C"
    posture = begun._replace(area=area or middle, deployment=deployment or "FORW")
    if words:
        raise _left_over(words, regiment, posture, bool(area or bare), bool(deployment))
    if bare:
        message = f"{regiment} has no direction, so it follows its division, or else stays"
        words.warn(message, f"write it in full, such as {regiment}: MOB-E-E-FORW", "KR9")
    elif not area:
        words.warn(f"{regiment} has no area, so it takes {middle}", f"write {posture}", "KR9")
    if not deployment:
        words.warn(f"{regiment} has no deployment, so it is FORW", "add FORW or REAR", "KR9")
    return posture


def _left_over(
    words: Words, regiment: str, posture: Posture, has_area: bool, deployed: bool
) -> Misread:
    word = words.rest[0]
    message = f"cannot read {quoted(' '.join(words.rest))} in the order for {regiment}"
    if deployed:
        return Misread(message, "end the order at FORW or REAR, and put # before a note", "K8")
    if posture.mode == "DEF" and (word in BEARINGS or CELL.fullmatch(word)):
        return Misread(
            message, f"DEF takes one area and no direction: try {regiment}: {posture}", "KR3"
        )
    if close := nearest(word, DEPLOYMENTS):
        return Misread(message, f"did you mean {DEPLOYMENTS[close]}?", "K10")
    if not posture.area:
        return Misread(message, "after MOB write N, E, S or W, or a sector", "K14")
    if has_area:
        return Misread(message, "end the order with FORW or REAR", "K10")
    return Misread(message, f"the areas are {', '.join(SPOKEN)}: try {regiment}: {posture}", "K9")


def _bearing(words: Words) -> str:
    return BEARINGS.get(words.take(*BEARINGS) or "", "")
