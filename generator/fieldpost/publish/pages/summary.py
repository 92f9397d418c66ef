"""The little that is kept of a turn once its page is written, for the pages about all turns."""

from dataclasses import dataclass

from fieldpost.core.publication import PublishedTurn, Rerun
from fieldpost.core.view import Note, Ruling, View


@dataclass(frozen=True, slots=True)
class TurnSummary:
    """As one audience knows the turn."""

    turn: int
    fingerprint: str
    is_waiting: bool
    reruns: list[Rerun]
    title: str
    score: dict[str, int]
    score_parts: dict[str, dict[str, int]]
    is_estimate: bool
    casualties: dict[str, int]
    headlines: list[Note]
    battles: list[tuple[str, tuple[Note, ...]]]
    """Each one's title, and what happened."""
    rulings: list[Ruling]


def summary_of(published: PublishedTurn, view: View) -> TurnSummary:
    return TurnSummary(
        published.turn,
        published.fingerprint,
        bool(published.awaited),
        published.reruns,
        view.title,
        view.score,
        view.score_parts,
        view.is_estimate,
        view.casualties,
        view.headlines,
        [(battle.title, battle.summary) for battle in view.battles],
        view.rulings,
    )
