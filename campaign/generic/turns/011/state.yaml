# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 11
sides:
  harrow:
    forces:
      Cuirassiers: {at: Southwick, came_from: The Pans}
      Duke: {at: Saltmere, came_from: Gibbet Hill}
      Marshal: {at: Harrow, came_from: Tolley}
      Levy: {at: Saltmere, came_from: Gibbet Hill}
    strengths: {Cuirassiers: 504, Buffs: 360, Greys: 425, Blues: 1037, Lifeguard: 1244, Ordnance: 137, Castle: 0, Levy: 1397}
    counts: {Ordnance: {guns: 8}}
    losses: {Cuirassiers: 396, Buffs: 740, Greys: 875, Blues: 463, Lifeguard: 556, Ordnance: 63, Castle: 800, Levy: 103}
    sightings:
      Dun Orrin: [{side: orrin, turn: 11, type: garrison, size: [500, 999]}]
      Eastmarket: [{side: orrin, turn: 10, type: highlanders, size: [2000, 4999], in_passing: true}]
      Kingsmead: [{side: vessen, turn: 11, type: foot, size: [342, 342], unit: Company, name: The Hired Company}]
      Long Acre: [{side: orrin, turn: 11, type: highlanders, size: [1000, 1999]}]
      Tolley: [{side: orrin, turn: 11, type: horse, size: [242, 242], unit: Reivers, name: Border Reivers}]
      Windmill Rise: [{side: vessen, turn: 11, type: foot, size: [2000, 4999]}]
    watched: Dun Orrin; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Black Firs; Harrow; Saltmere; Southwick; The Pans; Westerby
      orrin: Dun Orrin; Eastmarket; Kilbrae; Long Acre; Sedge Moor; Strath; The Cairn; Tolley; Vessen
      vessen: Alder Carr; Gibbet Hill; Heron Fen; Kingsmead; Staithe; Windmill Rise
    gained: Harrow; Kingsmead; Long Acre; Southwick; Tolley; Vessen
    seen_lost: {harrow: 3102, vessen: 3549, orrin: 2086}
    destroyed: 4749
  orrin:
    forces:
      Chief: {at: Ashen Wood, came_from: Eastmarket, goals: Harrow, route: Harrow, toward: Harrow, paid: 1/2}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Tolley, came_from: Harrow}
      Tanist: {at: Long Acre, came_from: Vessen, goals: Saltmere, route: Windmill Rise; Saltmere}
      Latecomers: {at: Westerby, came_from: Black Firs}
    strengths: {Drovers: 997, Islesmen: 998, Reivers: 242, Glensmen: 1058, Household: 1057}
    losses: {Drovers: 403, Islesmen: 402, Reivers: 658, Glensmen: 942, Household: 943}
    sightings:
      Harrow: [{side: harrow, turn: 11, type: foot, size: [785, 785], unit: Marshal, name: The Marshal's Wing}]
      Kingsmead: [{side: vessen, turn: 11, type: foot, size: [342, 342], unit: Company, name: The Hired Company}]
      Saltmere: [{side: harrow, turn: 7, type: foot, size: [2000, 4999], in_passing: true}]
      Windmill Rise:
      - {side: vessen, turn: 11, type: horse, size: [80, 80], unit: Dragoons, name: Toll Dragoons}
      - {side: vessen, turn: 11, type: foot, size: [528, 528], unit: Sailors, name: Sailors of the Fleet}
      - {side: vessen, turn: 11, type: foot, size: [2000, 4999]}
    watched: Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Sedge Moor; Staithe; Strath; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Harrow; Saltmere; The Pans
      orrin: Alder Carr; Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Kilbrae; Long Acre; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Vessen; Westerby
      vessen: Gibbet Hill; Heron Fen; Kingsmead; Staithe; Windmill Rise
    gained: Harrow; Kingsmead; Long Acre; Tolley; Westerby
    seen_lost: {vessen: 2694, orrin: 3057, harrow: 2254}
    destroyed: 4389
  vessen:
    forces:
      Company: {at: Kingsmead, came_from: Harrow, unsupplied: true}
      Dragoons: {at: Windmill Rise, came_from: Long Acre, unsupplied: true}
      Syndic:
        at: Windmill Rise
        came_from: Saltmere
        goals: Vessen
        route: Long Acre; Vessen
        stance: cautious
        toward: Long Acre
        paid: '1'
        unsupplied: true
      Sailors: {at: Windmill Rise, came_from: Long Acre, unsupplied: true}
    strengths: {Dragoons: 76, Pikes: 175, Shot: 150, Arsenal: 240, Coopers: 892, Weavers: 960, Sailors: 502, Watch: 0}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 724, Pikes: 1225, Shot: 1050, Arsenal: 110, Coopers: 408, Weavers: 440, Sailors: 998, Watch: 800}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: harrow, turn: 11, type: foot, size: [785, 785], unit: Marshal, name: The Marshal's Wing}]
      Long Acre: [{side: orrin, turn: 11, type: highlanders, size: [1995, 1995], unit: Tanist, name: The Tanist's Host}]
      Saltmere: [{side: harrow, turn: 11, type: foot, size: [2000, 4999]}]
      Southwick: [{side: harrow, turn: 11, type: horse, size: [500, 999]}]
      Tolley: [{side: orrin, turn: 11, type: horse, size: [242, 242], unit: Reivers, name: Border Reivers}]
    watched: Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; The Cairn; The Pans; Tolley; Vessen; Windmill Rise
    control:
      harrow: Harrow; Saltmere; Southwick; The Pans
      orrin: Black Firs; Dun Orrin; Eastmarket; Kilbrae; Long Acre; Sedge Moor; Strath; The Cairn; Tolley; Vessen; Westerby
      vessen: Alder Carr; Ashen Wood; Gibbet Hill; Heron Fen; Kingsmead; Staithe; Windmill Rise
    gained: Kingsmead; Long Acre; Southwick
    seen_lost: {vessen: 5414, orrin: 1999, harrow: 1161}
    destroyed: 2435
control:
  harrow: Harrow; Saltmere; Southwick; The Pans
  orrin: Alder Carr; Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Kilbrae; Long Acre; Sedge Moor; Strath; The Cairn; Tolley; Vessen; Westerby
  vessen: Gibbet Hill; Heron Fen; Kingsmead; Staithe; Windmill Rise
gained: Harrow; Kingsmead; Long Acre; Southwick; Tolley; Westerby
