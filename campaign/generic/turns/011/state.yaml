# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 11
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
      Marshal:
        at: The Pans
        came_from: Saltmere
        goals: Southwick
        route: Southwick
        stance: cautious
        toward: Southwick
        paid: '2'
        unsupplied: true
      Levy: {at: Saltmere, came_from: Gibbet Hill, unsupplied: true}
    strengths: {Cuirassiers: 489, Buffs: 466, Greys: 551, Blues: 818, Lifeguard: 982, Ordnance: 107, Castle: 0, Levy: 1161}
    counts: {Ordnance: {guns: 8}}
    losses: {Cuirassiers: 411, Buffs: 634, Greys: 749, Blues: 682, Lifeguard: 818, Ordnance: 93, Castle: 800, Levy: 339}
    sightings:
      Dun Orrin: [{side: orrin, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: orrin, turn: 8, type: highlanders, size: [2684, 2684], unit: Chief, name: The High Chief's Host}]
      Southwick: [{side: orrin, turn: 11, type: highlanders, size: [2000, 4999]}]
      Tolley: [{side: orrin, turn: 8, type: horse, size: [500, 999], in_passing: true}]
      Westerby: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999], in_passing: true}]
      Windmill Rise: [{side: vessen, turn: 11, type: foot, size: [2000, 4999]}]
    watched: Gibbet Hill; Heron Fen; Kilbrae; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    seen_lost: {harrow: 2854, vessen: 3710, orrin: 1692}
    destroyed: 4565
  orrin:
    forces:
      Chief: {at: Vessen, came_from: Staithe}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Harrow, came_from: Tolley}
      Tanist: {at: Southwick, came_from: Alder Carr}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 524, Glensmen: 1262, Household: 1261}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 376, Glensmen: 738, Household: 739}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [680, 680], unit: Dragoons, name: Toll Dragoons}]
      Saltmere: [{side: harrow, turn: 8, type: foot, size: [2000, 4999], in_passing: true}]
      The Pans: [{side: harrow, turn: 11, type: foot, size: [1000, 1999]}]
    watched: Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Southwick; Staithe; Strath; The Pans; Tolley; Vessen; Westerby
    control:
      harrow: Gibbet Hill; Kingsmead; Saltmere; The Pans
      orrin: Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Harrow; Kilbrae; Sedge Moor; Southwick; Staithe; Strath; The Cairn; Tolley; Vessen; Westerby
      vessen: Alder Carr; Long Acre; Windmill Rise
    gained: Staithe; Vessen
    seen_lost: {vessen: 1890, orrin: 2348, harrow: 1807}
    destroyed: 3249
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
        unsupplied: true
      Dragoons:
        at: Windmill Rise
        came_from: Saltmere
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        paid: '1'
        unsupplied: true
      Syndic:
        at: Windmill Rise
        came_from: Saltmere
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        paid: '1'
        unsupplied: true
      Sailors:
        at: Windmill Rise
        came_from: Saltmere
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        paid: '1'
        unsupplied: true
    strengths: {Dragoons: 166, Pikes: 291, Shot: 248, Arsenal: 252, Coopers: 939, Weavers: 1011, Sailors: 780, Watch: 0}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 634, Pikes: 1109, Shot: 952, Arsenal: 98, Coopers: 361, Weavers: 389, Sailors: 720, Watch: 800}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: harrow, turn: 6, type: garrison, size: [500, 999], in_passing: true}]
      Saltmere: [{side: harrow, turn: 11, type: foot, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 11, type: highlanders, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 11, type: foot, size: [1000, 1999]}]
      Tolley: [{side: harrow, turn: 6, type: foot, size: [1000, 1999], in_passing: true}]
      Vessen: [{side: orrin, turn: 11, type: highlanders, size: [2523, 2523], unit: Chief, name: The High Chief's Host}]
    watched: Eastmarket; Gibbet Hill; Heron Fen; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; The Cairn; The Pans; Vessen; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Eastmarket; Kilbrae; Sedge Moor; Southwick; Staithe; Strath; The Cairn; Vessen; Westerby
      vessen: Alder Carr; Ashen Wood; Long Acre; Windmill Rise
    gained: Staithe; Vessen
    seen_lost: {vessen: 4868, orrin: 1616, harrow: 1292}
    destroyed: 2256
control:
  harrow: Gibbet Hill; Kingsmead; Saltmere; The Pans
  orrin: Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Harrow; Kilbrae; Sedge Moor; Southwick; Staithe; Strath; The Cairn; Tolley; Vessen; Westerby
  vessen: Alder Carr; Long Acre; Windmill Rise
gained: Staithe; Vessen
