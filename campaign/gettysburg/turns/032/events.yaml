# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: McLaws, order: McLaws F8-H9, path: [F8, G8, H9], spent: 5}
- {event: march, side: union, unit: Calef, order: Calef G4-E5, path: [G4, F4, E5], spent: 2}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys I5-F6 cautious advance
  path: [I5, H5, G6, F6]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick I5-F6 cautious advance
  path: [I5, H5, G6, F6]
  spent: 5
  halt: attacked
- {event: march, side: union, unit: Robertson, order: Robertson H5-G6, path: [H5, G6], spent: 1}
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr I5-F6 cautious advance
  path: [I5, H5, G6, F6]
  spent: 5
  halt: attacked
- {event: march, side: union, unit: Tompkins, order: Tompkins H5-G6, path: [H5, G6], spent: 1}
- {event: march, side: union, unit: Tyler, order: Tyler H5-G6, path: [H5, G6], spent: 1}
- {event: march, side: union, unit: Williams, order: Williams G11-F10, path: [G11, F10], spent: 3}
- {event: march, side: union, unit: Meade, order: Meade with Tyler, path: [H5, G6], spent: 1, halt: escorted}
- {event: obeyed, side: confederate, unit: Early, order: Early defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Stuart, order: Stuart defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Hays, order: Hays defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Williams, order: Williams defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Wright, order: Wright defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at G7, upshot: engaged}
- {event: obeyed, side: confederate, unit: Beckham, order: Beckham fire at G4, upshot: no-target}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at F6, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at G5, upshot: bombarded}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at F6, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at F6, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at F6, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at I6, upshot: bombarded}
- event: combat
  at: F6
  attack:
    side: union
    units:
    - {unit: Humphreys, strength: 3, origin: G6}
    - {unit: Kilpatrick, strength: 3, origin: G6}
    - {unit: Steinwehr, strength: 3, origin: G6}
    guns:
    - {unit: Calef, strength: 1, origin: E5}
    - {unit: Robertson, strength: 2, origin: G6}
    - {unit: Tompkins, strength: 4, origin: G6}
    - {unit: Tyler, strength: 5, origin: G6}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Alexander, strength: 1, to: E6}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {attacking-headquarters: -1, tactics: 1}
  die: 1
  result: B
  winner: union
- event: bombardment
  at: G5
  attack: {side: union, guns: [{unit: Hazard, strength: 2, origin: H6}]}
  defence: {side: confederate, units: [{unit: Johnson, strength: 2}]}
  modifiers: {}
  die: 4
- event: bombardment
  at: I6
  attack: {side: union, guns: [{unit: Wainwright, strength: 2, origin: J6}]}
  defence: {side: confederate, units: [{unit: Heth, strength: 1}]}
  modifiers: {terrain: 1}
  die: 3
- {event: taken, audience: umpire, at: F10, side: union}
- {event: taken, audience: union, at: F10, side: union}
