# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 4
sides:
  harrow:
    forces:
      Castle: {at: Harrow, stance: evade}
      Cuirassiers: {at: Saltmere, came_from: Gibbet Hill, unsupplied: true}
      Duke: {at: Saltmere, came_from: Gibbet Hill, unsupplied: true}
      Marshal: {at: Tolley, came_from: Westerby, stance: evade, unsupplied: true}
      Levy: {at: Harrow}
    strengths: {Cuirassiers: 667, Buffs: 635, Greys: 750, Blues: 1326, Lifeguard: 1590, Ordnance: 176, Castle: 620}
    counts: {Ordnance: {guns: 9}}
    losses: {Cuirassiers: 233, Buffs: 465, Greys: 550, Blues: 174, Lifeguard: 210, Ordnance: 24, Castle: 180}
    sightings:
      Dun Orrin: [{side: orrin, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: vessen, turn: 4, type: foot, size: [1806, 1806], unit: Company, name: The Hired Company}]
      Southwick: [{side: orrin, turn: 4, type: highlanders, size: [2000, 4999]}]
      Westerby:
      - {side: orrin, turn: 4, type: highlanders, size: [2796, 2796], unit: Chief, name: The High Chief's Host}
      - {side: orrin, turn: 4, type: horse, size: [524, 524], unit: Reivers, name: Border Reivers}
      Windmill Rise: [{side: vessen, turn: 4, type: foot, size: [2000, 4999]}]
    watched: Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Westerby
    seen_lost: {harrow: 1565, vessen: 1526, orrin: 1580}
    destroyed: 2269
  orrin:
    forces:
      Chief: {at: Westerby, came_from: Sedge Moor}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Westerby, came_from: Black Firs, goals: Tolley, route: Tolley}
      Tanist: {at: Southwick, came_from: Alder Carr}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 524, Glensmen: 1398, Household: 1398}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 376, Glensmen: 602, Household: 602}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [680, 680], unit: Dragoons, name: Toll Dragoons}]
      Harrow:
      - {side: harrow, turn: 4, type: foot, size: [2000, 4999]}
      - {side: vessen, turn: 4, type: foot, size: [1000, 1999]}
      Saltmere: [{side: harrow, turn: 4, type: foot, size: [2000, 4999]}]
      Tolley: [{side: harrow, turn: 4, type: foot, size: [1458, 1458], unit: Marshal, name: The Marshal's Wing}]
      Vessen: [{side: vessen, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
    watched: Black Firs; Dun Orrin; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
      vessen: Alder Carr; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Westerby
    seen_lost: {vessen: 1090, orrin: 2075, harrow: 1187}
    destroyed: 1829
  vessen:
    forces:
      Company: {at: Harrow, came_from: Ashen Wood}
      Dragoons:
        at: Alder Carr
        came_from: Southwick
        goals: Kilbrae
        route: Southwick; Kilbrae
        stance: cautious
        toward: Southwick
        paid: '2'
      Syndic:
        at: Windmill Rise
        came_from: Saltmere
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        paid: '1'
      Watch: {at: Vessen}
      Sailors: {at: Vessen}
    strengths: {Dragoons: 442, Pikes: 972, Shot: 834, Arsenal: 266, Coopers: 988, Weavers: 1064}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 358, Pikes: 428, Shot: 366, Arsenal: 84, Coopers: 312, Weavers: 336}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow:
      - {side: harrow, turn: 4, type: garrison, size: [620, 620], unit: Castle, name: Castle Guard}
      - {side: harrow, turn: 4, type: foot, size: [1000, 1999]}
      Saltmere: [{side: harrow, turn: 4, type: foot, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 4, type: highlanders, size: [2000, 4999]}]
      Tolley: [{side: harrow, turn: 4, type: foot, size: [1000, 1999]}]
    watched: Alder Carr; Ashen Wood; Eastmarket; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Southwick; Staithe; The Pans; Tolley; Vessen; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath; The Cairn
      vessen: Alder Carr; Ashen Wood; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    seen_lost: {vessen: 1884, orrin: 1455, harrow: 623}
    destroyed: 1426
control:
  harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley
  orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
  vessen: Alder Carr; Ashen Wood; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
gained: Westerby
shared: {Harrow: [harrow, vessen]}
