"""The nine areas of a sector, and its edges and lanes (K9, K16)."""

from fieldpost.core.grid import STEPS

AREAS = {
    "NW": (-1, -1),
    "N": (0, -1),
    "NE": (1, -1),
    "W": (-1, 0),
    "C": (0, 0),
    "E": (1, 0),
    "SW": (-1, 1),
    "S": (0, 1),
    "SE": (1, 1),
}
SPOKEN = {
    "NW": "north-west",
    "N": "north",
    "NE": "north-east",
    "W": "west",
    "C": "centre",
    "E": "east",
    "SW": "south-west",
    "S": "south",
    "SE": "south-east",
}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
_AREA_AT = {point: area for area, point in AREAS.items()}

ALONG = {edge: tuple(area for area in AREAS if edge in area) for edge in STEPS}
"""The three areas on each edge."""


def lane(area: str, edge: str) -> int:
    """Which of the three lanes that run in from `edge` holds `area`."""
    east, south = AREAS[area]
    return east if edge in "NS" else south


def on_edge(area: str, edge: str) -> str:
    """The area on `edge` in the same lane."""
    return ALONG[edge][lane(area, edge) + 1]


def pulled_back(area: str, edge: str) -> str:
    """KR13: an area on the attacker's edge gives way to the middle of its lane."""
    if area not in ALONG[edge]:
        return area
    (east, south), (edge_east, edge_south) = AREAS[area], STEPS[edge]
    return _AREA_AT[east - edge_east, south - edge_south]
