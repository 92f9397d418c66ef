# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Alexander, order: Alexander F10-G10, path: [F10, G10], spent: 2}
- {event: march, side: confederate, unit: Brown, order: Brown F10-G10, path: [F10, G10], spent: 2}
- event: march
  side: confederate
  unit: McLaws
  order: McLaws G11-H11 all out attack
  path: [G11, H11]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Rodes
  order: Rodes G11-H11 all out attack
  path: [G11, H11]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Rodes
  path: [G11, H11]
  spent: 3
  halt: escorted
- event: march
  side: union
  unit: Ayres
  order: Ayres F3-H4 cautious advance
  path: [F3, G4, H4]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Barnes
  order: Barnes F2-H4 cautious advance
  path: [F2, G3, H4]
  spent: 2
  halt: attacked
- event: march
  side: union
  unit: Gibbon
  order: Gibbon I7-H6 attack supported by artillery
  path: [I7, H6]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick I3-H4 cautious advance
  path: [I3, H4]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Newton
  order: Newton I7-H6 attack supported by artillery
  path: [I7, H6]
  spent: 1
  halt: attacked
- {event: march, side: union, unit: Robinson, order: Robinson C11-C9, path: [C11, C10, C9], spent: 4}
- event: march
  side: union
  unit: Schurz
  order: Schurz H11-J12
  path: [H11]
  spent: 0
  halt: pinned
  ordered: [H11, I11, J12]
- {event: march, side: union, unit: Steinwehr, order: Steinwehr K9-J6, path: [K9, J8, I7, J6], spent: 5}
- event: march
  side: union
  unit: Tompkins
  order: Tompkins H8-H7
  path: [H8]
  spent: 0
  halt: crowded
  ordered: [H8, H7]
- event: march
  side: union
  unit: Tyler
  order: Tyler H8-H7
  path: [H8]
  spent: 0
  halt: crowded
  ordered: [H8, H7]
- {event: march, side: union, unit: Williams, order: Williams I9-K9, path: [I9, J8, K9], spent: 4}
- event: march
  side: union
  unit: Wright
  order: Wright I7-H6 attack supported by artillery
  path: [I7, H6]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Meade
  order: Meade with Tyler
  path: [H8]
  spent: 0
  halt: crowded
  ordered: [H8, H7]
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pickett, order: Pickett defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Stuart, order: Stuart defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Birney, order: Birney defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Caldwell, order: Caldwell defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Crawford, order: Crawford defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Geary, order: Geary defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Robertson, order: Robertson defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at H11, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at H11, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H6, upshot: out-of-range}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H6, upshot: out-of-range}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at G11, upshot: bombarded}
- event: combat
  at: H4
  attack:
    side: union
    units:
    - {unit: Ayres, strength: 2, origin: G4, to: G4}
    - {unit: Barnes, strength: 2, origin: G3, to: G3}
    - {unit: Kilpatrick, strength: 4, origin: I3, to: I3}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Hood, strength: 5}], tactic: central}
  odds: '3:2'
  modifiers: {terrain: 1, flanked: -1, tactics: 1, tactics-flanked: 3}
  die: 3
  result: A
  winner: confederate
- event: combat
  at: H6
  attack:
    side: union
    units:
    - {unit: Gibbon, strength: 3, origin: I7, loses: 1}
    - {unit: Newton, strength: 3, origin: I7}
    - {unit: Wright, strength: 3, origin: I7}
    guns:
    - {unit: Hazard, strength: 2, origin: H7}
    - {unit: McGilvery, strength: 4, origin: H7}
    - {unit: Osborn, strength: 2, origin: H7}
    - {unit: Robertson, strength: 2, origin: I5}
    tactic: supported
  defence: {side: confederate, units: [{unit: Johnson, strength: 4, loses: 1, to: G5}], tactic: central}
  odds: '4:1'
  modifiers: {terrain: 2, tactics: 0}
  die: 3
  result: C
  winner: union
- {event: taken, audience: umpire, at: H6, side: union}
- {event: taken, audience: public, at: H6, side: union}
- {event: taken, audience: union, at: H6, side: union}
- {event: taken, audience: confederate, at: H6, side: union}
- event: combat
  at: H11
  attack:
    side: confederate
    units:
    - {unit: Lee, strength: 0, origin: G11}
    - {unit: McLaws, strength: 4, origin: G11}
    - {unit: Rodes, strength: 5, origin: G11, loses: 1}
    guns: [{unit: Alexander, strength: 3, origin: G10}, {unit: Brown, strength: 3, origin: G10}]
    tactic: all_out
  defence: {side: union, units: [{unit: Schurz, strength: 2, loses: 2}], tactic: linear}
  odds: '4:1'
  modifiers: {attacking-headquarters: -1, tactics: -1}
  die: 5
  result: D
  winner: confederate
- {event: destroyed, side: union, unit: Schurz, at: H11, points: 3, how: losses}
- event: bombardment
  at: G11
  attack: {side: union, guns: [{unit: Wainwright, strength: 2, origin: H12}]}
  defence: {side: confederate, units: [{unit: Stuart, strength: 3}]}
  modifiers: {terrain: 2}
  die: 1
