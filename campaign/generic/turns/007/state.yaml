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
      Marshal:
        at: Black Firs
        came_from: Westerby
        goals: Westerby
        route: Westerby
        stance: cautious
        toward: Westerby
        paid: '2'
        unsupplied: true
      Levy: {at: Gibbet Hill, came_from: Kingsmead, goals: Saltmere, route: Saltmere, toward: Saltmere}
    strengths: {Cuirassiers: 601, Buffs: 447, Greys: 529, Blues: 1113, Lifeguard: 1336, Ordnance: 147, Castle: 620}
    counts: {Ordnance: {guns: 8}}
    losses: {Cuirassiers: 299, Buffs: 653, Greys: 771, Blues: 387, Lifeguard: 464, Ordnance: 53, Castle: 180}
    sightings:
      Dun Orrin: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999]}]
      Tolley: [{side: orrin, turn: 7, type: horse, size: [200, 499]}]
      Westerby: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999]}]
      Windmill Rise:
      - {side: vessen, turn: 7, type: foot, size: [712, 712], unit: Company, name: The Hired Company}
      - {side: vessen, turn: 7, type: horse, size: [243, 243], unit: Dragoons, name: Toll Dragoons}
      - {side: vessen, turn: 7, type: foot, size: [1140, 1140], unit: Sailors, name: Sailors of the Fleet}
      - {side: vessen, turn: 7, type: foot, size: [2000, 4999]}
    watched: Black Firs; Dun Orrin; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Black Firs; Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans
      orrin: Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill; Kingsmead
    seen_lost: {harrow: 2219, vessen: 2674, orrin: 1820}
    destroyed: 3657
  orrin:
    forces:
      Chief: {at: Westerby, came_from: Tolley}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Tolley, came_from: Westerby}
      Tanist: {at: Southwick, came_from: Alder Carr}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 435, Glensmen: 1161, Household: 1160}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 465, Glensmen: 839, Household: 840}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [680, 680], unit: Dragoons, name: Toll Dragoons}]
      Gibbet Hill: [{side: harrow, turn: 7, type: foot, size: [1000, 1999]}]
      Harrow: [{side: harrow, turn: 7, type: garrison, size: [500, 999]}]
      Saltmere: [{side: harrow, turn: 7, type: foot, size: [2000, 4999], in_passing: true}]
      The Pans: [{side: harrow, turn: 7, type: horse, size: [500, 999]}]
      Vessen: [{side: vessen, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
    watched: Dun Orrin; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill; Kingsmead
    seen_lost: {vessen: 1595, orrin: 2481, harrow: 1492}
    destroyed: 2639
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
    strengths: {Dragoons: 243, Pikes: 383, Shot: 329, Arsenal: 266, Coopers: 988, Weavers: 1064, Sailors: 1140}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 557, Pikes: 1017, Shot: 871, Arsenal: 84, Coopers: 312, Weavers: 336, Sailors: 360}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Gibbet Hill: [{side: harrow, turn: 7, type: foot, size: [1000, 1999]}]
      Harrow: [{side: harrow, turn: 6, type: garrison, size: [500, 999], in_passing: true}]
      Saltmere: [{side: harrow, turn: 7, type: foot, size: [2596, 2596], unit: Duke, name: The Duke's Army}]
      Southwick: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 7, type: horse, size: [500, 999]}]
      Westerby: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999], in_passing: true}]
    watched: Eastmarket; Gibbet Hill; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Vessen; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Ashen Wood; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill; Kingsmead
    seen_lost: {vessen: 3537, orrin: 1621, harrow: 972}
    destroyed: 1941
control:
  harrow: Ashen Wood; Black Firs; Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans
  orrin: Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
  vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
gained: Gibbet Hill; Kingsmead
