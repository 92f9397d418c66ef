# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [vessen]
  at: Harrow
  seen: {side: orrin, turn: 3, type: horse, size: [500, 999]}
- event: glimpsed
  witnesses: [vessen]
  at: Eastmarket
  seen: {side: harrow, turn: 3, type: horse, size: [200, 499]}
- event: glimpsed
  witnesses: [harrow]
  at: Long Acre
  seen: {side: vessen, turn: 3, type: foot, size: [2000, 4999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Saltmere
  path: Eastmarket; Heron Fen; Saltmere
  ending: arrived
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Harrow
  path: Westerby; Tolley
  ending: contact
- event: marched
  side: orrin
  force: Chief
  order: Chief to Southwick
  path: The Cairn; The Pans
  ending: marching
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Westerby cautious
  path: Harrow; Tolley
  ending: contact
- event: marched
  side: orrin
  force: Tanist
  order: Tanist to Vessen
  path: Alder Carr; Vessen
  ending: arrived
- event: marched
  side: vessen
  force: Company
  order: Company to Eastmarket
  path: Ashen Wood; Eastmarket
  ending: arrived
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Southwick
  path: Alder Carr; Southwick
  ending: arrived
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Eastmarket
  path: Windmill Rise; Long Acre; Vessen
  ending: contact
- event: fought
  at: Tolley
  teams: [[orrin], [harrow]]
  witnesses: [harrow, orrin]
  forces:
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 701, lost: 105}]
    moment: 1/4
    came_from: Harrow
  - side: harrow
    force: Marshal
    shares: [{unit: Buffs, type: foot, strength: 1045, lost: 63}, {unit: Greys, type: foot, strength: 1235, lost: 74}]
    moment: 1/2
    came_from: Westerby
  drawn: true
  reckoning: {attacker: harrow, defender: orrin, attack: '2280', defence: 17525/16, ground: 1.25, row: 5, die: 2}
- event: fought
  at: Vessen
  teams: [[orrin], [vessen]]
  witnesses: [orrin, vessen]
  forces:
  - side: orrin
    force: Tanist
    shares:
    - {unit: Drovers, type: highlanders, strength: 1035, lost: 103}
    - {unit: Islesmen, type: highlanders, strength: 1317, lost: 131}
    moment: 3/4
    came_from: Alder Carr
  - side: vessen
    force: Syndic
    shares:
    - {unit: Arsenal, type: guns, strength: 266, counts: {guns: 13}, lost: 53, counts_lost: {guns: 3}}
    - {unit: Coopers, type: foot, strength: 988, lost: 198}
    - {unit: Weavers, type: foot, strength: 1064, lost: 213}
    moment: '1'
    came_from: Long Acre
    retreat: Long Acre
  winner: orrin
  reckoning: {attacker: vessen, defender: orrin, attack: '3116', defence: '3528', ground: 1.5, row: 3, die: 2}
- {event: rumoured, at: Tolley, teams: [[orrin], [harrow]], drawn: true}
- {event: rumoured, at: Vessen, teams: [[orrin], [vessen]], winner: orrin}
- {event: starved, side: orrin, force: Tanist, at: Vessen, lost: 105}
- event: glimpsed
  witnesses: [orrin]
  at: Eastmarket
  seen: {side: harrow, turn: 3, type: horse, size: [200, 499]}
- event: glimpsed
  witnesses: [vessen]
  at: Alder Carr
  seen: {side: orrin, turn: 3, type: highlanders, size: [2000, 4999]}
