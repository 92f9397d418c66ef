"""One audience's view of a day: the public facts (KR30), and its own secrets."""

from collections.abc import Iterator

from fieldpost.core.turn import Outcome
from fieldpost.core.view import Note, Table, View
from fieldpost.rulesets.konrad.model.events import ChangedHands, Fought, Marched, Replaced
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.phases import scoring
from fieldpost.rulesets.konrad.phases.sighting import watched
from fieldpost.rulesets.konrad.report.battles import battle
from fieldpost.rulesets.konrad.report.fates import arrows, fates
from fieldpost.rulesets.konrad.report.headlines import headlines
from fieldpost.rulesets.konrad.report.outlook import weather_facts
from fieldpost.rulesets.konrad.report.units import LEGEND, units
from fieldpost.rulesets.konrad.report.witness import Witness
from fieldpost.rulesets.konrad.report.workings import morale_checks


def view(scenario: Scenario, outcome: Outcome[State], audience: str) -> View:
    witness, standing = Witness(scenario, outcome, audience), scoring.standing(scenario, outcome)
    own, country = witness.commands.get(audience), scenario.country
    return View(
        audience,
        witness.day,
        scenario.day_title(witness.day) if witness.day else "The eve of battle",
        units(witness),
        witness.control,
        standing.casualties,
        standing.score,
        standing.result,
        conditions=weather_facts(scenario.tables, witness.weather),
        headlines=headlines(witness, standing),
        battles=[battle(witness, fought) for fought in witness.of(Fought)],
        fates=list(fates(witness)),
        rulings=witness.rulings,
        score_parts=scoring.score_parts(scenario, outcome.state),
        tables=[table for table in _tables(witness) if table.rows],
        arrows=list(arrows(witness)),
        gained=[at for change in witness.of(ChangedHands) for at in change.sectors],
        watched=sorted(watched(country, own.force), key=country.in_order) if own else None,
        legend=LEGEND if witness.commands else (),
        extra={"weather": witness.weather or None},
    )


def _tables(witness: Witness) -> Iterator[Table]:
    rolls = tuple(
        (witness.title(march.division), march.initiative or "Set by the umpire")
        for march in witness.of(Marched)
    )
    note = Note("Divisions move one at a time, from the highest d1000 down.", "KR19")
    yield Table("Initiative", ("Division", "Roll"), rolls, note)
    yield morale_checks(witness)
    drafts = tuple(
        (witness.title(r.regiment), r.men, r.vehicles or "") for r in witness.of(Replaced)
    )
    note = Note(
        "A regiment in reserve regains men, and a sector won with armour yields tanks.", "K54"
    )
    yield Table("Replacements", ("Regiment", "Men", "Vehicles"), drafts, note)
