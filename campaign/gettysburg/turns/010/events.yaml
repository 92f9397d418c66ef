# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Heth, order: Heth F10-G11, path: [F10, G11], spent: 3}
- {event: march, side: union, unit: Geary, order: Geary L11-I7, path: [L11, K10, K9, J8, I7], spent: 4}
- {event: march, side: union, unit: Williams, order: Williams L11-I7, path: [L11, K10, K9, J8, I7], spent: 4}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Schurz, order: Schurz defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H6, upshot: bombarded}
- event: bombardment
  at: H6
  attack: {side: confederate, guns: [{unit: Pegram, strength: 3, origin: G7}]}
  defence: {side: union, units: [{unit: Barlow, strength: 3}, {unit: Schurz, strength: 3}]}
  modifiers: {terrain: 2}
  die: 5
- {event: arrival, side: union, unit: Birney, road: Emmitsburg Road, at: E12}
- {event: arrival, side: confederate, unit: Anderson, road: Chambersburg Pike, at: A1}
- {event: taken, audience: public, at: G11, side: confederate}
- {event: taken, audience: union, at: G11, side: confederate}
- {event: taken, audience: public, at: J6, side: confederate}
- {event: taken, audience: umpire, at: G11, side: confederate}
- {event: taken, audience: confederate, at: G11, side: confederate}
