import pytest

from fieldpost.core.problems import Refused
from fieldpost.umpire.campaign.games import game_named
from support.games import EXAMPLES, scenario_of

FILES = {
    stem: (EXAMPLES / "gettysburg-crossroads" / f"{stem}.yaml").read_text(encoding="utf-8")
    for stem in ("campaign", "map", "forces")
} | {"rules": (game_named("gettysburg").data / "rules.yaml").read_text(encoding="utf-8")}


@pytest.mark.parametrize(
    ("stem", "old", "new", "said"),
    [
        ("campaign", "turns: 6", "invader: rebels\nturns: 6", "no side"),
        ("campaign", "turns: 6", "tactics: asked\nturns: 6", "did you mean ask?"),
        ("map", "H6-I6: 3", "H6-J6: 3", "no line or corner"),
        ("map", "H6-I6: 3", "H6-I6: 0", "use 1 or more"),
        ("map", "H6: {name", "M6: {name", "not on the map"),
        ("map", "terrain: hill", "terrain: hil", "did you mean hill?"),
        ("map", "C2, D2, E3", "C2, E3", "broken between C2 and E3"),
        ("map", "[E12, E11, ", "[E11, ", "not on the map's edge"),
        ("map", "name: Taneytown Road", "name: EMMITSBURG road", "could not tell the road"),
        ("forces", "id: Pegram", "id: heth", "duplicate of that on line 3"),
        ("forces", "id: Pegram", "id: B2", "from a square or a command"),
        ("forces", "id: Pegram", "id: Fire Zouaves", "from a square or a command"),
        ("forces", "at: G5", "at: g5", "write G5"),
        ("forces", "at: G5", "at: G13", "not on the map"),
        ("forces", "combat: 3, at: H6", "combat: 3, at: G5", "both sides start in G5"),
        ("forces", "combat: 3, at: G11", "combat: 3", "give either at or arrives"),
        ("forces", "combat: 3, at: G11", "at: G11", "no combat value"),
        (
            "forces",
            "road: Chambersburg Pike",
            "road: Chambersberg Pike",
            "did you mean Chambersburg",
        ),
        ("forces", "50, at: H4", "50, at: H3", "starts alone"),
        ("forces", "type: cavalry, combat: 3, at: G11", "type: headquarters, at: G5", "a second"),
        ("rules", "headquarters: 8", "headquarters: 6", "could not keep up"),
        ("rules", '"3:2", "2:1"', '"2:1", "3:2"', "do not rise"),
        ("rules", "3:  [A, A, S, S, C, C, D, D]", "3:  [A, A, S]", "does not have 8 entries"),
        ("rules", "3:  [A, A, S,", "3:  [A, A, Q,", "is no result"),
    ],
)
def test_a_mistake_in_the_scenario_is_refused_with_its_file_line_and_fix(stem, old, new, said):
    text = FILES[stem]
    with pytest.raises(Refused) as refused:
        scenario_of(**FILES | {stem: text.replace(old, new)})
    (problem,) = refused.value.problems
    assert said in problem.text
    assert problem.fix
    assert problem.source == (f"{stem}.yaml", text[: text.index(old)].count("\n") + 1)
