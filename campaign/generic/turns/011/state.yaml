# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 11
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
      Duke: {at: Eastmarket, came_from: Staithe}
      Marshal: {at: Eastmarket, came_from: Heron Fen}
      Levy: {at: Harrow, came_from: Tolley}
    strengths: {Cuirassiers: 244, Buffs: 887, Greys: 1048, Blues: 909, Lifeguard: 1091, Ordnance: 120, Levy: 1132}
    counts: {Ordnance: {guns: 7}}
    losses: {Cuirassiers: 656, Buffs: 213, Greys: 252, Blues: 591, Lifeguard: 709, Ordnance: 80, Levy: 368}
    sightings:
      Saltmere: [{side: orrin, turn: 11, type: highlanders, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 11, type: highlanders, size: [1000, 1999]}]
      The Pans: [{side: vessen, turn: 11, type: foot, size: [1000, 1999]}]
      Tolley: [{side: vessen, turn: 11, type: foot, size: [1000, 1999]}]
    watched: Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Alder Carr; Ashen Wood; Eastmarket; Harrow; Heron Fen; Long Acre; Staithe; The Cairn; Vessen; Windmill Rise
      orrin: Black Firs; Dun Orrin; Gibbet Hill; Kilbrae; Kingsmead; Saltmere; Southwick; Strath
      vessen: Sedge Moor; The Pans; Tolley; Westerby
    gained: Eastmarket; Gibbet Hill; Staithe; Tolley
    seen_lost: {vessen: 1326, harrow: 2245, orrin: 1661}
    destroyed: 2150
  orrin:
    forces:
      Chief: {at: Saltmere, came_from: The Cairn, unsupplied: true}
      Reivers: {at: Saltmere, came_from: Gibbet Hill, unsupplied: true}
      Tanist: {at: Saltmere, came_from: Windmill Rise, toward: Sedge Moor, paid: '1', unsupplied: true}
      Latecomers: {at: Southwick, came_from: Kilbrae}
    strengths: {Drovers: 528, Islesmen: 674, Reivers: 149, Glensmen: 1188, Household: 1188, Latecomers: 1125}
    losses: {Drovers: 572, Islesmen: 726, Reivers: 751, Glensmen: 812, Household: 812, Latecomers: 275}
    sightings:
      Ashen Wood: [{side: vessen, turn: 9, type: foot, size: [1440, 1440], unit: Sailors, name: Sailors of the Fleet}]
      Eastmarket: [{side: harrow, turn: 11, type: foot, size: [2000, 4999]}]
      Harrow: [{side: harrow, turn: 11, type: foot, size: [1000, 1999], in_passing: true}]
      The Cairn: [{side: harrow, turn: 11, type: horse, size: [200, 499]}]
      The Pans: [{side: vessen, turn: 11, type: foot, size: [1000, 1999]}]
      Tolley: [{side: vessen, turn: 11, type: horse, size: [50, 199], in_passing: true}]
      Vessen: [{side: vessen, turn: 7, type: foot, size: [1000, 1999], in_passing: true}]
    watched: Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Eastmarket; Harrow; Heron Fen; Long Acre; The Cairn; Windmill Rise
      orrin: Alder Carr; Black Firs; Dun Orrin; Gibbet Hill; Kilbrae; Kingsmead; Saltmere; Southwick; Strath
      vessen: Ashen Wood; Sedge Moor; Staithe; The Pans; Tolley; Vessen; Westerby
    gained: Eastmarket; Gibbet Hill; Long Acre; Tolley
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
      Dragoons: {at: Tolley, came_from: Westerby, goals: Harrow, route: Harrow, stance: cautious, toward: Harrow, paid: '1'}
      Syndic: {at: Tolley, came_from: Westerby}
      Sailors:
        at: Ashen Wood
        came_from: Eastmarket
        goals: Harrow
        route: Harrow
        stance: cautious
        toward: Harrow
        paid: '2'
    strengths: {Pikes: 593, Shot: 510, Dragoons: 122, Arsenal: 143, Coopers: 529, Weavers: 570, Sailors: 1440}
    counts: {Arsenal: {guns: 6}}
    losses: {Pikes: 807, Shot: 690, Dragoons: 678, Arsenal: 207, Coopers: 771, Weavers: 830, Sailors: 60}
    sightings:
      Eastmarket: [{side: harrow, turn: 11, type: foot, size: [2000, 4999]}]
      Harrow: [{side: harrow, turn: 11, type: foot, size: [1000, 1999]}]
      Saltmere: [{side: orrin, turn: 11, type: highlanders, size: [2000, 4999]}]
      Southwick: [{side: orrin, turn: 11, type: highlanders, size: [1000, 1999]}]
      The Cairn: [{side: harrow, turn: 11, type: horse, size: [200, 499]}]
    watched: Ashen Wood; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Kingsmead; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Eastmarket; Harrow; Heron Fen; Long Acre; The Cairn; Windmill Rise
      orrin: Dun Orrin; Gibbet Hill; Kilbrae; Kingsmead; Saltmere; Southwick; Strath
      vessen: Alder Carr; Ashen Wood; Black Firs; Sedge Moor; Staithe; The Pans; Tolley; Vessen; Westerby
    gained: Eastmarket; Gibbet Hill; Tolley
    seen_lost: {vessen: 3697, harrow: 1562, orrin: 2401}
    destroyed: 3311
control:
  harrow: Alder Carr; Eastmarket; Harrow; Heron Fen; Long Acre; Staithe; The Cairn; Vessen; Windmill Rise
  orrin: Dun Orrin; Gibbet Hill; Kilbrae; Kingsmead; Saltmere; Southwick; Strath
  vessen: Ashen Wood; Black Firs; Sedge Moor; The Pans; Tolley; Westerby
gained: Eastmarket; Gibbet Hill; Staithe; Tolley
