"""The staged `mkdocs.yml`: the GM's own, overlaid with what the campaigns' pages need."""

import html
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from ruamel.yaml.scalarstring import DoubleQuotedScalarString as Quoted

from fieldpost.core.problems import Problem
from fieldpost.core.publication import Publication
from fieldpost.publish.site.bundles import ASSETS, EMBLEM, SCRIPTS, STYLES, WORKER
from fieldpost.publish.site.own_config import OwnConfig, tag_keeping_yaml

OVERRIDES = "overrides"
HOME_PAGES = ("index.md", "README.md")

_DROPPED = ("repo_url", "repo_name", "edit_uri", "edit_uri_template", "watch")
_SCHEMES = (
    ("light", "default", "material/weather-night", "Switch to the dark theme"),
    ("dark", "slate", "material/weather-sunny", "Switch to the light theme"),
)


def write_config(
    own: OwnConfig, pages: Sequence[str], publications: Sequence[Publication], file: Path
) -> None:
    """`pages` are the GM's Markdown files, the home page first."""
    if not own.settings.get("site_name"):
        raise own.refusal("site_name", "site_name is missing", "add site_name: Our war")
    extra = own.mapping("extra")
    campaigns = [f"/{publication.name}/" for publication in publications]
    settings = {key: value for key, value in own.settings.items() if key not in _DROPPED} | {
        "site_name": _title(html.unescape(str(_name(own)))),
        "docs_dir": "docs",
        "site_dir": "site",
        "use_directory_urls": False,
        "theme": _theme(own),
        "nav": _nav(own, pages, publications),
        "not_in_nav": Quoted("\n".join([own.text("not_in_nav"), *campaigns])),
        "exclude_docs": Quoted("\n".join([own.text("exclude_docs"), *_exclusions(campaigns)])),
        "plugins": _plugins(own),
        "extra": extra | {"polyfills": [f"{ASSETS}/{WORKER}"]},
        "extra_css": [f"{ASSETS}/{STYLES}", *own.items("extra_css")],
        "extra_javascript": [f"{ASSETS}/{SCRIPTS}", *own.items("extra_javascript")],
    }
    if hooks := own.items("hooks"):
        settings["hooks"] = [Quoted(str(own.root / str(hook))) for hook in hooks]
    with file.open("w", encoding="utf-8", newline="\n") as stream:
        tag_keeping_yaml().dump(settings, stream)


def overruled(own: OwnConfig) -> Iterator[Problem]:
    """Warnings of the GM's choices that the site cannot honour."""
    if own.settings.get("repo_url"):
        message = "repo_url is left out, since it makes every reader's browser call another host"
        yield Problem(own.source("repo_url"), message, "remove it", severity="warning")
    if (name := own_theme(own).get("name", "material")) != "material":
        message = f"the theme {name} is not used, since the pages are made for Material"
        yield Problem(own.source("theme"), message, "write name: material", severity="warning")


def own_theme(own: OwnConfig) -> dict[str, Any]:
    theme = own.settings.get("theme")
    return {"name": theme} if isinstance(theme, str) else own.mapping("theme")


def _name(own: OwnConfig) -> object:
    name = own.settings["site_name"]
    return name if isinstance(name, int | float) else own.text("site_name")


def _title(text: str) -> str:
    """Material writes titles into its pages as they stand."""
    title: str = Quoted(html.escape(text))
    return title


def _exclusions(campaigns: Sequence[str]) -> list[str]:
    """No source maps; and every campaign, even one with a name that MkDocs passes over."""
    return [*(f"!{folder}" for folder in campaigns), "/assets/**/*.min.*.map"]


def _theme(own: OwnConfig) -> dict[str, Any]:
    theme = own_theme(own)
    features, palette = theme.get("features") or [], theme.get("palette") or {}
    if not isinstance(features, list) or not isinstance(palette, list | dict):
        message = "the theme's features or palette cannot be read"
        raise own.refusal("theme", message, "write features as a list, and palette as keys")
    if isinstance(palette, dict) or len(palette) < 2:
        palette = _light_and_dark(palette if isinstance(palette, dict) else palette[0])
    drawn = {"favicon": f"{ASSETS}/{EMBLEM}"}
    if "icon" not in theme:
        drawn["logo"] = drawn["favicon"]
    return (
        {"variant": "classic", **drawn}
        | theme
        | {
            "name": "material",
            "font": False,
            "custom_dir": OVERRIDES,
            "palette": palette,
            # Instant loading swaps pages without running their scripts.
            "features": [one for one in features if not str(one).startswith("navigation.instant")],
        }
    )


def _light_and_dark(chosen: object) -> list[dict[str, Any]]:
    colours = chosen if isinstance(chosen, dict) else {}
    return [
        {
            "media": f"(prefers-color-scheme: {light})",
            "scheme": scheme,
            "primary": colours.get("primary", "custom"),
            "accent": colours.get("accent", "custom"),
            "toggle": {"icon": icon, "name": label},
        }
        for light, scheme, icon, label in _SCHEMES
    ]


def _plugins(own: OwnConfig) -> list[Any]:
    """The GM's, with Material's own two that make search work, also from disk."""
    written = own.settings.get("plugins")
    if isinstance(written, dict):
        plugins = [{name: options or {}} for name, options in written.items()]
    else:
        plugins = own.items("plugins")
    names = [next(iter(one), "") if isinstance(one, dict) else one for one in plugins]
    present = {str(name).removeprefix("material/") for name in names}
    return [*plugins, *(name for name in ("search", "offline") if name not in present)]


def _nav(own: OwnConfig, pages: Sequence[str], publications: Sequence[Publication]) -> list[Any]:
    """Turn pages stay out of it, or every page would grow with the archive."""
    nav = own.items("nav") or _by_folder([PurePosixPath(page) for page in pages])
    listed = set(_targets(nav))
    fronts = {f"{publication.name}/index.md": publication.title for publication in publications}
    added = [{_title(title): Quoted(page)} for page, title in fronts.items() if page not in listed]
    if pages[0] not in listed:
        nav.insert(0, {"Home": Quoted(pages[0])})
    return [*nav[:1], *added, *nav[1:]]


def _by_folder(pages: Sequence[PurePosixPath], depth: int = 0) -> list[Any]:
    folders: dict[str, list[PurePosixPath]] = {}
    for page in pages:
        if len(page.parts) > depth + 1:
            folders.setdefault(page.parts[depth], []).append(page)
    return [Quoted(str(page)) for page in pages if len(page.parts) == depth + 1] + [
        {_title(name.replace("-", " ").capitalize()): _by_folder(within, depth + 1)}
        for name, within in folders.items()
    ]


def _targets(nav: object) -> Iterator[str]:
    if isinstance(nav, dict | list):
        for entry in nav.values() if isinstance(nav, dict) else nav:
            yield from _targets(entry)
    else:
        yield str(nav)
