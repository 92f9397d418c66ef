# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Anderson, order: Anderson A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- {event: march, side: union, unit: Birney, order: Birney E12-F8, path: [E12, E11, F10, F9, F8], spent: 4}
- {event: march, side: union, unit: Geary, order: Geary I7-G7, path: [I7, H7, G7], spent: 4, halt: attacked}
- event: march
  side: union
  unit: Williams
  order: Williams I7-G7
  path: [I7, H7, G7]
  spent: 4
  halt: attacked
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend counterattack, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Rodes, order: Rodes defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend delay, upshot: defended}
- {event: obeyed, side: union, unit: Schurz, order: Schurz defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H6, upshot: engaged}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at G11, upshot: bombarded}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at G11, upshot: bombarded}
- event: combat
  at: G7
  attack:
    side: union
    units: [{unit: Geary, strength: 4, origin: H7}, {unit: Williams, strength: 5, origin: H7}]
    tactic: linear
  defence: {side: confederate, units: [{unit: Pegram, strength: 3, loses: 1, to: F7}], tactic: delay}
  odds: '3:1'
  modifiers: {terrain: 1, tactics: -2}
  die: 1
  result: B
  winner: union
- {event: taken, audience: umpire, at: G7, side: union}
- {event: taken, audience: public, at: G7, side: union}
- {event: taken, audience: union, at: G7, side: union}
- {event: taken, audience: confederate, at: G7, side: union}
- event: bombardment
  at: G11
  attack: {side: union, guns: [{unit: Osborn, strength: 2, origin: H12}, {unit: Wainwright, strength: 2, origin: H12}]}
  defence: {side: confederate, units: [{unit: Heth, strength: 4}]}
  modifiers: {terrain: 2}
  die: 6
