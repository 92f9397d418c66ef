# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: marched, side: harrow, force: Marshal, order: Marshal hold evade, path: Westerby, ending: held}
- event: marched
  side: orrin
  force: Chief
  order: Chief to Westerby
  path: Sedge Moor; Westerby
  ending: contact
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Tolley
  path: Black Firs; Westerby
  ending: contact
- event: marched
  side: vessen
  force: Company
  order: Company to Harrow
  path: Ashen Wood; Harrow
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
  order: Syndic to Saltmere cautious
  path: Windmill Rise
  ending: cautious
- event: fought
  at: Harrow
  teams: [[harrow], [vessen]]
  witnesses: [harrow, vessen]
  forces:
  - {side: harrow, force: Castle, shares: [{unit: Castle, type: garrison, strength: 704, lost: 84}]}
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 1056, lost: 84}, {unit: Shot, type: foot, strength: 906, lost: 72}]
    moment: '1'
    came_from: Ashen Wood
  drawn: true
  reckoning: {attacker: vessen, defender: harrow, attack: '1962', defence: '1056', ground: 1.5, row: 4, die: 3}
- event: fought
  at: Westerby
  teams: [[harrow], [orrin]]
  witnesses: [harrow, orrin]
  forces:
  - side: harrow
    force: Marshal
    shares: [{unit: Buffs, type: foot, strength: 856, lost: 188}, {unit: Greys, type: foot, strength: 1013, lost: 223}]
    retreat: Tolley
  - side: orrin
    force: Chief
    shares:
    - {unit: Glensmen, type: highlanders, strength: 1520, lost: 122}
    - {unit: Household, type: highlanders, strength: 1520, lost: 122}
    moment: 1/2
    came_from: Sedge Moor
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 570, lost: 46}]
    moment: 2/3
    came_from: Black Firs
  winner: orrin
  reckoning: {attacker: orrin, defender: harrow, attack: 7505/2, defence: 9345/4, ground: 1.25, row: 4, die: 6}
- {event: rumoured, at: Harrow, teams: [[harrow], [vessen]], drawn: true}
- {event: rumoured, at: Westerby, teams: [[harrow], [orrin]], winner: orrin}
- {event: starved, side: harrow, force: Cuirassiers, at: Saltmere, lost: 35}
- {event: starved, side: harrow, force: Duke, at: Saltmere, lost: 163}
- {event: starved, side: harrow, force: Marshal, at: Tolley, lost: 73}
- {event: arrived, side: orrin, unit: Latecomers, at: Dun Orrin}
- {event: arrived, side: harrow, unit: Levy, at: Harrow}
- {event: arrived, side: vessen, unit: Sailors, at: Vessen}
