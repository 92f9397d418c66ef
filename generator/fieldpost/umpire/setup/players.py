"""Handing a command over to another player."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from fieldpost.archive.repository import Changes
from fieldpost.archive.text import decode
from fieldpost.archive.yaml_editing import edited, rename_key
from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.problems import Refused, refusal
from fieldpost.core.remedies import Step
from fieldpost.umpire.campaign.links import Holder, commander, holders
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.handing_over import left_to, orders_must_stand, set_aside
from fieldpost.umpire.setup.keys import rekeyed
from fieldpost.umpire.turns.collecting.collect import collect_spool


@dataclass(frozen=True)
class Successor:
    """A new commander, or one of the side's own, who then has both commands."""

    id: str
    name: str | None = None
    email: str | None = None


@dataclass(frozen=True)
class Replaced:
    campaign: Campaign
    """As it stands afterwards."""
    successor: Holder
    had_orders: bool
    orders_stand: bool


def replace_commander(
    campaign: Campaign, side: str, old: str, successor: Successor, now: datetime
) -> Replaced:
    """One commit. The side's link changes too, since the old commander has read its key."""
    campaign.refuse_uncommitted()
    campaign, _ = collect_spool(campaign, now)
    listed = {part.casefold(): part for part in campaign.written.settings.sides[side].commanders}
    leaving = holders(campaign)[f"{side}/{commander(campaign, side, old)}"]
    new = listed.get(successor.id.casefold(), successor.id)
    if new == leaving.part:
        message = f"{new} has this command already"
        raise refusal(message, Step.OTHER_ID_OR_NEW_KEY(leaving.id))
    stand = orders_must_stand(campaign, now)
    aside = left_to(campaign, leaving, new) if stand else set_aside(campaign, leaving)
    fresh = [leaving.id, *[f"{side}/{new}"] * (new not in listed.values())]
    changes = {
        **_relisted(campaign, leaving, new, successor),
        **_readdressed(campaign, leaving.id, f"{side}/{new}"),
        **rekeyed(campaign, fresh),
        **aside,
    }
    campaign.commit(changes, f"hand the command of {leaving.id} to {new}")
    after = Campaign(campaign.repository, campaign.name)
    return Replaced(after, holders(after)[f"{side}/{new}"], bool(aside or campaign.pending), stand)


def _relisted(campaign: Campaign, leaving: Holder, new: str, successor: Successor) -> Changes:
    side, path = leaving.audience, campaign.folder.path("campaign.yaml")
    before = campaign.written.settings.sides[side].commanders

    def change(data: Any) -> None:
        commanders = _at(_at(data["sides"], side), "commanders")
        old = next(key for key in commanders if str(key) == leaving.part)
        if new in before:
            gone = before[str(leaving.part)]
            del commanders[old]
            key, more = next(key for key in commanders if str(key) == new), gone.units
        else:
            rename_key(commanders, old, new)
            key, more = new, ()
        given = {"name": successor.name, "email": successor.email}
        entry = commanders[key]
        if isinstance(entry, list):
            if not (any(given.values()) or leaving.overall):
                return entry.extend(more)
            entry = commanders[key] = {"units": entry}
        for word, value in given.items():
            if value:
                entry[word] = value
            elif new not in before:
                entry.pop(word, None)
        if more:
            entry.setdefault("units", []).extend(more)
        if leaving.overall:
            entry["overall"] = True
        return None

    text = edited(_text(campaign, path), change)
    try:
        parse_document(text, path).read(type(campaign.written.settings))
    except Refused as refused:  # the line would be of a file that was never written
        raise refusal(refused.problems[0].message, refused.problems[0].fix) from None
    return {path: text}


def _readdressed(campaign: Campaign, old: str, new: str) -> Changes:
    """The open turn's messages go with the command."""
    if campaign.result or not any(old in each.to for each in open_rulings(campaign).messages):
        return {}

    def change(data: Any) -> None:
        for message in data["messages"]:
            if message["to"] == old:
                message["to"] = new
            elif isinstance(message["to"], list) and old in message["to"]:
                message["to"][message["to"].index(old)] = new

    path = campaign.open_path("rulings.yaml")
    return {path: edited(_text(campaign, path), change)}


def _at(mapping: Any, name: str) -> Any:
    return next(value for key, value in mapping.items() if str(key) == name)


def _text(campaign: Campaign, path: str) -> str:
    return decode(campaign.folder.read(path), path)
