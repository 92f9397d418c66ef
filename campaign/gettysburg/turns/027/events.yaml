# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Alexander, order: Alexander I3-G6, path: [I3, H4, H5, G6], spent: 3}
- {event: march, side: confederate, unit: Early, order: Early F8-G7, path: [F8, G7], spent: 3, halt: attacked}
- event: march
  side: confederate
  unit: Johnson
  order: Johnson H4-G7
  path: [H4, H5, G6, G7]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: McLaws
  order: McLaws H5-G7
  path: [H5, G6, G7]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Stuart, order: Stuart H1-G3, path: [H1, H2, G3], spent: 4}
- event: march
  side: confederate
  unit: Lee
  order: Lee with Johnson
  path: [H4, H5, G6, G7]
  spent: 4
  halt: escorted
- {event: march, side: union, unit: Ayres, order: Ayres F7-G7, path: [F7, G7], spent: 2, halt: joined}
- {event: march, side: union, unit: Calef, order: Calef H6-G5, path: [H6, G5], spent: 3}
- event: march
  side: union
  unit: Geary
  order: Geary F7-G7
  path: [F7]
  spent: 0
  halt: crowded
  ordered: [F7, G7]
- event: march
  side: union
  unit: Hays
  order: Hays H3-H4 attack supported by artillery
  path: [H3, H4]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Humphreys
  order: Humphreys H3-H4 attack supported by artillery
  path: [H3, H4]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr H3-H4 attack supported by artillery
  path: [H3, H4]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: Tompkins, order: Tompkins H8-G5, path: [H8, H7, H6, G5], spent: 5}
- {event: march, side: union, unit: Tyler, order: Tyler I6-I5, path: [I6, I5], spent: 2}
- {event: march, side: union, unit: Wadsworth, order: Wadsworth J8-I9, path: [J8, I9], spent: 3}
- {event: march, side: union, unit: Wainwright, order: Wainwright I6-I5, path: [I6, I5], spent: 2}
- event: march
  side: union
  unit: Wright
  order: Wright G7-H6
  path: [G7]
  spent: 0
  halt: pinned
  ordered: [G7, H6]
- {event: march, side: union, unit: Meade, order: Meade with Hays, path: [H3, H4], spent: 1, halt: escorted}
- event: obeyed
  side: confederate
  unit: Alexander
  order: Alexander defend central position
  upshot: unattacked
- {event: obeyed, side: confederate, unit: Beckham, order: Beckham defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Schurz, order: Schurz defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H5, upshot: no-target}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H4, upshot: supported}
- event: combat
  at: H4
  attack:
    side: union
    units:
    - {unit: Hays, strength: 3, origin: H3}
    - {unit: Humphreys, strength: 3, origin: H3}
    - {unit: Meade, strength: 0, origin: H3}
    - {unit: Steinwehr, strength: 3, origin: H3}
    guns:
    - {unit: Calef, strength: 1, origin: G5}
    - {unit: Tompkins, strength: 4, origin: G5}
    - {unit: Tyler, strength: 5, origin: I5}
    - {unit: Wainwright, strength: 2, origin: I5}
    tactic: supported
  defence:
    side: confederate
    units: [{unit: Heth, strength: 1, to: H5}, {unit: Pender, strength: 3, loses: 1, to: H5}]
    tactic: linear
  odds: '4:1'
  modifiers: {terrain: 1, attacking-headquarters: -1, tactics: -1}
  die: 4
  result: D
  winner: union
- {event: taken, audience: umpire, at: H4, side: union}
- {event: taken, audience: public, at: H4, side: union}
- {event: taken, audience: union, at: H4, side: union}
- {event: taken, audience: confederate, at: H4, side: union}
- event: combat
  at: G7
  attack:
    side: confederate
    units:
    - {unit: Early, strength: 3, origin: F8, to: F8}
    - {unit: Johnson, strength: 3, origin: G6, to: G6}
    - {unit: Lee, strength: 0, origin: G6, to: F8}
    - {unit: McLaws, strength: 3, origin: G6, to: G6}
    guns: [{unit: Alexander, strength: 2, origin: G6}]
    tactic: linear
  defence:
    side: union
    units: [{unit: Ayres, strength: 1}, {unit: Caldwell, strength: 2}, {unit: Wright, strength: 4}]
    tactic: linear
  odds: '3:2'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, tactics: 0}
  die: 6
  result: S
  winner: union
- {event: taken, audience: umpire, at: I9, side: union}
- {event: taken, audience: union, at: I9, side: union}
