# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Birney, order: Birney G11-I10, path: [G11, H10, I10], spent: 5}
- {event: march, side: union, unit: Calef, order: Calef I5-I6, path: [I5, I6], spent: 2}
- {event: march, side: union, unit: Crawford, order: Crawford K4-L6, path: [K4, L5, L6], spent: 5}
- {event: march, side: union, unit: Gregg, order: Gregg K4-L6, path: [K4, L5, L6], spent: 5}
- event: march
  side: union
  unit: Hays
  order: Hays H12-H7 attack supported by artillery
  path: [H12, H11, H10, H9, H8, H7]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: Humphreys
  order: Humphreys H6-H7 attack supported by artillery
  path: [H6, H7]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: Schurz, order: Schurz J7-I6, path: [J7, I6], spent: 3}
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr H10-H7 attack supported by artillery
  path: [H10, H9, H8, H7]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Wainwright, order: Wainwright I5-I6, path: [I5, I6], spent: 2}
- event: march
  side: union
  unit: Meade
  order: Meade with Hays
  path: [H12, H11, H10, H9, H8, H7]
  spent: 5
  halt: escorted
- event: march
  side: confederate
  unit: Anderson
  order: Anderson exit Baltimore Turnpike
  path: [L11]
  spent: 1
  halt: exited
- {event: exit, side: confederate, unit: Anderson, road: Baltimore Turnpike, value: 3, points: 6}
- event: march
  side: confederate
  unit: Brown
  order: Brown exit Baltimore Turnpike
  path: [K10, L11]
  spent: 2
  halt: exited
- {event: exit, side: confederate, unit: Brown, road: Baltimore Turnpike, value: 3, points: 6}
- event: march
  side: confederate
  unit: Early
  order: Early G8-H7
  path: [G8]
  spent: 0
  halt: crowded
  ordered: [G8, H7]
- event: march
  side: confederate
  unit: Heth
  order: Heth I7-G7
  path: [I7, H7]
  spent: 2
  halt: joined
  ordered: [I7, H7, G7]
- event: march
  side: confederate
  unit: Hood
  order: Hood exit Baltimore Turnpike
  path: [L11]
  spent: 1
  halt: exited
- {event: exit, side: confederate, unit: Hood, road: Baltimore Turnpike, value: 4, points: 8}
- event: march
  side: confederate
  unit: Johnson
  order: Johnson I7-G7
  path: [I7, H7]
  spent: 2
  halt: joined
  ordered: [I7, H7, G7]
- event: march
  side: confederate
  unit: McLaws
  order: McLaws H4-G7
  path: [H4, H5, G6, G7]
  spent: 4
  halt: attacked
- event: march
  side: confederate
  unit: Rodes
  order: Rodes exit Baltimore Turnpike
  path: [L11]
  spent: 1
  halt: exited
- {event: exit, side: confederate, unit: Rodes, road: Baltimore Turnpike, value: 5, points: 10}
- {event: march, side: confederate, unit: Lee, order: Lee with Heth, path: [I7, H7], spent: 2, halt: escorted}
- {event: obeyed, side: union, unit: Birney, order: Birney defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Caldwell, order: Caldwell defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Doubleday, order: Doubleday defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Gibbon, order: Gibbon defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Geary, order: Geary defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Early, order: Early defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pender, order: Pender defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H7, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at L11, upshot: no-target}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at H7, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H7, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H7, upshot: supported}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at I5, upshot: no-target}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at G7, upshot: engaged}
- event: combat
  at: G7
  attack: {side: confederate, units: [{unit: McLaws, strength: 7, origin: G6, loses: 1, to: G6}], tactic: linear}
  defence: {side: union, units: [{unit: Ayres, strength: 2}, {unit: Geary, strength: 2}], tactic: central}
  odds: '3:2'
  modifiers: {terrain: 1, attacking-headquarters: -1, defending-headquarters: 1, tactics: -1}
  die: 6
  result: A
  winner: union
- event: combat
  at: H7
  attack:
    side: union
    units:
    - {unit: Hays, strength: 4, origin: H8, loses: 1}
    - {unit: Humphreys, strength: 4, origin: H6}
    - {unit: Meade, strength: 0, origin: H8}
    - {unit: Steinwehr, strength: 3, origin: H8}
    guns:
    - {unit: Calef, strength: 1, origin: I6}
    - {unit: McGilvery, strength: 4, origin: H8}
    - {unit: Tyler, strength: 5, origin: H8}
    - {unit: Wainwright, strength: 2, origin: I6}
    tactic: supported
  defence:
    side: confederate
    units:
    - {unit: Heth, strength: 5, loses: 1, to: I7}
    - {unit: Johnson, strength: 5, to: I7}
    - {unit: Lee, strength: 0, to: I7}
    - {unit: Pegram, strength: 1, to: I7}
    tactic: linear
  odds: '2:1'
  modifiers: {flanked: -1, attacking-headquarters: -1, defending-headquarters: 1, tactics: -1}
  die: 6
  result: C
  winner: union
