# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [orrin]
  at: Gibbet Hill
  seen: {side: harrow, turn: 9, type: foot, size: [1000, 1999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Vessen cautious
  path: The Pans
  ending: cautious
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Saltmere
  path: Gibbet Hill; Saltmere
  ending: arrived
- event: marched
  side: orrin
  force: Chief
  order: Chief to Eastmarket
  path: Harrow; Ashen Wood
  ending: marching
- {event: marched, side: orrin, force: Reivers, order: Reivers to Harrow, path: Tolley; Harrow, ending: arrived}
- event: marched
  side: vessen
  force: Company
  order: Company to Saltmere cautious
  path: Windmill Rise
  ending: cautious
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Saltmere cautious
  path: Windmill Rise
  ending: cautious
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Saltmere cautious
  path: Windmill Rise
  ending: cautious
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Saltmere cautious
  path: Windmill Rise
  ending: cautious
- {event: starved, side: harrow, force: Cuirassiers, at: The Pans, lost: 29}
- {event: starved, side: harrow, force: Duke, at: Saltmere, lost: 112}
- {event: starved, side: harrow, force: Levy, at: Saltmere, lost: 67}
- {event: starved, side: harrow, force: Marshal, at: Saltmere, lost: 59}
