# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Ayres, order: Ayres I3-K2, path: [I3, J3, K2], spent: 2}
- {event: march, side: union, unit: Barnes, order: Barnes I3-K2, path: [I3, J3, K2], spent: 2}
- event: march
  side: union
  unit: Birney
  order: Birney H8-G7 cautious advance
  path: [H8, G7]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Crawford
  order: Crawford K7-J6 cautious advance
  path: [K7, J6]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: Gregg
  order: Gregg I3-J6 cautious advance
  path: [I3, I4, I5, J6]
  spent: 7
  halt: attacked
- event: march
  side: union
  unit: Hays
  order: Hays H6-J6 cautious advance
  path: [H6, I7, J6]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Hazard, order: Hazard H7-I7, path: [H7, I7], spent: 2}
- {event: march, side: union, unit: McGilvery, order: McGilvery H7-I7, path: [H7, I7], spent: 2}
- event: march
  side: union
  unit: Robinson
  order: Robinson H8-G7 cautious advance
  path: [H8, G7]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Steinwehr, order: Steinwehr K9-H6, path: [K9, J8, I7, H6], spent: 3}
- {event: march, side: union, unit: Tyler, order: Tyler H7-I7, path: [H7, I7], spent: 2}
- event: march
  side: union
  unit: Williams
  order: Williams G6-G7 cautious advance
  path: [G6, G7]
  spent: 2
  halt: attacked
- {event: march, side: union, unit: Meade, order: Meade with Tyler, path: [H7, I7], spent: 2, halt: escorted}
- {event: march, side: confederate, unit: Alexander, order: Alexander C6-F4, path: [C6, D5, E5, F4], spent: 3}
- {event: march, side: confederate, unit: Brown, order: Brown C6-F4, path: [C6, D5, E5, F4], spent: 3}
- {event: march, side: confederate, unit: Hood, order: Hood C7-F4, path: [C7, C6, D5, E5, F4], spent: 5}
- {event: march, side: confederate, unit: Johnson, order: Johnson H4-H5, path: [H4, H5], spent: 1}
- {event: march, side: confederate, unit: McLaws, order: McLaws C7-E8, path: [C7, D8, E8], spent: 5}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Anderson, order: Anderson defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at J6, upshot: supported}
- event: combat
  at: J6
  attack:
    side: union
    units:
    - {unit: Crawford, strength: 3, origin: K7, to: K7}
    - {unit: Gregg, strength: 3, origin: I5, to: I5}
    - {unit: Hays, strength: 3, origin: I7, to: J7}
    guns:
    - {unit: Hazard, strength: 2, origin: I7}
    - {unit: McGilvery, strength: 4, origin: I7}
    - {unit: Tyler, strength: 5, origin: I7}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Lee, strength: 0}, {unit: Rodes, strength: 8}], tactic: linear}
  odds: '2:1'
  modifiers: {terrain: 2, flanked: -1, attacking-headquarters: -1, defending-headquarters: 1, tactics: 2}
  die: 2
  result: S
  winner: confederate
- event: combat
  at: G7
  attack:
    side: union
    units:
    - {unit: Birney, strength: 2, origin: H8, to: H8}
    - {unit: Robinson, strength: 3, origin: H8, to: H8}
    - {unit: Williams, strength: 4, origin: G6, to: G6}
    guns: [{unit: Osborn, strength: 2, origin: H6}]
    tactic: cautious
  defence: {side: confederate, units: [{unit: Anderson, strength: 5}], tactic: central}
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, tactics: 1, tactics-flanked: 3}
  die: 2
  result: S
  winner: confederate
- {event: arrival, side: union, unit: Wright, road: Baltimore Turnpike, at: L11}
- {event: arrival, side: union, unit: Howe, road: Baltimore Turnpike, at: L11}
- {event: arrival, side: union, unit: Newton, road: Baltimore Turnpike, at: L11, waits: room}
