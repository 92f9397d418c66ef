# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 6
sides:
  harrow:
    forces:
      Castle: {at: Harrow}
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
      Marshal: {at: Tolley, came_from: Westerby, stance: evade, toward: Westerby, paid: '1'}
      Levy: {at: Harrow, came_from: Ashen Wood}
    strengths: {Cuirassiers: 601, Buffs: 571, Greys: 675, Blues: 1137, Lifeguard: 1363, Ordnance: 150, Castle: 620}
    counts: {Ordnance: {guns: 9}}
    losses: {Cuirassiers: 299, Buffs: 529, Greys: 625, Blues: 363, Lifeguard: 437, Ordnance: 50, Castle: 180}
    sightings:
      Dun Orrin: [{side: orrin, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
      Gibbet Hill: [{side: vessen, turn: 6, type: foot, size: [1039, 1039], unit: Company, name: The Hired Company}]
      Southwick: [{side: orrin, turn: 6, type: highlanders, size: [2000, 4999]}]
      Westerby: [{side: orrin, turn: 6, type: highlanders, size: [2000, 4999]}]
      Windmill Rise:
      - {side: vessen, turn: 6, type: horse, size: [319, 319], unit: Dragoons, name: Toll Dragoons}
      - {side: vessen, turn: 6, type: foot, size: [2000, 4999]}
    watched: Ashen Wood; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Harrow; Saltmere; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
      vessen: Alder Carr; Eastmarket; Gibbet Hill; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill
    seen_lost: {harrow: 1851, vessen: 2416, orrin: 1580}
    destroyed: 3159
  orrin:
    forces:
      Chief: {at: Westerby, came_from: Sedge Moor}
      Hearth: {at: Dun Orrin}
      Reivers:
        at: Westerby
        came_from: Black Firs
        goals: Harrow
        route: Tolley; Harrow
        stance: cautious
        toward: Tolley
        paid: '1'
      Tanist: {at: Southwick, came_from: Alder Carr}
      Latecomers: {at: Dun Orrin}
    strengths: {Drovers: 1152, Islesmen: 1153, Reivers: 524, Glensmen: 1398, Household: 1398}
    losses: {Drovers: 248, Islesmen: 247, Reivers: 376, Glensmen: 602, Household: 602}
    sightings:
      Alder Carr: [{side: vessen, turn: 2, type: horse, size: [680, 680], unit: Dragoons, name: Toll Dragoons}]
      Gibbet Hill: [{side: vessen, turn: 6, type: foot, size: [1000, 1999]}]
      Harrow: [{side: harrow, turn: 6, type: foot, size: [2000, 4999]}]
      Saltmere: [{side: harrow, turn: 6, type: foot, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 6, type: horse, size: [500, 999]}]
      Tolley: [{side: harrow, turn: 6, type: foot, size: [1000, 1999]}]
      Vessen: [{side: vessen, turn: 2, type: garrison, size: [500, 999], in_passing: true}]
    watched: Dun Orrin; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
    control:
      harrow: Ashen Wood; Harrow; Saltmere; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
      vessen: Alder Carr; Gibbet Hill; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill
    seen_lost: {vessen: 1090, orrin: 2075, harrow: 1187}
    destroyed: 1829
  vessen:
    forces:
      Company: {at: Gibbet Hill, came_from: Saltmere}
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
      Sailors:
        at: Windmill Rise
        came_from: Long Acre
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        paid: '1'
    strengths: {Dragoons: 319, Pikes: 559, Shot: 480, Arsenal: 266, Coopers: 988, Weavers: 1064}
    counts: {Arsenal: {guns: 13}}
    losses: {Dragoons: 481, Pikes: 841, Shot: 720, Arsenal: 84, Coopers: 312, Weavers: 336}
    sightings:
      Dun Orrin: [{side: orrin, turn: 3, type: garrison, size: [500, 999], in_passing: true}]
      Harrow: [{side: harrow, turn: 6, type: garrison, size: [500, 999], in_passing: true}]
      Saltmere: [{side: harrow, turn: 6, type: foot, size: [2790, 2790], unit: Duke, name: The Duke's Army}]
      Southwick: [{side: orrin, turn: 6, type: highlanders, size: [2000, 4999]}]
      The Pans: [{side: harrow, turn: 6, type: horse, size: [500, 999]}]
      Tolley: [{side: harrow, turn: 6, type: foot, size: [1000, 1999], in_passing: true}]
      Westerby: [{side: orrin, turn: 6, type: highlanders, size: [2000, 4999], in_passing: true}]
    watched: Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Harrow; Saltmere; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
      vessen: Alder Carr; Ashen Wood; Eastmarket; Gibbet Hill; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Gibbet Hill
    seen_lost: {vessen: 2774, orrin: 1455, harrow: 909}
    destroyed: 1712
control:
  harrow: Ashen Wood; Harrow; Saltmere; The Pans; Tolley
  orrin: Black Firs; Dun Orrin; Kilbrae; Sedge Moor; Southwick; Strath; The Cairn; Westerby
  vessen: Alder Carr; Eastmarket; Gibbet Hill; Kingsmead; Long Acre; Staithe; Vessen; Windmill Rise
gained: Gibbet Hill
