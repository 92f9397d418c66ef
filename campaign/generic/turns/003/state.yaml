# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 3
sides:
  harrow:
    forces:
      Cuirassiers: {at: Saltmere, came_from: Heron Fen}
      Duke: {at: Saltmere, came_from: Gibbet Hill}
      Marshal: {at: Tolley, came_from: Westerby}
    due: [Levy]
    strengths: {Cuirassiers: 486, Buffs: 982, Greys: 1161, Blues: 1395, Lifeguard: 1674, Ordnance: 186}
    counts: {Ordnance: {guns: 9}}
    losses: {Cuirassiers: 414, Buffs: 118, Greys: 139, Blues: 105, Lifeguard: 126, Ordnance: 14}
    sightings:
      Ashen Wood: [{side: vessen, turn: 2, type: foot, size: [2322, 2322], unit: Company, name: The Hired Company}]
      Eastmarket: [{side: vessen, turn: 3, type: foot, size: [2000, 4999]}]
      Long Acre: [{side: vessen, turn: 3, type: foot, size: [1000, 1999]}]
      Southwick: [{side: vessen, turn: 3, type: horse, size: [200, 499]}]
      The Pans: [{side: orrin, turn: 3, type: highlanders, size: [2000, 4999]}]
      Tolley: [{side: orrin, turn: 3, type: horse, size: [596, 596], unit: Reivers, name: Border Reivers}]
    watched: Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Heron Fen; Kingsmead; Saltmere; Westerby
      orrin: Black Firs; Dun Orrin; Harrow; Kilbrae; Strath; The Cairn; The Pans; Tolley
      vessen: Alder Carr; Eastmarket; Long Acre; Southwick; Staithe; Vessen; Windmill Rise
    gained: Eastmarket; Heron Fen; Southwick; The Pans
    seen_lost: {vessen: 1010, harrow: 916, orrin: 1227}
    destroyed: 1400
  orrin:
    forces:
      Chief: {at: The Pans, came_from: The Cairn, goals: Southwick, route: Southwick, toward: Southwick, paid: 1/2}
      Reivers: {at: Tolley, came_from: Harrow, stance: cautious, toward: Westerby, paid: '1'}
      Tanist: {at: Vessen, came_from: Alder Carr, unsupplied: true}
    due: [Latecomers]
    strengths: {Drovers: 886, Islesmen: 1127, Reivers: 596, Glensmen: 1520, Household: 1520}
    losses: {Drovers: 214, Islesmen: 273, Reivers: 304, Glensmen: 480, Household: 480}
    sightings:
      Long Acre: [{side: vessen, turn: 3, type: foot, size: [1854, 1854], unit: Syndic, name: The Syndic's Army}]
      Saltmere: [{side: harrow, turn: 3, type: foot, size: [2000, 4999]}]
      Southwick: [{side: vessen, turn: 3, type: horse, size: [200, 499]}]
      Tolley: [{side: harrow, turn: 3, type: foot, size: [2143, 2143], unit: Marshal, name: The Marshal's Wing}]
    watched: Alder Carr; Eastmarket; Gibbet Hill; Harrow; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Eastmarket; Gibbet Hill; Kingsmead; Saltmere; Westerby
      orrin: Alder Carr; Black Firs; Dun Orrin; Harrow; Kilbrae; Strath; The Cairn; The Pans; Tolley; Vessen
      vessen: Long Acre; Southwick; Staithe; Windmill Rise
    gained: Alder Carr; Southwick; The Pans; Vessen
    seen_lost: {orrin: 1609, vessen: 1580, harrow: 502}
    destroyed: 1634
  vessen:
    forces:
      Company: {at: Eastmarket, came_from: Ashen Wood}
      Dragoons: {at: Southwick, came_from: Alder Carr}
      Syndic: {at: Long Acre, came_from: Vessen}
    due: [Sailors]
    strengths: {Pikes: 1187, Shot: 1018, Dragoons: 416, Arsenal: 213, Coopers: 790, Weavers: 851}
    counts: {Arsenal: {guns: 10}}
    losses: {Pikes: 213, Shot: 182, Dragoons: 384, Arsenal: 137, Coopers: 510, Weavers: 549}
    sightings:
      Saltmere: [{side: harrow, turn: 3, type: foot, size: [2000, 4999]}]
      The Pans: [{side: orrin, turn: 3, type: highlanders, size: [2000, 4999]}]
      Vessen: [{side: orrin, turn: 3, type: highlanders, size: [2118, 2118], unit: Tanist, name: The Tanist's Host}]
    watched: Alder Carr; Ashen Wood; Dun Orrin; Eastmarket; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Southwick; Staithe; Strath; The Cairn; The Pans; Vessen; Windmill Rise
    control:
      harrow: Gibbet Hill; Heron Fen; Kingsmead; Saltmere; Tolley
      orrin: Black Firs; Dun Orrin; Harrow; Kilbrae; Strath; The Cairn; The Pans; Vessen
      vessen: Alder Carr; Ashen Wood; Eastmarket; Long Acre; Southwick; Staithe; Windmill Rise
    gained: Eastmarket; Heron Fen; Southwick; The Pans; Vessen
    seen_lost: {vessen: 1858, harrow: 659, orrin: 1342}
    destroyed: 1349
control:
  harrow: Gibbet Hill; Heron Fen; Kingsmead; Saltmere; Westerby
  orrin: Alder Carr; Black Firs; Dun Orrin; Harrow; Kilbrae; Strath; The Cairn; The Pans; Tolley; Vessen
  vessen: Ashen Wood; Eastmarket; Long Acre; Southwick; Staithe; Windmill Rise
gained: Alder Carr; Eastmarket; Heron Fen; Southwick; The Pans; Vessen
shared: {Tolley: [orrin, harrow]}
