"""What became of each order, in words and as arrows."""

from collections.abc import Iterator

from fieldpost.core.view import Arrow, Fate, Note
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.konrad.model import events
from fieldpost.rulesets.konrad.report.phrases import men_and_vehicles
from fieldpost.rulesets.konrad.report.witness import Witness

_MARCHES = {
    "moved": ("moved to {to}", "K28"),
    "took": ("took {to} without a fight", "K28"),
    "pinned": ("was attacked before it could leave {start}, and lost its move", "KR19"),
    "full": ("stayed at {start}: {to} had no room for a third division", "KR27"),
    "cancelled": ("stayed at {start}: {to} had already been attacked by day", "K57"),
    "broken": ("stayed at {start}: the regiments that were to move had shattered", "KR15"),
}
_ABSENCES = {
    "K21": "Stayed behind, since it cannot move without transport.",
    "K22": "Stayed behind in the division's rear.",
    "KR12": "Stayed mobile in its own sector, out of the attack.",
    "K24": "Stayed in reserve.",
    "K43": "Stayed with the HQ.",
}


def fates(witness: Witness) -> Iterator[Fate]:
    """Each division's day, the most eventful first, with its regiments' parts in a battle."""
    marches = {march.division: march for march in witness.of(events.Marched)}
    halves = (
        (battle, party) for battle in witness.of(events.Fought) for party in witness.own(battle)
    )
    fights = grouped((division, half) for half in halves for division in half[1].divisions)
    retreats = {retreat.division: retreat for retreat in witness.of(events.Retreated)}

    def quietness(ordered: events.Ordered) -> tuple[bool, bool, bool]:
        division = ordered.division
        return not ordered.defaulted, division not in fights, division not in marches

    for ordered in sorted(witness.of(events.Ordered), key=quietness):
        division, title = ordered.division, witness.title(ordered.division)
        written = "; ".join(f"{regiment}: {order}" for regiment, order in ordered.orders.items())
        march, battles = marches.get(division), fights.get(division, [])
        deed, rule = _deed(witness, ordered, march, battles, retreats.get(division))
        if ordered.defaulted:
            deed = f"got the default orders: {ordered.defaulted}. It {deed}"
            rule = ordered.fault or "KR21"
        night = f"; night {division}" * ordered.night
        yield Fate(division, written + night, Note(f"{title} {deed}.", rule))
        for battle, party in battles:
            shares = {share.unit: share for share in party.shares}
            for group in party.groups:
                if group.division == division and group.unit != division:
                    yield Fate(
                        group.unit, f"{group.unit}: {group.order}", _part(battle, group, shares)
                    )
    yield from (_assignment(witness, assigned) for assigned in witness.of(events.Assigned))


def _deed(
    witness: Witness,
    ordered: events.Ordered,
    march: events.Marched | None,
    battles: list[tuple[events.Fought, events.Party]],
    retreat: events.Retreated | None,
) -> tuple[str, str]:
    deeds, rules = [], []
    if march and march.outcome != "attacked":
        words, rule = _MARCHES[march.outcome]
        deeds.append(words.format(start=witness.place(march.start), to=witness.place(march.to)))
        rules.append(rule)
    elif march and all(party is battle.defence for battle, party in battles):
        deeds.append(f"took {witness.place(march.to)}, whose defenders gave way")
        rules.append("KR15")
    elif ordered.night and not (march or battles):
        deeds.append("waits for the dark")
        rules.append("K57")
    for battle, party in sorted(battles, key=lambda half: ordered.division in half[1].rearguards):
        place, won = witness.place(battle.at), battle.winner == party.side
        if ordered.division in party.rearguards:
            deed = "defends" if battle.winner is None else "held" if won else "lost"
            deeds.append(f"{deed} {place} with the regiments that it left behind")
        elif battle.winner is None:
            deeds.append(f"{'attacks' if party is battle.attack else 'defends'} {place}")
        elif party is battle.attack:
            deeds.append(f"attacked {place} and {'took it' if won else 'was repulsed'}")
        else:
            deeds.append(f"{'held' if won else 'was driven from'} {place}")
        rules.append("K28" if won and party is battle.attack else "K50")
    if retreat:
        deeds.append(f"fell back to {witness.place(retreat.path[-1])}")
        rules.append("K58")
    if deeds and witness.commands[ordered.side].force.gone.get(ordered.division) == "eliminated":
        deeds.append("found no way back")
        rules.insert(0, "K59")
    if not deeds and witness.waiting:
        return "stays where it is, so far undisturbed", "KH11"
    if not deeds:
        digs = any(order.startswith("DEF") for order in ordered.orders.values())
        return ("stood fast and dug in", "KH10") if digs else ("stayed where it was", "K12")
    return ", then ".join(deeds), rules[0]


