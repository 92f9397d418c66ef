# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Alexander
  order: Alexander exit Taneytown Road
  path: [H11, H12]
  spent: 2
  halt: exited
- {event: exit, side: confederate, unit: Alexander, road: Taneytown Road, value: 3, points: 6}
- event: march
  side: confederate
  unit: Brown
  order: Brown exit Taneytown Road
  path: [G11, H12]
  spent: 4
  halt: exited
- {event: exit, side: confederate, unit: Brown, road: Taneytown Road, value: 3, points: 6}
- {event: march, side: confederate, unit: McLaws, order: McLaws H12-H10, path: [H12, H11, H10], spent: 2}
- {event: march, side: confederate, unit: Rodes, order: Rodes H12-G11, path: [H12, G11], spent: 3}
- event: march
  side: confederate
  unit: Stuart
  order: Stuart exit Taneytown Road
  path: [H12]
  spent: 1
  halt: exited
- {event: exit, side: confederate, unit: Stuart, road: Taneytown Road, value: 3, points: 6}
- event: march
  side: confederate
  unit: Lee
  order: Lee with Rodes
  path: [H12, G11]
  spent: 3
  halt: escorted
- {event: march, side: union, unit: Ayres, order: Ayres I6-H9, path: [I6, H7, H8, H9], spent: 5}
- {event: march, side: union, unit: Barnes, order: Barnes G7-H9, path: [G7, H8, H9], spent: 4}
- {event: march, side: union, unit: Crawford, order: Crawford J6-H7, path: [J6, I7, H7], spent: 5}
- {event: march, side: union, unit: Geary, order: Geary F2-E1, path: [F2, E1], spent: 1}
- event: march
  side: union
  unit: Hays
  order: Hays H7-H11 attack supported by artillery
  path: [H7, H8, H9, H10]
  spent: 3
  halt: attacked
  ordered: [H7, H8, H9, H10, H11]
- event: march
  side: union
  unit: Howe
  order: Howe H6-H11 attack supported by artillery
  path: [H6, H7, H8, H9, H10]
  spent: 4
  halt: attacked
  ordered: [H6, H7, H8, H9, H10, H11]
- event: march
  side: union
  unit: Humphreys
  order: Humphreys I12-H11 attack supported by artillery
  path: [I12, H11]
  spent: 3
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick I3-H4 all out attack
  path: [I3, H4]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Newton
  order: Newton I6-H4 all out attack
  path: [I6, H5, H4]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Robinson, order: Robinson F10-H9, path: [F10, G10, H9], spent: 5}
- event: march
  side: union
  unit: Tompkins
  order: Tompkins H7-H5
  path: [H7]
  spent: 0
  halt: crowded
  ordered: [H7, H6, H5]
- event: march
  side: union
  unit: Tyler
  order: Tyler H7-H5
  path: [H7, H6]
  spent: 1
  halt: crowded
  ordered: [H7, H6, H5]
- event: march
  side: union
  unit: Wright
  order: Wright I6-H4 all out attack
  path: [I6, H5, H4]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Meade, order: Meade with Tyler, path: [H7, H6], spent: 1, halt: escorted}
- {event: obeyed, side: confederate, unit: Pickett, order: Pickett defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Rodes, order: Rodes defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Barlow, order: Barlow defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Robertson, order: Robertson defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H4, upshot: out-of-range}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H4, upshot: out-of-range}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H11, upshot: no-target}
- event: combat
  at: H4
  attack:
    side: union
    units:
    - {unit: Kilpatrick, strength: 3, origin: I3, loses: 1, to: I3}
    - {unit: Newton, strength: 3, origin: H5, to: I5}
    - {unit: Wright, strength: 3, origin: H5, to: I5}
    guns:
    - {unit: Hazard, strength: 2, origin: H5}
    - {unit: McGilvery, strength: 3, origin: H5}
    - {unit: Osborn, strength: 2, origin: H5}
    - {unit: Robertson, strength: 2, origin: I5}
    tactic: all_out
  defence:
    side: confederate
    units: [{unit: Hood, strength: 5, loses: 1}, {unit: Johnson, strength: 3}]
    tactic: central
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, tactics: -2, tactics-flanked: 3}
  die: 5
  result: S
  winner: confederate
- {event: unsupported, side: union, at: H10, tactic: supported}
- event: combat
  at: H10
  attack:
    side: union
    units: [{unit: Hays, strength: 2, origin: H9, loses: 1}, {unit: Howe, strength: 2, origin: H9}]
    tactic: linear
  defence: {side: confederate, units: [{unit: McLaws, strength: 3, loses: 1, to: I11}], tactic: linear}
  odds: '1:1'
  modifiers: {defending-headquarters: 1, tactics: 0}
  die: 1
  result: C
  winner: union
