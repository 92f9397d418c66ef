"""Whole games, played in a real repository at a fixed time and under fixed dice."""

import json

from fieldpost.umpire.setup.new_campaign import start_campaign
from support.games import SEED
from support.gm import GM, SOURCE, at

NOON = "2027-01-02T12:00Z"


def played(folder, scenario, turns, name="war"):
    """A GM whose campaign the computer has played for so many turns."""
    with at(NOON):
        start_campaign(str(scenario), folder / "root", name, SOURCE, SEED)
        gm = GM(folder / "root")
        if turns:
            gm(f"autoplay --turns {turns}")
    return gm


def scripted(folder, script):
    """A GM who has committed a `Script`'s orders. Any question has got its default."""
    (folder / "scenario").mkdir(parents=True)
    for stem, data in script.loaded.frozen.items():
        (folder / "scenario" / f"{stem}.yaml").write_text(json.dumps(data, indent=1))
    gm = played(folder, folder / "scenario", 0)
    with at(NOON):
        for turn, sides in enumerate(script.turns, 1):
            for side, lines in sides.items():
                gm.write(f"turns/{turn:03}/orders/{side}.txt", "\n".join(lines or ["pass"]), False)
            gm.commit()
            if "the game ended" in gm("autoplay --turns 1"):
                break
    return gm
