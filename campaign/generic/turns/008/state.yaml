# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 8
sides:
  harrow:
    forces:
      Cuirassiers: {at: Saltmere, came_from: The Pans, unsupplied: true}
      Duke: {at: Saltmere, came_from: Gibbet Hill, unsupplied: true}
      Marshal:
        at: Black Firs
        came_from: Westerby
        goals: Westerby
        route: Westerby
        stance: cautious
        toward: Westerby
        paid: '2'
        unsupplied: true
      Levy: {at: Saltmere, came_from: Gibbet Hill, unsupplied: true}
    strengths: {Cuirassiers: 559, Buffs: 425, Greys: 502, Blues: 1037, Lifeguard: 1244, Ordnance: 137, Castle: 0, Levy: 1397}
    counts: {Ordnance: {guns: 8}}
    losses: {Cuirassiers: 341, Buffs: 675, Greys: 798, Blues: 463, Lifeguard: 556, Ordnance: 63, Castle: 800, Levy: 103}
    sightings:
      Dun Orrin: [{side: orrin, turn: 8, type: highlanders, size: [2000, 4999]}]
      Harrow:
      - {side: orrin, turn: 8, type: highlanders, size: [2227, 2227], unit: Chief, name: The High Chief's Host}
      - {side: orrin, turn: 8, type: horse, size: [418, 418], unit: Reivers, name: Border Reivers}
      Southwick: [{side: orrin, turn: 8, type: highlanders, size: [2000, 4999]}]
      Windmill Rise:
      - {side: vessen, turn: 8, type: foot, size: [463, 463], unit: Company, name: The Hired Company}
      - {side: vessen, turn: 8, type: horse, size: [158, 158], unit: Dragoons, name: Toll Dragoons}
      - {side: vessen, turn: 8, type: foot, size: [741, 741], unit: Sailors, name: Sailors of the Fleet}
      - {side: vessen, turn: 8, type: foot, size: [2000, 4999]}
    watched: Black Firs; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Black Firs; Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans
      orrin: Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    seen_lost: {harrow: 2932, vessen: 3407, orrin: 1931}
    destroyed: 4501
  orrin:
    forces:
      Chief: {at: Harrow, came_from: Tolley}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Harrow, came_from: Tolley, goals: Eastmarket, route: Ashen Wood; Eastmarket}
      Tanist: {at: Southwick, came_from: Alder Carr}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 418, Glensmen: 1114, Household: 1113}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 482, Glensmen: 886, Household: 887}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [680, 680], unit: Dragoons, name: Toll Dragoons}]
      Saltmere: [{side: harrow, turn: 7, type: foot, size: [2000, 4999], in_passing: true}]
      Vessen: [{side: vessen, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
    watched: Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Sedge Moor; Southwick; Strath; The Pans; Tolley; Westerby
    control:
      harrow: Ashen Wood; Gibbet Hill; Kingsmead; Saltmere; The Pans
      orrin: Black Firs; Dun Orrin; Harrow; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Eastmarket; Harrow
    seen_lost: {vessen: 1595, orrin: 2592, harrow: 2112}
    destroyed: 3259
  vessen:
    forces:
      Company: {at: Windmill Rise, came_from: Saltmere}
      Dragoons: {at: Windmill Rise, came_from: Saltmere}
      Syndic:
        at: Windmill Rise
        came_from: Saltmere
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        paid: '1'
      Watch: {at: Vessen}
      Sailors: {at: Windmill Rise, came_from: Saltmere}
    strengths: {Dragoons: 158, Pikes: 249, Shot: 214, Arsenal: 266, Coopers: 988, Weavers: 1064, Sailors: 741}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 642, Pikes: 1151, Shot: 986, Arsenal: 84, Coopers: 312, Weavers: 336, Sailors: 759}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: harrow, turn: 6, type: garrison, size: [500, 999], in_passing: true}]
      Saltmere:
      - {side: harrow, turn: 8, type: horse, size: [589, 589], unit: Cuirassiers, name: Harrow Cuirassiers}
      - {side: harrow, turn: 8, type: foot, size: [2545, 2545], unit: Duke, name: The Duke's Army}
      - {side: harrow, turn: 8, type: foot, size: [1470, 1470], unit: Levy, name: Shire Levy}
      Southwick: [{side: orrin, turn: 8, type: highlanders, size: [2000, 4999]}]
    watched: Eastmarket; Gibbet Hill; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Vessen; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Kingsmead; Saltmere; The Pans
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
      vessen: Alder Carr; Ashen Wood; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    seen_lost: {vessen: 4270, orrin: 1621, harrow: 1065}
    destroyed: 2034
control:
  harrow: Ashen Wood; Black Firs; Gibbet Hill; Kingsmead; Saltmere; The Pans
  orrin: Dun Orrin; Harrow; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Tolley; Westerby
  vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
gained: Harrow
