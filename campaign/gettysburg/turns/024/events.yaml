# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Hood
  order: Hood I5-H4 cautious advance
  path: [I5, H4]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Johnson
  order: Johnson I5-H4 cautious advance
  path: [I5, H4]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: McLaws, order: McLaws F7-H7, path: [F7, G7, H7], spent: 4}
- {event: march, side: union, unit: Birney, order: Birney I7-J8, path: [I7, J8], spent: 1}
- event: march
  side: union
  unit: Caldwell
  order: Caldwell G6-G7 cautious advance
  path: [G6, G7]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Crawford
  order: Crawford J7-J6 all out attack
  path: [J7, J6]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Geary, order: Geary A7-C6, path: [A7, B6, C6], spent: 2}
- {event: march, side: union, unit: Hazard, order: Hazard G5-I7, path: [G5, H6, I7], spent: 4}
- event: march
  side: union
  unit: Howe
  order: Howe I7-J6 all out attack
  path: [I7, J6]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: McGilvery, order: McGilvery G5-I7, path: [G5, H6, I7], spent: 4}
- {event: march, side: union, unit: Newton, order: Newton L11-J8, path: [L11, K10, K9, J8], spent: 3}
- event: march
  side: union
  unit: Robinson
  order: Robinson H8-G7 cautious advance
  path: [H8, G7]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Schurz, order: Schurz K9-J8, path: [K9, J8], spent: 1}
- {event: march, side: union, unit: Tompkins, order: Tompkins L11-I7, path: [L11, K10, K9, J8, I7], spent: 4}
- event: march
  side: union
  unit: Tyler
  order: Tyler G5-I7
  path: [G5]
  spent: 0
  halt: crowded
  ordered: [G5, H6, I7]
- event: march
  side: union
  unit: Williams
  order: Williams G6-G7 cautious advance
  path: [G6, G7]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Wright
  order: Wright I7-J6 all out attack
  path: [I7, J6]
  spent: 3
  halt: attacked
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Anderson, order: Anderson defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Rodes, order: Rodes defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Barnes, order: Barnes defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at H4, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H5, upshot: bombarded}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at J6, upshot: out-of-range}
- event: combat
  at: H4
  attack:
    side: confederate
    units: [{unit: Hood, strength: 5, origin: I5}, {unit: Johnson, strength: 6, origin: I5}]
    guns: [{unit: Alexander, strength: 3, origin: H5}, {unit: Brown, strength: 3, origin: H5}]
    tactic: cautious
  defence:
    side: union
    units: [{unit: Ayres, strength: 2, to: G3}, {unit: Barnes, strength: 3, loses: 1, to: G3}]
    tactic: central
  odds: '3:1'
  modifiers: {terrain: 1, tactics: 1}
  die: 3
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: H4, side: confederate}
- {event: taken, audience: public, at: H4, side: confederate}
- {event: taken, audience: union, at: H4, side: confederate}
- {event: taken, audience: confederate, at: H4, side: confederate}
- event: combat
  at: J6
  attack:
    side: union
    units:
    - {unit: Crawford, strength: 3, origin: J7, to: J7}
    - {unit: Howe, strength: 4, origin: I7, loses: 1, to: J7}
    - {unit: Wright, strength: 4, origin: I7, to: J7}
    guns:
    - {unit: Hazard, strength: 2, origin: I7}
    - {unit: McGilvery, strength: 4, origin: I7}
    - {unit: Tompkins, strength: 4, origin: I7}
    tactic: all_out
  defence: {side: confederate, units: [{unit: Lee, strength: 0}, {unit: Rodes, strength: 8, loses: 1}], tactic: central}
  odds: '2:1'
  modifiers:
    terrain: 2
    flanked: -1
    attacking-headquarters: -1
    defending-headquarters: 1
    tactics: -2
    tactics-flanked: 3
  die: 4
  result: S
  winner: confederate
- event: combat
  at: G7
  attack:
    side: union
    units:
    - {unit: Caldwell, strength: 3, origin: G6, to: G6}
    - {unit: Robinson, strength: 3, origin: H8, to: H8}
    - {unit: Williams, strength: 4, origin: G6, to: G6}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Anderson, strength: 5}], tactic: central}
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, tactics: 1, tactics-flanked: 3}
  die: 2
  result: S
  winner: confederate
- event: bombardment
  at: H5
  attack: {side: union, guns: [{unit: Osborn, strength: 2, origin: H6}]}
  defence:
    side: confederate
    units: [{unit: Alexander, strength: 3}, {unit: Brown, strength: 3}, {unit: Early, strength: 1}]
  modifiers: {}
  die: 6
