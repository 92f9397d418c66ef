# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: removal, side: union, unit: Barnes, value: 3, by: order}
- {event: obeyed, side: union, unit: Barnes, order: remove Barnes, upshot: removed}
- {event: removal, side: union, unit: Birney, value: 5, by: order}
- {event: obeyed, side: union, unit: Birney, order: remove Birney, upshot: removed}
- {event: removal, side: union, unit: Crawford, value: 3, by: order}
- {event: obeyed, side: union, unit: Crawford, order: remove Crawford, upshot: removed}
- {event: removal, side: union, unit: McGilvery, value: 4, by: order}
- {event: obeyed, side: union, unit: McGilvery, order: remove McGilvery, upshot: removed}
- {event: march, side: union, unit: Caldwell, order: Caldwell L12-L11, path: [L12, L11], spent: 2}
- {event: march, side: union, unit: Gibbon, order: Gibbon L10-K10, path: [L10, K10], spent: 2}
- event: march
  side: union
  unit: Gregg
  order: Gregg L6-J6 cautious advance
  path: [L6, K6, J6]
  spent: 6
  halt: attacked
- event: march
  side: union
  unit: Hays
  order: Hays H7-H4 cautious advance
  path: [H7, H6, H5, H4]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Hazard, order: Hazard L12-K10, path: [L12, L11, K10], spent: 3}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys H7-H4 cautious advance
  path: [H7, H6, H5, H4]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Schurz
  order: Schurz I6-J6 cautious advance
  path: [I6, J6]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr H7-H4 cautious advance
  path: [H7, H6, H5, H4]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Tyler, order: Tyler H8-I6, path: [H8, H7, I6], spent: 4}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth L12-K10, path: [L12, L11, K10], spent: 3}
- {event: march, side: union, unit: Williams, order: Williams H12-G11, path: [H12, G11], spent: 3}
- event: march
  side: union
  unit: Meade
  order: Meade with Humphreys
  path: [H7, H6, H5, H4]
  spent: 3
  halt: escorted
- event: march
  side: confederate
  unit: Heth
  order: Heth I7-H6 all out attack
  path: [I7, H6]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Johnson
  order: Johnson I7-H6 all out attack
  path: [I7, H6]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: McLaws
  order: McLaws G6-H6 all out attack
  path: [G6, H5, H6]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Pegram
  order: Pegram exit Baltimore Turnpike
  path: [I7, J8, K9, K10]
  spent: 3
  halt: attacked
  ordered: [I7, J8, K9, K10, L11]
- event: march
  side: confederate
  unit: Lee
  order: Lee with Johnson
  path: [I7, H6]
  spent: 1
  halt: escorted
- {event: obeyed, side: union, unit: Caldwell, order: Caldwell defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Geary, order: Geary defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Doubleday, order: Doubleday defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Early, order: Early defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend delay, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at J6, upshot: supported}
- event: combat
  at: H4
  attack:
    side: union
    units:
    - {unit: Hays, strength: 3, origin: H5}
    - {unit: Humphreys, strength: 4, origin: H5}
    - {unit: Meade, strength: 0, origin: H5}
    - {unit: Steinwehr, strength: 3, origin: H5}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Alexander, strength: 3, to: H3}], tactic: delay}
  odds: '3:1'
  modifiers: {terrain: 1, attacking-headquarters: -1, tactics: 1}
  die: 2
  result: D
  winner: union
- {event: taken, audience: umpire, at: H4, side: union}
- {event: taken, audience: public, at: H4, side: union}
- {event: taken, audience: union, at: H4, side: union}
- {event: taken, audience: confederate, at: H4, side: union}
- event: combat
  at: H6
  attack:
    side: confederate
    units:
    - {unit: Heth, strength: 4, origin: I7}
    - {unit: Johnson, strength: 5, origin: I7}
    - {unit: Lee, strength: 0, origin: I7}
    - {unit: McLaws, strength: 6, origin: H5, loses: 1}
    tactic: all_out
  defence: {side: union, units: [{unit: Doubleday, strength: 3, loses: 3}], tactic: central}
  odds: '4:1'
  modifiers: {terrain: 2, flanked: -1, attacking-headquarters: -1, tactics: -2, tactics-flanked: 3}
  die: 1
  result: B
  winner: confederate
- {event: destroyed, side: union, unit: Doubleday, at: H6, points: 5, how: losses}
- {event: taken, audience: umpire, at: H6, side: confederate}
- {event: taken, audience: public, at: H6, side: confederate}
- {event: taken, audience: union, at: H6, side: confederate}
- {event: taken, audience: confederate, at: H6, side: confederate}
- event: combat
  at: J6
  attack:
    side: union
    units: [{unit: Gregg, strength: 3, origin: K6, to: K6}, {unit: Schurz, strength: 2, origin: I6, to: I7}]
    guns:
    - {unit: Calef, strength: 1, origin: I6}
    - {unit: Tyler, strength: 5, origin: I6}
    - {unit: Wainwright, strength: 2, origin: I6}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Pender, strength: 5}], tactic: linear}
  odds: '2:1'
  modifiers: {terrain: 2, flanked: -1, tactics: 2}
  die: 2
  result: S
  winner: confederate
- event: combat
  at: K10
  attack: {side: confederate, units: [{unit: Pegram, strength: 1, origin: K9, loses: 1}], tactic: linear}
  defence:
    side: union
    units: [{unit: Gibbon, strength: 1}, {unit: Hazard, strength: 2}, {unit: Wadsworth, strength: 1}]
    tactic: linear
  odds: '1:3'
  modifiers: {meeting: 0, tactics: 0}
  die: 5
  result: X
  winner: union
- {event: destroyed, side: confederate, unit: Pegram, at: K10, points: 3, how: losses}
- {event: arrival, side: union, unit: Wright, road: Baltimore Turnpike, at: L11}
- {event: arrival, side: union, unit: Howe, road: Baltimore Turnpike, at: L11}
- {event: arrival, side: union, unit: Newton, road: Baltimore Turnpike, at: L11, waits: room}
