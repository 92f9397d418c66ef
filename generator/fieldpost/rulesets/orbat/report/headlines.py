"""What changed, weightiest first."""

from collections.abc import Iterator

from fieldpost.core.problems import counted, listed
from fieldpost.core.view import PUBLIC, Note, Result
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.orbat.model import events
from fieldpost.rulesets.orbat.model.ruler import roughly, written
from fieldpost.rulesets.orbat.report.activations import told
from fieldpost.rulesets.orbat.report.battles import weight
from fieldpost.rulesets.orbat.report.phrases import harm, rule_of, sentence
from fieldpost.rulesets.orbat.report.witness import Witness


def headlines(witness: Witness) -> list[Note]:
    notes = [_result(witness, witness.result)] if witness.result else []
    notes += _objectives(witness)
    notes += _casualties(witness)
    notes += (
        told(witness, d) for d in witness.deeds if isinstance(d, events.Tended | events.Recovered)
    )
    notes += _other_news(witness)
    notes += _sightings(witness)
    if witness.turn and not witness.shots:
        notes.append(Note("No shot was fired."))
    return notes


def _result(witness: Witness, result: Result) -> Note:
    if not result.winner:
        return Note("The skirmish ends in a draw.", "OH15")
    text = f"The {witness.sides[result.winner]} side wins a {result.level} victory"
    marginal = ": the points are level, and it lost fewer stands" * (result.level == "marginal")
    return Note(f"{text}{marginal}.", "OH15")


def changes_of_hands(witness: Witness) -> dict[str, str | None]:
    """The game's end may correct what the turn seemed to show, so the last word counts."""
    return {e.objective: e.side for e in witness.of(events.ChangedHands)}


def _objectives(witness: Witness) -> Iterator[Note]:
    changes = changes_of_hands(witness)
    for side in (*witness.sides, None):
        names = [witness.table.objective_name(key) for key, new in changes.items() if new == side]
        if names and side:
            holds = "holds" if witness.result else "now holds"
            who = f"The {witness.sides[side]} side {holds}"
            who = f"You {holds[:-1]}" if side == witness.audience else who
            yield Note(f"{who} {listed(names)}.", "OH14")
        elif names:
            yield Note(f"Neither side holds {listed(names, 'or')} now.", "OH14")


def _casualties(witness: Witness) -> Iterator[Note]:
    struck = grouped((witness.unit(s.target).id, s) for s in witness.shots if weight(s))
    for target, shots in sorted(
        struck.items(), key=lambda hit: sorted(map(weight, hit[1]))[::-1], reverse=True
    ):
        worst = max(shots, key=weight)
        name, where = witness.name(target), witness.table.describe(roughly(worst.line[1]))
        firers = listed(list(dict.fromkeys(witness.name(witness.unit(s.firer).id) for s in shots)))
        team = witness.unit(target).kind == "team"
        if team or (worst.armour and not worst.fatal):
            text = f"{name} was hit by {firers} at {where}: {harm(shots, team)}"
        else:
            by = witness.name(witness.unit(worst.firer).id)
            text = f"{name} was {worst.outcome} by {by} at {where}"
        yield Note(sentence(text), rule_of(worst))
    if witness.shots and not struck:
        yield Note(f"The firing did no harm: {counted(len(witness.shots), 'shot')} in all.", "O22")


def _other_news(witness: Witness) -> Iterator[Note]:
    for event in witness.events:
        match event:
            case events.Opened():
                side = witness.sides[event.side]
                yield Note(f"The opening roll is {event.roll}: the {side} side starts.", "O4")
            case events.MarkerRemoved():
                at, recon = written(roughly(event.at)), witness.name(event.unit)
                yield Note(f"The marker at {at} was lost with {recon}.", "O26")
            case events.Late():
                text = f"{witness.sides[event.side]} orders were late or missing"
                yield Note(f"{text}. A unit without a new order carried on.", "OR2")


def _sightings(witness: Witness) -> Iterator[Note]:
    if witness.audience == PUBLIC:
        return
    for findings in witness.findings.values():
        fresh = [sighting for sighting in findings.sightings if not sighting.age]
        units = dict.fromkeys(findings.unit_of[seen.stand].name for seen in fresh if seen.stand)
        contacts = sum(not sighting.stand for sighting in fresh)
        seen = [*units, *[counted(contacts, "unidentified contact")] * bool(contacts)]
        yield Note(f"Enemy seen: {listed(seen)}." if seen else "No enemy is in sight.", "OR19")
