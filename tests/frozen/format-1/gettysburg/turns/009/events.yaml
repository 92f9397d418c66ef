# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: obeyed, side: union, unit: Geary, order: march Geary by Taneytown Road, upshot: rerouted}
- {event: obeyed, side: union, unit: Williams, order: march Williams by Hanover Road, upshot: rerouted}
- {event: march, side: union, unit: Calef, order: Calef K9-K10, path: [K9, K10], spent: 1}
- {event: march, side: union, unit: Schurz, order: Schurz H7-J8, path: [H7, I7, J8], spent: 3}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr H7-J8, path: [H7, I7, J8], spent: 3}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth K10-L11, path: [K10, L11], spent: 1}
- {event: march, side: union, unit: Wainwright, order: Wainwright H7-J8, path: [H7, I7, J8], spent: 3}
- {event: march, side: confederate, unit: Early, order: Early J1-H5, path: [J1, I2, H3, H4, H5], spent: 4}
- {event: march, side: confederate, unit: Rodes, order: Rodes G6-G7, path: [G6, G7], spent: 2, halt: attacked}
- {event: march, side: confederate, unit: Lee, order: Lee with Rodes, path: [G6, G7], spent: 2, halt: escorted}
- {event: obeyed, side: union, unit: Barlow, order: Barlow defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pender, order: Pender defend counterattack, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at G7, upshot: supported}
- event: combat
  at: G7
  attack:
    side: confederate
    units: [{unit: Lee, strength: 0, origin: G6}, {unit: Rodes, strength: 8, origin: G6, loses: 1}]
    guns: [{unit: Pegram, strength: 3, origin: G6}]
    tactic: linear
  defence: {side: union, units: [{unit: Barlow, strength: 3, loses: 1, to: G8}], tactic: central}
  odds: '3:1'
  modifiers: {terrain: 1, attacking-headquarters: -1, tactics: -1}
  die: 5
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: G7, side: confederate}
- {event: taken, audience: public, at: G7, side: confederate}
- {event: taken, audience: union, at: G7, side: confederate}
- {event: taken, audience: confederate, at: G7, side: confederate}
- {event: arrival, side: union, unit: Williams, road: Hanover Road, at: L4}
- {event: arrival, side: union, unit: Geary, road: Taneytown Road, at: H12}
