# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Beckham, order: Beckham H5-I6, path: [H5, I6], spent: 3}
- {event: march, side: confederate, unit: Heth, order: Heth H5-H6, path: [H5, H6], spent: 1}
- {event: march, side: confederate, unit: Pickett, order: Pickett H6-I6, path: [H6, I6], spent: 3}
- event: march
  side: union
  unit: Calef
  order: Calef F4-G4
  path: [F4]
  spent: 0
  halt: crowded
  ordered: [F4, G4]
- {event: march, side: union, unit: Gregg, order: Gregg J8-K10, path: [J8, K9, K10], spent: 2}
- {event: march, side: union, unit: Hays, order: Hays I11-G11, path: [I11, H11, G11], spent: 5}
- {event: march, side: union, unit: Howe, order: Howe H7-G7, path: [H7, G7], spent: 2}
- {event: march, side: union, unit: Humphreys, order: Humphreys G5-H4, path: [G5, H4], spent: 3, halt: attacked}
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick G5-H4
  path: [G5, H4]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Newton, order: Newton I11-H12, path: [I11, H12], spent: 3}
- {event: march, side: union, unit: Osborn, order: Osborn H10-F9, path: [H10, G10, F9], spent: 5}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr G5-H4, path: [G5, H4], spent: 3, halt: attacked}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pickett, order: Pickett defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Stuart, order: Stuart defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Gibbon, order: Gibbon defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Gregg, order: Gregg defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Hazard, order: Hazard defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend counterattack, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Beckham, order: Beckham fire at H7, upshot: bombarded}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H4, upshot: out-of-range}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H6, upshot: bombarded}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H4, upshot: supported}
- event: combat
  at: H4
  attack:
    side: union
    units:
    - {unit: Humphreys, strength: 3, origin: G5}
    - {unit: Kilpatrick, strength: 3, origin: G5}
    - {unit: Steinwehr, strength: 3, origin: G5}
    guns:
    - {unit: Robertson, strength: 2, origin: G4}
    - {unit: Tompkins, strength: 4, origin: G4}
    - {unit: Tyler, strength: 5, origin: G4}
    tactic: linear
  defence: {side: confederate, units: [{unit: Johnson, strength: 2, loses: 1, to: I3}], tactic: central}
  odds: '4:1'
  modifiers: {terrain: 1, attacking-headquarters: -1, tactics: -1}
  die: 4
  result: D
  winner: union
- {event: taken, audience: umpire, at: H4, side: union}
- {event: taken, audience: public, at: H4, side: union}
- {event: taken, audience: union, at: H4, side: union}
- {event: taken, audience: confederate, at: H4, side: union}
- event: bombardment
  at: H6
  attack: {side: union, guns: [{unit: Hazard, strength: 2, origin: H7}]}
  defence:
    side: confederate
    units: [{unit: Early, strength: 2}, {unit: Heth, strength: 1}, {unit: Lee, strength: 0}, {unit: Stuart, strength: 4}]
  modifiers: {terrain: 2}
  die: 1
- event: bombardment
  at: H7
  attack: {side: confederate, guns: [{unit: Beckham, strength: 2, origin: I6}]}
  defence: {side: union, units: [{unit: Hazard, strength: 2}]}
  modifiers: {}
  die: 5
