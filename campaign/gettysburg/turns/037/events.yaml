# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: removal, side: union, unit: Crawford, value: 3, by: order}
- {event: obeyed, side: union, unit: Crawford, order: remove Crawford, upshot: removed}
- {event: removal, side: union, unit: McGilvery, value: 3, by: order}
- {event: obeyed, side: union, unit: McGilvery, order: remove McGilvery, upshot: removed}
- {event: removal, side: union, unit: Newton, value: 3, by: order}
- {event: obeyed, side: union, unit: Newton, order: remove Newton, upshot: removed}
- event: march
  side: confederate
  unit: McLaws
  order: McLaws exit Taneytown Road
  path: [I11, H12]
  spent: 4
  halt: exited
- {event: exit, side: confederate, unit: McLaws, road: Taneytown Road, value: 2, points: 4}
- event: march
  side: union
  unit: Ayres
  order: Ayres H9-G11 attack supported by artillery
  path: [H9, H10, G11]
  spent: 4
  halt: attacked
- event: march
  side: union
  unit: Barnes
  order: Barnes H9-G11 attack supported by artillery
  path: [H9, H10, G11]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Caldwell, order: Caldwell I12-H10, path: [I12, H11, H10], spent: 4}
- {event: march, side: union, unit: Hays, order: Hays H10-H6, path: [H10, H9, H8, H7, H6], spent: 4}
- {event: march, side: union, unit: Hazard, order: Hazard H5-F10, path: [H5, G6, F7, F8, F9, F10], spent: 5}
- event: march
  side: union
  unit: Howe
  order: Howe H10-G11 attack supported by artillery
  path: [H10, G11]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Humphreys, order: Humphreys H11-H12, path: [H11, H12], spent: 1}
- {event: march, side: union, unit: Kilpatrick, order: Kilpatrick I3-J6, path: [I3, I4, I5, J6], spent: 7}
- {event: march, side: union, unit: Osborn, order: Osborn H5-F10, path: [H5, G6, F7, F8, F9, F10], spent: 5}
- event: march
  side: union
  unit: Robertson
  order: Robertson I5-F10
  path: [I5, H5, G6, F7, F8, F9, F10]
  spent: 7
- {event: march, side: union, unit: Robinson, order: Robinson H9-H12, path: [H9, H10, H11, H12], spent: 3}
- {event: march, side: union, unit: Tompkins, order: Tompkins H7-H10, path: [H7, H8, H9, H10], spent: 3}
- {event: march, side: union, unit: Tyler, order: Tyler H6-H10, path: [H6, H7, H8, H9, H10], spent: 4}
- {event: march, side: union, unit: Wainwright, order: Wainwright I12-H12, path: [I12, H12], spent: 2}
- {event: march, side: union, unit: Wright, order: Wright I5-J8, path: [I5, I6, I7, J8], spent: 5}
- event: march
  side: union
  unit: Meade
  order: Meade with Tyler
  path: [H6, H7, H8, H9, H10]
  spent: 4
  halt: escorted
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pickett, order: Pickett defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Rodes, order: Rodes defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Osborn, order: Osborn defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at G11, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at G11, upshot: supported}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at G11, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at G11, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at G11, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at G11, upshot: supported}
- event: combat
  at: G11
  attack:
    side: union
    units:
    - {unit: Ayres, strength: 2, origin: H10, to: G10}
    - {unit: Barnes, strength: 2, origin: H10, to: G10}
    - {unit: Howe, strength: 2, origin: H10, to: G10}
    guns:
    - {unit: Hazard, strength: 2, origin: F10}
    - {unit: Osborn, strength: 2, origin: F10}
    - {unit: Robertson, strength: 2, origin: F10}
    - {unit: Tompkins, strength: 4, origin: H10}
    - {unit: Tyler, strength: 5, origin: H10}
    - {unit: Wainwright, strength: 2, origin: H12}
    tactic: supported
  defence: {side: confederate, units: [{unit: Lee, strength: 0}, {unit: Rodes, strength: 3}], tactic: central}
  odds: '4:1'
  modifiers: {terrain: 2, attacking-headquarters: -1, defending-headquarters: 1, tactics: 0}
  die: 5
  result: S
  winner: confederate
