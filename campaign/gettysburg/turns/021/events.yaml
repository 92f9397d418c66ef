# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- event: march
  side: union
  unit: Birney
  order: Birney I7-G7 attack supported by artillery
  path: [I7, H7, G7]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Crawford, order: Crawford L6-K7, path: [L6, K7], spent: 3}
- {event: march, side: union, unit: Geary, order: Geary C7-A7, path: [C7, B7, A7], spent: 4}
- {event: march, side: union, unit: Osborn, order: Osborn I7-H6, path: [I7, H6], spent: 1}
- event: march
  side: union
  unit: Robinson
  order: Robinson I7-G7 attack supported by artillery
  path: [I7, H7, G7]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Schurz, order: Schurz L11-K9, path: [L11, K10, K9], spent: 2}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr L11-K9, path: [L11, K10, K9], spent: 2}
- event: march
  side: union
  unit: Williams
  order: Williams H6-G7 attack supported by artillery
  path: [H6, G7]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Alexander, order: Alexander E5-C6, path: [E5, D5, C6], spent: 2}
- {event: march, side: confederate, unit: Brown, order: Brown E5-C6, path: [E5, D5, C6], spent: 2}
- {event: march, side: confederate, unit: Early, order: Early G6-H4, path: [G6, H5, H4], spent: 2}
- {event: march, side: confederate, unit: Hood, order: Hood D6-C7 cautious advance, path: [D6, C7], spent: 3}
- event: march
  side: confederate
  unit: McLaws
  order: McLaws D6-C7 cautious advance
  path: [D6, C7]
  spent: 3
- {event: obeyed, side: union, unit: Caldwell, order: Caldwell defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Anderson, order: Anderson defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at G7, upshot: supported}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at C7, upshot: no-target}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at C7, upshot: no-target}
- event: combat
  at: G7
  attack:
    side: union
    units:
    - {unit: Birney, strength: 2, origin: H7, to: H8}
    - {unit: Robinson, strength: 3, origin: H7, to: H8}
    - {unit: Williams, strength: 4, origin: H6, to: G6}
    guns:
    - {unit: Hazard, strength: 2, origin: H7}
    - {unit: McGilvery, strength: 4, origin: H7}
    - {unit: Osborn, strength: 2, origin: H6}
    - {unit: Tyler, strength: 5, origin: H7}
    tactic: supported
  defence: {side: confederate, units: [{unit: Anderson, strength: 5}], tactic: central}
  odds: '4:1'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, tactics: 0, tactics-flanked: 3}
  die: 6
  result: S
  winner: confederate
