"""Rulings and messages as forms, with who will read each shown before it is saved."""

import re
from dataclasses import replace

from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.documents import Document, Plain
from fieldpost.core.problems import NOWHERE, Refused, listed, refusal
from fieldpost.core.rulings import Rulings
from fieldpost.core.view import PUBLIC, UMPIRE
from fieldpost.server.desk import wording
from fieldpost.server.desk.maps import latest_map
from fieldpost.server.desk.routing import Reply, Visit, action, page
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.publishing.show import shown
from fieldpost.umpire.turns import ruling_edits

KINDS = {
    "move": ("Move a unit", {"move": "unit", "to": "place"}),
    "damage": ("Inflict losses", {"damage": "unit", "loses": "amount", "vehicles": "vehicles"}),
    "restore": (
        "Give strength back",
        {"restore": "unit", "gains": "amount", "vehicles": "vehicles"},
    ),
    "remove": ("Remove a unit", {"remove": "unit"}),
    "add": ("Add a unit", {"add": "new", "side": "side"}),
    "control": ("Give ground to a side", {"control": "ground", "side": "side"}),
    "score": ("Award points", {"score": "side", "points": "points"}),
    "reveal": ("Reveal a unit", {"reveal": "unit", "to": "side", "detail": "detail"}),
    "split": ("Split a unit", {"split": "unit", "into": "id", "strength": "amount"}),
    "merge": ("Merge two units", {"merge": "unit", "into": "other"}),
    "team": ("Change a side's team", {"team": "side", "to": "team"}),
    "open": ("Open a link", {"open": "ends", "kind": "link"}),
    "cut": ("Cut a link", {"cut": "ends"}),
    "weather": ("Set the weather", {"weather": "weather"}),
    "initiative": ("Say who moves first", {"initiative": "first"}),
}
"""Each kind's label, and the field of the form that gives each of its keys."""


def show(visit: Visit) -> str:
    campaign = visit.campaign
    campaign.refuse_if_over()
    loaded, truth = campaign.in_force, shown(campaign, None, UMPIRE)
    weathers = {name: name.capitalize() for name in loaded.ruleset.weathers(loaded.scenario)}
    kinds = [*loaded.ruleset.ruling_verbs, *["weather"] * bool(weathers), "initiative"]
    objectives = {each.id: each.at for each in loaded.board.objectives}
    return visit.html(
        "rulings.html",
        rulings=open_rulings(campaign),
        digest=visit.digest(campaign.open_path("rulings.yaml")),
        kinds={kind: KINDS[kind] for kind in kinds},
        labels={kind: label for kind, (label, _) in KINDS.items()},
        weathers=weathers,
        unit_keys=loaded.ruleset.new_unit_keys,
        measure=loaded.game.rulebook.casualties,
        units=[unit for unit in truth.view.units if unit.id],
        grounds={key: key for key in truth.view.control} | objectives,
        map=latest_map(visit, truth),
    )


def add_ruling(visit: Visit) -> Reply:
    if (kind := visit["kind"]) not in KINDS:
        raise refusal("no kind of ruling is chosen", "choose one")
    if not visit["why"]:
        raise refusal("a ruling needs a reason, which its readers are shown", "give one")
    keys = {key: _value(visit, field) for key, field in KINDS[kind][1].items()}
    if not keys[kind]:
        raise refusal("the ruling is not complete", "fill in what it applies to")
    keys = {key: value for key, value in keys.items() if value != ""}
    if kind in ("weather", "initiative"):
        edit = _with(visit, {**keys, f"{kind}_why": visit["why"]})
    else:
        edit = _with(visit, {"changes": [{**keys, "why": visit["why"]}]})
    if not visit["confirmed"]:
        read = ruling_edits.new_to_each(visit.campaign, edit, visit.now)
        return visit.show("readers.html", read=read, is_certain=kind == "weather")
    return _saved(visit, edit, "The ruling is saved.")


def add_message(visit: Visit) -> Reply:
    if not (visit.all("to") and visit["text"]):
        raise refusal("a message needs a reader and a text", "give both")
    heads = {key: visit[key] for key in ("title", "from") if visit[key]}
    edit = _with(visit, {"messages": [{"to": visit.all("to"), **heads, "text": visit["text"]}]})
    if not visit["confirmed"]:
        return _readers_of_message(visit)
    return _saved(visit, edit, "The message is saved. It goes out when you next publish.")


def _readers_of_message(visit: Visit) -> Reply:
    to = visit.all("to")
    readers = listed([wording.holder(visit.campaign, each) for each in to])
    said = (
        "Everyone will read it, spectators too."
        if PUBLIC in to
        else f"Only you and {readers} will read it."
    )
    return visit.show("confirm.html", button="Save the message", consequences=[said])


def withdraw(visit: Visit) -> Reply:
    visit.refuse_if_edited(visit.campaign.open_path("rulings.yaml"))
    edit = ruling_edits.without(visit.campaign, visit["key"], int(visit["index"] or 0))
    return _saved(visit, edit, "It is taken out.")


def _with(visit: Visit, data: Plain) -> ruling_edits.EditedRulings:
    try:
        return ruling_edits.with_more(visit.campaign, Document("", data).read(Rulings))
    except Refused as refused:  # its lines are those of a file that was never written
        raise Refused(*(replace(each, source=NOWHERE) for each in refused.problems)) from None


def _saved(visit: Visit, edit: ruling_edits.EditedRulings, said: str) -> Reply:
    ruling_edits.save_rulings(visit.campaign, edit)
    visit.desk.unpublished = True
    return visit.done(said, page="rulings")


def _value(visit: Visit, field: str) -> Plain:
    if field == "place":
        return _place(visit[field])
    if field == "ends":
        return [visit["place"], visit["far"]] if visit["place"] and visit["far"] else ""
    if field == "first":
        return [name.strip() for name in visit[field].split(",") if name.strip()]
    if field == "new":
        more = parse_document(visit["more"], "the further keys").data or {}
        if not isinstance(more, dict):
            raise refusal("the further keys cannot be read", "write each as key: value")
        keys = visit.campaign.in_force.ruleset.new_unit_keys
        given = {
            key: _place(visit["place"]) if key == "at" else visit[f"new-{key}"] for key in keys
        }
        return {key: value for key, value in given.items() if value} | more
    return visit[field]


def _place(typed: str) -> Plain:
    """A cell's name, or a point on a table."""
    point = re.fullmatch(r"(\d+(?:\.\d+)?), ?(\d+(?:\.\d+)?)", typed)
    return list(point.groups()) if point else typed


ROUTES = [
    page("rulings", show),
    action("rulings/add", add_ruling),
    action("rulings/message", add_message),
    action("rulings/withdraw", withdraw),
]
