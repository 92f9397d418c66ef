# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [vessen]
  at: Eastmarket
  seen: {side: orrin, turn: 11, type: highlanders, size: [2000, 4999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Southwick
  path: The Pans; Southwick
  ending: arrived
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Harrow
  path: Tolley; Harrow
  ending: contact
- event: marched
  side: orrin
  force: Chief
  order: Chief to Harrow
  path: Eastmarket; Ashen Wood
  ending: marching
- event: marched
  side: orrin
  force: Latecomers
  order: Latecomers to Westerby
  path: Black Firs; Westerby
  ending: arrived
- {event: marched, side: orrin, force: Reivers, order: Reivers to Staithe, path: Harrow, ending: contact}
- event: marched
  side: orrin
  force: Tanist
  order: Tanist to Saltmere
  path: Vessen; Long Acre
  ending: contact
- event: marched
  side: vessen
  force: Company
  order: Company to Harrow
  path: Gibbet Hill; Kingsmead; Harrow
  ending: contact
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Vessen
  path: Windmill Rise; Long Acre
  ending: contact
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Vessen
  path: Windmill Rise; Long Acre
  ending: contact
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Vessen cautious
  path: Windmill Rise
  ending: cautious
- event: fought
  at: Harrow
  teams: [[orrin], [harrow], [vessen]]
  witnesses: [harrow, orrin, vessen]
  forces:
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 310, lost: 68}]
    retreat: Tolley
  - side: harrow
    force: Marshal
    shares: [{unit: Buffs, type: foot, strength: 391, lost: 31}, {unit: Greys, type: foot, strength: 462, lost: 37}]
    moment: 1/2
    came_from: Tolley
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 236, lost: 52}, {unit: Shot, type: foot, strength: 203, lost: 45}]
    moment: '1'
    came_from: Kingsmead
    retreat: Kingsmead
  winner: harrow
  reckoning: {attacker: harrow, defender: orrin, attack: '853', defence: 2325/4, ground: 1.5, row: 4, die: 6}
- event: fought
  at: Long Acre
  teams: [[vessen], [orrin]]
  witnesses: [orrin, vessen]
  forces:
  - side: vessen
    force: Dragoons
    shares: [{unit: Dragoons, type: horse, strength: 107, lost: 27}]
    moment: 1/3
    came_from: Windmill Rise
    retreat: Windmill Rise
  - side: vessen
    force: Sailors
    shares: [{unit: Sailors, type: foot, strength: 703, lost: 175}]
    moment: 1/2
    came_from: Windmill Rise
    retreat: Windmill Rise
  - side: orrin
    force: Tanist
    shares:
    - {unit: Drovers, type: highlanders, strength: 1060, lost: 63}
    - {unit: Islesmen, type: highlanders, strength: 1061, lost: 63}
    moment: 1/2
    came_from: Vessen
  winner: orrin
  reckoning: {attacker: orrin, defender: vessen, attack: '2121', defence: 3347/4, ground: 1.0, row: 5, die: 5}
- {event: rumoured, at: Harrow, teams: [[orrin], [harrow], [vessen]], winner: harrow}
- {event: rumoured, at: Long Acre, teams: [[vessen], [orrin]], winner: orrin}
- {event: starved, side: vessen, force: Company, at: Kingsmead, lost: 17}
- {event: starved, side: vessen, force: Dragoons, at: Windmill Rise, lost: 4}
- {event: starved, side: vessen, force: Sailors, at: Windmill Rise, lost: 26}
- {event: starved, side: vessen, force: Syndic, at: Windmill Rise, lost: 111}
