# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Southwick
  path: Saltmere; The Pans
  ending: contact
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Tolley
  path: Westerby; Tolley
  ending: contact
- event: marched
  side: orrin
  force: Chief
  order: Chief to Eastmarket
  path: Ashen Wood; Eastmarket
  ending: arrived
- event: marched
  side: orrin
  force: Latecomers
  order: Latecomers to Westerby
  path: Dun Orrin; Black Firs
  ending: marching
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Westerby
  path: Harrow; Tolley
  ending: contact
- event: marched
  side: orrin
  force: Tanist
  order: Tanist to Vessen
  path: Alder Carr; Vessen
  ending: contact
- event: marched
  side: vessen
  force: Company
  order: Company to Harrow
  path: Heron Fen; Gibbet Hill
  ending: marching
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Kilbrae
  path: Windmill Rise; The Pans
  ending: contact
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Westerby cautious
  path: Windmill Rise
  ending: cautious
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Southwick
  path: Windmill Rise
  ending: marching
- event: fought
  at: The Pans
  teams: [[harrow], [vessen]]
  witnesses: [harrow, vessen]
  forces:
  - side: harrow
    force: Cuirassiers
    shares: [{unit: Cuirassiers, type: horse, strength: 559, lost: 28}]
    moment: 2/3
    came_from: Saltmere
  - side: vessen
    force: Dragoons
    shares: [{unit: Dragoons, type: horse, strength: 158, lost: 45}]
    moment: 2/3
    came_from: Windmill Rise
    retreat: Windmill Rise
  winner: harrow
  reckoning: {attacker: vessen, defender: harrow, attack: 395/2, defence: '559', ground: 0.8, row: 1, die: 4}
- event: fought
  at: Tolley
  teams: [[orrin], [harrow]]
  witnesses: [harrow, orrin]
  forces:
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 397, lost: 87}]
    moment: 1/3
    came_from: Harrow
    retreat: Harrow
  - side: harrow
    force: Marshal
    shares: [{unit: Buffs, type: foot, strength: 425, lost: 34}, {unit: Greys, type: foot, strength: 502, lost: 40}]
    moment: 1/2
    came_from: Westerby
  winner: harrow
  reckoning: {attacker: harrow, defender: orrin, attack: '927', defence: 9925/16, ground: 1.25, row: 4, die: 4}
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
    force: Tanist
    shares:
    - {unit: Drovers, type: highlanders, strength: 1152, lost: 92}
    - {unit: Islesmen, type: highlanders, strength: 1153, lost: 92}
    moment: 1/2
    came_from: Alder Carr
  winner: orrin
  reckoning: {attacker: orrin, defender: vessen, attack: '2305', defence: '1200', ground: 1.5, row: 4, die: 6}
- {event: rumoured, at: The Pans, teams: [[harrow], [vessen]], winner: harrow}
- {event: rumoured, at: Tolley, teams: [[orrin], [harrow]], winner: harrow}
- {event: rumoured, at: Vessen, teams: [[vessen], [orrin]], winner: orrin}
- {event: starved, side: harrow, force: Cuirassiers, at: The Pans, lost: 27}
- {event: starved, side: vessen, force: Company, at: Gibbet Hill, lost: 24}
- {event: starved, side: vessen, force: Dragoons, at: Windmill Rise, lost: 6}
- {event: starved, side: vessen, force: Sailors, at: Windmill Rise, lost: 38}
- {event: starved, side: vessen, force: Syndic, at: Windmill Rise, lost: 115}
