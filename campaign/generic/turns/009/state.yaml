# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 9
sides:
  harrow:
    forces:
      Cuirassiers:
        at: The Pans
        came_from: Saltmere
        goals: Vessen
        route: Windmill Rise; Long Acre; Vessen
        stance: cautious
        toward: Windmill Rise
        paid: '2'
        unsupplied: true
      Duke: {at: Saltmere, came_from: Gibbet Hill, unsupplied: true}
      Marshal: {at: Saltmere, came_from: Gibbet Hill, unsupplied: true}
      Levy: {at: Saltmere, came_from: Gibbet Hill, unsupplied: true}
    strengths: {Cuirassiers: 542, Buffs: 516, Greys: 610, Blues: 906, Lifeguard: 1088, Ordnance: 119, Castle: 0, Levy: 1287}
    counts: {Ordnance: {guns: 8}}
    losses: {Cuirassiers: 358, Buffs: 584, Greys: 690, Blues: 594, Lifeguard: 712, Ordnance: 81, Castle: 800, Levy: 213}
    sightings:
      Dun Orrin: [{side: orrin, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: orrin, turn: 8, type: highlanders, size: [2684, 2684], unit: Chief, name: The High Chief's Host}]
      Southwick: [{side: orrin, turn: 9, type: highlanders, size: [2000, 4999]}]
      Tolley: [{side: orrin, turn: 8, type: horse, size: [500, 999], in_passing: true}]
      Westerby: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999], in_passing: true}]
      Windmill Rise: [{side: vessen, turn: 9, type: foot, size: [2000, 4999]}]
    watched: Gibbet Hill; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    seen_lost: {harrow: 2854, vessen: 3710, orrin: 1692}
    destroyed: 4565
  orrin:
    forces:
      Chief: {at: Ashen Wood, came_from: Harrow, goals: Eastmarket, route: Eastmarket, toward: Eastmarket, paid: 1/2}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Harrow, came_from: Tolley}
      Tanist: {at: Southwick, came_from: Alder Carr}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 524, Glensmen: 1342, Household: 1342}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 376, Glensmen: 658, Household: 658}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [680, 680], unit: Dragoons, name: Toll Dragoons}]
      Saltmere: [{side: harrow, turn: 8, type: foot, size: [2000, 4999], in_passing: true}]
      The Pans: [{side: harrow, turn: 9, type: horse, size: [500, 999]}]
      Vessen: [{side: vessen, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
    watched: Ashen Wood; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Sedge Moor; Southwick; Strath; The Pans; Tolley; Westerby
    control:
      harrow: Gibbet Hill; Kingsmead; Saltmere; The Pans
      orrin: Ashen Wood; Black Firs; Dun Orrin; Harrow; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Ashen Wood; Eastmarket
    seen_lost: {vessen: 1090, orrin: 2187, harrow: 1807}
    destroyed: 2449
  vessen:
    forces:
      Company:
        at: Windmill Rise
        came_from: Saltmere
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        paid: '1'
      Dragoons:
        at: Windmill Rise
        came_from: Saltmere
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        paid: '1'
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
        came_from: Saltmere
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        paid: '1'
    strengths: {Dragoons: 175, Pikes: 306, Shot: 262, Arsenal: 266, Coopers: 988, Weavers: 1064, Sailors: 821}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 625, Pikes: 1094, Shot: 938, Arsenal: 84, Coopers: 312, Weavers: 336, Sailors: 679}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: harrow, turn: 6, type: garrison, size: [500, 999], in_passing: true}]
      Saltmere: [{side: harrow, turn: 9, type: foot, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 9, type: highlanders, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 9, type: horse, size: [500, 999]}]
      Tolley: [{side: harrow, turn: 6, type: foot, size: [1000, 1999], in_passing: true}]
    watched: Eastmarket; Gibbet Hill; Heron Fen; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; The Cairn; The Pans; Vessen; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
      vessen: Alder Carr; Ashen Wood; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    seen_lost: {vessen: 4068, orrin: 1455, harrow: 1292}
    destroyed: 2095
control:
  harrow: Gibbet Hill; Kingsmead; Saltmere; The Pans
  orrin: Ashen Wood; Black Firs; Dun Orrin; Harrow; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
  vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
gained: Ashen Wood
