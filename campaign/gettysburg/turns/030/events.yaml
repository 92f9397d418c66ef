# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: obeyed, side: union, unit: Kilpatrick, order: march Kilpatrick by York Pike, upshot: rerouted}
- {event: obeyed, side: union, unit: Robertson, order: march Robertson by York Pike, upshot: rerouted}
- {event: march, side: union, unit: Caldwell, order: Caldwell F6-G8, path: [F6, F7, G8], spent: 5}
- {event: march, side: union, unit: Gibbon, order: Gibbon F6-G8, path: [F6, F7, G8], spent: 5}
- {event: march, side: union, unit: Hays, order: Hays K10-L11, path: [K10, L11], spent: 1}
- {event: march, side: union, unit: Hazard, order: Hazard F7-G10, path: [F7, F8, F9, G10], spent: 5}
- event: march
  side: union
  unit: Howe
  order: Howe L11-H6 all out attack
  path: [L11, K10, K9, J8, I7, H6]
  spent: 5
  halt: attacked
- {event: march, side: union, unit: Humphreys, order: Humphreys F6-F10, path: [F6, F7, F8, F9, F10], spent: 5}
- {event: march, side: union, unit: McGilvery, order: McGilvery G8-H7, path: [G8, H7], spent: 3}
- event: march
  side: union
  unit: Newton
  order: Newton J6-H6 all out attack
  path: [J6, I7, H6]
  spent: 4
  halt: attacked
- {event: march, side: union, unit: Robinson, order: Robinson F7-F10, path: [F7, F8, F9, F10], spent: 3}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr H11-H10, path: [H11, H10], spent: 1}
- {event: march, side: union, unit: Tompkins, order: Tompkins G8-H7, path: [G8, H7], spent: 3}
- {event: march, side: union, unit: Tyler, order: Tyler F7-G10, path: [F7, F8, F9, G10], spent: 5}
- {event: march, side: union, unit: Williams, order: Williams F8-G8, path: [F8, G8], spent: 2}
- event: march
  side: union
  unit: Wright
  order: Wright I9-H6 all out attack
  path: [I9, H8, H7, H6]
  spent: 5
  halt: attacked
- {event: march, side: confederate, unit: Alexander, order: Alexander G6-G7, path: [G6, G7], spent: 2}
- event: march
  side: confederate
  unit: Anderson
  order: Anderson D11-F8 all out attack
  path: [D11, E11, F10]
  spent: 3
  halt: attacked
  ordered: [D11, E11, F10, F9, F8]
- {event: march, side: confederate, unit: Brown, order: Brown G6-G7, path: [G6, G7], spent: 2}
- event: march
  side: confederate
  unit: Early
  order: Early H6-H4
  path: [H6]
  spent: 0
  halt: pinned
  ordered: [H6, H5, H4]
- event: march
  side: confederate
  unit: Pickett
  order: Pickett E3-H6
  path: [E3, F3, G4, H4, H5, H6]
  spent: 5
  halt: joined
- {event: march, side: confederate, unit: Rodes, order: Rodes G7-F8 all out attack, path: [G7, F8], spent: 3}
- event: march
  side: confederate
  unit: Stuart
  order: Stuart F5-H6
  path: [F5, G5]
  spent: 2
  halt: crowded
  ordered: [F5, G5, H6]
- {event: obeyed, side: union, unit: Birney, order: Birney defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Crawford, order: Crawford defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend counterattack, upshot: unattacked}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pickett, order: Pickett defend central position, upshot: defended}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H6, upshot: supported}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at F8, upshot: no-target}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at F8, upshot: no-target}
- event: combat
  at: H6
  attack:
    side: union
    units:
    - {unit: Howe, strength: 3, origin: I7, loses: 1, to: I7}
    - {unit: Newton, strength: 3, origin: I7, to: I7}
    - {unit: Wright, strength: 3, origin: H7, to: I7}
    guns:
    - {unit: McGilvery, strength: 4, origin: H7}
    - {unit: Osborn, strength: 2, origin: H7}
    - {unit: Tompkins, strength: 4, origin: H7}
    tactic: all_out
  defence:
    side: confederate
    units: [{unit: Early, strength: 1}, {unit: Johnson, strength: 4}, {unit: Pickett, strength: 6, loses: 1}]
    tactic: central
  odds: '3:2'
  modifiers: {terrain: 2, flanked: -1, defending-headquarters: 1, tactics: -2, tactics-flanked: 3}
  die: 2
  result: S
  winner: confederate
- event: combat
  at: F10
  attack: {side: confederate, units: [{unit: Anderson, strength: 2, origin: E11, loses: 2}], tactic: all_out}
  defence:
    side: union
    units: [{unit: Humphreys, strength: 4, loses: 1}, {unit: Robinson, strength: 2}]
    guns: [{unit: Hazard, strength: 2, origin: G10}, {unit: Tyler, strength: 5, origin: G10}]
    tactic: linear
  odds: '1:3'
  modifiers: {tactics: -1}
  die: 6
  result: X
  winner: union
- {event: destroyed, side: confederate, unit: Anderson, at: F10, points: 7, how: losses}
- {event: taken, audience: public, at: F10, side: union}
- {event: taken, audience: confederate, at: F10, side: union}
- {event: arrival, side: union, unit: Kilpatrick, road: York Pike, at: L2}
- {event: arrival, side: union, unit: Robertson, road: York Pike, at: L2}
