"""The desk's templates, with the site's own styles and scripts."""

from functools import cache
from importlib import resources
from pathlib import Path

import jinja2

from fieldpost.core.problems import counted, listed
from fieldpost.publish.site.bundles import bundles
from fieldpost.server.desk import wording
from fieldpost.server.desk.state import Desk

_HERE = Path(__file__).parent
_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader([_HERE / "templates", _HERE]),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.globals.update(words=wording, counted=counted, listed=listed)


def render(template: str, desk: Desk, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render({"desk": desk, "visit": None, **values})


@cache
def assets() -> dict[str, str | bytes]:
    """By file name."""
    material = Path(str(resources.files("material"))) / "templates/assets/stylesheets"
    sheets = [next(material.glob(f"{name}.*.css")).read_bytes() for name in ("main", "palette")]
    return {
        "material.css": b"\n".join(sheets),
        **{Path(file.path).name: file.content for file in bundles()},
        **{file.name: file.read_bytes() for file in (_HERE / "assets").iterdir()},
    }
