"""APP-6 unit symbols. The sides take the rectangular frame and the diamond in turn."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from fieldpost.core.view import Echelon, Symbol
from fieldpost.publish.templating import template


@cache
def _families() -> Any:
    return json.loads(Path(__file__).with_name("symbols.json").read_bytes())["sides"]


def in_words(icon: Symbol) -> str:
    return {"unknown": "unidentified", "anti-tank": icon}.get(icon) or icon.replace("-", " ")


@cache
def shapes(side: int, icon: Symbol, echelon: Echelon | None) -> Markup:
    """The symbol's paths, with the frame's middle at 100,100."""
    family = _families()[side % 2]
    return Markup(
        template("templates/maps/shapes.svg").render(
            frame=family["frame"], icon=family["icons"][icon], size=family["echelons"].get(echelon)
        )
    )


@cache
def symbol(side_index: int, symbol: Symbol, echelon: Echelon | None) -> Markup:
    """A small picture to stand beside a unit's name."""
    return Markup(
        template("templates/maps/symbol.svg").render(
            side=side_index,
            label=" ".join(filter(None, (in_words(symbol), echelon))),
            shapes=shapes(side_index, symbol, echelon),
        )
    )
