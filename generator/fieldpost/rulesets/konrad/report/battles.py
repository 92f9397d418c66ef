"""A battle's story. Who fought and who won is public, and the rest is each side's own (KR30)."""

from collections.abc import Iterator

from fieldpost.core.problems import listed
from fieldpost.core.view import Battle, Note
from fieldpost.rulesets.konrad.model.compass import SPOKEN
from fieldpost.rulesets.konrad.model.events import Fought, Party
from fieldpost.rulesets.konrad.report.phrases import men_and_vehicles
from fieldpost.rulesets.konrad.report.sheets import setup, sheet
from fieldpost.rulesets.konrad.report.witness import Witness
from fieldpost.rulesets.konrad.report.workings import workings


def battle(witness: Witness, fought: Fought) -> Battle:
    return Battle(
        fought.at,
        fought.attack.side,
        fought.defence.side,
        fought.winner,
        f"{'Night battle' if fought.night else 'Battle'} at {witness.place(fought.at)}",
        (verdict(witness, fought), *_particulars(witness, fought)),
        tuple(workings(witness, fought)),
        tuple(sheet(witness, fought)),
        {
            "night": fought.night,
            "divisions": {party.side: sorted(party.divisions) for party in fought.parties},
            "setup": [line for party in witness.own(fought) for line in setup(party)],
        },
    )


def verdict(witness: Witness, fought: Fought) -> Note:
    """The divisions are named in the order of their ids: that of their coming is no public fact."""
    attack, defence = (
        listed([witness.title(d) for d in sorted(p.divisions)]) for p in fought.parties
    )
    place, by_night = witness.place(fought.at), " by night" * fought.night
    if fought.winner is None:
        return Note(f"{attack} attacked {defence} at {place}{by_night}. The result is awaited.")
    if fought.winner == fought.attack.side:
        return Note(f"{attack} took {place} from {defence}{by_night}.")
    return Note(f"{defence} held {place} against {attack}{by_night}.")


def _particulars(witness: Witness, fought: Fought) -> Iterator[Note]:
    if not (own := witness.own(fought)):
        return
    edges = dict.fromkeys(f"the {SPOKEN[edge]}" for edge in fought.edges.values())
    yield Note(f"The attack came from {listed(list(edges))}.")
    for party in own:
        for division in party.rearguards:
            away = f"{witness.title(division)} had gone to attack"
            yield Note(f"{away}, and only its DEF-REAR regiments defended.", "KR26")
    if fought.winner is None:
        return
    for party in own:
        yield _cost(witness, party)
    if len(own) == 1:
        enemy = fought.defence if own[0] is fought.attack else fought.attack
        if enemy.seen:
            met = listed([witness.title(regiment) for regiment in sorted(enemy.seen)])
            yield Note(f"Identified on the field: {met}.", "KR29")
    if fought.unheld:
        yield Note("No moving regiment was left to hold the sector, so the attack failed.", "KR26")
    if fought.roll is None:
        yield Note("The battle was played out, and the umpire reported its result.", "KH11")
    else:
        needed = f"needed {fought.chance} or less on a d100" if fought.chance else "had no chance"
        yield Note(f"The attack {needed}, and rolled {fought.roll}.", "KH6")


def _cost(witness: Witness, party: Party) -> Note:
    lost, wrecked = sum(s.lost for s in party.shares), sum(s.wrecked for s in party.shares)
    side = witness.scenario.campaign.side_name(party.side)
    if not (lost or wrecked):
        return Note(f"{side} forces had no losses.")
    return Note(f"{side} losses were {men_and_vehicles(lost, wrecked)}.")
