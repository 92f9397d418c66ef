# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Alexander, order: Alexander H5-G6, path: [H5, G6], spent: 1}
- event: march
  side: confederate
  unit: Anderson
  order: Anderson F8-G11
  path: [F8, F9, F10, G11]
  spent: 5
  halt: attacked
- event: march
  side: confederate
  unit: Beckham
  order: Beckham H1-G6
  path: [H1, H2, H3, H4, H5, G6]
  spent: 5
- {event: march, side: confederate, unit: Brown, order: Brown H5-G6, path: [H5, G6], spent: 1}
- {event: march, side: confederate, unit: Early, order: Early H5-H6, path: [H5, H6], spent: 1}
- event: march
  side: confederate
  unit: Johnson
  order: Johnson H6-G7 all out attack
  path: [H6, G7]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: McLaws
  order: McLaws H6-G7 all out attack
  path: [H6, G7]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: Stuart
  order: Stuart H1-G7 all out attack
  path: [H1, H2, H3, H4, H5, G6, G7]
  spent: 7
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Johnson
  path: [H6, G7]
  spent: 3
  halt: escorted
- {event: march, side: union, unit: Birney, order: Birney J8-L11, path: [J8, K9, K10, L11], spent: 3}
- event: march
  side: union
  unit: Gibbon
  order: Gibbon G11-F8 cautious advance
  path: [G11]
  spent: 0
  halt: pinned
  ordered: [G11, F10, F9, F8]
- {event: march, side: union, unit: Hays, order: Hays I7-K9, path: [I7, J8, K9], spent: 2}
- {event: march, side: union, unit: Hazard, order: Hazard H7-G8, path: [H7, G8], spent: 3}
- {event: march, side: union, unit: Howe, order: Howe J8-L11, path: [J8, K9, K10, L11], spent: 3}
- event: march
  side: union
  unit: Humphreys
  order: Humphreys G11-F8 cautious advance
  path: [G11]
  spent: 0
  halt: pinned
  ordered: [G11, F10, F9, F8]
- {event: march, side: union, unit: McGilvery, order: McGilvery H7-G8, path: [H7, G8], spent: 3}
- event: march
  side: union
  unit: Osborn
  order: Osborn I7-G8
  path: [I7, H7]
  spent: 2
  halt: crowded
  ordered: [I7, H7, G8]
- event: march
  side: union
  unit: Schurz
  order: Schurz G11-F8 cautious advance
  path: [G11]
  spent: 0
  halt: pinned
  ordered: [G11, F10, F9, F8]
- {event: march, side: union, unit: Steinwehr, order: Steinwehr I7-H10, path: [I7, H8, H9, H10], spent: 5}
- {event: march, side: union, unit: Tompkins, order: Tompkins H7-G8, path: [H7, G8], spent: 3}
- {event: march, side: union, unit: Tyler, order: Tyler F6-F7, path: [F6, F7], spent: 2}
- event: march
  side: union
  unit: Meade
  order: Meade with McGilvery
  path: [H7, G8]
  spent: 3
  halt: escorted
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Rodes, order: Rodes defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Steinwehr, order: Steinwehr defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Williams, order: Williams defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at G7, upshot: supported}
- {event: obeyed, side: confederate, unit: Beckham, order: Beckham fire at G7, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at F8, upshot: no-target}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at F8, upshot: no-target}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at F8, upshot: out-of-range}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at F8, upshot: no-target}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at F8, upshot: no-target}
- event: combat
  at: G7
  attack:
    side: confederate
    units:
    - {unit: Johnson, strength: 5, origin: H6, loses: 1, to: H6}
    - {unit: Lee, strength: 0, origin: H6, to: H6}
    - {unit: McLaws, strength: 5, origin: H6, to: H8}
    - {unit: Stuart, strength: 6, origin: G6, loses: 1, to: F6}
    guns:
    - {unit: Alexander, strength: 3, origin: G6}
    - {unit: Beckham, strength: 2, origin: G6}
    - {unit: Brown, strength: 3, origin: G6}
    tactic: all_out
  defence:
    side: union
    units: [{unit: Caldwell, strength: 3}, {unit: Robinson, strength: 3}, {unit: Williams, strength: 4, loses: 1}]
    tactic: central
  odds: '2:1'
  modifiers:
    terrain: 1
    flanked: -1
    attacking-headquarters: -1
    defending-headquarters: 1
    tactics: -2
    tactics-flanked: 3
  die: 6
  result: A
  winner: union
- event: combat
  at: G11
  attack: {side: confederate, units: [{unit: Anderson, strength: 4, origin: F10, loses: 2, to: F10}], tactic: linear}
  defence:
    side: union
    units: [{unit: Gibbon, strength: 4}, {unit: Humphreys, strength: 5}, {unit: Schurz, strength: 2}]
    guns: [{unit: Wainwright, strength: 2, origin: H12}]
    tactic: linear
  odds: '1:3'
  modifiers: {terrain: 2, tactics: 0}
  die: 5
  result: X
  winner: union
- {event: taken, audience: umpire, at: F10, side: confederate}
- {event: taken, audience: public, at: F10, side: confederate}
- {event: taken, audience: union, at: F10, side: confederate}
