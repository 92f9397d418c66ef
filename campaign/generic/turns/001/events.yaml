# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: marched
  side: harrow
  force: Cuirassiers
  order: Cuirassiers to Eastmarket
  path: Harrow; Ashen Wood
  ending: marching
- event: marched
  side: harrow
  force: Duke
  order: Duke to Saltmere
  path: Harrow; Kingsmead; Gibbet Hill
  ending: marching
- event: marched
  side: harrow
  force: Marshal
  order: Marshal to Westerby
  path: Tolley; Westerby
  ending: arrived
- event: marched
  side: orrin
  force: Chief
  order: Chief to Saltmere
  path: Dun Orrin; Strath; The Cairn
  ending: marching
- event: marched
  side: orrin
  force: Reivers
  order: Reivers to Westerby
  path: Dun Orrin; Black Firs
  ending: marching
- event: marched
  side: orrin
  force: Tanist
  order: Tanist to Southwick
  path: Kilbrae; Southwick
  ending: arrived
- event: marched
  side: vessen
  force: Company
  order: Company to Eastmarket
  path: Staithe; Eastmarket
  ending: arrived
- event: marched
  side: vessen
  force: Dragoons
  order: Dragoons to Southwick
  path: Vessen; Alder Carr
  ending: marching
- event: marched
  side: vessen
  force: Syndic
  order: Syndic to Saltmere
  path: Vessen; Long Acre; Windmill Rise
  ending: marching
