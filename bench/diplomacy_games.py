"""Random games of a hundred phases in the `diplomacy` engine. Prints its orders a second."""

import sys
from random import Random
from time import perf_counter

from diplomacy import Game


def orders_in_a_phase(game: Game, rng: Random) -> int:
    options, given = game.get_all_possible_orders(), 0
    for power, places in sorted(game.get_orderable_locations().items()):
        orders = [rng.choice(sorted(options[at])) for at in sorted(places) if options[at]]
        game.set_orders(power, orders)
        given += len(orders)
    game.process()
    return given


began, total = perf_counter(), 0
for number in range(int(sys.argv[1])):
    game, rng = Game(), Random(number)
    total += sum(orders_in_a_phase(game, rng) for _ in range(100) if not game.is_game_done)
print(total / (perf_counter() - began))
