# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [orrin]
  at: Westerby
  seen: {side: vessen, turn: 11, type: foot, size: [1000, 1999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Southwick cautious
  path: The Cairn
  ending: cautious
- event: marched
  side: harrow
  force: Duke
  order: Duke to Eastmarket
  path: Vessen; Staithe; Eastmarket
  ending: arrived
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Eastmarket
  path: Heron Fen; Eastmarket
  ending: arrived
- {event: marched, side: orrin, force: Chief, order: Chief hold, path: Saltmere, ending: held}
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Saltmere
  path: Kingsmead; Gibbet Hill; Saltmere
  ending: arrived
- {event: marched, side: orrin, force: Tanist, order: Tanist hold, path: Saltmere, ending: held}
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
  path: Westerby; Tolley
  ending: cautious
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Harrow cautious
  path: Ashen Wood
  ending: cautious
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Tolley
  path: Sedge Moor; Westerby; Tolley
  ending: arrived
- {event: starved, side: harrow, force: Cuirassiers, at: The Cairn, lost: 13}
- {event: starved, side: orrin, force: Chief, at: Saltmere, lost: 126}
- {event: starved, side: orrin, force: Reivers, at: Saltmere, lost: 8}
- {event: starved, side: orrin, force: Tanist, at: Saltmere, lost: 63}
- {event: starved, side: vessen, force: Company, at: The Pans, lost: 58}
