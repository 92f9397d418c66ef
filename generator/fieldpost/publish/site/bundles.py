"""Our styles and scripts, joined into one file each, so that a phone makes two requests."""

from collections.abc import Iterator

from fieldpost.publish.files import File
from fieldpost.publish.templating import PACKAGE

ASSETS = "assets/fieldpost"
STYLES, SCRIPTS, EMBLEM = "fieldpost.css", "fieldpost.js", "emblem.svg"
WORKER = "iframe-worker.js"
"""The offline plugin fetches a script of this name from another host unless the site has one."""

_ORDER = ("page", "map", "post", "composer", "replay", "sealed", "print")


def bundles() -> Iterator[File]:
    for name, patterns in (
        (STYLES, [f"{start}*.css" for start in _ORDER]),
        (SCRIPTS, [f"{start}*.js" for start in _ORDER]),
        (EMBLEM, [EMBLEM]),
        (WORKER, [WORKER]),
    ):
        files = (file for pattern in patterns for file in sorted(PACKAGE.glob(f"assets/{pattern}")))
        yield File(f"{ASSETS}/{name}", "\n".join(file.read_text("utf-8") for file in files))
