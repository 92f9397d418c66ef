"""Maps, drawn from a board and one audience's view of it."""

from fieldpost.publish.maps.figure import draw_map, map_files
from fieldpost.publish.maps.sides import colour_styles
from fieldpost.publish.maps.symbols import symbol

__all__ = ["colour_styles", "draw_map", "map_files", "symbol"]
