# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Alexander, order: Alexander F4-H4, path: [F4, G4, H4], spent: 2}
- {event: march, side: confederate, unit: Brown, order: Brown F4-H4, path: [F4, G4, H4], spent: 2}
- event: march
  side: confederate
  unit: Hood
  order: Hood F4-I5 all out attack
  path: [F4, G4, H4, I5]
  spent: 5
  halt: attacked
- event: march
  side: confederate
  unit: Johnson
  order: Johnson H5-I5 all out attack
  path: [H5, I5]
  spent: 2
  halt: attacked
- {event: march, side: confederate, unit: McLaws, order: McLaws E8-F7, path: [E8, F7], spent: 3}
- {event: march, side: union, unit: Ayres, order: Ayres K2-H4, path: [K2, J3, I3, H4], spent: 3, halt: attacked}
- event: march
  side: union
  unit: Barnes
  order: Barnes K2-H4
  path: [K2, J3, I3, H4]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Birney, order: Birney H8-I7, path: [H8, I7], spent: 3}
- event: march
  side: union
  unit: Caldwell
  order: Caldwell H6-G7 cautious advance
  path: [H6, G7]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Crawford, order: Crawford K7-J7, path: [K7, J7], spent: 4}
- event: march
  side: union
  unit: Gregg
  order: Gregg I5-H4
  path: [I5]
  spent: 0
  halt: pinned
  ordered: [I5, H4]
- {event: march, side: union, unit: Hays, order: Hays J7-H6, path: [J7, I7, H6], spent: 3}
- {event: march, side: union, unit: Hazard, order: Hazard I7-G5, path: [I7, H6, G5], spent: 4}
- {event: march, side: union, unit: Howe, order: Howe L11-I7, path: [L11, K10, K9, J8, I7], spent: 4}
- {event: march, side: union, unit: McGilvery, order: McGilvery I7-G5, path: [I7, H6, G5], spent: 4}
- event: march
  side: union
  unit: Robinson
  order: Robinson H8-G7 cautious advance
  path: [H8, G7]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Tyler, order: Tyler I7-G5, path: [I7, H6, G5], spent: 4}
- event: march
  side: union
  unit: Williams
  order: Williams G6-G7 cautious advance
  path: [G6, G7]
  spent: 2
  halt: attacked
- {event: march, side: union, unit: Wright, order: Wright L11-I7, path: [L11, K10, K9, J8, I7], spent: 4}
- {event: obeyed, side: confederate, unit: Rodes, order: Rodes defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Anderson, order: Anderson defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Crawford, order: Crawford defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at I5, upshot: engaged}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at I5, upshot: engaged}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H5, upshot: no-target}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H4, upshot: supported}
- event: combat
  at: H4
  attack:
    side: union
    units: [{unit: Ayres, strength: 2, origin: I3}, {unit: Barnes, strength: 3, origin: I3}]
    guns:
    - {unit: Hazard, strength: 2, origin: G5}
    - {unit: McGilvery, strength: 4, origin: G5}
    - {unit: Tyler, strength: 5, origin: G5}
    tactic: linear
  defence:
    side: confederate
    units:
    - {unit: Alexander, strength: 3, to: H5}
    - {unit: Brown, strength: 3, to: H5}
    - {unit: Early, strength: 2, loses: 1, to: H5}
    tactic: linear
  odds: '2:1'
  modifiers: {terrain: 1, tactics: 0}
  die: 1
  result: D
  winner: union
- {event: taken, audience: umpire, at: H4, side: union}
- {event: taken, audience: public, at: H4, side: union}
- {event: taken, audience: union, at: H4, side: union}
- {event: taken, audience: confederate, at: H4, side: union}
- event: combat
  at: I5
  attack:
    side: confederate
    units: [{unit: Hood, strength: 6, origin: H4, loses: 1}, {unit: Johnson, strength: 6, origin: H5}]
    tactic: all_out
  defence: {side: union, units: [{unit: Gregg, strength: 3, loses: 3}], tactic: linear}
  odds: '4:1'
  modifiers: {flanked: -1, attacking-headquarters: -1, tactics: -1}
  die: 1
  result: R
  winner: confederate
- {event: destroyed, side: union, unit: Gregg, at: I5, points: 3, how: losses}
- event: combat
  at: G7
  attack:
    side: union
    units:
    - {unit: Caldwell, strength: 3, origin: H6, to: G6}
    - {unit: Robinson, strength: 3, origin: H8, to: H8}
    - {unit: Williams, strength: 4, origin: G6, to: G6}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Anderson, strength: 5}], tactic: central}
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, tactics: 1, tactics-flanked: 3}
  die: 3
  result: A
  winner: confederate
- {event: arrival, side: union, unit: Newton, road: Baltimore Turnpike, at: L11}
- {event: arrival, side: union, unit: Tompkins, road: Baltimore Turnpike, at: L11}
