# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Ayres, order: Ayres E3-F2, path: [E3, F2], spent: 3}
- {event: march, side: union, unit: Barnes, order: Barnes F1-F2, path: [F1, F2], spent: 3}
- {event: march, side: union, unit: Birney, order: Birney K9-J8, path: [K9, J8], spent: 1}
- event: march
  side: union
  unit: Caldwell
  order: Caldwell F6-G7 cautious advance
  path: [F6, G7]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Geary, order: Geary F4-F2, path: [F4, F3, F2], spent: 4}
- {event: march, side: union, unit: Gibbon, order: Gibbon H12-G11, path: [H12, G11], spent: 3}
- {event: march, side: union, unit: Hazard, order: Hazard I7-H7, path: [I7, H7], spent: 2}
- {event: march, side: union, unit: Howe, order: Howe J7-J8, path: [J7, J8], spent: 2}
- {event: march, side: union, unit: McGilvery, order: McGilvery I7-H7, path: [I7, H7], spent: 2}
- event: march
  side: union
  unit: Robinson
  order: Robinson H8-G7 cautious advance
  path: [H8, G7]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Schurz, order: Schurz I10-G11, path: [I10, H10, G11], spent: 5}
- {event: march, side: union, unit: Tompkins, order: Tompkins I7-H7, path: [I7, H7], spent: 2}
- {event: march, side: union, unit: Tyler, order: Tyler G5-F6, path: [G5, F6], spent: 3}
- event: march
  side: union
  unit: Williams
  order: Williams F6-G7 cautious advance
  path: [F6, G7]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Meade
  order: Meade with McGilvery
  path: [I7, H7]
  spent: 2
  halt: escorted
- event: march
  side: confederate
  unit: Johnson
  order: Johnson G6-H6 all out attack
  path: [G6, H5, H6]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: McLaws
  order: McLaws G6-H6 all out attack
  path: [G6, H5, H6]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Rodes
  order: Rodes J5-H6 all out attack
  path: [J5, I5, H6]
  spent: 5
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Rodes
  path: [J5, I5, H6]
  spent: 5
  halt: escorted
- {event: obeyed, side: union, unit: Ayres, order: Ayres defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Anderson, order: Anderson defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at G6, upshot: engaged}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at G7, upshot: supported}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at H6, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at H6, upshot: supported}
- event: combat
  at: H6
  attack:
    side: confederate
    units:
    - {unit: Johnson, strength: 6, origin: H5, loses: 1}
    - {unit: Lee, strength: 0, origin: I5}
    - {unit: McLaws, strength: 6, origin: H5, loses: 1}
    - {unit: Rodes, strength: 5, origin: I5}
    guns: [{unit: Alexander, strength: 3, origin: H5}, {unit: Brown, strength: 3, origin: H5}]
    tactic: all_out
  defence:
    side: union
    units:
    - {unit: Hays, strength: 3, loses: 1, to: I7}
    - {unit: Osborn, strength: 2, to: I7}
    - {unit: Steinwehr, strength: 3, loses: 1, to: I7}
    tactic: central
  odds: '2:1'
  modifiers:
    terrain: 2
    flanked: -1
    attacking-headquarters: -1
    defending-headquarters: 1
    tactics: -2
    tactics-flanked: 3
  die: 2
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: H6, side: confederate}
- {event: taken, audience: public, at: H6, side: confederate}
- {event: taken, audience: union, at: H6, side: confederate}
- {event: taken, audience: confederate, at: H6, side: confederate}
- event: combat
  at: G7
  attack:
    side: union
    units:
    - {unit: Caldwell, strength: 3, origin: F6}
    - {unit: Robinson, strength: 3, origin: H8}
    - {unit: Williams, strength: 4, origin: F6}
    guns:
    - {unit: Hazard, strength: 2, origin: H7}
    - {unit: McGilvery, strength: 4, origin: H7}
    - {unit: Tompkins, strength: 4, origin: H7}
    - {unit: Tyler, strength: 5, origin: F6}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Anderson, strength: 5, loses: 1, to: F8}], tactic: central}
  odds: '4:1'
  modifiers:
    terrain: 1
    flanked: -1
    attacking-headquarters: -1
    defending-headquarters: 1
    tactics: 1
    tactics-flanked: 3
  die: 1
  result: C
  winner: union
- {event: taken, audience: umpire, at: G7, side: union}
- {event: taken, audience: public, at: G7, side: union}
- {event: taken, audience: union, at: G7, side: union}
- {event: taken, audience: confederate, at: G7, side: union}
- {event: arrival, side: confederate, unit: Stuart, road: Carlisle Road, at: H1}
- {event: arrival, side: confederate, unit: Beckham, road: Carlisle Road, at: H1}
