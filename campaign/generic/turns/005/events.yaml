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
  path: Black Firs; Westerby
  ending: arrived
- {event: marched, side: orrin, force: Chief, order: Chief to Tolley, path: Westerby; Tolley, ending: arrived}
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Eastmarket cautious
  path: Westerby; Tolley
  ending: contact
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
  teams: [[orrin], [vessen]]
  witnesses: [orrin, vessen]
  forces:
  - side: orrin
    force: Chief
    shares:
    - {unit: Glensmen, type: highlanders, strength: 1398, lost: 70}
    - {unit: Household, type: highlanders, strength: 1398, lost: 70}
    moment: 1/2
    came_from: Westerby
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 524, lost: 26}]
    moment: 1/3
    came_from: Westerby
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 972, lost: 272}, {unit: Shot, type: foot, strength: 834, lost: 233}]
    moment: 1/2
    came_from: Harrow
    retreat: Kingsmead
  winner: orrin
  reckoning: {attacker: vessen, defender: orrin, attack: '1806', defence: 17255/4, ground: 1.25, row: 1, die: 1}
- {event: rumoured, at: Tolley, teams: [[orrin], [vessen]], winner: orrin}
- {event: starved, side: harrow, force: Cuirassiers, at: The Pans, lost: 34}
- {event: starved, side: orrin, force: Chief, at: Tolley, lost: 133}
- {event: starved, side: orrin, force: Reivers, at: Tolley, lost: 25}
- event: glimpsed
  witnesses: [orrin]
  at: Saltmere
  seen: {side: harrow, turn: 5, type: horse, size: [500, 999]}
