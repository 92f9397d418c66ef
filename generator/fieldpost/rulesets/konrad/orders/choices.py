"""A side's legal orders, as picks and limits for the composer."""

from collections.abc import Iterator

from fieldpost.core.choices import Choices, Decision, Limit, Option, Pick
from fieldpost.core.grid import STEPS
from fieldpost.rulesets.konrad.model.command import MOST_ATTACHMENTS
from fieldpost.rulesets.konrad.model.compass import ALONG, AREAS, SPOKEN
from fieldpost.rulesets.konrad.model.known import Known
from fieldpost.rulesets.konrad.orders.assets import open_to
from fieldpost.rulesets.konrad.orders.form import default_orders, whereabouts
from fieldpost.rulesets.konrad.orders.kinds import RESERVE, RegimentOrder


def _areas(areas: tuple[str, ...], when: str) -> Pick:
    options = tuple(Option(SPOKEN[area].capitalize(), area) for area in areas)
    return Pick("Area", options, len(options) // 2, when)


_ANY_AREA = _areas(tuple(AREAS), "stays")
_AREAS_AHEAD = {way: _areas(ALONG[way], way) for way in STEPS}
_DEPLOYMENT = Pick("Deployment", (Option("Front", "FORW"), Option("Rear", "REAR")), when="line")


def choices(known: Known) -> Choices:
    decisions: list[Decision] = []
    limits: list[Limit] = []
    for division in known.command.divisions:
        decisions += (_regiment(known, order) for order in default_orders(known.command, division))
        if known.command.fit(division):
            limits += _division_limits(known, division)
            decisions += _night(known, division)
    holders = _holders(known)
    decisions += _assets(known, holders)
    if any(known.command.at_hand(a, known.day) for a in known.command.army.assets.values()):
        limits += (_attachment_limit(known, option.text) for option in holders[""].options)
    return Choices(tuple(decisions), tuple(limits))


def _regiment(known: Known, default: RegimentOrder) -> Decision:
    command, division, regiment = known.command, default.division, default.regiment
    at, label = command.force.positions[division], command.army.title(regiment)
    rest = Option("Rest in reserve", f"{regiment}: RES", (f"{division}:reserve",))
    if regiment in command.force.shattered:
        return Decision(division, division, f"{label} (shattered)", (Pick("Order", (rest,)),))
    line, exits = ("line", f"{division}:line"), known.country.exits[at]
    options = [Option("Defend", f"{regiment}: DEF", ("stays", *line))]
    for way, to in exits.items():
        verb = "Move" if known.control[to] == command.side else "Attack"
        words = f"{verb} {SPOKEN[way]}: {known.country.place(to)}"
        tags = (way, f"{division}:{way}", *line)
        options.append(Option(words, f"{regiment}: MOB {way}", tags, (at, to)))
    options.append(Option("Stay mobile", f"{regiment}: MOB {at}", ("stays", *line)))
    if len(command.regiments(division)) > 1:
        options.append(rest)
    order = Pick("Order", tuple(options), len(options) - 1 if default.posture == RESERVE else 0)
    picks = (order, _ANY_AREA, *(_AREAS_AHEAD[way] for way in exits), _DEPLOYMENT)
    return Decision(division, division, label, picks)


def _division_limits(known: Known, division: str) -> Iterator[Limit]:
    title = known.command.army.title(division)
    ways = tuple(f"{division}:{way}" for way in STEPS)
    if len(known.command.regiments(division)) > 1:
        yield Limit(f"{title} must keep a regiment in reserve", "K29", (f"{division}:reserve",), 1)
        yield Limit(f"{title} cannot be all in reserve", "K30", (f"{division}:line",), 1)
        yield Limit(f"{title} can move only one way", "K31", ways, most=1, distinct=True)
    if _faces_the_enemy(known, division):
        message = f"{title} needs a moving regiment for a night attack"
        yield Limit(message, "K57", ways, 1, when=(f"{division}:night",))


def _faces_the_enemy(known: Known, division: str) -> bool:
    exits = known.country.exits[known.command.force.positions[division]]
    return any(known.control[to] != known.command.side for to in exits.values())


def _night(known: Known, division: str) -> Iterator[Decision]:
    if _faces_the_enemy(known, division):
        night = Option("By night", f"night {division}", (f"{division}:night",))
        pick = Pick("Attack", (Option("By day", ""), night))
        yield Decision(division, division, "Time of attack", (pick,))


def _holders(known: Known) -> dict[str, Pick]:
    """The regiments and HQs within each division and corps, and under "" the whole army's."""
    command, army = known.command, known.command.army
    within: dict[str, list[Option]] = {"": []}
    for division in command.divisions:
        options = [Option(army.title(r), r, (f"{r}:holds",)) for r in command.regiments(division)]
        options.append(Option(f"HQ of {army.title(division)}", division, (f"{division}:holds",)))
        for formation in {"", division, army.parent.get(division, "")}:
            within.setdefault(formation, []).extend(options)
    return {key: Pick("To", tuple(options), when="attach") for key, options in within.items()}


def _assets(known: Known, holders: dict[str, Pick]) -> Iterator[Decision]:
    command, army = known.command, known.command.army
    corps = Pick("To", tuple(Option(c.title, c.id) for c in army.corps.values()), when="send")
    for asset in army.assets.values():
        if not command.at_hand(asset, known.day):
            continue
        holder, within = command.force.attached.get(asset.id), open_to(known, asset.id)
        stay = f"Leave {whereabouts(command, asset.id, known.day)}"
        options = [Option(stay, "", (f"{holder}:holds",) if holder else ())]
        more: list[Pick] = []
        if within is not None and within in holders and holders[within].options:
            options.append(Option("Attach", f"attach {asset.id} to", ("attach",)))
            more.append(holders[within])
        if army.asset_delay and army.corps and asset.id not in army.parent:
            options.append(Option("Send to a corps", f"attach {asset.id} to", ("send",)))
            more.append(corps)
        if holder:
            options.append(Option("Detach", f"detach {asset.id}"))
        division = army.division_of(asset.id)
        yield Decision(division, division, asset.title, (Pick("Asset", tuple(options)), *more))


def _attachment_limit(known: Known, holder: str) -> Limit:
    army = known.command.army
    at_hq = holder in army.divisions
    message = f"{'The HQ of ' * at_hq}{army.title(holder)} can hold only two attachments"
    return Limit(message, "K43" if at_hq else "K39", (f"{holder}:holds",), most=MOST_ATTACHMENTS)
