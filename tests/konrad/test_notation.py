"""Orders as people write them."""

import pytest

from fieldpost.core.problems import errors
from support.games import written
from support.konrad_cases import Table


@pytest.fixture(scope="module")
def reader():
    late = {"at": "A1", "arrives": 5}
    forces = {"1Pz": "C5", "96ID": late, "80Gd": "C6"}
    table = Table({"forces": forces, "map": {"sectors": {"C6": {"name": "Bicske"}}}})
    return table.loaded.order_reader(table.state, "axis")


def read(reader, line):
    return reader.read(written([line]), reader.formations)


@pytest.mark.parametrize(
    ("line", "canonical"),
    [
        ("pzr1 mob e ne forw", "PzR1: MOB-E-NE-FORW"),
        ("PzR1\tMOB\u2013E\u2014NE\u00a0FORW", "PzR1: MOB-E-NE-FORW"),
        ("PzR1 = move east, north-east, front", "PzR1: MOB-E-NE-FORW"),
        ("1st Panzer Regiment: Defend centre, rear.", "PzR1: DEF-C-REAR"),
        ("Páncélgránátos Ezred: DEF N FORWARD", "PzG1: DEF-N-FORW"),
        ("pancelgranatos ezred: reserve", "PzG1: RES"),
        ("\u201cPzR1\u201d: \u2018RES\u2019", "PzR1: RES"),
        ("PzR1: MOBC6 SE REAR", "PzR1: MOB-E-SE-REAR"),
        ("PzR1: move to B5, NW, front", "PzR1: MOB-N-NW-FORW"),
        ("PzR1: MOB from C5 to C6 NE FORW", "PzR1: MOB-E-NE-FORW"),
        ("PzR1: MOB C5 \u2192 C4 W FORW", "PzR1: MOB-W-W-FORW"),
        ("PzR1: MOB C5 N REAR", "PzR1: MOB-C5-N-REAR"),
        ("Attach 509th Heavy Panzer Battalion to 1st Panzer Regiment", "attach sPz509 to PzR1"),
        ("sPz509 attached to PzR1", "attach sPz509 to PzR1"),
        ("attach Art73 to HQ", "attach Art73 to 1Pz"),
        ("attach Art73 to 1Pz HQ as OBA", "attach Art73 to 1Pz"),
        ("Pi37: detach", "detach Pi37"),
        ("Night attack by 1st Panzer Division", "night 1Pz"),
        ("1Pz: night attack", "night 1Pz"),
    ],
)
def test_a_line_reads_as_its_canonical_order(reader, line, canonical):
    reading = read(reader, line)

    assert [str(order) for order in reading.orders] == [canonical]
    assert reading.problems == []


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("PzR2: MOB-E-NE-FORW", "did you mean PzR1?"),
        ("PzR1: MOV-E-NE-FORW", "did you mean MOB?"),
        ("PzR1: DEF-C-FROW", "did you mean FORW?"),
        ("PzR1: RES?", "RES takes no area"),
        ("PzR1: DEF-N/NE-FORW", "cannot read"),
        ("PzR1: MOB-E-NE-FORW unless it snows", "put # before a note"),
        ("PzR1: RES, PzG1: RES", "cannot read"),
        ("PzR1: MOB C4 to C3", "cannot read"),
        ("PzR1 should not attack", "is no mode for PzR1"),
        ("Please have PzR1 attack east", "looks like an order"),
        ("All regiments hold", "looks like an order"),
        ("1Pz: MOB-E-NE-FORW", "give each regiment a line"),
        ("I/PzR1: RES", "such as PzR1: DEF-C-FORW"),
        ("Pi37: DEF-C-FORW", "write attach Pi37 to REGIMENT"),
        ("attach sPz590 to PzR1", "did you mean sPz509?"),
        ("attach PzG1 to PzR1", "PzG1 is no asset"),
        ("detach Pi37 from PzR1", "cannot read"),
        ("night PzR1", "PzR1 is no division"),
        ("Gren283: RES", "has not arrived yet"),
        ("atach sPz509 to PzR1", "did you mean attach?"),
        ("attahc sPz509 to PzR1", "did you mean attach?"),
        ("atach the Tigers to the panzers", "did you mean attach?"),
        ("deatch Pi37", "did you mean detach?"),
        ("nigth 1Pz", "did you mean night?"),
        ("by dark: 1st Panzer Division", "looks like an order"),
        ("lend Werfer to PzR1", "looks like an order"),
        ("lend sPz590 to PzR2", "looks like an order"),
        ("lend sPz 509 to PzR 1", "looks like an order"),
        ("+ Pi37", "write attach Pi37 to REGIMENT"),
        ("nite 1st Panzer", "looks like an order"),
        ("with Pi37 and AA1", "looks like an order"),
        ("Thanks, and Pi37 joins PzR1", "looks like an order"),
        ("Orders for 1Pz: attack", "looks like an order"),
        ("give the 509th Heavy Panzer Batalion to Bob", "looks like an order"),
        ("Everyone advance", "looks like an order"),
        ("all units to C6", "looks like an order"),
        ("Attack east", "looks like an order"),
        ("Take Bicske", "looks like an order"),
        ("pass", "there is no pass in this game"),
    ],
)
def test_a_doubtful_line_is_refused_and_never_guessed_at(reader, line, said):
    reading = read(reader, line)

    (problem,) = errors(reading.problems)
    assert reading.orders == [] and said in problem.text


@pytest.mark.parametrize(
    "line",
    [
        "Dear umpire,",
        "Good night, and good luck!",
        "1st Panzer Division, C5",
        "Sent from my phone",
        "Attached are my orders for the 3rd of January",
        "Orders for 1Pz, day 3",
        "Regards, Bob (1st Panzer Division)",
        "All the best",
    ],
)
def test_a_greeting_or_a_heading_is_passed_over(reader, line):
    reading = read(reader, line)

    assert reading.orders == [] and [problem.severity for problem in reading.problems] == ["note"]


@pytest.mark.parametrize("line", ["nite 1Pz", "atach sPz509 to PzR1", "Do not move PzG1"])
def test_a_garbled_line_is_the_fault_of_the_division_that_it_names(reader, line):
    (problem,) = read(reader, line).problems

    assert problem.formations == ("1Pz",)


def test_an_enemy_unit_is_as_unknown_as_one_that_does_not_exist(reader):
    real, invented = (read(reader, f"{unit}: RES").problems[0].text for unit in ("GR217", "GR999"))

    assert real.replace("GR217", "GR999") == invented


def test_an_order_is_read_back_in_plain_words(reader):
    (order,) = read(reader, "PzR1: MOB-E-NE-REAR").orders

    assert reader.ruleset.explain(reader.known, order) == (
        "1st Panzer Regiment moves east into Bicske (C6), entering in the north-west, "
        "in the rear echelon."
    )
