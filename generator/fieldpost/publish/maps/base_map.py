"""All of a map that is the same in every view, drawn once for each board."""

import json
from hashlib import sha256
from weakref import finalize

from markupsafe import Markup

from fieldpost.core.board import Board
from fieldpost.core.picture import Picture
from fieldpost.publish.maps import graticule
from fieldpost.publish.maps.control import Control
from fieldpost.publish.maps.costs import costs_of
from fieldpost.publish.maps.legend import terrain_key
from fieldpost.publish.maps.macros import macros
from fieldpost.publish.maps.names import names_of
from fieldpost.publish.maps.regions import Regions
from fieldpost.publish.maps.sheet import FOOT, MARGIN, Box, Sheet
from fieldpost.publish.maps.terrain import terrain_of

FOLDER = "maps"
_MOST_IN_A_PAGE = 100_000
"""The characters of ground that each page may repeat. More is published once, in a file."""


class BaseMap:
    def __init__(self, board: Board) -> None:
        self.sheet = sheet = Sheet(board)
        regions, draw = Regions(sheet), macros("terrain.svg")
        self.control = Control(board, sheet, regions)
        self.names = names_of(board, sheet)
        self.width = max(sheet.width, 240) + 2 * MARGIN
        self.height = sheet.height + 2 * MARGIN + FOOT * bool(board.scale)
        self.picture = self.picture_box = None
        if under := board.backdrop:
            self.picture = picture_path(under.picture)
            corner = sheet.spot((under.left, under.top))
            self.picture_box = Box(*corner, under.width * sheet.zoom, under.height * sheet.zoom)
        costs, ruled = costs_of(board, sheet), graticule.ruled(board, sheet, regions)
        terrain = terrain_of(board, sheet, regions)
        # Links are the only ways between linked places, so the fog must not dim them.
        beneath, links = ([], terrain.courses) if sheet.is_linked else (terrain.courses, [])
        self.layers: dict[str, Markup] = {
            "ground": draw.ground(terrain._replace(courses=beneath), ruled),
            "links": draw.links(links, self.names.dots, 7 if sheet.is_linked else 4.5),
            "lettering": draw.names(self.names, ruled),
        }
        self.costs = draw.costs(costs) if board.crossings else ""
        self.margins: Markup = draw.margins(sheet, ruled, board.scale)
        self.key = terrain_key(board, costs)
        self.file: tuple[str, str] | None = None
        """The path and text of the ground, if it is too much to repeat."""
        facts, details = graticule.for_the_script(sheet), _details(board, sheet)
        text = _json({"layers": self.layers, "details": details})
        if len(text) > _MOST_IN_A_PAGE:
            self.file = f"{FOLDER}/{sha256(text.encode()).hexdigest()[:16]}.js", text
            self.layers, details = dict.fromkeys(self.layers, Markup()), {}
        self.facts = _json(facts | details)


_BASE_MAPS: dict[int, BaseMap] = {}


def base_map_of(board: Board) -> BaseMap:
    """A board holds dictionaries and has no hash, so it is known by identity while it lives."""
    if id(board) not in _BASE_MAPS:
        _BASE_MAPS[id(board)] = BaseMap(board)
        finalize(board, _BASE_MAPS.pop, id(board))
    return _BASE_MAPS[id(board)]


def picture_path(picture: Picture) -> str:
    return f"{FOLDER}/{picture.digest[:16]}.webp"


def _details(board: Board, sheet: Sheet) -> dict[str, object]:
    """What the script needs to say what is at a place, and to light a place with an outline."""
    outlined = [cell for cell in sheet.spots if sheet.is_linked and sheet.geometry.outline(cell)]
    return {
        "cells": {at: (cell.name, cell.terrain or cell.ground) for at, cell in board.cells.items()},
        "outlines": {cell: sheet.outline(cell) for cell in outlined},
    }


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
