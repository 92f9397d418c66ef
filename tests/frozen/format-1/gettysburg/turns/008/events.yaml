# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Pegram, order: Pegram I5-G6, path: [I5, H5, G6], spent: 3}
- event: march
  side: confederate
  unit: Rodes
  order: Rodes H4-G7 cautious advance
  path: [H4, H5, G6, G7]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Rodes
  path: [H4, H5, G6, G7]
  spent: 4
  halt: escorted
- {event: march, side: union, unit: Calef, order: Calef K7-K9, path: [K7, K8, K9], spent: 4}
- {event: march, side: union, unit: Schurz, order: Schurz H8-H7, path: [H8, H7], spent: 1}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr H8-H7, path: [H8, H7], spent: 1}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth K7-K10, path: [K7, K8, K9, K10], spent: 5}
- {event: march, side: union, unit: Wainwright, order: Wainwright H8-H7, path: [H8, H7], spent: 1}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H6, upshot: bombarded}
- event: combat
  at: G7
  attack:
    side: confederate
    units: [{unit: Lee, strength: 0, origin: G6, to: G6}, {unit: Rodes, strength: 8, origin: G6, to: G6}]
    guns: [{unit: Pegram, strength: 3, origin: G6}]
    tactic: cautious
  defence: {side: union, units: [{unit: Barlow, strength: 3}], tactic: linear}
  odds: '3:1'
  modifiers: {terrain: 1, attacking-headquarters: -1, tactics: 2}
  die: 5
  result: S
  winner: union
- event: bombardment
  at: H6
  attack: {side: union, guns: [{unit: Wainwright, strength: 2, origin: H7}]}
  defence: {side: confederate, units: [{unit: Heth, strength: 5}]}
  modifiers: {terrain: 2}
  die: 1
- {event: arrival, side: confederate, unit: Early, road: Harrisburg Road, at: J1}
