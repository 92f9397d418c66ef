# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Pegram, order: Pegram B1-D2, path: [B1, C2, D2], spent: 2}
- {event: march, side: confederate, unit: Pender, order: Pender A1-D2, path: [A1, B1, C2, D2], spent: 3}
- event: march
  side: confederate
  unit: Lee
  order: Lee with Pender
  path: [A1, B1, C2, D2]
  spent: 3
  halt: escorted
- {event: march, side: union, unit: Calef, order: Calef F8-I5, path: [F8, F7, G6, H5, I5], spent: 5}
- {event: march, side: union, unit: Doubleday, order: Doubleday E12-F12, path: [E12, F12], spent: 2}
- {event: march, side: union, unit: Robinson, order: Robinson E12-G10, path: [E12, E11, F10, G10], spent: 4}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth F8-I5, path: [F8, F7, G6, H5, I5], spent: 5}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pender, order: Pender defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Militia, order: Militia defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Wadsworth, order: Wadsworth defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H6, upshot: bombarded}
- event: bombardment
  at: H6
  attack: {side: union, guns: [{unit: Calef, strength: 1, origin: I5}]}
  defence: {side: confederate, units: [{unit: Heth, strength: 5}]}
  modifiers: {terrain: 2}
  die: 5
- {event: arrival, side: union, unit: Wainwright, road: Emmitsburg Road, at: E12}
