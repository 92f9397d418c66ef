# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [orrin]
  at: Gibbet Hill
  seen: {side: harrow, turn: 8, type: foot, size: [1000, 1999]}
- event: glimpsed
  witnesses: [vessen]
  at: Westerby
  seen: {side: orrin, turn: 8, type: highlanders, size: [2000, 4999]}
- event: glimpsed
  witnesses: [orrin]
  at: The Pans
  seen: {side: harrow, turn: 8, type: horse, size: [500, 999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Saltmere
  path: The Pans; Saltmere
  ending: contact
- event: marched
  side: harrow
  force: Levy
  order: Levy to Saltmere
  path: Gibbet Hill; Saltmere
  ending: contact
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Westerby cautious
  path: Black Firs
  ending: cautious
- event: marched
  side: orrin
  force: Chief
  order: Chief to Harrow
  path: Westerby; Tolley; Harrow
  ending: contact
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Eastmarket
  path: Tolley; Harrow
  ending: contact
- event: marched
  side: vessen
  force: Company
  order: Company to Saltmere
  path: Windmill Rise; Saltmere
  ending: contact
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Saltmere
  path: Windmill Rise; Saltmere
  ending: contact
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Saltmere
  path: Windmill Rise; Saltmere
  ending: contact
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Saltmere cautious
  path: Windmill Rise
  ending: cautious
- event: fought
  at: Harrow
  teams: [[harrow], [orrin]]
  witnesses: [harrow, orrin]
  forces:
  - side: harrow
    force: Castle
    shares: [{unit: Castle, type: garrison, strength: 620, lost: 620}]
    surrendered: true
  - side: orrin
    force: Chief
    shares:
    - {unit: Glensmen, type: highlanders, strength: 1161, lost: 47}
    - {unit: Household, type: highlanders, strength: 1160, lost: 47}
    moment: '1'
    came_from: Tolley
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 435, lost: 17}]
    moment: 1/3
    came_from: Tolley
  winner: orrin
  reckoning: {attacker: orrin, defender: harrow, attack: 11459/4, defence: '930', ground: 1.5, row: 6, die: 5}
- event: fought
  at: Saltmere
  teams: [[harrow], [vessen]]
  witnesses: [harrow, vessen]
  forces:
  - side: harrow
    force: Cuirassiers
    shares: [{unit: Cuirassiers, type: horse, strength: 601, lost: 12}]
    moment: 2/3
    came_from: The Pans
  - side: harrow
    force: Duke
    shares:
    - {unit: Blues, type: foot, strength: 1113, lost: 22}
    - {unit: Lifeguard, type: foot, strength: 1336, lost: 26}
    - {unit: Ordnance, type: guns, strength: 147, counts: {guns: 8}, lost: 3}
  - side: harrow
    force: Levy
    shares: [{unit: Levy, type: foot, strength: 1500, lost: 30}]
    moment: 1/2
    came_from: Gibbet Hill
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 383, lost: 134}, {unit: Shot, type: foot, strength: 329, lost: 115}]
    moment: 1/2
    came_from: Windmill Rise
    retreat: Windmill Rise
  - side: vessen
    force: Dragoons
    shares: [{unit: Dragoons, type: horse, strength: 243, lost: 85}]
    moment: 1/3
    came_from: Windmill Rise
    retreat: Windmill Rise
  - side: vessen
    force: Sailors
    shares: [{unit: Sailors, type: foot, strength: 1140, lost: 399}]
    moment: 1/2
    came_from: Windmill Rise
    retreat: Windmill Rise
  winner: harrow
  reckoning: {attacker: vessen, defender: harrow, attack: 8623/4, defence: 63459/8, ground: 1.5, row: 0, die: 3}
- {event: rumoured, at: Harrow, teams: [[harrow], [orrin]], winner: orrin}
- {event: rumoured, at: Saltmere, teams: [[harrow], [vessen]], winner: harrow}
- {event: starved, side: harrow, force: Cuirassiers, at: Saltmere, lost: 30}
- {event: starved, side: harrow, force: Duke, at: Saltmere, lost: 127}
- {event: starved, side: harrow, force: Levy, at: Saltmere, lost: 73}
- {event: starved, side: harrow, force: Marshal, at: Black Firs, lost: 49}
