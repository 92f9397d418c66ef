# The form of a case is described in tests/support/gettysburg_cases.py.
- rule: [G1, GR2]
  title: Cemetery Hill lies two squares south of the town, on a map of 12 by 12
  scenario: shipped
  turns: 0
  expect:
    centres: {A1: [0.5, 0.5], H4: [7.5, 3.5], H6: [7.5, 5.5], L12: [11.5, 11.5]}
    costs: {A3-B3: 2, A3-B2: 3, H4-H5: 1, J5-K5: 4}
- rule: G1
  title: A unit crosses corners as well as lines
  confederate: {units: [Heth infantry 4 A4], orders: [A4-C6]}
  expect: {at: {Heth: C6}, told: {confederate: "Reached C6, for 4 movement points."}}
- rule: G1
  title: There is no thirteenth row
  confederate: {units: [Heth infantry 4 B12], orders: [B12-B13]}
  expect: {refused: {confederate: G1}}
- rule: [G2, G26]
  title: Infantry goes five squares by road, and two across country
  confederate:
    units: [Heth infantry 4 A1, Pender infantry 4 A5]
    orders: [A1-H4, A5-B5-C5-D5]
  expect: {at: {Heth: F3, Pender: C5}, warned: {confederate: GR5}}
- rule: G2
  title: A printed cost counts even where the map shows a road
  map: {crossings: {H8-H9: 6}}
  confederate: {units: [Heth infantry 4 H8], orders: [H8-H9]}
  expect: {costs: {H8-H9: 6, H7-H8: 1}, told: {confederate: "Reached H9, for 4 movement points."}}
- rule: G26
  title: Artillery has five points, and cavalry and headquarters eight
  confederate:
    units: [Pegram artillery 2 H12, Stuart cavalry 3 H12, Lee headquarters 50 H12]
    orders: [Pegram H12-H3, Stuart H12-H3, Lee H12-H3]
  expect: {at: {Pegram: H7, Stuart: H4, Lee: H4}}
- rule: GR4
  title: Horse artillery has eight points, not eight squares
  confederate: {units: [Beckham horse-artillery 1 A4], orders: [A4-A10]}
  expect: {at: {Beckham: A8}}
- rule: G13
  title: H4-H6 moves the whole stack
  confederate:
    units: [Heth infantry 4 H4, Pender infantry 4 H4, Pegram artillery 2 H4, Lee headquarters 50 H4]
    orders: [H4-H6]
  expect: {at: {Heth: H6, Pender: H6, Pegram: H6, Lee: H6}, warned: {}}
- rule: G13
  title: A unit that is named moves alone
  confederate: {units: [Heth infantry 4 H4, Pender infantry 4 H4], orders: [Heth H4-H6]}
  expect: {at: {Heth: H6, Pender: H4}}
- rule: GR6
  title: A mixed stack goes at the pace of its slowest unit
  confederate: {units: [Heth infantry 4 H4, Stuart cavalry 3 H4], orders: [H4-H12]}
  expect: {at: {Heth: H9, Stuart: H9}}
- rule: GR6
  title: Chained orders move each unit once, from where it began
  confederate: {units: [Heth infantry 4 H4, Pender infantry 4 H6], orders: [H4-H6, H6-H8]}
  expect: {at: {Heth: H6, Pender: H8}}
- rule: GR6
  title: An order cannot pick a unit up where another leaves it
  confederate: {units: [Heth infantry 4 H4], orders: [H4-H6, H6-H8]}
  expect: {refused: {confederate: GR6}}
- rule: GR5
  title: A unit takes the cheapest path, into an enemy that it had not seen
  confederate: {units: [Heth infantry 4 H4], orders: [H4-H9]}
  union: {units: [Wadsworth infantry 3 H7]}
  die: 6
  expect: {warned: {}, combats: {H7: {attacker: confederate}}, at: {Heth: H6}}
- rule: GR5
  title: A waypoint takes a unit round the enemy
  confederate: {units: [Heth infantry 4 H7], orders: [H7-I8-H9]}
  union: {units: [Wadsworth infantry 3 H8]}
  expect: {combats: {}, at: {Heth: H9}}
- rule: GR5
  title: A path through an enemy in sight draws a warning
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H9]}
  union: {units: [Wadsworth infantry 3 H8]}
  expect: {warned: {confederate: GR5}, combats: {H8: {attacker: confederate}}}
- rule: [G6, GR10]
  title: The fourth unit stops short, and the headquarters does not count
  confederate:
    units: [Heth infantry 4 H8, Pender infantry 4 H8, Lee headquarters 50 H8, Rodes infantry 4 H4, Early infantry 4 H10]
    orders: [H4-H8, H10-H8]
  expect: {warned: {confederate: G6}, at: {Heth: H8, Pender: H8, Lee: H8, Early: H8, Rodes: H7}}
