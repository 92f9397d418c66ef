# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 10
sides:
  harrow:
    forces:
      Cuirassiers: {at: The Pans, came_from: Saltmere, goals: Southwick, route: Southwick, toward: Southwick, unsupplied: true}
      Duke: {at: Saltmere, came_from: Gibbet Hill}
      Marshal: {at: Tolley, came_from: Westerby}
      Levy: {at: Saltmere, came_from: Gibbet Hill}
    strengths: {Cuirassiers: 504, Buffs: 391, Greys: 462, Blues: 1037, Lifeguard: 1244, Ordnance: 137, Castle: 0, Levy: 1397}
    counts: {Ordnance: {guns: 8}}
    losses: {Cuirassiers: 396, Buffs: 709, Greys: 838, Blues: 463, Lifeguard: 556, Ordnance: 63, Castle: 800, Levy: 103}
    sightings:
      Dun Orrin: [{side: orrin, turn: 9, type: highlanders, size: [2000, 4999], in_passing: true}]
      Eastmarket: [{side: orrin, turn: 10, type: highlanders, size: [2000, 4999], in_passing: true}]
      Gibbet Hill: [{side: vessen, turn: 10, type: foot, size: [200, 499]}]
      Harrow: [{side: orrin, turn: 10, type: horse, size: [310, 310], unit: Reivers, name: Border Reivers}]
      Windmill Rise:
      - {side: vessen, turn: 10, type: horse, size: [113, 113], unit: Dragoons, name: Toll Dragoons}
      - {side: vessen, turn: 10, type: foot, size: [2000, 4999]}
    watched: Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Black Firs; Kingsmead; Saltmere; The Pans; Tolley; Westerby
      orrin: Dun Orrin; Eastmarket; Harrow; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn
      vessen: Alder Carr; Gibbet Hill; Heron Fen; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Eastmarket; Gibbet Hill; Harrow; Tolley
    seen_lost: {harrow: 3034, vessen: 3452, orrin: 2018}
    destroyed: 4633
  orrin:
    forces:
      Chief: {at: Eastmarket, came_from: Ashen Wood}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Harrow, came_from: Tolley}
      Tanist: {at: Vessen, came_from: Alder Carr}
      Latecomers: {at: Black Firs, came_from: Dun Orrin, goals: Westerby, route: Westerby, toward: Westerby, paid: 1/2}
    strengths: {Drovers: 1060, Islesmen: 1061, Reivers: 310, Glensmen: 1058, Household: 1057}
    losses: {Drovers: 340, Islesmen: 339, Reivers: 590, Glensmen: 942, Household: 943}
    sightings:
      Gibbet Hill: [{side: vessen, turn: 10, type: foot, size: [200, 499]}]
      Saltmere: [{side: harrow, turn: 7, type: foot, size: [2000, 4999], in_passing: true}]
      Tolley: [{side: harrow, turn: 10, type: foot, size: [853, 853], unit: Marshal, name: The Marshal's Wing}]
    watched: Alder Carr; Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Sedge Moor; Southwick; Staithe; Strath; Tolley; Vessen; Westerby
    control:
      harrow: Kingsmead; Saltmere; The Pans; Tolley; Westerby
      orrin: Alder Carr; Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Harrow; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Vessen
      vessen: Gibbet Hill; Heron Fen; Long Acre; Staithe; Windmill Rise
    gained: Eastmarket; Gibbet Hill; Heron Fen; Tolley; Vessen
    seen_lost: {vessen: 2395, orrin: 2863, harrow: 2186}
    destroyed: 4133
  vessen:
    forces:
      Company:
        at: Gibbet Hill
        came_from: Heron Fen
        goals: Harrow
        route: Kingsmead; Harrow
        toward: Kingsmead
        unsupplied: true
      Dragoons: {at: Windmill Rise, came_from: The Pans, unsupplied: true}
      Syndic:
        at: Windmill Rise
        came_from: Saltmere
        goals: Southwick
        route: The Pans; Southwick
        toward: The Pans
        paid: '2'
        unsupplied: true
      Sailors:
        at: Windmill Rise
        came_from: Saltmere
        goals: Westerby
        route: Saltmere; Sedge Moor; Westerby
        stance: cautious
        toward: Saltmere
        paid: '1'
        unsupplied: true
    strengths: {Dragoons: 107, Pikes: 236, Shot: 203, Arsenal: 253, Coopers: 939, Weavers: 1011, Sailors: 703, Watch: 0}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 693, Pikes: 1164, Shot: 997, Arsenal: 97, Coopers: 361, Weavers: 389, Sailors: 797, Watch: 800}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Eastmarket: [{side: orrin, turn: 10, type: highlanders, size: [2000, 4999]}]
      Harrow: [{side: harrow, turn: 6, type: garrison, size: [500, 999], in_passing: true}]
      Saltmere: [{side: harrow, turn: 10, type: foot, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 10, type: horse, size: [531, 531], unit: Cuirassiers, name: Harrow Cuirassiers}]
      Vessen: [{side: orrin, turn: 10, type: highlanders, size: [2121, 2121], unit: Tanist, name: The Tanist's Host}]
    watched: Eastmarket; Gibbet Hill; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Vessen; Windmill Rise
    control:
      harrow: Harrow; Kingsmead; Saltmere; The Pans
      orrin: Black Firs; Dun Orrin; Eastmarket; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Vessen; Westerby
      vessen: Alder Carr; Ashen Wood; Gibbet Hill; Heron Fen; Long Acre; Staithe; Windmill Rise
    gained: Eastmarket; Gibbet Hill; Vessen
    seen_lost: {vessen: 5115, orrin: 1805, harrow: 1093}
    destroyed: 2246
control:
  harrow: Kingsmead; Saltmere; The Pans; Tolley; Westerby
  orrin: Alder Carr; Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Harrow; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Vessen
  vessen: Gibbet Hill; Heron Fen; Long Acre; Staithe; Windmill Rise
gained: Black Firs; Eastmarket; Gibbet Hill; Tolley; Vessen
