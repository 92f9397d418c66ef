# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Barlow, order: Barlow I6-K9, path: [I6, I7, J8, K9], spent: 4}
- event: march
  side: union
  unit: Birney
  order: Birney K9-H6 all out attack
  path: [K9, J8, I7, H6]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Caldwell, order: Caldwell K11-L11, path: [K11, L11], spent: 2}
- {event: march, side: union, unit: Geary, order: Geary E7-F4, path: [E7, E6, E5, F4], spent: 5}
- event: march
  side: union
  unit: Hays
  order: Hays H10-H6 all out attack
  path: [H10, H9, H8, H7, H6]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Hazard, order: Hazard H10-H7, path: [H10, H9, H8, H7], spent: 3}
- {event: march, side: union, unit: Osborn, order: Osborn K9-I7, path: [K9, J8, I7], spent: 2}
- {event: march, side: union, unit: Robinson, order: Robinson F11-G12, path: [F11, G12], spent: 4}
- {event: march, side: union, unit: Schurz, order: Schurz K9-L11, path: [K9, K10, L11], spent: 2}
- {event: march, side: union, unit: Tyler, order: Tyler H12-H10, path: [H12, H11, H10], spent: 2}
- event: march
  side: union
  unit: Williams
  order: Williams I6-H6 all out attack
  path: [I6, H6]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Alexander
  order: Alexander A1-E3
  path: [A1, B1, C2, D2, E3]
  spent: 4
- event: march
  side: confederate
  unit: Hood
  order: Hood G4-H4 all out attack
  path: [G4, H4]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Johnson
  order: Johnson H5-H4 all out attack
  path: [H5, H4]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: McLaws
  order: McLaws E3-H4 all out attack
  path: [E3, F3, G4, H4]
  spent: 3
  halt: attacked
- {event: obeyed, side: union, unit: Hazard, order: Hazard defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Osborn, order: Osborn defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Ayres, order: Ayres defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Anderson, order: Anderson defend counterattack, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Early, order: Early defend counterattack, upshot: defended}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H6, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at H4, upshot: supported}
- event: combat
  at: H4
  attack:
    side: confederate
    units:
    - {unit: Hood, strength: 7, origin: G4, loses: 1}
    - {unit: Johnson, strength: 6, origin: H5}
    - {unit: McLaws, strength: 7, origin: G4, loses: 1}
    guns: [{unit: Brown, strength: 3, origin: H5}]
    tactic: all_out
  defence:
    side: union
    units: [{unit: Ayres, strength: 4, loses: 2, to: I3}, {unit: Barnes, strength: 3, to: I3}]
    tactic: central
  odds: '3:1'
  modifiers: {terrain: 1, flanked: -1, tactics: -2, tactics-flanked: 3}
  die: 3
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: H4, side: confederate}
- {event: taken, audience: public, at: H4, side: confederate}
- {event: taken, audience: union, at: H4, side: confederate}
- {event: taken, audience: confederate, at: H4, side: confederate}
- event: combat
  at: H6
  attack:
    side: union
    units:
    - {unit: Birney, strength: 2, origin: I7, to: I7}
    - {unit: Hays, strength: 4, origin: H7, loses: 1, to: H7}
    - {unit: Williams, strength: 5, origin: I6, loses: 1, to: I6}
    guns: [{unit: Hazard, strength: 2, origin: H7}, {unit: Osborn, strength: 2, origin: I7}]
    tactic: all_out
  defence: {side: confederate, units: [{unit: Early, strength: 5, loses: 2}], tactic: counterattack}
  odds: '3:1'
  modifiers: {terrain: 2, flanked: -1, tactics: 1}
  die: 4
  result: S
  winner: confederate
- {event: taken, audience: umpire, at: F4, side: union}
- {event: taken, audience: union, at: F4, side: union}
- {event: taken, audience: umpire, at: G12, side: union}
- {event: taken, audience: union, at: G12, side: union}
- {event: taken, audience: public, at: F4, side: union}
- {event: taken, audience: confederate, at: F4, side: union}
