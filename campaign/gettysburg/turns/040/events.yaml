# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Beckham
  order: Beckham exit Baltimore Turnpike
  path: [K10, L11]
  spent: 2
  halt: exited
- {event: exit, side: confederate, unit: Beckham, road: Baltimore Turnpike, value: 2, points: 4}
- event: march
  side: confederate
  unit: Pickett
  order: Pickett L11-K11 all out attack
  path: [L11, K11]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Stuart
  order: Stuart L11-K11 all out attack
  path: [L11, K11]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Pickett
  path: [L11, K11]
  spent: 2
  halt: escorted
- {event: march, side: union, unit: Calef, order: Calef I3-H5, path: [I3, H4, H5], spent: 2}
- event: march
  side: union
  unit: Hays
  order: Hays H11-H6 attack supported by artillery
  path: [H11, H10, H9, H8, H7, H6]
  spent: 5
  halt: attacked
- {event: march, side: union, unit: Hazard, order: Hazard H10-H7, path: [H10, H9, H8, H7], spent: 3}
- {event: march, side: union, unit: Howe, order: Howe G7-H7, path: [G7, H7], spent: 2}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys J2-J1 all out attack
  path: [J2, J1]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick J2-H6 attack supported by artillery
  path: [J2, J3, I3, H4, H5, H6]
  spent: 6
  halt: attacked
- event: march
  side: union
  unit: Newton
  order: Newton H11-H6 attack supported by artillery
  path: [H11, H10, H9, H8, H7, H6]
  spent: 5
  halt: attacked
- {event: march, side: union, unit: Osborn, order: Osborn I3-H5, path: [I3, H4, H5], spent: 2}
- {event: march, side: union, unit: Schurz, order: Schurz J6-J8, path: [J6, I7, J8], spent: 4}
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr H4-J1 all out attack
  path: [H4, H3, I2, J1]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Tompkins
  order: Tompkins I3-H5
  path: [I3, H4]
  spent: 1
  halt: crowded
  ordered: [I3, H4, H5]
- {event: march, side: union, unit: Tyler, order: Tyler H4-H5, path: [H4, H5], spent: 1}
- {event: march, side: union, unit: Wright, order: Wright G7-J8, path: [G7, H7, I7, J8], spent: 5}
- {event: march, side: union, unit: Meade, order: Meade with Tyler, path: [H4, H5], spent: 1, halt: escorted}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Early, order: Early defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Caldwell, order: Caldwell defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Gibbon, order: Gibbon defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Hazard, order: Hazard defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Williams, order: Williams defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Gregg, order: Gregg defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H6, upshot: out-of-range}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H6, upshot: supported}
- event: combat
  at: J1
  attack:
    side: union
    units: [{unit: Humphreys, strength: 3, origin: J2}, {unit: Steinwehr, strength: 3, origin: I2}]
    tactic: all_out
  defence: {side: confederate, units: [{unit: Johnson, strength: 1, to: K1}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {flanked: -1, tactics: -1}
  die: 4
  result: B
  winner: union
- event: combat
  at: H6
  attack:
    side: union
    units:
    - {unit: Hays, strength: 3, origin: H7}
    - {unit: Kilpatrick, strength: 3, origin: H5}
    - {unit: Newton, strength: 4, origin: H7}
    guns:
    - {unit: Calef, strength: 1, origin: H5}
    - {unit: Hazard, strength: 2, origin: H7}
    - {unit: Osborn, strength: 1, origin: H5}
    - {unit: Tyler, strength: 5, origin: H5}
    tactic: supported
  defence:
    side: confederate
    units: [{unit: Early, strength: 2, loses: 1, to: I6}, {unit: Heth, strength: 1, to: I6}]
    tactic: central
  odds: '4:1'
  modifiers: {terrain: 2, flanked: -1, attacking-headquarters: -1, tactics: 0, tactics-flanked: 3}
  die: 1
  result: D
  winner: union
- {event: taken, audience: umpire, at: H6, side: union}
- {event: taken, audience: public, at: H6, side: union}
- {event: taken, audience: union, at: H6, side: union}
- {event: taken, audience: confederate, at: H6, side: union}
- event: combat
  at: K11
  attack:
    side: confederate
    units:
    - {unit: Lee, strength: 0, origin: L11}
    - {unit: Pickett, strength: 4, origin: L11}
    - {unit: Stuart, strength: 4, origin: L11}
    tactic: all_out
  defence: {side: union, units: [{unit: Gregg, strength: 1, to: J11}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {attacking-headquarters: -1, tactics: -1}
  die: 3
  result: B
  winner: confederate
