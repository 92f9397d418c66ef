# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Southwick cautious
  path: The Pans
  ending: cautious
- {event: marched, side: harrow, force: Levy, order: Levy to Harrow, path: Ashen Wood; Harrow, ending: arrived}
- {event: marched, side: harrow, force: Marshal, order: Marshal hold evade, path: Westerby, ending: held}
- {event: marched, side: orrin, force: Chief, order: Chief to Westerby, path: Tolley; Westerby, ending: contact}
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Westerby
  path: Tolley; Westerby
  ending: contact
- event: marched
  side: vessen
  force: Company
  order: Company to Saltmere
  path: Kingsmead; Gibbet Hill; Saltmere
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
  order: Sailors to Saltmere cautious
  path: Windmill Rise
  ending: cautious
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
    - {unit: Blues, type: foot, strength: 1326, lost: 66}
    - {unit: Lifeguard, type: foot, strength: 1590, lost: 79}
    - {unit: Ordnance, type: guns, strength: 176, counts: {guns: 9}, lost: 9}
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 700, lost: 196}, {unit: Shot, type: foot, strength: 601, lost: 168}]
    moment: '1'
    came_from: Gibbet Hill
    retreat: Gibbet Hill
  - side: vessen
    force: Dragoons
    shares: [{unit: Dragoons, type: horse, strength: 442, lost: 123}]
    moment: 1/3
    came_from: Windmill Rise
    retreat: Windmill Rise
  winner: harrow
  reckoning: {attacker: vessen, defender: harrow, attack: 3707/2, defence: '5430', ground: 1.5, row: 1, die: 1}
- event: fought
  at: Westerby
  teams: [[harrow], [orrin]]
  witnesses: [harrow, orrin]
  forces:
  - side: harrow
    force: Marshal
    shares: [{unit: Buffs, type: foot, strength: 635, lost: 140}, {unit: Greys, type: foot, strength: 750, lost: 165}]
    retreat: Black Firs
  - side: orrin
    force: Chief
    shares:
    - {unit: Glensmen, type: highlanders, strength: 1262, lost: 101}
    - {unit: Household, type: highlanders, strength: 1261, lost: 101}
    moment: 1/2
    came_from: Tolley
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 473, lost: 38}]
    moment: 1/3
    came_from: Tolley
  winner: orrin
  reckoning: {attacker: orrin, defender: harrow, attack: 12457/4, defence: 6925/4, ground: 1.25, row: 4, die: 6}
- {event: rumoured, at: Saltmere, teams: [[harrow], [vessen]], winner: harrow}
- {event: rumoured, at: Westerby, teams: [[harrow], [orrin]], winner: orrin}
- {event: starved, side: harrow, force: Cuirassiers, at: The Pans, lost: 32}
- {event: starved, side: harrow, force: Duke, at: Saltmere, lost: 147}
- {event: starved, side: harrow, force: Marshal, at: Black Firs, lost: 53}
