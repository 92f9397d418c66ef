"""Each mistake in a scenario gets its file, its line and a fix."""

import pytest

from fieldpost.core.problems import Refused
from support.games import EXAMPLES, scenario_of

FILES = {
    path.stem: path.read_text(encoding="utf-8")
    for path in (EXAMPLES / "konrad-two-sectors").glob("*.yaml")
} | {"rules": "# The shipped tables.\n"}
TOWN = "  C6: {name: Bicske"


@pytest.mark.parametrize(
    ("stem", "old", "new", "said"),
    [
        ("forces", "at: C5", "at: C15", "use a sector from A1 to E9"),
        ("forces", "at: C5", "at: C7", "which soviet holds (K49)"),
        ("forces", "id: AA1", "id: Pi37", "is used twice"),
        ("forces", "id: AA1", "id: pi37", "reads the same as Pi37"),
        ("forces", "id: AA1", "id: night owls", "could not be told from the words of an order"),
        ("forces", "id: PzG1\n", "id: HQ\n", "could not be told from the words of an order"),
        ("forces", "corps: 68RC", "corps: 86RC", "did you mean 68RC?"),
        ("forces", "type: recon", "type: recce", "did you mean recon?"),
        ("forces", "men: 150", "men: 0", "use 1 or more"),
        ("forces", "men: 450", "men: 450, attached: GR217", "nor a regiment of it (K38)"),
        ("forces", "men: 450", "men: 450, attached: 1Pz, arrives: 2", "attach it by an order"),
        ("forces", "vehicles: 45", "vehicles: 45, attached: PzR1", 'unknown key "attached"'),
        ("map", 'control:\n  axis: ["A1:E5"]', 'control:\n  axis: ["A1:D5"]', "nobody holds E1"),
        ("map", '"A6:E9"', '"A5:E9"', "A5 is listed under both"),
        ("map", "terrain: town", "terrain: twon", "did you mean town?"),
        ("map", TOWN, "  F6: {name: Bicske", "is not on the map"),
        ("map", "sectors:", "roads: [{path: [A1, A3]}]\nsectors:", "broken between A1 and A3"),
        ("map", "sectors:", "rivers: [{path: [[0, 0], [10, 1]]}]\nsectors:", "keep within"),
        ("campaign", "turns: 10", "battles: plaid\nturns: 10", "did you mean played?"),
        ("rules", "# The", "terrain: {town: {}}\n# The", "add a row named open"),
        ("rules", "# The", "weather: {fog: {chance: 0}}\n# The", "no weather can be rolled"),
        ("rules", "# The", "quick_battle: {rounds: 3}\n# The", "at least 5 rounds"),
        (
            "rules",
            "# The",
            "quick_battle: {odds: [{odds: 2, chance: 5}, {odds: 1, chance: 9}]}\n# The",
            "from low to high",
        ),
    ],
)
def test_a_mistake_gets_its_line_and_a_fix(stem, old, new, said):
    text = FILES[stem]
    with pytest.raises(Refused) as refusal:
        scenario_of(**FILES | {stem: text.replace(old, new)})

    (problem,) = refusal.value.problems
    assert said in problem.text
    assert problem.source == (f"{stem}.yaml", text[: text.index(old)].count("\n") + 1)
