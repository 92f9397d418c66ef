# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Barlow, order: Barlow H9-I6, path: [H9, H8, H7, I6], spent: 5}
- {event: march, side: union, unit: Barnes, order: Barnes K4-H4, path: [K4, J4, I4, H4], spent: 3}
- {event: march, side: union, unit: Birney, order: Birney J8-K9, path: [J8, K9], spent: 1}
- {event: march, side: union, unit: Caldwell, order: Caldwell J12-K11, path: [J12, K11], spent: 5}
- {event: march, side: union, unit: Geary, order: Geary F8-E7, path: [F8, E7], spent: 3}
- {event: march, side: union, unit: Hays, order: Hays H12-H10, path: [H12, H11, H10], spent: 2}
- {event: march, side: union, unit: Hazard, order: Hazard H12-H10, path: [H12, H11, H10], spent: 2}
- {event: march, side: union, unit: Humphreys, order: Humphreys F12-G11, path: [F12, G11], spent: 3}
- {event: march, side: union, unit: Osborn, order: Osborn I9-K9, path: [I9, J8, K9], spent: 4}
- {event: march, side: union, unit: Robinson, order: Robinson F10-F11, path: [F10, F11], spent: 3}
- {event: march, side: union, unit: Schurz, order: Schurz J8-K9, path: [J8, K9], spent: 1}
- {event: march, side: union, unit: Williams, order: Williams H4-I6, path: [H4, H5, I6], spent: 4}
- {event: march, side: confederate, unit: Brown, order: Brown G6-H5, path: [G6, H5], spent: 1}
- event: march
  side: confederate
  unit: Hood
  order: Hood E3-H4 cautious advance
  path: [E3, F3, G4, H4]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Johnson
  order: Johnson G7-H4 cautious advance
  path: [G7, G6, H5, H4]
  spent: 4
  halt: attacked
- {event: march, side: confederate, unit: McLaws, order: McLaws A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- {event: obeyed, side: union, unit: Geary, order: Geary defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Williams, order: Williams defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Early, order: Early defend counterattack, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at H4, upshot: supported}
- event: combat
  at: H4
  attack:
    side: confederate
    units: [{unit: Hood, strength: 7, origin: G4, to: G4}, {unit: Johnson, strength: 6, origin: H5, to: H5}]
    guns: [{unit: Brown, strength: 3, origin: H5}]
    tactic: cautious
  defence: {side: union, units: [{unit: Ayres, strength: 4}, {unit: Barnes, strength: 3}], tactic: linear}
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, tactics: 2}
  die: 4
  result: S
  winner: union
- {event: taken, audience: public, at: H4, side: union}
- {event: arrival, side: union, unit: Tyler, road: Taneytown Road, at: H12}
- {event: arrival, side: confederate, unit: Alexander, road: Chambersburg Pike, at: A1}
- {event: taken, audience: umpire, at: E7, side: union}
- {event: taken, audience: union, at: E7, side: union}
- {event: taken, audience: umpire, at: F11, side: union}
- {event: taken, audience: union, at: F11, side: union}
