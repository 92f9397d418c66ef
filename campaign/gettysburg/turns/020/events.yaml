# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Alexander, order: Alexander E4-E5, path: [E4, E5], spent: 2}
- {event: march, side: confederate, unit: Brown, order: Brown F4-E5, path: [F4, E5], spent: 1}
- event: march
  side: confederate
  unit: Hood
  order: Hood E5-D6 cautious advance
  path: [E5, D6]
  spent: 3
  halt: attacked
- event: march
  side: confederate
  unit: McLaws
  order: McLaws E5-D6 cautious advance
  path: [E5, D6]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Caldwell, order: Caldwell I7-H6, path: [I7, H6], spent: 1, halt: attacked}
- {event: march, side: union, unit: Crawford, order: Crawford L4-L6, path: [L4, L5, L6], spent: 4}
- event: march
  side: union
  unit: Geary
  order: Geary D6-B6
  path: [D6]
  spent: 0
  halt: pinned
  ordered: [D6, C6, B6]
- {event: march, side: union, unit: Gregg, order: Gregg L4-I3, path: [L4, K4, J3, I3], spent: 5}
- {event: march, side: union, unit: Hays, order: Hays I6-H6, path: [I6, H6], spent: 3, halt: attacked}
- {event: march, side: union, unit: McGilvery, order: McGilvery H10-H7, path: [H10, H9, H8, H7], spent: 3}
- {event: march, side: union, unit: Robinson, order: Robinson H7-I7, path: [H7, I7], spent: 2}
- {event: march, side: union, unit: Williams, order: Williams I6-H6, path: [I6, H6], spent: 3, halt: attacked}
- {event: obeyed, side: confederate, unit: Anderson, order: Anderson defend counterattack, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend counterattack, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Rodes, order: Rodes defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Early, order: Early defend central position, upshot: defended}
- {event: obeyed, side: union, unit: Crawford, order: Crawford defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Robinson, order: Robinson defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at D6, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at D6, upshot: supported}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H6, upshot: supported}
- event: combat
  at: D6
  attack:
    side: confederate
    units: [{unit: Hood, strength: 6, origin: E5}, {unit: McLaws, strength: 6, origin: E5}]
    guns: [{unit: Alexander, strength: 3, origin: E5}, {unit: Brown, strength: 3, origin: E5}]
    tactic: cautious
  defence: {side: union, units: [{unit: Geary, strength: 3, loses: 1, to: C7}], tactic: linear}
  odds: '4:1'
  modifiers: {tactics: 2}
  die: 2
  result: D
  winner: confederate
- event: combat
  at: H6
  attack:
    side: union
    units:
    - {unit: Caldwell, strength: 3, origin: I7}
    - {unit: Hays, strength: 3, origin: I6}
    - {unit: Williams, strength: 4, origin: I6}
    guns:
    - {unit: Hazard, strength: 2, origin: H7}
    - {unit: McGilvery, strength: 4, origin: H7}
    - {unit: Osborn, strength: 2, origin: I7}
    - {unit: Tyler, strength: 5, origin: H7}
    tactic: linear
  defence: {side: confederate, units: [{unit: Early, strength: 3, loses: 1, to: G6}], tactic: central}
  odds: '4:1'
  modifiers: {terrain: 2, flanked: -1, attacking-headquarters: -1, tactics: -1, tactics-flanked: 3}
  die: 1
  result: D
  winner: union
- {event: taken, audience: umpire, at: H6, side: union}
- {event: taken, audience: public, at: H6, side: union}
- {event: taken, audience: union, at: H6, side: union}
- {event: taken, audience: confederate, at: H6, side: union}
