# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Ayres, order: Ayres J6-H7, path: [J6, I7, H7], spent: 5}
- {event: march, side: union, unit: Gregg, order: Gregg K6-I8, path: [K6, J7, I8], spent: 8}
- {event: march, side: union, unit: Hays, order: Hays H6-H11, path: [H6, H7, H8, H9, H10, H11], spent: 5}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys E6-D7 cautious advance
  path: [E6, D7]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick E6-D7 cautious advance
  path: [E6, D7]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Newton
  order: Newton G11-H12 attack preceded by artillery
  path: [G11, H12]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Robertson, order: Robertson F7-E7, path: [F7, E7], spent: 2}
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr E6-D7 cautious advance
  path: [E6, D7]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Tompkins, order: Tompkins F7-E7, path: [F7, E7], spent: 2}
- {event: march, side: union, unit: Tyler, order: Tyler F7-E7, path: [F7, E7], spent: 2}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth I7-H10, path: [I7, H8, H9, H10], spent: 5}
- {event: march, side: union, unit: Meade, order: Meade with Tyler, path: [F7, E7], spent: 2, halt: escorted}
- event: march
  side: confederate
  unit: Alexander
  order: Alexander D7-F8
  path: [D7]
  spent: 0
  halt: pinned
  ordered: [D7, E7, F8]
- event: march
  side: confederate
  unit: Early
  order: Early F8-G7 all out attack
  path: [F8, G7]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: McLaws
  order: McLaws exit Taneytown Road
  path: [H12]
  spent: 0
  halt: pinned
- event: march
  side: confederate
  unit: Pickett
  order: Pickett H4-G7 all out attack
  path: [H4, H5, G6, G7]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Stuart
  order: Stuart E5-G7 all out attack
  path: [E5, F6, G7]
  spent: 6
  halt: attacked
- {event: march, side: confederate, unit: Lee, order: Lee with Early, path: [F8, G7], spent: 3, halt: escorted}
- {event: obeyed, side: union, unit: Ayres, order: Ayres defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Calef, order: Calef defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Gregg, order: Gregg defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Hays, order: Hays defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Osborn, order: Osborn defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wadsworth, order: Wadsworth defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Williams, order: Williams defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wright, order: Wright defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at D7, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at I6, upshot: bombarded}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H12, upshot: supported}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at D7, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at D7, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at D7, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at I6, upshot: bombarded}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at G7, upshot: engaged}
- event: combat
  at: D7
  attack:
    side: union
    units:
    - {unit: Humphreys, strength: 3, origin: E6}
    - {unit: Kilpatrick, strength: 3, origin: E6}
    - {unit: Steinwehr, strength: 3, origin: E6}
    guns:
    - {unit: Calef, strength: 1, origin: D6}
    - {unit: Robertson, strength: 2, origin: E7}
    - {unit: Tompkins, strength: 4, origin: E7}
    - {unit: Tyler, strength: 5, origin: E7}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Alexander, strength: 1, to: C8}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {attacking-headquarters: -1, tactics: 1}
  die: 2
  result: B
  winner: union
- {event: taken, audience: umpire, at: E7, side: union}
- {event: taken, audience: public, at: E7, side: union}
- {event: taken, audience: union, at: E7, side: union}
- {event: taken, audience: confederate, at: E7, side: union}
- event: combat
  at: G7
  attack:
    side: confederate
    units:
    - {unit: Early, strength: 2, origin: F8, to: F8}
    - {unit: Lee, strength: 0, origin: F8, to: F8}
    - {unit: Pickett, strength: 5, origin: G6, to: G6}
    - {unit: Stuart, strength: 6, origin: F6, loses: 1, to: F6}
    tactic: all_out
  defence: {side: union, units: [{unit: Caldwell, strength: 2}, {unit: Wright, strength: 4, loses: 1}], tactic: central}
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, tactics: -2, tactics-flanked: 3}
  die: 6
  result: S
  winner: union
- event: combat
  at: H12
  attack:
    side: union
    units: [{unit: Newton, strength: 5, origin: G11, loses: 1}]
    guns: [{unit: Osborn, strength: 1, origin: I12}]
    tactic: preceded
  defence: {side: confederate, units: [{unit: McLaws, strength: 2, loses: 1, to: I11}], tactic: linear}
  odds: '3:1'
  modifiers: {terrain: 1, tactics: 0}
  die: 3
  result: C
  winner: union
- event: bombardment
  at: I6
  attack: {side: union, guns: [{unit: Hazard, strength: 2, origin: H6}, {unit: Wainwright, strength: 2, origin: J6}]}
  defence: {side: confederate, units: [{unit: Heth, strength: 1}]}
  modifiers: {terrain: 1}
  die: 6
