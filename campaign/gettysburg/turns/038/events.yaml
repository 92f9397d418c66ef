# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: removal, side: union, unit: Ayres, value: 2, by: order}
- {event: obeyed, side: union, unit: Ayres, order: remove Ayres, upshot: removed}
- {event: march, side: union, unit: Barnes, order: Barnes G10-G11, path: [G10, G11], spent: 3, halt: attacked}
- {event: march, side: union, unit: Caldwell, order: Caldwell H10-H12, path: [H10, H11, H12], spent: 2}
- {event: march, side: union, unit: Howe, order: Howe G10-G11, path: [G10, G11], spent: 3, halt: attacked}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys H12-G11
  path: [H12, G11]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Wright, order: Wright J8-L11, path: [J8, K9, K10, L11], spent: 3}
- {event: march, side: confederate, unit: Hood, order: Hood H4-H6, path: [H4, H5, H6], spent: 2, halt: attacked}
- {event: obeyed, side: union, unit: Osborn, order: Osborn defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pickett, order: Pickett defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Rodes, order: Rodes defend delay, upshot: defended}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at G11, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at G11, upshot: supported}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at G11, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at G11, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at G11, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at G11, upshot: supported}
- event: combat
  at: H6
  attack: {side: confederate, units: [{unit: Hood, strength: 4, origin: H5, loses: 1, to: H5}], tactic: linear}
  defence:
    side: union
    units: [{unit: Birney, strength: 2}, {unit: Gibbon, strength: 2}, {unit: Hays, strength: 1}]
    tactic: linear
  odds: '2:3'
  modifiers: {terrain: 2, tactics: 0}
  die: 3
  result: A
  winner: union
- event: combat
  at: G11
  attack:
    side: union
    units:
    - {unit: Barnes, strength: 2, origin: G10}
    - {unit: Howe, strength: 2, origin: G10}
    - {unit: Humphreys, strength: 2, origin: H12}
    guns:
    - {unit: Hazard, strength: 2, origin: F10}
    - {unit: Osborn, strength: 2, origin: F10}
    - {unit: Robertson, strength: 2, origin: F10}
    - {unit: Tompkins, strength: 4, origin: H10}
    - {unit: Tyler, strength: 5, origin: H10}
    - {unit: Wainwright, strength: 2, origin: H12}
    tactic: linear
  defence:
    side: confederate
    units: [{unit: Lee, strength: 0, to: F12}, {unit: Rodes, strength: 3, to: F12}]
    tactic: delay
  odds: '4:1'
  modifiers: {terrain: 2, flanked: -1, attacking-headquarters: -1, defending-headquarters: 1, tactics: -2}
  die: 4
  result: D
  winner: union
- {event: taken, audience: umpire, at: G11, side: union}
- {event: taken, audience: public, at: G11, side: union}
- {event: taken, audience: union, at: G11, side: union}
- {event: taken, audience: confederate, at: G11, side: union}
