# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- event: march
  side: union
  unit: Birney
  order: Birney H10-I9 cautious advance
  path: [H10, I9]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Osborn, order: Osborn H11-H10, path: [H11, H10], spent: 1}
- event: march
  side: union
  unit: Williams
  order: Williams G6-F7 cautious advance
  path: [G6, F7]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Anderson
  order: Anderson H5-H6 attack supported by artillery
  path: [H5, H6]
  spent: 1
  halt: attacked
- {event: march, side: confederate, unit: Brown, order: Brown E3-G5, path: [E3, F3, G4, G5], spent: 4}
- event: march
  side: confederate
  unit: Early
  order: Early H5-H6 attack supported by artillery
  path: [H5, H6]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Johnson
  order: Johnson E3-H6 attack supported by artillery
  path: [E3, F3, G4, H4, H5, H6]
  spent: 5
  halt: attacked
- event: march
  side: confederate
  unit: Pegram
  order: Pegram F7-D7
  path: [F7]
  spent: 0
  halt: pinned
  ordered: [F7, E7, D7]
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Schurz, order: Schurz defend counterattack, upshot: defended}
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at I9, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at H6, upshot: supported}
- event: combat
  at: H6
  attack:
    side: confederate
    units:
    - {unit: Anderson, strength: 6, origin: H5, loses: 1}
    - {unit: Early, strength: 5, origin: H5}
    - {unit: Johnson, strength: 6, origin: H5}
    guns: [{unit: Brown, strength: 3, origin: G5}]
    tactic: supported
  defence:
    side: union
    units: [{unit: Barlow, strength: 2, loses: 1, to: H7}, {unit: Schurz, strength: 3, loses: 1, to: H7}]
    tactic: counterattack
  odds: '4:1'
  modifiers: {terrain: 2, tactics: -2}
  die: 4
  result: D
  winner: confederate
- {event: taken, audience: umpire, at: H6, side: confederate}
- {event: taken, audience: public, at: H6, side: confederate}
- {event: taken, audience: union, at: H6, side: confederate}
- {event: taken, audience: confederate, at: H6, side: confederate}
- event: combat
  at: F7
  attack: {side: union, units: [{unit: Williams, strength: 5, origin: G6}], tactic: cautious}
  defence: {side: confederate, units: [{unit: Pegram, strength: 1, loses: 1}], tactic: linear}
  odds: '4:1'
  modifiers: {tactics: 2}
  die: 2
  result: D
  winner: union
- {event: destroyed, side: confederate, unit: Pegram, at: F7, points: 3, how: losses}
- event: combat
  at: I9
  attack:
    side: union
    units: [{unit: Birney, strength: 3, origin: H10}]
    guns: [{unit: Osborn, strength: 2, origin: H10}]
    tactic: cautious
  defence: {side: confederate, units: [{unit: Heth, strength: 1, to: J8}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {terrain: 2, tactics: 1}
  die: 1
  result: D
  winner: union
- {event: taken, audience: umpire, at: I9, side: union}
- {event: taken, audience: public, at: I9, side: union}
- {event: taken, audience: union, at: I9, side: union}
- {event: taken, audience: confederate, at: I9, side: union}
- {event: arrival, side: union, unit: Humphreys, road: Emmitsburg Road, at: E12}
- {event: arrival, side: union, unit: Caldwell, road: Taneytown Road, at: H12}
- {event: arrival, side: union, unit: Gibbon, road: Taneytown Road, at: H12}
- {event: arrival, side: union, unit: Hays, road: Taneytown Road, at: H12, waits: room}
- {event: arrival, side: union, unit: Barnes, road: Hanover Road, at: L4}
- {event: arrival, side: union, unit: Ayres, road: Hanover Road, at: L4}
- {event: arrival, side: union, unit: Meade, road: Taneytown Road, at: H12}
- {event: arrival, side: confederate, unit: Hood, road: Chambersburg Pike, at: A1}
