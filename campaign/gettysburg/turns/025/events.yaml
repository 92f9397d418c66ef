# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Ayres, order: Ayres G3-E3, path: [G3, F3, E3], spent: 3}
- {event: march, side: union, unit: Barnes, order: Barnes G3-F1, path: [G3, F2, F1], spent: 4}
- {event: march, side: union, unit: Birney, order: Birney J8-K9, path: [J8, K9], spent: 1}
- event: march
  side: union
  unit: Caldwell
  order: Caldwell G6-G7 cautious advance
  path: [G6, G7]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Crawford
  order: Crawford J7-J6 all out attack
  path: [J7, J6]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Geary, order: Geary C6-F4, path: [C6, D5, E5, F4], spent: 3}
- {event: march, side: union, unit: Gibbon, order: Gibbon G11-H12, path: [G11, H12], spent: 3}
- event: march
  side: union
  unit: Newton
  order: Newton J8-J6 all out attack
  path: [J8, I7, J6]
  spent: 4
  halt: attacked
- event: march
  side: union
  unit: Robinson
  order: Robinson H8-G7 cautious advance
  path: [H8, G7]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Schurz, order: Schurz J8-I10, path: [J8, J9, I10], spent: 5}
- event: march
  side: union
  unit: Tyler
  order: Tyler G5-I7
  path: [G5]
  spent: 0
  halt: crowded
  ordered: [G5, H6, I7]
- event: march
  side: union
  unit: Williams
  order: Williams G6-G7 cautious advance
  path: [G6, G7]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Wright
  order: Wright J7-J6 all out attack
  path: [J7, J6]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Johnson, order: Johnson H4-G6, path: [H4, H5, G6], spent: 2}
- {event: march, side: confederate, unit: McLaws, order: McLaws H7-G6, path: [H7, G6], spent: 3}
- {event: obeyed, side: union, unit: Geary, order: Geary defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Gibbon, order: Gibbon defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Howe, order: Howe defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Anderson, order: Anderson defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Rodes, order: Rodes defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H5, upshot: bombarded}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at J6, upshot: out-of-range}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at G6, upshot: no-target}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at G6, upshot: no-target}
- event: combat
  at: J6
  attack:
    side: union
    units:
    - {unit: Crawford, strength: 3, origin: J7}
    - {unit: Newton, strength: 5, origin: I7, loses: 2}
    - {unit: Wright, strength: 4, origin: J7}
    guns:
    - {unit: Hazard, strength: 2, origin: I7}
    - {unit: McGilvery, strength: 4, origin: I7}
    - {unit: Tompkins, strength: 4, origin: I7}
    tactic: all_out
  defence:
    side: confederate
    units: [{unit: Lee, strength: 0, to: J5}, {unit: Rodes, strength: 7, loses: 2, to: J5}]
    tactic: central
  odds: '3:1'
  modifiers:
    terrain: 2
    flanked: -1
    attacking-headquarters: -1
    defending-headquarters: 1
    tactics: -2
    tactics-flanked: 3
  die: 3
  result: C
  winner: union
- {event: taken, audience: umpire, at: J6, side: union}
- {event: taken, audience: public, at: J6, side: union}
- {event: taken, audience: union, at: J6, side: union}
- {event: taken, audience: confederate, at: J6, side: union}
- event: combat
  at: G7
  attack:
    side: union
    units:
    - {unit: Caldwell, strength: 3, origin: G6, to: F6}
    - {unit: Robinson, strength: 3, origin: H8, to: H8}
    - {unit: Williams, strength: 4, origin: G6, to: F6}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Anderson, strength: 5}], tactic: central}
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, tactics: 1, tactics-flanked: 3}
  die: 4
  result: A
  winner: confederate
- event: bombardment
  at: H5
  attack: {side: union, guns: [{unit: Osborn, strength: 2, origin: H6}]}
  defence:
    side: confederate
    units: [{unit: Alexander, strength: 3}, {unit: Brown, strength: 3}, {unit: Early, strength: 1}]
  modifiers: {}
  die: 5
- {event: taken, audience: umpire, at: E3, side: union}
- {event: taken, audience: union, at: E3, side: union}
- {event: taken, audience: umpire, at: F1, side: union}
- {event: taken, audience: union, at: F1, side: union}
- {event: taken, audience: umpire, at: F4, side: union}
- {event: taken, audience: union, at: F4, side: union}
