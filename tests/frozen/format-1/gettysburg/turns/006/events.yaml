# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Pegram, order: Pegram G4-H5, path: [G4, H4, H5], spent: 2}
- {event: march, side: confederate, unit: Pender, order: Pender H5-I6, path: [H5, I6], spent: 3, halt: attacked}
- {event: march, side: confederate, unit: Rodes, order: Rodes H1-H4, path: [H1, H2, H3, H4], spent: 3}
- {event: march, side: confederate, unit: Lee, order: Lee H5-H4, path: [H5, H4], spent: 1}
- {event: march, side: union, unit: Barlow, order: Barlow E12-F8, path: [E12, E11, F10, F9, F8], spent: 4}
- event: march
  side: union
  unit: Buford
  order: Buford I6-J6
  path: [I6]
  spent: 0
  halt: pinned
  ordered: [I6, J6]
- {event: march, side: union, unit: Schurz, order: Schurz H12-G11, path: [H12, G11], spent: 3}
- {event: march, side: union, unit: Wainwright, order: Wainwright F9-H9, path: [F9, G9, H9], spent: 4}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Barlow, order: Barlow defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Militia, order: Militia defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at I6, upshot: supported}
- event: combat
  at: I6
  attack:
    side: confederate
    units: [{unit: Pender, strength: 7, origin: H5, to: H5}]
    guns: [{unit: Pegram, strength: 3, origin: H5}]
    tactic: linear
  defence:
    side: union
    units: [{unit: Buford, strength: 3}]
    guns: [{unit: Calef, strength: 1, origin: J6}]
    tactic: linear
  odds: '2:1'
  modifiers: {terrain: 1, tactics: 0}
  die: 5
  result: S
  winner: union
- {event: taken, audience: public, at: J6, side: union}
- {event: arrival, side: union, unit: Steinwehr, road: Taneytown Road, at: H12}
- {event: arrival, side: union, unit: Osborn, road: Taneytown Road, at: H12}
- {event: taken, audience: union, at: H4, side: confederate}
- {event: taken, audience: umpire, at: H4, side: confederate}
- {event: taken, audience: confederate, at: H4, side: confederate}
