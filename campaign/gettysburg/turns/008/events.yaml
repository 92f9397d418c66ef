# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Schurz, order: Schurz J11-K11, path: [J11, K11], spent: 4}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr H9-G8, path: [H9, G8], spent: 3}
- event: march
  side: confederate
  unit: Heth
  order: Heth J8-K9 all out attack
  path: [J8, K9]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Pender
  order: Pender J8-K9 all out attack
  path: [J8, K9]
  spent: 1
  halt: attacked
- {event: march, side: confederate, unit: Lee, order: Lee with Heth, path: [J8, K9], spent: 1, halt: escorted}
- {event: obeyed, side: union, unit: Barlow, order: Barlow defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Wadsworth, order: Wadsworth defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at J8, upshot: engaged}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H5, upshot: bombarded}
- event: combat
  at: K9
  attack:
    side: confederate
    units:
    - {unit: Heth, strength: 5, origin: J8}
    - {unit: Lee, strength: 0, origin: J8}
    - {unit: Pender, strength: 5, origin: J8}
    tactic: all_out
  defence:
    side: union
    units: [{unit: Calef, strength: 1, to: L10}, {unit: Wadsworth, strength: 1, to: L10}]
    tactic: withdrawal
  odds: '4:1'
  modifiers: {attacking-headquarters: -1, tactics: -1}
  die: 5
  result: D
  winner: confederate
- event: bombardment
  at: H5
  attack: {side: confederate, guns: [{unit: Pegram, strength: 3, origin: H6}]}
  defence: {side: union, units: [{unit: Barlow, strength: 1}]}
  modifiers: {}
  die: 4
- {event: arrival, side: confederate, unit: Early, road: Harrisburg Road, at: J1}
