# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Heth
  order: Heth G5-H6 all out attack
  path: [G5, H6]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Pender
  order: Pender E3-H6 all out attack
  path: [E3, F3, G4, H4, H5, H6]
  spent: 5
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Pender
  path: [E3, F3, G4, H4, H5, H6]
  spent: 5
  halt: escorted
- {event: march, side: union, unit: Doubleday, order: Doubleday F8-G11, path: [F8, F9, F10, G11], spent: 5}
- {event: march, side: union, unit: Robinson, order: Robinson F12-G11, path: [F12, G11], spent: 3}
- event: march
  side: union
  unit: Wainwright
  order: Wainwright E12-F8
  path: [E12, E11, F10, F9, F8]
  spent: 4
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at G5, upshot: engaged}
- event: combat
  at: H6
  attack:
    side: confederate
    units:
    - {unit: Heth, strength: 5, origin: G5}
    - {unit: Lee, strength: 0, origin: H5}
    - {unit: Pender, strength: 7, origin: H5, loses: 1}
    guns: [{unit: Pegram, strength: 3, origin: G5}]
    tactic: all_out
  defence:
    side: union
    units:
    - {unit: Buford, strength: 1, to: I7}
    - {unit: Calef, strength: 1, to: I7}
    - {unit: Wadsworth, strength: 4, loses: 3, to: I7}
    tactic: linear
  odds: '2:1'
  modifiers: {terrain: 2, flanked: -1, attacking-headquarters: -1, tactics: -1}
  die: 1
  result: B
  winner: confederate
- {event: taken, audience: umpire, at: H6, side: confederate}
- {event: taken, audience: public, at: H6, side: confederate}
- {event: taken, audience: union, at: H6, side: confederate}
- {event: taken, audience: confederate, at: H6, side: confederate}
- {event: arrival, side: union, unit: Schurz, road: Taneytown Road, at: H12}
- {event: arrival, side: union, unit: Barlow, road: Emmitsburg Road, at: E12}
- {event: arrival, side: confederate, unit: Rodes, road: Carlisle Road, at: H1}
- {event: taken, audience: umpire, at: G11, side: union}
- {event: taken, audience: union, at: G11, side: union}
