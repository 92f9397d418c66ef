# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [vessen]
  at: Kingsmead
  seen: {side: harrow, turn: 3, type: horse, size: [500, 999]}
- event: glimpsed
  witnesses: [vessen]
  at: The Cairn
  seen: {side: orrin, turn: 3, type: highlanders, size: [2000, 4999]}
- {event: marched, side: harrow, force: Castle, order: Castle hold evade, path: Harrow, ending: held}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Saltmere
  path: Harrow; Kingsmead; Gibbet Hill; Saltmere
  ending: arrived
- event: marched
  side: orrin
  force: Chief
  order: Chief to Westerby
  path: The Cairn; Sedge Moor
  ending: marching
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Harrow
  path: Black Firs; Westerby
  ending: contact
- event: marched
  side: vessen
  force: Company
  order: Company to Westerby
  path: Ashen Wood; Harrow
  ending: contact
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Southwick
  path: Alder Carr; Southwick
  ending: contact
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Southwick
  path: Windmill Rise
  ending: marching
- event: fought
  at: Harrow
  teams: [[harrow], [vessen]]
  witnesses: [harrow, vessen]
  forces:
  - {side: harrow, force: Castle, shares: [{unit: Castle, type: garrison, strength: 800, lost: 96}]}
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 1288, lost: 232}, {unit: Shot, type: foot, strength: 1104, lost: 198}]
    moment: '1'
    came_from: Ashen Wood
    retreat: Ashen Wood
  winner: harrow
  reckoning: {attacker: vessen, defender: harrow, attack: '2392', defence: '1200', ground: 1.5, row: 4, die: 1}
- event: fought
  at: Southwick
  teams: [[orrin], [vessen]]
  witnesses: [orrin, vessen]
  forces:
  - side: orrin
    force: Tanist
    shares:
    - {unit: Drovers, type: highlanders, strength: 1176, lost: 24}
    - {unit: Islesmen, type: highlanders, strength: 1176, lost: 23}
  - side: vessen
    force: Dragoons
    shares: [{unit: Dragoons, type: horse, strength: 680, lost: 238}]
    moment: '0'
    came_from: Alder Carr
    retreat: Alder Carr
  winner: orrin
  reckoning: {attacker: vessen, defender: orrin, attack: '850', defence: '2940', ground: 1.25, row: 0, die: 2}
- event: fought
  at: Westerby
  teams: [[harrow], [orrin]]
  witnesses: [harrow, orrin]
  forces:
  - side: harrow
    force: Marshal
    shares: [{unit: Buffs, type: foot, strength: 902, lost: 46}, {unit: Greys, type: foot, strength: 1066, lost: 53}]
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 792, lost: 222}]
    moment: '0'
    came_from: Black Firs
    retreat: Black Firs
  winner: harrow
  reckoning: {attacker: orrin, defender: harrow, attack: '990', defence: '2460', ground: 1.25, row: 1, die: 2}
- {event: rumoured, at: Harrow, teams: [[harrow], [vessen]], winner: harrow}
- {event: rumoured, at: Southwick, teams: [[orrin], [vessen]], winner: orrin}
- {event: rumoured, at: Westerby, teams: [[harrow], [orrin]], winner: harrow}
- event: glimpsed
  witnesses: [orrin]
  at: Harrow
  seen: {side: vessen, turn: 3, type: foot, size: [1000, 1999]}
