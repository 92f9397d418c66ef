# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- event: march
  side: union
  unit: Caldwell
  order: Caldwell J8-G7 cautious advance
  path: [J8, I7, H7, G7]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: Hays
  order: Hays H3-H4 cautious advance
  path: [H3, H4]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Humphreys
  order: Humphreys H3-H4 cautious advance
  path: [H3, H4]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr H3-H4 cautious advance
  path: [H3, H4]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Tyler
  order: Tyler I6-H6
  path: [I6]
  spent: 0
  halt: crowded
  ordered: [I6, H6]
- {event: march, side: union, unit: Wadsworth, order: Wadsworth I7-J8, path: [I7, J8], spent: 1}
- event: march
  side: union
  unit: Wainwright
  order: Wainwright I6-H6
  path: [I6]
  spent: 0
  halt: crowded
  ordered: [I6, H6]
- event: march
  side: union
  unit: Wright
  order: Wright I7-G7 cautious advance
  path: [I7, H7, G7]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Meade, order: Meade with Hays, path: [H3, H4], spent: 1, halt: escorted}
- {event: march, side: confederate, unit: Johnson, order: Johnson H5-H4, path: [H5, H4], spent: 1, halt: joined}
- event: march
  side: confederate
  unit: McLaws
  order: McLaws H5-H4
  path: [H5]
  spent: 0
  halt: crowded
  ordered: [H5, H4]
- event: march
  side: confederate
  unit: Lee
  order: Lee with Johnson
  path: [H5, H4]
  spent: 1
  halt: escorted
- {event: obeyed, side: union, unit: Ayres, order: Ayres defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Schurz, order: Schurz defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Early, order: Early defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H5, upshot: bombarded}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at G7, upshot: out-of-range}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at G7, upshot: out-of-range}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at H3, upshot: no-target}
- event: combat
  at: H4
  attack:
    side: union
    units:
    - {unit: Hays, strength: 3, origin: H3, to: H3}
    - {unit: Humphreys, strength: 3, origin: H3, to: H3}
    - {unit: Meade, strength: 0, origin: H3, to: H3}
    - {unit: Steinwehr, strength: 3, origin: H3, to: H3}
    tactic: cautious
  defence:
    side: confederate
    units:
    - {unit: Heth, strength: 1}
    - {unit: Johnson, strength: 3}
    - {unit: Lee, strength: 0}
    - {unit: Pender, strength: 3}
    tactic: linear
  odds: '1:1'
  modifiers: {terrain: 1, attacking-headquarters: -1, defending-headquarters: 1, tactics: 2}
  die: 1
  result: S
  winner: confederate
- event: combat
  at: G7
  attack:
    side: union
    units: [{unit: Caldwell, strength: 2, origin: H7}, {unit: Wright, strength: 4, origin: H7}]
    guns: [{unit: Calef, strength: 1, origin: H6}, {unit: Tompkins, strength: 4, origin: H8}]
    tactic: cautious
  defence: {side: confederate, units: [{unit: Early, strength: 4, loses: 1, to: F8}], tactic: central}
  odds: '2:1'
  modifiers: {terrain: 1, tactics: 1}
  die: 1
  result: C
  winner: union
- {event: taken, audience: umpire, at: G7, side: union}
- {event: taken, audience: public, at: G7, side: union}
- {event: taken, audience: union, at: G7, side: union}
- {event: taken, audience: confederate, at: G7, side: union}
- event: bombardment
  at: H5
  attack: {side: union, guns: [{unit: Hazard, strength: 2, origin: H6}]}
  defence: {side: confederate, units: [{unit: McLaws, strength: 3}]}
  modifiers: {}
  die: 5
- {event: arrival, side: confederate, unit: Stuart, road: Carlisle Road, at: H1}
- {event: arrival, side: confederate, unit: Beckham, road: Carlisle Road, at: H1}
