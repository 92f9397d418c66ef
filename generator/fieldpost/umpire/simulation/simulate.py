"""Many computer games of one scenario, to see whether it is fair."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from statistics import fmean, quantiles

from fieldpost.core.documents import Plain
from fieldpost.core.simulation_report import Share, SimulationReport, Spread
from fieldpost.core.turn import Standing
from fieldpost.publish.site.workers import workers
from fieldpost.umpire.campaign.scenario import LoadedScenario, thaw_scenario
from fieldpost.umpire.simulation.game_in_memory import GameInMemory


@dataclass(frozen=True)
class Played:
    standings: list[Standing]
    """From turn 0 to the end."""
    orders: int


@dataclass(frozen=True)
class Simulation:
    """Game `n` has dice of its own, so it is the same game on any number of cores."""

    loaded: LoadedScenario
    seed: str
    standing_fast: tuple[str, ...] = ()

    def play(self, number: int) -> Played:
        match = GameInMemory(self.loaded, sha256(f"{self.seed}\n{number}".encode()).digest())
        standings, orders = [match.standing], 0
        while not standings[-1].result:
            sides = match.submissions(self.standing_fast)
            for sent in sides.values():
                orders += len({order.recipient for order in sent.orders} - {None})
            match.play(sides)
            standings.append(match.standing)
        return Played(standings, orders)

    def games(self, count: int, jobs: int) -> Iterator[Played]:
        if min(jobs, count) == 1:
            yield from map(self.play, range(count))
            return
        brief = self.loaded.frozen, self.seed, self.standing_fast
        # Forking is unsafe once the progress bar has its thread.
        with workers(min(jobs, count), "spawn", _brief, *brief) as pool:
            yield from pool.map(_play, range(count))


_briefed: list[Simulation] = []


def _brief(frozen: Plain, seed: str, standing_fast: tuple[str, ...]) -> None:
    _briefed.append(Simulation(thaw_scenario(frozen, "the scenario"), seed, standing_fast))


def _play(number: int) -> Played:
    return _briefed[0].play(number)


def report(simulation: Simulation, played: Iterable[Played]) -> SimulationReport:
    games, settings = list(played), simulation.loaded.settings
    sides = simulation.loaded.sides
    ends = [game.standings[-1] for game in games]
    results = [end.result for end in ends if end.result]
    wins = Counter(side for result in results for side in result.winners or [None])
    steps = [
        (before, after)
        for game in games
        for before, after in zip(game.standings, game.standings[1:], strict=False)
    ]
    return SimulationReport(
        title=settings.title,
        sides={side: entry.name for side, entry in settings.sides.items()},
        casualties_in=simulation.loaded.game.rulebook.casualties,
        seed=simulation.seed,
        standing_fast=simulation.standing_fast,
        games=len(games),
        orders=sum(game.orders for game in games),
        wins={side: wins[side] for side in sides},
        draws=wins[None],
        win_rates={side: Share.of(wins[side], len(games)) for side in sides},
        levels={
            side: dict(Counter(r.level for r in results if side in r.winners).most_common())
            for side in sides
        },
        score={side: _spread([end.score[side] for end in ends]) for side in sides},
        casualties={side: _spread([end.casualties[side] for end in ends]) for side in sides},
        mean_turns=round(len(steps) / len(games), 2),
        games_with_battles=sum(any(turn.battles for turn in game.standings) for game in games),
        turns_with_battles=_fraction(bool(after.battles) for _, after in steps),
        turns_with_ground_changed=_fraction(was.ground != now.ground for was, now in steps),
        score_by_turn=_by_turn(games, sides, "score"),
        casualties_by_turn=_by_turn(games, sides, "casualties"),
        ground_by_turn=_by_turn(games, sides, "ground"),
    )


def write_charts(found: SimulationReport, file: Path) -> None:
    from fieldpost.publish.pages.simulation import simulation_page

    file.write_text(simulation_page(found), encoding="utf-8")


def _spread(figures: Sequence[int]) -> Spread:
    tenths = quantiles([*figures] * (1 + (len(figures) == 1)), n=10, method="inclusive")
    return Spread(round(fmean(figures), 1), round(tenths[0], 1), round(tenths[-1], 1))


def _fraction(truths: Iterable[bool]) -> float:
    return round(fmean(list(truths) or [0]), 3)


def _by_turn(games: Sequence[Played], sides: Sequence[str], figure: str) -> dict[str, list[float]]:
    """The mean after each turn. A game that has ended keeps its last figures."""
    longest = max(len(game.standings) for game in games)
    turns = [
        [getattr(game.standings[min(turn, len(game.standings) - 1)], figure) for game in games]
        for turn in range(longest)
    ]
    return {
        side: [round(fmean(each.get(side, 0) for each in turn), 2) for turn in turns]
        for side in sides
    }
