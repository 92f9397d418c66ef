# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Pickett
  order: Pickett exit Baltimore Turnpike
  path: [I7, J8, K9, K10, L11]
  spent: 4
  halt: attacked
- {event: march, side: confederate, unit: Rodes, order: Rodes F10-F9, path: [F10, F9], spent: 1}
- {event: march, side: union, unit: Geary, order: Geary G3-F2, path: [G3, F2], spent: 1}
- event: march
  side: union
  unit: Gibbon
  order: Gibbon H5-H4 attack supported by artillery
  path: [H5, H4]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: Hays, order: Hays I6-H6, path: [I6, H6], spent: 3}
- event: march
  side: union
  unit: Hazard
  order: Hazard G10-F7
  path: [G10, F9]
  spent: 3
  halt: attacked
  ordered: [G10, F9, F8, F7]
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick I5-H4 attack supported by artillery
  path: [I5, H4]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Osborn
  order: Osborn G10-F7
  path: [G10, F9]
  spent: 3
  halt: attacked
  ordered: [G10, F9, F8, F7]
- event: march
  side: union
  unit: Robertson
  order: Robertson G10-H5
  path: [G10, H9, H8, H7, H6, H5]
  spent: 7
- {event: march, side: union, unit: Tompkins, order: Tompkins H6-H5, path: [H6, H5], spent: 1}
- {event: march, side: union, unit: Tyler, order: Tyler H6-H5, path: [H6, H5], spent: 1}
- event: march
  side: union
  unit: Williams
  order: Williams H5-H4 attack supported by artillery
  path: [H5, H4]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: Meade, order: Meade with Tyler, path: [H6, H5], spent: 1, halt: escorted}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Geary, order: Geary defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Robinson, order: Robinson defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H4, upshot: supported}
- event: combat
  at: H4
  attack:
    side: union
    units:
    - {unit: Gibbon, strength: 2, origin: H5, loses: 1}
    - {unit: Kilpatrick, strength: 2, origin: I5}
    - {unit: Williams, strength: 2, origin: H5}
    guns:
    - {unit: Robertson, strength: 2, origin: H5}
    - {unit: Tompkins, strength: 4, origin: H5}
    - {unit: Tyler, strength: 5, origin: H5}
    tactic: supported
  defence: {side: confederate, units: [{unit: Johnson, strength: 3, loses: 1, to: H3}], tactic: central}
  odds: '4:1'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, tactics: 0, tactics-flanked: 3}
  die: 3
  result: C
  winner: union
- {event: taken, audience: umpire, at: H4, side: union}
- {event: taken, audience: public, at: H4, side: union}
- {event: taken, audience: union, at: H4, side: union}
- {event: taken, audience: confederate, at: H4, side: union}
- event: combat
  at: F9
  attack:
    side: union
    units:
    - {unit: Hazard, strength: 2, origin: G10, loses: 1, to: G10}
    - {unit: Osborn, strength: 2, origin: G10, to: G10}
    tactic: linear
  defence: {side: confederate, units: [{unit: Rodes, strength: 3}], tactic: linear}
  odds: '1:1'
  modifiers: {defending-headquarters: 1, tactics: 0}
  die: 5
  result: A
  winner: confederate
- event: combat
  at: L11
  attack: {side: confederate, units: [{unit: Pickett, strength: 3, origin: K10, loses: 2, to: K10}], tactic: linear}
  defence: {side: union, units: [{unit: Barlow, strength: 1}, {unit: Wright, strength: 3}], tactic: linear}
  odds: '2:3'
  modifiers: {terrain: 1, tactics: 0}
  die: 6
  result: X
  winner: union
