# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Alexander, order: Alexander C8-A7, path: [C8, B7, A7], spent: 5}
- {event: march, side: confederate, unit: Beckham, order: Beckham H4-H5, path: [H4, H5], spent: 1}
- event: march
  side: confederate
  unit: Early
  order: Early H5-H6 attack supported by artillery
  path: [H5, H6]
  spent: 1
  halt: attacked
- {event: march, side: confederate, unit: Heth, order: Heth I6-H5, path: [I6, H5], spent: 3}
- event: march
  side: confederate
  unit: Pickett
  order: Pickett H5-H6 attack supported by artillery
  path: [H5, H6]
  spent: 1
  halt: attacked
- event: march
  side: confederate
  unit: Stuart
  order: Stuart H5-H6 attack supported by artillery
  path: [H5, H6]
  spent: 1
  halt: attacked
- {event: march, side: confederate, unit: Lee, order: Lee with Stuart, path: [H5, H6], spent: 1, halt: escorted}
- event: march
  side: union
  unit: Calef
  order: Calef D6-G4
  path: [D6, E5, F4]
  spent: 4
  halt: crowded
  ordered: [D6, E5, F4, G4]
- event: march
  side: union
  unit: Hays
  order: Hays H12-I11 cautious advance
  path: [H12, I11]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Humphreys
  order: Humphreys E5-H4 cautious advance
  path: [E5, F4, G4, H4]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick E5-H4 cautious advance
  path: [E5, F4, G4, H4]
  spent: 3
  halt: attacked
- event: march
  side: union
  unit: Newton
  order: Newton H12-I11 cautious advance
  path: [H12, I11]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Osborn, order: Osborn G11-H10, path: [G11, H10], spent: 3}
- {event: march, side: union, unit: Robertson, order: Robertson E6-G4, path: [E6, E5, F4, G4], spent: 4}
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr E5-H4 cautious advance
  path: [E5, F4, G4, H4]
  spent: 3
  halt: attacked
- {event: march, side: union, unit: Tompkins, order: Tompkins E6-G4, path: [E6, E5, F4, G4], spent: 4}
- {event: march, side: union, unit: Tyler, order: Tyler E6-G4, path: [E6, E5, F4, G4], spent: 4}
- event: march
  side: union
  unit: Meade
  order: Meade with Tyler
  path: [E6, E5, F4, G4]
  spent: 4
  halt: escorted
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Gregg, order: Gregg defend withdrawal, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Beckham, order: Beckham fire at H6, upshot: supported}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at H4, upshot: out-of-range}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at H5, upshot: engaged}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at I11, upshot: supported}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at H4, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at I6, upshot: no-target}
- event: combat
  at: H4
  attack:
    side: union
    units:
    - {unit: Humphreys, strength: 3, origin: G4, to: G5}
    - {unit: Kilpatrick, strength: 3, origin: G4, to: G5}
    - {unit: Steinwehr, strength: 3, origin: G4, to: G5}
    guns:
    - {unit: Robertson, strength: 2, origin: G4}
    - {unit: Tompkins, strength: 4, origin: G4}
    - {unit: Tyler, strength: 5, origin: G4}
    tactic: cautious
  defence: {side: confederate, units: [{unit: Johnson, strength: 2}], tactic: linear}
  odds: '4:1'
  modifiers: {terrain: 1, attacking-headquarters: -1, tactics: 2}
  die: 5
  result: S
  winner: confederate
- event: combat
  at: H6
  attack:
    side: confederate
    units:
    - {unit: Early, strength: 2, origin: H5}
    - {unit: Lee, strength: 0, origin: H5}
    - {unit: Pickett, strength: 4, origin: H5}
    - {unit: Stuart, strength: 5, origin: H5, loses: 1}
    guns: [{unit: Beckham, strength: 2, origin: H5}]
    tactic: supported
  defence:
    side: union
    units: [{unit: Ayres, strength: 1, loses: 1}, {unit: Hazard, strength: 2, to: H7}, {unit: Howe, strength: 1, to: H7}]
    tactic: linear
  odds: '3:1'
  modifiers: {terrain: 2, attacking-headquarters: -1, tactics: -1}
  die: 4
  result: C
  winner: confederate
- {event: destroyed, side: union, unit: Ayres, at: H6, points: 4, how: losses}
- {event: taken, audience: umpire, at: H6, side: confederate}
- {event: taken, audience: public, at: H6, side: confederate}
- {event: taken, audience: union, at: H6, side: confederate}
- {event: taken, audience: confederate, at: H6, side: confederate}
- event: combat
  at: I11
  attack:
    side: union
    units: [{unit: Hays, strength: 3, origin: H12}, {unit: Newton, strength: 4, origin: H12}]
    guns: [{unit: Osborn, strength: 1, origin: H10}]
    tactic: cautious
  defence: {side: confederate, units: [{unit: McLaws, strength: 1, to: J10}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {tactics: 1}
  die: 6
  result: S
  winner: union
- {event: taken, audience: umpire, at: F4, side: union}
- {event: taken, audience: union, at: F4, side: union}
- {event: taken, audience: confederate, at: F4, side: union}
