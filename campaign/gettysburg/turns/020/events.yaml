# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- event: march
  side: confederate
  unit: Anderson
  order: Anderson exit Baltimore Turnpike
  path: [K9, K10, L11]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Brown
  order: Brown exit Baltimore Turnpike
  path: [J8, K9, K10]
  spent: 2
  halt: crowded
  ordered: [J8, K9, K10, L11]
- event: march
  side: confederate
  unit: Heth
  order: Heth H7-I7 cautious advance
  path: [H7, I7]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Hood
  order: Hood exit Baltimore Turnpike
  path: [K9, K10, L11]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Johnson
  order: Johnson H7-I7 cautious advance
  path: [H7, I7]
  spent: 2
  halt: attacked
- event: march
  side: confederate
  unit: Rodes
  order: Rodes exit Baltimore Turnpike
  path: [K9, K10, L11]
  spent: 2
  halt: attacked
- {event: march, side: confederate, unit: Lee, order: Lee with Heth, path: [H7, I7], spent: 2, halt: escorted}
- event: march
  side: union
  unit: Ayres
  order: Ayres H5-G7 all out attack
  path: [H5, G6, G7]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Barnes
  order: Barnes F6-H6 attack supported by artillery
  path: [F6, G6, H5, H6]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Calef, order: Calef I4-I5, path: [I4, I5], spent: 2}
- {event: march, side: union, unit: Crawford, order: Crawford L4-K4, path: [L4, K4], spent: 1}
- event: march
  side: union
  unit: Doubleday
  order: Doubleday H5-H6 attack supported by artillery
  path: [H5, H6]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Geary
  order: Geary F6-G7 all out attack
  path: [F6, G7]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Gibbon
  order: Gibbon L10-L12
  path: [L10]
  spent: 0
  halt: crowded
  ordered: [L10, L11, L12]
- {event: march, side: union, unit: Gregg, order: Gregg L4-K4, path: [L4, K4], spent: 1}
- {event: march, side: union, unit: Hays, order: Hays G11-H12, path: [G11, H12], spent: 3}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys F6-H6 attack supported by artillery
  path: [F6, G6, H5, H6]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: McGilvery, order: McGilvery H11-H8, path: [H11, H10, H9, H8], spent: 3}
- event: march
  side: union
  unit: Schurz
  order: Schurz I7-H8
  path: [I7]
  spent: 0
  halt: pinned
  ordered: [I7, H8]
- {event: march, side: union, unit: Steinwehr, order: Steinwehr F11-H10, path: [F11, G10, H10], spent: 5}
- {event: march, side: union, unit: Tyler, order: Tyler H11-H8, path: [H11, H10, H9, H8], spent: 3}
- {event: march, side: union, unit: Wainwright, order: Wainwright I4-I5, path: [I4, I5], spent: 2}
- {event: march, side: union, unit: Williams, order: Williams H11-H12, path: [H11, H12], spent: 1}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pender, order: Pender defend counterattack, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Early, order: Early defend delay, upshot: defended}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Crawford, order: Crawford defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Hays, order: Hays defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at H5, upshot: no-target}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H5, upshot: engaged}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at H6, upshot: supported}
- event: combat
  at: H6
  attack:
    side: union
    units:
    - {unit: Barnes, strength: 3, origin: H5}
    - {unit: Doubleday, strength: 3, origin: H5}
    - {unit: Humphreys, strength: 4, origin: H5}
    guns: [{unit: Calef, strength: 1, origin: I5}, {unit: Wainwright, strength: 2, origin: I5}]
    tactic: supported
  defence: {side: confederate, units: [{unit: Pegram, strength: 2, loses: 1, to: H7}], tactic: central}
  odds: '4:1'
  modifiers: {terrain: 2, defending-headquarters: 1, tactics: 0}
  die: 1
  result: D
  winner: union
- {event: taken, audience: umpire, at: H6, side: union}
- {event: taken, audience: public, at: H6, side: union}
- {event: taken, audience: union, at: H6, side: union}
- {event: taken, audience: confederate, at: H6, side: union}
- event: combat
  at: G7
  attack:
    side: union
    units: [{unit: Ayres, strength: 2, origin: G6}, {unit: Geary, strength: 3, origin: F6, loses: 1}]
    guns: [{unit: McGilvery, strength: 4, origin: H8}, {unit: Tyler, strength: 5, origin: H8}]
    tactic: all_out
  defence: {side: confederate, units: [{unit: Early, strength: 4, to: G8}], tactic: delay}
  odds: '3:1'
  modifiers: {terrain: 1, flanked: -1, tactics: 0}
  die: 6
  result: S
  winner: union
- {event: taken, audience: umpire, at: G7, side: union}
- {event: taken, audience: public, at: G7, side: union}
- {event: taken, audience: union, at: G7, side: union}
- {event: taken, audience: confederate, at: G7, side: union}
- event: combat
  at: I7
  attack:
    side: confederate
    units:
    - {unit: Heth, strength: 5, origin: H7}
    - {unit: Johnson, strength: 5, origin: H7}
    - {unit: Lee, strength: 0, origin: H7}
    tactic: cautious
  defence: {side: union, units: [{unit: Schurz, strength: 3, loses: 1, to: J7}], tactic: linear}
  odds: '3:1'
  modifiers: {attacking-headquarters: -1, tactics: 2}
  die: 2
  result: D
  winner: confederate
- event: combat
  at: L11
  attack:
    side: confederate
    units:
    - {unit: Anderson, strength: 3, origin: K10}
    - {unit: Hood, strength: 5, origin: K10, loses: 1}
    - {unit: Rodes, strength: 5, origin: K10}
    guns: [{unit: Brown, strength: 3, origin: K10}]
    tactic: linear
  defence:
    side: union
    units:
    - {unit: Caldwell, strength: 3, loses: 1, to: L12}
    - {unit: Hazard, strength: 2, to: L12}
    - {unit: Wadsworth, strength: 1, to: L12}
    tactic: linear
  odds: '2:1'
  modifiers: {terrain: 1, tactics: 0}
  die: 2
  result: C
  winner: confederate
