# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Birney, order: Birney F12-G11, path: [F12, G11], spent: 3}
- {event: march, side: union, unit: Calef, order: Calef I7-H6, path: [I7, H6], spent: 1}
- event: march
  side: union
  unit: Doubleday
  order: Doubleday H10-G7 cautious advance
  path: [H10, H9, H8, G7]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: Geary
  order: Geary H6-G7 cautious advance
  path: [H6, G7]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Schurz, order: Schurz L11-J8, path: [L11, K10, K9, J8], spent: 3}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr G9-H11, path: [G9, H10, H11], spent: 4}
- {event: march, side: confederate, unit: Anderson, order: Anderson E3-H5, path: [E3, F3, G4, H4, H5], spent: 4}
- event: march
  side: confederate
  unit: Early
  order: Early G8-H7 attack supported by artillery
  path: [G8, H7]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Pegram, order: Pegram G5-G6, path: [G5, G6], spent: 2}
- event: march
  side: confederate
  unit: Rodes
  order: Rodes G8-H7 attack supported by artillery
  path: [G8, H7]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Lee, order: Lee with Rodes, path: [G8, H7], spent: 3, halt: escorted}
- {event: obeyed, side: union, unit: Schurz, order: Schurz defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Williams, order: Williams defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at G7, upshot: engaged}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H7, upshot: supported}
- event: combat
  at: G7
  attack:
    side: union
    units: [{unit: Doubleday, strength: 5, origin: H8, to: H8}, {unit: Geary, strength: 4, origin: H6, to: H8}]
    guns: [{unit: Calef, strength: 1, origin: H6}]
    tactic: cautious
  defence: {side: confederate, units: [{unit: Heth, strength: 5}], tactic: central}
  odds: '2:1'
  modifiers: {terrain: 1, flanked: -1, defending-headquarters: 1, tactics: 1, tactics-flanked: 3}
  die: 5
  result: A
  winner: confederate
- event: combat
  at: H7
  attack:
    side: confederate
    units:
    - {unit: Early, strength: 5, origin: G8}
    - {unit: Lee, strength: 0, origin: G8}
    - {unit: Rodes, strength: 8, origin: G8}
    guns: [{unit: Pegram, strength: 2, origin: G6}]
    tactic: supported
  defence: {side: union, units: [{unit: Wainwright, strength: 2, to: I6}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {attacking-headquarters: -1, tactics: 1}
  die: 4
  result: D
  winner: confederate
- {event: arrival, side: confederate, unit: Johnson, road: Chambersburg Pike, at: A1}
- {event: arrival, side: confederate, unit: Brown, road: Chambersburg Pike, at: A1}
