"""Editions of games played in memory, ready to publish."""

from base64 import urlsafe_b64encode
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256

from fieldpost.archive.letters.lines import Heading
from fieldpost.archive.secret import seed_hash
from fieldpost.core.edition import Issue, OpenTurn
from fieldpost.core.problems import errors
from fieldpost.core.turn import NO_RULINGS, Submission
from fieldpost.umpire.editions import bound, briefing
from fieldpost.umpire.match import Match
from support.games import SEED, read_orders, shipped

DEADLINE = datetime(2027, 1, 4, 20, 0, tzinfo=UTC)


@cache
def edition_of(game, turns):
    """The shipped scenario after some turns of computer play. It is shared: never alter it."""
    return played(shipped(game), [None] * turns)


def played(setting, turns):
    """An edition named after its game. A turn is each side's lines, or None for the computer."""
    match = Match(setting, SEED)
    issues = [_issue(match)]
    for lines in turns:
        if match.standing.result:
            break
        match.play(_submissions(match, lines) if lines else match.submissions())
        issues.append(_issue(match))
    name, ahead = setting.game.name, None
    if not match.standing.result:
        briefings = {
            each: briefing(
                setting, match.outcome.state, NO_RULINGS, Heading(name, match.turn + 1, each)
            )
            for each in setting.audiences
        }
        ahead = OpenTurn(match.turn + 1, DEADLINE, briefings)
    keys = {
        audience: urlsafe_b64encode(sha256(audience.encode()).digest()).decode().rstrip("=")
        for audience in setting.audiences[1:]
    }
    return bound(
        name, setting, issues, ahead, seed_hash=seed_hash(SEED), keys=keys, updated=DEADLINE
    )


def _submissions(match, lines):
    sides = {}
    for side in match.setting.sides:
        orders, problems = read_orders(match.setting, match.outcome.state, side, lines[side])
        assert not errors(problems), problems
        sides[side] = Submission(orders)
    return sides


def _issue(match):
    setting = match.setting
    views = {
        each: setting.ruleset.view(setting.scenario, match.outcome, each)
        for each in setting.audiences
    }
    fingerprint = sha256(bytes([match.turn % 256])).hexdigest()
    return Issue(match.turn, fingerprint, setting.board, views, {each: [] for each in views})
