# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Ayres, order: Ayres G7-H6, path: [G7, H6], spent: 3}
- event: march
  side: union
  unit: Howe
  order: Howe H6-G6 all out attack
  path: [H6, H5, G6]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Humphreys
  order: Humphreys H4-G6 all out attack
  path: [H4, H5, G6]
  spent: 2
  halt: attacked
- {event: march, side: union, unit: Tompkins, order: Tompkins J3-H5, path: [J3, I3, H4, H5], spent: 3}
- {event: march, side: union, unit: Tyler, order: Tyler H4-H5, path: [H4, H5], spent: 1}
- {event: march, side: union, unit: Meade, order: Meade with Tyler, path: [H4, H5], spent: 1, halt: escorted}
- event: march
  side: confederate
  unit: Alexander
  order: Alexander G6-H5
  path: [G6]
  spent: 0
  halt: pinned
  ordered: [G6, H5]
- {event: march, side: confederate, unit: Beckham, order: Beckham H1-H3, path: [H1, H2, H3], spent: 2}
- event: march
  side: confederate
  unit: Early
  order: Early F7-G5 all out attack
  path: [F7, G6]
  spent: 1
  halt: joined
  ordered: [F7, G6, G5]
- event: march
  side: confederate
  unit: Johnson
  order: Johnson F7-G5 all out attack
  path: [F7, G6]
  spent: 1
  halt: joined
  ordered: [F7, G6, G5]
- event: march
  side: confederate
  unit: McLaws
  order: McLaws F7-H4
  path: [F7]
  spent: 0
  halt: crowded
  ordered: [F7, G6, H5, H4]
- event: march
  side: confederate
  unit: Pender
  order: Pender I6-G5 all out attack
  path: [I6, H5]
  spent: 3
  halt: attacked
  ordered: [I6, H5, G5]
- event: march
  side: confederate
  unit: Pickett
  order: Pickett E3-H4
  path: [E3, F3, G4, H4]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Stuart, order: Stuart G3-H4, path: [G3, H4], spent: 1, halt: attacked}
- event: march
  side: confederate
  unit: Lee
  order: Lee with McLaws
  path: [F7]
  spent: 0
  halt: crowded
  ordered: [F7, G6, H5, H4]
- {event: obeyed, side: union, unit: Calef, order: Calef defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Hays, order: Hays defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wright, order: Wright defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend delay, upshot: defended}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend delay, upshot: defended}
- {event: obeyed, side: confederate, unit: Beckham, order: Beckham defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at G6, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at G6, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at G6, upshot: engaged}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at G6, upshot: engaged}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at I6, upshot: bombarded}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at H4, upshot: engaged}
- {event: obeyed, side: confederate, unit: Beckham, order: Beckham fire at H4, upshot: supported}
- event: combat
  at: H4
  attack:
    side: confederate
    units: [{unit: Pickett, strength: 6, origin: G4, loses: 1}, {unit: Stuart, strength: 6, origin: G3}]
    guns: [{unit: Beckham, strength: 2, origin: H3}]
    tactic: linear
  defence: {side: union, units: [{unit: Steinwehr, strength: 3, to: I5}], tactic: delay}
  odds: '4:1'
  modifiers: {terrain: 1, flanked: -1, defending-headquarters: 1, tactics: -2}
  die: 6
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: H4, side: confederate}
- {event: taken, audience: public, at: H4, side: confederate}
- {event: taken, audience: union, at: H4, side: confederate}
- {event: taken, audience: confederate, at: H4, side: confederate}
- event: combat
  at: H5
  attack: {side: confederate, units: [{unit: Pender, strength: 2, origin: I6, loses: 2}], tactic: all_out}
  defence:
    side: union
    units: [{unit: Meade, strength: 0}, {unit: Tompkins, strength: 4}, {unit: Tyler, strength: 5}]
    tactic: delay
  odds: '1:3'
  modifiers: {meeting: 0, defending-headquarters: 1, tactics: 0}
  die: 6
  result: X
  winner: union
- {event: destroyed, side: confederate, unit: Pender, at: H5, points: 7, how: losses}
- event: combat
  at: G6
  attack:
    side: union
    units: [{unit: Howe, strength: 3, origin: H5, loses: 1}, {unit: Humphreys, strength: 3, origin: H5}]
    guns: [{unit: Calef, strength: 1, origin: G5}, {unit: Hazard, strength: 2, origin: H6}]
    tactic: all_out
  defence:
    side: confederate
    units:
    - {unit: Alexander, strength: 1, to: F7}
    - {unit: Early, strength: 2, to: F7}
    - {unit: Johnson, strength: 2, to: F6}
    tactic: withdrawal
  odds: '3:2'
  modifiers: {attacking-headquarters: -1, defending-headquarters: 1, tactics: -1}
  die: 3
  result: C
  winner: union
- event: bombardment
  at: I6
  attack: {side: union, guns: [{unit: Wainwright, strength: 2, origin: J6}]}
  defence: {side: confederate, units: [{unit: Heth, strength: 1}]}
  modifiers: {terrain: 1}
  die: 6
- {event: arrival, side: union, unit: Kilpatrick, road: Baltimore Turnpike, at: L11}
- {event: arrival, side: union, unit: Robertson, road: Baltimore Turnpike, at: L11}
