"""Telling a form of the open turn from one that was printed before a rollback."""

from fieldpost.archive.yaml_reading import load_record
from fieldpost.core.plain import from_plain
from fieldpost.core.problems import Refused, Source, refusal
from fieldpost.core.remedies import Step
from fieldpost.core.turn import Outcome
from fieldpost.umpire.campaign.stored import Campaign


def refuse_undone_form(campaign: Campaign, side: str, run: int, source: Source) -> None:
    """Only what the side itself can see counts as a change, or the refusal would tell it more."""
    since = campaign.run - run
    undone = [shelf for shelf, _ in campaign.withdrawn(campaign.last)][-since:] if since > 0 else []
    now = undone and _position(campaign, campaign.outcome.state, side)
    if any(_withdrawn_position(campaign, shelf, side) != now for shelf in undone):
        message = "this form was printed before a rollback, and the position has changed since"
        raise refusal(message, Step.USE_FORM(side), source)


def _position(campaign: Campaign, state: object, side: str) -> object:
    loaded = campaign.in_force
    view = loaded.ruleset.view(loaded.scenario, Outcome(state), side)
    units = [(unit.id, unit.side, unit.at, unit.strength) for unit in view.units]
    return units, view.control


def _withdrawn_position(campaign: Campaign, shelf: str, side: str) -> object:
    path = f"{shelf}state.yaml"
    try:
        state = load_record(campaign.folder.root / path, path)
        return _position(campaign, from_plain(campaign.in_force.ruleset.state_type, state), side)
    except (Refused, ValueError, LookupError):  # a turn may be withdrawn because it was damaged
        return None
