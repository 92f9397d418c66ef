# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Barlow, order: Barlow F8-G7, path: [F8, G7], spent: 3}
- {event: march, side: union, unit: Buford, order: Buford I6-L11, path: [I6, I7, J8, K9, K10, L11], spent: 6}
- {event: march, side: union, unit: Robinson, order: Robinson H12-G11, path: [H12, G11], spent: 3}
- {event: march, side: union, unit: Schurz, order: Schurz G11-H8, path: [G11, H10, H9, H8], spent: 5}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr H12-H8, path: [H12, H11, H10, H9, H8], spent: 4}
- {event: march, side: union, unit: Wainwright, order: Wainwright H9-H8, path: [H9, H8], spent: 1}
- {event: march, side: confederate, unit: Pegram, order: Pegram H5-I5, path: [H5, I5], spent: 2}
- event: march
  side: confederate
  unit: Pender
  order: Pender H5-J6
  path: [H5, I5, J6]
  spent: 5
  halt: attacked
- {event: obeyed, side: union, unit: Barlow, order: Barlow defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Buford, order: Buford defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Schurz, order: Schurz defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at J6, upshot: supported}
- event: combat
  at: J6
  attack:
    side: confederate
    units: [{unit: Pender, strength: 7, origin: I5, loses: 1}]
    guns: [{unit: Pegram, strength: 3, origin: I5}]
    tactic: linear
  defence:
    side: union
    units: [{unit: Calef, strength: 1, to: K7}, {unit: Wadsworth, strength: 4, loses: 1, to: K7}]
    tactic: linear
  odds: '2:1'
  modifiers: {terrain: 2, tactics: 0}
  die: 2
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: J6, side: confederate}
- {event: taken, audience: public, at: J6, side: confederate}
- {event: taken, audience: union, at: J6, side: confederate}
- {event: taken, audience: confederate, at: J6, side: confederate}
- {event: taken, audience: umpire, at: G7, side: union}
- {event: taken, audience: union, at: G7, side: union}
- {event: taken, audience: public, at: G7, side: union}
- {event: taken, audience: confederate, at: G7, side: union}
