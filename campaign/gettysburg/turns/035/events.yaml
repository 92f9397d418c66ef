# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Alexander, order: Alexander H9-H11, path: [H9, H10, H11], spent: 2}
- {event: march, side: confederate, unit: Johnson, order: Johnson G4-H4, path: [G4, H4], spent: 1}
- event: march
  side: confederate
  unit: McLaws
  order: McLaws H9-H12 all out attack
  path: [H9, H10, H11, H12]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Rodes
  order: Rodes H9-H12 all out attack
  path: [H9, H10, H11, H12]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Stuart
  order: Stuart G11-H12 all out attack
  path: [G11, H12]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with McLaws
  path: [H9, H10, H11, H12]
  spent: 3
  halt: escorted
- event: march
  side: union
  unit: Ayres
  order: Ayres G5-I6 cautious advance
  path: [G5, H5, I6]
  spent: 5
  halt: attacked
- {event: march, side: union, unit: Barnes, order: Barnes F5-G7, path: [F5, F6, G7], spent: 5}
- {event: march, side: union, unit: Hays, order: Hays K9-H7, path: [K9, J8, I7, H7], spent: 4}
- {event: march, side: union, unit: Howe, order: Howe K9-H6, path: [K9, J8, I7, H6], spent: 3}
- event: march
  side: union
  unit: Newton
  order: Newton I5-I6 cautious advance
  path: [I5, I6]
  spent: 2
  halt: attacked
- {event: march, side: union, unit: Robinson, order: Robinson E10-F10, path: [E10, F10], spent: 2}
- {event: march, side: union, unit: Williams, order: Williams K9-J6, path: [K9, J8, I7, J6], spent: 5}
- event: march
  side: union
  unit: Wright
  order: Wright H6-I6 cautious advance
  path: [H6, I6]
  spent: 3
  halt: attacked
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pickett, order: Pickett defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Geary, order: Geary defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Robertson, order: Robertson defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Caldwell, order: Caldwell defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at H12, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at H12, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at I6, upshot: supported}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at I6, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at I6, upshot: supported}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at I6, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at I6, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at I6, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at G11, upshot: engaged}
- event: combat
  at: I6
  attack:
    side: union
    units:
    - {unit: Ayres, strength: 2, origin: H5}
    - {unit: Newton, strength: 3, origin: I5}
    - {unit: Wright, strength: 3, origin: H6}
    guns:
    - {unit: Hazard, strength: 2, origin: H5}
    - {unit: McGilvery, strength: 3, origin: H5}
    - {unit: Osborn, strength: 2, origin: H5}
    - {unit: Robertson, strength: 2, origin: I5}
    - {unit: Tompkins, strength: 4, origin: H7}
    - {unit: Tyler, strength: 5, origin: H7}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Pickett, strength: 4, loses: 1, to: J7}], tactic: central}
  odds: '4:1'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, tactics: 1, tactics-flanked: 3}
  die: 2
  result: C
  winner: union
- event: combat
  at: H12
  attack:
    side: confederate
    units:
    - {unit: Lee, strength: 0, origin: H11}
    - {unit: McLaws, strength: 4, origin: H11, loses: 1}
    - {unit: Rodes, strength: 4, origin: H11, loses: 1}
    - {unit: Stuart, strength: 3, origin: G11}
    guns: [{unit: Alexander, strength: 3, origin: H11}, {unit: Brown, strength: 3, origin: G11}]
    tactic: all_out
  defence:
    side: union
    units:
    - {unit: Caldwell, strength: 3, loses: 2, to: I12}
    - {unit: Humphreys, strength: 2, to: I12}
    - {unit: Wainwright, strength: 2, to: I12}
    tactic: central
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, tactics: -2, tactics-flanked: 3}
  die: 3
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: G7, side: union}
- {event: taken, audience: union, at: G7, side: union}
- {event: taken, audience: umpire, at: F10, side: union}
- {event: taken, audience: union, at: F10, side: union}
- {event: taken, audience: public, at: F10, side: union}
- {event: taken, audience: confederate, at: F10, side: union}
