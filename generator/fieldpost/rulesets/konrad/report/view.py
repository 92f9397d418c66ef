"""One audience's view of a day: the public facts (KR30), and its own dispatches."""

from collections.abc import Iterator

from fieldpost.core.rulings import Ruled
from fieldpost.core.turn import Outcome
from fieldpost.core.view import Note, Table, View
from fieldpost.rulesets.konrad.model.events import ChangedHands, Fought, Marched, Replaced
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.phases import scoring
from fieldpost.rulesets.konrad.phases.sighting import watched
from fieldpost.rulesets.konrad.report.battles import battle
from fieldpost.rulesets.konrad.report.dispatches import Dispatches
from fieldpost.rulesets.konrad.report.fates import arrows, fates
from fieldpost.rulesets.konrad.report.headlines import headlines
from fieldpost.rulesets.konrad.report.outlook import weather_facts
from fieldpost.rulesets.konrad.report.units import LEGEND, units
from fieldpost.rulesets.konrad.report.workings import morale_checks


def view(scenario: Scenario, outcome: Outcome[State], audience: str) -> View:
    news, standing = Dispatches(scenario, outcome, audience), scoring.standing(scenario, outcome)
    own, country = news.commands.get(audience), scenario.country
    return View(
        audience,
        news.day,
        scenario.day_title(news.day) if news.day else "The eve of battle",
        units(news),
        news.control,
        standing.casualties,
        standing.score,
        standing.result,
        conditions=weather_facts(scenario.tables, news.weather),
        headlines=headlines(news, standing),
        battles=[battle(news, fought) for fought in news.of(Fought)],
        fates=list(fates(news)),
        rulings=[told for ruled in news.of(Ruled) if (told := ruled.told_to(audience))],
        score_parts=scoring.score_parts(scenario, outcome.state),
        tables=[table for table in _tables(news) if table.rows],
        arrows=list(arrows(news)),
        gained=[at for change in news.of(ChangedHands) for at in change.sectors],
        watched=sorted(watched(country, own.force), key=country.in_order) if own else None,
        legend=LEGEND if news.commands else (),
        extra={"weather": news.weather or None},
    )


def _tables(news: Dispatches) -> Iterator[Table]:
    rolls = tuple(
        (news.title(march.division), march.initiative or "Set by the umpire")
        for march in news.of(Marched)
    )
    note = Note("Divisions move one at a time, from the highest d1000 down.", "KR19")
    yield Table("Initiative", ("Division", "Roll"), rolls, note)
    yield morale_checks(news)
    drafts = tuple((news.title(r.regiment), r.men, r.vehicles or "") for r in news.of(Replaced))
    note = Note(
        "A regiment in reserve regains men, and a sector won with armour yields tanks.", "K54"
    )
    yield Table("Replacements", ("Regiment", "Men", "Vehicles"), drafts, note)
