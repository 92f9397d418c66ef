# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [vessen]
  at: Southwick
  seen: {side: harrow, turn: 12, type: horse, size: [500, 999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Kilbrae
  path: Southwick; Kilbrae
  ending: arrived
- {event: marched, side: orrin, force: Chief, order: Chief to Harrow, path: Ashen Wood; Harrow, ending: contact}
- {event: marched, side: orrin, force: Reivers, order: Reivers hold evade, path: Tolley, ending: held}
- event: marched
  side: orrin
  force: Tanist
  order: Tanist to Saltmere cautious
  path: Long Acre
  ending: contact
- event: marched
  side: vessen
  force: Company
  order: Company to Tolley cautious
  path: Kingsmead
  ending: cautious
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Vessen cautious
  path: Windmill Rise
  ending: cautious
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Vessen cautious
  path: Windmill Rise
  ending: cautious
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Vessen
  path: Windmill Rise; Long Acre
  ending: contact
- event: fought
  at: Harrow
  teams: [[harrow], [orrin]]
  witnesses: [harrow, orrin]
  forces:
  - side: harrow
    force: Marshal
    shares: [{unit: Buffs, type: foot, strength: 360, lost: 44}, {unit: Greys, type: foot, strength: 425, lost: 51}]
  - side: orrin
    force: Chief
    shares:
    - {unit: Glensmen, type: highlanders, strength: 1058, lost: 84}
    - {unit: Household, type: highlanders, strength: 1057, lost: 84}
    moment: 1/2
    came_from: Ashen Wood
  drawn: true
  reckoning: {attacker: orrin, defender: harrow, attack: '2115', defence: 2355/2, ground: 1.5, row: 4, die: 3}
- event: fought
  at: Long Acre
  teams: [[orrin], [vessen]]
  witnesses: [orrin, vessen]
  forces:
  - side: orrin
    force: Tanist
    shares:
    - {unit: Drovers, type: highlanders, strength: 997, lost: 219}
    - {unit: Islesmen, type: highlanders, strength: 998, lost: 220}
    retreat: Vessen
  - side: vessen
    force: Syndic
    shares:
    - {unit: Arsenal, type: guns, strength: 240, counts: {guns: 13}, lost: 19, counts_lost: {guns: 1}}
    - {unit: Coopers, type: foot, strength: 892, lost: 71}
    - {unit: Weavers, type: foot, strength: 960, lost: 77}
    moment: '0'
    came_from: Windmill Rise
  winner: vessen
  reckoning: {attacker: vessen, defender: orrin, attack: '2812', defence: '1995', ground: 1.0, row: 4, die: 6}
- {event: rumoured, at: Harrow, teams: [[harrow], [orrin]], drawn: true}
- {event: rumoured, at: Long Acre, teams: [[orrin], [vessen]], winner: vessen}
- {event: starved, side: vessen, force: Company, at: Kingsmead, lost: 17}
- {event: starved, side: vessen, force: Dragoons, at: Windmill Rise, lost: 4}
- {event: starved, side: vessen, force: Sailors, at: Windmill Rise, lost: 25}
- {event: starved, side: vessen, force: Syndic, at: Long Acre, lost: 97}
- event: glimpsed
  witnesses: [harrow]
  at: Long Acre
  seen: {side: orrin, turn: 12, type: highlanders, size: [1000, 1999]}
