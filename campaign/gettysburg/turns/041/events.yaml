# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- event: march
  side: union
  unit: Barnes
  order: Barnes G11-F10 cautious advance
  path: [G11, F10]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Birney
  order: Birney H6-K10 all out attack
  path: [H6, I7, J8, K9, K10]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Geary, order: Geary F2-H6, path: [F2, G3, H4, H5, H6], spent: 4}
- {event: march, side: union, unit: Gibbon, order: Gibbon H4-K9, path: [H4, H5, H6, I7, J8, K9], spent: 5}
- {event: march, side: union, unit: Howe, order: Howe H12-H7, path: [H12, H11, H10, H9, H8, H7], spent: 5}
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick H4-K10 all out attack
  path: [H4, H5, H6, I7, J8, K9, K10]
  spent: 6
  halt: attacked
- {event: march, side: union, unit: Robertson, order: Robertson H5-E9, path: [H5, G6, F7, F8, E9], spent: 6}
- {event: march, side: union, unit: Tompkins, order: Tompkins H5-K9, path: [H5, H6, I7, J8, K9], spent: 4}
- {event: march, side: union, unit: Tyler, order: Tyler H5-K9, path: [H5, H6, I7, J8, K9], spent: 4}
- {event: march, side: union, unit: Wainwright, order: Wainwright I12-G11, path: [I12, H12, G11], spent: 5}
- event: march
  side: union
  unit: Wright
  order: Wright L11-K10 all out attack
  path: [L11, K10]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Meade
  order: Meade with Tyler
  path: [H5, H6, I7, J8, K9]
  spent: 4
  halt: escorted
- {event: march, side: confederate, unit: Johnson, order: Johnson H3-F2, path: [H3, G3, F2], spent: 3}
- event: march
  side: confederate
  unit: Pickett
  order: Pickett K10-J8
  path: [K10]
  spent: 0
  halt: pinned
  ordered: [K10, K9, J8]
- {event: march, side: confederate, unit: Rodes, order: Rodes F9-H8, path: [F9, G8, H8], spent: 5}
- {event: obeyed, side: union, unit: Osborn, order: Osborn defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Robertson, order: Robertson defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Williams, order: Williams defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Pickett, order: Pickett defend delay, upshot: defended}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at F10, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at F10, upshot: supported}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at F10, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at K10, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at K10, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at F10, upshot: supported}
- event: combat
  at: F10
  attack:
    side: union
    units: [{unit: Barnes, strength: 2, origin: G11, to: G11}]
    guns:
    - {unit: Hazard, strength: 1, origin: G10}
    - {unit: Osborn, strength: 2, origin: G10}
    - {unit: Robertson, strength: 2, origin: E9}
    - {unit: Wainwright, strength: 2, origin: G11}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Hood, strength: 3}, {unit: Lee, strength: 0}], tactic: central}
  odds: '3:1'
  modifiers: {defending-headquarters: 1, tactics: 1}
  die: 6
  result: A
  winner: confederate
- event: combat
  at: K10
  attack:
    side: union
    units:
    - {unit: Birney, strength: 2, origin: K9}
    - {unit: Kilpatrick, strength: 2, origin: K9}
    - {unit: Wright, strength: 3, origin: L11, loses: 1}
    guns: [{unit: Tompkins, strength: 4, origin: K9}, {unit: Tyler, strength: 5, origin: K9}]
    tactic: all_out
  defence: {side: confederate, units: [{unit: Pickett, strength: 1, loses: 1}], tactic: delay}
  odds: '4:1'
  modifiers: {flanked: -1, attacking-headquarters: -1, tactics: 0}
  die: 3
  result: B
  winner: union
- {event: destroyed, side: confederate, unit: Pickett, at: K10, points: 6, how: losses}
- {event: ended}
