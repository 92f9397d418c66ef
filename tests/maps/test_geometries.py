"""Squares, hexes and linked places, and up to twelve sides on them."""

import json
import re
from dataclasses import replace
from itertools import product
from math import dist

import pytest

from fieldpost.core.board import Board, Line
from fieldpost.core.geometry import LinkedPlaces
from fieldpost.core.grid import Grid
from fieldpost.core.hexes import Hexes
from fieldpost.core.picture import Backdrop, Picture
from fieldpost.core.view import Arrow, Battle
from fieldpost.publish.maps import colour_styles, draw_map, map_files
from fieldpost.publish.maps.sides import EMBLEMS
from fieldpost.publish.templating import PACKAGE
from support.map_sample import COUNTY, FIELD, TWELVE, drawn, hex_board, parts, unit, view

LAYOUTS = list(product(("flat", "pointed"), ("odd", "even")))


def test_even_columns_of_flat_hexes_lie_half_a_hex_lower():
    hexes = Hexes(8, 6)
    assert set(hexes.beside["0503"]) == {"0502", "0504", "0402", "0403", "0602", "0603"}
    assert set(hexes.beside["0101"]) == {"0102", "0201"}
    assert set(Hexes(8, 6, "pointed", "odd").beside["0101"]) == {"0201", "0102", "0202"}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_hexes_are_neighbours_just_when_they_are_one_step_apart_and_share_an_edge(layout):
    hexes = Hexes(4, 5, *layout)
    for a, b in product(hexes.cells, repeat=2):
        near = b in hexes.beside[a]
        assert near == (abs(dist(hexes.point(a), hexes.point(b)) - 1) < 1e-9)
        assert near == (len(hexes.border(a, b)) == 2)
    corners = [corner for cell in hexes.cells for corner in hexes.outline(cell)]
    assert [(min(axis), max(axis)) for axis in zip(*corners, strict=True)] == [
        (0, length) for length in hexes.size
    ]


@pytest.mark.parametrize("other", ["0806", "0801", "0102"])
def test_a_picture_lies_so_that_two_hexes_have_their_middles_where_the_gm_says(other):
    hexes = Hexes(8, 6)
    pixels = {
        at: (40 + 90 * hexes.point(at)[0], 25 + 90 * hexes.point(at)[1]) for at in hexes.cells
    }
    under = Backdrop.under(hexes, Picture("", 900, 720), {at: pixels[at] for at in ("0101", other)})
    assert (under.left, under.top) == pytest.approx((-40 / 90, -25 / 90))
    assert (under.width, under.height) == pytest.approx((10, 8))


@pytest.mark.parametrize(
    "geometry",
    [
        Hexes(1, 1),
        Hexes(1, 3, "pointed"),
        Grid(30, 2, None),
        LinkedPlaces({"Alone": (0, 0)}),
        LinkedPlaces({"A": (5, 5), "B": (5, 5), "C": (9, 5)}),
        LinkedPlaces({"A": (1, 1), "B": (9, 9)}, {"A": ((0, 0), (4, 4), (4, 0), (0, 4))}),
        LinkedPlaces({"A": (1, 1), "B": (9, 9)}, {"A": ((0, 0), (1, 1), (2, 2))}),
    ],
)
def test_odd_maps_are_drawn_with_all_that_is_on_them(geometry):
    cells = list(geometry.centres)
    figure = drawn(
        Board(*geometry.size, None, geometry, front_line=True),
        *(unit(at, at) for at in cells),
        control={at: ("blue", "red")[n % 2] for n, at in enumerate(cells)},
        gained=cells,
        watched=cells[1:],
    )
    assert [each.get("data-at") for each in parts(figure, "fm-counter")] == cells
    assert parts(figure, "fm-fog")


