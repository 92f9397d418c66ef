"""Combats and bombardments, which everyone sees in full (GR28)."""

from collections.abc import Iterator, Sequence

from fieldpost.core.problems import counted, listed
from fieldpost.core.view import Arrow, Battle, Note, Table
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.gettysburg.model.events import Bombardment, Combat, Force
from fieldpost.rulesets.gettysburg.model.tables import FACES, Verdict, clamped
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES
from fieldpost.rulesets.gettysburg.report.phrases import Narrator, signed


def battle(narrator: Narrator, combat: Combat) -> Battle:
    attack, defence = combat.attack, combat.defence
    modifiers = [(narrator.modifier(combat, kind), n) for kind, n in combat.modifiers.items()]
    workings = [_forces(narrator, combat)]
    if modifiers:
        rows = [(reason, signed(value)) for reason, value in modifiers]
        total = ("Total", signed(sum(combat.modifiers.values())))
        note = Note("Low rolls favour the attacker.", "G28")
        workings.append(Table("Modifiers to the die", ("Reason", "Adds"), (*rows, total), note))
    if combat.die:
        workings.append(_range_of_results(narrator, combat))
    return Battle(
        combat.at,
        attack.side,
        defence.side,
        combat.winner,
        f"Combat at {narrator.label(combat.at)}",
        tuple(_summary(narrator, combat)),
        tuple(workings),
        extra={
            "die": combat.die,
            "modifiers": [{"reason": reason.text, "value": value} for reason, value in modifiers],
            "odds": combat.odds,
            "strength": {force.side: force.strength for force in (attack, defence)},
            "tactics": {
                attack.side: ATTACKS.titles.get(attack.tactic),
                defence.side: DEFENCES.titles.get(defence.tactic),
            },
            "losses": {force.side: force.losses for force in (attack, defence)},
        },
    )


def headline(narrator: Narrator, combat: Combat) -> Note:
    attack, defence, place = combat.attack, combat.defence, narrator.label(combat.at)
    attackers, defenders = narrator.fighters(attack.units), narrator.fighters(defence.units)
    if combat.winner is None:
        return Note(f"{attackers} attacked {defenders} at {place}. Tactics are awaited.", "G17")
    if defence.losses == defence.in_the_square and combat.winner == defence.side:
        deed = f"{attackers} and {defenders} destroyed each other at {place}"
    elif combat.winner == defence.side:
        deed = f"{defenders} beat off {attackers} at {place}"
    elif any(fighter.strength > fighter.loses and not fighter.to for fighter in attack.units):
        left = narrator.fighters(f for f in attack.units if f.strength > f.loses)
        deed = f"{left} took {place} from {defenders}"
    else:
        deed = f"{attackers} drove {defenders} out of {place}"
    costs = [f"{narrator.side(f.side)} {f.losses}" for f in (attack, defence) if f.losses]
    return Note(
        f"{deed}. Losses: {', '.join(costs)}." if costs else f"{deed}, without loss.", "G18"
    )


def _summary(narrator: Narrator, combat: Combat) -> Iterator[Note]:
    attack, defence = combat.attack, combat.defence
    origins = listed(sorted({fighter.origin for fighter in attack.units if fighter.strength}))
    yield Note(
        f"{narrator.fighters(attack.units)} attacked {narrator.fighters(defence.units)} "
        f"from {origins}, {attack.strength} against {defence.strength}."
    )
    for force, role in ((attack, "attack"), (defence, "defence")):
        if force.guns:
            yield Note(f"{narrator.fighters(force.guns)} fired in support of the {role}.", "G15")
    if combat.die is None:
        yield Note("Both commanders now choose a tactic.", "G17")
        return
    tables, shift = narrator.scenario.tables, sum(combat.modifiers.values())
    result = tables.rules.combat.results[combat.result]
    modified = f", modified to {combat.die + shift}" if shift else ""
    yield Note(
        f"{ATTACKS.titles[attack.tactic]} met {DEFENCES.titles[defence.tactic]}. "
        f"The die was {combat.die}{modified}: {result.name.lower()}.",
        "G18",
    )
    ground, carried = tables.defences[defence.tactic].ground, combat.winner == attack.side
    if result.winner == "attacker" and not carried:
        if ground == "stands":
            yield Note("The defenders stood their ground at all costs.", "GH4")
        else:
            yield Note("No attacker was left to take the square.", "GH2")
    elif result.winner == "defender" and carried:
        if ground == "yields":
            yield Note("The defenders gave up the square by choice.", "GH4")
        else:
            yield Note("No defender was left to hold the square.", "GH2")
    elif combat.cornered and not carried:
        yield Note("The defenders had no room to give up the square, so they stood.", "GR14")
    for force in (attack, defence):
        yield from _aftermath(narrator, force, force is attack and force.side == combat.winner)


