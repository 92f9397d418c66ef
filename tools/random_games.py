"""Play seeded games between random legal players, and list anything absurd that happens."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.absurdities import CHECKS, absurdities

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=list(CHECKS), metavar="GAME")
    parser.add_argument("--games", type=int, default=1000, help="of each ruleset")
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    options, found = parser.parse_args(), 0
    for game in options.rulesets:
        before = found
        for seed in range(options.first, options.first + options.games):
            try:
                for absurdity in absurdities(game, seed):
                    print(absurdity, flush=True)
                    found += 1
            except Exception as crash:
                crash.add_note(f"in {game} {seed}")
                raise
        print(f"{game}: {options.games} games, {found - before} absurdities", flush=True)
    sys.exit(bool(found))
