# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: obeyed, side: union, unit: Tyler, order: march Tyler by Taneytown Road, upshot: rerouted}
- event: march
  side: union
  unit: Ayres
  order: Ayres H5-H6 all out attack
  path: [H5, H6]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Doubleday
  order: Doubleday H5-H6 all out attack
  path: [H5, H6]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: Hays, order: Hays H12-G11, path: [H12, G11], spent: 3}
- event: march
  side: union
  unit: Schurz
  order: Schurz H9-H6 all out attack
  path: [H9, H8, H7, H6]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Steinwehr, order: Steinwehr H12-G12, path: [H12, G12], spent: 4}
- {event: march, side: union, unit: Williams, order: Williams H9-I10, path: [H9, I10], spent: 3}
- {event: march, side: union, unit: Meade, order: Meade J8-H12, path: [J8, I9, H10, H11, H12], spent: 8}
- {event: march, side: confederate, unit: Alexander, order: Alexander E3-H4, path: [E3, F3, G4, H4], spent: 3}
- {event: march, side: confederate, unit: Brown, order: Brown I6-H6, path: [I6, H6], spent: 3, halt: joined}
- event: march
  side: confederate
  unit: Early
  order: Early I7-G7
  path: [I7, H7, G7]
  spent: 4
  halt: attacked
- {event: march, side: confederate, unit: Heth, order: Heth F8-G7, path: [F8, G7], spent: 3, halt: attacked}
- event: march
  side: confederate
  unit: Hood
  order: Hood I5-J8 all out attack
  path: [I5, I6, I7, J8]
  spent: 5
  halt: attacked
- event: march
  side: confederate
  unit: Johnson
  order: Johnson I7-G7
  path: [I7, H7, G7]
  spent: 4
  halt: attacked
- {event: march, side: confederate, unit: Pegram, order: Pegram I6-H6, path: [I6, H6], spent: 3, halt: joined}
- event: march
  side: confederate
  unit: Rodes
  order: Rodes I7-J8 all out attack
  path: [I7, J8]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Early
  path: [I7, H7, G7]
  spent: 4
  halt: escorted
- {event: obeyed, side: union, unit: Caldwell, order: Caldwell defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Geary, order: Geary defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Gibbon, order: Gibbon defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Anderson, order: Anderson defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at I5, upshot: no-target}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at I5, upshot: no-target}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at H5, upshot: no-target}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at G7, upshot: engaged}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at G7, upshot: engaged}
- event: combat
  at: H6
  attack:
    side: union
    units:
    - {unit: Ayres, strength: 4, origin: H5, loses: 2, to: H5}
    - {unit: Doubleday, strength: 4, origin: H5, loses: 1, to: H5}
    - {unit: Schurz, strength: 3, origin: H7, to: H7}
    tactic: all_out
  defence:
    side: confederate
    units: [{unit: Anderson, strength: 4, loses: 1}, {unit: Brown, strength: 3}, {unit: Pegram, strength: 2}]
    tactic: central
  odds: '1:1'
  modifiers: {terrain: 2, flanked: -1, defending-headquarters: 1, tactics: -2, tactics-flanked: 3}
  die: 6
  result: X
  winner: confederate
- event: combat
  at: G7
  attack:
    side: confederate
    units:
    - {unit: Early, strength: 5, origin: H7, loses: 1}
    - {unit: Heth, strength: 5, origin: F8}
    - {unit: Johnson, strength: 5, origin: H7}
    - {unit: Lee, strength: 0, origin: H7}
    tactic: linear
  defence:
    side: union
    units:
    - {unit: Barnes, strength: 3, to: F6}
    - {unit: Geary, strength: 4, loses: 1, to: F6}
    - {unit: Humphreys, strength: 4, to: F6}
    tactic: central
  odds: '1:1'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, tactics: -1, tactics-flanked: 3}
  die: 1
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: G7, side: confederate}
- {event: taken, audience: public, at: G7, side: confederate}
- {event: taken, audience: union, at: G7, side: confederate}
- {event: taken, audience: confederate, at: G7, side: confederate}
- event: combat
  at: J8
  attack:
    side: confederate
    units: [{unit: Hood, strength: 6, origin: I7, loses: 1}, {unit: Rodes, strength: 5, origin: I7}]
    tactic: all_out
  defence: {side: union, units: [{unit: Gibbon, strength: 1, to: K9}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {tactics: -1}
  die: 6
  result: C
  winner: confederate
- {event: arrival, side: union, unit: Tyler, road: Taneytown Road, at: H12}
- {event: arrival, side: union, unit: McGilvery, road: Taneytown Road, at: H12}
- {event: taken, audience: umpire, at: G12, side: union}
- {event: taken, audience: union, at: G12, side: union}
