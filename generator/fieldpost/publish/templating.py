"""The one Jinja environment: everything is escaped, and a misspelt name is an error."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import starmap
from pathlib import Path

import jinja2
from markupsafe import Markup

PACKAGE = Path(__file__).parent

_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(PACKAGE),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


@lru_cache(maxsize=16)
def _remembering(macro: Callable[..., str]) -> Callable[..., str]:
    return lru_cache(maxsize=2**15, typed=True)(macro)


def _each(rows: Iterable[tuple[object, ...]], macro: Callable[..., str]) -> Markup:
    """An imported macro, filled in from each row. Most rows recur from turn to turn."""
    return Markup("".join(starmap(_remembering(macro), rows)))


_ENVIRONMENT.filters["each"] = _each


def template(name: str) -> jinja2.Template:
    """The template at this path within the publish package, compiled once."""
    return _ENVIRONMENT.get_template(name)
