# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: glimpsed
  witnesses: [orrin]
  at: Windmill Rise
  seen: {side: harrow, turn: 10, type: foot, size: [2000, 4999]}
- event: glimpsed
  witnesses: [vessen]
  at: Windmill Rise
  seen: {side: harrow, turn: 10, type: foot, size: [2000, 4999]}
- event: glimpsed
  witnesses: [vessen]
  at: Gibbet Hill
  seen: {side: harrow, turn: 10, type: foot, size: [2000, 4999]}
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Southwick cautious
  path: The Cairn
  ending: cautious
- event: marched
  side: harrow
  force: Duke
  order: Duke to Vessen
  path: Windmill Rise; Long Acre; Vessen
  ending: arrived
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Eastmarket
  path: Gibbet Hill; Heron Fen
  ending: marching
- {event: marched, side: orrin, force: Chief, order: Chief hold evade, path: Saltmere, ending: held}
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Saltmere cautious
  path: Kingsmead
  ending: cautious
- {event: marched, side: orrin, force: Tanist, order: Tanist hold evade, path: Saltmere, ending: held}
- event: marched
  side: vessen
  force: Company
  order: Company to Southwick cautious
  path: The Pans
  ending: cautious
- {event: marched, side: vessen, force: Dragoons, order: Dragoons hold, path: Westerby, ending: held}
- event: marched
  side: vessen
  force: Sailors
  order: Sailors to Harrow cautious
  path: Ashen Wood
  ending: cautious
- {event: marched, side: vessen, force: Syndic, order: Syndic to Tolley, path: Sedge Moor, ending: marching}
- {event: starved, side: harrow, force: Cuirassiers, at: The Cairn, lost: 14}
- {event: starved, side: harrow, force: Duke, at: Vessen, lost: 113}
- {event: starved, side: harrow, force: Marshal, at: Heron Fen, lost: 101}
- {event: starved, side: orrin, force: Chief, at: Saltmere, lost: 132}
- {event: starved, side: orrin, force: Reivers, at: Kingsmead, lost: 8}
- {event: starved, side: orrin, force: Tanist, at: Saltmere, lost: 66}
- {event: starved, side: vessen, force: Company, at: The Pans, lost: 61}
