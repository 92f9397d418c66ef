# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- event: march
  side: union
  unit: Birney
  order: Birney F8-G11 all out attack
  path: [F8, F9, F10, G11]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: Robinson
  order: Robinson H12-G11 all out attack
  path: [H12, G11]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Williams, order: Williams G7-G6, path: [G7, G6], spent: 2}
- {event: march, side: confederate, unit: Anderson, order: Anderson E3-H5, path: [E3, F3, G4, H4, H5], spent: 4}
- event: march
  side: confederate
  unit: Pegram
  order: Pegram F7-H5
  path: [F7, G6]
  spent: 1
  halt: attacked
  ordered: [F7, G6, H5]
- {event: obeyed, side: union, unit: Geary, order: Geary defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Williams, order: Williams defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at G11, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at G11, upshot: supported}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H6, upshot: engaged}
- event: combat
  at: G6
  attack: {side: confederate, units: [{unit: Pegram, strength: 2, origin: F7, loses: 1, to: F7}], tactic: linear}
  defence: {side: union, units: [{unit: Williams, strength: 5}], tactic: central}
  odds: '1:3'
  modifiers: {tactics: -1}
  die: 4
  result: A
  winner: union
- event: combat
  at: G11
  attack:
    side: union
    units: [{unit: Birney, strength: 5, origin: F10, loses: 1}, {unit: Robinson, strength: 3, origin: H12}]
    guns: [{unit: Osborn, strength: 2, origin: H12}, {unit: Wainwright, strength: 2, origin: H12}]
    tactic: all_out
  defence: {side: confederate, units: [{unit: Heth, strength: 4, loses: 2, to: H10}], tactic: linear}
  odds: '3:1'
  modifiers: {terrain: 2, flanked: -1, tactics: -1}
  die: 3
  result: D
  winner: union
- {event: taken, audience: umpire, at: G11, side: union}
- {event: taken, audience: public, at: G11, side: union}
- {event: taken, audience: union, at: G11, side: union}
- {event: taken, audience: confederate, at: G11, side: union}
- {event: arrival, side: confederate, unit: Johnson, road: Chambersburg Pike, at: A1}
- {event: arrival, side: confederate, unit: Brown, road: Chambersburg Pike, at: A1}
