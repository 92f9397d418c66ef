# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 2
sides:
  harrow:
    forces:
      Castle: {at: Harrow}
      Cuirassiers: {at: Harrow, came_from: Ashen Wood, stance: cautious}
      Duke: {at: Saltmere, came_from: Gibbet Hill}
      Marshal: {at: Westerby, came_from: Black Firs}
    due: [Levy]
    strengths: {Cuirassiers: 702, Buffs: 902, Greys: 1066, Blues: 1395, Lifeguard: 1674, Ordnance: 186}
    counts: {Ordnance: {guns: 9}}
    losses: {Cuirassiers: 198, Buffs: 198, Greys: 234, Blues: 105, Lifeguard: 126, Ordnance: 14}
    sightings:
      Ashen Wood: [{side: vessen, turn: 2, type: foot, size: [2392, 2392], unit: Company, name: The Hired Company}]
      Black Firs: [{side: orrin, turn: 2, type: horse, size: [792, 792], unit: Reivers, name: Border Reivers}]
      Dun Orrin: [{side: orrin, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
      The Cairn: [{side: orrin, turn: 2, type: highlanders, size: [3040, 3040], unit: Chief, name: The High Chief's Host}]
      Windmill Rise: [{side: vessen, turn: 2, type: foot, size: [2318, 2318], unit: Syndic, name: The Syndic's Army}]
    watched: Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Saltmere; Sedge Moor; Staithe; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley; Westerby
      orrin: Black Firs; Dun Orrin; Kilbrae; Strath; The Cairn
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Saltmere; The Cairn; Windmill Rise
    seen_lost: {harrow: 875, vessen: 940, orrin: 1068}
    destroyed: 1171
  orrin:
    forces:
      Chief: {at: The Cairn, came_from: Saltmere}
      Hearth: {at: Dun Orrin}
      Reivers:
        at: Black Firs
        came_from: Dun Orrin
        goals: Tolley
        route: Westerby; Tolley
        stance: cautious
        toward: Westerby
        paid: '2'
      Tanist: {at: Southwick, came_from: Alder Carr}
    due: [Latecomers]
    strengths: {Drovers: 1176, Islesmen: 1176, Reivers: 792, Glensmen: 1520, Household: 1520}
    losses: {Drovers: 224, Islesmen: 224, Reivers: 108, Glensmen: 480, Household: 480}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [680, 680], unit: Dragoons, name: Toll Dragoons}]
      Saltmere: [{side: harrow, turn: 2, type: foot, size: [3255, 3255], unit: Duke, name: The Duke's Army}]
      Vessen: [{side: vessen, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
      Westerby: [{side: harrow, turn: 2, type: foot, size: [1968, 1968], unit: Marshal, name: The Marshal's Wing}]
    watched: Alder Carr; Black Firs; Dun Orrin; Gibbet Hill; Heron Fen; Kilbrae; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley; Westerby
      orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath; The Cairn
      vessen: Alder Carr; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill; Saltmere; Windmill Rise
    seen_lost: {vessen: 852, orrin: 1516, harrow: 677}
    destroyed: 1081
  vessen:
    forces:
      Company: {at: Ashen Wood, came_from: Eastmarket, goals: Harrow, route: Harrow}
      Dragoons:
        at: Alder Carr
        came_from: Vessen
        goals: Kilbrae
        route: Southwick; Kilbrae
        stance: cautious
        toward: Southwick
        paid: '2'
      Syndic: {at: Windmill Rise, came_from: Saltmere}
      Watch: {at: Vessen}
    due: [Sailors]
    strengths: {Dragoons: 680, Pikes: 1288, Shot: 1104, Arsenal: 266, Coopers: 988, Weavers: 1064}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 120, Pikes: 112, Shot: 96, Arsenal: 84, Coopers: 312, Weavers: 336}
    sightings:
      Harrow:
      - {side: harrow, turn: 2, type: horse, size: [702, 702], unit: Cuirassiers, name: Harrow Cuirassiers}
      - {side: harrow, turn: 2, type: garrison, size: [500, 999]}
      Saltmere: [{side: harrow, turn: 2, type: foot, size: [3255, 3255], unit: Duke, name: The Duke's Army}]
      Southwick: [{side: orrin, turn: 2, type: highlanders, size: [2352, 2352], unit: Tanist, name: The Tanist's Host}]
      The Cairn: [{side: orrin, turn: 2, type: highlanders, size: [3040, 3040], unit: Chief, name: The High Chief's Host}]
    watched: Alder Carr; Ashen Wood; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; The Cairn; The Pans; Vessen; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath; The Cairn
      vessen: Alder Carr; Ashen Wood; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Ashen Wood; Gibbet Hill; Saltmere; The Cairn
    seen_lost: {vessen: 1060, orrin: 1408, harrow: 443}
    destroyed: 1199
control:
  harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; Tolley; Westerby
  orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath; The Cairn
  vessen: Alder Carr; Ashen Wood; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
gained: Ashen Wood; Saltmere
