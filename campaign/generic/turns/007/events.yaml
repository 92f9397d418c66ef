# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [vessen]
  at: Westerby
  seen: {side: orrin, turn: 7, type: horse, size: [500, 999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Southwick cautious
  path: The Pans
  ending: cautious
- event: marched
  side: harrow
  force: Levy
  order: Levy to Saltmere
  path: Harrow; Kingsmead; Gibbet Hill
  ending: marching
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Eastmarket
  path: Tolley; Harrow
  ending: marching
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Kilbrae
  path: Westerby; Black Firs
  ending: marching
- event: marched
  side: vessen
  force: Company
  order: Company to Saltmere
  path: Gibbet Hill; Saltmere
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
  at: Saltmere
  teams: [[harrow], [vessen]]
  witnesses: [harrow, vessen]
  forces:
  - side: harrow
    force: Duke
    shares:
    - {unit: Blues, type: foot, strength: 1137, lost: 80}
    - {unit: Lifeguard, type: foot, strength: 1363, lost: 95}
    - {unit: Ordnance, type: guns, strength: 150, counts: {guns: 9}, lost: 11, counts_lost: {guns: 1}}
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 559, lost: 134}, {unit: Shot, type: foot, strength: 480, lost: 116}]
    moment: 1/2
    came_from: Gibbet Hill
    retreat: Windmill Rise
  - side: vessen
    force: Dragoons
    shares: [{unit: Dragoons, type: horse, strength: 319, lost: 76}]
    moment: 1/3
    came_from: Windmill Rise
    retreat: Windmill Rise
  - side: vessen
    force: Sailors
    shares: [{unit: Sailors, type: foot, strength: 1500, lost: 360}]
    moment: '0'
    came_from: Windmill Rise
    retreat: Windmill Rise
  winner: harrow
  reckoning: {attacker: vessen, defender: harrow, attack: 11751/4, defence: '4650', ground: 1.5, row: 2, die: 4}
- {event: rumoured, at: Saltmere, teams: [[harrow], [vessen]], winner: harrow}
- event: glimpsed
  witnesses: [harrow]
  at: Westerby
  seen: {side: orrin, turn: 7, type: horse, size: [500, 999]}
- event: glimpsed
  witnesses: [orrin]
  at: Kingsmead
  seen: {side: harrow, turn: 7, type: foot, size: [1000, 1999]}
- event: glimpsed
  witnesses: [orrin]
  at: Saltmere
  seen: {side: vessen, turn: 7, type: foot, size: [1000, 1999]}
- event: glimpsed
  witnesses: [orrin]
  at: Saltmere
  seen: {side: vessen, turn: 7, type: horse, size: [200, 499]}
- event: glimpsed
  witnesses: [orrin]
  at: Saltmere
  seen: {side: vessen, turn: 7, type: foot, size: [1000, 1999]}
