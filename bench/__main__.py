"""Print the table of docs/figures.md. Name some of its parts to run only those."""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from bench.campaigns import larger_konrad, played
from bench.processes import Cost, fieldpost, in_turns, shared_peak_megabytes
from bench.transfer import sealed_turn_kilobytes
from bench.yardsticks import diplomacy, plain_mkdocs
from support.games import EXAMPLES
from support.oversized import OVERSIZED

Row = tuple[str, str, str, bool]
"""The work, what was measured, the target, and whether it is met."""

_scratch = tempfile.TemporaryDirectory(prefix="fieldpost-bench-")
FOLDER = Path(_scratch.name)


@cache
def campaign(game: str, turns: int, copies: int = 1) -> Path:
    name = f"{game}-{turns}-{copies}"
    if turns > 41 or copies > 1:
        game = larger_konrad(FOLDER / f"{name}-scenario", max(turns, 31), copies)
    return played(FOLDER / name, game, turns)


def cold_build(root: Path) -> Cost:
    shutil.rmtree(root / "site", ignore_errors=True)
    return fieldpost(root, "build")


def site_bytes(root: Path) -> int:
    return sum(file.stat().st_size for file in (root / "site").rglob("*") if file.is_file())


def against_mkdocs(work: str, ours: Cost, theirs: Cost, turns: int, most: float) -> Row:
    ratio = ours.seconds / theirs.seconds
    figures = f"{ours.seconds:.2f} s / {theirs.seconds:.2f} s"
    return (
        work,
        f"{ratio:.2f} of plain MkDocs, {turns} turns ({figures})",
        f"{most:g}",
        ratio <= most,
    )


def builds() -> Iterator[Row]:
    for game, turns, most in (("gettysburg", 41, 1), ("konrad", 31, 1.5)):
        works = partial(cold_build, campaign(game, turns)), partial(plain_mkdocs, FOLDER, turns)
        work = f"cold `build` of {turns} {game.title()} turns"
        yield against_mkdocs(work, *in_turns(*works), turns, most)


def check() -> Iterator[Row]:
    root = campaign("konrad", 30)
    (root.parent / "form.txt").write_text(fieldpost(root, "form", "soviet").output, "utf-8")
    costs = in_turns(
        partial(fieldpost, root, "check", "soviet", "../form.txt"),
        partial(plain_mkdocs, FOLDER, 41),
    )
    yield against_mkdocs("`check` of the Soviet form on day 31", *costs, 41, 0.25)


def growth() -> Iterator[Row]:
    roots = campaign("konrad", 31), campaign("konrad", 310), campaign("konrad", 31, 10)
    base, *larger = in_turns(*(partial(cold_build, root) for root in roots), repeats=3)
    for what, root, cost in zip(("turns", "units and map"), roots[1:], larger, strict=True):
        time, size = cost.seconds / base.seconds, site_bytes(root) / site_bytes(roots[0])
        peak = max(cost.megabytes, shared_peak_megabytes(root, "build"))
        measured = f"{time:.1f} times the time, {size:.1f} the size; {peak:.0f} MB"
        met = max(time, size) <= 12 and peak < 1000
        yield f"Konrad `build`, ten times the {what}", measured, "12; 1 GB", met
    short, long = map(sealed_turn_kilobytes, roots[:2])
    measured = f"{short:.0f} kB after 31 days, {long:.0f} kB after 310"
    yield "opening a sealed turn, beyond the theme", measured, "300 kB", max(short, long) < 300


def simulate() -> Iterator[Row]:
    command = "simulate", "gettysburg", "--games", 200, "--jobs", 1, "--json"
    works = partial(fieldpost, FOLDER, *command), partial(diplomacy, FOLDER, 5)
    ours, theirs = in_turns(*works, repeats=3)
    rate, yardstick = json.loads(ours.output)["orders"] / ours.seconds, float(theirs.output)
    measured = f"{rate / yardstick:.1f} times `diplomacy` ({rate:,.0f} / {yardstick:,.0f} orders/s)"
    yield "`simulate gettysburg --jobs 1`", measured, "2 or more", rate >= 2 * yardstick


def limits() -> Iterator[Row]:
    costs, fresh = [], played(FOLDER / "small", str(EXAMPLES / "gettysburg-crossroads"), 0)
    for number, case in enumerate(OVERSIZED):
        root = shutil.copytree(fresh, FOLDER / f"oversized-{number}")
        (root / case.file).write_text(case.text(), encoding="utf-8")
        costs += in_turns(partial(fieldpost, root, *case.command.split(), code=1), repeats=3)
    (theirs,) = in_turns(partial(plain_mkdocs, FOLDER, 41), repeats=3)
    seconds, peak = max(cost.seconds for cost in costs), max(cost.megabytes for cost in costs)
    measured = f"{seconds:.2f} s ({seconds / theirs.seconds:.2f} of plain MkDocs); {peak:.0f} MB"
    work = f"the worst of {len(costs)} files past a limit"
    yield work, measured, "2 s; 300 MB", seconds < 2 and peak < 300


PARTS = {part.__name__: part for part in (builds, check, simulate, limits, growth)}

with _scratch:
    print("| Work | Measured | Target | Met |\n|---|---|---|---|")
    for name in sys.argv[1:] or PARTS:
        for *cells, met in PARTS[name]():
            print(f"| {' | '.join(cells)} | {'yes' if met else '**no**'} |", flush=True)
