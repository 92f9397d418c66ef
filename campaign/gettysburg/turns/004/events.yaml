# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Doubleday, order: Doubleday E12-F8, path: [E12, E11, F10, F9, F8], spent: 4}
- {event: march, side: union, unit: Robinson, order: Robinson E12-F12, path: [E12, F12], spent: 2}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth F8-H6, path: [F8, F7, G6, H5, H6], spent: 4}
- event: march
  side: confederate
  unit: Heth
  order: Heth G5-H6 cautious advance
  path: [G5, H6]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Pegram, order: Pegram G4-G5, path: [G4, G5], spent: 2}
- {event: march, side: confederate, unit: Pender, order: Pender A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- event: march
  side: confederate
  unit: Lee
  order: Lee with Pender
  path: [A1, B1, C2, D2, E3]
  spent: 4
  halt: escorted
- {event: obeyed, side: union, unit: Wadsworth, order: Wadsworth defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at G5, upshot: engaged}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H6, upshot: supported}
- event: combat
  at: H6
  attack:
    side: confederate
    units: [{unit: Heth, strength: 6, origin: G5, loses: 1, to: G5}]
    guns: [{unit: Pegram, strength: 3, origin: G5}]
    tactic: cautious
  defence:
    side: union
    units: [{unit: Buford, strength: 1}, {unit: Calef, strength: 1}, {unit: Wadsworth, strength: 4}]
    tactic: central
  odds: '3:2'
  modifiers: {terrain: 2, tactics: 1}
  die: 5
  result: X
  winner: union
- {event: arrival, side: union, unit: Wainwright, road: Emmitsburg Road, at: E12}
