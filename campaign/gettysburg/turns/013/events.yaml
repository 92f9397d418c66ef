# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Birney, order: Birney G11-H10, path: [G11, H10], spent: 3, halt: attacked}
- {event: march, side: union, unit: Osborn, order: Osborn H12-H11, path: [H12, H11], spent: 1}
- event: march
  side: union
  unit: Williams
  order: Williams G6-F7 cautious advance
  path: [G6, F7]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Anderson
  order: Anderson H5-H6 cautious advance
  path: [H5, H6]
  spent: 1
  halt: attacked
- {event: march, side: confederate, unit: Brown, order: Brown A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- event: march
  side: confederate
  unit: Early
  order: Early H5-H6 cautious advance
  path: [H5, H6]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Heth
  order: Heth H10-H6 cautious advance
  path: [H10]
  spent: 0
  halt: pinned
  ordered: [H10, H9, H8, H7, H6]
- {event: march, side: confederate, unit: Johnson, order: Johnson A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- event: march
  side: confederate
  unit: Pegram
  order: Pegram F7-D7
  path: [F7]
  spent: 0
  halt: pinned
  ordered: [F7, E7, D7]
- {event: obeyed, side: union, unit: Robinson, order: Robinson defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Schurz, order: Schurz defend counterattack, upshot: defended}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H10, upshot: supported}
- event: combat
  at: H6
  attack:
    side: confederate
    units: [{unit: Anderson, strength: 7, origin: H5, loses: 1, to: H5}, {unit: Early, strength: 5, origin: H5, to: H5}]
    tactic: cautious
  defence:
    side: union
    units: [{unit: Barlow, strength: 3, loses: 1}, {unit: Schurz, strength: 3}]
    tactic: counterattack
  odds: '2:1'
  modifiers: {terrain: 2, tactics: -1}
  die: 6
  result: A
  winner: union
- event: combat
  at: F7
  attack: {side: union, units: [{unit: Williams, strength: 5, origin: G6, to: G6}], tactic: cautious}
  defence: {side: confederate, units: [{unit: Pegram, strength: 1}], tactic: linear}
  odds: '4:1'
  modifiers: {tactics: 2}
  die: 5
  result: S
  winner: confederate
- event: combat
  at: H10
  attack:
    side: union
    units: [{unit: Birney, strength: 4, origin: G11, loses: 1}]
    guns: [{unit: Osborn, strength: 2, origin: H11}]
    tactic: linear
  defence: {side: confederate, units: [{unit: Heth, strength: 2, loses: 1, to: I9}], tactic: linear}
  odds: '3:1'
  modifiers: {tactics: 0}
  die: 5
  result: C
  winner: union
- {event: taken, audience: umpire, at: I9, side: confederate}
- {event: taken, audience: public, at: I9, side: confederate}
- {event: taken, audience: union, at: I9, side: confederate}
- {event: taken, audience: confederate, at: I9, side: confederate}
