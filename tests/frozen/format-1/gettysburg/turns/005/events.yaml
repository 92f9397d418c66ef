# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Calef, order: Calef I5-J6, path: [I5, J6], spent: 3}
- {event: march, side: union, unit: Doubleday, order: Doubleday F12-G11, path: [F12, G11], spent: 3}
- {event: march, side: union, unit: Robinson, order: Robinson G10-H12, path: [G10, H11, H12], spent: 4}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth I5-J6, path: [I5, J6], spent: 3}
- {event: march, side: union, unit: Wainwright, order: Wainwright E12-F9, path: [E12, E11, F10, F9], spent: 3}
- {event: march, side: confederate, unit: Pegram, order: Pegram D2-G4, path: [D2, E3, F3, G4], spent: 3}
- event: march
  side: confederate
  unit: Pender
  order: Pender D2-H5 cautious advance
  path: [D2, E3, F3, G4, H4, H5]
  spent: 5
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Pender
  path: [D2, E3, F3, G4, H4, H5]
  spent: 5
  halt: escorted
- {event: obeyed, side: union, unit: Militia, order: Militia defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Buford, order: Buford defend delay, upshot: defended}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H5, upshot: supported}
- event: combat
  at: H5
  attack:
    side: confederate
    units: [{unit: Lee, strength: 0, origin: H4}, {unit: Pender, strength: 7, origin: H4}]
    guns: [{unit: Pegram, strength: 3, origin: G4}]
    tactic: cautious
  defence: {side: union, units: [{unit: Buford, strength: 3, to: I6}], tactic: delay}
  odds: '3:1'
  modifiers: {attacking-headquarters: -1, tactics: 1}
  die: 2
  result: D
  winner: confederate
- {event: arrival, side: union, unit: Schurz, road: Taneytown Road, at: H12}
- {event: arrival, side: union, unit: Barlow, road: Emmitsburg Road, at: E12}
- {event: arrival, side: confederate, unit: Rodes, road: Carlisle Road, at: H1}
- {event: taken, audience: umpire, at: J6, side: union}
- {event: taken, audience: union, at: J6, side: union}
- {event: taken, audience: umpire, at: G11, side: union}
- {event: taken, audience: union, at: G11, side: union}
- {event: taken, audience: confederate, at: J6, side: union}
