# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Hood
  order: Hood H5-F10 cautious advance
  path: [H5, G6, F7, F8, F9, F10]
  spent: 5
  halt: attacked
- {event: march, side: confederate, unit: Pickett, order: Pickett J7-I7, path: [J7, I7], spent: 2}
- event: march
  side: confederate
  unit: Rodes
  order: Rodes F12-F10 cautious advance
  path: [F12, E11, F10]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Rodes
  path: [F12, E11, F10]
  spent: 4
  halt: escorted
- event: march
  side: union
  unit: Geary
  order: Geary E1-H4 cautious advance
  path: [E1, F2, G3, H4]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Gibbon, order: Gibbon H6-H5 all out attack, path: [H6, H5], spent: 1}
- {event: march, side: union, unit: Hays, order: Hays H6-I6, path: [H6, I6], spent: 3}
- event: march
  side: union
  unit: Hazard
  order: Hazard F10-G6
  path: [F10]
  spent: 0
  halt: pinned
  ordered: [F10, F9, F8, F7, G6]
- {event: march, side: union, unit: Howe, order: Howe G11-H12, path: [G11, H12], spent: 3}
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick J6-H4 cautious advance
  path: [J6, I5, H4]
  spent: 6
  halt: attacked
- event: march
  side: union
  unit: Osborn
  order: Osborn F10-G6
  path: [F10]
  spent: 0
  halt: pinned
  ordered: [F10, F9, F8, F7, G6]
- event: march
  side: union
  unit: Robertson
  order: Robertson F10-G5
  path: [F10]
  spent: 0
  halt: pinned
  ordered: [F10, F9, F8, F7, G6, G5]
- {event: march, side: union, unit: Tompkins, order: Tompkins H10-H6, path: [H10, H9, H8, H7, H6], spent: 4}
- {event: march, side: union, unit: Tyler, order: Tyler H10-H6, path: [H10, H9, H8, H7, H6], spent: 4}
- {event: march, side: union, unit: Wainwright, order: Wainwright H12-I12, path: [H12, I12], spent: 2}
- event: march
  side: union
  unit: Williams
  order: Williams J6-H5 all out attack
  path: [J6, I5, H5]
  spent: 5
- event: march
  side: union
  unit: Meade
  order: Meade with Tyler
  path: [H10, H9, H8, H7, H6]
  spent: 4
  halt: escorted
- {event: obeyed, side: confederate, unit: Pickett, order: Pickett defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Hays, order: Hays defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Wright, order: Wright defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Osborn, order: Osborn defend delay, upshot: defended}
- {event: obeyed, side: union, unit: Robertson, order: Robertson defend central position, upshot: overruled}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H5, upshot: engaged}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H5, upshot: engaged}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at H4, upshot: engaged}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H5, upshot: no-target}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H5, upshot: no-target}
- event: combat
  at: H4
  attack:
    side: union
    units:
    - {unit: Geary, strength: 2, origin: G3, loses: 1, to: G3}
    - {unit: Kilpatrick, strength: 2, origin: I5, to: I5}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Johnson, strength: 3}], tactic: linear}
  odds: '1:1'
  modifiers: {terrain: 1, flanked: -1, tactics: 2}
  die: 5
  result: X
  winner: confederate
- event: combat
  at: F10
  attack:
    side: confederate
    units:
    - {unit: Hood, strength: 3, origin: F9}
    - {unit: Lee, strength: 0, origin: E11}
    - {unit: Rodes, strength: 3, origin: E11}
    tactic: cautious
  defence:
    side: union
    units:
    - {unit: Hazard, strength: 2, to: G10}
    - {unit: Osborn, strength: 2, to: G10}
    - {unit: Robertson, strength: 2, to: G10}
    tactic: delay
  odds: '1:1'
  modifiers: {flanked: -1, attacking-headquarters: -1, tactics: 1}
  die: 6
  result: A
  winner: confederate
- {event: taken, audience: umpire, at: F10, side: confederate}
- {event: taken, audience: public, at: F10, side: confederate}
- {event: taken, audience: union, at: F10, side: confederate}
- {event: taken, audience: confederate, at: F10, side: confederate}
