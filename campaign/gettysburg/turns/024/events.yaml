# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Johnson
  order: Johnson G7-H4
  path: [G7, G6, H5, H4]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: McLaws
  order: McLaws G7-H4
  path: [G7, G6, H5, H4]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Pender
  order: Pender J5-H4
  path: [J5, I4, H4]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with McLaws
  path: [G7, G6, H5, H4]
  spent: 4
  halt: escorted
- {event: march, side: union, unit: Gibbon, order: Gibbon K10-L11, path: [K10, L11], spent: 1}
- event: march
  side: union
  unit: Hays
  order: Hays H4-H6 all out attack
  path: [H4]
  spent: 0
  halt: pinned
  ordered: [H4, H5, H6]
- event: march
  side: union
  unit: Howe
  order: Howe L11-H6 all out attack
  path: [L11, K10, K9, J8, I7, H6]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: Humphreys
  order: Humphreys H4-H6 all out attack
  path: [H4]
  spent: 0
  halt: pinned
  ordered: [H4, H5, H6]
- {event: march, side: union, unit: Newton, order: Newton H12-G11, path: [H12, G11], spent: 3}
- {event: march, side: union, unit: Tompkins, order: Tompkins H12-H10, path: [H12, H11, H10], spent: 2}
- event: march
  side: union
  unit: Meade
  order: Meade with Humphreys
  path: [H4]
  spent: 0
  halt: pinned
  ordered: [H4, H5, H6]
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Geary, order: Geary defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Hazard, order: Hazard defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H6, upshot: supported}
- event: combat
  at: H4
  attack:
    side: confederate
    units:
    - {unit: Johnson, strength: 4, origin: H5}
    - {unit: Lee, strength: 0, origin: H5}
    - {unit: McLaws, strength: 5, origin: H5, loses: 1}
    - {unit: Pender, strength: 3, origin: I4}
    guns: [{unit: Alexander, strength: 3, origin: H3}]
    tactic: linear
  defence:
    side: union
    units:
    - {unit: Hays, strength: 3, to: G3}
    - {unit: Humphreys, strength: 4, loses: 1, to: G3}
    - {unit: Meade, strength: 0, to: G3}
    - {unit: Steinwehr, strength: 3, to: G3}
    tactic: linear
  odds: '3:2'
  modifiers: {terrain: 1, flanked: -1, attacking-headquarters: -1, defending-headquarters: 1, tactics: 0}
  die: 3
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: H4, side: confederate}
- {event: taken, audience: public, at: H4, side: confederate}
- {event: taken, audience: union, at: H4, side: confederate}
- {event: taken, audience: confederate, at: H4, side: confederate}
- event: combat
  at: H6
  attack:
    side: union
    units: [{unit: Howe, strength: 4, origin: I7, loses: 1}]
    guns:
    - {unit: Calef, strength: 1, origin: I6}
    - {unit: Hazard, strength: 2, origin: I7}
    - {unit: Tyler, strength: 5, origin: I6}
    - {unit: Wainwright, strength: 2, origin: I6}
    tactic: all_out
  defence: {side: confederate, units: [{unit: Heth, strength: 4, loses: 3, to: G5}], tactic: central}
  odds: '3:1'
  modifiers: {terrain: 2, tactics: -2}
  die: 1
  result: B
  winner: union
- {event: taken, audience: umpire, at: H6, side: union}
- {event: taken, audience: public, at: H6, side: union}
- {event: taken, audience: union, at: H6, side: union}
- {event: taken, audience: confederate, at: H6, side: union}
