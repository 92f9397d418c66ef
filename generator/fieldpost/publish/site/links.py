"""The address of each audience's page."""

from pathlib import Path
from urllib.parse import quote

from fieldpost.core.view import PUBLIC
from fieldpost.publish.site.own_config import read_own_config


def site_url(root: Path) -> str | None:
    """Where the GM's `mkdocs.yml` says that the site is published."""
    return read_own_config(root).text("site_url") or None


def link(base: str | None, campaign: str, audience: str, key: str | None) -> str:
    """Relative to the site's folder, unless there is a `base`."""
    start = f"{base.rstrip('/')}/" if base else ""
    folder = quote(campaign) if audience == PUBLIC else f"{quote(campaign)}/{audience}"
    return f"{start}{folder}/index.html" + (f"#key={key}" if key else "")
