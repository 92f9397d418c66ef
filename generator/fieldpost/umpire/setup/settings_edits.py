"""Changing settings for a GM who would rather not open their files. His comments stay."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from fieldpost.archive.text import decode, read_bytes
from fieldpost.archive.yaml_editing import edited
from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.documents import Plain
from fieldpost.core.problems import NOWHERE, Refused, quoted, refusal
from fieldpost.core.remedies import Step
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.site_root import SiteRoot
from fieldpost.umpire.campaign.stored import Campaign

_SITE = "mkdocs.yml"


def set_settings(campaign: Campaign, values: Mapping[str, Plain], now: datetime) -> Campaign:
    """Set these keys, at any depth. None takes a key out."""
    return _edit(campaign, lambda data: _merge(data, values), now)


def set_commander(
    campaign: Campaign, side: str, part: str, entry: Mapping[str, Plain], now: datetime
) -> Campaign:
    """Add or change a commander. The formations that he is given leave their former commanders."""

    def change(data: Any) -> None:
        listed = _at(data["sides"], side)
        if not listed.get("commanders"):
            listed["commanders"] = {}
        commanders = listed["commanders"]
        for other, theirs in commanders.items():
            units = theirs if isinstance(theirs, list) else theirs.get("units", [])
            if str(other) != part:
                for unit in [unit for unit in units if str(unit) in entry["units"]]:
                    units.remove(unit)
        key = next((key for key in commanders if str(key) == part), part)
        if isinstance(commanders.get(key, []), list):
            commanders[key] = {"units": commanders.get(key, [])}
        _merge(commanders[key], entry)

    return _edit(campaign, change, now)


def set_site_address(root: SiteRoot, address: str) -> None:
    """Where the published site is, which every link then starts from."""
    if not re.fullmatch(r"https://[^\s#?]+", address):
        raise refusal(
            f"{quoted(address)} is no address at which sealed pages open",
            "give the whole one, such as https://example.org/war/",
        )
    if root.repository.git.uncommitted(_SITE):
        raise refusal(f"{_SITE} has edits of yours that are not committed", "commit them first")
    text = decode(read_bytes(root.path / _SITE, _SITE), _SITE)
    text = edited(text, lambda data: _merge(data, {"site_url": address.rstrip("/") + "/"}))
    root.repository.git.refuse_when_behind()
    root.repository.commit({_SITE: text}, "Set the site's address")


def _edit(campaign: Campaign, change: Callable[[Any], None], now: datetime) -> Campaign:
    path, written = campaign.folder.path("campaign.yaml"), campaign.written
    if campaign.uncommitted(path):
        raise refusal("campaign.yaml has edits of yours that are not saved", Step.SAVE())
    text = edited(decode(campaign.folder.read(path), path), change)
    after, document = Campaign(campaign.repository, campaign.name), parse_document(text, path)
    try:
        documents = {**written.files.documents, "campaign": document}
        settings = document.read(type(written.settings))
        files = replace(written.files, campaign=settings, documents=documents)
        after.written = replace(written, files=files, scenario=written.ruleset.scenario(files))
        after.in_force  # noqa: B018 - reading it checks it
    except Refused as refused:  # its lines are those of a file that was never written
        raise Refused(*(replace(each, source=NOWHERE) for each in refused.problems)) from None
    due = {} if after.result else deadlines.edited_files(after, now)
    return after.commit({path: text, **due}, "save the GM's edits")


def _merge(data: Any, values: Mapping[str, Plain]) -> None:
    for key, value in values.items():
        if value is None:
            data.pop(key, None)
        elif isinstance(value, dict) and isinstance(data.get(key), dict):
            _merge(data[key], value)
        elif isinstance(value, dict):
            _merge(fresh := dict[str, Plain](), value)
            data[key] = fresh
        elif isinstance(value, list) and isinstance(data.get(key), list):
            kept = data[key]  # with the comments beside its items
            for item in [item for item in kept if str(item) not in value]:
                kept.remove(item)
            kept.extend([item for item in value if item not in map(str, kept)])
        elif data.get(key) != value:
            data[key] = value


def _at(mapping: Any, name: str) -> Any:
    return next(value for key, value in mapping.items() if str(key) == name)
