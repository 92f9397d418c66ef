"""Maps, drawn from a board and one audience's view of it."""

from fieldpost.publish.maps.figure import draw_map
from fieldpost.publish.maps.symbols import symbol

__all__ = ["draw_map", "symbol"]