def _part(battle: events.Fought, group: events.Group, shares: dict[str, events.Share]) -> Note:
    fielded = [placing for placing in group.battalions if placing.area]
    if not fielded:
        rule = group.rule if group.rule in _ABSENCES else "K21"
        fire = "gave fire" if battle.winner else "may fire"
        guns = f" Its guns {fire} from off the board." * any(p.off_board for p in group.battalions)
        return Note(_ABSENCES[rule] + guns, rule)
    if battle.winner is None:
        return Note(f"Comes on in {fielded[0].area}, as the set-up sheet says.", group.rule)
    came = [shares[placing.unit] for placing in fielded if shares[placing.unit].came]
    if not came:
        late = "Did not reach the field in time." if battle.roll else "Had no losses reported."
        return Note(late, group.rule)
    first = min(share.came or 1 for share in came)
    when = f" from round {first}" * (first > 1 and battle.roll is not None)
    some = f" with {len(came)} of its {len(group.battalions)} battalions"
    men, vehicles = sum(share.lost for share in came), sum(share.wrecked for share in came)
    cost = f"and lost {men_and_vehicles(men, vehicles)}" if men or vehicles else "without loss"
    some *= len(came) < len(group.battalions)
    return Note(f"Fought at {battle.at}{when}{some}, {cost}.", group.rule)


def _assignment(witness: Witness, assigned: events.Assigned) -> Fate:
    asset, to, army = assigned.asset, assigned.to, witness.commands[assigned.side].army
    title = army.title(asset)
    if not to:
        return Fate(asset, f"detach {asset}", Note(f"{title} is unattached, and idle.", "K42"))
    if assigned.ready is not None:
        usable = f"whose divisions may have it from day {assigned.ready}"
        note = Note(f"{title} went to {army.title(to)}, {usable}.", "K46")
    elif to in army.corps:
        note = Note(f"{title} is with {army.title(to)}, unattached.", "K42")
    elif to in army.divisions:
        note = Note(f"{title} joined the HQ of {army.title(to)}.", "K43")
    else:
        note = Note(f"{title} joined {army.title(to)}.", "K41")
    return Fate(asset, f"attach {asset} to {to}", note)


def arrows(witness: Witness) -> Iterator[Arrow]:
    for march in witness.of(events.Marched):
        title, path = witness.title(march.division), (march.start, march.to)
        if march.outcome in ("moved", "took"):
            yield Arrow("moved", march.side, path, f"{title} moved to {march.to}")
        elif march.outcome == "attacked":
            yield Arrow("attacked", march.side, path, f"{title} attacked {march.to}")
        else:
            yield Arrow("stopped", march.side, path, f"{title} did not reach {march.to}")
    for battle in witness.of(events.Fought):
        if battle.defence.side == witness.audience:  # a defender sees where the attack comes from
            for division, start in sorted(battle.attack.divisions.items()):
                label = f"{witness.title(division)} attacked {battle.at}"
                yield Arrow("attacked", battle.attack.side, (start, battle.at), label)
    for retreat in witness.of(events.Retreated):
        label = f"{witness.title(retreat.division)} fell back to {retreat.path[-1]}"
        yield Arrow("retreated", retreat.side, retreat.path, label)
