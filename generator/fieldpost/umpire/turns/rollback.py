"""Taking turns back with a new commit, and setting aside what was sent for them."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from fieldpost.archive.repository import Changes
from fieldpost.archive.turn_files import DUE, Clock, Held, SetAside, turn_file_text
from fieldpost.core.problems import Refused, refusal
from fieldpost.core.publication import Rerun
from fieldpost.core.remedies import Step
from fieldpost.core.view import UMPIRE
from fieldpost.umpire.campaign.deadlines import opening_files
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.handing_over import held_file, pass_on_played_orders
from fieldpost.umpire.orders.inbox import filed
from fieldpost.umpire.orders.post_log import PostReceipt, logged, receipts_for, standing
from fieldpost.umpire.turns.players_words import unsettled

_SENT = ("orders/", "replies/", "rulings.yaml", "receipts.yaml", "clock.yaml")


@dataclass(frozen=True)
class RolledBack:
    withdrawn: range
    """The turns that are resolved no longer."""
    set_aside: dict[str, str]
    """Where each file of orders, replies or rulings that will not run again has gone."""
    unagreed: list[PostReceipt]
    """Players' words on battles that had no result. They go with the battles."""


def rollback(
    campaign: Campaign, to: int, why: str, keep_orders: bool, now: datetime
) -> RolledBack | None:
    """Make turn `to` the last resolved one, unless it is. Later records may be damaged."""
    folder, reopened = campaign.folder, to + 1
    if campaign.declassified:
        raise refusal(f"{campaign.name} is declassified, so nothing can be rolled back")
    if not why.strip():
        raise refusal(
            "a rollback needs a reason, which the public archive shows", Step.GIVE_REASON()
        )
    if to > campaign.last:
        fix = Step.EARLIER_TURN(campaign.last)
        raise refusal(f"turn {to} is not resolved; the last is turn {campaign.last}", fix)
    campaign.refuse_altered_record(to)
    marks = ["pending.yaml", "ending.yaml", *["held.yaml"] * (not keep_orders)]
    stopped = any(folder.has(folder.turn(reopened, mark)) for mark in marks)
    if to == campaign.last and not stopped:
        return None
    changes: dict[str, str | bytes | None] = {}
    for turn in folder.turns():
        if turn > to:
            changes |= _set_aside(campaign, turn, why, keep=keep_orders and turn == reopened)
    changes |= opening_files(folder, reopened, campaign.written.settings.deadline, now)
    if keep_orders:
        changes |= _held(campaign, reopened)
    unagreed: list[PostReceipt] = []
    with suppress(Refused, ValueError, LookupError):  # the waiting turn may be what is damaged
        unagreed = unsettled(campaign)
    with suppress(Refused, ValueError, TypeError, AttributeError):
        answers = (
            _kept_answers(campaign, reopened, changes, now)
            if keep_orders
            else _answers_kept_no_longer(campaign)
        )
        changes |= _receipts(campaign, unagreed, answers)
    after = campaign.commit(changes, f"roll back to turn {to}\n\n{why}")
    if keep_orders:
        with suppress(Refused):  # the turn's status then lists them as set aside
            pass_on_played_orders(after)
    moved = {
        re.sub(r"superseded/\d+/", "", path): path for path in changes if "/superseded/" in path
    }
    return RolledBack(
        range(reopened, campaign.turn),
        {
            was: path
            for was, path in moved.items()
            if re.search(r"/\d+/(orders/|replies/|rulings.yaml)", was) and not folder.has(was)
        },
        unagreed,
    )


def must_send_again(campaign: Campaign, to: int, keep_orders: bool) -> list[tuple[str, str | None]]:
    """The sides and commanders whose orders for the open turn a rollback would set aside."""
    if keep_orders and to == campaign.last:
        return []
    with suppress(Refused):  # a misnamed file is no reason to stop a rollback
        return [(side, part) for side, files in filed(campaign).items() for _, part in files]
    return []


def reruns(campaign: Campaign, turn: int) -> list[Rerun]:
    """The rollbacks that took back something which had been published for this turn."""
    return list(_reruns_by_note(campaign, turn).values())


def withdrawn(campaign: Campaign) -> list[Rerun]:
    """The `reruns` of every turn, even of those that play never came to again, with their times."""
    found = {
        note: rerun
        for turn in campaign.folder.turns()
        for note, rerun in _reruns_by_note(campaign, turn).items()
    }
    times = campaign.git.last_changes(list(found)) if found else {}
    return [replace(rerun, when=times.get(note)) for note, rerun in found.items()]


