# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Heth
  order: Heth E3-F4 attack supported by artillery
  path: [E3, F4]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Pegram, order: Pegram A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at F4, upshot: supported}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at E3, upshot: engaged}
- event: combat
  at: F4
  attack:
    side: confederate
    units: [{unit: Heth, strength: 6, origin: E3}]
    guns: [{unit: Pegram, strength: 3, origin: E3}]
    tactic: supported
  defence:
    side: union
    units: [{unit: Buford, strength: 2, loses: 1, to: G5}, {unit: Calef, strength: 1, to: G5}]
    tactic: linear
  odds: '3:1'
  modifiers: {terrain: 1, tactics: -1}
  die: 2
  result: D
  winner: confederate
- {event: taken, audience: umpire, at: F4, side: confederate}
- {event: taken, audience: public, at: F4, side: confederate}
- {event: taken, audience: union, at: F4, side: confederate}
- {event: taken, audience: confederate, at: F4, side: confederate}
- {event: arrival, side: union, unit: Wadsworth, road: Emmitsburg Road, at: E12}
