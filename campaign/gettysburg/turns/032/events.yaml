# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Alexander, order: Alexander F9-F10, path: [F9, F10], spent: 1}
- {event: march, side: confederate, unit: Brown, order: Brown G7-F10, path: [G7, F8, F9, F10], spent: 5}
- event: march
  side: confederate
  unit: McLaws
  order: McLaws F10-G11 attack supported by artillery
  path: [F10, G11]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Rodes
  order: Rodes F10-G11 attack supported by artillery
  path: [F10, G11]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Stuart
  order: Stuart F10-G11 attack supported by artillery
  path: [F10, G11]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Rodes
  path: [F10, G11]
  spent: 3
  halt: escorted
- {event: march, side: union, unit: Ayres, order: Ayres E3-F3, path: [E3, F3], spent: 1}
- {event: march, side: union, unit: Caldwell, order: Caldwell G10-H12, path: [G10, H11, H12], spent: 4}
- event: march
  side: union
  unit: Gibbon
  order: Gibbon I9-H6 cautious advance
  path: [I9, H8, H7, H6]
  spent: 5
  halt: attacked
- {event: march, side: union, unit: Hays, order: Hays K10-L11, path: [K10, L11], spent: 1}
- {event: march, side: union, unit: Hazard, order: Hazard G10-H7, path: [G10, H9, H8, H7], spent: 5}
- {event: march, side: union, unit: McGilvery, order: McGilvery I9-H7, path: [I9, H8, H7], spent: 4}
- event: march
  side: union
  unit: Newton
  order: Newton L11-H6 cautious advance
  path: [L11, K10, K9, J8, I7, H6]
  spent: 5
  halt: attacked
- {event: march, side: union, unit: Osborn, order: Osborn I10-H7, path: [I10, H9, H8, H7], spent: 5}
- {event: march, side: union, unit: Robertson, order: Robertson I3-I5, path: [I3, I4, I5], spent: 4}
- {event: march, side: union, unit: Robinson, order: Robinson E11-C11, path: [E11, D11, C11], spent: 5}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr J9-K9, path: [J9, J8, K9], spent: 3}
- event: march
  side: union
  unit: Tompkins
  order: Tompkins I10-H7
  path: [I10, H9, H8]
  spent: 4
  halt: crowded
  ordered: [I10, H9, H8, H7]
- event: march
  side: union
  unit: Tyler
  order: Tyler G10-H7
  path: [G10, H9, H8]
  spent: 4
  halt: crowded
  ordered: [G10, H9, H8, H7]
- event: march
  side: union
  unit: Wright
  order: Wright K9-H6 cautious advance
  path: [K9, J8, I7, H6]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Meade
  order: Meade with Tyler
  path: [G10, H9, H8]
  spent: 4
  halt: escorted
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Ayres, order: Ayres defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Birney, order: Birney defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Caldwell, order: Caldwell defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Crawford, order: Crawford defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Robertson, order: Robertson defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Williams, order: Williams defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at G11, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at G11, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H6, upshot: out-of-range}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H6, upshot: out-of-range}
- event: combat
  at: H6
  attack:
    side: union
    units:
    - {unit: Gibbon, strength: 3, origin: H7, to: I7}
    - {unit: Newton, strength: 3, origin: I7, to: I7}
    - {unit: Wright, strength: 3, origin: I7, to: I7}
    guns:
    - {unit: Hazard, strength: 2, origin: H7}
    - {unit: McGilvery, strength: 4, origin: H7}
    - {unit: Osborn, strength: 2, origin: H7}
    - {unit: Robertson, strength: 2, origin: I5}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Johnson, strength: 4}], tactic: linear}
  odds: '4:1'
  modifiers: {terrain: 2, flanked: -1, tactics: 2}
  die: 6
  result: S
  winner: confederate
- event: combat
  at: G11
  attack:
    side: confederate
    units:
    - {unit: Lee, strength: 0, origin: F10}
    - {unit: McLaws, strength: 4, origin: F10}
    - {unit: Rodes, strength: 5, origin: F10}
    - {unit: Stuart, strength: 3, origin: F10}
    guns: [{unit: Alexander, strength: 3, origin: F10}, {unit: Brown, strength: 3, origin: F10}]
    tactic: supported
  defence:
    side: union
    units: [{unit: Humphreys, strength: 3, loses: 1, to: H12}, {unit: Schurz, strength: 2, to: H11}]
    guns: [{unit: Wainwright, strength: 2, origin: H12}]
    tactic: linear
  odds: '2:1'
  modifiers: {terrain: 2, attacking-headquarters: -1, tactics: -1}
  die: 1
  result: D
  winner: confederate
- {event: taken, audience: umpire, at: G11, side: confederate}
- {event: taken, audience: public, at: G11, side: confederate}
- {event: taken, audience: union, at: G11, side: confederate}
- {event: taken, audience: confederate, at: G11, side: confederate}
