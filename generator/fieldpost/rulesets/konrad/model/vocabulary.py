"""The words of the notation, and the names that orders may use for one side's units."""

from collections.abc import Container
from functools import lru_cache

from fieldpost.core.words import Names, fold
from fieldpost.rulesets.konrad.model.compass import SPOKEN
from fieldpost.rulesets.konrad.model.forces import Army, Listed

MODES = {
    **dict.fromkeys(("mob", "mobile", "move"), "MOB"),
    **dict.fromkeys(("def", "defend"), "DEF"),
    **dict.fromkeys(("res", "reserve"), "RES"),
}
DEPLOYMENTS = {**dict.fromkeys(("forw", "forward", "front", "fwd"), "FORW"), "rear": "REAR"}
BEARINGS = {
    **{word: area for area, word in SPOKEN.items() if "-" in word},
    **{word.replace("-", ""): area for area, word in SPOKEN.items()},
    **{area.lower(): area for area in SPOKEN},
    "center": "C",
}
"""`north-east` comes before `north`, so that it is taken whole."""
KEYWORDS = ("attach", "detach", "night", "pass")
OWN_HQ = (("hq",), ("oba",), ("as", "oba"), ("hq", "oba"), ("hq", "as", "oba"))
"""As in `attach Art73 to HQ`."""
_AFTER_A_NAME = frozenset(("mob", "def", "res", "to"))


def reads_as_an_order(name: tuple[str, ...], ids: Container[tuple[str, ...]]) -> bool:
    """Whether a name could be taken for the start of a canonical order, or for no word at all."""
    if not name or name[0] in KEYWORDS or name in OWN_HQ:
        return True
    return any(name[n] in _AFTER_A_NAME and name[:n] in ids for n in range(1, len(name)))


class Vocabulary:
    def __init__(self, army: Army) -> None:
        ids = {fold(unit) for unit in army.units}

        def names(units: list[Listed]) -> Names[str]:
            return Names(
                (u.id, [] if reads_as_an_order(fold(u.title), ids) else [u.title], u.id)
                for u in units
            )

        self.units = names(list(army.units.values()))
        self.regiments = names(list(army.regiments.values()))
        self.divisions = names(list(army.divisions.values()))
        self.assets = names(list(army.assets.values()))
        self.holders = names([u for u in army.units.values() if u.id not in army.battalions])
        self._ids = {"".join(unit) for unit in ids}
        self._openings = {fold(unit.name)[:2] for unit in army.units.values() if unit.name}
        self._slips = {slip for unit in self._ids for slip in _slips(unit)}

    def within(self, words: tuple[str, ...]) -> list[str]:
        """The units that are named anywhere in a line."""
        found, start = list[str](), 0
        while start < len(words):
            length, bearers = self.units.leading(words[start:])
            found += bearers
            start += length or 1
        return found

    def half_a_name(self, one: str, other: str) -> bool:
        """Whether two words are an id with a space in it, or the start of a full name."""
        return one + other in self._ids or (one, other) in self._openings

    def nearly_an_id(self, word: str) -> bool:
        """One letter away from an id. Plain words are let be, since prose is full of them."""
        coded = len(word) < 50 and not word.isalpha() and not word.isdigit()
        return coded and not self._slips.isdisjoint(_slips(word))


def _slips(word: str) -> list[str]:
    return [word, *(word[:n] + word[n + 1 :] for n in range(len(word)))] if len(word) > 2 else []


@lru_cache(maxsize=8)
def vocabulary(army: Army) -> Vocabulary:
    return Vocabulary(army)
