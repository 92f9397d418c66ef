"""The GM's tables and options, for the campaign's rules page."""

from collections.abc import Iterator

from fieldpost.core.problems import listed
from fieldpost.core.view import Note, Table
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.report.battles import rolls


def house_tables(scenario: Scenario) -> Iterator[Table]:
    tables, country = scenario.tables, scenario.country
    yield Table("This campaign", ("Rule", "Here"), tuple(_options(scenario)))
    types = tuple(
        (
            name,
            f"{kind.speed:g}",
            kind.sight,
            f"{kind.power:g}",
            ", ".join(f"{what}: {_cost(cost)}" for what, cost in kind.costs.items()),
        )
        for name, kind in tables.types.items()
    )
    yield Table("Unit types", ("Type", "Speed", "Sight", "Power", "Its own costs"), types)
    width = 4 if country.is_grid else 3
    terrain = tuple(
        (name, f"{each.defence:g}", "yes" if each.hides else "no", _cost(each.cost))[:width]
        for name, each in tables.terrains.items()
    )
    yield Table("Terrain", ("Terrain", "Defence", "Hides", "Cost to enter")[:width], terrain)
    crossings = [(kind, _cost(cost)) for kind, cost in tables.links.items()]
    if country.edges:
        crossings += ((f"across a {kind}", _cost(cost, "+")) for kind, cost in tables.edges.items())
    yield Table("Links", ("Kind", "Cost"), tuple(crossings))
    if long := [link for link in country.links if link.length != 1]:
        ends = (listed(list(map(country.label, link.ends))) for link in long)
        rows = tuple((pair, k.kind, f"{k.length:g}") for pair, k in zip(ends, long, strict=True))
        note = Note("Every other link has a length of 1.", "M5")
        yield Table("Lengths of links", ("Between", "Kind", "Length"), rows, note)
    odds = tuple(
        (
            f"{row.odds:g}",
            rolls(row.wins, 6),
            rolls(row.draws, row.wins - 1),
            f"{row.attacker_loses:g}%",
            f"{row.defender_loses:g}%",
        )
        for row in tables.quick_battle
    )
    columns = ("Odds, at least", "Attacker wins on", "Draw on", "Attacker loses", "Defender loses")
    note = Note(f"The loser loses {tables.loser_loses:g}% more.", "M14")
    yield Table("Quick battles", columns, odds, note)


def _options(scenario: Scenario) -> Iterator[tuple[Note, str]]:
    campaign, tables = scenario.campaign, scenario.tables
    yield Note("Allies share their sight", "M2"), "yes" if campaign.shared_sight else "no"
    yield Note("Battles", "M13"), campaign.battles
    yield Note("Bands of size begin at", "M17"), ", ".join(f"{n:,}" for n in (1, *tables.bands))
    if couriers := tables.couriers:
        chance = f"{couriers.capture:g}% chance of capture by each enemy force"
        yield Note("Couriers", "M18"), f"speed {couriers.speed:g}, with a {chance}"
    yield Note("Also public", "M19"), listed(campaign.public) or "nothing"
    if supply := tables.supply:
        yield Note("Supply", "M21"), f"range {supply.range:g}, or lose {supply.loss:g}% a turn"
        for side, entry in campaign.sides.items():
            places = scenario.country.places.items()
            sources = [scenario.country.label(key) for key, at in places if side in at.supplies]
            yield Note(f"{entry.name} is supplied from", "M21"), listed(sources) or "nowhere"
    if tables.points_per_loss:
        yield Note("Points for each enemy lost", "M22"), f"{tables.points_per_loss:g}"


def _cost(cost: float | None, sign: str = "") -> str:
    return "impassable" if cost is None else f"{sign}{cost:g}"
