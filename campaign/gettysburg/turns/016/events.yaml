# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- event: march
  side: union
  unit: Ayres
  order: Ayres J3-H5 attack supported by artillery
  path: [J3, I3, H4, H5]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Barnes
  order: Barnes K4-H5 attack supported by artillery
  path: [K4, J4, I4, H4, H5]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Calef, order: Calef J5-I5, path: [J5, I5], spent: 2}
- {event: march, side: union, unit: Doubleday, order: Doubleday H8-F8, path: [H8, G8, F8], spent: 4}
- {event: march, side: union, unit: Geary, order: Geary H8-H9, path: [H8, H9], spent: 1}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys F9-H5 attack supported by artillery
  path: [F9, F8, F7, G6, H5]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Schurz, order: Schurz I7-H9, path: [I7, H8, H9], spent: 4}
- {event: march, side: union, unit: Wainwright, order: Wainwright J5-I5, path: [J5, I5], spent: 2}
- {event: march, side: union, unit: Williams, order: Williams H10-H9, path: [H10, H9], spent: 1}
- event: march
  side: confederate
  unit: Brown
  order: Brown H5-H6
  path: [H5]
  spent: 0
  halt: pinned
  ordered: [H5, H6]
- {event: march, side: confederate, unit: Early, order: Early H7-I7 all out attack, path: [H7, I7], spent: 2}
- event: march
  side: confederate
  unit: Hood
  order: Hood E3-G6
  path: [E3, F3, G4, H4, H5]
  spent: 4
  halt: joined
  ordered: [E3, F3, G4, H4, H5, G6]
- event: march
  side: confederate
  unit: Johnson
  order: Johnson I6-I7 all out attack
  path: [I6, I7]
  spent: 2
- {event: march, side: confederate, unit: McLaws, order: McLaws A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- event: march
  side: confederate
  unit: Pegram
  order: Pegram H5-H6
  path: [H5]
  spent: 0
  halt: pinned
  ordered: [H5, H6]
- {event: march, side: confederate, unit: Rodes, order: Rodes I6-I7 all out attack, path: [I6, I7], spent: 2}
- {event: march, side: confederate, unit: Lee, order: Lee with Rodes, path: [I6, I7], spent: 2, halt: escorted}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pender, order: Pender defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend delay, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H5, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H5, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at I7, upshot: engaged}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at I7, upshot: engaged}
- event: combat
  at: H5
  attack:
    side: union
    units:
    - {unit: Ayres, strength: 4, origin: H4}
    - {unit: Barnes, strength: 3, origin: H4}
    - {unit: Humphreys, strength: 5, origin: G6, loses: 1}
    guns: [{unit: Calef, strength: 1, origin: I5}, {unit: Wainwright, strength: 2, origin: I5}]
    tactic: supported
  defence:
    side: confederate
    units: [{unit: Brown, strength: 3, to: I6}, {unit: Hood, strength: 7, to: I6}, {unit: Pegram, strength: 2, to: I6}]
    tactic: delay
  odds: '1:1'
  modifiers: {flanked: -1, tactics: 0}
  die: 6
  result: A
  winner: union
- {event: arrival, side: union, unit: Hazard, road: Taneytown Road, at: H12, waits: room}
- {event: arrival, side: union, unit: Tyler, road: Taneytown Road, at: H12, waits: room}
- {event: arrival, side: confederate, unit: Alexander, road: Chambersburg Pike, at: A1}
