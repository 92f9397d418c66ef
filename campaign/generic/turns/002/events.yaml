# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Staithe cautious
  path: Ashen Wood
  ending: cautious
- event: marched
  side: harrow
  force: Duke
  order: Duke to Saltmere
  path: Gibbet Hill; Saltmere
  ending: arrived
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Dun Orrin
  path: Westerby; Black Firs
  ending: contact
- event: marched
  side: orrin
  force: Chief
  order: Chief to Saltmere
  path: The Cairn; Saltmere
  ending: contact
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Tolley cautious
  path: Black Firs
  ending: cautious
- event: marched
  side: orrin
  force: Tanist
  order: Tanist to Vessen
  path: Southwick; Alder Carr
  ending: contact
- event: marched
  side: vessen
  force: Company
  order: Company to Harrow
  path: Eastmarket; Ashen Wood
  ending: contact
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Kilbrae cautious
  path: Alder Carr
  ending: cautious
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Saltmere
  path: Windmill Rise; Saltmere
  ending: contact
- event: fought
  at: Alder Carr
  teams: [[vessen], [orrin]]
  witnesses: [orrin, vessen]
  forces:
  - {side: vessen, force: Dragoons, shares: [{unit: Dragoons, type: horse, strength: 800, lost: 120}]}
  - side: orrin
    force: Tanist
    shares:
    - {unit: Drovers, type: highlanders, strength: 1400, lost: 224}
    - {unit: Islesmen, type: highlanders, strength: 1400, lost: 224}
    moment: 3/4
    came_from: Southwick
    retreat: Southwick
  winner: vessen
  reckoning: {attacker: orrin, defender: vessen, attack: '2800', defence: '1250', ground: 1.25, row: 5, die: 1}
- event: fought
  at: Ashen Wood
  teams: [[harrow], [vessen]]
  witnesses: [harrow, vessen]
  forces:
  - side: harrow
    force: Cuirassiers
    shares: [{unit: Cuirassiers, type: horse, strength: 900, lost: 198}]
    retreat: Harrow
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 1400, lost: 112}, {unit: Shot, type: foot, strength: 1200, lost: 96}]
    moment: '1'
    came_from: Eastmarket
  winner: vessen
  reckoning: {attacker: vessen, defender: harrow, attack: '2600', defence: 5625/4, ground: 1.25, row: 4, die: 5}
- event: fought
  at: Black Firs
  teams: [[orrin], [harrow]]
  witnesses: [harrow, orrin]
  forces:
  - {side: orrin, force: Reivers, shares: [{unit: Reivers, type: horse, strength: 900, lost: 108}]}
  - side: harrow
    force: Marshal
    shares: [{unit: Buffs, type: foot, strength: 1100, lost: 198}, {unit: Greys, type: foot, strength: 1300, lost: 234}]
    moment: '1'
    came_from: Westerby
    retreat: Westerby
  winner: orrin
  reckoning: {attacker: harrow, defender: orrin, attack: '2400', defence: 5625/4, ground: 1.25, row: 4, die: 2}
- event: fought
  at: Saltmere
  teams: [[harrow], [orrin], [vessen]]
  witnesses: [harrow, orrin, vessen]
  forces:
  - side: harrow
    force: Duke
    shares:
    - {unit: Blues, type: foot, strength: 1500, lost: 105}
    - {unit: Lifeguard, type: foot, strength: 1800, lost: 126}
    - {unit: Ordnance, type: guns, strength: 200, counts: {guns: 10}, lost: 14, counts_lost: {guns: 1}}
    moment: 1/2
    came_from: Gibbet Hill
  - side: orrin
    force: Chief
    shares:
    - {unit: Glensmen, type: highlanders, strength: 2000, lost: 480}
    - {unit: Household, type: highlanders, strength: 2000, lost: 480}
    moment: 1/2
    came_from: The Cairn
    retreat: The Cairn
  - side: vessen
    force: Syndic
    shares:
    - {unit: Arsenal, type: guns, strength: 350, counts: {guns: 18}, lost: 84, counts_lost: {guns: 5}}
    - {unit: Coopers, type: foot, strength: 1300, lost: 312}
    - {unit: Weavers, type: foot, strength: 1400, lost: 336}
    moment: 1/2
    came_from: Windmill Rise
    retreat: Windmill Rise
  winner: harrow
  reckoning: {attacker: vessen, defender: harrow, attack: '4100', defence: '6150', ground: 1.5, row: 2, die: 4}
- {event: rumoured, at: Alder Carr, teams: [[vessen], [orrin]], winner: vessen}
- {event: rumoured, at: Ashen Wood, teams: [[harrow], [vessen]], winner: vessen}
- {event: rumoured, at: Black Firs, teams: [[orrin], [harrow]], winner: orrin}
- {event: rumoured, at: Saltmere, teams: [[harrow], [orrin], [vessen]], winner: harrow}
