# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Vessen cautious
  path: The Pans
  ending: cautious
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Southwick cautious
  path: Saltmere; The Pans
  ending: marching
- event: marched
  side: orrin
  force: Chief
  order: Chief to Eastmarket
  path: Ashen Wood; Eastmarket
  ending: arrived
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
- {event: starved, side: harrow, force: Cuirassiers, at: The Pans, lost: 27}
- {event: starved, side: harrow, force: Duke, at: Saltmere, lost: 105}
- {event: starved, side: harrow, force: Levy, at: Saltmere, lost: 65}
- {event: starved, side: harrow, force: Marshal, at: The Pans, lost: 56}
