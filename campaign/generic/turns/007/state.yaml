# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 7
sides:
  harrow:
    forces:
      Castle: {at: Harrow}
      Cuirassiers:
        at: The Pans
        came_from: Saltmere
        goals: Southwick
        route: Southwick
        stance: cautious
        toward: Southwick
        paid: '2'
      Duke: {at: Saltmere, came_from: Gibbet Hill}
      Marshal: {at: Harrow, came_from: Tolley, goals: Eastmarket, route: Ashen Wood; Eastmarket, toward: Ashen Wood, paid: '1'}
      Levy: {at: Gibbet Hill, came_from: Kingsmead, goals: Saltmere, route: Saltmere, toward: Saltmere}
    strengths: {Cuirassiers: 601, Buffs: 571, Greys: 675, Blues: 1057, Lifeguard: 1268, Ordnance: 139, Castle: 620}
    counts: {Ordnance: {guns: 8}}
    losses: {Cuirassiers: 299, Buffs: 529, Greys: 625, Blues: 443, Lifeguard: 532, Ordnance: 61, Castle: 180}
    sightings:
      Dun Orrin: [{side: orrin, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
      Southwick: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999]}]
      Westerby: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999], in_passing: true}]
      Windmill Rise:
      - {side: vessen, turn: 7, type: foot, size: [789, 789], unit: Company, name: The Hired Company}
      - {side: vessen, turn: 7, type: horse, size: [243, 243], unit: Dragoons, name: Toll Dragoons}
      - {side: vessen, turn: 7, type: foot, size: [1140, 1140], unit: Sailors, name: Sailors of the Fleet}
      - {side: vessen, turn: 7, type: foot, size: [2000, 4999]}
    watched: Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill; Kingsmead
    seen_lost: {harrow: 2037, vessen: 3102, orrin: 1580}
    destroyed: 3845
  orrin:
    forces:
      Chief: {at: Westerby, came_from: Sedge Moor}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Black Firs, came_from: Westerby, goals: Kilbrae, route: Dun Orrin; Kilbrae, toward: Dun Orrin, paid: '1'}
      Tanist: {at: Southwick, came_from: Alder Carr}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 524, Glensmen: 1398, Household: 1398}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 376, Glensmen: 602, Household: 602}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [680, 680], unit: Dragoons, name: Toll Dragoons}]
      Harrow: [{side: harrow, turn: 7, type: foot, size: [1000, 1999], in_passing: true}]
      Saltmere: [{side: harrow, turn: 7, type: foot, size: [2000, 4999], in_passing: true}]
      The Pans: [{side: harrow, turn: 7, type: horse, size: [500, 999]}]
      Vessen: [{side: vessen, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
    watched: Black Firs; Dun Orrin; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
    control:
      harrow: Ashen Wood; Harrow; Kingsmead; Saltmere; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
      vessen: Alder Carr; Gibbet Hill; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Kingsmead
    seen_lost: {vessen: 1090, orrin: 2075, harrow: 1187}
    destroyed: 1829
  vessen:
    forces:
      Company: {at: Windmill Rise, came_from: Saltmere}
      Dragoons: {at: Windmill Rise, came_from: Saltmere}
      Syndic:
        at: Windmill Rise
        came_from: Saltmere
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        paid: '1'
      Watch: {at: Vessen}
      Sailors: {at: Windmill Rise, came_from: Saltmere}
    strengths: {Dragoons: 243, Pikes: 425, Shot: 364, Arsenal: 266, Coopers: 988, Weavers: 1064, Sailors: 1140}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 557, Pikes: 975, Shot: 836, Arsenal: 84, Coopers: 312, Weavers: 336, Sailors: 360}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Gibbet Hill: [{side: harrow, turn: 7, type: foot, size: [1000, 1999]}]
      Harrow: [{side: harrow, turn: 6, type: garrison, size: [500, 999], in_passing: true}]
      Saltmere: [{side: harrow, turn: 7, type: foot, size: [2464, 2464], unit: Duke, name: The Duke's Army}]
      Southwick: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 7, type: horse, size: [500, 999]}]
      Tolley: [{side: harrow, turn: 6, type: foot, size: [1000, 1999], in_passing: true}]
      Westerby: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999], in_passing: true}]
    watched: Eastmarket; Gibbet Hill; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Vessen; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
      vessen: Alder Carr; Ashen Wood; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill; Kingsmead
    seen_lost: {vessen: 3460, orrin: 1455, harrow: 1095}
    destroyed: 1898
control:
  harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans; Tolley
  orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
  vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
gained: Gibbet Hill; Kingsmead
