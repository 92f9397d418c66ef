"""What a map's markup holds."""

import copy
import json
import re
import runpy
import zlib
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import get_args

import pytest

from fieldpost.core.board import Area, AreaKind, Board, Cell, Ground, Line, LineKind
from fieldpost.core.grid import Grid
from fieldpost.core.view import Arrow, Battle, Echelon, Marker, Note, Symbol
from fieldpost.publish.maps import base_map, draw_map, symbol
from fieldpost.publish.maps.free_space import FreeSpace
from support.games import GAMES
from support.map_sample import FIELD, TABLE, computer_views, drawn, parts, unit
from support.site_sample import HOSTILE


def points(path):
    figures = [int(figure) for figure in re.findall(r"-?\d+", path.get("d"))]
    return list(zip(figures[::2], figures[1::2], strict=True))


def key(figure):
    return re.findall(r"</svg>([^<]+)</span>", figure)


def test_the_kept_symbols_are_what_milsymbol_draws():
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools/draw_symbols.py"))
    assert json.loads(tool["FILE"].read_bytes()) == tool["drawn"]()


def test_every_symbol_and_echelon_has_a_shape_of_its_own_for_each_side():
    def shape(*what):
        return symbol(*what).partition(">")[2]

    icons = set(get_args(Symbol)) - {"recon"}  # APP-6 gives it the cavalry's sign
    echelons = (None, *get_args(Echelon))
    shapes = [shape(side, i, e) for side in (0, 1) for i in icons for e in echelons]
    assert len(set(shapes)) == len(shapes)
    assert shape(0, "recon", None) == shape(0, "cavalry", None)


@pytest.mark.parametrize("game", GAMES)
def test_a_map_depends_on_its_view_alone_and_refers_to_nothing_outside_itself(game):
    board, sides, views = computer_views(game, 5)
    first = {name: draw_map(board, seen[-1], sides) for name, seen in views.items()}
    for name, (*_, view) in reversed(views.items()):
        assert draw_map(copy.deepcopy(board), copy.deepcopy(view), sides) == first[name]
        assert not re.search(r"\sid=|href=|url\(", first[name])
        assert len(zlib.compress(first[name].encode())) < 20_000
        shown = [each for each in view.units if each.counter and each.at]
        assert len(parts(first[name], "fm-counter")) == len(shown)


def test_a_board_s_terrain_is_drawn_once_and_forgotten_with_the_board():
    board, before = replace(FIELD), len(base_map._BASE_MAPS)
    assert base_map.base_map_of(board) is base_map.base_map_of(board)
    del board
    assert len(base_map._BASE_MAPS) <= before


@pytest.mark.parametrize("board", [FIELD, TABLE], ids=["grid", "table"])
def test_every_kind_of_terrain_is_drawn_and_is_in_the_key(board):
    size = board.width / 3
    outline = ((0, 0), (size, 0), (size, size), (0, size))
    grounds = [kind for kind in get_args(AreaKind) if kind != "open"]
    figure = drawn(
        replace(
            board,
            cells={},
            areas=tuple(Area(kind, outline) for kind in grounds),
            lines=tuple(Line(kind, outline) for kind in get_args(LineKind)),
        )
    )
    for kind in (*grounds, *get_args(LineKind)):
        assert parts(figure, f"fm-{kind}")
        assert kind.capitalize() in key(figure)


def test_the_key_uses_the_game_s_words_and_lists_only_what_is_shown():
    legend = (("D", "dug in"), ("S", "shattered"))
    figure = drawn(FIELD, unit("1", "A1", tokens=("D",)), legend=legend)
    shown = ["Blue", "Red", "Infantry", "Dug in", "Objective", "Town", "Heights", "Forest", "River"]
    assert key(figure) == [*shown, "Cost to cross"]


