"""The one Jinja environment: everything is escaped, and a misspelt name is an error."""

from pathlib import Path

import jinja2

PACKAGE = Path(__file__).parent

_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(PACKAGE),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def template(name: str) -> jinja2.Template:
    """The template at this path within the publish package, compiled once."""
    return _ENVIRONMENT.get_template(name)
