# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [vessen]
  at: Long Acre
  seen: {side: orrin, turn: 7, type: highlanders, size: [1000, 1999]}
- event: glimpsed
  witnesses: [vessen]
  at: Harrow
  seen: {side: harrow, turn: 7, type: foot, size: [1000, 1999]}
- event: glimpsed
  witnesses: [harrow]
  at: Strath
  seen: {side: vessen, turn: 7, type: horse, size: [50, 199]}
- {event: glimpsed, witnesses: [orrin], at: Strath, seen: {side: vessen, turn: 7, type: horse, size: [50, 199]}}
- event: glimpsed
  witnesses: [vessen]
  at: Kilbrae
  seen: {side: orrin, turn: 7, type: highlanders, size: [1000, 1999]}
- event: glimpsed
  witnesses: [vessen]
  at: Windmill Rise
  seen: {side: orrin, turn: 7, type: highlanders, size: [1000, 1999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Saltmere
  path: Southwick
  ending: contact
- {event: marched, side: harrow, force: Duke, order: Duke to Southwick, path: Alder Carr, ending: marching}
- {event: marched, side: harrow, force: Levy, order: Levy to Westerby, path: Harrow; Tolley, ending: contact}
- event: marched
  side: orrin
  force: Latecomers
  order: Latecomers to Southwick
  path: Kilbrae; Southwick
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
  order: Tanist to Saltmere
  path: Long Acre; Windmill Rise; Saltmere
  ending: arrived
- event: marched
  side: vessen
  force: Company
  order: Company to Saltmere
  path: Vessen; Long Acre; Windmill Rise
  ending: marching
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Westerby
  path: Strath; Black Firs; Westerby
  ending: arrived
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Tolley cautious
  path: Ashen Wood
  ending: cautious
- event: fought
  at: Southwick
  teams: [[harrow], [orrin]]
  witnesses: [harrow, orrin]
  forces:
  - {side: harrow, force: Cuirassiers, shares: [{unit: Cuirassiers, type: horse, strength: 486, lost: 58}]}
  - side: orrin
    force: Latecomers
    shares: [{unit: Latecomers, type: highlanders, strength: 1372, lost: 247}]
    moment: 1/2
    came_from: Kilbrae
    retreat: Kilbrae
  winner: harrow
  reckoning: {attacker: orrin, defender: harrow, attack: '1372', defence: 6075/8, ground: 1.25, row: 4, die: 2}
- event: fought
  at: Tolley
  teams: [[orrin], [harrow]]
  witnesses: [harrow, orrin]
  forces:
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 524, lost: 115}]
    retreat: Kingsmead
  - side: harrow
    force: Levy
    shares: [{unit: Levy, type: foot, strength: 1230, lost: 98}]
    moment: 1/2
    came_from: Harrow
  winner: harrow
  reckoning: {attacker: harrow, defender: orrin, attack: '1230', defence: 3275/4, ground: 1.25, row: 4, die: 4}
- {event: rumoured, at: Southwick, teams: [[harrow], [orrin]], winner: harrow}
- {event: rumoured, at: Tolley, teams: [[orrin], [harrow]], winner: harrow}
- event: glimpsed
  witnesses: [orrin]
  at: Long Acre
  seen: {side: vessen, turn: 7, type: foot, size: [1000, 1999]}
- event: glimpsed
  witnesses: [orrin]
  at: Vessen
  seen: {side: vessen, turn: 7, type: foot, size: [1000, 1999]}
