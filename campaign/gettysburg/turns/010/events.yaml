# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Early
  order: Early H5-G7 cautious advance
  path: [H5, G6, G7]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Heth
  order: Heth H5-G7 cautious advance
  path: [H5, G6, G7]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Pender, order: Pender H5-J6, path: [H5, I5, J6], spent: 5}
- event: march
  side: confederate
  unit: Rodes
  order: Rodes H4-G7 cautious advance
  path: [H4, H5, G6, G7]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Early
  path: [H5, G6, G7]
  spent: 3
  halt: escorted
- {event: march, side: union, unit: Calef, order: Calef K12-K10, path: [K12, K11, K10], spent: 4}
- {event: march, side: union, unit: Robinson, order: Robinson G11-H8, path: [G11, H10, H9, H8], spent: 5}
- {event: march, side: union, unit: Schurz, order: Schurz L12-L11, path: [L12, L11], spent: 2}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth K12-K9, path: [K12, K11, K10, K9], spent: 5}
- {event: march, side: union, unit: Wainwright, order: Wainwright G11-I10, path: [G11, H10, I10], spent: 5}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Robinson, order: Robinson defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at G7, upshot: supported}
- event: combat
  at: G7
  attack:
    side: confederate
    units:
    - {unit: Early, strength: 5, origin: G6}
    - {unit: Heth, strength: 5, origin: G6}
    - {unit: Lee, strength: 0, origin: G6}
    - {unit: Rodes, strength: 8, origin: G6}
    guns: [{unit: Pegram, strength: 3, origin: H6}]
    tactic: cautious
  defence: {side: union, units: [{unit: Steinwehr, strength: 3, to: G8}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {terrain: 1, attacking-headquarters: -1, tactics: 1}
  die: 5
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: G7, side: confederate}
- {event: taken, audience: public, at: G7, side: confederate}
- {event: taken, audience: union, at: G7, side: confederate}
- {event: taken, audience: confederate, at: G7, side: confederate}
- {event: arrival, side: union, unit: Birney, road: Emmitsburg Road, at: E12}
- {event: arrival, side: confederate, unit: Anderson, road: Chambersburg Pike, at: A1}
- {event: taken, audience: umpire, at: J6, side: confederate}
- {event: taken, audience: confederate, at: J6, side: confederate}
