"""Play the demonstration campaigns afresh, into `campaign/`. Commit the result."""

import shutil
import subprocess
import sys
import tempfile
from hashlib import sha256
from pathlib import Path

from fieldpost.umpire.setup.new_campaign import start_campaign

PROJECT = Path(__file__).parents[1]
TO_THE_END = 999
DEMOS = {
    "konrad": (14, 4),
    "gettysburg": (TO_THE_END, 3),
    "orbat": (TO_THE_END, 5),
    "generic": (TO_THE_END, 1),
}
"""How many turns each is played, and the number that its seed is made from."""


def play(game: str, turns: int, number: int, root: Path) -> None:
    start_campaign(game, root, seed=sha256(f"{game} demonstration {number}".encode()).digest())
    autoplay = [sys.executable, "-m", "fieldpost", "autoplay", "--turns", str(turns)]
    subprocess.run(autoplay, cwd=root, check=True)
    settings = root / "campaign" / game / "campaign.yaml"
    text = settings.read_text(encoding="utf-8")
    settings.write_text(text.replace("\nruleset:", "\ndemo: true\nruleset:"), encoding="utf-8")
    for folder in ("campaign", "schemas"):
        shutil.rmtree(PROJECT / folder / game, ignore_errors=True)
        shutil.copytree(root / folder / game, PROJECT / folder / game)


if __name__ == "__main__":
    for name in sys.argv[1:] or DEMOS:
        with tempfile.TemporaryDirectory() as scratch:
            play(name, *DEMOS[name], Path(scratch))