- rule: GR10
  title: A unit may pass through a full square
  confederate:
    units: [Heth infantry 4 H8, Pender infantry 4 H8, Early infantry 4 H8, Rodes infantry 4 H7]
    orders: [H7-H9]
  expect: {warned: {}, at: {Rodes: H9}}
- rule: GR10
  title: Two full stacks may change places
  confederate:
    units: [A infantry 1 H8, B infantry 1 H8, C infantry 1 H8, D infantry 1 H9, E infantry 1 H9, F infantry 1 H9]
    orders: [H8-H9, H9-H8]
  expect: {at: {A: H9, B: H9, C: H9, D: H8, E: H8, F: H8}}
- rule: GR10
  title: Three of each side fight in one square
  confederate: {units: [A infantry 2 H8, B infantry 2 H8, C infantry 2 H8], orders: [H8-H9]}
  union: {units: [D infantry 1 H9, E infantry 1 H9, F infantry 1 H9]}
  expect: {combats: {H9: {strengths: [6, 3]}}}
- rule: G11
  title: The side that hands in first gets away
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8]}
  union: {units: [Wadsworth infantry 3 H8], orders: [H8-H11]}
  first: union
  expect: {combats: {}, at: {Heth: H8, Wadsworth: H11}}
- rule: [G11, GR7]
  title: The side that hands in second is caught and pinned
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8]}
  union: {units: [Wadsworth infantry 3 H8], orders: [H8-H11]}
  expect: {combats: {H8: {attacker: confederate}}, at: {Wadsworth: H8}, told: {union: before it could move}}
- rule: GR8
  title: A die settles who moves first in a tie
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8]}
  union: {units: [Wadsworth infantry 3 H9], orders: [H9-H8]}
  first: null
  toss: 2
  expect: {combats: {H8: {attacker: confederate}}, told: {umpire: "Union side moved first, on a roll"}}
- rule: G10
  title: A late side does not move
  confederate: {units: [Heth infantry 4 H4, Lee headquarters 50 H4], orders: [H4-H6], late: true}
  expect: {at: {Heth: H4, Lee: H4}, told: {confederate: late}, not_told: {union: late}}
- rule: GR8
  title: A late side still defends with its tactic and its guns, but does not bombard
  confederate: {units: [Heth infantry 4 H7, Pender infantry 4 J9], orders: [H7-H8]}
  union:
    units: [Wadsworth infantry 3 H8, Tyler artillery 2 H9, Hazard artillery 9 J10]
    orders: [defend H8 counterattack, fire H9 at H8, fire J10 at J9]
    late: true
  expect: {combats: {H8: {strengths: [4, 5], tactics: [linear, counterattack]}}, bombardments: {}}
- rule: [G16, GR7]
  title: When both march on a square, the second attacks and the hill helps neither
  confederate: {units: [Heth infantry 4 H4], orders: [H4-H6]}
  union: {units: [Wadsworth infantry 3 H9], orders: [H9-H6]}
  expect: {combats: {H6: {attacker: union, modifiers: {}}}}
- rule: GR7
  title: Units that come up to a square under attack join its defence, and keep its terrain
  confederate: {units: [Heth infantry 4 H4], orders: [H4-H6]}
  union: {units: [Wadsworth infantry 3 H6, Robinson infantry 3 H9], orders: [H9-H6]}
  expect: {combats: {H6: {attacker: confederate, strengths: [4, 6], modifiers: {terrain: 2}}}}
- rule: GR27
  title: A unit with no order holds
  confederate: {units: [Heth infantry 4 H4, Pender infantry 4 H8], orders: [pass, H8-H9]}
  expect: {at: {Heth: H4, Pender: H9}}
- rule: GR7
  title: A route written past the hill does not keep the hill's bonus
  first: union
  confederate: {units: [Heth infantry 4 H4], orders: [H4-H6]}
  union: {units: [Wadsworth infantry 4 H11], orders: [H11-H5]}
  expect: {combats: {H6: {attacker: confederate, modifiers: {}}}}
- rule: GR7
  title: Nor does it matter where the attacker was bound
  first: union
  confederate: {units: [Heth infantry 4 H4], orders: [H4-H8]}
  union: {units: [Wadsworth infantry 4 H7], orders: [H7-H6]}
  expect: {combats: {H6: {attacker: confederate, modifiers: {}}}}
- rule: GR7
  title: One defender who was there already keeps the bonus for all
  first: union
  confederate: {units: [Heth infantry 4 H4], orders: [H4-H6]}
  union: {units: [Wadsworth infantry 4 H7, Barlow infantry 1 H6], orders: [H7-H6]}
  expect: {combats: {H6: {modifiers: {terrain: 2}}}}
