# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 2
sides:
  harrow:
    forces:
      Cuirassiers: {at: Eastmarket, came_from: Ashen Wood, stance: cautious}
      Duke: {at: Saltmere, came_from: Gibbet Hill}
      Marshal: {at: Westerby, came_from: Tolley}
    due: [Levy]
    strengths: {Cuirassiers: 486, Buffs: 1045, Greys: 1235, Blues: 1395, Lifeguard: 1674, Ordnance: 186}
    counts: {Ordnance: {guns: 9}}
    losses: {Cuirassiers: 414, Buffs: 55, Greys: 65, Blues: 105, Lifeguard: 126, Ordnance: 14}
    sightings:
      Ashen Wood: [{side: vessen, turn: 2, type: foot, size: [2322, 2322], unit: Company, name: The Hired Company}]
      Harrow: [{side: orrin, turn: 2, type: horse, size: [500, 999]}]
      The Cairn: [{side: orrin, turn: 2, type: highlanders, size: [3040, 3040], unit: Chief, name: The High Chief's Host}]
      Windmill Rise: [{side: vessen, turn: 2, type: foot, size: [2318, 2318], unit: Syndic, name: The Syndic's Army}]
    watched: Ashen Wood; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Staithe; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Eastmarket; Gibbet Hill; Kingsmead; Saltmere; Westerby
      orrin: Black Firs; Dun Orrin; Harrow; Kilbrae; Strath; The Cairn; Tolley
      vessen: Alder Carr; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Eastmarket; Harrow; Saltmere; The Cairn; Tolley
    seen_lost: {vessen: 1010, harrow: 779, orrin: 1122}
    destroyed: 1295
  orrin:
    forces:
      Chief: {at: The Cairn, came_from: Saltmere}
      Reivers: {at: Harrow, came_from: Tolley, unsupplied: true}
      Tanist: {at: Alder Carr, came_from: Southwick}
    due: [Latecomers]
    strengths: {Drovers: 1035, Islesmen: 1317, Reivers: 701, Glensmen: 1520, Household: 1520}
    losses: {Drovers: 65, Islesmen: 83, Reivers: 199, Glensmen: 480, Household: 480}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [416, 416], unit: Dragoons, name: Toll Dragoons}]
      Eastmarket: [{side: harrow, turn: 2, type: horse, size: [200, 499]}]
      Saltmere: [{side: harrow, turn: 2, type: foot, size: [3255, 3255], unit: Duke, name: The Duke's Army}]
      Westerby: [{side: harrow, turn: 2, type: foot, size: [2000, 4999]}]
    watched: Alder Carr; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Eastmarket; Gibbet Hill; Kingsmead; Saltmere; Westerby
      orrin: Black Firs; Dun Orrin; Harrow; Kilbrae; Southwick; Strath; The Cairn; Tolley
      vessen: Alder Carr; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Eastmarket; Harrow; Saltmere; Tolley; Windmill Rise
    seen_lost: {orrin: 1270, vessen: 1116, harrow: 365}
    destroyed: 1033
  vessen:
    forces:
      Company: {at: Ashen Wood, came_from: Eastmarket, goals: Harrow, route: Harrow, unsupplied: true}
      Dragoons: {at: Alder Carr, came_from: Southwick, stance: cautious, toward: Southwick, paid: '2'}
      Syndic: {at: Windmill Rise, came_from: Saltmere}
    due: [Sailors]
    strengths: {Pikes: 1187, Shot: 1018, Dragoons: 416, Arsenal: 266, Coopers: 988, Weavers: 1064}
    counts: {Arsenal: {guns: 13}}
    losses: {Pikes: 213, Shot: 182, Dragoons: 384, Arsenal: 84, Coopers: 312, Weavers: 336}
    sightings:
      Alder Carr: [{side: orrin, turn: 2, type: highlanders, size: [2352, 2352], unit: Tanist, name: The Tanist's Host}]
      Eastmarket: [{side: harrow, turn: 2, type: horse, size: [486, 486], unit: Cuirassiers, name: Harrow Cuirassiers}]
      Harrow: [{side: orrin, turn: 2, type: horse, size: [500, 999]}]
      Saltmere: [{side: harrow, turn: 2, type: foot, size: [3255, 3255], unit: Duke, name: The Duke's Army}]
      The Cairn: [{side: orrin, turn: 2, type: highlanders, size: [3040, 3040], unit: Chief, name: The High Chief's Host}]
    watched: Alder Carr; Ashen Wood; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; The Cairn; The Pans; Vessen; Windmill Rise
    control:
      harrow: Eastmarket; Gibbet Hill; Kingsmead; Saltmere; Tolley
      orrin: Black Firs; Dun Orrin; Harrow; Kilbrae; Southwick; Strath; The Cairn
      vessen: Alder Carr; Ashen Wood; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Ashen Wood; Eastmarket; Gibbet Hill; Harrow; Saltmere
    seen_lost: {vessen: 1394, harrow: 659, orrin: 1108}
    destroyed: 1115
control:
  harrow: Eastmarket; Gibbet Hill; Kingsmead; Saltmere; Westerby
  orrin: Black Firs; Dun Orrin; Harrow; Kilbrae; Southwick; Strath; The Cairn; Tolley
  vessen: Alder Carr; Ashen Wood; Long Acre; Staithe; Vessen; Windmill Rise
gained: Ashen Wood; Eastmarket; Harrow; Saltmere; Tolley
shared: {Alder Carr: [vessen, orrin]}
