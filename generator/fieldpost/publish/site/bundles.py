"""Our styles and scripts, joined into one file each, so that a phone makes two requests."""

import re
from collections.abc import Iterator

from fieldpost.publish.files import File
from fieldpost.publish.templating import PACKAGE

ASSETS = "assets/fieldpost"
STYLES, SCRIPTS, EMBLEM = "fieldpost.css", "fieldpost.js", "emblem.svg"
WORKER = "iframe-worker.js"
"""The offline plugin fetches a script of this name from another host unless the site has one."""

_ORDER = ("page", "map", "post", "composer", "replay", "sealed", "print")
_SPARE = {
    STYLES: re.compile(r"/\*.*?\*/|(?<=[{};:,])\s+|\s+(?=[{}])", re.DOTALL),
    SCRIPTS: re.compile(
        r"""^\s*//.*\n | ^\s+
        | ( "(?:\\.|[^"\\\n])*" | ['`/].*\n? )  # a string stays, and so does what may hold one
        | (?<=[{(\[,;=:?&|<>])\ | \ (?=[{}(\])=:?&|<>]) | (?<=[{,;])\n\ *(?![ /])""",
        re.MULTILINE | re.VERBOSE,
    ),
}
"""Comments and layout, which are a fifth of what a phone would fetch. Any group is kept."""


def bundles() -> Iterator[File]:
    for name, patterns in (
        (STYLES, [f"{start}*.css" for start in _ORDER]),
        (SCRIPTS, [f"{start}*.js" for start in _ORDER]),
        (EMBLEM, [EMBLEM]),
        (WORKER, [WORKER]),
    ):
        files = (file for pattern in patterns for file in sorted(PACKAGE.glob(f"assets/{pattern}")))
        text = "\n".join(file.read_text("utf-8") for file in files)
        yield File(f"{ASSETS}/{name}", squeezed(name, text))


def squeezed(name: str, text: str) -> str:
    """It reads a line at a time, so no template literal in a script may span two."""
    return "".join(filter(None, _SPARE[name].split(text))) if name in _SPARE else text