def test_a_front_runs_between_enemies_and_not_between_allies():
    board = hex_board(3, 1)
    control = {"0101": "s0", "0201": "s1", "0301": "s2"}

    def fronts(**teams):
        figure = draw_map(board, view(control=control, teams=teams), TWELVE)
        return {p.get("class")[-2:]: p.get("d").count("M") for p in parts(figure, "fm-front")}

    assert fronts() == {"s0": 1, "s1": 2, "s2": 1}
    assert fronts(s0="north", s1="north") == {"s1": 1, "s2": 1}


def test_twelve_sides_differ_by_their_emblems_on_counters_and_on_the_pages():
    board = hex_board(4, 3)
    units = [unit("1", at, side) for at, side in zip(board.geometry.cells, TWELVE, strict=True)]
    emblems = parts(draw_map(board, view(*units), TWELVE), "fm-emblem")
    assert len({each.get("d") for each in emblems}) == 12
    styles = (PACKAGE / "assets/map_sides.css").read_text(encoding="utf-8")
    flags = [re.findall(r"[\d.]+", each) for each in re.findall(r"polygon\((.*?)\)", styles)]
    assert [[float(n) / 10 for n in flag] for flag in flags] == [
        pytest.approx([float(n) for n in re.split("[ ,]", emblem)]) for emblem in EMBLEMS
    ]
    assert not parts(drawn(FIELD, unit("1", "A1")), "fm-emblem")


def test_a_gm_s_colour_is_kept_where_it_can_be_read_and_shaded_where_it_cannot():
    written = colour_styles({"north": "#2456a6", "south": None, "east": "#ffff00"})
    styles = dict(re.findall(r"--fp-(\S+?):(#\w+)", written))
    assert (styles["light-0"], styles["dark-2"]) == ("#2456a6", "#ffff00")
    assert styles["light-2"] == "#666600"
    assert "light-1" not in styles


def test_a_side_called_red_is_red_and_no_other_is():
    styles = colour_styles(dict.fromkeys(("ames", "bell", "red")))
    assert re.findall(r"--fp-light-(\d):var\(--fm-light-(\d)", styles) == [("1", "2"), ("2", "1")]
    assert colour_styles(dict.fromkeys(("blue", "red"))) == ""


def test_a_large_map_s_ground_is_published_once_and_a_small_one_s_is_in_the_page():
    large, small = hex_board(24, 24), hex_board(6, 5)
    [(path, content)] = map_files(large, None).items()
    script = content()
    figure = draw_map(large, view(), TWELVE, "../")
    assert f'data-ground="../{path}"' in figure
    assert len(figure) < len(script) / 5
    shared = json.loads(json.loads(script.decode().partition("(")[2].rpartition(")")[0]))
    assert "fm-wood" in shared["layers"]["ground"]
    assert not parts(figure, "fm-grid")
    assert map_files(small, None) == {}
    assert parts(drawn(small), "fm-grid")


def test_links_that_a_ruling_opened_or_cut_are_drawn_over_the_board():
    ferry = Line("ferry", (COUNTY.point("Corve"), COUNTY.point("Gault")))
    figure = drawn(COUNTY, opened=[ferry], cut=[("Aldford", "Brill")])
    assert parts(figure, "fm-ferry")
    assert parts(figure, "fm-cut")
    assert not parts(drawn(COUNTY), "fm-cut")


def test_a_drawn_battle_is_not_marked_as_awaited():
    battle = Battle("Brill", "blue", "red", None, "Brill", ())
    assert parts(drawn(COUNTY, battles=[battle]), "fm-awaited")
    assert not parts(drawn(COUNTY, battles=[replace(battle, drawn=True)]), "fm-awaited")


def test_an_arrow_between_neighbouring_stacks_lies_over_them():
    stacks = [unit(str(n), at) for n, at in enumerate(("A1", "A1", "B1", "B1"))]
    figure = drawn(FIELD, *stacks, arrows=[Arrow("attacked", "blue", ("A1", "B1"), "attack")])
    [board] = parts(figure, "fm-board")
    assert "fm-arrow" in board[-1].get("class")
