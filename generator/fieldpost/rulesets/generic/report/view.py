"""One audience's view of a turn, built up from what it has observed."""

from collections.abc import Iterator, Mapping

from fieldpost.core.turn import Outcome
from fieldpost.core.view import UMPIRE, Facts, Note, Table, View
from fieldpost.gamekit.standings import total
from fieldpost.rulesets.generic.model.events import Read
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import State
from fieldpost.rulesets.generic.phases.scoring import casualties, score_parts
from fieldpost.rulesets.generic.report import battles, units
from fieldpost.rulesets.generic.report.board import line_of
from fieldpost.rulesets.generic.report.fates import arrows, fates
from fieldpost.rulesets.generic.report.headlines import headlines
from fieldpost.rulesets.generic.report.phrases import Narrator


def view(scenario: Scenario, outcome: Outcome[State], audience: str) -> View:
    narrator = Narrator(scenario, outcome, audience)
    state, position, public = outcome.state, narrator.position, scenario.campaign.public
    knows_the_ground = audience == UMPIRE or "control" in public
    ground = state if knows_the_ground else position
    control = dict(sorted(ground.control.items())) if ground else {}
    knows_the_score = audience == UMPIRE or "score" in public or bool(state.result)
    parts = score_parts(scenario, state, control, narrator.circle)
    if knows_the_score:
        parts = score_parts(scenario, state, state.control, state.sides)
    sighted = units.sightings(narrator)
    shown = View(
        audience,
        state.turn,
        f"Turn {state.turn}" if state.turn else "Before the first turn",
        [],
        control,
        _casualties(narrator),
        total(parts),
        state.result,
        conditions=alliances(narrator),
        battles=battles.battles(narrator),
        fates=list(fates(narrator)),
        rulings=narrator.witness.rulings,
        score_parts=parts,
        is_estimate=bool(parts) and not knows_the_score,
        arrows=[*arrows(narrator), *battles.retreats(narrator)],
        gained=list(ground.gained) if ground and state.turn else [],
        watched=list(position.watched) if position else None,
        teams=dict(sorted(state.teams.items())),
        opened=[line_of(scenario.country, link) for link in state.opened],
        cut=list(state.cut),
        extra={"letters": [_plain(letter) for letter in narrator.witness.of(Read)]},
    )
    shown.casualties_seen = tuple(side for side in shown.casualties if side not in narrator.circle)
    for side in scenario.campaign.sides:
        if side in narrator.circle:
            shown.units += units.army_units(narrator, scenario.army(state, side))
        shown.units += (units.sighted_unit(narrator, *s) for s in sighted if s[1].side == side)
    tokens = {token for unit in shown.units for token in unit.tokens}
    shown.legend = tuple(item for item in units.TOKENS.items() if item[0] in tokens)
    shown.headlines += headlines(narrator, shown)
    if sighted:
        shown.tables.append(units.sightings_table(narrator, sighted))
    shown.tables += _objectives(narrator, control if ground else None, knows_the_ground)
    return shown


def alliances(narrator: Narrator) -> Facts:
    state = narrator.state
    teams = sorted({(name, state.team(side)) for side, name in state.teams.items()})
    return tuple((f"Team {name}", narrator.sides(sides)) for name, sides in teams if sides[1:])


def _casualties(narrator: Narrator) -> dict[str, int]:
    """Another side's are those that the audience has seen it lose in battle."""
    seen = narrator.position.seen_lost if narrator.position else {}
    return {
        side: lost if side in narrator.circle else seen[side]
        for side, lost in casualties(narrator.scenario, narrator.state).items()
        if side in narrator.circle or side in seen
    }


def _objectives(
    narrator: Narrator, control: Mapping[str, str] | None, certain: bool
) -> Iterator[Table]:
    objectives = sorted(narrator.scenario.country.objectives.items(), key=lambda item: -item[1])
    if objectives and control is None:
        rows = tuple((narrator.place(at), points) for at, points in objectives)
        yield Table("Objectives", ("Place", "Points"), rows)
    elif objectives and control is not None:
        held = tuple(
            (narrator.place(at), points, narrator.side(control[at]) if at in control else "nobody")
            for at, points in objectives
        )
        note = None if certain else Note("Ground may have changed hands unseen.", "M20")
        yield Table("Objectives", ("Place", "Points", "Held by"), held, note)


def _plain(letter: Read) -> dict[str, object]:
    return {
        "from": letter.writer,
        "to": letter.reader,
        "written": letter.turn,
        "text": letter.text,
        "captured_by": letter.side if letter.taken_at else None,
    }
