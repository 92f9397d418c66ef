# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: obeyed, side: union, unit: Caldwell, order: march Caldwell by Baltimore Turnpike, upshot: rerouted}
- {event: obeyed, side: union, unit: Gibbon, order: march Gibbon by Baltimore Turnpike, upshot: rerouted}
- {event: obeyed, side: union, unit: Hays, order: march Hays by Baltimore Turnpike, upshot: rerouted}
- {event: obeyed, side: union, unit: Meade, order: march Meade by Baltimore Turnpike, upshot: rerouted}
- event: march
  side: union
  unit: Wainwright
  order: Wainwright I6-H6
  path: [I6]
  spent: 0
  halt: crowded
  ordered: [I6, H6]
- event: march
  side: confederate
  unit: Anderson
  order: Anderson H5-H6 all out attack
  path: [H5, H6]
  spent: 1
  halt: attacked
- {event: march, side: confederate, unit: Brown, order: Brown E3-G5, path: [E3, F3, G4, G5], spent: 4}
- event: march
  side: confederate
  unit: Johnson
  order: Johnson E3-H6 all out attack
  path: [E3, F3, G4, H4, H5, H6]
  spent: 5
  halt: attacked
- event: march
  side: confederate
  unit: Rodes
  order: Rodes H7-H6 all out attack
  path: [H7, H6]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Lee
  order: Lee with Anderson
  path: [H5, H6]
  spent: 1
  halt: escorted
- {event: obeyed, side: union, unit: Geary, order: Geary defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Robinson, order: Robinson defend central position, upshot: defended}
- {event: obeyed, side: confederate, unit: Early, order: Early defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at G6, upshot: engaged}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at G6, upshot: out-of-range}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at H6, upshot: supported}
- {event: obeyed, side: confederate, unit: Pegram, order: Pegram fire at H6, upshot: supported}
- event: combat
  at: H6
  attack:
    side: confederate
    units:
    - {unit: Anderson, strength: 6, origin: H5, loses: 1}
    - {unit: Johnson, strength: 6, origin: H5}
    - {unit: Lee, strength: 0, origin: H5}
    - {unit: Rodes, strength: 7, origin: H7, loses: 1}
    guns: [{unit: Brown, strength: 3, origin: G5}, {unit: Pegram, strength: 2, origin: G6}]
    tactic: all_out
  defence:
    side: union
    units:
    - {unit: Calef, strength: 1, to: I6}
    - {unit: Robinson, strength: 3, loses: 1, to: I6}
    - {unit: Williams, strength: 3, loses: 1, to: I7}
    tactic: central
  odds: '3:1'
  modifiers: {terrain: 2, flanked: -1, attacking-headquarters: -1, tactics: -2, tactics-flanked: 3}
  die: 4
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: H6, side: confederate}
- {event: taken, audience: public, at: H6, side: confederate}
- {event: taken, audience: union, at: H6, side: confederate}
- {event: taken, audience: confederate, at: H6, side: confederate}
- {event: arrival, side: union, unit: Humphreys, road: Emmitsburg Road, at: E12}
- {event: arrival, side: union, unit: Caldwell, road: Baltimore Turnpike, at: L11}
- {event: arrival, side: union, unit: Gibbon, road: Baltimore Turnpike, at: L11}
- {event: arrival, side: union, unit: Hays, road: Baltimore Turnpike, at: L11, waits: room}
- {event: arrival, side: union, unit: Barnes, road: Hanover Road, at: L4}
- {event: arrival, side: union, unit: Ayres, road: Hanover Road, at: L4}
- {event: arrival, side: union, unit: Meade, road: Baltimore Turnpike, at: L11}
- {event: arrival, side: confederate, unit: Hood, road: Chambersburg Pike, at: A1}
