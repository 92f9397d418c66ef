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
  path: The Pans
  ending: cautious
- event: marched
  side: orrin
  force: Chief
  order: Chief to Vessen
  path: Eastmarket; Staithe; Vessen
  ending: contact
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
- event: fought
  at: Vessen
  teams: [[vessen], [orrin]]
  witnesses: [orrin, vessen]
  forces:
  - side: vessen
    force: Watch
    shares: [{unit: Watch, type: garrison, strength: 800, lost: 800}]
    surrendered: true
  - side: orrin
    force: Chief
    shares:
    - {unit: Glensmen, type: highlanders, strength: 1342, lost: 80}
    - {unit: Household, type: highlanders, strength: 1342, lost: 81}
    moment: '1'
    came_from: Staithe
  winner: orrin
  reckoning: {attacker: orrin, defender: vessen, attack: '2684', defence: '1200', ground: 1.5, row: 5, die: 6}
- {event: rumoured, at: Vessen, teams: [[vessen], [orrin]], winner: orrin}
- {event: starved, side: harrow, force: Cuirassiers, at: The Pans, lost: 26}
- {event: starved, side: harrow, force: Duke, at: Saltmere, lost: 101}
- {event: starved, side: harrow, force: Levy, at: Saltmere, lost: 61}
- {event: starved, side: harrow, force: Marshal, at: The Pans, lost: 53}
- {event: starved, side: vessen, force: Company, at: Windmill Rise, lost: 29}
- {event: starved, side: vessen, force: Dragoons, at: Windmill Rise, lost: 9}
- {event: starved, side: vessen, force: Sailors, at: Windmill Rise, lost: 41}
- {event: starved, side: vessen, force: Syndic, at: Windmill Rise, lost: 116}
