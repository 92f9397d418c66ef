# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 4
sides:
  harrow:
    forces:
      Cuirassiers:
        at: Saltmere
        came_from: Heron Fen
        goals: Southwick
        route: The Pans; Southwick
        stance: cautious
        toward: The Pans
        paid: '2'
      Duke: {at: Saltmere, came_from: Gibbet Hill}
      Marshal: {at: Harrow, came_from: Tolley}
      Levy: {at: Harrow}
    strengths: {Cuirassiers: 486, Buffs: 982, Greys: 1161, Blues: 1395, Lifeguard: 1674, Ordnance: 186}
    counts: {Ordnance: {guns: 9}}
    losses: {Cuirassiers: 414, Buffs: 118, Greys: 139, Blues: 105, Lifeguard: 126, Ordnance: 14}
    sightings:
      Ashen Wood: [{side: vessen, turn: 2, type: foot, size: [2322, 2322], unit: Company, name: The Hired Company}]
      Long Acre: [{side: vessen, turn: 4, type: foot, size: [1000, 1999]}]
      Southwick: [{side: orrin, turn: 4, type: highlanders, size: [2000, 4999]}]
      Westerby: [{side: orrin, turn: 4, type: horse, size: [500, 999]}]
    watched: Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Saltmere; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath; The Cairn; The Pans; Westerby
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Harrow; Southwick; Tolley; Westerby
    seen_lost: {vessen: 1010, harrow: 916, orrin: 1227}
    destroyed: 1400
  orrin:
    forces:
      Chief: {at: Southwick, came_from: The Pans}
      Reivers: {at: Westerby, came_from: Tolley}
      Tanist: {at: Alder Carr, came_from: Vessen}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 735, Islesmen: 935, Reivers: 596, Glensmen: 1520, Household: 1520}
    losses: {Drovers: 365, Islesmen: 465, Reivers: 304, Glensmen: 480, Household: 480}
    sightings:
      Dun Orrin: [{side: vessen, turn: 4, type: horse, size: [200, 499]}]
      Harrow: [{side: harrow, turn: 4, type: foot, size: [2000, 4999]}]
      Long Acre: [{side: vessen, turn: 4, type: foot, size: [1000, 1999]}]
      Saltmere: [{side: harrow, turn: 4, type: foot, size: [2000, 4999]}]
      Vessen:
      - {side: vessen, turn: 4, type: foot, size: [1897, 1897], unit: Company, name: The Hired Company}
      - {side: vessen, turn: 4, type: foot, size: [1000, 1999]}
    watched: Alder Carr; Dun Orrin; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Eastmarket; Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley
      orrin: Alder Carr; Black Firs; Southwick; Strath; The Cairn; The Pans; Westerby
      vessen: Dun Orrin; Kilbrae; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Dun Orrin; Harrow; Kilbrae; Southwick; Tolley; Vessen; Westerby
    seen_lost: {orrin: 1952, vessen: 1888, harrow: 502}
    destroyed: 1942
  vessen:
    forces:
      Company: {at: Vessen, came_from: Staithe}
      Dragoons: {at: Dun Orrin, came_from: Kilbrae, unsupplied: true}
      Syndic: {at: Long Acre, came_from: Vessen, goals: Vessen, route: Vessen, stance: cautious, toward: Vessen, paid: '1'}
      Sailors: {at: Vessen}
    strengths: {Pikes: 1021, Shot: 876, Dragoons: 395, Arsenal: 213, Coopers: 790, Weavers: 851}
    counts: {Arsenal: {guns: 10}}
    losses: {Pikes: 379, Shot: 324, Dragoons: 405, Arsenal: 137, Coopers: 510, Weavers: 549}
    sightings:
      Dun Orrin: [{side: orrin, turn: 4, type: highlanders, size: [1000, 1999]}]
      Saltmere: [{side: harrow, turn: 4, type: foot, size: [2000, 4999], in_passing: true}]
      Southwick: [{side: orrin, turn: 4, type: highlanders, size: [2000, 4999]}]
      Westerby: [{side: orrin, turn: 4, type: horse, size: [500, 999]}]
    watched: Dun Orrin; Eastmarket; Heron Fen; Kilbrae; Long Acre; Saltmere; Southwick; Staithe; Strath; The Cairn; The Pans; Vessen; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Heron Fen; Kingsmead; Saltmere; Tolley
      orrin: Black Firs; Harrow; Southwick; Strath; The Cairn; The Pans; Westerby
      vessen: Alder Carr; Ashen Wood; Dun Orrin; Eastmarket; Kilbrae; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Dun Orrin; Kilbrae; Southwick; Vessen; Westerby
    seen_lost: {vessen: 2166, harrow: 659, orrin: 1685}
    destroyed: 1692
control:
  harrow: Gibbet Hill; Harrow; Heron Fen; Kingsmead; Saltmere; Tolley
  orrin: Alder Carr; Black Firs; Southwick; Strath; The Cairn; The Pans; Westerby
  vessen: Ashen Wood; Dun Orrin; Eastmarket; Kilbrae; Long Acre; Staithe; Vessen; Windmill Rise
gained: Dun Orrin; Harrow; Kilbrae; Southwick; Tolley; Vessen; Westerby
shared: {Dun Orrin: [vessen, orrin]}
