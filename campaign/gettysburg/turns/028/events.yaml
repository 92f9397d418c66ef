# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Anderson, order: Anderson F10-D11, path: [F10, E11, D11], spent: 3}
- event: march
  side: confederate
  unit: Beckham
  order: Beckham exit Baltimore Turnpike
  path: [G6, H5, H6, I7, J8, K9]
  spent: 5
  halt: attacked
  ordered: [G6, H5, H6, I7, J8, K9, K10, L11]
- event: march
  side: confederate
  unit: McLaws
  order: McLaws H8-G7 cautious advance
  path: [H8, G7]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Rodes
  order: Rodes H6-G7 cautious advance
  path: [H6, G7]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Stuart
  order: Stuart F6-G7 cautious advance
  path: [F6, G7]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Lee, order: Lee with Rodes, path: [H6, G7], spent: 3, halt: escorted}
- event: march
  side: union
  unit: Caldwell
  order: Caldwell G7-H6 attack supported by artillery
  path: [G7]
  spent: 0
  halt: pinned
  ordered: [G7, H6]
- {event: march, side: union, unit: Gibbon, order: Gibbon G11-F10 all out attack, path: [G11, F10], spent: 3}
- event: march
  side: union
  unit: Hays
  order: Hays K9-L11
  path: [K9]
  spent: 0
  halt: pinned
  ordered: [K9, K10, L11]
- event: march
  side: union
  unit: Hazard
  order: Hazard G8-G7
  path: [G8]
  spent: 0
  halt: crowded
  ordered: [G8, G7]
- event: march
  side: union
  unit: Howe
  order: Howe L11-H6 attack supported by artillery
  path: [L11, K10, K9]
  spent: 2
  halt: joined
  ordered: [L11, K10, K9, J8, I7, H6]
- event: march
  side: union
  unit: Humphreys
  order: Humphreys G11-F10 all out attack
  path: [G11, F10]
  spent: 3
- event: march
  side: union
  unit: McGilvery
  order: McGilvery G8-G7
  path: [G8]
  spent: 0
  halt: crowded
  ordered: [G8, G7]
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr H10-F10 all out attack
  path: [H10, G10, F10]
  spent: 4
- event: march
  side: union
  unit: Tompkins
  order: Tompkins G8-G7
  path: [G8]
  spent: 0
  halt: crowded
  ordered: [G8, G7]
- event: march
  side: union
  unit: Tyler
  order: Tyler F7-G7
  path: [F7]
  spent: 0
  halt: crowded
  ordered: [F7, G7]
- event: march
  side: union
  unit: Wright
  order: Wright J6-H6 attack supported by artillery
  path: [J6, I7, H6]
  spent: 4
  halt: attacked
- event: march
  side: union
  unit: Meade
  order: Meade with McGilvery
  path: [G8]
  spent: 0
  halt: crowded
  ordered: [G8, G7]
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Birney, order: Birney defend aggressive defence, upshot: unattacked}
- {event: obeyed, side: union, unit: Osborn, order: Osborn defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at G7, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H6, upshot: out-of-range}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at H6, upshot: out-of-range}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H6, upshot: out-of-range}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H6, upshot: out-of-range}
- event: combat
  at: H6
  attack:
    side: union
    units: [{unit: Wright, strength: 4, origin: I7, loses: 1, to: I7}]
    guns: [{unit: Osborn, strength: 2, origin: H7}]
    tactic: supported
  defence: {side: confederate, units: [{unit: Early, strength: 1}, {unit: Johnson, strength: 4}], tactic: central}
  odds: '1:1'
  modifiers: {terrain: 2, defending-headquarters: 1, tactics: 0}
  die: 2
  result: A
  winner: confederate
- event: combat
  at: G7
  attack:
    side: confederate
    units:
    - {unit: Lee, strength: 0, origin: H6, to: H8}
    - {unit: McLaws, strength: 5, origin: H8, to: H8}
    - {unit: Rodes, strength: 5, origin: H6, to: H6}
    - {unit: Stuart, strength: 5, origin: F6, to: F6}
    guns: [{unit: Alexander, strength: 3, origin: G6}, {unit: Brown, strength: 3, origin: G6}]
    tactic: cautious
  defence:
    side: union
    units: [{unit: Caldwell, strength: 3}, {unit: Robinson, strength: 3}, {unit: Williams, strength: 3}]
    tactic: linear
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, defending-headquarters: 1, tactics: 2}
  die: 6
  result: A
  winner: union
- event: combat
  at: K9
  attack: {side: confederate, units: [{unit: Beckham, strength: 2, origin: J8, loses: 2}], tactic: linear}
  defence: {side: union, units: [{unit: Hays, strength: 2}, {unit: Howe, strength: 3}], tactic: linear}
  odds: '1:3'
  modifiers: {tactics: 0}
  die: 5
  result: X
  winner: union
- {event: destroyed, side: confederate, unit: Beckham, at: K9, points: 2, how: losses}
- {event: arrival, side: confederate, unit: Pickett, road: Chambersburg Pike, at: A1}
- {event: taken, audience: umpire, at: F10, side: union}
- {event: taken, audience: union, at: F10, side: union}
