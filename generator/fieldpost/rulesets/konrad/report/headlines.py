"""What changed in a day, weightiest first."""

from collections.abc import Iterator

from fieldpost.core.problems import counted, listed
from fieldpost.core.turn import Standing
from fieldpost.core.view import UMPIRE, Note
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.konrad.model import events
from fieldpost.rulesets.konrad.report.battles import verdict
from fieldpost.rulesets.konrad.report.witness import Witness

_SETBACKS = {
    "beaten": ("", "K58"),
    "unfit": (", having no regiment fit to fight", "KR15"),
    "displaced": (", since its own sector had been taken behind it", "KR26"),
}


def headlines(witness: Witness, standing: Standing) -> list[Note]:
    points = witness.scenario.country.points
    battles = sorted(witness.of(events.Fought), key=lambda battle: -points.get(battle.at, 0))
    return [
        *_the_end(witness, standing),
        *_opening(witness),
        *_disasters(witness),
        *_encirclements(witness),
        *(verdict(witness, battle) for battle in battles if battle.winner != battle.defence.side),
        *_ground(witness),
        *(verdict(witness, battle) for battle in battles if battle.winner == battle.defence.side),
        *_setbacks(witness),
        *_staff_work(witness),
        *_recoveries(witness),
        *_sightings(witness),
    ]


def _the_end(witness: Witness, standing: Standing) -> Iterator[Note]:
    if result := standing.result:
        low, high = sorted(standing.score.values())
        winner = f"{witness.scenario.campaign.side_name(result.winner)} " if result.winner else ""
        yield Note(f"The campaign is over: {winner}{result.level}, {high} points to {low}.", "KH13")


def _opening(witness: Witness) -> Iterator[Note]:
    if witness.day:
        return
    scenario, points = witness.scenario, witness.scenario.country.points
    if prizes := [witness.place(at) for at in sorted(points, key=lambda at: -points[at])[:3]]:
        days = counted(scenario.campaign.turns, "day")
        yield Note(f"The campaign lasts {days}. Most is at stake at {listed(prizes)}.", "KH13")
    for side, command in witness.commands.items():
        divisions = counted(len(command.divisions), "division")
        men = counted(sum(map(command.strength, command.divisions)), "man", "men")
        coming = len(command.army.divisions) - len(command.divisions)
        more = f", with {counted(coming, 'more division')} to come" * bool(coming)
        yield Note(
            f"{scenario.campaign.side_name(side)} forces begin with {divisions} and {men}{more}."
        )


def _disasters(witness: Witness) -> Iterator[Note]:
    for loss in witness.of(events.Destroyed):
        if loss.trapped:
            men = counted(loss.trapped, "man", "men")
            yield Note(
                f"{witness.title(loss.unit)} could not retreat, and is lost with {men}.", "K59"
            )
        else:
            yield Note(f"{witness.title(loss.unit)} has no men left.", "K53")
    if witness.audience != UMPIRE:
        for fallen in witness.of(events.Vanquished):
            yield Note(f"The enemy's {witness.title(fallen.division)} is no more.", "KH12")


def _encirclements(witness: Witness) -> Iterator[Note]:
    for change in witness.of(events.Isolated):
        if not change.relieved:
            danger = "it gets no replacements or rest, and is lost if it is beaten"
            yield Note(f"{witness.title(change.division)} is isolated: {danger}.", "K60")


def _ground(witness: Witness) -> Iterator[Note]:
    """The sectors that changed hands, other than by a battle that has its own headline."""
    scenario, stormed = (
        witness.scenario,
        {battle.at: battle.winner for battle in witness.of(events.Fought)},
    )
    changed = [at for change in witness.of(events.ChangedHands) for at in change.sectors]
    changed.sort(key=lambda at: -scenario.country.points.get(at, 0))
    for side in dict.fromkeys(witness.control[at] for at in changed):
        gains = [at for at in changed if witness.control[at] == side != stormed.get(at)]
        if places := listed([witness.place(at) for at in gains]):
            yield Note(
                f"{scenario.campaign.side_name(side)} forces gained {places} without a battle."
            )


def _setbacks(witness: Witness) -> Iterator[Note]:
    for retreat in witness.of(events.Retreated):
        (cause, rule), (*through, end) = _SETBACKS[retreat.cause], retreat.path[1:]
        way = f" through {listed(through)}" * bool(through)
        words = f"{witness.title(retreat.division)} fell back{way} to {witness.place(end)}{cause}."
        yield Note(words, "K59" if through else rule)
    for shattered in witness.of(events.Shattered):
        yield Note(
            f"{witness.title(shattered.regiment)} shattered, and must rest in reserve.", "KH7"
        )


def _staff_work(witness: Witness) -> Iterator[Note]:
    for late in witness.of(events.Late):
        yield Note(
            f"{witness.scenario.campaign.side_name(late.side)} orders were late or missing.", "KR21"
        )
    defaulted = (ordered for ordered in witness.of(events.Ordered) if ordered.defaulted)
    faults = grouped(((o.side, o.defaulted, o.fault or "KR21"), o.division) for o in defaulted)
    for (_, why, rule), divisions in faults.items():
        yield Note(f"{listed(divisions)} got the default orders: {why}.", rule)


def _recoveries(witness: Witness) -> Iterator[Note]:
    for arrival in witness.of(events.Arrived):
        army = witness.commands[arrival.side].army
        news = f"{witness.title(arrival.unit)} has arrived"
        if arrival.at:
            yield Note(f"{news} at {witness.place(arrival.at)}.", "KH9")
        elif army.asset_delay and arrival.unit not in army.parent:
            yield Note(f"{news}, and must go to a corps before a division can have it.", "K46")
        else:
            yield Note(f"{news} and can be attached.", "KH9")
    for change in witness.of(events.Isolated):
        if change.relieved:
            yield Note(f"{witness.title(change.division)} is no longer isolated.", "K60")
    for rallied in witness.of(events.Rallied):
        yield Note(f"{witness.title(rallied.regiment)} has rallied, and can fight again.", "KH7")


def _sightings(witness: Witness) -> Iterator[Note]:
    for sighted in witness.of(events.Sighted):
        patrols = f"{witness.scenario.campaign.side_name(sighted.side)} patrols"
        if places := listed([witness.place(at) for at in sighted.appeared]):
            yield Note(f"{patrols} found the enemy at {places}.", "KR29")
        if places := listed([witness.place(at) for at in sighted.left]):
            yield Note(f"{patrols} found that the enemy had left {places}.", "KR29")
