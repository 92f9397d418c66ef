"""The way to the maps' templates."""

from functools import cache
from typing import Any

from fieldpost.publish.maps.sheet import MARGIN, short
from fieldpost.publish.templating import template


@cache
def macros(name: str) -> Any:
    """The macros of a template."""
    return template(f"templates/maps/{name}").make_module({"n": short, "margin": MARGIN})
