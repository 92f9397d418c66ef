# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: obeyed, side: union, unit: Hazard, order: march Hazard by Baltimore Turnpike, upshot: rerouted}
- {event: obeyed, side: union, unit: Tyler, order: march Tyler by Baltimore Turnpike, upshot: rerouted}
- event: march
  side: union
  unit: Ayres
  order: Ayres H5-H6 all out attack
  path: [H5, H6]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: Barnes, order: Barnes H5-G7, path: [H5, G6, G7], spent: 3, halt: attacked}
- event: march
  side: union
  unit: Doubleday
  order: Doubleday F8-H6 all out attack
  path: [F8, F7, G6, H5, H6]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Geary, order: Geary H9-G7, path: [H9, H8, G7], spent: 4, halt: attacked}
- event: march
  side: union
  unit: Gibbon
  order: Gibbon L11-H6 all out attack
  path: [L11, K10, K9, J8, I7]
  spent: 4
  halt: attacked
  ordered: [L11, K10, K9, J8, I7, H6]
- event: march
  side: union
  unit: Humphreys
  order: Humphreys H5-G7
  path: [H5, G6, G7]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Meade
  order: Meade with Gibbon
  path: [L11, K10, K9, J8, I7]
  spent: 4
  halt: escorted
- event: march
  side: confederate
  unit: Alexander
  order: Alexander A1-E3
  path: [A1, B1, C2, D2, E3]
  spent: 4
- event: march
  side: confederate
  unit: Early
  order: Early I7-I5 all out attack
  path: [I7]
  spent: 0
  halt: pinned
  ordered: [I7, I6, I5]
- event: march
  side: confederate
  unit: Hood
  order: Hood I6-I5 all out attack
  path: [I6, I5]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Johnson
  order: Johnson exit Baltimore Turnpike
  path: [I7]
  spent: 0
  halt: pinned
  ordered: [I7, J8, K9, K10, L11]
- {event: march, side: confederate, unit: McLaws, order: McLaws E3-H4, path: [E3, F3, G4, H4], spent: 3}
- event: march
  side: confederate
  unit: Rodes
  order: Rodes I7-I5 all out attack
  path: [I7]
  spent: 0
  halt: pinned
  ordered: [I7, I6, I5]
- event: march
  side: confederate
  unit: Lee
  order: Lee with Rodes
  path: [I7]
  spent: 0
  halt: pinned
  ordered: [I7, I6, I5]
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend delay, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H6, upshot: engaged}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H6, upshot: engaged}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at I5, upshot: supported}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at I5, upshot: supported}
- event: combat
  at: I5
  attack:
    side: confederate
    units: [{unit: Hood, strength: 7, origin: I6, loses: 1}]
    guns: [{unit: Brown, strength: 3, origin: I6}, {unit: Pegram, strength: 2, origin: I6}]
    tactic: all_out
  defence:
    side: union
    units: [{unit: Calef, strength: 1, to: I4}, {unit: Wainwright, strength: 2, to: I4}]
    tactic: withdrawal
  odds: '4:1'
  modifiers: {tactics: -1}
  die: 6
  result: C
  winner: confederate
- event: combat
  at: H6
  attack:
    side: union
    units: [{unit: Ayres, strength: 4, origin: H5, to: H5}, {unit: Doubleday, strength: 5, origin: H5, loses: 1, to: H5}]
    tactic: all_out
  defence: {side: confederate, units: [{unit: Anderson, strength: 5, loses: 1}], tactic: linear}
  odds: '3:2'
  modifiers: {terrain: 2, attacking-headquarters: -1, defending-headquarters: 1, tactics: -1}
  die: 4
  result: S
  winner: confederate
- event: combat
  at: G7
  attack:
    side: union
    units:
    - {unit: Barnes, strength: 3, origin: G6}
    - {unit: Geary, strength: 4, origin: H8}
    - {unit: Humphreys, strength: 4, origin: G6}
    tactic: linear
  defence: {side: confederate, units: [{unit: Heth, strength: 5, to: F8}], tactic: delay}
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, tactics: -2}
  die: 4
  result: D
  winner: union
- {event: taken, audience: umpire, at: G7, side: union}
- {event: taken, audience: public, at: G7, side: union}
- {event: taken, audience: union, at: G7, side: union}
- {event: taken, audience: confederate, at: G7, side: union}
- event: combat
  at: I7
  attack:
    side: union
    units: [{unit: Gibbon, strength: 4, origin: J8, loses: 3, to: J8}, {unit: Meade, strength: 0, origin: J8, to: J8}]
    tactic: all_out
  defence:
    side: confederate
    units:
    - {unit: Early, strength: 5}
    - {unit: Johnson, strength: 5}
    - {unit: Lee, strength: 0}
    - {unit: Rodes, strength: 6, loses: 1}
    tactic: linear
  odds: '1:3'
  modifiers: {attacking-headquarters: -1, defending-headquarters: 1, tactics: -1}
  die: 6
  result: X
  winner: confederate
- {event: arrival, side: union, unit: Hazard, road: Baltimore Turnpike, at: L11}
- {event: arrival, side: union, unit: Tyler, road: Baltimore Turnpike, at: L11, waits: room}
