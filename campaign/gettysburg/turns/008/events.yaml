# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Barlow, order: Barlow H9-J8, path: [H9, I8, J8], spent: 5}
- {event: march, side: union, unit: Calef, order: Calef H10-H11, path: [H10, H11], spent: 1}
- {event: march, side: union, unit: Robinson, order: Robinson G11-H12, path: [G11, H12], spent: 3}
- {event: march, side: union, unit: Schurz, order: Schurz H9-J8, path: [H9, I8, J8], spent: 5}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr J12-K11, path: [J12, K11], spent: 5}
- {event: march, side: union, unit: Wainwright, order: Wainwright G11-H12, path: [G11, H12], spent: 3}
- {event: march, side: confederate, unit: Heth, order: Heth H8-G7, path: [H8, G7], spent: 3}
- {event: march, side: confederate, unit: Pegram, order: Pegram I5-G7, path: [I5, H5, G6, G7], spent: 5}
- event: march
  side: confederate
  unit: Pender
  order: Pender exit Baltimore Turnpike
  path: [K10, L11]
  spent: 2
  halt: exited
- {event: exit, side: confederate, unit: Pender, road: Baltimore Turnpike, value: 6, points: 12}
- {event: march, side: confederate, unit: Rodes, order: Rodes I5-J6, path: [I5, J6], spent: 3}
- {event: march, side: confederate, unit: Lee, order: Lee with Rodes, path: [I5, J6], spent: 3, halt: escorted}
- {event: obeyed, side: union, unit: Barlow, order: Barlow defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend counterattack, upshot: unattacked}
- {event: arrival, side: confederate, unit: Early, road: Harrisburg Road, at: J1}
- {event: taken, audience: umpire, at: G7, side: confederate}
- {event: taken, audience: confederate, at: G7, side: confederate}
- {event: taken, audience: umpire, at: J6, side: confederate}
- {event: taken, audience: confederate, at: J6, side: confederate}
