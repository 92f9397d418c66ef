"""A turn as one audience knows it."""

from collections.abc import Iterator

from fieldpost.core.board import Point
from fieldpost.core.turn import Outcome
from fieldpost.core.view import UMPIRE, Arrow, Marker, Note, Table, View
from fieldpost.gamekit.standings import total
from fieldpost.rulesets.orbat.model.events import Moved
from fieldpost.rulesets.orbat.model.markers import bearings
from fieldpost.rulesets.orbat.model.ruler import written
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.state import State
from fieldpost.rulesets.orbat.phases.scoring import casualties, score_parts
from fieldpost.rulesets.orbat.report.activations import activations
from fieldpost.rulesets.orbat.report.battles import battles, volleys, weight
from fieldpost.rulesets.orbat.report.fates import fates
from fieldpost.rulesets.orbat.report.headlines import changes_of_hands, headlines
from fieldpost.rulesets.orbat.report.phrases import harm
from fieldpost.rulesets.orbat.report.units import TOKENS, units
from fieldpost.rulesets.orbat.report.witness import Witness


def view(scenario: Scenario, outcome: Outcome[State], audience: str) -> View:
    witness = Witness(scenario, outcome, audience)
    counters, parts = list(units(witness)), score_parts(scenario, outcome.state, witness.control)
    lost = {side: casualties(platoon.force) for side, platoon in witness.platoons.items()}
    lost |= {side: len(findings.killed) for side, findings in witness.findings.items()}
    shown = {token for unit in counters for token in unit.tokens}
    return View(
        audience,
        witness.turn,
        f"Turn {witness.turn}" if witness.turn else "The set-up",
        counters,
        dict(witness.control),
        {side: lost[side] for side in witness.sides},
        total(parts),
        witness.result,
        headlines=headlines(witness),
        battles=battles(witness),
        fates=list(fates(witness)),
        rulings=witness.rulings,
        score_parts=parts,
        is_estimate=not _is_certain(witness),
        casualties_seen=tuple(witness.findings),
        tables=[_objectives(witness), activations(witness)],
        arrows=[*_orders(witness), *_moves(witness), *_lines_of_fire(witness)],
        markers=list(_markers(witness)),
        gained=[key for key, side in changes_of_hands(witness).items() if side],
        legend=tuple(
            (token, words.capitalize()) for token, words in TOKENS.items() if token in shown
        ),
    )


def _is_certain(witness: Witness) -> bool:
    return witness.audience == UMPIRE or bool(witness.result)


def _objectives(witness: Witness) -> Table:
    rows = tuple(
        (
            witness.table.objective_name(key),
            written(objective.at),
            objective.points,
            witness.sides.get(witness.control.get(key, ""), "Nobody"),
        )
        for key, objective in witness.table.objectives.items()
    )
    certain = _is_certain(witness)
    doubt = Note("As far as has been seen. An objective can change hands unobserved.", "OH14")
    return Table(
        "Objectives", ("Objective", "At", "Points", "Held by"), rows, None if certain else doubt
    )


def _orders(witness: Witness) -> Iterator[Arrow]:
    for side, platoon in witness.platoons.items():
        for unit in platoon.in_play():
            if route := platoon.plan(unit).route:
                label = f"{witness.name(unit.id)}: the way still to go"
                yield Arrow("ordered", side, (platoon.centre(unit), *route), label)


def _moves(witness: Witness) -> Iterator[Arrow]:
    """A unit's moves make one arrow, for as long as each begins where the last ended."""
    trails: dict[tuple[str, bool], list[list[Point]]] = {}
    for move in witness.deeds:
        if isinstance(move, Moved):
            paths = trails.setdefault((move.unit, move.manner == "withdrawing"), [])
            if paths and paths[-1][-1] == move.path[0]:
                paths[-1] += move.path[1:]
            else:
                paths.append(list(move.path))
    for (unit, back), paths in trails.items():
        label = f"{witness.name(unit)} {'withdrew' if back else 'moved'}"
        for path in paths:
            yield Arrow("retreated" if back else "moved", witness.side_of(unit), tuple(path), label)


def _lines_of_fire(witness: Witness) -> Iterator[Arrow]:
    """One line for each unit and its target: that of the shot that told most."""
    for (firer, target), shots in volleys(witness, witness.shots).items():
        done = harm(shots, team=witness.unit(target).kind == "team") or "no effect"
        label = f"{witness.name(firer)} fired at {witness.name(target)}: {done}"
        yield Arrow("fired", witness.side_of(firer), max(shots, key=weight).line, label)


def _markers(witness: Witness) -> Iterator[Marker]:
    radius = witness.tables.distances.around_marker
    for side, platoon in witness.platoons.items():
        fields = bearings(platoon.edge)
        for marker in platoon.force.markers:
            yield Marker(
                side, marker.at, f"Marker left by {witness.name(marker.by)}", radius, fields
            )
