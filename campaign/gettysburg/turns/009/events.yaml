# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Calef, order: Calef L10-K12, path: [L10, K11, K12], spent: 5}
- {event: march, side: union, unit: Schurz, order: Schurz K11-L12, path: [K11, L12], spent: 3}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr G8-G7, path: [G8, G7], spent: 2}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth L10-K12, path: [L10, K11, K12], spent: 5}
- event: march
  side: confederate
  unit: Early
  order: Early J1-H5 all out attack
  path: [J1, I2, H3, H4, H5]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Heth
  order: Heth K9-H5 all out attack
  path: [K9, J8, I7, H6, H5]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Pender
  order: Pender K9-H5 all out attack
  path: [K9, J8, I7, H6, H5]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Heth
  path: [K9, J8, I7, H6, H5]
  spent: 4
  halt: escorted
- {event: obeyed, side: union, unit: Barlow, order: Barlow defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H5, upshot: supported}
- event: combat
  at: H5
  attack:
    side: confederate
    units:
    - {unit: Early, strength: 5, origin: H4}
    - {unit: Heth, strength: 5, origin: H6}
    - {unit: Lee, strength: 0, origin: H6}
    - {unit: Pender, strength: 5, origin: H6}
    guns: [{unit: Pegram, strength: 3, origin: H6}]
    tactic: all_out
  defence: {side: union, units: [{unit: Barlow, strength: 1, loses: 1}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {flanked: -1, attacking-headquarters: -1, tactics: -1}
  die: 3
  result: R
  winner: confederate
- {event: destroyed, side: union, unit: Barlow, at: H5, points: 3, how: losses}
- {event: arrival, side: union, unit: Williams, road: Baltimore Turnpike, at: L11}
- {event: arrival, side: union, unit: Geary, road: Baltimore Turnpike, at: L11}
- {event: taken, audience: umpire, at: G7, side: union}
- {event: taken, audience: union, at: G7, side: union}
- {event: taken, audience: public, at: G7, side: union}
- {event: taken, audience: confederate, at: G7, side: union}
