"""What the history of `campaign.yaml` tells of those who are no longer on its list."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from pydantic import ValidationError

from fieldpost.archive.secret import Secret
from fieldpost.archive.text import decode
from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.problems import Refused
from fieldpost.core.settings import Commander
from fieldpost.core.view import UMPIRE
from fieldpost.umpire.campaign import links_mark
from fieldpost.umpire.campaign.stored import Campaign

Listed = dict[str, Commander]
"""By id, as `axis/tom`."""

_LISTS_COMMANDERS = r"""^ *([^# ].*)?commanders["']? *:"""


@dataclass(frozen=True)
class _Tenure:
    id: str
    commander: Commander
    secret: bytes
    """`secret.yaml`, when he was last listed."""

    def goes_on_in(self, listed: Listed) -> bool:
        """The same id for the same man, as when a slip is put back."""
        return any(
            (name.casefold(), each.name, each.email)
            == (self.id.casefold(), self.commander.name, self.commander.email)
            for name, each in listed.items()
        )


def listed_now(campaign: Campaign) -> Listed:
    return {
        f"{side}/{part}": commander
        for side, entry in campaign.written.settings.sides.items()
        for part, commander in entry.commanders.items()
    }


def ids_ever(campaign: Campaign, side: str) -> set[str]:
    """All who have commanded on this side, in lower case."""
    history, secret = campaign.file_history, campaign.secret
    names = {*listed_now(campaign), *secret.keys, *secret.retired}
    for version in history.versions("campaign.yaml"):
        names.update(_listed_in(history.content(version)) or ())
    return {name.partition("/")[2].casefold() for name in names if name.startswith(f"{side}/")}


def keys_still_held(campaign: Campaign) -> list[str]:
    """The keys in force that a former commander knows: his own, and his side's.

    Each is named once for every such man, who may have been shown the one that follows it.
    Only a committed edit counts, since one that is not may be a slip.
    """
    listed, now = listed_now(campaign), campaign.secret
    if not listed and not campaign.file_history.may_have_said("campaign.yaml", _LISTS_COMMANDERS):
        return []
    held: list[str] = []
    for tenure in _ended(campaign):
        side, then = tenure.id.partition("/")[0], _secret_in(tenure.secret)
        if then and side in now.keys:
            own = then.personal_key(tenure.id) == now.personal_key(tenure.id)
            # While his own works it may have given him a later one, such as a merge brings in.
            shared = own or then.keys.get(side) == now.keys[side]
            held += [tenure.id] * own + [side] * shared
    return held


def heirs(campaign: Campaign, former: str) -> list[str]:
    """Those who have his command now, through however many hands it has passed."""
    holding: Listed = {}
    before: Listed = {}
    for listed in (*(listed for listed, _ in _history(campaign)), listed_now(campaign)):
        names = [former] * (former in listed) or [
            heir for name in holding for heir in _followers(name, before, listed)
        ]
        holding, before = {name: listed[name] for name in names}, listed
    return list(holding)


def as_last_listed(campaign: Campaign, name: str) -> Commander | None:
    """The command that he has, or had when he left."""
    if his := listed_now(campaign).get(name):
        return his
    lists = [listed for listed, _ in _history(campaign) if name in listed]
    return lists[-1][name] if lists else None


def whose_now(campaign: Campaign, sender: str) -> list[str]:
    """Those whose own word a sender's is. With no heir, it goes where his units do."""
    side, _, part = sender.partition("/")
    if not part or sender in listed_now(campaign):
        return [sender]
    overall = campaign.written.settings.sides[side].overall
    return heirs(campaign, sender) or [f"{side}/{overall}" if overall else side]


def _followers(name: str, before: Listed, after: Listed) -> list[str]:
    if name in after:
        return [name]
    his = before[name]
    return [
        other
        for other, theirs in after.items()
        if other.partition("/")[0] == name.partition("/")[0]
        if (his.overall and theirs.overall)
        or set(his.units) & set(theirs.units)
        or (his.units == theirs.units == () and other not in before)
    ]


def _ended(campaign: Campaign) -> Iterator[_Tenure]:
    """An id that was mistyped and put back, with no build between, was never anyone's."""
    serving: dict[str, _Tenure] = {}
    away: dict[str, _Tenure] = {}
    since = [links_mark.FILE] * links_mark.began_without_links(campaign)
    for listed, secret in _history(campaign, *since):
        back = [away.pop(name) for name in listed if name in away]
        yield from (tenure for tenure in back if not tenure.goes_on_in(listed))
        slips = [(each.commander, each.secret) for each in back if each.goes_on_in(listed)]
        away |= {
            name: tenure
            for name, tenure in serving.items()
            if name not in listed and (tenure.commander, tenure.secret) not in slips
        }
        serving = {name: _Tenure(name, each, secret) for name, each in listed.items()}
    yield from (tenure for tenure in away.values() if not tenure.goes_on_in(listed_now(campaign)))


def _history(campaign: Campaign, *since: str) -> Iterator[tuple[Listed, bytes]]:
    """The list and `secret.yaml` after each commit, but for lists that no build could read.

    It begins once the files `since` are there.
    """
    listed_in = cache(_listed_in)
    files = ("campaign.yaml", "secret.yaml", *since)
    for settings, secret, *_ in campaign.file_history.side_by_side(*files):
        if (listed := listed_in(settings)) is not None:
            yield listed, secret


def _listed_in(content: bytes) -> Listed | None:
    with suppress(Refused, ValidationError, LookupError, TypeError, AttributeError):
        data = parse_document(decode(content, "campaign.yaml"), "campaign.yaml").data
        return {
            f"{side}/{part}": Commander.model_validate(commander)
            for side, entry in data["sides"].items()
            for part, commander in (entry.get("commanders") or {}).items()
        }
    return None


def _secret_in(content: bytes) -> Secret | None:
    with suppress(Refused):
        secret = parse_document(decode(content, "secret.yaml"), "secret.yaml").read(Secret)
        return secret if UMPIRE in secret.keys else None
    return None
