"""How large a campaign's sealed pages are made, whatever they hold."""

from fieldpost.core.plain import canonical
from fieldpost.umpire.campaign.scenario import LoadedScenario

_LEAST_KIB = 64
_BYTES_A_FORMATION = 350
"""About what its counter, its order and its choices take in a packed page."""
_SHARE_OF_THE_FILES = 0.75


def pad_kib(loaded: LoadedScenario) -> int:
    """The GM's figure, or one from the size of the whole scenario.

    Anyone can see it, so it only doubles, and does not depend on how the sides compare.
    """
    if loaded.settings.pad_kib:
        return loaded.settings.pad_kib
    files = sum(len(canonical(loaded.frozen[stem])) for stem in ("map", "forces"))
    formations = sum(len([*loaded.ruleset.roster(loaded.scenario, side)]) for side in loaded.sides)
    kib = _LEAST_KIB
    while kib * 1024 < _SHARE_OF_THE_FILES * files + _BYTES_A_FORMATION * formations:
        kib *= 2
    return kib
