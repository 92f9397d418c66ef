# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Alexander, order: Alexander E3-E4, path: [E3, E4], spent: 2}
- {event: march, side: confederate, unit: Brown, order: Brown G3-F4, path: [G3, F4], spent: 3}
- event: march
  side: confederate
  unit: Hood
  order: Hood F4-E5 cautious advance
  path: [F4, E5]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: McLaws
  order: McLaws F4-E5 cautious advance
  path: [F4, E5]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: Ayres, order: Ayres K2-I3, path: [K2, J3, I3], spent: 2}
- {event: march, side: union, unit: Barnes, order: Barnes K2-I3, path: [K2, J3, I3], spent: 2}
- {event: march, side: union, unit: Caldwell, order: Caldwell I7-H6, path: [I7, H6], spent: 1, halt: attacked}
- event: march
  side: union
  unit: Geary
  order: Geary E5-F7
  path: [E5]
  spent: 0
  halt: pinned
  ordered: [E5, E6, F7]
- {event: march, side: union, unit: Hays, order: Hays H7-H6, path: [H7, H6], spent: 1, halt: attacked}
- {event: march, side: union, unit: McGilvery, order: McGilvery H12-H10, path: [H12, H11, H10], spent: 2}
- {event: march, side: union, unit: Robinson, order: Robinson H10-H7, path: [H10, H9, H8, H7], spent: 3}
- {event: march, side: union, unit: Williams, order: Williams I6-H6, path: [I6, H6], spent: 3, halt: attacked}
- {event: march, side: union, unit: Meade, order: Meade H12-H7, path: [H12, H11, H10, H9, H8, H7], spent: 5}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Rodes, order: Rodes defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Early, order: Early defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Osborn, order: Osborn defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Geary, order: Geary defend delay, upshot: defended}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at E5, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at E5, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H6, upshot: supported}
- event: combat
  at: E5
  attack:
    side: confederate
    units: [{unit: Hood, strength: 6, origin: F4}, {unit: McLaws, strength: 6, origin: F4}]
    guns: [{unit: Alexander, strength: 3, origin: E4}, {unit: Brown, strength: 3, origin: F4}]
    tactic: cautious
  defence: {side: union, units: [{unit: Geary, strength: 3, to: D6}], tactic: delay}
  odds: '4:1'
  modifiers: {tactics: 1}
  die: 3
  result: D
  winner: confederate
- event: combat
  at: H6
  attack:
    side: union
    units:
    - {unit: Caldwell, strength: 3, origin: I7, to: I7}
    - {unit: Hays, strength: 3, origin: H7, to: I6}
    - {unit: Williams, strength: 4, origin: I6, to: I6}
    guns:
    - {unit: Hazard, strength: 2, origin: H7}
    - {unit: Osborn, strength: 2, origin: I7}
    - {unit: Tyler, strength: 5, origin: H7}
    tactic: linear
  defence: {side: confederate, units: [{unit: Early, strength: 3}], tactic: central}
  odds: '4:1'
  modifiers: {terrain: 2, flanked: -1, attacking-headquarters: -1, tactics: -1, tactics-flanked: 3}
  die: 5
  result: S
  winner: confederate
- {event: arrival, side: union, unit: Crawford, road: Hanover Road, at: L4}
- {event: arrival, side: union, unit: Gregg, road: Hanover Road, at: L4}
