"""Print the table of docs/figures.md, or only the rows that are named."""

import argparse
import compileall
import tempfile
from pathlib import Path

import fieldpost
from bench.rows import ROWS, Bench

parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
parser.add_argument("--keep", type=Path, help="a folder in which played campaigns stay for reuse")
parser.add_argument("--repeats", type=int, help="runs of each work, if not three or five")
asked = parser.parse_args()
if unknown := set(asked.rows) - set(ROWS):
    parser.error(f"there is no row {unknown.pop()}; use {', '.join(ROWS)}")

# An installed copy has its bytecode, as the yardsticks have. A checkout may be told to write none.
compileall.compile_dir(Path(fieldpost.__file__).parent, quiet=1)
with tempfile.TemporaryDirectory(prefix="fieldpost-bench-") as scratch:
    kept = (asked.keep or Path(scratch)).resolve()
    kept.mkdir(parents=True, exist_ok=True)
    bench = Bench(kept, Path(scratch), asked.repeats)
    print("| Work | Measured | Target | Met |\n|---|---|---|---|")
    for name in asked.rows or ROWS:
        for *cells, met in ROWS[name](bench):
            print(f"| {' | '.join(cells)} | {'yes' if met else '**no**'} |", flush=True)
