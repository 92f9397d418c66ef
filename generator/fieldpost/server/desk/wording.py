"""The use cases' results in a GM's words."""

from collections.abc import Iterator

from fieldpost.core.problems import Problem, counted, listed
from fieldpost.core.rulings import Change
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.campaign.typed_times import written_time as time
from fieldpost.umpire.setup.pushing import NotPushed, Obstacle
from fieldpost.umpire.turns.collecting.items import Item
from fieldpost.umpire.turns.in_progress import Awaited, Wait
from fieldpost.umpire.turns.resolve import Resolution

__all__ = ["time"]

_AWAITED = {
    Awaited.ORDERS: "has sent nothing",
    Awaited.LEGAL_ORDERS: "has orders with faults",
    Awaited.READABLE_ORDERS: "has accepted orders that no longer read the same: take them in again",
    Awaited.COMMIT: "has orders in a file that is not saved",
    Awaited.HELD_MAIL: "may have written: a message from his address is held",
    Awaited.MAILBOX: "The mailbox has not been read since the deadline",
    Awaited.GIT_HISTORY: "This copy lacks its git history, so the deadline is not known",
    Awaited.GO_AHEAD: "After the rollback, the turn waits for your word",
    Awaited.DEADLINE: "The deadline is still to come",
}
_OBSTACLES = {
    Obstacle.NO_REMOTE: "This folder is not linked to GitHub. Download the site as a zip instead.",
    Obstacle.UNREACHABLE: "GitHub could not be reached. Check your connection, and publish again.",
    Obstacle.LOGIN: "GitHub did not let this computer in. Sign in with GitHub Desktop or Git "
    "Credential Manager, and publish again.",
    Obstacle.DECLINED: "GitHub turned the changes down. Its branch may be protected, or your "
    "sign-in may not be allowed to change it.",
    Obstacle.CLASH: "The copy on GitHub has changed the same things as yours, most likely because "
    "the nightly job played the turn.",
    Obstacle.UNSAVED: "GitHub has changes to files that you have edited here too. Commit or undo "
    "your edits, and publish again.",
    Obstacle.BUSY: "Others kept sending changes to GitHub first. Publish again in a minute.",
}


def problem(found: Problem) -> str:
    file, line = found.source
    where = f"{file}, line {line}: " if file and line else f"{file}: " * bool(file)
    return where + clause(found)


def clause(found: Problem) -> str:
    """Without its place. It may begin with an id, whose small letter must stay."""
    first, space, rest = found.text.partition(" ")
    text = (first.capitalize() if first.isalpha() and first.islower() else first) + space + rest
    return text + "." * (text[-1:] not in ".?")


def change(ruled: Change) -> str:
    """Its subject, and then its other keys."""
    keys = ruled.model_dump(exclude_defaults=True, exclude={"why"})
    subject = _plain(keys.pop(ruled.verb))
    return ", ".join([subject, *(f"{key} {_plain(value)}" for key, value in keys.items())])


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_plain(each)}" for key, each in value.items())
    if isinstance(value, float):
        return f"{value:g}"
    return " and ".join(map(_plain, value)) if isinstance(value, list | tuple) else str(value)


def sender(campaign: Campaign, side: str, part: str | None = None) -> str:
    if side not in (sides := campaign.written.settings.sides):
        return side.capitalize()
    commander = sides[side].commanders.get(part or "")
    name = (commander and commander.name) or part
    return f"{name} ({sides[side].name})" if name else sides[side].name


def holder(campaign: Campaign, written: str) -> str:
    """Of an audience, or of a commander as `axis/tom`."""
    side, _, part = written.partition("/")
    return sender(campaign, side, part)


def wait(campaign: Campaign, awaited: Wait) -> str:
    if awaited.asked:
        whose = f", from {sender(campaign, str(awaited.side), awaited.part)}" * bool(awaited.part)
        return f"The turn waits for {awaited.asked.question.what}{whose}."
    if not (side := awaited.side):
        return f"{_AWAITED[awaited.kind]}."
    if awaited.lacking:
        lacking = listed(awaited.lacking)
        return f"{sender(campaign, side, awaited.part)} has yet to give orders for {lacking}."
    overall = None if awaited.part else campaign.written.settings.sides[side].overall
    whose = f" The side's own orders come from {sender(campaign, side, overall)}." * bool(overall)
    return f"{sender(campaign, side, awaited.part)} {_AWAITED[awaited.kind]}.{whose}"


def verdict(campaign: Campaign) -> str:
    result = campaign.result
    assert result
    winners = listed([sender(campaign, side) for side in result.winners])
    end = f"{winners} won ({result.level})" if winners else "it is a draw"
    return f"The game ended after turn {campaign.last}, and {end}."


def resolution(done: Resolution) -> Iterator[str]:
    if done.resolved:
        yield f"Turn {done.turn} is resolved."
    elif done.record:
        yield f"Turn {done.turn} is played as far as it can go."
    elif done.waits:
        yield f"Turn {done.turn} was not resolved."
    yield from (wait(done.campaign, each) for each in done.waits)
    if done.campaign.result:
        yield verdict(done.campaign)


def collected(campaign: Campaign, items: list[Item]) -> Iterator[str]:
    for item in items:
        if item.campaign:
            whose = f" of {holder(campaign, item.sender)}" if item.sender else ""
            why = f": {item.why.value}" if item.why else ", late" * item.late
            yield f"{item.fate.capitalize()} the {item.kind or 'message'}{whose}{why}."
    junk = [item.why.value for item in items if item.why and not item.campaign]
    yield from (f"Ignored {counted(junk.count(why), 'message')}: {why}." for why in sorted({*junk}))
    if not items:
        yield "Nothing new has come."


def not_pushed(failure: NotPushed) -> Iterator[str]:
    yield f"{_OBSTACLES[failure.obstacle]} Nothing of yours is lost."
    if failure.files:
        yield f"The files: {listed(list(failure.files)[:8])}."
    if failure.git_said:
        yield f"Git said: {failure.git_said}"
