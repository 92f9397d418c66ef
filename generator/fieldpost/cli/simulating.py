"""The `simulate` command."""

import os
from dataclasses import asdict
from pathlib import Path

import click

from fieldpost.cli.program import fieldpost, json_option, print_json, say
from fieldpost.core.problems import quoted, refusal, suggest
from fieldpost.core.simulation_report import SimulationReport


@fieldpost.command()
@click.argument("scenario")
@click.option("--games", type=click.IntRange(1), default=100, metavar="N", show_default=True)
@click.option(
    "--jobs", type=click.IntRange(1), metavar="J", help="Processes; one a core by default."
)
@click.option("--seed", default="1", metavar="S", show_default=True)
@click.option("--stand-fast", metavar="SIDE", help="This side only ever stands fast.")
@click.option(
    "--html",
    metavar="FILE",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Also write a page of charts.",
)
@json_option
def simulate(
    scenario: str,
    games: int,
    jobs: int | None,
    seed: str,
    stand_fast: str | None,
    html: Path | None,
    as_json: bool,
) -> None:
    """Play whole games in memory, computer against computer.

    SCENARIO is konrad, gettysburg, orbat, generic or a folder.
    """
    from rich.console import Console
    from rich.progress import track

    from fieldpost.umpire.campaign.games import scenario_folder
    from fieldpost.umpire.campaign.scenario import load_scenario
    from fieldpost.umpire.simulation import simulate as simulating

    loaded = load_scenario(*scenario_folder(scenario))
    if stand_fast and stand_fast not in loaded.sides:
        raise refusal(f"there is no side {quoted(stand_fast)}", suggest(stand_fast, loaded.sides))
    simulation = simulating.Simulation(loaded, seed, (stand_fast,) if stand_fast else ())
    played, bar = simulation.games(games, jobs or os.cpu_count() or 1), Console(stderr=True)
    shown = track(
        played, "Playing", games, console=bar, transient=True, disable=not bar.is_terminal
    )
    report = simulating.report(simulation, shown)
    if as_json:
        print_json(asdict(report))
    else:
        _say_table(report)
    if html:
        simulating.write_charts(report, html)


def _say_table(report: SimulationReport) -> None:
    scores = list(report.score_by_turn.values())
    last = len(scores[0]) - 1
    rows = [("", *report.sides.values()), *report.rows()] + [
        (f"Mean score after turn {turn}", *(f"{score[turn]:,.0f}" for score in scores))
        for turn in sorted({last * quarter // 4 for quarter in range(4)})
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "   ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    )
    say(report.title, *lines, report.summary())
