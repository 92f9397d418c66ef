# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 12
sides:
  harrow:
    forces:
      Cuirassiers: {at: Kilbrae, came_from: Southwick}
      Duke: {at: Saltmere, came_from: Gibbet Hill}
      Marshal: {at: Harrow, came_from: Tolley}
      Levy: {at: Saltmere, came_from: Gibbet Hill}
    strengths: {Cuirassiers: 504, Buffs: 316, Greys: 374, Blues: 1037, Lifeguard: 1244, Ordnance: 137, Castle: 0, Levy: 1397}
    counts: {Ordnance: {guns: 8}}
    losses: {Cuirassiers: 396, Buffs: 784, Greys: 926, Blues: 463, Lifeguard: 556, Ordnance: 63, Castle: 800, Levy: 103}
    sightings:
      Dun Orrin: [{side: orrin, turn: 12, type: garrison, size: [500, 999]}]
      Eastmarket: [{side: orrin, turn: 10, type: highlanders, size: [2000, 4999], in_passing: true}]
      Harrow: [{side: orrin, turn: 12, type: highlanders, size: [1947, 1947], unit: Chief, name: The High Chief's Host}]
      Kingsmead: [{side: vessen, turn: 12, type: foot, size: [200, 499]}]
      Long Acre: [{side: vessen, turn: 12, type: foot, size: [1000, 1999], in_passing: true}]
      Tolley: [{side: orrin, turn: 12, type: horse, size: [200, 499]}]
      Windmill Rise: [{side: vessen, turn: 12, type: foot, size: [500, 999]}]
    watched: Dun Orrin; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Vessen; Windmill Rise
    control:
      harrow: Ashen Wood; Black Firs; Harrow; Kilbrae; Saltmere; Southwick; The Pans; Westerby
      orrin: Dun Orrin; Eastmarket; Long Acre; Sedge Moor; Strath; The Cairn; Tolley; Vessen
      vessen: Alder Carr; Gibbet Hill; Heron Fen; Kingsmead; Staithe; Windmill Rise
    gained: Kilbrae
    seen_lost: {harrow: 3197, vessen: 3549, orrin: 2254}
    destroyed: 4917
  orrin:
    forces:
      Chief: {at: Harrow, came_from: Ashen Wood}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Tolley, came_from: Harrow, stance: evade}
      Tanist: {at: Vessen, came_from: Long Acre, stance: cautious}
      Latecomers: {at: Westerby, came_from: Black Firs}
    strengths: {Drovers: 778, Islesmen: 778, Reivers: 242, Glensmen: 974, Household: 973}
    losses: {Drovers: 622, Islesmen: 622, Reivers: 658, Glensmen: 1026, Household: 1027}
    sightings:
      Harrow: [{side: harrow, turn: 12, type: foot, size: [690, 690], unit: Marshal, name: The Marshal's Wing}]
      Kilbrae: [{side: harrow, turn: 12, type: horse, size: [500, 999]}]
      Kingsmead: [{side: vessen, turn: 12, type: foot, size: [200, 499]}]
      Long Acre: [{side: vessen, turn: 12, type: foot, size: [1925, 1925], unit: Syndic, name: The Syndic's Army}]
      Saltmere: [{side: harrow, turn: 7, type: foot, size: [2000, 4999], in_passing: true}]
      Windmill Rise: [{side: vessen, turn: 12, type: foot, size: [500, 999], in_passing: true}]
    watched: Ashen Wood; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Long Acre; Sedge Moor; Staithe; Strath; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Harrow; Kilbrae; Saltmere; The Pans
      orrin: Alder Carr; Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Vessen; Westerby
      vessen: Gibbet Hill; Heron Fen; Kingsmead; Long Acre; Staithe; Windmill Rise
    gained: Kilbrae; Long Acre
    seen_lost: {vessen: 2861, orrin: 3664, harrow: 2349}
    destroyed: 4651
  vessen:
    forces:
      Company:
        at: Kingsmead
        came_from: Harrow
        goals: Tolley
        route: Tolley
        stance: cautious
        toward: Tolley
        paid: '2'
        unsupplied: true
      Dragoons:
        at: Windmill Rise
        came_from: Long Acre
        goals: Vessen
        route: Long Acre; Vessen
        stance: cautious
        toward: Long Acre
        paid: '1'
        unsupplied: true
      Syndic: {at: Long Acre, came_from: Windmill Rise, goals: Vessen, route: Vessen, unsupplied: true}
      Sailors:
        at: Windmill Rise
        came_from: Long Acre
        goals: Vessen
        route: Long Acre; Vessen
        stance: cautious
        toward: Long Acre
        paid: '1'
        unsupplied: true
    strengths: {Dragoons: 72, Pikes: 166, Shot: 142, Arsenal: 210, Coopers: 780, Weavers: 838, Sailors: 477, Watch: 0}
    counts: {Arsenal: {guns: 12}}
    losses: {Dragoons: 728, Pikes: 1234, Shot: 1058, Arsenal: 140, Coopers: 520, Weavers: 562, Sailors: 1023, Watch: 800}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow:
      - {side: harrow, turn: 12, type: foot, size: [500, 999]}
      - {side: orrin, turn: 12, type: highlanders, size: [1000, 1999]}
      Saltmere: [{side: harrow, turn: 12, type: foot, size: [2000, 4999]}]
      Tolley: [{side: orrin, turn: 12, type: horse, size: [200, 499]}]
      Vessen: [{side: orrin, turn: 12, type: highlanders, size: [1556, 1556], unit: Tanist, name: The Tanist's Host}]
    watched: Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; The Cairn; The Pans; Tolley; Vessen; Windmill Rise
    control:
      harrow: Harrow; Saltmere; Southwick; The Pans
      orrin: Black Firs; Dun Orrin; Eastmarket; Kilbrae; Sedge Moor; Strath; The Cairn; Tolley; Vessen; Westerby
      vessen: Alder Carr; Ashen Wood; Gibbet Hill; Heron Fen; Kingsmead; Long Acre; Staithe; Windmill Rise
    gained: Long Acre
    seen_lost: {vessen: 5581, orrin: 2438, harrow: 1161}
    destroyed: 2874
control:
  harrow: Harrow; Kilbrae; Saltmere; Southwick; The Pans
  orrin: Alder Carr; Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Sedge Moor; Strath; The Cairn; Tolley; Vessen; Westerby
  vessen: Gibbet Hill; Heron Fen; Kingsmead; Long Acre; Staithe; Windmill Rise
gained: Kilbrae; Long Acre
shared: {Harrow: [harrow, orrin]}
result: {winner: orrin, level: marginal}
