# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Ayres, order: Ayres H6-I7, path: [H6, I7], spent: 1}
- {event: march, side: union, unit: Howe, order: Howe G6-H6, path: [G6, H5, H6], spent: 2}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys G6-H4 cautious advance
  path: [G6, H5, H4]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick L11-H4 cautious advance
  path: [L11, K10, K9, J8, I7, H6, H5, H4]
  spent: 7
  halt: attacked
- event: march
  side: union
  unit: Robertson
  order: Robertson L11-H5
  path: [L11, K10, K9, J8, I7, H6, H5]
  spent: 6
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr I5-H4 cautious advance
  path: [I5, H4]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Wadsworth, order: Wadsworth K9-I7, path: [K9, J8, I7], spent: 2}
- {event: march, side: confederate, unit: Alexander, order: Alexander F7-F6, path: [F7, F6], spent: 2}
- {event: march, side: confederate, unit: Beckham, order: Beckham H3-H4, path: [H3, H4], spent: 1, halt: joined}
- {event: march, side: confederate, unit: Early, order: Early F7-F8, path: [F7, F8], spent: 1}
- event: march
  side: confederate
  unit: Johnson
  order: Johnson F6-G5 all out attack
  path: [F6, G5]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: McLaws, order: McLaws F7-F8, path: [F7, F8], spent: 1}
- event: march
  side: confederate
  unit: Stuart
  order: Stuart H4-G5 all out attack
  path: [H4]
  spent: 0
  halt: pinned
  ordered: [H4, G5]
- {event: march, side: confederate, unit: Lee, order: Lee with McLaws, path: [F7, F8], spent: 1, halt: escorted}
- {event: obeyed, side: union, unit: Ayres, order: Ayres defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Hays, order: Hays defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Wright, order: Wright defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Calef, order: Calef defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pickett, order: Pickett defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H4, upshot: engaged}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at I6, upshot: bombarded}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at I6, upshot: bombarded}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at G5, upshot: supported}
- {event: obeyed, side: confederate, unit: Beckham, order: Beckham fire at G5, upshot: engaged}
- event: combat
  at: H4
  attack:
    side: union
    units:
    - {unit: Humphreys, strength: 3, origin: H5, to: I5}
    - {unit: Kilpatrick, strength: 4, origin: H5, loses: 1, to: I5}
    - {unit: Steinwehr, strength: 3, origin: I5, to: I5}
    guns:
    - {unit: Robertson, strength: 2, origin: H5}
    - {unit: Tompkins, strength: 4, origin: H5}
    - {unit: Tyler, strength: 5, origin: H5}
    tactic: cautious
  defence:
    side: confederate
    units: [{unit: Beckham, strength: 2}, {unit: Pickett, strength: 5}, {unit: Stuart, strength: 6}]
    tactic: central
  odds: '3:2'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, tactics: 1, tactics-flanked: 3}
  die: 6
  result: X
  winner: confederate
- event: combat
  at: G5
  attack:
    side: confederate
    units: [{unit: Johnson, strength: 2, origin: F6}]
    guns: [{unit: Alexander, strength: 1, origin: F6}]
    tactic: all_out
  defence: {side: union, units: [{unit: Calef, strength: 1, to: G4}], tactic: withdrawal}
  odds: '3:1'
  modifiers: {defending-headquarters: 1, tactics: -1}
  die: 6
  result: S
  winner: confederate
- event: bombardment
  at: I6
  attack: {side: union, guns: [{unit: Hazard, strength: 2, origin: H6}, {unit: Wainwright, strength: 2, origin: J6}]}
  defence: {side: confederate, units: [{unit: Heth, strength: 1}]}
  modifiers: {terrain: 1}
  die: 2
