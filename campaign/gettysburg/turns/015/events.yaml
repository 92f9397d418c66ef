# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: obeyed, side: union, unit: Hays, order: march Hays by Taneytown Road, upshot: rerouted}
- {event: march, side: union, unit: Ayres, order: Ayres L4-J3, path: [L4, K4, J3], spent: 4}
- {event: march, side: union, unit: Barnes, order: Barnes L4-K4, path: [L4, K4], spent: 1}
- event: march
  side: union
  unit: Doubleday
  order: Doubleday H12-H7 cautious advance
  path: [H12, H11, H10, H9, H8, H7]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: Geary
  order: Geary H8-H7 cautious advance
  path: [H8, H7]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: Humphreys, order: Humphreys E12-F9, path: [E12, E11, F10, F9], spent: 3}
- event: march
  side: union
  unit: Schurz
  order: Schurz K9-H7 cautious advance
  path: [K9, J8, I7, H7]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Williams, order: Williams I7-H10, path: [I7, H8, H9, H10], spent: 5}
- {event: march, side: confederate, unit: Brown, order: Brown G5-H5, path: [G5, H5], spent: 2}
- event: march
  side: confederate
  unit: Early
  order: Early H7-I6 all out attack
  path: [H7]
  spent: 0
  halt: pinned
  ordered: [H7, I6]
- {event: march, side: confederate, unit: Hood, order: Hood A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- event: march
  side: confederate
  unit: Johnson
  order: Johnson H6-I6 all out attack
  path: [H6, I6]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Pegram, order: Pegram G6-H5, path: [G6, H5], spent: 1}
- event: march
  side: confederate
  unit: Rodes
  order: Rodes H6-I6 all out attack
  path: [H6, I6]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Johnson
  path: [H6, I6]
  spent: 3
  halt: escorted
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend central position, upshot: defended}
- event: obeyed
  side: confederate
  unit: Anderson
  order: Anderson defend central position
  upshot: unattacked
- {event: obeyed, side: confederate, unit: Pender, order: Pender defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H7, upshot: engaged}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H7, upshot: engaged}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at I6, upshot: supported}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at I6, upshot: supported}
- event: combat
  at: I6
  attack:
    side: confederate
    units:
    - {unit: Johnson, strength: 6, origin: H6, loses: 1}
    - {unit: Lee, strength: 0, origin: H6}
    - {unit: Rodes, strength: 6, origin: H6}
    guns: [{unit: Brown, strength: 3, origin: H5}, {unit: Pegram, strength: 2, origin: H5}]
    tactic: all_out
  defence:
    side: union
    units:
    - {unit: Calef, strength: 1, to: J5}
    - {unit: Robinson, strength: 2, loses: 2}
    - {unit: Wainwright, strength: 2, to: J5}
    tactic: central
  odds: '3:1'
  modifiers: {terrain: 1, attacking-headquarters: -1, tactics: -2}
  die: 5
  result: D
  winner: confederate
- {event: destroyed, side: union, unit: Robinson, at: I6, points: 3, how: losses}
- event: combat
  at: H7
  attack:
    side: union
    units:
    - {unit: Doubleday, strength: 5, origin: H8, to: H8}
    - {unit: Geary, strength: 4, origin: H8, to: H8}
    - {unit: Schurz, strength: 3, origin: I7, to: I7}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Early, strength: 5}], tactic: linear}
  odds: '2:1'
  modifiers: {flanked: -1, defending-headquarters: 1, tactics: 2}
  die: 5
  result: A
  winner: confederate
- {event: arrival, side: union, unit: Hays, road: Taneytown Road, at: H12}
- {event: arrival, side: union, unit: Hazard, road: Taneytown Road, at: H12, waits: room}
- {event: arrival, side: union, unit: Tyler, road: Taneytown Road, at: H12, waits: room}
- {event: arrival, side: confederate, unit: McLaws, road: Chambersburg Pike, at: A1}
- {event: taken, audience: umpire, at: K4, side: union}
- {event: taken, audience: union, at: K4, side: union}
- {event: taken, audience: confederate, at: K4, side: union}
