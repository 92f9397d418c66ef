"""Random Konrad scenarios and orders, crowded enough for battles, retreats and pockets."""

from fieldpost.core.problems import errors
from fieldpost.core.turn import Submission
from fieldpost.rulesets.konrad.model.compass import ALONG, AREAS
from support.composing import compose
from support.games import read_orders
from support.konrad_cases import CAMPAIGN

ROWS = "ABCD"
FRONTS = {"axis": (6, 5), "soviet": (7, 8)}
KINDS = [
    ("infantry", "foot"),
    ("infantry", "foot"),
    ("infantry", "wheeled"),
    ("tank", "tracked"),
    ("anti-tank", "towed"),
    ("artillery", "towed"),
]


def random_battalion(rng, name):
    arm, mobility = rng.choice(KINDS)
    vehicles = rng.randint(5, 40) * (arm == "tank")
    men = rng.randint(100, 900)
    return {"id": name, "type": arm, "mobility": mobility, "men": men, "vehicles": vehicles}


def random_division(rng, name, at):
    regiments = [
        {
            "id": f"{name}r{r}",
            "battalions": [
                random_battalion(rng, f"{name}r{r}b{b}") for b in range(rng.randint(1, 2))
            ],
        }
        for r in range(rng.randint(1, 3))
    ]
    assets = [random_battalion(rng, f"{name}a")]
    return {"id": name, "at": at, "regiments": regiments, "assets": assets}


def random_files(rng, divisions=5):
    """Twelve columns, with the armies in the middle four. Losses are heavy, so that units break."""
    forces = {}
    for side, (front, second) in FRONTS.items():
        places = [f"{row}{column}" for row in ROWS for column in (front, front, second)]
        forces[side] = {
            "assets": [random_battalion(rng, f"{side}Asset")],
            "corps": [{"id": f"{side}Corps", "assets": [random_battalion(rng, f"{side}Guns")]}],
            "divisions": [
                random_division(rng, f"{side}{n}", at)
                | {"corps": f"{side}Corps", "arrives": rng.choice((1, 1, 1, 1, 3))}
                for n, at in enumerate(rng.sample(places, divisions))
            ],
        }
    cells = [f"{row}{column}" for row in ROWS for column in range(5, 9)]
    sectors = {
        at: {"terrain": rng.choice(("open", "town", "hills")), "points": rng.randint(0, 3)}
        for at in rng.sample(cells, 6)
    }
    control = {"axis": ["A1:D6"], "soviet": ["A7:D12"]}
    loss = rng.choice((0.5, 3, 12))
    return {
        "campaign": CAMPAIGN,
        "map": {"rows": 4, "columns": 12, "control": control, "sectors": sectors},
        "forces": forces,
        "rules": {"quick_battle": {"losses": {"attacker": loss, "defender": loss}}},
    }


def random_posture(rng, way=None):
    deployment = rng.choice(("FORW", "FORW", "REAR"))
    if way:
        return f"MOB-{way}-{rng.choice(ALONG[way])}-{deployment}"
    return f"DEF-{rng.choice(list(AREAS))}-{deployment}"


def random_lines(reader, rng):
    """A side's legal orders, with a taste for attack."""
    known, command = reader.known, reader.known.command
    composed = compose(reader.ruleset.choices(known), rng, changes=15)
    lines = [line for line in composed if line.startswith(("attach", "detach"))]
    for division in command.divisions:
        exits = known.country.exits[command.force.positions[division]]
        hostile = [way for way, to in exits.items() if known.control[to] != command.side]
        way = rng.choice([None, None, rng.choice(list(exits)), *hostile * 2])
        regiments, line = command.regiments(division), command.fit(division)
        rng.shuffle(line)
        if len(line) == len(regiments) > 1:
            line.pop()
        for regiment in regiments:
            goes = regiment in line[:1] or rng.random() < 0.5
            posture = random_posture(rng, way if goes else None) if regiment in line else "RES"
            lines.append(f"{regiment}: {posture}")
        if line and way in hostile and rng.random() < 0.25:
            lines.append(f"night {division}")
    return lines


def play_randomly(match, rng, **more):
    """Play one day, and give each side's lines."""
    loaded, state = match.loaded, match.outcome.state
    lines = {side: random_lines(loaded.order_reader(state, side), rng) for side in loaded.sides}
    sides = {}
    for side in loaded.sides:
        orders, problems = read_orders(loaded, state, side, lines[side])
        assert not errors(problems), problems
        sides[side] = Submission(orders)
    match.play(sides, **more)
    return lines
