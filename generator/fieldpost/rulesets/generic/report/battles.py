"""Battles, as those who fought them know them, and as others hear of them."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from fieldpost.core.problems import listed
from fieldpost.core.view import Arrow, Battle, Note, Table
from fieldpost.rulesets.generic.model.country import pair
from fieldpost.rulesets.generic.model.events import Engaged, Fought, Reckoning, Rumoured
from fieldpost.rulesets.generic.model.ways import Ways
from fieldpost.rulesets.generic.report.phrases import Narrator, counts_in_words, some


def battles(narrator: Narrator) -> list[Battle]:
    fought = {battle.at: _in_full(narrator, battle) for battle in narrator.witness.of(Fought)}
    heard = {each.at: _outline(narrator, each) for each in narrator.witness.of(Rumoured)}
    return [battle for _, battle in sorted((heard | fought).items())]


def _outline(narrator: Narrator, battle: Fought | Rumoured) -> Battle:
    defenders, *attackers = battle.teams
    place, sides = narrator.place(battle.at), [side for team in battle.teams for side in team]
    meeting = f"{narrator.sides(sides[len(defenders) :])} attacked {narrator.sides(defenders)}"
    if battle.winner:
        end = Note(f"{narrator.side(battle.winner)} holds the field.", "M15")
    elif battle.drawn:
        end = Note("It was a draw, and all stay where they are.", "M15")
    else:
        end = Note("It is to be played out.", "M13")
    return Battle(
        battle.at,
        attackers[0][0],
        defenders[0],
        battle.winner,
        f"The battle at {place}",
        (Note(f"{meeting} at {place}.", "M12"), end),
        sides=tuple(sides),
        drawn=battle.drawn,
    )


def _in_full(narrator: Narrator, fought: Fought) -> Battle:
    """M13, M17: the enemy's names and strengths come only with the result."""
    battle = _outline(narrator, fought)
    if fought.question:
        battle.sheet = sheet(narrator, fought)
    if fought.awaited:
        return battle
    battle.summary += tuple(_tolls(narrator, fought))
    if fought.report:
        battle.summary += (Note(fought.report),)
    battle.workings = (_losses(narrator, fought),)
    shares = [share for engaged in fought.forces for share in engaged.shares]
    battle.extra = {
        "losses": {share.unit: share.lost for share in shares},
        "strengths": {share.unit: share.strength for share in shares},
    }
    if reckoning := fought.reckoning:
        battle.workings += (_odds(narrator, reckoning),)
        battle.extra["die"] = reckoning.die
    return battle


def _tolls(narrator: Narrator, battle: Fought) -> Iterator[Note]:
    for side in battle.sides:
        forces = [engaged for engaged in battle.forces if engaged.side == side]
        names = some([narrator.unit(engaged.force) for engaged in forces], "other force")
        lost, had = sum(each.lost for each in forces), sum(each.strength for each in forces)
        yield Note(f"{narrator.side(side)} ({names}) lost {lost:,} of {had:,}.")
        for engaged in forces:
            name = narrator.unit(engaged.force)
            if engaged.surrendered:
                yield Note(f"{name} had nowhere to go, and surrendered.", "M15")
            elif engaged.lost == engaged.strength:
                yield Note(f"{name} was destroyed.")
            elif engaged.retreat and side in narrator.circle:
                yield Note(f"{name} retreated to {narrator.place(engaged.retreat)}.", "M15")


def _losses(narrator: Narrator, battle: Fought) -> Table:
    rows = tuple(
        (
            narrator.side(engaged.side),
            narrator.unit(share.unit),
            share.type,
            share.strength,
            share.lost,
            counts_in_words(share.counts_lost),
        )
        for engaged in battle.forces
        for share in engaged.shares
    )
    columns = ("Side", "Unit", "Type", "Strength", "Lost", "Also lost")
    return _trimmed(Table("Who fought", columns, rows))


