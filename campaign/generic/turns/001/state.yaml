# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 1
sides:
  harrow:
    forces:
      Cuirassiers: {at: Ashen Wood, came_from: Eastmarket}
      Duke: {at: Gibbet Hill, came_from: Kingsmead, goals: Saltmere, route: Saltmere, toward: Saltmere}
      Marshal: {at: Westerby, came_from: Tolley}
    due: [Levy]
    strengths: {Cuirassiers: 648, Buffs: 1045, Greys: 1235}
    losses: {Cuirassiers: 252, Buffs: 55, Greys: 65}
    sightings:
      Eastmarket: [{side: vessen, turn: 1, type: foot, size: [2470, 2470], unit: Company, name: The Hired Company}]
      Westerby: [{side: orrin, turn: 1, type: horse, size: [738, 738], unit: Reivers, name: Border Reivers}]
      Windmill Rise: [{side: vessen, turn: 1, type: foot, size: [2000, 4999], in_passing: true}]
    watched: Ashen Wood; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Staithe; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Tolley; Westerby
      orrin: Black Firs; Dun Orrin; Kilbrae; Strath
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Eastmarket; Gibbet Hill; Westerby; Windmill Rise
    seen_lost: {vessen: 130, harrow: 372, orrin: 162}
    destroyed: 292
  orrin:
    forces:
      Chief: {at: The Cairn, came_from: Strath, goals: Saltmere, route: Saltmere, toward: Saltmere}
      Reivers: {at: Westerby, came_from: Black Firs}
      Tanist: {at: Southwick, came_from: Kilbrae}
    due: [Latecomers]
    strengths: {Drovers: 1078, Islesmen: 1372, Reivers: 738}
    losses: {Drovers: 22, Islesmen: 28, Reivers: 162}
    sightings:
      Gibbet Hill: [{side: harrow, turn: 1, type: foot, size: [2000, 4999]}]
      Westerby: [{side: harrow, turn: 1, type: foot, size: [2280, 2280], unit: Marshal, name: The Marshal's Wing}]
    watched: Black Firs; Dun Orrin; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Tolley; Westerby
      orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath; The Cairn
      vessen: Alder Carr; Long Acre; Staithe; Vessen
    gained: Gibbet Hill; Southwick; The Cairn; Westerby
    seen_lost: {orrin: 212, vessen: 280, harrow: 120}
    destroyed: 400
  vessen:
    forces:
      Company: {at: Eastmarket, came_from: Staithe}
      Dragoons: {at: Alder Carr, came_from: Southwick}
      Syndic: {at: Windmill Rise, came_from: Long Acre, goals: Saltmere, route: Saltmere, toward: Saltmere}
    due: [Sailors]
    strengths: {Pikes: 1330, Shot: 1140, Dragoons: 520}
    losses: {Pikes: 70, Shot: 60, Dragoons: 280}
    sightings:
      Southwick: [{side: orrin, turn: 1, type: highlanders, size: [2450, 2450], unit: Tanist, name: The Tanist's Host}]
      The Cairn: [{side: orrin, turn: 1, type: highlanders, size: [2000, 4999], in_passing: true}]
    watched: Alder Carr; Dun Orrin; Eastmarket; Heron Fen; Kilbrae; Long Acre; Saltmere; Southwick; Staithe; Strath; The Cairn; The Pans; Vessen; Windmill Rise
    control:
      harrow: Ashen Wood; Harrow; Kingsmead; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath; The Cairn
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Eastmarket; Southwick; The Cairn; Windmill Rise
    seen_lost: {vessen: 410, harrow: 252, orrin: 50}
    destroyed: 302
control:
  harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Tolley; Westerby
  orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath; The Cairn
  vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
gained: Eastmarket; Gibbet Hill; Southwick; The Cairn; Westerby; Windmill Rise
shared: {Westerby: [harrow, orrin]}
