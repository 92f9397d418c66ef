# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [harrow]
  at: Long Acre
  seen: {side: vessen, turn: 12, type: horse, size: [50, 199]}
- event: glimpsed
  witnesses: [harrow]
  at: Long Acre
  seen: {side: vessen, turn: 12, type: foot, size: [500, 999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Southwick cautious
  path: The Pans
  ending: cautious
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Southwick cautious
  path: The Pans
  ending: cautious
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Saltmere
  path: Harrow; Kingsmead; Gibbet Hill; Saltmere
  ending: contact
- event: marched
  side: vessen
  force: Company
  order: Company to Vessen
  path: Windmill Rise; Long Acre; Vessen
  ending: contact
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Vessen
  path: Windmill Rise; Long Acre; Vessen
  ending: contact
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Vessen cautious
  path: Windmill Rise; Long Acre
  ending: cautious
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Vessen cautious
  path: Windmill Rise; Long Acre
  ending: cautious
- event: fought
  at: Saltmere
  teams: [[harrow], [orrin]]
  witnesses: [harrow, orrin]
  forces:
  - side: harrow
    force: Duke
    shares:
    - {unit: Blues, type: foot, strength: 818, lost: 17}
    - {unit: Lifeguard, type: foot, strength: 982, lost: 19}
    - {unit: Ordnance, type: guns, strength: 107, counts: {guns: 8}, lost: 2}
  - {side: harrow, force: Levy, shares: [{unit: Levy, type: foot, strength: 1161, lost: 23}]}
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 524, lost: 183}]
    moment: '1'
    came_from: Gibbet Hill
    retreat: Gibbet Hill
  winner: harrow
  reckoning: {attacker: orrin, defender: harrow, attack: '655', defence: 10167/2, ground: 1.5, row: 0, die: 4}
- event: fought
  at: Vessen
  teams: [[orrin], [vessen]]
  witnesses: [orrin, vessen]
  forces:
  - side: orrin
    force: Chief
    shares:
    - {unit: Glensmen, type: highlanders, strength: 1262, lost: 25}
    - {unit: Household, type: highlanders, strength: 1261, lost: 25}
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 291, lost: 102}, {unit: Shot, type: foot, strength: 248, lost: 87}]
    moment: '1'
    came_from: Long Acre
    retreat: Long Acre
  - side: vessen
    force: Dragoons
    shares: [{unit: Dragoons, type: horse, strength: 166, lost: 58}]
    moment: 2/3
    came_from: Long Acre
    retreat: Long Acre
  winner: orrin
  reckoning: {attacker: vessen, defender: orrin, attack: 1493/2, defence: 7569/2, ground: 1.5, row: 0, die: 6}
- {event: rumoured, at: Saltmere, teams: [[harrow], [orrin]], winner: harrow}
- {event: rumoured, at: Vessen, teams: [[orrin], [vessen]], winner: orrin}
- {event: starved, side: harrow, force: Cuirassiers, at: The Pans, lost: 24}
- {event: starved, side: harrow, force: Duke, at: Saltmere, lost: 93}
- {event: starved, side: harrow, force: Levy, at: Saltmere, lost: 57}
- {event: starved, side: harrow, force: Marshal, at: The Pans, lost: 52}
- {event: starved, side: vessen, force: Company, at: Long Acre, lost: 18}
- {event: starved, side: vessen, force: Dragoons, at: Long Acre, lost: 5}
- {event: starved, side: vessen, force: Sailors, at: Long Acre, lost: 39}
- {event: starved, side: vessen, force: Syndic, at: Long Acre, lost: 111}