def _aftermath(narrator: Narrator, force: Force, stayed_back: bool) -> Iterator[Note]:
    hurt = [
        f"{narrator.name(fighter.unit)} "
        + ("was destroyed" if fighter.loses == fighter.strength else f"lost {fighter.loses}")
        for fighter in force.units
        if fighter.loses
    ]
    if hurt:
        yield Note(f"{listed(hurt)}.", "GH2")
    refuges = grouped((fighter.to, fighter.unit) for fighter in force.units if fighter.to)
    verb = "stayed back in" if stayed_back else "fell back to"
    for square, units in refuges.items():
        yield Note(f"{narrator.names(units)} {verb} {narrator.label(square)}.", "GR14")


def _forces(narrator: Narrator, combat: Combat) -> Table:
    rows = tuple(
        (
            role,
            narrator.side(force.side),
            narrator.muster(force),
            titles.get(force.tactic, "awaited"),
        )
        for role, force, titles in (
            ("Attack", combat.attack, ATTACKS.titles),
            ("Defence", combat.defence, DEFENCES.titles),
        )
    )
    strengths = f"{combat.attack.strength} against {combat.defence.strength}"
    note = Note(f"{strengths} is read in the {combat.odds} column.", "GH1")
    return Table(f"Odds of {combat.odds}", ("Role", "Side", "Strength", "Tactic"), rows, note)


def _range_of_results(narrator: Narrator, combat: Combat) -> Table:
    tables, shift = narrator.scenario.tables, sum(combat.modifiers.values())
    table = tables.rules.combat
    verdicts = [tables.verdict(combat, face) for face in FACES]
    attack, defence = combat.attack, combat.defence
    if combat.die and combat.winner == defence.side and defence.losses == defence.in_the_square:
        # A turn of Fieldpost 1.0 stands as it was fought, though both sides were wiped out.
        verdicts[combat.die - 1] = Verdict(combat.result, False, attack.losses, defence.losses)
    rows = tuple(
        (
            f"{face} (rolled)" if face == combat.die else str(face),
            clamped(face + shift, table),
            table.results[verdict.result].name,
            "carried" if verdict.carried else "held",
            verdict.attacker_loses,
            verdict.defender_loses,
        )
        for face, verdict in zip(FACES, verdicts, strict=True)
    )
    columns = ("Die", "Row", "Result", "Square", "Attacker loses", "Defender loses")
    note = Note("The square and the losses allow for both tactics.", "GH4")
    return Table("What each roll would have brought", columns, rows, note)


def bombardment_headline(narrator: Narrator, shelling: Bombardment) -> Note:
    lost = shelling.defence.losses
    effect = f"for a loss of {counted(lost, 'combat point')}" if lost else "without effect"
    guns, target = (
        narrator.fighters(shelling.attack.guns),
        narrator.fighters(shelling.defence.units),
    )
    return Note(f"{guns} bombarded {target} in {narrator.label(shelling.at)}, {effect}.", "G20")


def bombardment_table(narrator: Narrator, shellings: Sequence[Bombardment]) -> Table:
    rows = []
    for shelling in shellings:
        cover = sum(shelling.modifiers.values())
        possible = narrator.scenario.tables.bombardment_losses(shelling.attack.strength, cover)
        guns, target = narrator.muster(shelling.attack), narrator.label(shelling.at)
        losses = ", ".join(map(str, possible))
        rows.append((target, guns, signed(cover), losses, shelling.die, shelling.defence.losses))
    columns = ("Target", "Guns", "Terrain", "Losses on a 1 to 6", "Die", "Lost")
    return Table("Bombardments", columns, tuple(rows), Note("Guns take no ground.", "GH3"))


def arrows(narrator: Narrator, fight: Combat | Bombardment) -> Iterator[Arrow]:
    at = fight.at
    for force in (fight.attack, fight.defence):
        steps = ((step, f.unit) for f in force.units for step in ((f.origin, at), (at, f.to)))
        for (start, end), units in grouped(pair for pair in steps if all(pair[0])).items():
            if end == at:
                units = [unit for unit in units if narrator.units[unit].combat]
                if not units:
                    continue
                yield Arrow(
                    "attacked", force.side, (start, at), f"{narrator.names(units)} attacked"
                )
            else:
                yield Arrow(
                    "retreated", force.side, (at, end), f"{narrator.names(units)} fell back"
                )
        for gun in force.guns:
            yield Arrow("fired", force.side, (gun.origin, at), f"{narrator.name(gun.unit)} fired")
