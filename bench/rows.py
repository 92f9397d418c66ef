"""Each row of the table: the work, its yardstick and its target."""

import json
import shutil
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bench.campaigns import club_war, larger_konrad, played
from bench.classroom import last_send_to_report
from bench.processes import REPEATS, Cost, fieldpost, in_turns, shared_peak_megabytes
from bench.room import PHONES, rush
from bench.transfer import sealed_turn_kilobytes
from bench.yardsticks import diplomacy, plain_mkdocs
from support.games import EXAMPLES
from support.oversized import OVERSIZED

Row = tuple[str, str, str, bool]
"""The work, what was measured, the target, and whether it is met."""


@dataclass(frozen=True)
class Bench:
    kept: Path
    scratch: Path
    repeats: int | None

    def campaign(self, game: str, turns: int, size: int = 1) -> Path:
        """`size` multiplies the units: Konrad's with their map, and the club's 600 on theirs."""
        root = self.kept / f"{game}-{turns}-{size}"
        if not root.exists():
            work = Path(tempfile.mkdtemp(dir=self.scratch))
            if game == "club":
                game = club_war(work / "scenario", 50 * size)
            elif turns > 41 or size > 1:
                game = larger_konrad(work / "scenario", max(turns, 31), size)
            shutil.move(played(work / "root", game, turns), root)
        return root

    def copy(self, root: Path) -> Path:
        return shutil.copytree(root, Path(tempfile.mkdtemp(dir=self.scratch), "root"))

    def mkdocs(self, turns: int) -> Callable[[], Cost]:
        return partial(plain_mkdocs, self.kept, turns)

    def time(self, *works: Callable[[], Cost], repeats: int = REPEATS) -> list[Cost]:
        return in_turns(*works, repeats=self.repeats or repeats)


def cold_build(root: Path) -> Cost:
    shutil.rmtree(root / "site", ignore_errors=True)
    return fieldpost(root, "build")


def site_bytes(root: Path) -> int:
    return sum(file.stat().st_size for file in (root / "site").rglob("*") if file.is_file())


def against_mkdocs(work: str, ours: Cost, theirs: Cost, turns: int, most: float) -> Row:
    ratio = ours.seconds / theirs.seconds
    figures = f"{ours.seconds:.2f} s / {theirs.seconds:.2f} s"
    measured = f"{ratio:.2f} of plain MkDocs, {turns} turns ({figures})"
    return work, measured, f"{most:g}", ratio <= most


def build(game: str, turns: int, most: float, bench: Bench) -> Iterator[Row]:
    costs = bench.time(partial(cold_build, bench.campaign(game, turns)), bench.mkdocs(turns))
    yield against_mkdocs(f"cold `build` of {turns} {game.title()} turns", *costs, turns, most)


def next_turn(bench: Bench) -> Iterator[Row]:
    def lesson() -> Cost:
        return Cost(last_send_to_report(bench.copy(bench.campaign("gettysburg", 29))), 0, "")

    costs = bench.time(lesson, bench.mkdocs(41), repeats=3)
    work = "at the desk, from the last Send of Gettysburg's turn 30 to the report on a phone"
    yield against_mkdocs(work, *costs, 41, 1)


def check(bench: Bench) -> Iterator[Row]:
    root, form = bench.campaign("konrad", 30), bench.scratch / "form.txt"
    form.write_text(fieldpost(root, "form", "soviet").output, "utf-8")
    costs = bench.time(partial(fieldpost, root, "check", "soviet", form), bench.mkdocs(41))
    yield against_mkdocs("`check` of the Soviet form on day 31", *costs, 41, 0.19)


def room(bench: Bench) -> Iterator[Row]:
    seen = rush(bench.copy(bench.campaign("konrad", 30)))
    receipts = f"the slowest receipt in {seen.slowest_receipt:.2f} s"
    receipts += "" if seen.during_build else ", but after the build"
    measured = f"{receipts}; {seen.filed} filed within {seen.all_filed:.1f} s"
    met = seen.during_build and seen.slowest_receipt <= 2 and seen.filed == PHONES
    work = f"{PHONES} phones send to `serve` in one second, during a build of 30 Konrad days"
    yield work, measured, "2 s; none lost", met


