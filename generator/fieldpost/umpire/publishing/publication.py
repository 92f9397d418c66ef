"""Gathering what is to be published of a campaign."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from fieldpost.archive.fingerprints import Record
from fieldpost.archive.records import SEAL
from fieldpost.archive.secret import seed_hash
from fieldpost.core.publication import (
    Briefing,
    Declassified,
    OpenTurn,
    Part,
    Publication,
    PublishedTurn,
    Rerun,
    Times,
)
from fieldpost.core.rulings import Rulings
from fieldpost.core.view import UMPIRE, Ruling
from fieldpost.intake.lines import Heading
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.map_picture import published_picture
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.forms import uncommanded, written_form
from fieldpost.umpire.publishing.earlier_orders import earlier_orders
from fieldpost.umpire.publishing.on_demand import ByAudience, ByTurn
from fieldpost.umpire.publishing.padding import pad_kib
from fieldpost.umpire.publishing.personal import personal_files
from fieldpost.umpire.publishing.published_turn import messages_to, published_turn
from fieldpost.umpire.publishing.senders import senders
from fieldpost.umpire.turns.answer_forms import askings
from fieldpost.umpire.turns.ending import download, refuse_unless_over
from fieldpost.umpire.turns.replies import forms_to_fill
from fieldpost.umpire.turns.rollback import reruns, withdrawn


def publication_of(campaign: Campaign, proposed: Record | None = None) -> Publication:
    """`proposed` is the open turn as a dry run adjudicated it. It then comes last."""
    campaign.refuse_altered_record()
    loaded, seed = campaign.in_force, campaign.secret.dice
    declassified = None
    if campaign.declassified:
        refuse_unless_over(campaign)
        declassified = Declassified(seed.hex(), download(campaign))
    settings, newest, rollbacks = loaded.settings, proposed or campaign.pending, withdrawn(campaign)

    def published(turn: int) -> PublishedTurn:
        record = newest if newest and turn == newest.turn else campaign.record(turn)
        return published_turn(campaign, record, loaded.audiences)

    return Publication(
        name=campaign.name,
        title=settings.title,
        about=settings.about,
        sides={side: entry.name for side, entry in settings.sides.items()},
        staff={side: dict(entry.staff) for side, entry in settings.sides.items()},
        last_turn=settings.turns,
        pad_kib=pad_kib(loaded),
        demo=settings.demo,
        orders_to=settings.orders_to,
        rulebook=loaded.game.rulebook,
        tables=list(loaded.ruleset.tables(loaded.scenario)),
        turns=ByTurn(campaign.turn + bool(newest), published),
        open_turn=None if campaign.result or proposed else open_turn(campaign, loaded.audiences),
        seed_hash=seed_hash(seed),
        keys=campaign.keys,
        times=partial(_times, campaign, rollbacks),
        declassified=declassified,
        personal=() if proposed else personal_files(campaign),
        withdrawn=rollbacks,
        colours={side: entry.colour for side, entry in settings.sides.items()},
        picture=partial(published_picture, campaign.folder, loaded.files),
    )


def _times(campaign: Campaign, rollbacks: list[Rerun]) -> Times:
    seals = [campaign.folder.turn(turn, SEAL) for turn in range(campaign.turn)]
    loose = [campaign.open_path(file) for file in ("pending.yaml", "ending.yaml")]
    times = campaign.git.last_changes([*seals, *loose])
    moments = [*times.values(), *(rerun.when for rerun in rollbacks if rerun.when)]
    resolved = {turn: times[seal] for turn, seal in enumerate(seals) if seal in times}
    return Times(max(moments, default=datetime.now(UTC)), resolved)


def open_turn(campaign: Campaign, audiences: list[str]) -> OpenTurn:
    rulings, sent = open_rulings(campaign), ByAudience([UMPIRE], lambda _: senders(campaign))
    if campaign.pending:
        briefings = ByAudience(audiences, partial(_waiting, campaign, rulings))
        return OpenTurn(campaign.turn, None, briefings, senders=sent)
    briefings = ByAudience(audiences, partial(_briefing, campaign, rulings))
    due = deadlines.deadline(campaign)
    return OpenTurn(campaign.turn, due, briefings, reruns(campaign, campaign.turn), sent)


def _briefing(campaign: Campaign, rulings: Rulings, audience: str) -> Briefing:
    """Before the audience writes its orders."""
    loaded, state = campaign.in_force, campaign.outcome.state
    ruleset, heading = (
        loaded.ruleset,
        Heading(campaign.name, campaign.turn, audience, run=campaign.run),
    )
    outlook = ruleset.outlook(loaded.scenario, state, rulings, audience)
    messages = messages_to(rulings, audience)
    ruled = [Ruling(rulings.forecast, rulings.weather_reason)] if rulings.weather else []
    if audience not in loaded.sides:
        return Briefing(outlook, messages, ruled)
    reader, parts = loaded.order_reader(state, audience), []
    for part, commander in loaded.settings.sides[audience].commanders.items():
        if scope := reader.formations.intersection(commander.units):
            own = heading._replace(part=part)
            form = written_form(own, outlook, ruleset.form(reader.known, scope))
            parts.append(Part(part, commander.name or part, tuple(sorted(scope)), f"# {own}", form))
    form = written_form(
        heading, outlook, ruleset.form(reader.known, uncommanded(loaded, reader, audience))
    )
    choices, earlier = ruleset.choices(reader.known), earlier_orders(campaign, reader, audience)
    return Briefing(outlook, messages, ruled, f"# {heading}", form, parts, choices, earlier=earlier)


def _waiting(campaign: Campaign, rulings: Rulings, audience: str) -> Briefing:
    assert campaign.pending
    loaded, frozen = campaign.in_force, Rulings.model_validate(campaign.pending.inputs["rulings"])
    outlook = loaded.ruleset.outlook(loaded.scenario, campaign.outcome.state, rulings, audience)
    told = messages_to(frozen, audience)
    news = [message for message in messages_to(rulings, audience) if message not in told]
    return Briefing(
        replace(outlook, decisions=()),
        news,
        blanks=tuple(forms_to_fill(campaign, audience)),
        askings=tuple(askings(campaign, audience)),
    )
