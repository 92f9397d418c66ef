"""The losses that a GM reports from a battle that people have played."""

import re
from collections.abc import Mapping
from fractions import Fraction

_PERCENTAGE = re.compile(r"(\d{1,4}(?:[.,]\d{1,3})?) ?%")


def share_in(written: object) -> Fraction | None:
    """`15%` as a fraction of the whole, or None for anything else."""
    found = _PERCENTAGE.fullmatch(written) if isinstance(written, str) else None
    return Fraction(found[1].replace(",", ".")) / 100 if found else None


def part_of(strength: int, share: Fraction) -> int:
    """A half is rounded up."""
    return int(strength * share + Fraction(1, 2))


def out_of_proportion(losses: Mapping[str, tuple[int, int]]) -> list[str]:
    """The units whose figure looks like a slip, given what each lost and what it had.

    That is over two thirds of a unit, or over a third where the others that were hit lost a
    quarter as much.
    """
    shares = {unit: Fraction(lost, had) for unit, (lost, had) in losses.items() if lost and had}
    total, others = sum(shares.values()), len(shares) - 1
    return [
        unit
        for unit, share in shares.items()
        if share > Fraction(2, 3)
        or (share > Fraction(1, 3) and share * others >= 4 * (total - share))
    ]
