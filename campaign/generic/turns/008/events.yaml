# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: evaded
  side: vessen
  force: Dragoons
  at: Westerby
  to: Black Firs
  saw: [{side: harrow, turn: 8, type: foot, size: [1000, 1999]}]
- event: glimpsed
  witnesses: [harrow]
  at: Westerby
  seen: {side: vessen, turn: 8, type: horse, size: [50, 199]}
- event: glimpsed
  witnesses: [orrin]
  at: Westerby
  seen: {side: vessen, turn: 8, type: horse, size: [50, 199]}
- event: glimpsed
  witnesses: [vessen]
  at: Kilbrae
  seen: {side: orrin, turn: 8, type: highlanders, size: [1000, 1999]}
- event: evaded
  side: harrow
  force: Cuirassiers
  at: Southwick
  to: The Pans
  saw: [{side: orrin, turn: 8, type: highlanders, size: [1000, 1999]}]
- event: glimpsed
  witnesses: [harrow]
  at: Kingsmead
  seen: {side: orrin, turn: 8, type: horse, size: [200, 499]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers hold evade
  path: Southwick; The Pans
  ending: evaded
- {event: marched, side: harrow, force: Duke, order: Duke to Saltmere, path: Alder Carr, ending: marching}
- {event: marched, side: harrow, force: Levy, order: Levy to Westerby, path: Tolley; Westerby, ending: contact}
- event: marched
  side: orrin
  force: Chief
  order: Chief to Saltmere
  path: Dun Orrin; Strath; The Cairn
  ending: marching
- event: marched
  side: orrin
  force: Latecomers
  order: Latecomers to Southwick
  path: Kilbrae; Southwick
  ending: contact
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Eastmarket
  path: Kingsmead; Ashen Wood
  ending: contact
- {event: marched, side: orrin, force: Tanist, order: Tanist to Westerby, path: Saltmere, ending: contact}
- event: marched
  side: vessen
  force: Company
  order: Company to Saltmere
  path: Windmill Rise; Saltmere
  ending: contact
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons hold evade
  path: Westerby; Black Firs
  ending: evaded
- {event: marched, side: vessen, force: Sailors, order: Sailors to Kingsmead, path: Ashen Wood, ending: contact}
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Saltmere
  path: Vessen; Long Acre; Windmill Rise
  ending: marching
- event: fought
  at: Ashen Wood
  teams: [[vessen], [orrin]]
  witnesses: [orrin, vessen]
  forces:
  - {side: vessen, force: Sailors, shares: [{unit: Sailors, type: foot, strength: 1500, lost: 30}]}
  - side: orrin
    force: Reivers
    shares: [{unit: Reivers, type: horse, strength: 409, lost: 143}]
    moment: 1/2
    came_from: Kingsmead
    retreat: Kingsmead
  winner: vessen
  reckoning: {attacker: orrin, defender: vessen, attack: 2045/4, defence: '1875', ground: 1.25, row: 0, die: 6}
- event: fought
  at: Saltmere
  teams: [[orrin], [vessen]]
  witnesses: [orrin, vessen]
  forces:
  - side: orrin
    force: Tanist
    shares:
    - {unit: Drovers, type: highlanders, strength: 698, lost: 49}
    - {unit: Islesmen, type: highlanders, strength: 888, lost: 62}
  - side: vessen
    force: Company
    shares: [{unit: Pikes, type: foot, strength: 949, lost: 228}, {unit: Shot, type: foot, strength: 815, lost: 196}]
    moment: 1/2
    came_from: Windmill Rise
    retreat: Windmill Rise
  winner: orrin
  reckoning: {attacker: vessen, defender: orrin, attack: '1764', defence: '2379', ground: 1.5, row: 2, die: 3}
- {event: rumoured, at: Ashen Wood, teams: [[vessen], [orrin]], winner: vessen}
- {event: rumoured, at: Saltmere, teams: [[orrin], [vessen]], winner: orrin}
- {event: starved, side: harrow, force: Cuirassiers, at: The Pans, lost: 21}
- {event: starved, side: harrow, force: Duke, at: Alder Carr, lost: 123}
- {event: starved, side: vessen, force: Dragoons, at: Black Firs, lost: 6}
- event: glimpsed
  witnesses: [harrow]
  at: Dun Orrin
  seen: {side: orrin, turn: 8, type: highlanders, size: [2000, 4999]}
