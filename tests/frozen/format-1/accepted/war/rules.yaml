# yaml-language-server: $schema=../../schemas/gettysburg/rules.json
# Gettysburg's tables. You may change any figure between turns; it counts from the open turn on.
# Every shift is added to the die, and LOW rolls favour the attacker.

# --- Figures from the source rules ---

movement:  # points a turn (G26)
  infantry: 5
  cavalry: 8
  artillery: 5
  horse-artillery: 8
  headquarters: 8

# --- House rules: the source's own tables were never published (GR1) ---

sightings_fade_after: 3  # turns that an old sighting stays on the map

terrain:  # GH8. `defence` shifts the die; a `lookout` sees two squares; `drawn_as` is only art
  open:    {drawn_as: open}
  fields:  {drawn_as: field}
  woods:   {drawn_as: wood, defence: 1}
  rocks:   {drawn_as: rough, defence: 1}
  town:    {drawn_as: town, defence: 1}
  ridge:   {drawn_as: ridge, defence: 1}
  hill:    {drawn_as: hill, defence: 2, lookout: true}

# G18, GH4. `against` is the matrix: the shift against Linear Defence, Delay, Withdrawal,
# Aggressive Defence, Counterattack and Central Position, in that order.
# `own_losses` and `enemy_losses` are added to the losses of the result.
# `if_flanked` shifts the die when the attack comes from more than one square,
# and `if_meeting` when both sides were marching on the square.
attack_tactics:
  cautious:  {against: [2, 1, 1, 2, -1, 1], own_losses: -1}
  linear:    {against: [0, -2, 0, 0, 0, -1]}
  all_out:   {against: [-1, 0, -1, 1, 1, -2], own_losses: 1, enemy_losses: 1}
  rapid:     {against: [1, -1, -2, 1, 1, 0], if_meeting: -2}
  supported: {against: [-1, 0, 1, 0, -2, 0]}
  preceded:  {against: [0, 1, 2, -2, 1, -1]}

# `ground`: a defender that `yields` always leaves the square, and one that `stands` never does.
defence_tactics:
  linear:        {}
  delay:         {ground: yields, own_losses: -1}
  withdrawal:    {ground: yields, own_losses: -3, enemy_losses: -1}
  aggressive:    {ground: stands, own_losses: 1}
  counterattack: {own_losses: 1, enemy_losses: 1, if_meeting: 1}
  central:       {if_flanked: 3}

combat:
  flanked: -1        # GH8. The shift for an attack from more than one square
  standing_costs: 2  # GH4. Further losses for standing where the result says to fall back
  results:           # losses are in combat points
    R: {name: Rout, winner: attacker, defender_loses: 3}
    B: {name: Breakthrough, winner: attacker, defender_loses: 2}
    D: {name: Defender driven back, winner: attacker, defender_loses: 1}
    C: {name: Costly success, winner: attacker, attacker_loses: 1, defender_loses: 1}
    S: {name: Stand-off, winner: defender}
    A: {name: Attack repulsed, winner: defender, attacker_loses: 1}
    X: {name: Bloody repulse, winner: defender, attacker_loses: 2}
  odds: ["1:3", "1:2", "2:3", "1:1", "3:2", "2:1", "3:1", "4:1"]  # GH1
  rolls:  # by the modified die, a result for each column of odds. An even attack usually fails
    -1: [C, C, D, D, B, B, R, R]
    0:  [S, C, C, D, D, B, B, R]
    1:  [S, S, C, C, D, D, B, B]
    2:  [A, S, S, C, C, D, D, B]
    3:  [A, A, S, S, C, C, D, D]
    4:  [X, A, A, S, S, C, C, D]
    5:  [X, X, A, A, S, S, C, C]
    6:  [X, X, X, A, A, S, S, C]
    7:  [X, X, X, X, A, A, S, S]
    8:  [X, X, X, X, X, A, A, S]

bombardment:  # G20, GH3. The target's terrain shifts the die
  firepower: [2, 4, 6, 9]  # the least value of guns for each column; fewer do nothing
  rolls:                   # combat points lost
    1: [1, 1, 1, 2]
    2: [0, 1, 1, 1]
    3: [0, 0, 1, 1]
    4: [0, 0, 0, 1]
    5: [0, 0, 0, 0]
