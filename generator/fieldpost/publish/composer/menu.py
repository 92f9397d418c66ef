"""A side's choices as the JSON that `composer_draft.js` reads."""

import json

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from fieldpost.core.choices import AnyPick, Choices, Pick, Route
from fieldpost.core.publication import Briefing


def menu_of(briefing: Briefing, choices: Choices) -> Markup:
    """Safe within a single-quoted attribute. A pick that many decisions share is sent once."""
    picks: dict[AnyPick, int] = {}
    decisions = [
        (
            each.unit,
            each.formation,
            each.label,
            [picks.setdefault(p, len(picks)) for p in each.picks],
        )
        for each in choices.decisions
    ]
    menu = {
        "heading": briefing.heading,
        "nothing": choices.nothing,
        "parts": [(part.id, part.heading, part.formations) for part in briefing.parts],
        "picks": [_pick(pick) for pick in picks],
        "decisions": decisions,
        "limits": [
            (each.message, each.rule, each.tags, each.least, each.most, each.distinct, each.when)
            for each in choices.limits
        ],
    }
    return htmlsafe_json_dumps(menu, json.dumps, ensure_ascii=False, separators=(",", ":"))


def _pick(pick: AnyPick) -> dict[str, object]:
    shared = {"label": pick.label, "when": pick.when, "usual": pick.default}
    if isinstance(pick, Route):
        return shared | {"start": pick.start, "most": pick.most}
    assert isinstance(pick, Pick)
    return shared | {"options": [(o.label, o.text, o.tags, o.path) for o in pick.options]}
