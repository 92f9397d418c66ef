# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Heth
  order: Heth A1-E3
  path: [A1, B1, C2, D2, E3]
  spent: 4
  halt: attacked
- event: combat
  at: E3
  attack: {side: confederate, units: [{unit: Heth, strength: 7, origin: D2, loses: 1, to: D2}], tactic: linear}
  defence: {side: union, units: [{unit: Buford, strength: 3}, {unit: Calef, strength: 1}], tactic: linear}
  odds: '3:2'
  modifiers: {terrain: 1, tactics: 0}
  die: 5
  result: A
  winner: union
- {event: taken, audience: public, at: E3, side: union}
- {event: taken, audience: confederate, at: E3, side: union}
- {event: arrival, side: confederate, unit: Pegram, road: Chambersburg Pike, at: A1}
