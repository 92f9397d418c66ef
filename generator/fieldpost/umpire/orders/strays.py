"""Orders and rulings that were saved where no turn would look for them."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from fieldpost.archive.folder import is_picture
from fieldpost.core.problems import Problem, Source, nearest
from fieldpost.umpire.campaign.stored import Campaign

_KEPT = ("receipts.yaml", "rulings.yaml", "orders", "replies", "superseded")


def strays(campaign: Campaign) -> Iterator[Problem]:
    """Other files, such as the GM's notes or photographs, are left alone."""
    folder, sides = campaign.folder, [side.casefold() for side in campaign.written.sides]
    for path in filter(is_picture, folder.files(campaign.open_path("orders"), pictures=True)):
        message, fix = "no turn reads a picture", "if it shows orders, type them out"
        yield Problem(Source(path), message, fix, severity="note")
    for path in folder.files(folder.path()):
        inside = path.removeprefix(folder.path())
        found = re.fullmatch(r"turns/(\d{1,4})/(.*)", inside)
        turn, name = (int(found[1]), found[2]) if found else (campaign.turn, inside)
        first, file = name.removeprefix("turns/").partition("/")[0], PurePosixPath(name).name
        if turn < campaign.turn or (first in _KEPT and path == folder.turn(turn, name)):
            continue
        if re.split(r"[.-]", file)[0].casefold() in sides:
            home = f"orders/{file}"
        elif nearest(file.partition(".")[0], ["rulings"], 0.8):
            home = "rulings.yaml"
        else:
            continue
        fix = f"move it to {folder.turn(turn, home)}, or give it another name"
        yield Problem(Source(path), "no turn reads this file", fix)