def growth(what: str, turns: int, size: int, times: int, most: int, bench: Bench) -> Iterator[Row]:
    roots = bench.campaign("konrad", 31), bench.campaign("konrad", turns, size)
    base, cost = bench.time(*(partial(cold_build, root) for root in roots), repeats=3)
    ratio, bulk = cost.seconds / base.seconds, site_bytes(roots[1]) / site_bytes(roots[0])
    peak = max(cost.megabytes, shared_peak_megabytes(roots[1], "build"))
    measured = f"{ratio:.1f} times the time, {bulk:.1f} the size; {peak:.0f} MB"
    work = f"Konrad `build`, ten times the {what}"
    yield work, measured, f"{times} times; {most} MB", ratio <= times and peak <= most


def transfer(bench: Bench) -> Iterator[Row]:
    roots = bench.campaign("konrad", 31), bench.campaign("konrad", 310)
    for root in roots:
        cold_build(root)
    short, long = map(sealed_turn_kilobytes, roots)
    measured = f"{short:.0f} kB after 31 days, {long:.0f} kB after 310"
    yield "opening a sealed turn, beyond the theme", measured, "300 kB", max(short, long) < 300


def club_build(bench: Bench) -> Iterator[Row]:
    root = bench.campaign("club", 30)
    costs = bench.time(partial(cold_build, root), bench.mkdocs(41), repeats=3)
    work = "cold `build` of those 30 turns"
    _, measured, _, met = against_mkdocs(work, *costs, 41, 10)
    peak = max(costs[0].megabytes, shared_peak_megabytes(root, "build"))
    yield work, f"{measured}; {peak:.0f} MB", "10; 500 MB", met and peak <= 500


def club_turn(bench: Bench) -> Iterator[Row]:
    """With the computer's orders for every side on file."""

    def resolving(turn: int, size: int) -> Callable[[], Cost]:
        root = bench.copy(bench.campaign("club", turn, size))
        fieldpost(root, "rollback", "--to", turn - 1, "--keep-orders", "--why", "To be timed")
        return lambda: fieldpost(bench.copy(root), "resolve", "--now")

    works = resolving(30, 1), bench.mkdocs(41), resolving(3, 1), resolving(3, 10)
    last, theirs, usual, large = bench.time(*works, repeats=3)
    yield against_mkdocs(
        "`resolve` of turn 30 with twelve sides, 600 units and 2,500 hexes", last, theirs, 41, 1
    )
    ratio = large.seconds / usual.seconds
    yield (
        "the same on turn 3, with ten times the units",
        f"{ratio:.1f} times the time",
        "12 times",
        ratio <= 12,
    )


def simulate(bench: Bench) -> Iterator[Row]:
    command = "simulate", "gettysburg", "--games", 200, "--jobs", 1, "--json"
    works = partial(fieldpost, bench.scratch, *command), partial(diplomacy, bench.kept, 5)
    ours, theirs = bench.time(*works, repeats=3)
    rate, yardstick = json.loads(ours.output)["orders"] / ours.seconds, 1 / theirs.seconds
    measured = f"{rate / yardstick:.1f} times `diplomacy` ({rate:,.0f} / {yardstick:,.0f} orders/s)"
    yield "`simulate gettysburg --jobs 1`", measured, "4 or more", rate >= 4 * yardstick


def limits(bench: Bench) -> Iterator[Row]:
    costs, fresh = [], played(bench.scratch / "small", str(EXAMPLES / "gettysburg-crossroads"), 0)
    for case in OVERSIZED:
        root = bench.copy(fresh)
        (root / case.file).write_text(case.text(), encoding="utf-8")
        costs += bench.time(partial(fieldpost, root, *case.command.split(), code=1), repeats=3)
    (theirs,) = bench.time(bench.mkdocs(41), repeats=3)
    seconds, peak = max(cost.seconds for cost in costs), max(cost.megabytes for cost in costs)
    measured = f"{seconds:.2f} s ({seconds / theirs.seconds:.2f} of plain MkDocs); {peak:.0f} MB"
    work = f"the worst of {len(costs)} files past a limit"
    yield work, measured, "2 s; 300 MB", seconds < 2 and peak < 300


ROWS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "gettysburg": partial(build, "gettysburg", 41, 0.5),
    "konrad": partial(build, "konrad", 31, 0.8),
    "next-turn": next_turn,
    "room": room,
    "check": check,
    "simulate": simulate,
    "limits": limits,
    "turns": partial(growth, "turns", 310, 1, 10, 300),
    "units": partial(growth, "units and map", 31, 10, 12, 500),
    "transfer": transfer,
    "club-turn": club_turn,
    "club-build": club_build,
}
