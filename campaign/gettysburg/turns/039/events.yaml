# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Alexander, order: Alexander C6-D5, path: [C6, D5], spent: 1}
- {event: march, side: confederate, unit: Beckham, order: Beckham K9-K10, path: [K9, K10], spent: 1}
- event: march
  side: confederate
  unit: Pickett
  order: Pickett K10-L11 cautious advance
  path: [K10, L11]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Stuart
  order: Stuart H6-L11 cautious advance
  path: [H6, I7, J8, K9, K10, L11]
  spent: 5
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Stuart
  path: [H6, I7, J8, K9, K10, L11]
  spent: 5
  halt: escorted
- {event: march, side: union, unit: Calef, order: Calef G4-I3, path: [G4, H4, I3], spent: 2}
- event: march
  side: union
  unit: Hays
  order: Hays G11-H11 all out attack
  path: [G11, H11]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Hazard, order: Hazard H7-H10, path: [H7, H8, H9, H10], spent: 3}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys H4-J2 cautious advance
  path: [H4, I3, J3, J2]
  spent: 4
  halt: attacked
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick I3-J2 cautious advance
  path: [I3, J3, J2]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Newton
  order: Newton H12-H11 all out attack
  path: [H12, H11]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: Osborn, order: Osborn H5-I3, path: [H5, H4, I3], spent: 2}
- {event: march, side: union, unit: Tompkins, order: Tompkins G4-I3, path: [G4, H4, I3], spent: 2}
- event: march
  side: union
  unit: Tyler
  order: Tyler G4-I3
  path: [G4, H4]
  spent: 1
  halt: crowded
  ordered: [G4, H4, I3]
- {event: march, side: union, unit: Meade, order: Meade with Tyler, path: [G4, H4], spent: 1, halt: escorted}
- {event: obeyed, side: confederate, unit: Beckham, order: Beckham defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Early, order: Early defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Gregg, order: Gregg defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Williams, order: Williams defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wright, order: Wright defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Gibbon, order: Gibbon defend delay, upshot: defended}
- {event: obeyed, side: confederate, unit: Beckham, order: Beckham fire at L11, upshot: supported}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at J2, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H11, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at J2, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at J2, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at J2, upshot: out-of-range}
- event: combat
  at: J2
  attack:
    side: union
    units: [{unit: Humphreys, strength: 3, origin: J3}, {unit: Kilpatrick, strength: 3, origin: J3}]
    guns:
    - {unit: Calef, strength: 1, origin: I3}
    - {unit: Osborn, strength: 1, origin: I3}
    - {unit: Tompkins, strength: 4, origin: I3}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Johnson, strength: 1, to: J1}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {tactics: 1}
  die: 5
  result: C
  winner: union
- event: combat
  at: H11
  attack:
    side: union
    units: [{unit: Hays, strength: 3, origin: G11}, {unit: Newton, strength: 4, origin: H12}]
    guns: [{unit: Hazard, strength: 2, origin: H10}]
    tactic: all_out
  defence: {side: confederate, units: [{unit: McLaws, strength: 1, to: I10}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {flanked: -1, tactics: -1}
  die: 4
  result: B
  winner: union
- event: combat
  at: L11
  attack:
    side: confederate
    units:
    - {unit: Lee, strength: 0, origin: K10}
    - {unit: Pickett, strength: 4, origin: K10}
    - {unit: Stuart, strength: 4, origin: K10}
    guns: [{unit: Beckham, strength: 2, origin: K10}]
    tactic: cautious
  defence: {side: union, units: [{unit: Gibbon, strength: 1, to: L12}], tactic: delay}
  odds: '4:1'
  modifiers: {terrain: 1, attacking-headquarters: -1, tactics: 1}
  die: 4
  result: C
  winner: confederate
