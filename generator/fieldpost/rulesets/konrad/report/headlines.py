"""What changed in a day, weightiest first."""

from collections.abc import Iterator

from fieldpost.core.problems import counted, listed
from fieldpost.core.turn import Standing
from fieldpost.core.view import UMPIRE, Note
from fieldpost.rulesets.konrad.model.events import (
    Arrived,
    ChangedHands,
    Destroyed,
    Fought,
    Late,
    Ordered,
    Rallied,
    Retreated,
    Shattered,
    Sighted,
    Vanquished,
)
from fieldpost.rulesets.konrad.report.battles import verdict
from fieldpost.rulesets.konrad.report.dispatches import Dispatches

_SETBACKS = {
    "beaten": ("", "K58"),
    "unfit": (", having no regiment fit to fight", "KR15"),
    "displaced": (", since its own sector had been taken behind it", "KR26"),
}


def headlines(news: Dispatches, standing: Standing) -> list[Note]:
    points = news.scenario.country.points
    battles = sorted(news.of(Fought), key=lambda battle: -points.get(battle.at, 0))
    return [
        *_the_end(news, standing),
        *_opening(news),
        *_disasters(news),
        *(verdict(news, battle) for battle in battles if battle.winner != battle.defence.side),
        *_ground(news),
        *(verdict(news, battle) for battle in battles if battle.winner == battle.defence.side),
        *_setbacks(news),
        *_staff_work(news),
        *_recoveries(news),
        *_sightings(news),
    ]


def _the_end(news: Dispatches, standing: Standing) -> Iterator[Note]:
    if result := standing.result:
        low, high = sorted(standing.score.values())
        winner = f"{news.scenario.campaign.side_name(result.winner)} " if result.winner else ""
        yield Note(f"The campaign is over: {winner}{result.level}, {high} points to {low}.", "KH13")


def _opening(news: Dispatches) -> Iterator[Note]:
    if news.day:
        return
    scenario, points = news.scenario, news.scenario.country.points
    if prizes := [news.place(at) for at in sorted(points, key=lambda at: -points[at])[:3]]:
        days = counted(scenario.campaign.turns, "day")
        yield Note(f"The campaign lasts {days}. Most is at stake at {listed(prizes)}.", "KH13")
    for side, command in news.commands.items():
        divisions = counted(len(command.divisions), "division")
        men = counted(sum(map(command.strength, command.divisions)), "man", "men")
        coming = len(command.army.divisions) - len(command.divisions)
        more = f", with {counted(coming, 'more division')} to come" * bool(coming)
        yield Note(
            f"{scenario.campaign.side_name(side)} forces begin with {divisions} and {men}{more}."
        )


def _disasters(news: Dispatches) -> Iterator[Note]:
    for loss in news.of(Destroyed):
        if loss.trapped:
            men = counted(loss.trapped, "man", "men")
            yield Note(f"{news.title(loss.unit)} could not retreat, and is lost with {men}.", "K59")
        else:
            yield Note(f"{news.title(loss.unit)} has no men left.", "K53")
    if news.audience != UMPIRE:
        for fallen in news.of(Vanquished):
            yield Note(f"The enemy's {news.title(fallen.division)} is no more.", "KH12")


def _ground(news: Dispatches) -> Iterator[Note]:
    """The sectors that changed hands, other than by a battle that has its own headline."""
    scenario, stormed = news.scenario, {battle.at: battle.winner for battle in news.of(Fought)}
    changed = [at for change in news.of(ChangedHands) for at in change.sectors]
    changed.sort(key=lambda at: -scenario.country.points.get(at, 0))
    for side in dict.fromkeys(news.control[at] for at in changed):
        gains = [at for at in changed if news.control[at] == side != stormed.get(at)]
        if places := listed([news.place(at) for at in gains]):
            yield Note(
                f"{scenario.campaign.side_name(side)} forces gained {places} without a battle."
            )


def _setbacks(news: Dispatches) -> Iterator[Note]:
    for retreat in news.of(Retreated):
        (cause, rule), (*through, end) = _SETBACKS[retreat.cause], retreat.path[1:]
        way = f" through {listed(through)}" * bool(through)
        words = f"{news.title(retreat.division)} fell back{way} to {news.place(end)}{cause}."
        yield Note(words, "K59" if through else rule)
    for shattered in news.of(Shattered):
        yield Note(f"{news.title(shattered.regiment)} shattered, and must rest in reserve.", "K25")


def _staff_work(news: Dispatches) -> Iterator[Note]:
    for late in news.of(Late):
        yield Note(
            f"{news.scenario.campaign.side_name(late.side)} orders were late or missing.", "KR21"
        )
    faults: dict[tuple[str, str, str], list[str]] = {}
    for ordered in news.of(Ordered):
        if ordered.defaulted:
            fault = ordered.side, ordered.defaulted, ordered.fault or "KR21"
            faults.setdefault(fault, []).append(ordered.division)
    for (_, why, rule), divisions in faults.items():
        yield Note(f"{listed(divisions)} got the default orders: {why}.", rule)


def _recoveries(news: Dispatches) -> Iterator[Note]:
    for arrival in news.of(Arrived):
        where = f"at {news.place(arrival.at)}" if arrival.at else "and can be attached"
        yield Note(f"{news.title(arrival.unit)} has arrived {where}.", "KH9")
    for rallied in news.of(Rallied):
        yield Note(f"{news.title(rallied.regiment)} has rallied, and can fight again.", "KH7")


def _sightings(news: Dispatches) -> Iterator[Note]:
    for sighted in news.of(Sighted):
        patrols = f"{news.scenario.campaign.side_name(sighted.side)} patrols"
        if places := listed([news.place(at) for at in sighted.appeared]):
            yield Note(f"{patrols} found the enemy at {places}.", "KR29")
        if places := listed([news.place(at) for at in sighted.left]):
            yield Note(f"{patrols} found that the enemy had left {places}.", "KR29")
