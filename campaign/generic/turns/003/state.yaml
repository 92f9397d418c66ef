# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 3
sides:
  harrow:
    forces:
      Castle: {at: Harrow, stance: evade}
      Cuirassiers: {at: Saltmere, came_from: Gibbet Hill}
      Duke: {at: Saltmere, came_from: Gibbet Hill}
      Marshal: {at: Westerby, came_from: Black Firs}
    due: [Levy]
    strengths: {Cuirassiers: 702, Buffs: 856, Greys: 1013, Blues: 1395, Lifeguard: 1674, Ordnance: 186, Castle: 704}
    counts: {Ordnance: {guns: 9}}
    losses: {Cuirassiers: 198, Buffs: 244, Greys: 287, Blues: 105, Lifeguard: 126, Ordnance: 14, Castle: 96}
    sightings:
      Ashen Wood: [{side: vessen, turn: 2, type: foot, size: [2392, 2392], unit: Company, name: The Hired Company}]
      Black Firs: [{side: orrin, turn: 2, type: horse, size: [792, 792], unit: Reivers, name: Border Reivers}]
      Dun Orrin: [{side: orrin, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
      Sedge Moor: [{side: orrin, turn: 3, type: highlanders, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 3, type: highlanders, size: [2000, 4999]}]
      Windmill Rise: [{side: vessen, turn: 3, type: foot, size: [2000, 4999]}]
    watched: Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley; Westerby
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Sedge Moor; Southwick
    seen_lost: {harrow: 1070, vessen: 1370, orrin: 1290}
    destroyed: 1823
  orrin:
    forces:
      Chief: {at: Sedge Moor, came_from: The Cairn, goals: Westerby, route: Westerby, toward: Westerby, paid: 1/2}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Black Firs, came_from: Westerby}
      Tanist: {at: Southwick, came_from: Alder Carr}
    due: [Latecomers]
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 570, Glensmen: 1520, Household: 1520}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 330, Glensmen: 480, Household: 480}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [680, 680], unit: Dragoons, name: Toll Dragoons}]
      Harrow: [{side: harrow, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Saltmere: [{side: harrow, turn: 3, type: foot, size: [2000, 4999]}]
      Vessen: [{side: vessen, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
      Westerby: [{side: harrow, turn: 3, type: foot, size: [1869, 1869], unit: Marshal, name: The Marshal's Wing}]
    watched: Black Firs; Dun Orrin; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley; Westerby
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn
      vessen: Alder Carr; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Sedge Moor
    seen_lost: {vessen: 1090, orrin: 1785, harrow: 776}
    destroyed: 1418
  vessen:
    forces:
      Company: {at: Ashen Wood, came_from: Harrow}
      Dragoons: {at: Alder Carr, came_from: Southwick}
      Syndic:
        at: Windmill Rise
        came_from: Saltmere
        goals: Southwick
        route: The Pans; Southwick
        toward: The Pans
        paid: '2'
      Watch: {at: Vessen}
    due: [Sailors]
    strengths: {Dragoons: 442, Pikes: 1056, Shot: 906, Arsenal: 266, Coopers: 988, Weavers: 1064}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 358, Pikes: 344, Shot: 294, Arsenal: 84, Coopers: 312, Weavers: 336}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: harrow, turn: 3, type: garrison, size: [704, 704], unit: Castle, name: Castle Guard}]
      Saltmere: [{side: harrow, turn: 3, type: foot, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 3, type: highlanders, size: [2305, 2305], unit: Tanist, name: The Tanist's Host}]
    watched: Alder Carr; Ashen Wood; Dun Orrin; Eastmarket; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath; The Cairn
      vessen: Alder Carr; Ashen Wood; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    seen_lost: {vessen: 1728, orrin: 1455, harrow: 539}
    destroyed: 1342
control:
  harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley; Westerby
  orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn
  vessen: Alder Carr; Ashen Wood; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
gained: Sedge Moor
