# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- event: march
  side: union
  unit: Barlow
  order: Barlow F9-H4
  path: [F9, F8, F7, G6, H5, H4]
  spent: 5
  halt: attacked
- {event: march, side: union, unit: Schurz, order: Schurz H12-J11, path: [H12, I11, J11], spent: 5}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr H12-H9, path: [H12, H11, H10, H9], spent: 3}
- event: march
  side: confederate
  unit: Heth
  order: Heth H6-J8 all out attack
  path: [H6, I7, J8]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Pender
  order: Pender I7-J8 all out attack
  path: [I7, J8]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Rodes
  order: Rodes H4-J8 all out attack
  path: [H4]
  spent: 0
  halt: pinned
  ordered: [H4, H5, H6, I7, J8]
- event: march
  side: confederate
  unit: Lee
  order: Lee with Heth
  path: [H6, I7, J8]
  spent: 2
  halt: escorted
- {event: obeyed, side: union, unit: Barlow, order: Barlow defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Buford, order: Buford defend delay, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at I7, upshot: engaged}
- event: combat
  at: H4
  attack: {side: union, units: [{unit: Barlow, strength: 3, origin: H5, loses: 2, to: H5}], tactic: linear}
  defence: {side: confederate, units: [{unit: Rodes, strength: 8}], tactic: linear}
  odds: '1:3'
  modifiers: {terrain: 1, tactics: 0}
  die: 6
  result: X
  winner: confederate
- {event: taken, audience: public, at: H4, side: confederate}
- {event: taken, audience: union, at: H4, side: confederate}
- event: combat
  at: J8
  attack:
    side: confederate
    units:
    - {unit: Heth, strength: 5, origin: I7}
    - {unit: Lee, strength: 0, origin: I7}
    - {unit: Pender, strength: 6, origin: I7, loses: 1}
    tactic: all_out
  defence:
    side: union
    units:
    - {unit: Buford, strength: 1, loses: 1}
    - {unit: Calef, strength: 1, to: K9}
    - {unit: Wadsworth, strength: 1, to: K9}
    tactic: delay
  odds: '3:1'
  modifiers: {attacking-headquarters: -1, tactics: 0}
  die: 4
  result: D
  winner: confederate
- {event: destroyed, side: union, unit: Buford, at: J8, points: 3, how: losses}