@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (2, 1), (99, 26)])
def test_the_smallest_and_largest_grids_are_drawn_and_labelled(columns, rows):
    grid, grounds = Grid(columns, rows, "rows"), get_args(Ground)
    cells = {at: Cell(grounds[n * n % 10], name=at) for n, at in enumerate(list(grid.cells)[::7])}
    board = Board(columns, rows, (1, "10 km"), grid, cells, front_line=True)
    [rulers] = parts(drawn(board, unit("1", "A1"), watched=["A1"]), "fm-rulers")
    labels = {*map(str, range(1, columns + 1)), *"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:rows]}
    assert {text.text for text in rulers} == labels


def test_the_front_runs_between_the_sides_and_round_a_pocket_but_not_along_the_map_s_edge():
    control = {at: "blue" if at[0] in "AB" or at == "E2" else "red" for at in FIELD.geometry.cells}
    blue, red = map(points, parts(drawn(FIELD, control=control), "fm-front"))
    pocket = {(400, 100), (500, 100), (500, 200), (400, 200)}
    for side in (blue, red):
        corners = {(round(x, -2), round(y, -2)) for x, y in side}
        assert corners == pocket | {(200, y) for y in range(0, 600, 100)}
    assert {x < 200 for x, _ in blue if x < 300} == {True}
    assert not parts(drawn(replace(FIELD, front_line=False), control=control), "fm-front")


def test_ground_gained_is_hatched_for_its_new_holder():
    [hatched] = parts(drawn(FIELD, control={"C2": "red"}, gained=["C2"]), "fm-gained")
    assert "fm-s1" in hatched.get("class")
    ends = [*accumulate(points(hatched), lambda a, b: (a[0] + b[0], a[1] + b[1]))]
    assert (min(ends), max(ends)) == ((200, 120), (300, 180))


def test_the_fog_s_edge_runs_round_what_is_watched():
    [fog] = parts(drawn(FIELD, watched=["C3", "D3"]), "fm-fog")
    hole = points(fog)[4:]
    assert (min(hole)[0], max(hole)[0]) == (200, 400)
    assert {y for _, y in hole} <= set(range(200, 301))
    assert not parts(drawn(FIELD), "fm-fog")
    assert not parts(drawn(FIELD, watched=list(FIELD.geometry.cells)), "fm-fog")


def test_each_cost_is_written_on_its_own_line_or_corner():
    [costs] = parts(drawn(FIELD), "fm-costs")
    written = {
        (int(x), int(text.get("y")) - 4): digit
        for text in costs.iter("text")
        for x, digit in zip(text.get("x").split(), text.text, strict=True)
    }
    twelve = {(47, 100): "1", (53, 100): "2"}
    assert written == {(100, 50): "2", (200, 50): "2", (100, 100): "1"} | twelve


def test_an_old_sighting_fades_and_bears_its_age():
    units = [unit(str(age), f"A{age + 1}", "red", age=age) for age in (0, 1, 4)]
    fresh, recent, old = parts(drawn(FIELD, *units), "fm-counter")
    assert "fm-old" not in fresh.get("class")
    assert "fm-old-1" in recent.get("class")
    assert "fm-old-3" in old.get("class")
    assert "\u22124" in [text.text for text in old.iter("text")]
    assert "Last seen 4 turns ago" in old.find("title").text


def test_an_order_gets_an_arrow_of_its_own_only_where_something_else_happened():
    arrows = [
        Arrow("ordered", "blue", ("A1", "B1"), "1 to B1"),
        Arrow("moved", "blue", ("A1", "B1"), "1 moved"),
        Arrow("moved", "blue", ("A1", "B1"), "2 moved"),
        Arrow("ordered", "blue", ("A3", "B3", "C3"), "3 to C3"),
        Arrow("stopped", "blue", ("A3", "B3"), "3 stopped"),
        Arrow("moved", "blue", ("A5", "A5"), "4 went nowhere"),
    ]
    found = parts(drawn(FIELD, unit("1", "B1"), arrows=arrows), "fm-arrow")
    assert [each.find("title").text for each in found] == [
        "3 to C3",
        "1 moved\n2 moved",
        "3 stopped",
    ]
    tip = points(found[1][2])[0]
    assert 100 < tip[0] <= 116, "the head stops at the counter's edge"


def test_a_stand_is_centred_on_its_place_or_pinned_to_it():
    units = unit("1", (20, 20)), unit("2", (70, 90)), unit("3", (70.5, 90))
    figure = drawn(
        TABLE, *units, markers=[Marker("blue", (10, 100), "M", 5, (("A", 0), ("B", 180)))]
    )
    assert parts(figure, "fm-counter")[0].get("transform") == "translate(175.0 184.0)"
    pins = [(pin[1].get("cx"), pin[1].get("cy")) for pin in parts(figure, "fm-pin")]
    assert pins == [("700", "900"), ("705", "900")]
    [fields] = parts(figure, "fm-fields")
    assert fields[0].get("r") == "50"
    assert [(t.text, float(t.get("y")) < 0) for t in fields.iter("text")] == [("A", 1), ("B", 0)]


def test_the_search_for_free_space_on_a_table_does_not_lengthen_with_the_crowd(monkeypatch):
    tries, is_free = [], FreeSpace.is_free
    monkeypatch.setattr(FreeSpace, "is_free", lambda *args: tries.append(1) or is_free(*args))

    def tries_a_head(count):
        tries.clear()
        drawn(TABLE, *(unit(str(n), (30 + n % 7, 30 + n % 5)) for n in range(count)))
        return len(tries) / count

    # Searching afresh for each would take thousands of tries a head in the largest crowd.
    assert max(map(tries_a_head, (200, 800, 2000))) < 100


def test_a_hostile_name_stays_text_wherever_it_is_drawn():
    name = HOSTILE + "\"'"
    board = replace(FIELD, cells={"B2": Cell("town", name, name)}, scale=(1, name))
    figure = drawn(
        board,
        unit(name, "A1", tokens=(name,), facts=((name, name),)),
        arrows=[Arrow("moved", "blue", ("A2", "A1"), name)],
        battles=[Battle("A1", "blue", "red", None, name, (Note(name),))],
        markers=[Marker("red", (3, 3), name, 1, ((name, 0),))],
        legend=((name, name),),
    )
    assert "<script" not in figure
    [counter] = parts(figure, "fm-counter")
    assert counter.find("title").text.split("\n")[0] == counter.find("text").text == name
