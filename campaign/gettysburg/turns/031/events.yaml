# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: union, by: die}
- {event: march, side: union, unit: Ayres, order: Ayres F2-E3, path: [F2, E3], spent: 3}
- {event: march, side: union, unit: Caldwell, order: Caldwell G8-G10, path: [G8, G9, G10], spent: 4}
- {event: march, side: union, unit: Gibbon, order: Gibbon G8-I9, path: [G8, H8, I9], spent: 5}
- {event: march, side: union, unit: Hays, order: Hays L11-K10, path: [L11, K10], spent: 1}
- {event: march, side: union, unit: Howe, order: Howe I7-K9, path: [I7, J8, K9], spent: 2}
- {event: march, side: union, unit: Humphreys, order: Humphreys F10-G11, path: [F10, G11], spent: 3}
- {event: march, side: union, unit: Kilpatrick, order: Kilpatrick L2-I3, path: [L2, K2, J3, I3], spent: 3}
- {event: march, side: union, unit: McGilvery, order: McGilvery H7-I9, path: [H7, H8, I9], spent: 4}
- {event: march, side: union, unit: Newton, order: Newton I7-L11, path: [I7, J8, K9, K10, L11], spent: 4}
- {event: march, side: union, unit: Osborn, order: Osborn H7-I10, path: [H7, H8, H9, I10], spent: 5}
- {event: march, side: union, unit: Robertson, order: Robertson L2-I3, path: [L2, K2, J3, I3], spent: 3}
- {event: march, side: union, unit: Robinson, order: Robinson F10-E11, path: [F10, E11], spent: 1}
- {event: march, side: union, unit: Steinwehr, order: Steinwehr H10-J9, path: [H10, I10, J9], spent: 5}
- {event: march, side: union, unit: Tompkins, order: Tompkins H7-I10, path: [H7, H8, H9, I10], spent: 5}
- {event: march, side: union, unit: Williams, order: Williams G8-I9, path: [G8, H8, I9], spent: 5}
- {event: march, side: union, unit: Wright, order: Wright I7-K9, path: [I7, J8, K9], spent: 2}
- event: march
  side: union
  unit: Meade
  order: Meade with Caldwell
  path: [G8, G9, G10]
  spent: 4
  halt: escorted
- {event: march, side: confederate, unit: Alexander, order: Alexander G7-F9, path: [G7, F8, F9], spent: 4}
- {event: march, side: confederate, unit: Early, order: Early H6-I6, path: [H6, I6], spent: 3}
- event: march
  side: confederate
  unit: McLaws
  order: McLaws G7-F10 cautious advance
  path: [G7, F8, F9, F10]
  spent: 5
- {event: march, side: confederate, unit: Pickett, order: Pickett H6-I6, path: [H6, I6], spent: 3}
- event: march
  side: confederate
  unit: Rodes
  order: Rodes F8-F10 cautious advance
  path: [F8, F9, F10]
  spent: 2
- event: march
  side: confederate
  unit: Stuart
  order: Stuart G5-F10 cautious advance
  path: [G5, G6, F7, F8, F9, F10]
  spent: 6
- event: march
  side: confederate
  unit: Lee
  order: Lee with McLaws
  path: [G7, F8, F9, F10]
  spent: 5
  halt: escorted
- {event: obeyed, side: union, unit: Crawford, order: Crawford defend delay, upshot: unattacked}
- {event: obeyed, side: union, unit: McGilvery, order: McGilvery defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Tyler, order: Tyler defend delay, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander defend withdrawal, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Brown, order: Brown defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Hood, order: Hood defend counterattack, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Johnson, order: Johnson defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Pickett, order: Pickett defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Robertson, order: Robertson fire at H4, upshot: bombarded}
- {event: obeyed, side: confederate, unit: Alexander, order: Alexander fire at F10, upshot: no-target}
- {event: obeyed, side: confederate, unit: Brown, order: Brown fire at H7, upshot: no-target}
- event: bombardment
  at: H4
  attack: {side: union, guns: [{unit: Robertson, strength: 2, origin: I3}]}
  defence: {side: confederate, units: [{unit: Hood, strength: 5}]}
  modifiers: {terrain: 1}
  die: 6
- {event: taken, audience: umpire, at: E3, side: union}
- {event: taken, audience: union, at: E3, side: union}
- {event: taken, audience: public, at: F10, side: confederate}
- {event: taken, audience: union, at: F10, side: confederate}
- {event: taken, audience: umpire, at: F10, side: confederate}
- {event: taken, audience: confederate, at: F10, side: confederate}
