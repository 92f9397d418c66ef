# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [harrow]
  at: Southwick
  seen: {side: vessen, turn: 4, type: horse, size: [200, 499]}
- event: glimpsed
  witnesses: [orrin]
  at: Southwick
  seen: {side: vessen, turn: 4, type: horse, size: [200, 499]}
- event: glimpsed
  witnesses: [harrow]
  at: Eastmarket
  seen: {side: vessen, turn: 4, type: foot, size: [2000, 4999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Southwick cautious
  path: Saltmere
  ending: cautious
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Harrow
  path: Tolley; Harrow
  ending: arrived
- event: marched
  side: orrin
  force: Chief
  order: Chief to Southwick
  path: The Pans; Southwick
  ending: arrived
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Westerby
  path: Tolley; Westerby
  ending: arrived
- event: marched
  side: vessen
  force: Company
  order: Company to Vessen
  path: Eastmarket; Staithe; Vessen
  ending: contact
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Dun Orrin
  path: Southwick; Kilbrae; Dun Orrin
  ending: arrived
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Vessen cautious
  path: Long Acre
  ending: cautious
- event: fought
  at: Vessen
  teams: [[orrin], [vessen]]
  witnesses: [orrin, vessen]
  forces:
  - side: orrin
    force: Tanist
    shares:
    - {unit: Drovers, type: highlanders, strength: 886, lost: 151}
    - {unit: Islesmen, type: highlanders, strength: 1127, lost: 192}
    retreat: Alder Carr
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 1187, lost: 166}, {unit: Shot, type: foot, strength: 1018, lost: 142}]
    moment: '1'
    came_from: Staithe
  winner: vessen
  reckoning: {attacker: vessen, defender: orrin, attack: '2205', defence: 6039/2, ground: 1.5, row: 2, die: 6}
- {event: rumoured, at: Vessen, teams: [[orrin], [vessen]], winner: vessen}
- {event: starved, side: vessen, force: Dragoons, at: Dun Orrin, lost: 21}
- {event: arrived, side: harrow, unit: Levy, at: Harrow}
- {event: arrived, side: vessen, unit: Sailors, at: Vessen}
- {event: arrived, side: orrin, unit: Latecomers, at: Dun Orrin}
