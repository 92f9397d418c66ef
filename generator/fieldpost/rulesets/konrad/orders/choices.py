"""A side's legal orders, as picks and limits for the composer."""

from collections.abc import Iterator

from fieldpost.core.choices import Choices, Decision, Limit, Option, Pick
from fieldpost.core.grid import STEPS
from fieldpost.core.problems import counted
from fieldpost.core.view import Note
from fieldpost.rulesets.konrad.model.compass import ALONG, AREAS, SPOKEN
from fieldpost.rulesets.konrad.model.known import Known
from fieldpost.rulesets.konrad.orders.asset_choices import asset_choices
from fieldpost.rulesets.konrad.orders.form import default_orders
from fieldpost.rulesets.konrad.orders.kinds import RESERVE, RegimentOrder

_DEFEND = Note("It stays in this sector, and meets an attack from prepared positions.", "K36")
_MOVE = Note("The whole division moves one sector, and this regiment goes mobile.", "K26")
_ATTACK = Note("It attacks whatever it finds there, loaded on any transport that it has.", "K13")
_MOBILE = Note("It stays in this sector on its transport, with no prepared positions.", "K12")
_REST = Note("It recovers. Only its guns join a battle, unless the division is cut off.", "K24")
_STANDS = Note(
    "Where in the sector it stands. Away from the enemy's line of attack, it is slow to fight.",
    "K9",
)
_LEAVES = Note("Where it leaves this sector. It enters the next one straight ahead.", "K15")


def _areas(areas: tuple[str, ...], when: str, hint: Note) -> Pick:
    options = tuple(Option(SPOKEN[area].capitalize(), area) for area in areas)
    return Pick("Area", options, len(options) // 2, when, hint)


_ANY_AREA = _areas(tuple(AREAS), "stays", _STANDS)
_AREAS_AHEAD = {way: _areas(ALONG[way], way, _LEAVES) for way in STEPS}


def choices(known: Known) -> Choices:
    decisions: list[Decision] = []
    limits: list[Limit] = []
    deployments = tuple(_deployments(known))
    for division in known.command.divisions:
        orders = default_orders(known.command, division)
        decisions += (_regiment(known, order, deployments) for order in orders)
        if known.command.fit(division):
            limits += _division_limits(known, division)
            decisions += _night(known, division)
    assets = asset_choices(known)
    return Choices((*decisions, *assets.decisions), (*limits, *assets.limits))


def _deployments(known: Known) -> Iterator[Pick]:
    """For a defending regiment, and for a mobile one."""
    late, rear = known.tables.arrival.def_forw, known.tables.arrival.mob_rear
    joins = f"If the division attacks, it may join in from battle turn {late.from_turn}."
    comes = f"from battle turn {rear.from_turn}, with a {rear.chance}% chance each turn."
    hints = {
        "defends": (
            Note(f"It meets an attack at once. {joins}", "K20"),
            Note(
                "It is slower to meet an attack. If the division attacks, it stays on guard.", "K22"
            ),
        ),
        "mobile": (
            Note("It is on the field when a battle begins.", "K32"),
            Note(f"It comes on {comes}", "K33"),
        ),
    }
    for when, (front, back) in hints.items():
        options = Option("Front", "FORW", hint=front), Option("Rear", "REAR", hint=back)
        yield Pick("Deployment", options, when=when)


def _regiment(known: Known, default: RegimentOrder, deployments: tuple[Pick, ...]) -> Decision:
    command, division, regiment = known.command, default.division, default.regiment
    at, label = command.force.positions[division], command.army.title(regiment)
    men, vehicles = command.strength(regiment), command.armour(regiment)
    note = Note(counted(men, "man", "men") + f", {counted(vehicles, 'vehicle')}" * bool(vehicles))
    rest = Option("Rest in reserve", f"{regiment}: RES", (f"{division}:reserve",), hint=_REST)
    if regiment in command.force.shattered:
        only = (Pick("Order", (rest,)),)
        return Decision(division, division, f"{label} (shattered)", only, note=note)
    line, exits = f"{division}:line", known.country.exits[at]
    options = [Option("Defend", f"{regiment}: DEF", ("stays", "defends", line), hint=_DEFEND)]
    for way, to in exits.items():
        verb, hint = ("Move", _MOVE) if known.control[to] == command.side else ("Attack", _ATTACK)
        words = f"{verb} {SPOKEN[way]}: {known.country.place(to)}"
        tags = (way, f"{division}:{way}", "mobile", line)
        options.append(Option(words, f"{regiment}: MOB {way}", tags, (at, to), hint))
    mobile = ("stays", "mobile", line)
    options.append(Option("Stay mobile", f"{regiment}: MOB {at}", mobile, hint=_MOBILE))
    if len(command.regiments(division)) > 1:
        options.append(rest)
    order = Pick("Order", tuple(options), len(options) - 1 if default.posture == RESERVE else 0)
    picks = (order, _ANY_AREA, *(_AREAS_AHEAD[way] for way in exits), *deployments)
    return Decision(division, division, label, picks, note=note, keep_back=_spare(known, default))


def _spare(known: Known, order: RegimentOrder) -> int:
    """How well an advance can do without a regiment: the tanks go in, and the weakest rests."""
    command = known.command

    def worth(regiment: str) -> tuple[bool, int, int]:
        tanks = command.army.regiments[regiment].symbol == "tank"
        return tanks, command.strength(regiment), command.armour(regiment)

    ranked = sorted(command.regiments(order.division), key=worth, reverse=True)
    return ranked.index(order.regiment)


def _division_limits(known: Known, division: str) -> Iterator[Limit]:
    title = known.command.army.title(division)
    ways = tuple(f"{division}:{way}" for way in STEPS)
    if len(known.command.regiments(division)) > 1:
        yield Limit(f"{title} must keep a regiment in reserve", "K29", (f"{division}:reserve",), 1)
        yield Limit(f"{title} cannot be all in reserve", "K30", (f"{division}:line",), 1)
        yield Limit(f"{title} can move only one way", "K31", ways, most=1, distinct=True)
    if not _faces_the_enemy(known, division):
        return
    night = (f"{division}:night",)
    yield Limit(f"{title} needs a moving regiment for a night attack", "K57", ways, 1, when=night)
    for way, to in known.country.exits[known.command.force.positions[division]].items():
        if known.control[to] == known.command.side:
            message = f"{to} is friendly, so {title} only waits for dark to move there"
            yield Limit(message, "K57", (f"{division}:{way}",), most=0, when=night, warns=True)


def _faces_the_enemy(known: Known, division: str) -> bool:
    exits = known.country.exits[known.command.force.positions[division]]
    return any(known.control[to] != known.command.side for to in exits.values())


def _night(known: Known, division: str) -> Iterator[Decision]:
    if _faces_the_enemy(known, division):
        hint = Note("It moves after the day's battles, unless one was fought there.", "K57")
        night = Option("By night", f"night {division}", (f"{division}:night",), hint=hint)
        pick = Pick("Attack", (Option("By day", ""), night))
        yield Decision(division, division, "Time of attack", (pick,))
