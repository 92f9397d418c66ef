"""The composer's choices for assets, each listed under the formation that owns it (K38 to K48)."""

from collections.abc import Iterator

from fieldpost.core.choices import Choices, Decision, Limit, Option, Pick
from fieldpost.core.problems import counted
from fieldpost.core.view import Note
from fieldpost.rulesets.konrad.model.command import MOST_ATTACHMENTS
from fieldpost.rulesets.konrad.model.forces import INDIRECT_FIRE, Asset
from fieldpost.rulesets.konrad.model.known import Known
from fieldpost.rulesets.konrad.orders.assets import open_to
from fieldpost.rulesets.konrad.orders.form import whereabouts
from fieldpost.rulesets.konrad.orders.kinds import Attachment

_SHARED = Note("If your side's own orders allot it, theirs stand over yours.", "K45")
_IDLE = Note("It takes no part until it is attached.", "K42")
_OFF_BOARD = Note("It fires from off the battlefield for the whole division.", "K43")
_NO_GUNS = Note("Only artillery is of any use at an HQ", "KR16")


def asset_choices(known: Known) -> Choices:
    command, army = known.command, known.command.army
    assets = [asset for asset in army.assets.values() if command.at_hand(asset, known.day)]
    holders = {guns: _holders(known, guns) for guns in (True, False)}
    decisions = (_asset(known, asset, holders[asset.type in INDIRECT_FIRE]) for asset in assets)
    limits = (_two_at_most(known, each.text) for each in holders[True][""].options if assets)
    return Choices(tuple(decisions), tuple(limits))


def _holders(known: Known, guns: bool) -> dict[str, Pick]:
    """The regiments and HQs within each division and corps, and under "" the whole army's."""
    command, army = known.command, known.command.army
    within: dict[str, list[Option]] = {"": []}
    for division in command.divisions:
        corps = army.parent.get(division, "")
        for formation in dict.fromkeys(("", corps, division)):
            within.setdefault(formation, []).extend(_holders_in(known, division, guns))
    return {key: Pick("To", tuple(options), when="attach") for key, options in within.items()}


def _holders_in(known: Known, division: str, guns: bool) -> Iterator[Option]:
    title = known.command.army.title
    for holder in (*known.command.regiments(division), division):
        at_hq = holder == division
        yield Option(
            f"{'HQ of ' * at_hq}{title(holder)}",
            holder,
            (f"{holder}:holds",),
            hint=_OFF_BOARD if at_hq and guns else None,
            warnings=(_NO_GUNS,) * (at_hq and not guns),
            group=title(division),
            formations=(division,),
        )


def _asset(known: Known, asset: Asset, holders: dict[str, Pick]) -> Decision:
    command, army = known.command, known.command.army
    holder, within = command.force.attached.get(asset.id), open_to(known, asset.id)
    options, more = [_left_alone(known, asset)], []
    if within is not None and within in holders and holders[within].options:
        options.append(Option("Attach", f"attach {asset.id} to", ("attach",)))
        more.append(holders[within])
    if army.asset_delay and army.corps and asset.id not in army.parent:
        hint = Note(f"It can join a division there on day {known.day + army.asset_delay}.", "K46")
        options.append(Option("Send to a corps", f"attach {asset.id} to", ("send",), hint=hint))
        more.append(_corps(known))
    if holder:
        theirs = (army.division_of(holder),)
        options.append(Option("Detach", f"detach {asset.id}", hint=_IDLE, formations=theirs))
    division, owner = army.division_of(asset.id), army.parent.get(asset.id)
    strength = [asset.type, counted(command.men(asset), "man", "men")]
    strength += [counted(command.vehicles(asset), "vehicle")] * bool(asset.vehicles)
    return Decision(
        division,
        division,
        asset.title,
        (Pick("Asset", tuple(options)), *more),
        "Its own assets" if division else f"Assets of {army.title(owner) if owner else 'the army'}",
        Note(", ".join(strength)),
        shared=None if division else _SHARED,
    )


def _left_alone(known: Known, asset: Asset) -> Option:
    force = known.command.force
    label = f"Leave {whereabouts(known.command, asset.id, known.day)}"
    holder, placed = force.attached.get(asset.id), force.placed.get(asset.id)
    means = str(Attachment("", asset.id, holder or (placed.corps if placed else "")))
    if holder:
        return Option(label, "", (f"{holder}:holds",), means=means)
    if open_to(known, asset.id) is not None:
        return Option(label, "", hint=_IDLE, means=means)
    if placed:
        words = f"It is on its way, and can join a division on day {placed.ready}."
    else:
        delay = counted(known.command.army.asset_delay, "day")
        words = f"It must go to a corps first, and can join a division of that corps {delay} later."
    return Option(label, "", hint=Note(words, "K46"), means=means)


def _corps(known: Known) -> Pick:
    army = known.command.army
    options = (
        Option(
            corps.title,
            corps.id,
            formations=tuple(each.id for each in army.divisions.values() if each.corps == corps.id),
        )
        for corps in army.corps.values()
    )
    return Pick("To", tuple(options), when="send")


def _two_at_most(known: Known, holder: str) -> Limit:
    army = known.command.army
    at_hq = holder in army.divisions
    message = f"{'The HQ of ' * at_hq}{army.title(holder)} can hold only two attachments"
    return Limit(message, "K43" if at_hq else "K39", (f"{holder}:holds",), most=MOST_ATTACHMENTS)
