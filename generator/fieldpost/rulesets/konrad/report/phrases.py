"""Figures and names as a report speaks them."""

from fieldpost.core.problems import counted
from fieldpost.core.view import Symbol

_TYPES: dict[Symbol, str] = {"tank": "armoured", "recon": "reconnaissance", "unknown": ""}


def men_and_vehicles(men: int, vehicles: int = 0) -> str:
    parts = [counted(men, "man", "men")] if men or not vehicles else []
    return " and ".join(parts + [counted(vehicles, "vehicle")] * bool(vehicles))


def thousands(men: int) -> str:
    """As short as a counter needs."""
    return str(men) if men < 1000 else f"{men / 1000:.{int(men < 9950)}f}k"


def division_of_type(symbol: Symbol) -> str:
    return f"{_TYPES.get(symbol, symbol)} division".strip()
