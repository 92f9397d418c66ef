"""Adding to the open turn's `rulings.yaml`, or taking from it, and who would read what."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from fieldpost.archive.text import decode
from fieldpost.archive.yaml_editing import edited
from fieldpost.archive.yaml_reading import parse_document
from fieldpost.archive.yaml_writing import dump_record
from fieldpost.core.rulings import Rulings
from fieldpost.core.view import Ruling, View
from fieldpost.umpire.campaign import replay
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.in_progress import TurnInProgress


@dataclass(frozen=True)
class EditedRulings:
    """Checked, and not yet saved."""

    text: str
    rulings: Rulings


@dataclass(frozen=True)
class News:
    """What a ruling would change in one audience's report."""

    rulings: list[Ruling]
    scores: list[str]
    """The sides whose score it would see change."""
    casualties: list[str]


def with_more(campaign: Campaign, addition: Rulings) -> EditedRulings:
    more = addition.model_dump(mode="json", by_alias=True, exclude_defaults=True)

    def change(data: Any) -> None:
        for key, value in more.items():
            if key in ("changes", "messages") and data.get(key):
                data[key].extend(value)
            else:
                data[key] = value

    text = _text(campaign)
    is_empty = not parse_document(text, _path(campaign)).data
    remarks = "".join(f"{line}\n" for line in text.splitlines() if line.startswith("#"))
    return _checked(campaign, remarks + dump_record(more) if is_empty else edited(text, change))


def without(campaign: Campaign, key: str, index: int = 0) -> EditedRulings:
    """Take out the weather, the initiative, or one of the changes or messages."""

    def change(data: Any) -> None:
        if key in ("changes", "messages") and len(data[key]) > 1:
            del data[key][index]
        else:
            del data[key]
            data.pop(f"{key}_why", None)

    return _checked(campaign, edited(_text(campaign), change))


def new_to_each(campaign: Campaign, edit: EditedRulings, now: datetime) -> dict[str, News]:
    """What more each audience would read if the turn were played now, as orders stand."""
    in_progress, loaded = TurnInProgress(campaign, now), campaign.in_force

    def read(rulings: Rulings) -> dict[str, View]:
        record = in_progress.run(defaults=(None, *loaded.sides), rulings=rulings).record
        outcome = replay.outcome_of(loaded, record)
        view = loaded.ruleset.view
        return {each: view(loaded.scenario, outcome, each) for each in loaded.audiences}

    before, after = read(open_rulings(campaign)), read(edit.rulings)
    return {audience: _news(before[audience], after[audience]) for audience in before}


def _news(before: View, after: View) -> News:
    rulings = list(after.rulings)
    for ruling in filter(rulings.__contains__, before.rulings):
        rulings.remove(ruling)
    return News(
        rulings,
        [side for side, score in after.score.items() if score != before.score.get(side)],
        [side for side, lost in after.casualties.items() if lost != before.casualties.get(side)],
    )


def save_rulings(campaign: Campaign, edit: EditedRulings) -> Campaign:
    return campaign.commit({_path(campaign): edit.text}, "save the GM's edits")


def _checked(campaign: Campaign, text: str) -> EditedRulings:
    campaign.refuse_if_over()
    return EditedRulings(text, open_rulings(campaign, parse_document(text, _path(campaign))))


def _path(campaign: Campaign) -> str:
    return campaign.open_path("rulings.yaml")


def _text(campaign: Campaign) -> str:
    path = _path(campaign)
    return decode(campaign.folder.read(path), path) if campaign.folder.has(path) else ""
