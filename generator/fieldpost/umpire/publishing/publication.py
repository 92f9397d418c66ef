"""Gathering what is to be published of a campaign."""

from dataclasses import replace
from datetime import UTC, datetime

from fieldpost.archive.records import SEAL
from fieldpost.archive.secret import seed_hash
from fieldpost.core.publication import (
    Briefing,
    Declassified,
    OpenTurn,
    Part,
    Publication,
)
from fieldpost.core.rulings import Rulings
from fieldpost.core.view import Ruling
from fieldpost.intake.lines import Heading
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.scenario import LoadedScenario
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.forms import written_form
from fieldpost.umpire.publishing.published_turn import messages_to, published_turn
from fieldpost.umpire.turns.ending import download, refuse_unless_over
from fieldpost.umpire.turns.replies import forms_to_fill
from fieldpost.umpire.turns.rollback import reruns


def publication_of(campaign: Campaign) -> Publication:
    records = [*campaign.history(), *filter(None, [campaign.pending])]
    loaded, seed = campaign.in_force, campaign.secret.dice
    declassified = None
    if campaign.declassified:
        refuse_unless_over(campaign)
        declassified = Declassified(seed.hex(), download(campaign))
    seals = [campaign.folder.turn(turn, SEAL) for turn in range(campaign.turn)]
    loose = [campaign.open_path(file) for file in ("pending.yaml", "ending.yaml")]
    times = campaign.git.last_changes([*seals, *loose])
    settings = loaded.settings
    return Publication(
        name=campaign.name,
        title=settings.title,
        about=settings.about,
        sides={side: entry.name for side, entry in settings.sides.items()},
        staff={side: dict(entry.staff) for side, entry in settings.sides.items()},
        last_turn=settings.turns,
        pad_kib=settings.pad_kib,
        demo=settings.demo,
        orders_to=settings.orders_to,
        rulebook=loaded.game.rulebook,
        tables=list(loaded.ruleset.tables(loaded.scenario)),
        turns=[published_turn(campaign, record, loaded.audiences) for record in records],
        open_turn=None if campaign.result else open_turn(campaign, loaded.audiences),
        seed_hash=seed_hash(seed),
        keys=campaign.keys,
        updated=max(times.values(), default=datetime.now(UTC)),
        resolved={turn: times[seal] for turn, seal in enumerate(seals) if seal in times},
        declassified=declassified,
    )


def open_turn(campaign: Campaign, audiences: list[str]) -> OpenTurn:
    loaded, state, rulings = campaign.in_force, campaign.outcome.state, open_rulings(campaign)
    if campaign.pending:
        briefings = {each: _waiting(campaign, rulings, each) for each in audiences}
        return OpenTurn(campaign.turn, None, briefings)
    briefings = {
        each: _briefing(loaded, state, rulings, Heading(campaign.name, campaign.turn, each))
        for each in audiences
    }
    due = deadlines.deadline(campaign)
    return OpenTurn(campaign.turn, due, briefings, reruns(campaign, campaign.turn))


def _briefing(
    loaded: LoadedScenario, state: object, rulings: Rulings, heading: Heading
) -> Briefing:
    """For the audience that `heading` names, before it writes its orders."""
    ruleset, audience = loaded.ruleset, heading.side
    outlook = ruleset.outlook(loaded.scenario, state, rulings, audience)
    messages = messages_to(rulings, audience)
    ruled = [Ruling(rulings.forecast, rulings.why)] if rulings.weather else []
    if audience not in loaded.sides:
        return Briefing(outlook, messages, ruled)
    reader, parts = loaded.order_reader(state, audience), []
    for part, commander in loaded.settings.sides[audience].commanders.items():
        if scope := reader.formations.intersection(commander.units):
            own = heading._replace(part=part)
            form = written_form(own, outlook, ruleset.form(reader.known, scope))
            parts.append(Part(part, commander.name or part, tuple(sorted(scope)), f"# {own}", form))
    form = written_form(heading, outlook, ruleset.form(reader.known, reader.formations))
    return Briefing(
        outlook, messages, ruled, f"# {heading}", form, parts, ruleset.choices(reader.known)
    )


def _waiting(campaign: Campaign, rulings: Rulings, audience: str) -> Briefing:
    assert campaign.pending
    loaded, frozen = campaign.in_force, Rulings.model_validate(campaign.pending.inputs["rulings"])
    outlook = loaded.ruleset.outlook(loaded.scenario, campaign.outcome.state, rulings, audience)
    told = messages_to(frozen, audience)
    news = [message for message in messages_to(rulings, audience) if message not in told]
    return Briefing(
        replace(outlook, decisions=()), news, blanks=tuple(forms_to_fill(campaign, audience))
    )
