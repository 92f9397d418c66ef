# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- event: march
  side: confederate
  unit: Heth
  order: Heth A1-E3
  path: [A1, B1, C2, D2, E3]
  spent: 4
  halt: attacked
- event: combat
  at: E3
  attack: {side: confederate, units: [{unit: Heth, strength: 7, origin: D2, loses: 1}], tactic: linear}
  defence:
    side: union
    units: [{unit: Buford, strength: 3, loses: 1, to: F4}, {unit: Calef, strength: 1, to: F4}]
    tactic: linear
  odds: '3:2'
  modifiers: {terrain: 1, tactics: 0}
  die: 2
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: E3, side: confederate}
- {event: taken, audience: public, at: E3, side: confederate}
- {event: taken, audience: union, at: E3, side: confederate}
- {event: taken, audience: confederate, at: E3, side: confederate}
- {event: taken, audience: umpire, at: F4, side: union}
- {event: taken, audience: public, at: F4, side: union}
- {event: taken, audience: union, at: F4, side: union}
- {event: taken, audience: confederate, at: F4, side: union}
- {event: arrival, side: confederate, unit: Pegram, road: Chambersburg Pike, at: A1}
