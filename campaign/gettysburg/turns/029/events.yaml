# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- event: march
  side: union
  unit: Caldwell
  order: Caldwell G7-F6 all out attack
  path: [G7, F6]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Gibbon
  order: Gibbon F10-F6 all out attack
  path: [F10, F9, F8, F7, F6]
  spent: 5
  halt: attacked
- {event: march, side: union, unit: Hays, order: Hays K9-K10, path: [K9, K10], spent: 1}
- {event: march, side: union, unit: Hazard, order: Hazard G8-G7, path: [G8, G7], spent: 2}
- {event: march, side: union, unit: Howe, order: Howe K9-L11, path: [K9, K10, L11], spent: 2}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys F10-F6 all out attack
  path: [F10, F9, F8, F7, F6]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: McGilvery
  order: McGilvery G8-G7
  path: [G8]
  spent: 0
  halt: crowded
  ordered: [G8, G7]
- event: march
  side: union
  unit: Osborn
  order: Osborn H7-G7
  path: [H7]
  spent: 0
  halt: crowded
  ordered: [H7, G7]
- {event: march, side: union, unit: Steinwehr, order: Steinwehr F10-H11, path: [F10, G10, H11], spent: 5}
- event: march
  side: union
  unit: Tompkins
  order: Tompkins G8-G7
  path: [G8]
  spent: 0
  halt: crowded
  ordered: [G8, G7]
- {event: march, side: union, unit: Wright, order: Wright I7-I9, path: [I7, J8, I9], spent: 4}
- event: march
  side: union
  unit: Meade
  order: Meade with McGilvery
  path: [G8]
  spent: 0
  halt: crowded
  ordered: [G8, G7]
- event: march
  side: confederate
  unit: McLaws
  order: McLaws H8-G7 all out attack
  path: [H8, G7]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Pickett, order: Pickett A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- event: march
  side: confederate
  unit: Rodes
  order: Rodes H6-G7 all out attack
  path: [H6, G7]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Stuart
  order: Stuart F6-G7 all out attack
  path: [F6]
  spent: 0
  halt: pinned
  ordered: [F6, G7]
- {event: march, side: confederate, unit: Lee, order: Lee with McLaws, path: [H8, G7], spent: 3, halt: escorted}
- {event: obeyed, side: union, unit: Crawford, order: Crawford defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Wright, order: Wright defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend counterattack, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at F6, upshot: engaged}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at F6, upshot: out-of-range}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at F6, upshot: out-of-range}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at F6, upshot: out-of-range}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at F6, upshot: supported}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at G7, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at G7, upshot: supported}
- event: combat
  at: F6
  attack:
    side: union
    units:
    - {unit: Caldwell, strength: 3, origin: G7}
    - {unit: Gibbon, strength: 4, origin: F7, loses: 1}
    - {unit: Humphreys, strength: 5, origin: F7, loses: 1}
    guns: [{unit: Tyler, strength: 5, origin: F7}]
    tactic: all_out
  defence: {side: confederate, units: [{unit: Stuart, strength: 5, loses: 2, to: F5}], tactic: linear}
  odds: '3:1'
  modifiers: {flanked: -1, defending-headquarters: 1, tactics: -1}
  die: 6
  result: C
  winner: union
- event: combat
  at: G7
  attack:
    side: confederate
    units:
    - {unit: Lee, strength: 0, origin: H8}
    - {unit: McLaws, strength: 5, origin: H8, loses: 1}
    - {unit: Rodes, strength: 5, origin: H6}
    guns: [{unit: Alexander, strength: 3, origin: G6}, {unit: Brown, strength: 3, origin: G6}]
    tactic: all_out
  defence:
    side: union
    units:
    - {unit: Hazard, strength: 2, to: F7}
    - {unit: Robinson, strength: 3, loses: 1, to: F7}
    - {unit: Williams, strength: 3, loses: 1, to: F8}
    tactic: linear
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, defending-headquarters: 1, tactics: -1}
  die: 2
  result: D
  winner: confederate
- {event: taken, audience: umpire, at: G7, side: confederate}
- {event: taken, audience: public, at: G7, side: confederate}
- {event: taken, audience: union, at: G7, side: confederate}
- {event: taken, audience: confederate, at: G7, side: confederate}
- {event: taken, audience: union, at: E3, side: confederate}
- {event: taken, audience: umpire, at: E3, side: confederate}
