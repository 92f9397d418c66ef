# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 8
sides:
  harrow:
    forces:
      Cuirassiers: {at: The Pans, came_from: Southwick, stance: evade, unsupplied: true}
      Duke:
        at: Alder Carr
        came_from: Vessen
        goals: Saltmere
        route: Long Acre; Windmill Rise; Saltmere
        toward: Long Acre
        paid: '2'
        unsupplied: true
      Marshal: {at: Harrow, came_from: Tolley}
      Levy: {at: Westerby, came_from: Tolley}
    strengths: {Cuirassiers: 407, Buffs: 982, Greys: 1161, Blues: 1008, Lifeguard: 1209, Ordnance: 134, Levy: 1132}
    counts: {Ordnance: {guns: 7}}
    losses: {Cuirassiers: 493, Buffs: 118, Greys: 139, Blues: 492, Lifeguard: 591, Ordnance: 66, Levy: 368}
    sightings:
      Kingsmead: [{side: orrin, turn: 8, type: horse, size: [200, 499]}]
      Saltmere: [{side: orrin, turn: 8, type: highlanders, size: [1000, 1999]}]
      Southwick: [{side: orrin, turn: 8, type: highlanders, size: [1000, 1999]}]
      The Cairn: [{side: orrin, turn: 8, type: highlanders, size: [2000, 4999]}]
      Windmill Rise: [{side: vessen, turn: 8, type: foot, size: [2000, 4999]}]
    watched: Alder Carr; Dun Orrin; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Alder Carr; Ashen Wood; Gibbet Hill; Harrow; Heron Fen; The Pans; Tolley; Westerby
      orrin: Black Firs; Dun Orrin; Kilbrae; Kingsmead; Saltmere; Southwick; Strath; The Cairn
      vessen: Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Southwick; Strath; Westerby
    seen_lost: {vessen: 1272, harrow: 2123, orrin: 1661}
    destroyed: 2096
  orrin:
    forces:
      Chief: {at: The Cairn, came_from: Strath, goals: Saltmere, route: Saltmere, toward: Saltmere}
      Reivers: {at: Kingsmead, came_from: Ashen Wood}
      Tanist:
        at: Saltmere
        came_from: Windmill Rise
        goals: Westerby
        route: Sedge Moor; Westerby
        toward: Sedge Moor
        paid: '1'
      Latecomers: {at: Southwick, came_from: Kilbrae}
    strengths: {Drovers: 649, Islesmen: 826, Reivers: 266, Glensmen: 1459, Household: 1460, Latecomers: 1125}
    losses: {Drovers: 451, Islesmen: 574, Reivers: 634, Glensmen: 541, Household: 540, Latecomers: 275}
    sightings:
      Ashen Wood: [{side: vessen, turn: 8, type: foot, size: [1470, 1470], unit: Sailors, name: Sailors of the Fleet}]
      Harrow: [{side: harrow, turn: 8, type: foot, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 8, type: horse, size: [200, 499]}]
      Vessen: [{side: vessen, turn: 7, type: foot, size: [1000, 1999], in_passing: true}]
      Westerby: [{side: harrow, turn: 8, type: foot, size: [1000, 1999]}]
      Windmill Rise:
      - {side: vessen, turn: 8, type: foot, size: [1340, 1340], unit: Company, name: The Hired Company}
      - {side: vessen, turn: 8, type: foot, size: [1000, 1999]}
    watched: Ashen Wood; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Heron Fen; The Pans; Tolley; Westerby
      orrin: Alder Carr; Black Firs; Dun Orrin; Kilbrae; Kingsmead; Saltmere; Southwick; Strath; The Cairn
      vessen: Ashen Wood; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Ashen Wood; Southwick; Strath; Westerby
    seen_lost: {orrin: 2789, vessen: 2590, harrow: 928}
    destroyed: 3070
  vessen:
    forces:
      Company: {at: Windmill Rise, came_from: Saltmere}
      Dragoons: {at: Black Firs, came_from: Westerby, stance: evade, unsupplied: true}
      Syndic: {at: Windmill Rise, came_from: Long Acre, goals: Saltmere, route: Saltmere, toward: Saltmere}
      Sailors: {at: Ashen Wood, came_from: Eastmarket, goals: Kingsmead, route: Kingsmead, toward: Kingsmead, paid: '1'}
    strengths: {Pikes: 721, Shot: 619, Dragoons: 122, Arsenal: 198, Coopers: 735, Weavers: 792, Sailors: 1470}
    counts: {Arsenal: {guns: 9}}
    losses: {Pikes: 679, Shot: 581, Dragoons: 678, Arsenal: 152, Coopers: 565, Weavers: 608, Sailors: 30}
    sightings:
      Harrow: [{side: harrow, turn: 8, type: foot, size: [2000, 4999]}]
      Kingsmead: [{side: orrin, turn: 8, type: horse, size: [266, 266], unit: Reivers, name: Border Reivers}]
      Saltmere: [{side: orrin, turn: 8, type: highlanders, size: [1475, 1475], unit: Tanist, name: The Tanist's Host}]
      Southwick: [{side: harrow, turn: 7, type: horse, size: [200, 499], in_passing: true}]
      The Cairn: [{side: orrin, turn: 8, type: highlanders, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 8, type: horse, size: [200, 499]}]
      Westerby: [{side: harrow, turn: 8, type: foot, size: [1000, 1999]}]
    watched: Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Heron Fen; Southwick; The Pans; Tolley; Westerby
      orrin: Dun Orrin; Kilbrae; Kingsmead; Saltmere; Strath; The Cairn
      vessen: Alder Carr; Ashen Wood; Black Firs; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Strath; Westerby
    seen_lost: {vessen: 3130, harrow: 1440, orrin: 2088}
    destroyed: 2876
control:
  harrow: Alder Carr; Gibbet Hill; Harrow; Heron Fen; The Pans; Tolley; Westerby
  orrin: Dun Orrin; Kilbrae; Kingsmead; Saltmere; Southwick; Strath; The Cairn
  vessen: Ashen Wood; Black Firs; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
gained: Southwick; Strath; Westerby
