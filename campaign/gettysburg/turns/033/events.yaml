# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Johnson
  order: Johnson G5-E5 all out attack
  path: [G5, F5, E5]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: McLaws
  order: McLaws exit Taneytown Road
  path: [H9, H10, H11, H12]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Stuart
  order: Stuart H4-E5 all out attack
  path: [H4, G4, F4, E5]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Ayres, order: Ayres I7-J6, path: [I7, J6], spent: 3}
- {event: march, side: union, unit: Gregg, order: Gregg J6-K6, path: [J6, K6], spent: 4}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys F6-E6 cautious advance
  path: [F6, E6]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick F6-E6 cautious advance
  path: [F6, E6]
  spent: 2
  halt: attacked
- {event: march, side: union, unit: Robertson, order: Robertson G6-F7, path: [G6, F7], spent: 1}
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr F6-E6 cautious advance
  path: [F6, E6]
  spent: 2
  halt: attacked
- {event: march, side: union, unit: Tompkins, order: Tompkins G6-F7, path: [G6, F7], spent: 1}
- {event: march, side: union, unit: Tyler, order: Tyler G6-F7, path: [G6, F7], spent: 1}
- {event: march, side: union, unit: Williams, order: Williams F10-G11, path: [F10, G11], spent: 3}
- {event: march, side: union, unit: Meade, order: Meade with Tyler, path: [G6, F7], spent: 1, halt: escorted}
- {event: obeyed, side: confederate, unit: Early, order: Early defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend delay, upshot: defended}
- {event: obeyed, side: union, unit: Gregg, order: Gregg defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Hays, order: Hays defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wadsworth, order: Wadsworth defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wright, order: Wright defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Calef, order: Calef defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at E5, upshot: engaged}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at E6, upshot: engaged}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at G5, upshot: no-target}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at E6, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at E6, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at E6, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at I6, upshot: bombarded}
- event: combat
  at: E5
  attack:
    side: confederate
    units: [{unit: Johnson, strength: 2, origin: F5}, {unit: Stuart, strength: 6, origin: F4}]
    tactic: all_out
  defence: {side: union, units: [{unit: Calef, strength: 1, to: D6}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {flanked: -1, tactics: -1}
  die: 5
  result: D
  winner: confederate
- event: combat
  at: E6
  attack:
    side: union
    units:
    - {unit: Humphreys, strength: 3, origin: F6}
    - {unit: Kilpatrick, strength: 3, origin: F6}
    - {unit: Steinwehr, strength: 3, origin: F6}
    guns:
    - {unit: Robertson, strength: 2, origin: F7}
    - {unit: Tompkins, strength: 4, origin: F7}
    - {unit: Tyler, strength: 5, origin: F7}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Alexander, strength: 1, to: D7}], tactic: delay}
  odds: '4:1'
  modifiers: {terrain: 1, attacking-headquarters: -1, tactics: 1}
  die: 4
  result: C
  winner: union
- event: combat
  at: H12
  attack: {side: confederate, units: [{unit: McLaws, strength: 3, origin: H11, loses: 1}], tactic: linear}
  defence: {side: union, units: [{unit: Osborn, strength: 2, loses: 1, to: I12}], tactic: linear}
  odds: '3:2'
  modifiers: {terrain: 1, tactics: 0}
  die: 2
  result: C
  winner: confederate
- event: bombardment
  at: I6
  attack: {side: union, guns: [{unit: Wainwright, strength: 2, origin: J6}]}
  defence: {side: confederate, units: [{unit: Heth, strength: 1}]}
  modifiers: {terrain: 1}
  die: 4
- {event: taken, audience: public, at: G11, side: union}
- {event: taken, audience: confederate, at: G11, side: union}
