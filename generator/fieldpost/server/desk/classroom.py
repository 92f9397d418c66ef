"""The classroom: one button a turn, and a page for the projector."""

import threading
from datetime import UTC, datetime

from fieldpost.core.problems import refusal
from fieldpost.core.view import PUBLIC
from fieldpost.server.desk import wording
from fieldpost.server.desk.maps import latest_map
from fieldpost.server.desk.routing import Reply, Visit, action, opened, page
from fieldpost.server.desk.state import Desk, Progress, problems_of
from fieldpost.umpire.publishing.show import shown
from fieldpost.umpire.turns.classroom import TIME_TO_ANSWER, ClassTurn
from fieldpost.umpire.turns.clock import start_clock

USUAL_MINUTES = 3.0
_LOOK_EVERY = 0.2


def show(visit: Visit) -> str:
    return visit.html("classroom.html", **clock_of(visit))


def projector(visit: Visit) -> str:
    """It is given the public view and the clock, and nothing else."""
    public = shown(visit.campaign, None, PUBLIC)
    return visit.html(
        "projector.html",
        view=public.view,
        awaited=public.published.awaited,
        map=latest_map(visit, public),
        **clock_of(visit),
    )


def clock_of(visit: Visit) -> dict[str, object]:
    campaign, rule = visit.campaign, visit.campaign.written.settings.deadline
    turn = visit.desk.classes.get(campaign.name)
    running = turn if turn and not turn.is_over(campaign) else None
    return {
        "is_running": running is not None,
        "ends": running and running.ends(campaign, visit.now),
        "minutes": visit.desk.minutes or (rule and rule.minutes) or USUAL_MINUTES,
    }


def start(visit: Visit) -> Reply:
    """After a break, it carries on with a turn that waits or whose clock still runs."""
    desk, campaign = visit.desk, visit.campaign
    campaign.refuse_if_over()
    campaign.refuse_uncommitted()
    turn = ClassTurn(campaign.turn, campaign.run)
    if (running := desk.classes.get(campaign.name)) and not running.is_over(campaign):
        return Reply()
    if campaign.pending:
        turn.answers_due = visit.now + TIME_TO_ANSWER
    else:
        desk.minutes = _minutes(visit["minutes"])
        if start_clock(campaign, visit.now, desk.minutes, None, again=False).deadline <= visit.now:
            start_clock(campaign.reloaded(), visit.now, desk.minutes, None, again=True)
        desk.work("Showing the phones the deadline", lambda _: desk.build())
    desk.classes[campaign.name] = turn
    threading.Thread(target=_conduct, args=(desk, campaign.name, turn), daemon=True).start()
    return Reply()


def stop(visit: Visit) -> Reply:
    visit.desk.classes.pop(visit.campaign.name, None)
    visit.desk.say("The turn will not resolve by itself. Its deadline stands.")
    return Reply()


def _minutes(typed: str) -> float:
    try:
        if 0 < (minutes := float(typed.replace(",", "."))) <= 100_000:
            return minutes
    except ValueError:
        pass
    raise refusal("the turn's length is not a number of minutes", "write one such as 3")


def _conduct(desk: Desk, name: str, turn: ClassTurn) -> None:
    """Look again whenever something is committed, and when the time is up."""
    seen, ends = "", None

    def go_on(progress: Progress) -> None:
        with opened(desk, name) as (_, campaign):
            if turn.is_over(campaign) or desk.classes.get(name) is not turn:
                return
            done = turn.go_on(campaign, datetime.now(UTC))
        desk.say(*wording.resolution(done))
        progress("Writing the reports")
        desk.build()
        turn.answers_due = None if done.resolved else datetime.now(UTC) + TIME_TO_ANSWER

    try:
        while desk.classes.get(name) is turn and not desk.is_closed:
            desk.post_came.wait(_LOOK_EVERY)
            desk.post_came.clear()
            if (stamp := desk.stamp) == seen and not (ends and datetime.now(UTC) > ends):
                continue
            with opened(desk, name) as (_, campaign):
                if turn.is_over(campaign):
                    break
                seen, now = stamp, datetime.now(UTC)
                is_ready, ends = turn.can_go_on(campaign, now), turn.ends(campaign, now)
            ends = ends if ends and ends >= now else None
            if is_ready and not desk.work(f"Playing turn {turn.turn}", go_on).result():
                break
    except Exception as error:
        if not desk.is_closed:
            desk.say(problems=problems_of(error))
    if desk.classes.get(name) is turn:
        del desk.classes[name]


ROUTES = [
    page("classroom", show),
    page("projector", projector),
    action("classroom/start", start),
    action("classroom/stop", stop),
]
