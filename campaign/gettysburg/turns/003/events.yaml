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
- {event: march, side: union, unit: Wadsworth, order: Wadsworth E12-F8, path: [E12, E11, F10, F9, F8], spent: 4}
- {event: obeyed, side: union, unit: Buford, order: Buford defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at G5, upshot: supported}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at F4, upshot: engaged}
- event: combat
  at: G5
  attack:
    side: confederate
    units: [{unit: Heth, strength: 6, origin: F4}]
    guns: [{unit: Pegram, strength: 3, origin: G4}]
    tactic: cautious
  defence:
    side: union
    units: [{unit: Buford, strength: 1, to: H6}, {unit: Calef, strength: 1, to: H6}]
    tactic: withdrawal
  odds: '4:1'
  modifiers: {tactics: 1}
  die: 1
  result: B
  winner: confederate
- {event: taken, audience: umpire, at: H6, side: union}
- {event: taken, audience: public, at: H6, side: union}
- {event: taken, audience: union, at: H6, side: union}
- {event: taken, audience: confederate, at: H6, side: union}
- {event: arrival, side: union, unit: Robinson, road: Emmitsburg Road, at: E12}
- {event: arrival, side: union, unit: Doubleday, road: Emmitsburg Road, at: E12}
- {event: arrival, side: confederate, unit: Pender, road: Chambersburg Pike, at: A1}
- {event: arrival, side: confederate, unit: Lee, road: Chambersburg Pike, at: A1}
