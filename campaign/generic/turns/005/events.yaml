# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [harrow]
  at: Long Acre
  seen: {side: vessen, turn: 5, type: foot, size: [1000, 1999]}
- event: glimpsed
  witnesses: [harrow]
  at: Southwick
  seen: {side: orrin, turn: 5, type: highlanders, size: [2000, 4999]}
- event: glimpsed
  witnesses: [orrin]
  at: Vessen
  seen: {side: vessen, turn: 5, type: foot, size: [1000, 1999]}
- event: glimpsed
  witnesses: [orrin]
  at: Vessen
  seen: {side: vessen, turn: 5, type: foot, size: [1000, 1999]}
- {event: marched, side: harrow, force: Cuirassiers, order: Cuirassiers hold, path: Saltmere, ending: held}
- event: marched
  side: harrow
  force: Duke
  order: Duke to Eastmarket
  path: Saltmere; Windmill Rise; Long Acre
  ending: marching
- event: marched
  side: orrin
  force: Chief
  order: Chief to Dun Orrin
  path: Southwick; Kilbrae
  ending: contact
- event: marched
  side: orrin
  force: Latecomers
  order: Latecomers to Kilbrae
  path: Dun Orrin; Kilbrae
  ending: contact
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Tolley
  path: Westerby; Tolley
  ending: arrived
- event: marched
  side: orrin
  force: Tanist
  order: Tanist to Staithe cautious
  path: Alder Carr
  ending: cautious
- event: marched
  side: vessen
  force: Company
  order: Company to Harrow
  path: Vessen; Staithe; Eastmarket
  ending: marching
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Southwick cautious
  path: Dun Orrin; Kilbrae
  ending: cautious
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Eastmarket
  path: Vessen; Staithe; Eastmarket
  ending: arrived
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Vessen
  path: Long Acre; Vessen
  ending: arrived
- event: fought
  at: Kilbrae
  teams: [[vessen], [orrin]]
  witnesses: [orrin, vessen]
  forces:
  - side: vessen
    force: Dragoons
    shares: [{unit: Dragoons, type: horse, strength: 395, lost: 158}]
    moment: 1/4
    came_from: Dun Orrin
    retreat: Dun Orrin
  - side: orrin
    force: Chief
    shares:
    - {unit: Glensmen, type: highlanders, strength: 1520, lost: 31}
    - {unit: Household, type: highlanders, strength: 1520, lost: 30}
    moment: 1/2
    came_from: Southwick
  - side: orrin
    force: Latecomers
    shares: [{unit: Latecomers, type: highlanders, strength: 1400, lost: 28}]
    moment: 1/2
    came_from: Dun Orrin
  winner: orrin
  reckoning: {attacker: orrin, defender: vessen, attack: '4440', defence: 9875/16, ground: 1.25, row: 7, die: 1}
- {event: rumoured, at: Kilbrae, teams: [[vessen], [orrin]], winner: orrin}
- {event: starved, side: vessen, force: Dragoons, at: Dun Orrin, lost: 12}
- event: glimpsed
  witnesses: [orrin]
  at: Saltmere
  seen: {side: harrow, turn: 5, type: foot, size: [2000, 4999]}