def _reruns_by_note(campaign: Campaign, turn: int) -> dict[str, Rerun]:
    return {
        f"{shelf}rollback.yaml": Rerun(
            turn, note.why, note.fingerprint, campaign.folder.has(f"{shelf}ending.yaml")
        )
        for shelf, note in campaign.withdrawn(turn)
    }


def _set_aside(
    campaign: Campaign, turn: int, why: str, keep: bool
) -> dict[str, str | bytes | None]:
    folder, inside = campaign.folder, campaign.folder.turn(turn)
    names = [path.removeprefix(inside) for path in folder.files(inside)]
    prepared = ("rulings.yaml",) if turn > campaign.turn else ()
    names = [name for name in names if not name.startswith(("superseded/", *prepared))]
    changes: dict[str, str | bytes | None] = {inside + DUE: None}
    if not (names := [name for name in names if name != DUE]):
        return changes
    shelf = f"{inside}superseded/{max(folder.numbered(f'{inside}superseded'), default=0) + 1}/"
    blanks = tuple(form.encode() for form in campaign.records.blank_forms(turn))
    for name in names:
        content = (folder.root / inside / name).read_bytes()
        sent = name.startswith(_SENT) and not content.replace(b"\r", b"").endswith(blanks)
        changes[shelf + name] = content
        changes[inside + name] = content if keep and sent else None
    published = turn <= campaign.last or "pending.yaml" in names or "ending.yaml" in names
    fingerprint = campaign.records.claimed(turn, "seal").get("fingerprint")
    slip = SetAside(why=why, published=published, fingerprint=fingerprint)
    return changes | {
        f"{shelf}rollback.yaml": turn_file_text(slip, "Set aside by `fieldpost rollback`.")
    }


def _receipts(
    campaign: Campaign, unagreed: list[PostReceipt], answers: list[PostReceipt]
) -> dict[str, str]:
    """Of what is lost, everyone is told."""
    why = "a rollback set it aside before the sides had agreed; send it again if your page asks"
    lost = {"state": "refused", "unfiled": "set aside", "closed": True, "problems": (why,)}
    amended = [*answers, *(each.model_copy(update={**lost, "why": why}) for each in unagreed)]
    changes: dict[str, str] = {}
    for turn in {each.turn for each in amended}:
        changes |= logged(campaign, (each for each in amended if each.turn == turn))
    return changes


def _kept_answers(
    campaign: Campaign, turn: int, changes: Changes, now: datetime
) -> list[PostReceipt]:
    """Tactics still count as their senders'. For those that were played, nobody is awaited."""
    run = campaign.run_of(turn)
    sent = (each for each in receipts_for(campaign, turn) if each.is_shared and each.stands)
    kept = [each.model_copy(update={"run": run + 1}) for each in sent if each.run == run]
    for question, answer in campaign.records.claimed(turn, "inputs").get("replies", {}).items():
        if changes.get(campaign.folder.turn(turn, f"replies/{question}.txt")):
            played = PostReceipt(
                id=f"played-{question}",
                sender=UMPIRE,
                kind="answer",
                turn=turn,
                run=run + 1,
                received=now,
                state="filed",
                question=question,
                text=json.dumps(dict.fromkeys(answer)),
                is_shared=True,
            )
            kept.append(played)
    return kept


def _answers_kept_no_longer(campaign: Campaign) -> list[PostReceipt]:
    """Setting aside a kept turn starts no new run, so they go back to the run before."""
    kept = (each for each in standing(campaign) if each.is_shared) if campaign.held else ()
    return [each.model_copy(update={"run": each.run - 1}) for each in kept]


def _held(campaign: Campaign, turn: int) -> dict[str, str]:
    """Keep the turn's times and who was first, so that the same orders give the same turn."""
    inputs = campaign.records.claimed(turn, "inputs")
    received = {
        file.partition(".")[0].casefold(): time
        for sent in inputs.get("sides", {}).values()
        for file, time in sent["received"].items()
    }
    changes = held_file(campaign, turn, Held(first=inputs.get("ruled_first"), received=received))
    if inputs.get("deadline") or campaign.written.settings.deadline:
        clock = turn_file_text(
            Clock(deadline=inputs.get("deadline")), "The deadline that the turn had."
        )
        changes[campaign.folder.turn(turn, "clock.yaml")] = clock
    return changes
