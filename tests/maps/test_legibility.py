"""Nothing on a map hides anything else, as Chromium measures it."""

from pathlib import Path

import pytest

from fieldpost.core.view import Battle
from fieldpost.publish.maps import draw_map
from support.games import GAMES
from support.map_sample import (
    COUNTY,
    FIELD,
    TABLE,
    bare_page,
    computer_views,
    drawn,
    hex_board,
    unit,
    view,
)

TURNS = {"konrad": 12, "gettysburg": 20, "orbat": 8, "generic": 8}

FAULTS = Path(__file__).with_name("overlaps.js").read_text(encoding="utf-8")


def faults(page, *figures):
    page.set_content(bare_page(*figures, scripts=False))
    page.add_style_tag(content=".fp-map { --fm-zoom: 2 }")
    return page.evaluate(FAULTS)


@pytest.mark.parametrize("game", GAMES)
def test_no_counter_hides_another_or_a_name_on_a_game_s_most_crowded_turns(page, game):
    board, sides, views = computer_views(game, TURNS[game])
    figures = []
    for seen in views.values():
        seen.sort(key=lambda view: sum(bool(u.counter and u.at) for u in view.units))
        figures += [draw_map(board, view, sides) for view in seen[-2:]]
    assert faults(page, *figures) == []


def crowd(places):
    names = ("1", "Wadsworth", "Reserve Artillery of the Second Corps", "第三師団")
    return [
        unit(
            names[n % 4],
            at,
            ("blue", "red")[n % 3 == 0],
            echelon=(None, "corps")[n % 2],
            strength=("", "12.5k")[n % 5 > 0],
            tokens=("H", "VW", "D")[: n % 4],
            age=n % 7 // 5,
        )
        for n, at in enumerate(places)
    ]


def battles(*places):
    return [Battle(at, "blue", "red", "red", "A battle", ()) for at in places]


def test_stacks_of_any_height_keep_clear_of_names_and_battles(page):
    cells = ("B2", "C2", "D4", "E4", "F4", "F1")
    figures = [
        drawn(FIELD, *crowd(cells * height), battles=battles(*cells[height % 2 :: 2]))
        for height in (1, 2, 3, 4, 7, 12, 30)
    ]
    assert faults(page, *figures) == []


def test_stacks_on_hexes_and_linked_places_keep_clear_of_names_and_battles(page):
    figures = []
    for board in (hex_board(6, 7), hex_board(6, 7, "pointed"), COUNTY):
        cells = [*{goal.at for goal in board.objectives} | {*list(board.geometry.centres)[:9]}]
        for height in (1, 2, 5, 12):
            units = crowd(sorted(cells) * height)
            seen = view(*units, battles=battles(*sorted(cells)[::2]))
            figures.append(draw_map(board, seen, {"blue": "Blue", "red": "Red", "green": "Green"}))
    assert faults(page, *figures) == []


def test_a_full_square_with_a_long_name_and_a_battle_can_still_be_read(page):
    stack = [unit(name, "C2") for name in ("Heth", "Johnson", "Lee", "Pegram")]
    assert faults(page, drawn(FIELD, *stack, battles=battles("C2"))) == []
    sizes = page.locator(".fm-counter > text").evaluate_all(
        """(all) => all.map((text) => text.getAttribute("font-size")
          * text.parentNode.transform.baseVal.consolidate().matrix.d)"""
    )
    assert min(sizes) > 9, "in hundredths of a square"


def test_stands_on_one_spot_or_at_the_table_s_edge_stand_aside(page):
    spots = ((45, 54), (45, 62), (0, 0), (90, 120), (45.5, 54.5))
    figures = [drawn(TABLE, *crowd(spots * n), battles=battles(*spots)) for n in (1, 8, 60)]
    assert faults(page, *figures) == []


def test_the_measure_notices_a_hidden_counter(page):
    figure = drawn(TABLE, unit("1", (20, 20)), unit("2", (70, 20)))
    [fault] = faults(page, str(figure).replace("translate(675.0 ", "translate(215.0 "))
    assert "meets" in fault
