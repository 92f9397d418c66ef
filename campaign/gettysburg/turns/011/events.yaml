# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Anderson, order: Anderson A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- {event: march, side: confederate, unit: Early, order: Early G7-G8, path: [G7, G8], spent: 2, halt: attacked}
- {event: march, side: confederate, unit: Rodes, order: Rodes G7-G8, path: [G7, G8], spent: 2, halt: attacked}
- {event: march, side: confederate, unit: Lee, order: Lee with Rodes, path: [G7, G8], spent: 2, halt: escorted}
- {event: march, side: union, unit: Birney, order: Birney E12-F12, path: [E12, F12], spent: 2}
- {event: march, side: union, unit: Calef, order: Calef K10-I7, path: [K10, K9, J8, I7], spent: 3}
- {event: march, side: union, unit: Doubleday, order: Doubleday G11-H10, path: [G11, H10], spent: 3}
- event: march
  side: union
  unit: Geary
  order: Geary L11-H6
  path: [L11, K10, K9, J8, I7, H6]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: Robinson
  order: Robinson H8-H6
  path: [H8, H7, H6]
  spent: 2
  halt: attacked
- {event: march, side: union, unit: Wadsworth, order: Wadsworth K9-L11, path: [K9, K10, L11], spent: 2}
- {event: march, side: union, unit: Wainwright, order: Wainwright I10-H7, path: [I10, H9, H8, H7], spent: 5}
- event: march
  side: union
  unit: Williams
  order: Williams L11-H6
  path: [L11, K10, K9, J8, I7, H6]
  spent: 5
  halt: attacked
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H6, upshot: supported}
- event: combat
  at: H6
  attack:
    side: union
    units:
    - {unit: Geary, strength: 4, origin: I7}
    - {unit: Robinson, strength: 3, origin: H7}
    - {unit: Williams, strength: 5, origin: I7, loses: 1}
    guns: [{unit: Calef, strength: 1, origin: I7}, {unit: Wainwright, strength: 2, origin: H7}]
    tactic: linear
  defence: {side: confederate, units: [{unit: Pegram, strength: 3, loses: 1, to: G5}], tactic: central}
  odds: '4:1'
  modifiers: {terrain: 2, flanked: -1, tactics: -1, tactics-flanked: 3}
  die: 2
  result: C
  winner: union
- {event: taken, audience: umpire, at: H6, side: union}
- {event: taken, audience: public, at: H6, side: union}
- {event: taken, audience: union, at: H6, side: union}
- {event: taken, audience: confederate, at: H6, side: union}
- event: combat
  at: G8
  attack:
    side: confederate
    units:
    - {unit: Early, strength: 5, origin: G7}
    - {unit: Lee, strength: 0, origin: G7}
    - {unit: Rodes, strength: 8, origin: G7}
    tactic: linear
  defence: {side: union, units: [{unit: Steinwehr, strength: 3, to: G9}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {terrain: 1, attacking-headquarters: -1, tactics: 0}
  die: 6
  result: C
  winner: confederate
- {event: taken, audience: public, at: J6, side: confederate}
- {event: taken, audience: union, at: J6, side: confederate}
