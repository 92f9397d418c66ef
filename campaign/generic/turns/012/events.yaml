# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [vessen]
  at: The Cairn
  seen: {side: harrow, turn: 12, type: horse, size: [200, 499]}
- event: glimpsed
  witnesses: [orrin]
  at: Strath
  seen: {side: harrow, turn: 12, type: horse, size: [200, 499]}
- event: glimpsed
  witnesses: [orrin]
  at: Eastmarket
  seen: {side: harrow, turn: 12, type: foot, size: [1000, 1999]}
- event: glimpsed
  witnesses: [vessen]
  at: Eastmarket
  seen: {side: harrow, turn: 12, type: foot, size: [1000, 1999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Dun Orrin
  path: The Cairn; Strath; Dun Orrin
  ending: arrived
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Vessen
  path: Eastmarket; Staithe; Vessen
  ending: arrived
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Southwick cautious
  path: Saltmere
  ending: cautious
- event: marched
  side: orrin
  force: Tanist
  order: Tanist to The Cairn
  path: Saltmere; The Cairn
  ending: arrived
- event: marched
  side: vessen
  force: Company
  order: Company to Southwick cautious
  path: The Pans
  ending: cautious
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Harrow cautious
  path: Tolley
  ending: cautious
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Harrow cautious
  path: Ashen Wood
  ending: cautious
- {event: starved, side: harrow, force: Cuirassiers, at: Dun Orrin, lost: 12}
- {event: starved, side: vessen, force: Company, at: The Pans, lost: 55}
- event: glimpsed
  witnesses: [harrow]
  at: Saltmere
  seen: {side: orrin, turn: 12, type: highlanders, size: [1000, 1999]}
