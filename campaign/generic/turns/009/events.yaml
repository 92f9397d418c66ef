# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [harrow]
  at: Southwick
  seen: {side: orrin, turn: 9, type: highlanders, size: [2000, 4999]}
- event: glimpsed
  witnesses: [vessen]
  at: Southwick
  seen: {side: orrin, turn: 9, type: highlanders, size: [2000, 4999]}
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Westerby
  path: Black Firs; Westerby
  ending: arrived
- event: marched
  side: orrin
  force: Chief
  order: Chief to Eastmarket
  path: Harrow; Ashen Wood
  ending: marching
- {event: marched, side: orrin, force: Reivers, order: Reivers hold, path: Harrow, ending: held}
- event: marched
  side: orrin
  force: Tanist
  order: Tanist to Vessen
  path: Southwick; Alder Carr
  ending: marching
- event: marched
  side: vessen
  force: Company
  order: Company to Eastmarket
  path: Windmill Rise; Heron Fen
  ending: marching
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Tolley cautious
  path: Windmill Rise
  ending: cautious
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Westerby cautious
  path: Windmill Rise
  ending: cautious
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Kilbrae cautious
  path: Windmill Rise
  ending: cautious
- {event: starved, side: orrin, force: Chief, at: Ashen Wood, lost: 112}
- {event: starved, side: orrin, force: Reivers, at: Harrow, lost: 21}
