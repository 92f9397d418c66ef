"""The names by which orders may call units and targets."""

from collections.abc import Iterable

from fieldpost.core.words import Names, fold
from fieldpost.rulesets.orbat.model.state import Unit
from fieldpost.rulesets.orbat.model.tables import Kind

_KIND_WORDS: dict[Kind, tuple[str, ...]] = {
    "team": ("team", "teams", "infantry"),
    "recon": ("recon", "recons", "recce", "scout", "scouts"),
    "mg": ("mg", "mgs", "machine gun", "machine guns", "machinegun"),
    "sniper": ("sniper", "snipers"),
    "medic": ("medic", "medics"),
    "sgt": ("sgt", "sergeant", "sergeants"),
    "cmd": ("cmd", "commander", "commanders"),
    "tank": ("tank", "tanks", "armour", "armor"),
}
_TAKEN = {fold(word) for words in _KIND_WORDS.values() for word in words}

KINDS: Names[Kind] = Names((kind, words, kind) for kind, words in _KIND_WORDS.items())


def _names(unit: Unit) -> list[str]:
    return [unit.name, *([f"Team {unit.letter}"] if unit.letter else [])]


class Vocabulary:
    def __init__(self, own: Iterable[Unit], enemy: Iterable[Unit]) -> None:
        """A unit answers to its type and its counter too, if no other does."""
        self.own = Names(
            (unit.id, [*_names(unit), unit.label, *_KIND_WORDS[unit.kind]], unit) for unit in own
        )
        self.enemy = Names(
            (unit.id, [name for name in _names(unit) if fold(name) not in _TAKEN], unit)
            for unit in enemy
        )
