"""Editions of games played in memory, ready to publish."""

from base64 import urlsafe_b64encode
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256

from fieldpost.archive.secret import seed_hash
from fieldpost.core.problems import errors
from fieldpost.core.publication import OpenTurn, PublishedTurn
from fieldpost.core.turn import NO_RULINGS, Submission
from fieldpost.intake.lines import Heading
from fieldpost.umpire.publishing.publication import bound, briefing
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.games import SEED, read_orders, shipped

DEADLINE = datetime(2027, 1, 4, 20, 0, tzinfo=UTC)


@cache
def publication_of(game, turns):
    """The shipped scenario after some turns of computer play. It is shared: never alter it."""
    return played(shipped(game), [None] * turns)


def played(loaded, turns):
    """A publication named after its game. A turn is each side's lines, or None for the computer."""
    match = GameInMemory(loaded, SEED)
    published = [_issue(match)]
    for lines in turns:
        if match.standing.result:
            break
        match.play(_submissions(match, lines) if lines else match.submissions())
        published.append(_issue(match))
    name, ahead = loaded.game.name, None
    if not match.standing.result:
        briefings = {
            each: briefing(
                loaded, match.outcome.state, NO_RULINGS, Heading(name, match.turn + 1, each)
            )
            for each in loaded.audiences
        }
        ahead = OpenTurn(match.turn + 1, DEADLINE, briefings)
    keys = {
        audience: urlsafe_b64encode(sha256(audience.encode()).digest()).decode().rstrip("=")
        for audience in loaded.audiences[1:]
    }
    return bound(
        name, loaded, published, ahead, seed_hash=seed_hash(SEED), keys=keys, updated=DEADLINE
    )


def _submissions(match, lines):
    sides = {}
    for side in match.loaded.sides:
        orders, problems = read_orders(match.loaded, match.outcome.state, side, lines[side])
        assert not errors(problems), problems
        sides[side] = Submission(orders)
    return sides


def _issue(match):
    loaded = match.loaded
    views = {
        each: loaded.ruleset.view(loaded.scenario, match.outcome, each) for each in loaded.audiences
    }
    fingerprint = sha256(bytes([match.turn % 256])).hexdigest()
    return PublishedTurn(match.turn, fingerprint, loaded.board, views, {each: [] for each in views})
