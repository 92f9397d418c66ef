# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Doubleday, order: Doubleday H8-H12, path: [H8, H9, H10, H11, H12], spent: 4}
- {event: march, side: union, unit: Schurz, order: Schurz J8-K9, path: [J8, K9], spent: 1}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr H11-H12, path: [H11, H12], spent: 1}
- event: march
  side: union
  unit: Wainwright
  order: Wainwright I6-H6
  path: [I6]
  spent: 0
  halt: crowded
  ordered: [I6, H6]
- event: march
  side: confederate
  unit: Anderson
  order: Anderson H5-H6 all out attack
  path: [H5, H6]
  spent: 1
  halt: attacked
- {event: march, side: confederate, unit: Brown, order: Brown A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- event: march
  side: confederate
  unit: Early
  order: Early H7-H6 all out attack
  path: [H7, H6]
  spent: 1
  halt: attacked
- {event: march, side: confederate, unit: Johnson, order: Johnson A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- event: march
  side: confederate
  unit: Rodes
  order: Rodes H7-H6 all out attack
  path: [H7, H6]
  spent: 1
  halt: attacked
- {event: march, side: confederate, unit: Lee, order: Lee with Rodes, path: [H7, H6], spent: 1, halt: escorted}
- {event: obeyed, side: union, unit: Geary, order: Geary defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Williams, order: Williams defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at G6, upshot: engaged}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at G6, upshot: out-of-range}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H6, upshot: supported}
- event: combat
  at: H6
  attack:
    side: confederate
    units:
    - {unit: Anderson, strength: 7, origin: H5, loses: 1, to: H5}
    - {unit: Early, strength: 5, origin: H7, to: H7}
    - {unit: Lee, strength: 0, origin: H7, to: H5}
    - {unit: Rodes, strength: 8, origin: H7, loses: 1, to: H7}
    guns: [{unit: Pegram, strength: 2, origin: G6}]
    tactic: all_out
  defence:
    side: union
    units: [{unit: Calef, strength: 1}, {unit: Robinson, strength: 3}, {unit: Williams, strength: 4, loses: 1}]
    tactic: central
  odds: '2:1'
  modifiers: {terrain: 2, flanked: -1, attacking-headquarters: -1, tactics: -2, tactics-flanked: 3}
  die: 6
  result: A
  winner: union
