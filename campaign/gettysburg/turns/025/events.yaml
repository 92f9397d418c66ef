# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Caldwell, order: Caldwell L11-J8, path: [L11, K10, K9, J8], spent: 3}
- {event: march, side: union, unit: Calef, order: Calef I6-H6, path: [I6, H6], spent: 3}
- event: march
  side: union
  unit: Geary
  order: Geary F7-G7 attack supported by artillery
  path: [F7, G7]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Hays
  order: Hays G3-H3 cautious advance
  path: [G3, H3]
  spent: 2
  halt: attacked
- {event: march, side: union, unit: Hazard, order: Hazard I7-H6, path: [I7, H6], spent: 1}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys G3-H3 cautious advance
  path: [G3, H3]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr G3-H3 cautious advance
  path: [G3, H3]
  spent: 2
  halt: attacked
- {event: march, side: union, unit: Tompkins, order: Tompkins H10-H8, path: [H10, H9, H8], spent: 2}
- event: march
  side: union
  unit: Tyler
  order: Tyler I6-H6
  path: [I6]
  spent: 0
  halt: crowded
  ordered: [I6, H6]
- {event: march, side: union, unit: Wadsworth, order: Wadsworth J10-I7, path: [J10, J9, J8, I7], spent: 5}
- event: march
  side: union
  unit: Wainwright
  order: Wainwright I6-H6
  path: [I6]
  spent: 0
  halt: crowded
  ordered: [I6, H6]
- {event: march, side: union, unit: Wright, order: Wright L11-I7, path: [L11, K10, K9, J8, I7], spent: 4}
- {event: march, side: union, unit: Meade, order: Meade with Hays, path: [G3, H3], spent: 2, halt: escorted}
- event: march
  side: confederate
  unit: Alexander
  order: Alexander H3-H5
  path: [H3]
  spent: 0
  halt: pinned
  ordered: [H3, H4, H5]
- {event: march, side: confederate, unit: Heth, order: Heth G5-H4, path: [G5, H4], spent: 3}
- event: march
  side: confederate
  unit: Johnson
  order: Johnson H4-H6 attack supported by artillery
  path: [H4, H5, H6]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: McLaws
  order: McLaws H4-H6 attack supported by artillery
  path: [H4, H5, H6]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Johnson
  path: [H4, H5, H6]
  spent: 2
  halt: escorted
- {event: obeyed, side: union, unit: Ayres, order: Ayres defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- event: obeyed
  side: confederate
  unit: Alexander
  order: Alexander defend central position
  upshot: defended
- {event: obeyed, side: confederate, unit: Early, order: Early defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at G7, upshot: engaged}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at G7, upshot: engaged}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at G7, upshot: out-of-range}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at G7, upshot: out-of-range}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at H6, upshot: engaged}
- event: combat
  at: H3
  attack:
    side: union
    units:
    - {unit: Hays, strength: 3, origin: G3}
    - {unit: Humphreys, strength: 3, origin: G3}
    - {unit: Meade, strength: 0, origin: G3}
    - {unit: Steinwehr, strength: 3, origin: G3}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Alexander, strength: 3, loses: 1, to: I3}], tactic: central}
  odds: '3:1'
  modifiers: {attacking-headquarters: -1, tactics: 1}
  die: 4
  result: C
  winner: union
- {event: unsupported, side: confederate, at: H6, tactic: supported}
- event: combat
  at: H6
  attack:
    side: confederate
    units:
    - {unit: Johnson, strength: 4, origin: H5, loses: 1, to: H5}
    - {unit: Lee, strength: 0, origin: H5, to: H5}
    - {unit: McLaws, strength: 4, origin: H5, loses: 1, to: H5}
    tactic: linear
  defence:
    side: union
    units: [{unit: Calef, strength: 1}, {unit: Hazard, strength: 2}, {unit: Howe, strength: 3}]
    tactic: linear
  odds: '1:1'
  modifiers: {terrain: 2, attacking-headquarters: -1, tactics: 0}
  die: 6
  result: X
  winner: union
- event: combat
  at: G7
  attack:
    side: union
    units: [{unit: Geary, strength: 2, origin: F7, loses: 1, to: F7}]
    guns: [{unit: Tompkins, strength: 4, origin: H8}]
    tactic: supported
  defence: {side: confederate, units: [{unit: Early, strength: 4}], tactic: central}
  odds: '3:2'
  modifiers: {terrain: 1, defending-headquarters: 1, tactics: 0}
  die: 4
  result: A
  winner: confederate
