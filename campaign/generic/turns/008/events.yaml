# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [vessen]
  at: Westerby
  seen: {side: orrin, turn: 8, type: highlanders, size: [2000, 4999]}
- event: glimpsed
  witnesses: [vessen]
  at: Westerby
  seen: {side: orrin, turn: 8, type: horse, size: [500, 999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Vessen cautious
  path: The Pans
  ending: cautious
- event: marched
  side: harrow
  force: Levy
  order: Levy to Saltmere
  path: Gibbet Hill; Saltmere
  ending: contact
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Saltmere
  path: Harrow; Kingsmead; Gibbet Hill
  ending: marching
- event: marched
  side: orrin
  force: Chief
  order: Chief to Harrow
  path: Westerby; Tolley; Harrow
  ending: contact
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Tolley
  path: Black Firs; Westerby; Tolley
  ending: arrived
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
    - {unit: Glensmen, type: highlanders, strength: 1398, lost: 56}
    - {unit: Household, type: highlanders, strength: 1398, lost: 56}
    moment: '1'
    came_from: Tolley
  winner: orrin
  reckoning: {attacker: orrin, defender: harrow, attack: '2796', defence: '930', ground: 1.5, row: 6, die: 5}
- event: fought
  at: Saltmere
  teams: [[harrow], [vessen]]
  witnesses: [harrow, vessen]
  forces:
  - side: harrow
    force: Duke
    shares:
    - {unit: Blues, type: foot, strength: 1057, lost: 52}
    - {unit: Lifeguard, type: foot, strength: 1268, lost: 63}
    - {unit: Ordnance, type: guns, strength: 139, counts: {guns: 8}, lost: 7}
  - side: harrow
    force: Levy
    shares: [{unit: Levy, type: foot, strength: 1500, lost: 75}]
    moment: 1/2
    came_from: Gibbet Hill
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 425, lost: 119}, {unit: Shot, type: foot, strength: 364, lost: 102}]
    moment: 1/2
    came_from: Windmill Rise
    retreat: Windmill Rise
  - side: vessen
    force: Dragoons
    shares: [{unit: Dragoons, type: horse, strength: 243, lost: 68}]
    moment: 1/3
    came_from: Windmill Rise
    retreat: Windmill Rise
  - side: vessen
    force: Sailors
    shares: [{unit: Sailors, type: foot, strength: 1140, lost: 319}]
    moment: 1/2
    came_from: Windmill Rise
    retreat: Windmill Rise
  winner: harrow
  reckoning: {attacker: vessen, defender: harrow, attack: 8931/4, defence: 13143/2, ground: 1.5, row: 1, die: 3}
- {event: rumoured, at: Harrow, teams: [[harrow], [orrin]], winner: orrin}
- {event: rumoured, at: Saltmere, teams: [[harrow], [vessen]], winner: harrow}
- {event: starved, side: harrow, force: Cuirassiers, at: The Pans, lost: 30}
- {event: starved, side: harrow, force: Duke, at: Saltmere, lost: 117}
- {event: starved, side: harrow, force: Levy, at: Saltmere, lost: 71}
- {event: starved, side: harrow, force: Marshal, at: Gibbet Hill, lost: 61}
- event: glimpsed
  witnesses: [orrin]
  at: Saltmere
  seen: {side: vessen, turn: 8, type: foot, size: [500, 999]}
- event: glimpsed
  witnesses: [orrin]
  at: Saltmere
  seen: {side: vessen, turn: 8, type: horse, size: [200, 499]}
- event: glimpsed
  witnesses: [orrin]
  at: Saltmere
  seen: {side: vessen, turn: 8, type: foot, size: [1000, 1999]}
