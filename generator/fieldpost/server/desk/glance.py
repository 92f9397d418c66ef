"""The open turn at a glance, and the one thing to do next."""

from typing import Literal

from fieldpost.core.problems import Problem, Refused
from fieldpost.core.view import UMPIRE
from fieldpost.server.desk import wording
from fieldpost.server.desk.classroom import clock_of
from fieldpost.server.desk.routing import Reply, Visit, action, page
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.typed_times import read_time
from fieldpost.umpire.orders import held_mail
from fieldpost.umpire.publishing.new_links import unseen_links
from fieldpost.umpire.setup.pushing import has_remote
from fieldpost.umpire.setup.restore import restore
from fieldpost.umpire.setup.save import save
from fieldpost.umpire.turns.clock import start_clock
from fieldpost.umpire.turns.in_progress import Awaited
from fieldpost.umpire.turns.players_words import for_the_umpire
from fieldpost.umpire.turns.status import Status, status

NextStep = Literal[
    "save", "held", "results", "collect", "resolve", "publish", "over", "clock", "wait"
]


def show(visit: Visit) -> str:
    campaign, problems = visit.campaign, list[Problem]()
    standing = status(campaign, visit.now)
    unsaved = campaign.uncommitted(campaign.folder.path())
    held = [(mail, held_mail.lines_of(campaign, mail)) for mail in held_mail.held_mail(campaign)]
    title = ""
    try:
        if not standing.result:
            loaded, rulings = campaign.in_force, open_rulings(campaign)
            state = campaign.outcome.state
            title = loaded.ruleset.outlook(loaded.scenario, state, rulings, UMPIRE).title
    except Refused as refused:
        problems += refused.problems
    return visit.html(
        "glance.html",
        status=standing,
        title=title,
        step=_next_step(visit, standing, bool(unsaved), bool(held)),
        unsaved=unsaved,
        held=held,
        notes=for_the_umpire(campaign),
        new_links=[wording.holder(campaign, name) for name in unseen_links(campaign)],
        problems=problems,
        has_remote=has_remote(visit.root),
        **clock_of(visit),
    )


def _next_step(visit: Visit, standing: Status, unsaved: bool, held: bool) -> NextStep:
    rule = visit.campaign.written.settings.deadline
    kinds = {wait.kind for wait in standing.waits}
    is_unstarted = bool(rule and rule.minutes) and Awaited.ORDERS in kinds and not standing.deadline
    steps: dict[NextStep, bool] = {
        "save": unsaved,
        "publish": bool(standing.result) and visit.desk.unpublished,
        "over": bool(standing.result),
        "held": held,
        "results": any(wait.asked and not wait.side for wait in standing.waits),
        "collect": Awaited.MAILBOX in kinds,
        "resolve": standing.due or kinds == {Awaited.GO_AHEAD},
        "clock": is_unstarted,
    }
    otherwise: NextStep = "publish" if visit.desk.unpublished else "wait"
    return next((step for step, is_next in steps.items() if is_next), otherwise)


def save_edits(visit: Visit) -> Reply:
    saved = save(visit.campaign, visit.now, "save the GM's edits")
    visit.desk.unpublished = True
    return visit.done(*(f"Saved {path}" for path in saved))


def restore_record(visit: Visit) -> Reply:
    restore(visit.campaign)
    return visit.done("The record is as it was written. Your changes are kept in set-aside/.")


def move_deadline(visit: Visit) -> Reply:
    campaign = visit.campaign
    until = read_time(campaign, visit["until"], visit.now, ahead=True)
    due = start_clock(campaign, visit.now, None, until, again=True).deadline
    visit.desk.unpublished = True
    return visit.done(f"Orders for turn {campaign.turn} are due by {wording.time(campaign, due)}.")


ROUTES = [
    page("", show),
    action("save", save_edits),
    action("restore", restore_record),
    action("deadline", move_deadline),
]
