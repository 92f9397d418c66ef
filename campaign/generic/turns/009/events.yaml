# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [harrow]
  at: Kingsmead
  seen: {side: orrin, turn: 9, type: horse, size: [200, 499]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Southwick cautious
  path: The Pans
  ending: cautious
- event: marched
  side: harrow
  force: Duke
  order: Duke to Saltmere cautious
  path: Alder Carr; Long Acre; Windmill Rise
  ending: marching
- event: marched
  side: harrow
  force: Levy
  order: Levy to Harrow
  path: Westerby; Tolley; Harrow
  ending: arrived
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Saltmere
  path: Harrow; Kingsmead; Gibbet Hill
  ending: marching
- event: marched
  side: orrin
  force: Chief
  order: Chief to Saltmere
  path: The Cairn; Saltmere
  ending: contact
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Eastmarket cautious
  path: Kingsmead; Ashen Wood
  ending: contact
- {event: marched, side: orrin, force: Tanist, order: Tanist hold, path: Saltmere, ending: held}
- event: marched
  side: vessen
  force: Company
  order: Company to Southwick
  path: Windmill Rise; The Pans
  ending: contact
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Westerby cautious
  path: Black Firs; Westerby
  ending: arrived
- {event: marched, side: vessen, force: Sailors, order: Sailors to Saltmere, path: Ashen Wood, ending: contact}
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Saltmere
  path: Windmill Rise; Saltmere
  ending: contact
- event: fought
  at: Ashen Wood
  teams: [[vessen], [orrin]]
  witnesses: [orrin, vessen]
  forces:
  - {side: vessen, force: Sailors, shares: [{unit: Sailors, type: foot, strength: 1470, lost: 30}]}
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 266, lost: 93}]
    moment: 1/2
    came_from: Kingsmead
    retreat: Kingsmead
  winner: vessen
  reckoning: {attacker: orrin, defender: vessen, attack: 665/2, defence: 3675/2, ground: 1.25, row: 0, die: 3}
- event: fought
  at: Saltmere
  teams: [[orrin], [vessen]]
  witnesses: [orrin, vessen]
  forces:
  - side: orrin
    force: Chief
    shares:
    - {unit: Glensmen, type: highlanders, strength: 1459, lost: 73}
    - {unit: Household, type: highlanders, strength: 1460, lost: 73}
    moment: 1/2
    came_from: The Cairn
  - side: orrin
    force: Tanist
    shares:
    - {unit: Drovers, type: highlanders, strength: 649, lost: 33}
    - {unit: Islesmen, type: highlanders, strength: 826, lost: 41}
  - side: vessen
    force: Syndic
    shares:
    - {unit: Arsenal, type: guns, strength: 198, counts: {guns: 9}, lost: 55, counts_lost: {guns: 3}}
    - {unit: Coopers, type: foot, strength: 735, lost: 206}
    - {unit: Weavers, type: foot, strength: 792, lost: 222}
    moment: 1/2
    came_from: Windmill Rise
    retreat: Sedge Moor
  winner: orrin
  reckoning: {attacker: vessen, defender: orrin, attack: '2319', defence: '6591', ground: 1.5, row: 1, die: 1}
- event: fought
  at: The Pans
  teams: [[harrow], [vessen]]
  witnesses: [harrow, vessen]
  forces:
  - side: harrow
    force: Cuirassiers
    shares: [{unit: Cuirassiers, type: horse, strength: 407, lost: 122}]
    retreat: The Cairn
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 721, lost: 29}, {unit: Shot, type: foot, strength: 619, lost: 25}]
    moment: '1'
    came_from: Windmill Rise
  winner: vessen
  reckoning: {attacker: vessen, defender: harrow, attack: '1340', defence: '407', ground: 0.8, row: 6, die: 3}
- {event: rumoured, at: Ashen Wood, teams: [[vessen], [orrin]], winner: vessen}
- {event: rumoured, at: Saltmere, teams: [[orrin], [vessen]], winner: orrin}
- {event: rumoured, at: The Pans, teams: [[harrow], [vessen]], winner: vessen}
- {event: starved, side: harrow, force: Cuirassiers, at: The Cairn, lost: 14}
- {event: starved, side: harrow, force: Duke, at: Windmill Rise, lost: 118}
- {event: starved, side: harrow, force: Marshal, at: Gibbet Hill, lost: 107}
- {event: starved, side: orrin, force: Chief, at: Saltmere, lost: 139}
- {event: starved, side: orrin, force: Reivers, at: Kingsmead, lost: 8}
- {event: starved, side: orrin, force: Tanist, at: Saltmere, lost: 70}
- {event: starved, side: vessen, force: Company, at: The Pans, lost: 64}
- event: glimpsed
  witnesses: [vessen]
  at: Long Acre
  seen: {side: harrow, turn: 9, type: foot, size: [2000, 4999]}
