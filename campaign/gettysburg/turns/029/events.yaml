# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Hays, order: Hays H5-H6, path: [H5, H6], spent: 1}
- {event: march, side: union, unit: Tompkins, order: Tompkins G5-J3, path: [G5, H4, I3, J3], spent: 5}
- {event: march, side: union, unit: Tyler, order: Tyler I5-H4, path: [I5, H4], spent: 3}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth J8-K9, path: [J8, K9], spent: 1}
- {event: march, side: union, unit: Wainwright, order: Wainwright I5-J6, path: [I5, J6], spent: 3}
- event: march
  side: confederate
  unit: Early
  order: Early F8-F7 all out attack
  path: [F8, F7]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Johnson
  order: Johnson G6-F7 all out attack
  path: [G6, F7]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: McLaws
  order: McLaws G6-F7 all out attack
  path: [G6, F7]
  spent: 1
  halt: attacked
- {event: march, side: confederate, unit: Pickett, order: Pickett A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- {event: march, side: confederate, unit: Lee, order: Lee with Early, path: [F8, F7], spent: 1, halt: escorted}
- {event: obeyed, side: union, unit: Calef, order: Calef defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Howe, order: Howe defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wright, order: Wright defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Geary, order: Geary defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pender, order: Pender defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Stuart, order: Stuart defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at G6, upshot: bombarded}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at G6, upshot: bombarded}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at G3, upshot: bombarded}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at I6, upshot: bombarded}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at F7, upshot: supported}
- event: combat
  at: F7
  attack:
    side: confederate
    units:
    - {unit: Early, strength: 2, origin: F8}
    - {unit: Johnson, strength: 2, origin: G6}
    - {unit: Lee, strength: 0, origin: F8}
    - {unit: McLaws, strength: 3, origin: G6}
    guns: [{unit: Alexander, strength: 2, origin: G6}]
    tactic: all_out
  defence: {side: union, units: [{unit: Geary, strength: 1, loses: 1}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {flanked: -1, attacking-headquarters: -1, tactics: -1}
  die: 1
  result: R
  winner: confederate
- {event: destroyed, side: union, unit: Geary, at: F7, points: 4, how: losses}
- event: bombardment
  at: G3
  attack: {side: union, guns: [{unit: Tyler, strength: 5, origin: H4}]}
  defence: {side: confederate, units: [{unit: Stuart, strength: 6}]}
  modifiers: {}
  die: 3
- event: bombardment
  at: G6
  attack: {side: union, guns: [{unit: Calef, strength: 1, origin: G5}, {unit: Hazard, strength: 2, origin: H6}]}
  defence: {side: confederate, units: [{unit: Alexander, strength: 2, loses: 1}]}
  modifiers: {}
  die: 1
- event: bombardment
  at: I6
  attack: {side: union, guns: [{unit: Wainwright, strength: 2, origin: J6}]}
  defence: {side: confederate, units: [{unit: Heth, strength: 1}, {unit: Pender, strength: 2}]}
  modifiers: {terrain: 1}
  die: 1
