# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Eastmarket
  path: Harrow; Ashen Wood; Eastmarket
  ending: contact
- event: marched
  side: harrow
  force: Duke
  order: Duke to Saltmere
  path: Harrow; Kingsmead; Gibbet Hill
  ending: marching
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Westerby
  path: Tolley; Westerby
  ending: arrived
- event: marched
  side: orrin
  force: Chief
  order: Chief to Saltmere
  path: Dun Orrin; Strath; The Cairn
  ending: marching
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Westerby
  path: Dun Orrin; Black Firs; Westerby
  ending: contact
- event: marched
  side: orrin
  force: Tanist
  order: Tanist to Southwick
  path: Kilbrae; Southwick
  ending: arrived
- event: marched
  side: vessen
  force: Company
  order: Company to Eastmarket
  path: Staithe; Eastmarket
  ending: arrived
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Southwick
  path: Vessen; Alder Carr; Southwick
  ending: contact
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Saltmere
  path: Vessen; Long Acre; Windmill Rise
  ending: marching
- event: fought
  at: Eastmarket
  teams: [[vessen], [harrow]]
  witnesses: [harrow, vessen]
  forces:
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 1400, lost: 70}, {unit: Shot, type: foot, strength: 1200, lost: 60}]
    moment: 1/2
    came_from: Staithe
  - side: harrow
    force: Cuirassiers
    shares: [{unit: Cuirassiers, type: horse, strength: 900, lost: 252}]
    moment: '1'
    came_from: Ashen Wood
    retreat: Ashen Wood
  winner: vessen
  reckoning: {attacker: harrow, defender: vessen, attack: '1125', defence: '3250', ground: 1.25, row: 1, die: 5}
- event: fought
  at: Southwick
  teams: [[orrin], [vessen]]
  witnesses: [orrin, vessen]
  forces:
  - side: orrin
    force: Tanist
    shares:
    - {unit: Drovers, type: highlanders, strength: 1100, lost: 22}
    - {unit: Islesmen, type: highlanders, strength: 1400, lost: 28}
    moment: 1/2
    came_from: Kilbrae
  - side: vessen
    force: Dragoons
    shares: [{unit: Dragoons, type: horse, strength: 800, lost: 280}]
    moment: '1'
    came_from: Alder Carr
    retreat: Alder Carr
  winner: orrin
  reckoning: {attacker: vessen, defender: orrin, attack: '1000', defence: '3125', ground: 1.25, row: 0, die: 1}
- event: fought
  at: Westerby
  teams: [[harrow], [orrin]]
  witnesses: [harrow, orrin]
  forces:
  - side: harrow
    force: Marshal
    shares: [{unit: Buffs, type: foot, strength: 1100, lost: 55}, {unit: Greys, type: foot, strength: 1300, lost: 65}]
    moment: 1/2
    came_from: Tolley
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 900, lost: 162}]
    moment: '1'
    came_from: Black Firs
  drawn: true
  reckoning: {attacker: orrin, defender: harrow, attack: '1125', defence: '3000', ground: 1.25, row: 1, die: 6}
- {event: rumoured, at: Eastmarket, teams: [[vessen], [harrow]], winner: vessen}
- {event: rumoured, at: Southwick, teams: [[orrin], [vessen]], winner: orrin}
- {event: rumoured, at: Westerby, teams: [[harrow], [orrin]], drawn: true}
