# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 9
sides:
  harrow:
    forces:
      Cuirassiers: {at: The Cairn, came_from: The Pans, stance: cautious, unsupplied: true}
      Duke:
        at: Windmill Rise
        came_from: Long Acre
        goals: Saltmere
        route: Saltmere
        stance: cautious
        toward: Saltmere
        unsupplied: true
      Marshal: {at: Gibbet Hill, came_from: Kingsmead, goals: Saltmere, route: Saltmere, toward: Saltmere, unsupplied: true}
      Levy: {at: Harrow, came_from: Tolley}
    strengths: {Cuirassiers: 271, Buffs: 933, Greys: 1103, Blues: 957, Lifeguard: 1149, Ordnance: 127, Levy: 1132}
    counts: {Ordnance: {guns: 7}}
    losses: {Cuirassiers: 629, Buffs: 167, Greys: 197, Blues: 543, Lifeguard: 651, Ordnance: 73, Levy: 368}
    sightings:
      Kingsmead: [{side: orrin, turn: 9, type: horse, size: [50, 199]}]
      Saltmere: [{side: orrin, turn: 9, type: highlanders, size: [2000, 4999]}]
      Sedge Moor: [{side: vessen, turn: 9, type: foot, size: [1000, 1999]}]
      Southwick: [{side: orrin, turn: 9, type: highlanders, size: [1000, 1999]}]
      The Pans: [{side: vessen, turn: 9, type: foot, size: [1286, 1286], unit: Company, name: The Hired Company}]
      Westerby: [{side: vessen, turn: 9, type: horse, size: [50, 199]}]
    watched: Alder Carr; Dun Orrin; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Alder Carr; Ashen Wood; Gibbet Hill; Harrow; Heron Fen; Long Acre; The Cairn; Tolley; Windmill Rise
      orrin: Black Firs; Dun Orrin; Kilbrae; Kingsmead; Saltmere; Southwick; Strath
      vessen: Eastmarket; Sedge Moor; Staithe; The Pans; Vessen; Westerby
    gained: Long Acre; Sedge Moor; The Cairn; The Pans; Westerby; Windmill Rise
    seen_lost: {vessen: 1326, harrow: 2245, orrin: 1661}
    destroyed: 2150
  orrin:
    forces:
      Chief: {at: Saltmere, came_from: The Cairn, unsupplied: true}
      Reivers: {at: Kingsmead, came_from: Ashen Wood, stance: cautious, unsupplied: true}
      Tanist: {at: Saltmere, came_from: Windmill Rise, toward: Sedge Moor, paid: '1', unsupplied: true}
      Latecomers: {at: Southwick, came_from: Kilbrae}
    strengths: {Drovers: 585, Islesmen: 746, Reivers: 165, Glensmen: 1317, Household: 1317, Latecomers: 1125}
    losses: {Drovers: 515, Islesmen: 654, Reivers: 735, Glensmen: 683, Household: 683, Latecomers: 275}
    sightings:
      Ashen Wood: [{side: vessen, turn: 9, type: foot, size: [1440, 1440], unit: Sailors, name: Sailors of the Fleet}]
      Gibbet Hill: [{side: harrow, turn: 9, type: foot, size: [2000, 4999]}]
      Harrow: [{side: harrow, turn: 9, type: foot, size: [1000, 1999]}]
      Sedge Moor: [{side: vessen, turn: 9, type: foot, size: [1242, 1242], unit: Syndic, name: The Syndic's Army}]
      The Cairn: [{side: harrow, turn: 9, type: horse, size: [200, 499]}]
      The Pans: [{side: vessen, turn: 9, type: foot, size: [1000, 1999]}]
      Vessen: [{side: vessen, turn: 7, type: foot, size: [1000, 1999], in_passing: true}]
      Westerby: [{side: vessen, turn: 9, type: horse, size: [50, 199]}]
      Windmill Rise: [{side: harrow, turn: 9, type: foot, size: [2000, 4999]}]
    watched: Ashen Wood; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Heron Fen; The Cairn; Tolley; Windmill Rise
      orrin: Alder Carr; Black Firs; Dun Orrin; Kilbrae; Kingsmead; Saltmere; Southwick; Strath
      vessen: Ashen Wood; Eastmarket; Long Acre; Sedge Moor; Staithe; The Pans; Vessen; Westerby
    gained: Sedge Moor; The Cairn; The Pans; Westerby; Windmill Rise
    seen_lost: {orrin: 3102, vessen: 3103, harrow: 928}
    destroyed: 3583
  vessen:
    forces:
      Company: {at: The Pans, came_from: Windmill Rise, goals: Southwick, route: Southwick, unsupplied: true}
      Dragoons: {at: Westerby, came_from: Black Firs, stance: cautious}
      Syndic: {at: Sedge Moor, came_from: Saltmere}
      Sailors:
        at: Ashen Wood
        came_from: Eastmarket
        goals: Saltmere
        route: Kingsmead; Gibbet Hill; Saltmere
        toward: Kingsmead
        paid: '2'
    strengths: {Pikes: 657, Shot: 565, Dragoons: 122, Arsenal: 143, Coopers: 529, Weavers: 570, Sailors: 1440}
    counts: {Arsenal: {guns: 6}}
    losses: {Pikes: 743, Shot: 635, Dragoons: 678, Arsenal: 207, Coopers: 771, Weavers: 830, Sailors: 60}
    sightings:
      Gibbet Hill: [{side: harrow, turn: 9, type: foot, size: [2000, 4999]}]
      Harrow: [{side: harrow, turn: 9, type: foot, size: [1000, 1999]}]
      Kingsmead: [{side: orrin, turn: 9, type: horse, size: [173, 173], unit: Reivers, name: Border Reivers}]
      Saltmere:
      - {side: orrin, turn: 9, type: highlanders, size: [2773, 2773], unit: Chief, name: The High Chief's Host}
      - {side: orrin, turn: 9, type: highlanders, size: [1401, 1401], unit: Tanist, name: The Tanist's Host}
      Southwick: [{side: orrin, turn: 9, type: highlanders, size: [1000, 1999]}]
      The Cairn: [{side: harrow, turn: 9, type: horse, size: [285, 285], unit: Cuirassiers, name: Harrow Cuirassiers}]
      Windmill Rise: [{side: harrow, turn: 9, type: foot, size: [2000, 4999]}]
    watched: Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Heron Fen; Long Acre; The Cairn; Tolley; Windmill Rise
      orrin: Dun Orrin; Kilbrae; Kingsmead; Saltmere; Southwick; Strath
      vessen: Alder Carr; Ashen Wood; Black Firs; Eastmarket; Sedge Moor; Staithe; The Pans; Vessen; Westerby
    gained: Long Acre; Sedge Moor; Southwick; The Cairn; The Pans; Westerby; Windmill Rise
    seen_lost: {vessen: 3697, harrow: 1562, orrin: 2401}
    destroyed: 3311
control:
  harrow: Alder Carr; Gibbet Hill; Harrow; Heron Fen; Long Acre; The Cairn; Tolley; Windmill Rise
  orrin: Dun Orrin; Kilbrae; Kingsmead; Saltmere; Southwick; Strath
  vessen: Ashen Wood; Black Firs; Eastmarket; Sedge Moor; Staithe; The Pans; Vessen; Westerby
gained: Long Acre; Sedge Moor; The Cairn; The Pans; Westerby; Windmill Rise
