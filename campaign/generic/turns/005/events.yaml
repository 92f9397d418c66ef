# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [orrin]
  at: Harrow
  seen: {side: harrow, turn: 5, type: foot, size: [1000, 1999]}
- event: glimpsed
  witnesses: [vessen]
  at: Harrow
  seen: {side: harrow, turn: 5, type: foot, size: [1000, 1999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Southwick cautious
  path: Saltmere; The Pans
  ending: marching
- event: marched
  side: harrow
  force: Levy
  order: Levy to Eastmarket
  path: Harrow; Ashen Wood
  ending: marching
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Westerby cautious
  path: Tolley
  ending: cautious
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Eastmarket cautious
  path: Westerby
  ending: cautious
- event: marched
  side: vessen
  force: Company
  order: Company to Westerby
  path: Harrow; Tolley
  ending: contact
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Saltmere
  path: Alder Carr; Long Acre; Windmill Rise
  ending: marching
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Saltmere cautious
  path: Vessen; Long Acre; Windmill Rise
  ending: marching
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Saltmere cautious
  path: Windmill Rise
  ending: cautious
- event: fought
  at: Tolley
  teams: [[harrow], [vessen]]
  witnesses: [harrow, vessen]
  forces:
  - side: harrow
    force: Marshal
    shares: [{unit: Buffs, type: foot, strength: 635, lost: 64}, {unit: Greys, type: foot, strength: 750, lost: 75}]
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 972, lost: 195}, {unit: Shot, type: foot, strength: 834, lost: 167}]
    moment: 1/2
    came_from: Harrow
    retreat: Kingsmead
  winner: harrow
  reckoning: {attacker: vessen, defender: harrow, attack: '1806', defence: 6925/4, ground: 1.25, row: 3, die: 1}
- {event: rumoured, at: Tolley, teams: [[harrow], [vessen]], winner: harrow}
- {event: starved, side: harrow, force: Cuirassiers, at: The Pans, lost: 34}
- {event: starved, side: harrow, force: Duke, at: Saltmere, lost: 155}
