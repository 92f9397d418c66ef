# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: removal, side: union, unit: Caldwell, value: 2, by: order}
- {event: obeyed, side: union, unit: Caldwell, order: remove Caldwell, upshot: removed}
- {event: march, side: union, unit: Calef, order: Calef H5-H9, path: [H5, H6, H7, H8, H9], spent: 4}
- {event: march, side: union, unit: Hazard, order: Hazard H7-H9, path: [H7, H8, H9], spent: 2}
- {event: march, side: union, unit: Howe, order: Howe H7-H6, path: [H7, H6], spent: 1}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys J1-K1 cautious advance
  path: [J1, K1]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick H6-I10 all out attack
  path: [H6, H7, H8, H9, I10]
  spent: 6
  halt: attacked
- {event: march, side: union, unit: Osborn, order: Osborn H5-H9, path: [H5, H6, H7, H8, H9], spent: 4}
- event: march
  side: union
  unit: Schurz
  order: Schurz J8-I10 all out attack
  path: [J8, J9, I10]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr J1-K1 cautious advance
  path: [J1, K1]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Tompkins
  order: Tompkins H4-H9
  path: [H4, H5, H6, H7, H8]
  spent: 4
  halt: crowded
  ordered: [H4, H5, H6, H7, H8, H9]
- event: march
  side: union
  unit: Tyler
  order: Tyler H5-H9
  path: [H5, H6, H7, H8]
  spent: 3
  halt: crowded
  ordered: [H5, H6, H7, H8, H9]
- event: march
  side: union
  unit: Wright
  order: Wright J8-I10 all out attack
  path: [J8, J9, I10]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: Meade
  order: Meade with Tyler
  path: [H5, H6, H7, H8]
  spent: 3
  halt: escorted
- {event: march, side: confederate, unit: Alexander, order: Alexander D5-E3, path: [D5, E4, E3], spent: 5}
- event: march
  side: confederate
  unit: McLaws
  order: McLaws I10-H10
  path: [I10]
  spent: 0
  halt: pinned
  ordered: [I10, H10]
- event: march
  side: confederate
  unit: Pickett
  order: Pickett K11-J11 all out attack
  path: [K11, J11]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Stuart
  order: Stuart K11-J11 all out attack
  path: [K11, J11]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Pickett
  path: [K11, J11]
  spent: 4
  halt: escorted
- {event: obeyed, side: union, unit: Gibbon, order: Gibbon defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Robertson, order: Robertson defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Wadsworth, order: Wadsworth defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Gregg, order: Gregg defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: Early, order: Early defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend delay, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at I10, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at I10, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at I10, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at I10, upshot: out-of-range}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at I10, upshot: out-of-range}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at I6, upshot: bombarded}
- event: combat
  at: K1
  attack:
    side: union
    units: [{unit: Humphreys, strength: 3, origin: J1}, {unit: Steinwehr, strength: 3, origin: J1}]
    tactic: cautious
  defence: {side: confederate, units: [{unit: Johnson, strength: 1, to: L1}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {tactics: 1}
  die: 6
  result: S
  winner: union
- event: combat
  at: I10
  attack:
    side: union
    units:
    - {unit: Kilpatrick, strength: 3, origin: H9, loses: 1}
    - {unit: Schurz, strength: 2, origin: J9}
    - {unit: Wright, strength: 3, origin: J9, loses: 1}
    guns:
    - {unit: Calef, strength: 1, origin: H9}
    - {unit: Hazard, strength: 2, origin: H9}
    - {unit: Osborn, strength: 1, origin: H9}
    tactic: all_out
  defence: {side: confederate, units: [{unit: McLaws, strength: 1, loses: 1}], tactic: delay}
  odds: '4:1'
  modifiers: {flanked: -1, defending-headquarters: 1, tactics: 0}
  die: 5
  result: C
  winner: union
- {event: destroyed, side: confederate, unit: McLaws, at: I10, points: 7, how: losses}
- event: combat
  at: J11
  attack:
    side: confederate
    units:
    - {unit: Lee, strength: 0, origin: K11}
    - {unit: Pickett, strength: 4, origin: K11}
    - {unit: Stuart, strength: 4, origin: K11}
    tactic: all_out
  defence: {side: union, units: [{unit: Gregg, strength: 1, to: I11}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {attacking-headquarters: -1, tactics: -1}
  die: 6
  result: D
  winner: confederate
- event: bombardment
  at: I6
  attack: {side: union, guns: [{unit: Wainwright, strength: 2, origin: J6}]}
  defence: {side: confederate, units: [{unit: Early, strength: 1}, {unit: Heth, strength: 1}]}
  modifiers: {terrain: 1}
  die: 2
- {event: ended, awarded: {F1: union}}
