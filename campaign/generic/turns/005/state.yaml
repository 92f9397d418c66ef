# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 5
sides:
  harrow:
    forces:
      Castle: {at: Harrow, stance: evade}
      Cuirassiers:
        at: The Pans
        came_from: Saltmere
        goals: Southwick
        route: Southwick
        stance: cautious
        toward: Southwick
        paid: '1'
        unsupplied: true
      Duke: {at: Saltmere, came_from: Gibbet Hill, unsupplied: true}
      Marshal:
        at: Tolley
        came_from: Westerby
        goals: Westerby
        route: Westerby
        stance: cautious
        toward: Westerby
        paid: '1'
      Levy: {at: Ashen Wood, came_from: Harrow, goals: Eastmarket, route: Eastmarket, toward: Eastmarket}
    strengths: {Cuirassiers: 633, Buffs: 571, Greys: 675, Blues: 1260, Lifeguard: 1510, Ordnance: 167, Castle: 620}
    counts: {Ordnance: {guns: 9}}
    losses: {Cuirassiers: 267, Buffs: 529, Greys: 625, Blues: 240, Lifeguard: 290, Ordnance: 33, Castle: 180}
    sightings:
      Dun Orrin: [{side: orrin, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
      Kingsmead: [{side: vessen, turn: 5, type: foot, size: [1444, 1444], unit: Company, name: The Hired Company}]
      Southwick: [{side: orrin, turn: 5, type: highlanders, size: [2000, 4999]}]
      Westerby: [{side: orrin, turn: 5, type: highlanders, size: [2000, 4999]}]
      Windmill Rise: [{side: vessen, turn: 5, type: foot, size: [2000, 4999]}]
    watched: Ashen Wood; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Saltmere; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
      vessen: Alder Carr; Eastmarket; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Kingsmead; The Pans
    seen_lost: {harrow: 1704, vessen: 1888, orrin: 1580}
    destroyed: 2631
  orrin:
    forces:
      Chief: {at: Westerby, came_from: Sedge Moor}
      Hearth: {at: Dun Orrin}
      Reivers:
        at: Westerby
        came_from: Black Firs
        goals: Eastmarket
        route: Tolley; Harrow; Ashen Wood; Eastmarket
        stance: cautious
        toward: Tolley
        paid: '1'
      Tanist: {at: Southwick, came_from: Alder Carr}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 524, Glensmen: 1398, Household: 1398}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 376, Glensmen: 602, Household: 602}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [680, 680], unit: Dragoons, name: Toll Dragoons}]
      Harrow: [{side: harrow, turn: 5, type: garrison, size: [500, 999]}]
      Kingsmead: [{side: vessen, turn: 5, type: foot, size: [1000, 1999]}]
      Saltmere: [{side: harrow, turn: 5, type: foot, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 5, type: horse, size: [500, 999]}]
      Tolley: [{side: harrow, turn: 5, type: foot, size: [1000, 1999]}]
      Vessen: [{side: vessen, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
    watched: Dun Orrin; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Saltmere; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
      vessen: Alder Carr; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Kingsmead; The Pans
    seen_lost: {vessen: 1090, orrin: 2075, harrow: 1187}
    destroyed: 1829
  vessen:
    forces:
      Company: {at: Kingsmead, came_from: Tolley}
      Dragoons: {at: Windmill Rise, came_from: Long Acre, goals: Saltmere, route: Saltmere, toward: Saltmere}
      Syndic:
        at: Windmill Rise
        came_from: Saltmere
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        paid: '1'
      Watch: {at: Vessen}
      Sailors:
        at: Windmill Rise
        came_from: Long Acre
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
    strengths: {Dragoons: 442, Pikes: 777, Shot: 667, Arsenal: 266, Coopers: 988, Weavers: 1064}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 358, Pikes: 623, Shot: 533, Arsenal: 84, Coopers: 312, Weavers: 336}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: harrow, turn: 5, type: garrison, size: [500, 999]}]
      Saltmere: [{side: harrow, turn: 5, type: foot, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 5, type: highlanders, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 5, type: horse, size: [500, 999]}]
      Tolley: [{side: harrow, turn: 5, type: foot, size: [1246, 1246], unit: Marshal, name: The Marshal's Wing}]
      Westerby: [{side: orrin, turn: 5, type: highlanders, size: [2000, 4999], in_passing: true}]
    watched: Alder Carr; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Saltmere; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
      vessen: Alder Carr; Ashen Wood; Eastmarket; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Kingsmead; Sedge Moor; The Pans; Westerby
    seen_lost: {vessen: 2246, orrin: 1455, harrow: 762}
    destroyed: 1565
control:
  harrow: Ashen Wood; Gibbet Hill; Harrow; Saltmere; The Pans; Tolley
  orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
  vessen: Alder Carr; Eastmarket; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
gained: Ashen Wood; Kingsmead; The Pans
