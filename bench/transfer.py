"""What a browser fetches to open a sealed turn."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from bench.processes import fieldpost
from support.browser import launched, served, visit

_THEMES_OWN = ("assets/javascripts/", "assets/stylesheets/")


def sealed_turn_kilobytes(root: Path) -> float:
    """Uncompressed, with an empty cache, for the first side's latest turn."""
    link = next(iter(json.loads(fieldpost(root, "keys", "--json").output).values()))
    with launched() as browser, served(root / "site") as address, visit(browser) as seen:
        seen.page.goto(address + link, wait_until="networkidle")
    paths = {urlsplit(url).path.lstrip("/") for url in seen.requests if address in url}
    if not any(path.endswith(".sealed.js") for path in paths):
        raise SystemExit("the sealed page did not open")
    ours = (root / "site" / path for path in paths if not path.startswith(_THEMES_OWN))
    return sum(file.stat().st_size for file in ours if file.is_file()) / 1000
