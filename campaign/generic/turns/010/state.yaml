# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 10
sides:
  harrow:
    forces:
      Cuirassiers:
        at: The Cairn
        came_from: The Pans
        goals: Southwick
        route: The Pans; Southwick
        stance: cautious
        toward: The Pans
        paid: '2'
        unsupplied: true
      Duke: {at: Vessen, came_from: Long Acre, unsupplied: true}
      Marshal:
        at: Heron Fen
        came_from: Gibbet Hill
        goals: Eastmarket
        route: Eastmarket
        toward: Eastmarket
        unsupplied: true
      Levy: {at: Harrow, came_from: Tolley}
    strengths: {Cuirassiers: 257, Buffs: 887, Greys: 1048, Blues: 909, Lifeguard: 1091, Ordnance: 120, Levy: 1132}
    counts: {Ordnance: {guns: 7}}
    losses: {Cuirassiers: 643, Buffs: 213, Greys: 252, Blues: 591, Lifeguard: 709, Ordnance: 80, Levy: 368}
    sightings:
      Kingsmead: [{side: orrin, turn: 10, type: horse, size: [50, 199]}]
      Saltmere: [{side: orrin, turn: 10, type: highlanders, size: [2000, 4999]}]
      Sedge Moor: [{side: vessen, turn: 10, type: foot, size: [1000, 1999]}]
      Southwick: [{side: orrin, turn: 10, type: highlanders, size: [1000, 1999]}]
      The Pans: [{side: vessen, turn: 10, type: foot, size: [1000, 1999]}]
      Westerby: [{side: vessen, turn: 10, type: horse, size: [50, 199]}]
    watched: Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Alder Carr; Ashen Wood; Gibbet Hill; Harrow; Heron Fen; Long Acre; The Cairn; Tolley; Vessen; Windmill Rise
      orrin: Black Firs; Dun Orrin; Kilbrae; Kingsmead; Saltmere; Southwick; Strath
      vessen: Eastmarket; Sedge Moor; Staithe; The Pans; Westerby
    gained: Vessen
    seen_lost: {vessen: 1326, harrow: 2245, orrin: 1661}
    destroyed: 2150
  orrin:
    forces:
      Chief: {at: Saltmere, came_from: The Cairn, stance: evade, unsupplied: true}
      Reivers:
        at: Kingsmead
        came_from: Ashen Wood
        goals: Saltmere
        route: Gibbet Hill; Saltmere
        stance: cautious
        toward: Gibbet Hill
        paid: '1'
        unsupplied: true
      Tanist: {at: Saltmere, came_from: Windmill Rise, stance: evade, toward: Sedge Moor, paid: '1', unsupplied: true}
      Latecomers: {at: Southwick, came_from: Kilbrae}
    strengths: {Drovers: 556, Islesmen: 709, Reivers: 157, Glensmen: 1251, Household: 1251, Latecomers: 1125}
    losses: {Drovers: 544, Islesmen: 691, Reivers: 743, Glensmen: 749, Household: 749, Latecomers: 275}
    sightings:
      Ashen Wood: [{side: vessen, turn: 9, type: foot, size: [1440, 1440], unit: Sailors, name: Sailors of the Fleet}]
      Harrow: [{side: harrow, turn: 10, type: foot, size: [1000, 1999]}]
      Heron Fen: [{side: harrow, turn: 10, type: foot, size: [1000, 1999]}]
      Sedge Moor: [{side: vessen, turn: 10, type: foot, size: [1000, 1999]}]
      The Cairn: [{side: harrow, turn: 10, type: horse, size: [200, 499]}]
      The Pans: [{side: vessen, turn: 10, type: foot, size: [1000, 1999]}]
      Vessen: [{side: vessen, turn: 7, type: foot, size: [1000, 1999], in_passing: true}]
      Westerby: [{side: vessen, turn: 10, type: horse, size: [50, 199]}]
    watched: Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Saltmere; Sedge Moor; Southwick; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Heron Fen; The Cairn; Tolley; Windmill Rise
      orrin: Alder Carr; Black Firs; Dun Orrin; Kilbrae; Kingsmead; Saltmere; Southwick; Strath
      vessen: Ashen Wood; Eastmarket; Long Acre; Sedge Moor; Staithe; The Pans; Vessen; Westerby
    seen_lost: {orrin: 3102, vessen: 3103, harrow: 928}
    destroyed: 3583
  vessen:
    forces:
      Company:
        at: The Pans
        came_from: Windmill Rise
        goals: Southwick
        route: Southwick
        stance: cautious
        toward: Southwick
        paid: '2'
        unsupplied: true
      Dragoons: {at: Westerby, came_from: Black Firs}
      Syndic: {at: Sedge Moor, came_from: Saltmere, goals: Tolley, route: Westerby; Tolley, toward: Westerby, paid: '2'}
      Sailors:
        at: Ashen Wood
        came_from: Eastmarket
        goals: Harrow
        route: Harrow
        stance: cautious
        toward: Harrow
        paid: '2'
    strengths: {Pikes: 624, Shot: 537, Dragoons: 122, Arsenal: 143, Coopers: 529, Weavers: 570, Sailors: 1440}
    counts: {Arsenal: {guns: 6}}
    losses: {Pikes: 776, Shot: 663, Dragoons: 678, Arsenal: 207, Coopers: 771, Weavers: 830, Sailors: 60}
    sightings:
      Harrow: [{side: harrow, turn: 10, type: foot, size: [1000, 1999]}]
      Kingsmead: [{side: orrin, turn: 10, type: horse, size: [50, 199]}]
      Saltmere: [{side: orrin, turn: 10, type: highlanders, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 10, type: highlanders, size: [1000, 1999]}]
      The Cairn: [{side: harrow, turn: 10, type: horse, size: [200, 499]}]
    watched: Ashen Wood; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Kingsmead; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Heron Fen; Long Acre; The Cairn; Tolley; Windmill Rise
      orrin: Dun Orrin; Kilbrae; Kingsmead; Saltmere; Southwick; Strath
      vessen: Alder Carr; Ashen Wood; Black Firs; Eastmarket; Sedge Moor; Staithe; The Pans; Vessen; Westerby
    seen_lost: {vessen: 3697, harrow: 1562, orrin: 2401}
    destroyed: 3311
control:
  harrow: Alder Carr; Gibbet Hill; Harrow; Heron Fen; Long Acre; The Cairn; Tolley; Vessen; Windmill Rise
  orrin: Dun Orrin; Kilbrae; Kingsmead; Saltmere; Southwick; Strath
  vessen: Ashen Wood; Black Firs; Eastmarket; Sedge Moor; Staithe; The Pans; Westerby
gained: Vessen
