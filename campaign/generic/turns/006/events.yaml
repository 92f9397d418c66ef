# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [harrow]
  at: Kilbrae
  seen: {side: orrin, turn: 6, type: highlanders, size: [2000, 4999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Southwick
  path: Saltmere; The Pans; Southwick
  ending: arrived
- {event: marched, side: harrow, force: Duke, order: Duke to Vessen, path: Long Acre; Vessen, ending: contact}
- {event: marched, side: harrow, force: Levy, order: Levy to Westerby, path: Harrow; Tolley, ending: contact}
- event: marched
  side: orrin
  force: Chief
  order: Chief to Dun Orrin
  path: Kilbrae; Dun Orrin
  ending: contact
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Eastmarket cautious
  path: Tolley
  ending: cautious
- event: marched
  side: orrin
  force: Tanist
  order: Tanist to Saltmere cautious
  path: Alder Carr; Long Acre
  ending: marching
- event: marched
  side: vessen
  force: Company
  order: Company to Vessen
  path: Eastmarket; Staithe; Vessen
  ending: contact
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Southwick cautious
  path: Dun Orrin
  ending: cautious
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Harrow
  path: Eastmarket; Ashen Wood
  ending: marching
- event: fought
  at: Dun Orrin
  teams: [[vessen], [orrin]]
  witnesses: [orrin, vessen]
  forces:
  - side: vessen
    force: Dragoons
    shares: [{unit: Dragoons, type: horse, strength: 225, lost: 90}]
    retreat: Strath
  - side: orrin
    force: Chief
    shares:
    - {unit: Glensmen, type: highlanders, strength: 1489, lost: 30}
    - {unit: Household, type: highlanders, strength: 1490, lost: 30}
    moment: 1/2
    came_from: Kilbrae
  winner: orrin
  reckoning: {attacker: orrin, defender: vessen, attack: '2979', defence: 3375/8, ground: 1.5, row: 7, die: 3}
- event: fought
  at: Tolley
  teams: [[orrin], [harrow]]
  witnesses: [harrow, orrin]
  forces:
  - {side: orrin, force: Reivers, shares: [{unit: Reivers, type: horse, strength: 596, lost: 72}]}
  - side: harrow
    force: Levy
    shares: [{unit: Levy, type: foot, strength: 1500, lost: 270}]
    moment: 1/2
    came_from: Harrow
    retreat: Harrow
  winner: orrin
  reckoning: {attacker: harrow, defender: orrin, attack: '1500', defence: 3725/4, ground: 1.25, row: 4, die: 1}
- event: fought
  at: Vessen
  teams: [[vessen], [harrow]]
  witnesses: [harrow, vessen]
  forces:
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 1021, lost: 72}, {unit: Shot, type: foot, strength: 876, lost: 61}]
    moment: '1'
    came_from: Staithe
  - side: vessen
    force: Syndic
    shares:
    - {unit: Arsenal, type: guns, strength: 213, counts: {guns: 10}, lost: 15, counts_lost: {guns: 1}}
    - {unit: Coopers, type: foot, strength: 790, lost: 55}
    - {unit: Weavers, type: foot, strength: 851, lost: 59}
  - side: harrow
    force: Duke
    shares:
    - {unit: Blues, type: foot, strength: 1395, lost: 334}
    - {unit: Lifeguard, type: foot, strength: 1674, lost: 402}
    - {unit: Ordnance, type: guns, strength: 186, counts: {guns: 9}, lost: 45, counts_lost: {guns: 2}}
    moment: 1/2
    came_from: Long Acre
    retreat: Alder Carr
  winner: vessen
  reckoning: {attacker: harrow, defender: vessen, attack: '3813', defence: '6585', ground: 1.5, row: 2, die: 1}
- {event: rumoured, at: Dun Orrin, teams: [[vessen], [orrin]], winner: orrin}
- {event: rumoured, at: Tolley, teams: [[orrin], [harrow]], winner: orrin}
- {event: rumoured, at: Vessen, teams: [[vessen], [harrow]], winner: vessen}
- {event: starved, side: orrin, force: Tanist, at: Long Acre, lost: 84}
- {event: starved, side: vessen, force: Dragoons, at: Strath, lost: 7}
- event: glimpsed
  witnesses: [harrow]
  at: Eastmarket
  seen: {side: vessen, turn: 6, type: foot, size: [1000, 1999]}
- event: glimpsed
  witnesses: [harrow]
  at: Eastmarket
  seen: {side: vessen, turn: 6, type: foot, size: [1000, 1999]}