def _odds(narrator: Narrator, reckoning: Reckoning) -> Table:
    row = narrator.scenario.tables.quick_battle[reckoning.row]
    ground = f", times {reckoning.ground:g} for the ground" * (reckoning.ground != 1)
    rows: tuple[tuple[str, str], ...] = (
        (f"Attack: {narrator.side(reckoning.attacker)}", _figure(reckoning.attack)),
        (f"Defence: {narrator.side(reckoning.defender)}{ground}", _figure(reckoning.defence)),
        ("Row of the table", f"odds of {row.odds:g} or more"),
        ("The attacker wins on", rolls(row.wins, 6)),
        ("A draw on", rolls(row.draws, row.wins - 1)),
        ("Die", str(reckoning.die)),
    )
    return Table("The odds", ("Step", "Figure"), rows, Note("Strength times power.", "M14"))


def rolls(least: int, most: int) -> str:
    return "no roll" if least > most else str(least) if least == most else f"{least} to {most}"


def _figure(power: Fraction) -> str:
    return f"{float(power):,.1f}".removesuffix(".0")


def sheet(narrator: Narrator, battle: Fought) -> tuple[Table, ...]:
    """M13. It gives only the troops whose positions the audience has."""
    scenario = narrator.scenario
    country, ways = scenario.country, scenario.ways(narrator.state)
    terrain = country.places[battle.at].terrain
    around = [_neighbour(narrator, ways, battle.at, place) for place in ways.beside[battle.at]]
    ground = (
        ("Place", narrator.place(battle.at)),
        ("Terrain", f"{terrain}, with defence {ways.terrains[terrain].defence:g}"),
        ("Around it", "; ".join(around)),
        ("Who must meet", narrator.sides(battle.sides)),
        ("Defending", narrator.sides(battle.teams[0])),
    )
    known = [engaged for engaged in battle.forces if engaged.side in narrator.circle]
    known.sort(key=lambda each: -1 if each.moment is None else each.moment)
    return Table("The ground", ("", ""), ground), *(_troops(narrator, each) for each in known)


def _neighbour(narrator: Narrator, ways: Ways, here: str, place: str) -> str:
    """`0603: open, by road, across a river`."""
    ends = pair(here, place)
    links = (f"by {link.kind}" for link in ways.links.get(ends, ()))
    edges = (f"across a {kind}" for kind in sorted(ways.edges.get(ends, ())))
    terrain = ways.country.places[place].terrain
    return f"{narrator.place(place)}: {', '.join((terrain, *links, *edges))}"


def _troops(narrator: Narrator, engaged: Engaged) -> Table:
    rows = [
        (
            narrator.unit(share.unit),
            share.type,
            share.strength,
            _particulars(narrator, engaged.side, share.unit, share.counts),
        )
        for share in engaged.shares
    ]
    title = f"{narrator.unit(engaged.force)} ({narrator.side(engaged.side)})"
    note = Note(_arrival(narrator, engaged))
    return _trimmed(Table(title, ("Unit", "Type", "Strength", "Also"), tuple(rows), note))


def _trimmed(table: Table) -> Table:
    """Without its last column, if that is empty."""
    if any(row[-1] for row in table.rows):
        return table
    return replace(table, columns=table.columns[:-1], rows=tuple(row[:-1] for row in table.rows))


def _particulars(narrator: Narrator, side: str, unit: str, counts: dict[str, int]) -> str:
    notes = narrator.units[unit].notes if narrator.is_own(side) else {}
    return "; ".join(filter(None, [counts_in_words(counts), *map(": ".join, notes.items())]))


def _arrival(narrator: Narrator, engaged: Engaged) -> str:
    if engaged.moment is None:
        return "It is there from the start."
    when = f"{float(engaged.moment):.0%} of the way through the turn"
    return f"It arrives from {narrator.place(engaged.came_from)}, {when}."


def retreats(narrator: Narrator) -> Iterator[Arrow]:
    for battle in narrator.witness.of(Fought):
        for engaged in battle.forces:
            if engaged.retreat and engaged.side in narrator.circle:
                path = battle.at, engaged.retreat
                yield Arrow("retreated", engaged.side, path, narrator.unit(engaged.force))


def headline(narrator: Narrator, battle: Battle) -> Note:
    place, sides = narrator.place(str(battle.at)), listed(list(map(narrator.side, battle.sides)))
    if battle.awaited:
        return Note(f"{sides} must fight a battle at {place}.", "M13")
    if battle.winner is None:
        return Note(f"{sides} fought to a draw at {place}.", "M15")
    return Note(f"{narrator.side(battle.winner)} won the battle at {place}.", "M15")
