"""A side's choices as the JSON that `composer_draft.js` reads."""

import json
from dataclasses import fields
from typing import Any

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from fieldpost.core.choices import AnyPick, Choices, Destination, Roads
from fieldpost.core.publication import Briefing

Places = tuple[str, ...]


def menu_of(briefing: Briefing, choices: Choices) -> Markup:
    """Safe within a single-quoted attribute. What many decisions share is sent once."""
    picks: dict[AnyPick, int] = {}
    barred: dict[Places, int] = {}
    roads: dict[Roads, int] = {}
    decisions = [
        _sparse(each) | {"picks": [picks.setdefault(pick, len(picks)) for pick in each.picks]}
        for each in choices.decisions
    ]
    menu = {
        "heading": briefing.heading,
        "nothing": choices.nothing,
        "parts": [
            {"id": p.id, "name": p.name, "heading": p.heading, "formations": p.formations}
            for p in briefing.parts
        ],
        "picks": [_pick(pick, barred, roads) for pick in picks],
        "barred": list(barred),
        "roads": list(roads),
        "decisions": decisions,
        "limits": choices.limits,
        "inferences": choices.inferences,
        "precedences": choices.precedences,
        "earlier": () if choices.standing else briefing.earlier,
    }
    return htmlsafe_json_dumps(
        menu, json.dumps, default=_sparse, ensure_ascii=False, separators=(",", ":")
    )


def _pick(pick: AnyPick, barred: dict[Places, int], roads: dict[Roads, int]) -> dict[str, object]:
    data = _sparse(pick) | {"kind": type(pick).__name__, "default": pick.default}
    if isinstance(pick, Destination):
        data["barred"] = barred.setdefault(pick.barred, len(barred))
        if pick.roads:
            data["roads"] = roads.setdefault(pick.roads, len(roads))
    return data


def _sparse(thing: Any) -> dict[str, object]:
    """A dataclass, without the fields that have their defaults."""
    return {
        field.name: value
        for field in fields(thing)
        if (value := getattr(thing, field.name)) != field.default
    }
