# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 6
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
        paid: '2'
        unsupplied: true
      Duke: {at: Saltmere, came_from: Gibbet Hill, unsupplied: true}
      Marshal: {at: Black Firs, came_from: Westerby, stance: evade, unsupplied: true}
      Levy: {at: Harrow, came_from: Ashen Wood}
    strengths: {Cuirassiers: 601, Buffs: 471, Greys: 556, Blues: 1197, Lifeguard: 1436, Ordnance: 158, Castle: 620}
    counts: {Ordnance: {guns: 9}}
    losses: {Cuirassiers: 299, Buffs: 629, Greys: 744, Blues: 303, Lifeguard: 364, Ordnance: 42, Castle: 180}
    sightings:
      Dun Orrin: [{side: orrin, turn: 6, type: highlanders, size: [2000, 4999]}]
      Gibbet Hill: [{side: vessen, turn: 6, type: foot, size: [937, 937], unit: Company, name: The Hired Company}]
      Southwick: [{side: orrin, turn: 6, type: highlanders, size: [2000, 4999]}]
      Westerby:
      - {side: orrin, turn: 6, type: highlanders, size: [2321, 2321], unit: Chief, name: The High Chief's Host}
      - {side: orrin, turn: 6, type: horse, size: [435, 435], unit: Reivers, name: Border Reivers}
      Windmill Rise:
      - {side: vessen, turn: 6, type: horse, size: [319, 319], unit: Dragoons, name: Toll Dragoons}
      - {side: vessen, turn: 6, type: foot, size: [2000, 4999]}
    watched: Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Black Firs; Harrow; Saltmere; The Pans
      orrin: Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Eastmarket; Gibbet Hill; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill; Westerby
    seen_lost: {harrow: 2024, vessen: 2013, orrin: 1820}
    destroyed: 2996
  orrin:
    forces:
      Chief: {at: Westerby, came_from: Tolley}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Westerby, came_from: Tolley}
      Tanist: {at: Southwick, came_from: Alder Carr}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 435, Glensmen: 1161, Household: 1160}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 465, Glensmen: 839, Household: 840}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [680, 680], unit: Dragoons, name: Toll Dragoons}]
      Gibbet Hill: [{side: vessen, turn: 6, type: foot, size: [500, 999]}]
      Harrow: [{side: harrow, turn: 6, type: foot, size: [2000, 4999]}]
      Saltmere: [{side: harrow, turn: 6, type: foot, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 6, type: horse, size: [500, 999]}]
      Vessen: [{side: vessen, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
    watched: Dun Orrin; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
    control:
      harrow: Ashen Wood; Harrow; Saltmere; The Pans
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Gibbet Hill; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill; Westerby
    seen_lost: {vessen: 1595, orrin: 2481, harrow: 1492}
    destroyed: 2639
  vessen:
    forces:
      Company: {at: Gibbet Hill, came_from: Saltmere}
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
      Sailors:
        at: Windmill Rise
        came_from: Long Acre
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        paid: '1'
    strengths: {Dragoons: 319, Pikes: 504, Shot: 433, Arsenal: 266, Coopers: 988, Weavers: 1064}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 481, Pikes: 896, Shot: 767, Arsenal: 84, Coopers: 312, Weavers: 336}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: harrow, turn: 6, type: garrison, size: [500, 999], in_passing: true}]
      Saltmere: [{side: harrow, turn: 6, type: foot, size: [2938, 2938], unit: Duke, name: The Duke's Army}]
      Southwick: [{side: orrin, turn: 6, type: highlanders, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 6, type: horse, size: [500, 999]}]
      Westerby: [{side: orrin, turn: 6, type: highlanders, size: [2000, 4999], in_passing: true}]
    watched: Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Harrow; Saltmere; The Pans
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Ashen Wood; Eastmarket; Gibbet Hill; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill; Westerby
    seen_lost: {vessen: 2876, orrin: 1621, harrow: 777}
    destroyed: 1746
control:
  harrow: Ashen Wood; Black Firs; Harrow; Saltmere; The Pans
  orrin: Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
  vessen: Alder Carr; Eastmarket; Gibbet Hill; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
gained: Gibbet Hill; Westerby
