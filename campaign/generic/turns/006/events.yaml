# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: marched, side: harrow, force: Castle, order: Castle hold, path: Harrow, ending: held}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Southwick cautious
  path: The Pans
  ending: cautious
- {event: marched, side: harrow, force: Levy, order: Levy to Harrow, path: Ashen Wood; Harrow, ending: arrived}
- {event: marched, side: harrow, force: Marshal, order: Marshal hold evade, path: Tolley, ending: held}
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Harrow cautious
  path: Westerby
  ending: cautious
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
    - {unit: Blues, type: foot, strength: 1260, lost: 63}
    - {unit: Lifeguard, type: foot, strength: 1510, lost: 75}
    - {unit: Ordnance, type: guns, strength: 167, counts: {guns: 9}, lost: 9}
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 777, lost: 218}, {unit: Shot, type: foot, strength: 667, lost: 187}]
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
  reckoning: {attacker: vessen, defender: harrow, attack: 3993/2, defence: '5157', ground: 1.5, row: 1, die: 1}
- {event: rumoured, at: Saltmere, teams: [[harrow], [vessen]], winner: harrow}
- {event: starved, side: harrow, force: Cuirassiers, at: The Pans, lost: 32}
- {event: starved, side: harrow, force: Duke, at: Saltmere, lost: 140}
