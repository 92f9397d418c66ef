# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- event: march
  side: union
  unit: Calef
  order: Calef F4-H4
  path: [F4, G4]
  spent: 1
  halt: crowded
  ordered: [F4, G4, H4]
- event: march
  side: union
  unit: Kilpatrick
  order: Kilpatrick H4-I3 cautious advance
  path: [H4, I3]
  spent: 1
  halt: attacked
- event: march
  side: union
  unit: Osborn
  order: Osborn F9-H4
  path: [F9, F8, F7, G6, H5]
  spent: 4
  halt: crowded
  ordered: [F9, F8, F7, G6, H5, H4]
- {event: march, side: union, unit: Robertson, order: Robertson G4-H4, path: [G4, H4], spent: 1}
- event: march
  side: union
  unit: Tompkins
  order: Tompkins G4-H4
  path: [G4]
  spent: 0
  halt: crowded
  ordered: [G4, H4]
- event: march
  side: union
  unit: Tyler
  order: Tyler G4-H4
  path: [G4]
  spent: 0
  halt: crowded
  ordered: [G4, H4]
- event: march
  side: union
  unit: Meade
  order: Meade with Tyler
  path: [G4]
  spent: 0
  halt: crowded
  ordered: [G4, H4]
- {event: march, side: confederate, unit: Alexander, order: Alexander A7-C6, path: [A7, B6, C6], spent: 2}
- {event: march, side: confederate, unit: Beckham, order: Beckham I6-K9, path: [I6, I7, J8, K9], spent: 4}
- {event: march, side: confederate, unit: McLaws, order: McLaws J10-H11, path: [J10, I10, H11], spent: 5}
- event: march
  side: confederate
  unit: Pickett
  order: Pickett I6-K10 cautious advance
  path: [I6, I7, J8, K9, K10]
  spent: 5
  halt: attacked
- {event: obeyed, side: union, unit: Gibbon, order: Gibbon defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Hazard, order: Hazard defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: Gregg, order: Gregg defend withdrawal, upshot: defended}
- {event: obeyed, side: confederate, unit: Beckham, order: Beckham defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: McLaws, order: McLaws defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Stuart, order: Stuart defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend withdrawal, upshot: defended}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at I3, upshot: out-of-range}
- {event: obeyed, side: union, unit: Hazard, order: Hazard fire at I6, upshot: no-target}
- {event: obeyed, side: union, unit: Osborn, order: Osborn fire at I3, upshot: out-of-range}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at I3, upshot: supported}
- {event: obeyed, side: union, unit: Tompkins, order: Tompkins fire at I3, upshot: out-of-range}
- {event: obeyed, side: union, unit: Tyler, order: Tyler fire at I3, upshot: out-of-range}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at I6, upshot: no-target}
- {event: obeyed, side: confederate, unit: Beckham, order: Beckham fire at K10, upshot: supported}
- event: combat
  at: I3
  attack:
    side: union
    units: [{unit: Kilpatrick, strength: 3, origin: H4}]
    guns: [{unit: Robertson, strength: 2, origin: H4}]
    tactic: cautious
  defence: {side: confederate, units: [{unit: Johnson, strength: 1, to: J2}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {tactics: 1}
  die: 1
  result: B
  winner: union
- event: combat
  at: K10
  attack:
    side: confederate
    units: [{unit: Pickett, strength: 4, origin: K9}]
    guns: [{unit: Beckham, strength: 2, origin: K9}]
    tactic: cautious
  defence: {side: union, units: [{unit: Gregg, strength: 1, to: K11}], tactic: withdrawal}
  odds: '4:1'
  modifiers: {tactics: 1}
  die: 6
  result: S
  winner: confederate
