# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Heth
  order: Heth F4-G5 cautious advance
  path: [F4, G5]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Pegram, order: Pegram E3-G4, path: [E3, F3, G4], spent: 2}
- event: march
  side: union
  unit: Buford
  order: Buford G5-I4
  path: [G5]
  spent: 0
  halt: pinned
  ordered: [G5, H4, I4]
- event: march
  side: union
  unit: Calef
  order: Calef G5-F8
  path: [G5]
  spent: 0
  halt: pinned
  ordered: [G5, G6, F7, F8]
- {event: march, side: union, unit: Wadsworth, order: Wadsworth E12-F8, path: [E12, E11, F10, F9, F8], spent: 4}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at G5, upshot: supported}
- event: combat
  at: G5
  attack:
    side: confederate
    units: [{unit: Heth, strength: 6, origin: F4}]
    guns: [{unit: Pegram, strength: 3, origin: G4}]
    tactic: cautious
  defence:
    side: union
    units: [{unit: Buford, strength: 1, loses: 1}, {unit: Calef, strength: 1, to: H6}]
    tactic: linear
  odds: '4:1'
  modifiers: {tactics: 2}
  die: 1
  result: D
  winner: confederate
- {event: destroyed, side: union, unit: Buford, at: G5, points: 3, how: losses}
- {event: taken, audience: umpire, at: H6, side: union}
- {event: taken, audience: public, at: H6, side: union}
- {event: taken, audience: union, at: H6, side: union}
- {event: taken, audience: confederate, at: H6, side: union}
- {event: arrival, side: union, unit: Robinson, road: Emmitsburg Road, at: E12}
- {event: arrival, side: union, unit: Doubleday, road: Emmitsburg Road, at: E12}
- {event: arrival, side: confederate, unit: Pender, road: Chambersburg Pike, at: A1}
- {event: arrival, side: confederate, unit: Lee, road: Chambersburg Pike, at: A1}
