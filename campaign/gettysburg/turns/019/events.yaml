# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Anderson
  order: Anderson H6-K9 cautious advance
  path: [H6, I7, J8, K9]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Brown, order: Brown H6-J8, path: [H6, I7, J8], spent: 2}
- event: march
  side: confederate
  unit: Heth
  order: Heth G7-H7 cautious advance
  path: [G7, H7]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Hood
  order: Hood J8-K9 cautious advance
  path: [J8, K9]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Johnson
  order: Johnson G7-H7 cautious advance
  path: [G7, H7]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Rodes
  order: Rodes J8-K9 cautious advance
  path: [J8, K9]
  spent: 1
  halt: attacked
- {event: march, side: confederate, unit: Lee, order: Lee with Heth, path: [G7, H7], spent: 2, halt: escorted}
- {event: march, side: union, unit: McGilvery, order: McGilvery H12-H11, path: [H12, H11], spent: 1}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr G12-F11, path: [G12, F11], spent: 4}
- {event: march, side: union, unit: Tyler, order: Tyler H12-H11, path: [H12, H11], spent: 1}
- {event: march, side: union, unit: Williams, order: Williams I10-H11, path: [I10, H11], spent: 3}
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Early, order: Early defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Caldwell, order: Caldwell defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Doubleday, order: Doubleday defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Humphreys, order: Humphreys defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Gibbon, order: Gibbon defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Schurz, order: Schurz defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at H5, upshot: bombarded}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at K9, upshot: supported}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H5, upshot: bombarded}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H4, upshot: bombarded}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H4, upshot: bombarded}
- event: combat
  at: H7
  attack:
    side: confederate
    units:
    - {unit: Heth, strength: 5, origin: G7}
    - {unit: Johnson, strength: 5, origin: G7}
    - {unit: Lee, strength: 0, origin: G7}
    tactic: cautious
  defence: {side: union, units: [{unit: Schurz, strength: 3, to: I7}], tactic: withdrawal}
  odds: '3:1'
  modifiers: {attacking-headquarters: -1, tactics: 1}
  die: 5
  result: C
  winner: confederate
- event: combat
  at: K9
  attack:
    side: confederate
    units:
    - {unit: Anderson, strength: 3, origin: J8}
    - {unit: Hood, strength: 5, origin: J8}
    - {unit: Rodes, strength: 5, origin: J8}
    guns: [{unit: Brown, strength: 3, origin: J8}]
    tactic: cautious
  defence: {side: union, units: [{unit: Gibbon, strength: 1, to: L10}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {tactics: 1}
  die: 1
  result: B
  winner: confederate
- event: bombardment
  at: H4
  attack: {side: union, guns: [{unit: Calef, strength: 1, origin: I4}, {unit: Wainwright, strength: 2, origin: I4}]}
  defence: {side: confederate, units: [{unit: Alexander, strength: 3}, {unit: McLaws, strength: 7}]}
  modifiers: {terrain: 1}
  die: 5
- event: bombardment
  at: H5
  attack:
    side: confederate
    guns: [{unit: Alexander, strength: 3, origin: H4}, {unit: Pegram, strength: 2, origin: H6}]
  defence: {side: union, units: [{unit: Ayres, strength: 2}, {unit: Doubleday, strength: 3}]}
  modifiers: {}
  die: 5
- {event: arrival, side: union, unit: Crawford, road: Hanover Road, at: L4}
- {event: arrival, side: union, unit: Gregg, road: Hanover Road, at: L4}
- {event: taken, audience: umpire, at: F11, side: union}
- {event: taken, audience: union, at: F11, side: union}
