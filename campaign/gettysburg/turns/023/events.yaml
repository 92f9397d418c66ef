# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: obeyed, side: union, unit: Newton, order: march Newton by Taneytown Road, upshot: rerouted}
- {event: obeyed, side: union, unit: Tompkins, order: march Tompkins by Taneytown Road, upshot: rerouted}
- {event: march, side: confederate, unit: Early, order: Early G8-G7, path: [G8, G7], spent: 2, halt: attacked}
- event: march
  side: confederate
  unit: Johnson
  order: Johnson H6-G7
  path: [H6, G7]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: McLaws, order: McLaws H6-G7, path: [H6, G7], spent: 3, halt: attacked}
- event: march
  side: confederate
  unit: Lee
  order: Lee with Johnson
  path: [H6, G7]
  spent: 3
  halt: escorted
- event: march
  side: union
  unit: Gregg
  order: Gregg K6-J6 all out attack
  path: [K6, J6]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Hazard, order: Hazard K10-I7, path: [K10, K9, J8, I7], spent: 3}
- event: march
  side: union
  unit: Schurz
  order: Schurz I7-J6 all out attack
  path: [I7, J6]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Wadsworth, order: Wadsworth K10-J10, path: [K10, J10], spent: 4}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pender, order: Pender defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Hazard, order: Hazard defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Geary, order: Geary defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at H4, upshot: bombarded}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at J6, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at J6, upshot: supported}
- event: combat
  at: J6
  attack:
    side: union
    units: [{unit: Gregg, strength: 3, origin: K6, loses: 2}, {unit: Schurz, strength: 2, origin: I7}]
    guns:
    - {unit: Calef, strength: 1, origin: I6}
    - {unit: Hazard, strength: 2, origin: I7}
    - {unit: Tyler, strength: 5, origin: I6}
    - {unit: Wainwright, strength: 2, origin: I6}
    tactic: all_out
  defence: {side: confederate, units: [{unit: Pender, strength: 5, loses: 2, to: J5}], tactic: central}
  odds: '3:1'
  modifiers: {terrain: 2, flanked: -1, tactics: -2, tactics-flanked: 3}
  die: 2
  result: C
  winner: union
- {event: taken, audience: umpire, at: J6, side: union}
- {event: taken, audience: public, at: J6, side: union}
- {event: taken, audience: union, at: J6, side: union}
- {event: taken, audience: confederate, at: J6, side: union}
- event: combat
  at: G7
  attack:
    side: confederate
    units:
    - {unit: Early, strength: 4, origin: G8}
    - {unit: Johnson, strength: 5, origin: H6, loses: 1}
    - {unit: Lee, strength: 0, origin: H6}
    - {unit: McLaws, strength: 5, origin: H6}
    tactic: linear
  defence:
    side: union
    units: [{unit: Ayres, strength: 2, loses: 1, to: F7}, {unit: Geary, strength: 2, to: F7}]
    tactic: central
  odds: '3:1'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, tactics: -1, tactics-flanked: 3}
  die: 3
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: G7, side: confederate}
- {event: taken, audience: public, at: G7, side: confederate}
- {event: taken, audience: union, at: G7, side: confederate}
- {event: taken, audience: confederate, at: G7, side: confederate}
- event: bombardment
  at: H4
  attack: {side: confederate, guns: [{unit: Alexander, strength: 3, origin: H3}]}
  defence:
    side: union
    units:
    - {unit: Hays, strength: 3}
    - {unit: Humphreys, strength: 4}
    - {unit: Meade, strength: 0}
    - {unit: Steinwehr, strength: 3}
  modifiers: {terrain: 1}
  die: 6
- {event: arrival, side: union, unit: Newton, road: Taneytown Road, at: H12}
- {event: arrival, side: union, unit: Tompkins, road: Taneytown Road, at: H12}
