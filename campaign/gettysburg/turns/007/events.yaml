# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Barlow, order: Barlow F9-H9, path: [F9, G9, H9], spent: 4}
- {event: march, side: union, unit: Schurz, order: Schurz H12-H9, path: [H12, H11, H10, H9], spent: 3}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr H12-J12, path: [H12, I12, J12], spent: 4}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth K9-K10, path: [K9, K10], spent: 1}
- event: march
  side: confederate
  unit: Heth
  order: Heth H6-H10
  path: [H6, H7, H8, H9]
  spent: 3
  halt: attacked
  ordered: [H6, H7, H8, H9, H10]
- {event: march, side: confederate, unit: Pegram, order: Pegram H6-I5, path: [H6, I5], spent: 3}
- event: march
  side: confederate
  unit: Pender
  order: Pender exit Baltimore Turnpike
  path: [I7, J8, K9, K10]
  spent: 3
  halt: attacked
  ordered: [I7, J8, K9, K10, L11]
- {event: march, side: confederate, unit: Rodes, order: Rodes H4-I5, path: [H4, I5], spent: 3}
- {event: march, side: confederate, unit: Lee, order: Lee with Pegram, path: [H6, I5], spent: 3, halt: escorted}
- event: combat
  at: H9
  attack: {side: confederate, units: [{unit: Heth, strength: 5, origin: H8, loses: 1, to: H8}], tactic: linear}
  defence:
    side: union
    units: [{unit: Barlow, strength: 3}, {unit: Schurz, strength: 3}]
    guns: [{unit: Calef, strength: 1, origin: H10}]
    tactic: linear
  odds: '2:3'
  modifiers: {tactics: 0}
  die: 4
  result: A
  winner: union
- event: combat
  at: K10
  attack: {side: confederate, units: [{unit: Pender, strength: 6, origin: K9}], tactic: linear}
  defence: {side: union, units: [{unit: Wadsworth, strength: 1, loses: 1}], tactic: linear}
  odds: '4:1'
  modifiers: {tactics: 0}
  die: 3
  result: D
  winner: confederate
- {event: destroyed, side: union, unit: Wadsworth, at: K10, points: 4, how: losses}
