# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 9
sides:
  harrow:
    forces:
      Cuirassiers: {at: Saltmere, came_from: The Pans}
      Duke: {at: Saltmere, came_from: Gibbet Hill}
      Marshal: {at: Westerby, came_from: Black Firs}
      Levy: {at: Saltmere, came_from: Gibbet Hill}
    strengths: {Cuirassiers: 559, Buffs: 425, Greys: 502, Blues: 1037, Lifeguard: 1244, Ordnance: 137, Castle: 0, Levy: 1397}
    counts: {Ordnance: {guns: 8}}
    losses: {Cuirassiers: 341, Buffs: 675, Greys: 798, Blues: 463, Lifeguard: 556, Ordnance: 63, Castle: 800, Levy: 103}
    sightings:
      Dun Orrin: [{side: orrin, turn: 9, type: highlanders, size: [2000, 4999], in_passing: true}]
      Harrow:
      - {side: orrin, turn: 8, type: highlanders, size: [2227, 2227], unit: Chief, name: The High Chief's Host}
      - {side: orrin, turn: 8, type: horse, size: [418, 418], unit: Reivers, name: Border Reivers}
      Heron Fen: [{side: vessen, turn: 9, type: foot, size: [200, 499]}]
      Windmill Rise: [{side: vessen, turn: 9, type: foot, size: [2000, 4999]}]
    watched: Black Firs; Dun Orrin; Eastmarket; Gibbet Hill; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Black Firs; Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans; Westerby
      orrin: Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley
      vessen: Alder Carr; Eastmarket; Heron Fen; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Heron Fen; Westerby
    seen_lost: {harrow: 2932, vessen: 3407, orrin: 1931}
    destroyed: 4501
  orrin:
    forces:
      Chief:
        at: Ashen Wood
        came_from: Harrow
        goals: Eastmarket
        route: Eastmarket
        toward: Eastmarket
        paid: 1/2
        unsupplied: true
      Hearth: {at: Dun Orrin}
      Reivers: {at: Harrow, came_from: Tolley, unsupplied: true}
      Tanist: {at: Alder Carr, came_from: Southwick, goals: Vessen, route: Vessen, toward: Vessen, paid: 1/2}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 397, Glensmen: 1058, Household: 1057}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 503, Glensmen: 942, Household: 943}
    sightings:
      Saltmere: [{side: harrow, turn: 7, type: foot, size: [2000, 4999], in_passing: true}]
      Vessen: [{side: vessen, turn: 9, type: garrison, size: [500, 999]}]
      Westerby: [{side: harrow, turn: 9, type: foot, size: [500, 999]}]
    watched: Alder Carr; Ashen Wood; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Long Acre; Southwick; Strath; The Pans; Tolley; Vessen; Westerby
    control:
      harrow: Gibbet Hill; Kingsmead; Saltmere; The Pans; Westerby
      orrin: Alder Carr; Ashen Wood; Black Firs; Dun Orrin; Harrow; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley
      vessen: Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Alder Carr; Ashen Wood; Westerby
    seen_lost: {vessen: 1595, orrin: 2592, harrow: 2112}
    destroyed: 3259
  vessen:
    forces:
      Company: {at: Heron Fen, came_from: Windmill Rise, goals: Eastmarket, route: Eastmarket, toward: Eastmarket}
      Dragoons:
        at: Windmill Rise
        came_from: Saltmere
        goals: Tolley
        route: Saltmere; Gibbet Hill; Kingsmead; Tolley
        stance: cautious
        toward: Saltmere
        paid: '1'
      Syndic:
        at: Windmill Rise
        came_from: Saltmere
        goals: Kilbrae
        route: Saltmere; The Cairn; Strath; Dun Orrin; Kilbrae
        stance: cautious
        toward: Saltmere
        paid: '1'
      Watch: {at: Vessen}
      Sailors:
        at: Windmill Rise
        came_from: Saltmere
        goals: Westerby
        route: Saltmere; Sedge Moor; Westerby
        stance: cautious
        toward: Saltmere
        paid: '1'
    strengths: {Dragoons: 158, Pikes: 249, Shot: 214, Arsenal: 266, Coopers: 988, Weavers: 1064, Sailors: 741}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 642, Pikes: 1151, Shot: 986, Arsenal: 84, Coopers: 312, Weavers: 336, Sailors: 759}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: harrow, turn: 6, type: garrison, size: [500, 999], in_passing: true}]
      Saltmere: [{side: harrow, turn: 9, type: foot, size: [2000, 4999]}]
    watched: Eastmarket; Gibbet Hill; Heron Fen; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; The Cairn; The Pans; Vessen; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Ashen Wood; Eastmarket; Heron Fen; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Heron Fen
    seen_lost: {vessen: 4270, orrin: 1621, harrow: 1065}
    destroyed: 2034
control:
  harrow: Black Firs; Gibbet Hill; Kingsmead; Saltmere; The Pans; Westerby
  orrin: Alder Carr; Ashen Wood; Dun Orrin; Harrow; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley
  vessen: Eastmarket; Heron Fen; Long Acre; Staithe; Vessen; Windmill Rise
gained: Alder Carr; Ashen Wood; Heron Fen; Westerby
