# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 7
sides:
  harrow:
    forces:
      Cuirassiers: {at: Southwick, came_from: The Pans, goals: Saltmere, route: The Pans; Saltmere, toward: The Pans, paid: '2'}
      Duke: {at: Alder Carr, came_from: Vessen, goals: Southwick, route: Southwick, toward: Southwick, paid: '2'}
      Marshal: {at: Harrow, came_from: Tolley}
      Levy: {at: Tolley, came_from: Harrow, goals: Westerby, route: Westerby}
    strengths: {Cuirassiers: 428, Buffs: 982, Greys: 1161, Blues: 1061, Lifeguard: 1272, Ordnance: 141, Levy: 1132}
    counts: {Ordnance: {guns: 7}}
    losses: {Cuirassiers: 472, Buffs: 118, Greys: 139, Blues: 439, Lifeguard: 528, Ordnance: 59, Levy: 368}
    sightings:
      Dun Orrin: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999]}]
      Kilbrae: [{side: orrin, turn: 7, type: highlanders, size: [1125, 1125], unit: Latecomers, name: The Far Clans}]
      Kingsmead: [{side: orrin, turn: 7, type: horse, size: [409, 409], unit: Reivers, name: Border Reivers}]
      Saltmere: [{side: orrin, turn: 7, type: highlanders, size: [1000, 1999]}]
      Vessen: [{side: vessen, turn: 7, type: foot, size: [1000, 1999]}]
      Westerby: [{side: vessen, turn: 7, type: horse, size: [50, 199]}]
      Windmill Rise: [{side: vessen, turn: 7, type: foot, size: [1000, 1999]}]
    watched: Alder Carr; Dun Orrin; Harrow; Kilbrae; Kingsmead; Long Acre; Saltmere; Southwick; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Alder Carr; Ashen Wood; Gibbet Hill; Harrow; Heron Fen; Southwick; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Kingsmead; Saltmere; The Cairn
      vessen: Eastmarket; Long Acre; Staithe; Strath; Vessen; Westerby; Windmill Rise
    gained: Kingsmead; Long Acre; Saltmere; Tolley; Westerby; Windmill Rise
    seen_lost: {vessen: 1272, harrow: 2123, orrin: 1661}
    destroyed: 2096
  orrin:
    forces:
      Chief: {at: Dun Orrin, came_from: Kilbrae}
      Reivers: {at: Kingsmead, came_from: Tolley, stance: cautious}
      Tanist: {at: Saltmere, came_from: Windmill Rise}
      Latecomers: {at: Kilbrae, came_from: Southwick}
    strengths: {Drovers: 698, Islesmen: 888, Reivers: 409, Glensmen: 1459, Household: 1460, Latecomers: 1125}
    losses: {Drovers: 402, Islesmen: 512, Reivers: 491, Glensmen: 541, Household: 540, Latecomers: 275}
    sightings:
      Harrow: [{side: harrow, turn: 7, type: foot, size: [2000, 4999]}]
      Southwick: [{side: harrow, turn: 7, type: horse, size: [428, 428], unit: Cuirassiers, name: Harrow Cuirassiers}]
      Tolley: [{side: harrow, turn: 7, type: foot, size: [1132, 1132], unit: Levy, name: Shire Levy}]
      Vessen: [{side: vessen, turn: 7, type: foot, size: [1000, 1999], in_passing: true}]
      Westerby: [{side: vessen, turn: 7, type: horse, size: [50, 199]}]
      Windmill Rise: [{side: vessen, turn: 7, type: foot, size: [1000, 1999]}]
    watched: Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Heron Fen; Southwick; The Pans; Tolley
      orrin: Alder Carr; Black Firs; Dun Orrin; Kilbrae; Kingsmead; Saltmere; The Cairn
      vessen: Eastmarket; Long Acre; Staithe; Strath; Vessen; Westerby; Windmill Rise
    gained: Eastmarket; Heron Fen; Kingsmead; Long Acre; Saltmere; The Pans; Tolley; Westerby; Windmill Rise
    seen_lost: {orrin: 2535, vessen: 2136, harrow: 928}
    destroyed: 2616
  vessen:
    forces:
      Company: {at: Windmill Rise, came_from: Long Acre, goals: Saltmere, route: Saltmere, toward: Saltmere}
      Dragoons: {at: Westerby, came_from: Black Firs}
      Syndic: {at: Vessen, came_from: Long Acre}
      Sailors:
        at: Ashen Wood
        came_from: Eastmarket
        goals: Tolley
        route: Harrow; Tolley
        stance: cautious
        toward: Harrow
        paid: '2'
    strengths: {Pikes: 949, Shot: 815, Dragoons: 128, Arsenal: 198, Coopers: 735, Weavers: 792}
    counts: {Arsenal: {guns: 9}}
    losses: {Pikes: 451, Shot: 385, Dragoons: 672, Arsenal: 152, Coopers: 565, Weavers: 608}
    sightings:
      Dun Orrin: [{side: orrin, turn: 7, type: highlanders, size: [2000, 4999]}]
      Harrow: [{side: harrow, turn: 7, type: foot, size: [2000, 4999]}]
      Kingsmead: [{side: orrin, turn: 7, type: horse, size: [200, 499]}]
      Saltmere: [{side: orrin, turn: 7, type: highlanders, size: [1000, 1999]}]
      Southwick: [{side: harrow, turn: 7, type: horse, size: [200, 499], in_passing: true}]
      Tolley: [{side: harrow, turn: 7, type: foot, size: [1000, 1999]}]
    watched: Ashen Wood; Black Firs; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Harrow; Heron Fen; Southwick; The Pans; Tolley
      orrin: Dun Orrin; Kilbrae; Kingsmead; Saltmere; The Cairn
      vessen: Alder Carr; Ashen Wood; Black Firs; Eastmarket; Long Acre; Staithe; Strath; Vessen; Westerby; Windmill Rise
    gained: Black Firs; Kingsmead; Long Acre; Saltmere; Westerby
    seen_lost: {vessen: 2676, harrow: 1440, orrin: 1834}
    destroyed: 2622
control:
  harrow: Alder Carr; Gibbet Hill; Harrow; Heron Fen; Southwick; The Pans; Tolley
  orrin: Dun Orrin; Kilbrae; Kingsmead; Saltmere; The Cairn
  vessen: Ashen Wood; Black Firs; Eastmarket; Long Acre; Staithe; Strath; Vessen; Westerby; Windmill Rise
gained: Black Firs; Kingsmead; Long Acre; Saltmere; Tolley; Westerby; Windmill Rise
