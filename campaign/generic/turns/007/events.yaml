# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [vessen]
  at: Westerby
  seen: {side: orrin, turn: 7, type: horse, size: [200, 499]}
- event: glimpsed
  witnesses: [orrin]
  at: Gibbet Hill
  seen: {side: vessen, turn: 7, type: foot, size: [500, 999]}
- {event: marched, side: harrow, force: Castle, order: Castle hold, path: Harrow, ending: held}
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
  order: Marshal to Westerby cautious
  path: Black Firs
  ending: cautious
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Tolley
  path: Westerby; Tolley
  ending: arrived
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
    - {unit: Blues, type: foot, strength: 1197, lost: 84}
    - {unit: Lifeguard, type: foot, strength: 1436, lost: 100}
    - {unit: Ordnance, type: guns, strength: 158, counts: {guns: 9}, lost: 11, counts_lost: {guns: 1}}
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 504, lost: 121}, {unit: Shot, type: foot, strength: 433, lost: 104}]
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
  reckoning: {attacker: vessen, defender: harrow, attack: 11343/4, defence: 9795/2, ground: 1.5, row: 2, die: 4}
- {event: rumoured, at: Saltmere, teams: [[harrow], [vessen]], winner: harrow}
- {event: starved, side: harrow, force: Marshal, at: Black Firs, lost: 51}
- event: glimpsed
  witnesses: [orrin]
  at: Saltmere
  seen: {side: vessen, turn: 7, type: horse, size: [200, 499]}
- event: glimpsed
  witnesses: [orrin]
  at: Saltmere
  seen: {side: vessen, turn: 7, type: foot, size: [1000, 1999]}
