"""Gathering what is to be published of a campaign."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from fieldpost.archive.letters.lines import Heading
from fieldpost.archive.records import SEAL
from fieldpost.archive.secret import seed_hash
from fieldpost.core.edition import Briefing, Declassified, Edition, Issue, OpenTurn, Part
from fieldpost.core.rulings import Rulings
from fieldpost.core.view import Ruling
from fieldpost.umpire import deadlines
from fieldpost.umpire.campaign import Campaign
from fieldpost.umpire.finishing import download, refuse_unless_over
from fieldpost.umpire.forms import written_form
from fieldpost.umpire.issues import issue_of, messages_to
from fieldpost.umpire.replies import forms_to_fill
from fieldpost.umpire.rollback import reruns
from fieldpost.umpire.rulings import open_rulings
from fieldpost.umpire.setting import Setting


def edition_of(campaign: Campaign) -> Edition:
    records = [*campaign.history(), *filter(None, [campaign.pending])]
    setting, seed = campaign.setting, campaign.secret.dice
    declassified = None
    if campaign.declassified:
        refuse_unless_over(campaign)
        declassified = Declassified(seed.hex(), download(campaign))
    seals = [campaign.folder.turn(turn, SEAL) for turn in range(campaign.turn)]
    loose = [campaign.open_path(file) for file in ("pending.yaml", "ending.yaml")]
    times = campaign.git.last_changes([*seals, *loose])
    return bound(
        campaign.name,
        setting,
        [issue_of(campaign, record, setting.audiences) for record in records],
        None if campaign.result else open_turn(campaign, setting.audiences),
        seed_hash=seed_hash(seed),
        keys=campaign.keys,
        updated=max(times.values(), default=datetime.now(UTC)),
        resolved={turn: times[seal] for turn, seal in enumerate(seals) if seal in times},
        declassified=declassified,
    )


def bound(
    name: str, setting: Setting, issues: list[Issue], ahead: OpenTurn | None, **rest: Any
) -> Edition:
    """An edition of these turns, with all that the scenario itself supplies."""
    settings = setting.settings
    return Edition(
        name=name,
        title=settings.title,
        about=settings.about,
        sides={side: entry.name for side, entry in settings.sides.items()},
        staff={side: dict(entry.staff) for side, entry in settings.sides.items()},
        last_turn=settings.turns,
        pad_kib=settings.pad_kib,
        demo=settings.demo,
        orders_to=settings.orders_to,
        rulebook=setting.game.rulebook,
        tables=list(setting.ruleset.tables(setting.scenario)),
        issues=issues,
        open_turn=ahead,
        **rest,
    )


def open_turn(campaign: Campaign, audiences: list[str]) -> OpenTurn:
    setting, state, rulings = campaign.setting, campaign.outcome.state, open_rulings(campaign)
    if campaign.pending:
        briefings = {each: _waiting(campaign, rulings, each) for each in audiences}
        return OpenTurn(campaign.turn, None, briefings)
    briefings = {
        each: briefing(setting, state, rulings, Heading(campaign.name, campaign.turn, each))
        for each in audiences
    }
    due = deadlines.deadline(campaign)
    return OpenTurn(campaign.turn, due, briefings, reruns(campaign, campaign.turn))


def briefing(setting: Setting, state: object, rulings: Rulings, heading: Heading) -> Briefing:
    """For the audience that `heading` names, before it writes its orders."""
    ruleset, audience = setting.ruleset, heading.side
    outlook = ruleset.outlook(setting.scenario, state, rulings, audience)
    messages = messages_to(rulings, audience)
    ruled = [Ruling(rulings.forecast, rulings.why)] if rulings.weather else []
    if audience not in setting.sides:
        return Briefing(outlook, messages, ruled)
    staff, parts = setting.staff(state, audience), []
    for part, commander in setting.settings.sides[audience].commanders.items():
        if scope := staff.formations.intersection(commander.units):
            own = heading._replace(part=part)
            form = written_form(own, outlook, ruleset.form(staff.known, scope))
            parts.append(Part(part, commander.name or part, tuple(sorted(scope)), f"# {own}", form))
    form = written_form(heading, outlook, ruleset.form(staff.known, staff.formations))
    return Briefing(
        outlook, messages, ruled, f"# {heading}", form, parts, ruleset.choices(staff.known)
    )


def _waiting(campaign: Campaign, rulings: Rulings, audience: str) -> Briefing:
    assert campaign.pending
    setting, frozen = campaign.setting, Rulings.model_validate(campaign.pending.inputs["rulings"])
    outlook = setting.ruleset.outlook(setting.scenario, campaign.outcome.state, rulings, audience)
    told = messages_to(frozen, audience)
    news = [message for message in messages_to(rulings, audience) if message not in told]
    return Briefing(
        replace(outlook, decisions=()), news, blanks=tuple(forms_to_fill(campaign, audience))
    )
