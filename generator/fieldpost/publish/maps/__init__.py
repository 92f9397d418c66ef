"""Maps, drawn from a board and one audience's view of it."""

from markupsafe import Markup

from fieldpost.core.board import Board
from fieldpost.core.view import View
from fieldpost.publish.maps.symbols import symbol
from fieldpost.publish.templating import template

__all__ = ["draw_map", "symbol"]


def draw_map(board: Board, view: View, sides: dict[str, str]) -> Markup:
    return Markup(template("templates/maps/map.html").render(board=board, view=view, sides=sides))
