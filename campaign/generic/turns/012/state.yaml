# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 12
sides:
  harrow:
    forces:
      Cuirassiers:
        at: The Pans
        came_from: Saltmere
        goals: Southwick
        route: Southwick
        stance: cautious
        toward: Southwick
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
    strengths: {Cuirassiers: 465, Buffs: 442, Greys: 523, Blues: 761, Lifeguard: 915, Ordnance: 100, Castle: 0, Levy: 1081}
    counts: {Ordnance: {guns: 8}}
    losses: {Cuirassiers: 435, Buffs: 658, Greys: 777, Blues: 739, Lifeguard: 885, Ordnance: 100, Castle: 800, Levy: 419}
    sightings:
      Dun Orrin: [{side: orrin, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
      Gibbet Hill: [{side: orrin, turn: 12, type: horse, size: [341, 341], unit: Reivers, name: Border Reivers}]
      Harrow: [{side: orrin, turn: 8, type: highlanders, size: [2684, 2684], unit: Chief, name: The High Chief's Host}]
      Long Acre: [{side: vessen, turn: 12, type: foot, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 12, type: highlanders, size: [2000, 4999]}]
      Tolley: [{side: orrin, turn: 8, type: horse, size: [500, 999], in_passing: true}]
      Westerby: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999], in_passing: true}]
    watched: Gibbet Hill; Heron Fen; Kilbrae; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Windmill Rise
    control:
      harrow: Ashen Wood; Harrow; Kingsmead; Saltmere; The Pans
      orrin: Black Firs; Dun Orrin; Gibbet Hill; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill
    seen_lost: {harrow: 2915, vessen: 3710, orrin: 1875}
    destroyed: 4748
  orrin:
    forces:
      Chief: {at: Vessen, came_from: Staithe}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Gibbet Hill, came_from: Saltmere}
      Tanist: {at: Southwick, came_from: Alder Carr}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 341, Glensmen: 1237, Household: 1236}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 559, Glensmen: 763, Household: 764}
    sightings:
      Long Acre:
      - {side: vessen, turn: 12, type: foot, size: [350, 350], unit: Company, name: The Hired Company}
      - {side: vessen, turn: 12, type: horse, size: [108, 108], unit: Dragoons, name: Toll Dragoons}
      - {side: vessen, turn: 12, type: foot, size: [2000, 4999]}
      Saltmere:
      - {side: harrow, turn: 12, type: foot, size: [1869, 1869], unit: Duke, name: The Duke's Army}
      - {side: harrow, turn: 12, type: foot, size: [1138, 1138], unit: Levy, name: Shire Levy}
      The Pans: [{side: harrow, turn: 12, type: foot, size: [1000, 1999]}]
    watched: Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Saltmere; The Pans
      orrin: Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Sedge Moor; Southwick; Staithe; Strath; The Cairn; Tolley; Vessen; Westerby
      vessen: Alder Carr; Long Acre; Windmill Rise
    gained: Gibbet Hill; Kingsmead
    seen_lost: {vessen: 2137, orrin: 2581, harrow: 1868}
    destroyed: 3557
  vessen:
    forces:
      Company: {at: Long Acre, came_from: Vessen, unsupplied: true}
      Dragoons: {at: Long Acre, came_from: Vessen, unsupplied: true}
      Syndic:
        at: Long Acre
        came_from: Windmill Rise
        goals: Vessen
        route: Vessen
        stance: cautious
        toward: Vessen
        paid: '1'
        unsupplied: true
      Sailors:
        at: Long Acre
        came_from: Windmill Rise
        goals: Vessen
        route: Vessen
        stance: cautious
        toward: Vessen
        paid: '1'
        unsupplied: true
    strengths: {Dragoons: 103, Pikes: 180, Shot: 152, Arsenal: 239, Coopers: 892, Weavers: 960, Sailors: 741, Watch: 0}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 697, Pikes: 1220, Shot: 1048, Arsenal: 111, Coopers: 408, Weavers: 440, Sailors: 759, Watch: 800}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: harrow, turn: 6, type: garrison, size: [500, 999], in_passing: true}]
      Saltmere: [{side: harrow, turn: 12, type: foot, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 12, type: highlanders, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 12, type: foot, size: [1000, 1999]}]
      Tolley: [{side: harrow, turn: 6, type: foot, size: [1000, 1999], in_passing: true}]
      Vessen: [{side: orrin, turn: 12, type: highlanders, size: [2473, 2473], unit: Chief, name: The High Chief's Host}]
    watched: Eastmarket; Gibbet Hill; Heron Fen; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; The Cairn; The Pans; Vessen; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Eastmarket; Kilbrae; Sedge Moor; Southwick; Staithe; Strath; The Cairn; Vessen; Westerby
      vessen: Alder Carr; Ashen Wood; Long Acre; Windmill Rise
    seen_lost: {vessen: 5115, orrin: 1666, harrow: 1292}
    destroyed: 2306
control:
  harrow: Saltmere; The Pans
  orrin: Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Sedge Moor; Southwick; Staithe; Strath; The Cairn; Tolley; Vessen; Westerby
  vessen: Alder Carr; Long Acre; Windmill Rise
gained: Gibbet Hill; Kingsmead
result: {winner: orrin, level: decisive}
