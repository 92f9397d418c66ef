# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Barlow, order: Barlow E12-F9, path: [E12, E11, F10, F9], spent: 3}
- {event: march, side: union, unit: Wainwright, order: Wainwright F8-G11, path: [F8, F9, F10, G11], spent: 5}
- {event: march, side: confederate, unit: Pegram, order: Pegram G5-H6, path: [G5, H6], spent: 3}
- event: march
  side: confederate
  unit: Pender
  order: Pender H6-I7 cautious advance
  path: [H6, I7]
  spent: 1
  halt: attacked
- {event: march, side: confederate, unit: Rodes, order: Rodes H1-H4, path: [H1, H2, H3, H4], spent: 3}
- {event: obeyed, side: union, unit: Buford, order: Buford defend delay, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H6, upshot: engaged}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at I7, upshot: supported}
- event: combat
  at: I7
  attack:
    side: confederate
    units: [{unit: Pender, strength: 6, origin: H6}]
    guns: [{unit: Pegram, strength: 3, origin: H6}]
    tactic: cautious
  defence:
    side: union
    units:
    - {unit: Buford, strength: 1, to: J8}
    - {unit: Calef, strength: 1, to: J8}
    - {unit: Wadsworth, strength: 1, to: J8}
    tactic: delay
  odds: '3:1'
  modifiers: {attacking-headquarters: -1, tactics: 1}
  die: 6
  result: S
  winner: confederate
- {event: arrival, side: union, unit: Steinwehr, road: Taneytown Road, at: H12}
- {event: arrival, side: union, unit: Osborn, road: Taneytown Road, at: H12}
- {event: taken, audience: umpire, at: H4, side: confederate}
- {event: taken, audience: confederate, at: H4, side: confederate}
