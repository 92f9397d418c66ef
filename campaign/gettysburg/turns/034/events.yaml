# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Ayres, order: Ayres G4-H4, path: [G4, H4], spent: 1, halt: attacked}
- {event: march, side: union, unit: Barnes, order: Barnes G3-F5, path: [G3, F4, F5], spent: 5}
- {event: march, side: union, unit: Birney, order: Birney L11-H6, path: [L11, K10, K9, J8, I7, H6], spent: 5}
- {event: march, side: union, unit: Hays, order: Hays L11-K9, path: [L11, K10, K9], spent: 2}
- {event: march, side: union, unit: Hazard, order: Hazard H7-H5, path: [H7, H6, H5], spent: 2}
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick I3-H4
  path: [I3, H4]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: McGilvery, order: McGilvery H7-H5, path: [H7, H6, H5], spent: 2}
- {event: march, side: union, unit: Newton, order: Newton H6-H4, path: [H6, H5, H4], spent: 2, halt: attacked}
- {event: march, side: union, unit: Osborn, order: Osborn H7-H5, path: [H7, H6, H5], spent: 2}
- {event: march, side: union, unit: Robinson, order: Robinson C9-E10, path: [C9, D10, E10], spent: 5}
- event: march
  side: union
  unit: Tompkins
  order: Tompkins H8-H5
  path: [H8, H7]
  spent: 1
  halt: crowded
  ordered: [H8, H7, H6, H5]
- event: march
  side: union
  unit: Tyler
  order: Tyler H8-H5
  path: [H8, H7]
  spent: 1
  halt: crowded
  ordered: [H8, H7, H6, H5]
- {event: march, side: union, unit: Meade, order: Meade with Tyler, path: [H8, H7], spent: 1, halt: escorted}
- {event: march, side: confederate, unit: Alexander, order: Alexander G10-H9, path: [G10, H9], spent: 3}
- {event: march, side: confederate, unit: Brown, order: Brown G10-G11, path: [G10, G11], spent: 3}
- event: march
  side: confederate
  unit: Early
  order: Early I6-K9
  path: [I6, I7, J8, K9]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Johnson
  order: Johnson G5-G4 all out attack
  path: [G5, G4]
  spent: 2
- {event: march, side: confederate, unit: McLaws, order: McLaws H11-H9, path: [H11, H10, H9], spent: 2}
- event: march
  side: confederate
  unit: Pickett
  order: Pickett I6-G4 all out attack
  path: [I6, H5]
  spent: 3
  halt: attacked
  ordered: [I6, H5, H4, G4]
- {event: march, side: confederate, unit: Rodes, order: Rodes H11-H9, path: [H11, H10, H9], spent: 2}
- event: march
  side: confederate
  unit: Lee
  order: Lee with McLaws
  path: [H11, H10, H9]
  spent: 2
  halt: escorted
- {event: obeyed, side: union, unit: Barnes, order: Barnes defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Caldwell, order: Caldwell defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Geary, order: Geary defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Robertson, order: Robertson defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wright, order: Wright defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Stuart, order: Stuart defend counterattack, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H4, upshot: engaged}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at H4, upshot: engaged}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H4, upshot: engaged}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H4, upshot: out-of-range}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H4, upshot: out-of-range}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H11, upshot: no-target}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at H12, upshot: bombarded}
- event: combat
  at: H4
  attack:
    side: union
    units:
    - {unit: Ayres, strength: 2, origin: G4, to: G5}
    - {unit: Kilpatrick, strength: 4, origin: I3, loses: 1, to: I3}
    - {unit: Newton, strength: 3, origin: H5, to: I5}
    guns: [{unit: Robertson, strength: 2, origin: I5}]
    tactic: linear
  defence: {side: confederate, units: [{unit: Hood, strength: 5}], tactic: central}
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, tactics: -1, tactics-flanked: 3}
  die: 6
  result: A
  winner: confederate
- event: combat
  at: H5
  attack: {side: confederate, units: [{unit: Pickett, strength: 5, origin: I6, loses: 1, to: I6}], tactic: all_out}
  defence:
    side: union
    units: [{unit: Hazard, strength: 2}, {unit: McGilvery, strength: 4, loses: 1}, {unit: Osborn, strength: 2}]
    tactic: linear
  odds: '1:2'
  modifiers: {tactics: -1}
  die: 3
  result: S
  winner: union
- event: combat
  at: K9
  attack: {side: confederate, units: [{unit: Early, strength: 1, origin: J8, loses: 1}], tactic: linear}
  defence:
    side: union
    units: [{unit: Hays, strength: 2}, {unit: Howe, strength: 2}, {unit: Williams, strength: 2}]
    tactic: linear
  odds: '1:3'
  modifiers: {tactics: 0}
  die: 2
  result: A
  winner: union
- {event: destroyed, side: confederate, unit: Early, at: K9, points: 5, how: losses}
- event: bombardment
  at: H12
  attack: {side: confederate, guns: [{unit: Brown, strength: 3, origin: G11}]}
  defence:
    side: union
    units: [{unit: Caldwell, strength: 3}, {unit: Humphreys, strength: 2}, {unit: Wainwright, strength: 2}]
  modifiers: {terrain: 1}
  die: 6
