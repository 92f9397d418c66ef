# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Early, order: Early F8-G7, path: [F8, G7], spent: 3, halt: attacked}
- event: march
  side: confederate
  unit: Johnson
  order: Johnson G6-G7
  path: [G6, G7]
  spent: 2
  halt: attacked
- {event: march, side: confederate, unit: McLaws, order: McLaws G6-G7, path: [G6, G7], spent: 2, halt: attacked}
- {event: march, side: confederate, unit: Lee, order: Lee with Early, path: [F8, G7], spent: 3, halt: escorted}
- event: march
  side: union
  unit: Ayres
  order: Ayres G7-H6
  path: [G7]
  spent: 0
  halt: pinned
  ordered: [G7, H6]
- event: march
  side: union
  unit: Geary
  order: Geary F7-G7
  path: [F7]
  spent: 0
  halt: crowded
  ordered: [F7, G7]
- event: march
  side: union
  unit: Hays
  order: Hays H4-H5 all out attack
  path: [H4, H5]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: Wadsworth, order: Wadsworth I9-J8, path: [I9, J8], spent: 3}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pender, order: Pender defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Howe, order: Howe defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Schurz, order: Schurz defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wright, order: Wright defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H5, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at G6, upshot: bombarded}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H5, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H5, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H5, upshot: supported}
- event: combat
  at: H5
  attack:
    side: union
    units: [{unit: Hays, strength: 3, origin: H4}]
    guns:
    - {unit: Calef, strength: 1, origin: G5}
    - {unit: Tompkins, strength: 4, origin: G5}
    - {unit: Tyler, strength: 5, origin: I5}
    - {unit: Wainwright, strength: 2, origin: I5}
    tactic: all_out
  defence:
    side: confederate
    units: [{unit: Heth, strength: 1, to: I6}, {unit: Pender, strength: 2, to: I6}]
    tactic: withdrawal
  odds: '4:1'
  modifiers: {attacking-headquarters: -1, tactics: -1}
  die: 3
  result: B
  winner: union
- event: combat
  at: G7
  attack:
    side: confederate
    units:
    - {unit: Early, strength: 3, origin: F8, loses: 1, to: F8}
    - {unit: Johnson, strength: 3, origin: G6, to: G6}
    - {unit: Lee, strength: 0, origin: F8, to: F8}
    - {unit: McLaws, strength: 3, origin: G6, to: G6}
    guns: [{unit: Alexander, strength: 2, origin: G6}]
    tactic: linear
  defence:
    side: union
    units: [{unit: Ayres, strength: 1}, {unit: Caldwell, strength: 2}, {unit: Wright, strength: 4}]
    tactic: central
  odds: '3:2'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, tactics: -1, tactics-flanked: 3}
  die: 6
  result: A
  winner: union
- event: bombardment
  at: G6
  attack: {side: union, guns: [{unit: Hazard, strength: 2, origin: H6}]}
  defence:
    side: confederate
    units: [{unit: Alexander, strength: 2}, {unit: Johnson, strength: 3, loses: 1}, {unit: McLaws, strength: 3}]
  modifiers: {}
  die: 1
- {event: arrival, side: confederate, unit: Pickett, road: Chambersburg Pike, at: A1}
