# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 5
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
        paid: '1'
        unsupplied: true
      Duke: {at: Saltmere, came_from: Gibbet Hill}
      Marshal: {at: Westerby, came_from: Black Firs, stance: cautious}
      Levy: {at: Ashen Wood, came_from: Harrow, goals: Eastmarket, route: Eastmarket, toward: Eastmarket}
    strengths: {Cuirassiers: 633, Buffs: 635, Greys: 750, Blues: 1326, Lifeguard: 1590, Ordnance: 176, Castle: 620}
    counts: {Ordnance: {guns: 9}}
    losses: {Cuirassiers: 267, Buffs: 465, Greys: 550, Blues: 174, Lifeguard: 210, Ordnance: 24, Castle: 180}
    sightings:
      Dun Orrin: [{side: orrin, turn: 5, type: highlanders, size: [2000, 4999], in_passing: true}]
      Kingsmead: [{side: vessen, turn: 5, type: foot, size: [1000, 1999]}]
      Southwick: [{side: orrin, turn: 5, type: highlanders, size: [2000, 4999]}]
      Tolley: [{side: orrin, turn: 5, type: highlanders, size: [2000, 4999]}]
      Windmill Rise: [{side: vessen, turn: 5, type: foot, size: [2000, 4999]}]
    watched: Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Black Firs; Gibbet Hill; Harrow; Saltmere; The Pans; Westerby
      orrin: Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley
      vessen: Alder Carr; Eastmarket; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Kingsmead; The Pans; Tolley; Westerby
    seen_lost: {harrow: 1565, vessen: 1526, orrin: 1580}
    destroyed: 2269
  orrin:
    forces:
      Chief: {at: Tolley, came_from: Westerby, unsupplied: true}
      Hearth: {at: Dun Orrin}
      Reivers:
        at: Tolley
        came_from: Westerby
        goals: Eastmarket
        route: Harrow; Ashen Wood; Eastmarket
        stance: cautious
        toward: Harrow
        paid: 1/2
        unsupplied: true
      Tanist: {at: Southwick, came_from: Alder Carr}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 473, Glensmen: 1262, Household: 1261}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 427, Glensmen: 738, Household: 739}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [680, 680], unit: Dragoons, name: Toll Dragoons}]
      Harrow: [{side: harrow, turn: 5, type: garrison, size: [500, 999]}]
      Kingsmead: [{side: vessen, turn: 5, type: foot, size: [1301, 1301], unit: Company, name: The Hired Company}]
      Saltmere: [{side: harrow, turn: 5, type: foot, size: [2000, 4999], in_passing: true}]
      The Pans: [{side: harrow, turn: 5, type: horse, size: [500, 999]}]
      Vessen: [{side: vessen, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
      Westerby: [{side: harrow, turn: 5, type: foot, size: [1000, 1999]}]
    watched: Dun Orrin; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Saltmere; The Pans; Westerby
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley
      vessen: Alder Carr; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Kingsmead; The Pans; Tolley; Westerby
    seen_lost: {vessen: 1595, orrin: 2241, harrow: 1187}
    destroyed: 2334
  vessen:
    forces:
      Company: {at: Kingsmead, came_from: Tolley}
      Dragoons: {at: Windmill Rise, came_from: Long Acre, goals: Saltmere, route: Saltmere, toward: Saltmere}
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
    strengths: {Dragoons: 442, Pikes: 700, Shot: 601, Arsenal: 266, Coopers: 988, Weavers: 1064}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 358, Pikes: 700, Shot: 599, Arsenal: 84, Coopers: 312, Weavers: 336}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: harrow, turn: 5, type: garrison, size: [500, 999]}]
      Saltmere: [{side: harrow, turn: 5, type: foot, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 5, type: highlanders, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 5, type: horse, size: [500, 999]}]
      Tolley:
      - {side: orrin, turn: 5, type: highlanders, size: [2656, 2656], unit: Chief, name: The High Chief's Host}
      - {side: orrin, turn: 5, type: horse, size: [498, 498], unit: Reivers, name: Border Reivers}
      Westerby: [{side: harrow, turn: 5, type: foot, size: [1000, 1999], in_passing: true}]
    watched: Alder Carr; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Saltmere; The Pans; Westerby
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley
      vessen: Alder Carr; Ashen Wood; Eastmarket; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Kingsmead; Sedge Moor; The Pans; Tolley; Westerby
    seen_lost: {vessen: 2389, orrin: 1621, harrow: 623}
    destroyed: 1592
control:
  harrow: Ashen Wood; Black Firs; Gibbet Hill; Harrow; Saltmere; The Pans; Westerby
  orrin: Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley
  vessen: Alder Carr; Eastmarket; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
gained: Ashen Wood; Kingsmead; The Pans; Tolley; Westerby
