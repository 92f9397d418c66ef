# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Ayres, order: Ayres I3-K2, path: [I3, J3, K2], spent: 2}
- {event: march, side: union, unit: Barlow, order: Barlow K9-L11, path: [K9, K10, L11], spent: 2}
- {event: march, side: union, unit: Barnes, order: Barnes I3-K2, path: [I3, J3, K2], spent: 2}
- event: march
  side: union
  unit: Caldwell
  order: Caldwell L11-H6 attack supported by artillery
  path: [L11, K10, K9, J8, I7, H6]
  spent: 5
  halt: attacked
- {event: march, side: union, unit: Geary, order: Geary F4-E5, path: [F4, E5], spent: 1}
- event: march
  side: union
  unit: Hays
  order: Hays H7-H6 attack supported by artillery
  path: [H7, H6]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: Robinson, order: Robinson G12-H10, path: [G12, H11, H10], spent: 5}
- {event: march, side: union, unit: Tyler, order: Tyler H10-H7, path: [H10, H9, H8, H7], spent: 3}
- event: march
  side: union
  unit: Williams
  order: Williams I6-H6 attack supported by artillery
  path: [I6, H6]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Brown, order: Brown H5-G3, path: [H5, H4, G3], spent: 2}
- event: march
  side: confederate
  unit: Hood
  order: Hood H4-F4 cautious advance
  path: [H4, G4, F4]
  spent: 2
- event: march
  side: confederate
  unit: McLaws
  order: McLaws H4-F4 cautious advance
  path: [H4, G4, F4]
  spent: 2
- {event: obeyed, side: union, unit: Geary, order: Geary defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Osborn, order: Osborn defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Rodes, order: Rodes defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Early, order: Early defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H6, upshot: supported}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at F4, upshot: no-target}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at F4, upshot: no-target}
- event: combat
  at: H6
  attack:
    side: union
    units:
    - {unit: Caldwell, strength: 3, origin: I7, to: I7}
    - {unit: Hays, strength: 3, origin: H7, to: H7}
    - {unit: Williams, strength: 4, origin: I6, to: I6}
    guns:
    - {unit: Hazard, strength: 2, origin: H7}
    - {unit: Osborn, strength: 2, origin: I7}
    - {unit: Tyler, strength: 5, origin: H7}
    tactic: supported
  defence: {side: confederate, units: [{unit: Early, strength: 3}], tactic: central}
  odds: '4:1'
  modifiers: {terrain: 2, flanked: -1, tactics: 0, tactics-flanked: 3}
  die: 6
  result: S
  winner: confederate
- {event: arrival, side: union, unit: McGilvery, road: Taneytown Road, at: H12}
- {event: taken, audience: public, at: F4, side: confederate}
- {event: taken, audience: union, at: F4, side: confederate}
- {event: taken, audience: umpire, at: F4, side: confederate}
- {event: taken, audience: confederate, at: F4, side: confederate}
