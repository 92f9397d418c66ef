"""The words for what dice and units do."""

from collections import Counter
from collections.abc import Sequence

from fieldpost.core.problems import counted, listed
from fieldpost.core.view import Note
from fieldpost.rulesets.orbat.model.events import Reason, Shot
from fieldpost.rulesets.orbat.model.tables import MedicFace, Weapon

WEAPONS: dict[Weapon, str] = {
    "rifle": "rifle",
    "mg": "machine gun",
    "sniper": "sniper's rifle",
    "grenade": "grenade",
    "anti-tank": "anti-tank weapon",
    "cannon": "cannon",
    "tank-mg": "tank's machine gun",
}

FACES = {
    "miss": "miss",
    "wounded": "wounded",
    "grounded": "grounded",
    "return-fire": "miss, draws fire",
    "killed": "killed",
    "ricochet": "ricochet",
    "track": "track lost",
    "armour": "armour hit",
    "covered": "stopped by cover",
}

_ILLS = ("killed", "wounded", "grounded")
"""Worst first. A stand is counted once, for the worst that it suffered."""

AID: dict[MedicFace, str] = {
    "dies": "who died",
    "carried": "who must be carried back",
    "healed": "who is fit again",
}

IDLE: dict[Reason, Note] = {
    "wounded": Note("lay wounded", "O23"),
    "grounded": Note("got up from the ground", "OR8"),
    "nothing-to-do": Note("had no route and nothing to fire at", "O8"),
    "holding-fire": Note("held fire", "OH2"),
    "no-marker": Note("waited for a marker nearer its goal", "O14"),
    "troops-behind": Note("waited for the troops behind him", "O12"),
    "sergeant-leads": Note("left the fighting to the sergeant", "O9"),
    "nobody-to-help": Note("had nobody to help", "OH10"),
    "ricochet": Note("lost its round to a ricochet", "O32"),
    "track-lost": Note("could not move without its track", "O32"),
    "no-action": Note("could neither move nor fire", "O28"),
    "no-target": Note("had nothing to fire at", "O20"),
    "no-route": Note("had no order to move", "O28"),
    "obstacle": Note("was stopped by ground that tanks cannot enter", "OH6"),
    "at-the-edge": Note("could withdraw no further", "O6"),
}


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def effect(shot: Shot) -> str:
    if shot.fatal and shot.effect != "killed":
        return "destroyed" if shot.armour else "killed by a second wound"
    return FACES.get(shot.outcome, shot.outcome)


def dice(shot: Shot) -> str:
    """`cover 5 (needs 4), combat 2`."""
    rolls = [f"cover {shot.cover.pips} (needs {shot.cover.needs})"] if shot.cover else []
    if shot.roll:
        rolls.append(f"{'armour' if shot.armour else 'combat'} {shot.roll}")
    return ", ".join(rolls)


def rule_of(shot: Shot) -> str:
    if shot.armour:
        return "O32" if shot.effect in ("track", "ricochet") else "O31"
    if shot.cover and shot.effect == "covered":
        return "O30" if shot.cover.ruins else "OH8"
    return "OR9" if shot.fatal and shot.effect == "wounded" else "O22"


def harm(shots: Sequence[Shot], team: bool) -> str:
    """What some shots did to one unit, such as `1 killed and 2 wounded`. Empty if nothing."""
    worst = {s.target: ill for ill in reversed(_ILLS) for s in shots if s.outcome == ill}
    tally = Counter([*worst.values(), *(shot.outcome for shot in shots if shot.armour)])
    ills = [ill for ill in _ILLS if tally[ill]]
    parts = [f"{tally[ill]} {ill}" for ill in ills] if team else ills[:1]
    parts += [counted(tally["armour"], "armour hit")] * bool(tally["armour"])
    parts += ["a track lost"] * bool(tally["track"]) + ["a ricochet"] * bool(tally["ricochet"])
    return listed(parts + ["the tank destroyed"] * bool(tally["destroyed"]))
