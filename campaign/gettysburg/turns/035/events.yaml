# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Early
  order: Early F8-H6 all out attack
  path: [F8, F7, G6, H5, H6]
  spent: 4
  halt: attacked
- {event: march, side: confederate, unit: Johnson, order: Johnson E5-H4, path: [E5, F4, G4, H4], spent: 3}
- event: march
  side: confederate
  unit: Pickett
  order: Pickett G6-H6 all out attack
  path: [G6, H5, H6]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Stuart
  order: Stuart F6-H6 all out attack
  path: [F6, G6, H5, H6]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Early
  path: [F8, F7, G6, H5, H6]
  spent: 4
  halt: escorted
- {event: march, side: union, unit: Ayres, order: Ayres H7-H6, path: [H7, H6], spent: 1, halt: joined}
- {event: march, side: union, unit: Gregg, order: Gregg I8-J8, path: [I8, J8], spent: 2}
- {event: march, side: union, unit: Hays, order: Hays H11-H12, path: [H11, H12], spent: 1}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys D7-E5 cautious advance
  path: [D7, D6, E5]
  spent: 5
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick D7-E5 cautious advance
  path: [D7, D6, E5]
  spent: 5
- {event: march, side: union, unit: Osborn, order: Osborn I12-G11, path: [I12, H12, G11], spent: 5}
- {event: march, side: union, unit: Robertson, order: Robertson E7-E6, path: [E7, E6], spent: 2}
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr D7-E5 cautious advance
  path: [D7, D6, E5]
  spent: 5
- {event: march, side: union, unit: Tompkins, order: Tompkins E7-E6, path: [E7, E6], spent: 2}
- {event: march, side: union, unit: Tyler, order: Tyler E7-E6, path: [E7, E6], spent: 2}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth H10-H12, path: [H10, H11, H12], spent: 2}
- {event: march, side: union, unit: Meade, order: Meade with Tyler, path: [E7, E6], spent: 2, halt: escorted}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Calef, order: Calef defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wright, order: Wright defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Hazard, order: Hazard defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at D7, upshot: no-target}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at E5, upshot: no-target}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at G6, upshot: engaged}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at E5, upshot: no-target}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at E5, upshot: no-target}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at E5, upshot: no-target}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at I6, upshot: bombarded}
- event: combat
  at: H6
  attack:
    side: confederate
    units:
    - {unit: Early, strength: 2, origin: H5, to: H5}
    - {unit: Lee, strength: 0, origin: H5, to: H5}
    - {unit: Pickett, strength: 5, origin: H5, loses: 1, to: H5}
    - {unit: Stuart, strength: 5, origin: H5, to: H5}
    tactic: all_out
  defence:
    side: union
    units: [{unit: Ayres, strength: 1}, {unit: Hazard, strength: 2}, {unit: Howe, strength: 2, loses: 1}]
    tactic: central
  odds: '2:1'
  modifiers: {terrain: 2, attacking-headquarters: -1, tactics: -2}
  die: 6
  result: S
  winner: union
- event: bombardment
  at: I6
  attack: {side: union, guns: [{unit: Wainwright, strength: 2, origin: J6}]}
  defence: {side: confederate, units: [{unit: Heth, strength: 1}]}
  modifiers: {terrain: 1}
  die: 2
