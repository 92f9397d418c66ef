# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Ayres, order: Ayres L4-H4, path: [L4, K4, J4, I4, H4], spent: 4}
- {event: march, side: union, unit: Barlow, order: Barlow H7-H9, path: [H7, H8, H9], spent: 2}
- {event: march, side: union, unit: Barnes, order: Barnes L4-K4, path: [L4, K4], spent: 1}
- event: march
  side: union
  unit: Birney
  order: Birney I9-J8 all out attack
  path: [I9, J8]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Caldwell, order: Caldwell H12-J12, path: [H12, I12, J12], spent: 4}
- {event: march, side: union, unit: Gibbon, order: Gibbon H12-G11, path: [H12, G11], spent: 3}
- {event: march, side: union, unit: Humphreys, order: Humphreys E12-F12, path: [E12, F12], spent: 2}
- {event: march, side: union, unit: Osborn, order: Osborn H10-I9, path: [H10, I9], spent: 3}
- {event: march, side: union, unit: Robinson, order: Robinson G11-F10, path: [G11, F10], spent: 3}
- event: march
  side: union
  unit: Schurz
  order: Schurz H7-J8 all out attack
  path: [H7, I7, J8]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Williams, order: Williams F7-H4, path: [F7, G6, H5, H4], spent: 3}
- event: march
  side: confederate
  unit: Anderson
  order: Anderson H6-G7 cautious advance
  path: [H6, G7]
  spent: 3
  halt: attacked
- {event: march, side: confederate, unit: Brown, order: Brown G5-G6, path: [G5, G6], spent: 2}
- event: march
  side: confederate
  unit: Heth
  order: Heth exit Baltimore Turnpike
  path: [J8]
  spent: 0
  halt: pinned
  ordered: [J8, K9, K10, L11]
- {event: march, side: confederate, unit: Hood, order: Hood A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- event: march
  side: confederate
  unit: Johnson
  order: Johnson H6-G7 cautious advance
  path: [H6, G7]
  spent: 3
  halt: attacked
- {event: obeyed, side: union, unit: Barlow, order: Barlow defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Barnes, order: Barnes defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Early, order: Early defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Rodes, order: Rodes defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at J8, upshot: supported}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at G7, upshot: supported}
- event: combat
  at: G7
  attack:
    side: confederate
    units: [{unit: Anderson, strength: 5, origin: H6}, {unit: Johnson, strength: 6, origin: H6}]
    guns: [{unit: Brown, strength: 3, origin: G6}]
    tactic: cautious
  defence: {side: union, units: [{unit: Geary, strength: 4, loses: 1, to: F8}], tactic: linear}
  odds: '3:1'
  modifiers: {terrain: 1, tactics: 2}
  die: 2
  result: C
  winner: confederate
- {event: taken, audience: umpire, at: G7, side: confederate}
- {event: taken, audience: public, at: G7, side: confederate}
- {event: taken, audience: union, at: G7, side: confederate}
- {event: taken, audience: confederate, at: G7, side: confederate}
- event: combat
  at: J8
  attack:
    side: union
    units: [{unit: Birney, strength: 3, origin: I9, loses: 1}, {unit: Schurz, strength: 2, origin: I7}]
    guns: [{unit: Osborn, strength: 2, origin: I9}]
    tactic: all_out
  defence: {side: confederate, units: [{unit: Heth, strength: 1, loses: 1}], tactic: linear}
  odds: '4:1'
  modifiers: {flanked: -1, tactics: -1}
  die: 4
  result: B
  winner: union
- {event: destroyed, side: confederate, unit: Heth, at: J8, points: 7, how: losses}
- {event: arrival, side: union, unit: Hays, road: Taneytown Road, at: H12}
- {event: arrival, side: union, unit: Hazard, road: Taneytown Road, at: H12}
- {event: arrival, side: union, unit: Tyler, road: Taneytown Road, at: H12, waits: room}
- {event: arrival, side: confederate, unit: McLaws, road: Chambersburg Pike, at: A1}
- {event: taken, audience: umpire, at: H4, side: union}
- {event: taken, audience: union, at: H4, side: union}
- {event: taken, audience: umpire, at: K4, side: union}
- {event: taken, audience: union, at: K4, side: union}
- {event: taken, audience: umpire, at: F10, side: union}
- {event: taken, audience: union, at: F10, side: union}
- {event: taken, audience: confederate, at: H4, side: union}
- {event: taken, audience: confederate, at: K4, side: union}
