# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 6
sides:
  harrow:
    forces:
      Cuirassiers: {at: Southwick, came_from: The Pans}
      Duke: {at: Alder Carr, came_from: Vessen}
      Marshal: {at: Harrow, came_from: Tolley}
      Levy: {at: Harrow, came_from: Tolley}
    strengths: {Cuirassiers: 486, Buffs: 982, Greys: 1161, Blues: 1061, Lifeguard: 1272, Ordnance: 141, Levy: 1230}
    counts: {Ordnance: {guns: 7}}
    losses: {Cuirassiers: 414, Buffs: 118, Greys: 139, Blues: 439, Lifeguard: 528, Ordnance: 59, Levy: 270}
    sightings:
      Dun Orrin: [{side: orrin, turn: 6, type: highlanders, size: [2000, 4999]}]
      Kilbrae: [{side: orrin, turn: 6, type: highlanders, size: [1000, 1999]}]
      Long Acre: [{side: orrin, turn: 6, type: highlanders, size: [1000, 1999]}]
      Strath: [{side: vessen, turn: 6, type: horse, size: [50, 199]}]
      Tolley: [{side: orrin, turn: 6, type: horse, size: [524, 524], unit: Reivers, name: Border Reivers}]
      Vessen:
      - {side: vessen, turn: 6, type: foot, size: [1764, 1764], unit: Company, name: The Hired Company}
      - {side: vessen, turn: 6, type: foot, size: [1725, 1725], unit: Syndic, name: The Syndic's Army}
    watched: Alder Carr; Dun Orrin; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Alder Carr; Ashen Wood; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Saltmere; Southwick; The Pans; Windmill Rise
      orrin: Black Firs; Dun Orrin; Kilbrae; Long Acre; The Cairn; Tolley; Westerby
      vessen: Eastmarket; Staithe; Strath; Vessen
    gained: Alder Carr; Long Acre; Southwick; Strath; The Pans
    seen_lost: {vessen: 1272, harrow: 1967, orrin: 1299}
    destroyed: 1734
  orrin:
    forces:
      Chief: {at: Dun Orrin, came_from: Kilbrae}
      Reivers:
        at: Tolley
        came_from: Westerby
        goals: Eastmarket
        route: Harrow; Ashen Wood; Eastmarket
        stance: cautious
        toward: Harrow
        paid: '1'
      Tanist:
        at: Long Acre
        came_from: Alder Carr
        goals: Saltmere
        route: Windmill Rise; Saltmere
        stance: cautious
        toward: Windmill Rise
        paid: 1/2
        unsupplied: true
      Latecomers: {at: Kilbrae, came_from: Dun Orrin}
    strengths: {Drovers: 698, Islesmen: 888, Reivers: 524, Glensmen: 1459, Household: 1460, Latecomers: 1372}
    losses: {Drovers: 402, Islesmen: 512, Reivers: 376, Glensmen: 541, Household: 540, Latecomers: 28}
    sightings:
      Harrow:
      - {side: harrow, turn: 6, type: foot, size: [1230, 1230], unit: Levy, name: Shire Levy}
      - {side: harrow, turn: 6, type: foot, size: [2000, 4999]}
      Saltmere: [{side: harrow, turn: 5, type: horse, size: [200, 499], in_passing: true}]
      Southwick: [{side: harrow, turn: 6, type: horse, size: [200, 499]}]
      Strath: [{side: vessen, turn: 6, type: horse, size: [135, 135], unit: Dragoons, name: Toll Dragoons}]
      Vessen: [{side: vessen, turn: 6, type: foot, size: [2000, 4999]}]
    watched: Alder Carr; Dun Orrin; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Long Acre; Sedge Moor; Southwick; Staithe; Strath; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Eastmarket; Gibbet Hill; Harrow; Kingsmead; Saltmere; Southwick; Windmill Rise
      orrin: Alder Carr; Black Firs; Dun Orrin; Kilbrae; Long Acre; The Cairn; The Pans; Tolley; Westerby
      vessen: Staithe; Strath; Vessen
    gained: Dun Orrin; Long Acre; Southwick; Strath; Windmill Rise
    seen_lost: {orrin: 2173, vessen: 2136, harrow: 772}
    destroyed: 2460
  vessen:
    forces:
      Company: {at: Vessen, came_from: Staithe}
      Dragoons: {at: Strath, came_from: Dun Orrin, stance: cautious, unsupplied: true}
      Syndic: {at: Vessen, came_from: Long Acre}
      Sailors: {at: Ashen Wood, came_from: Eastmarket, goals: Harrow, route: Harrow, toward: Harrow}
    strengths: {Pikes: 949, Shot: 815, Dragoons: 128, Arsenal: 198, Coopers: 735, Weavers: 792}
    counts: {Arsenal: {guns: 9}}
    losses: {Pikes: 451, Shot: 385, Dragoons: 672, Arsenal: 152, Coopers: 565, Weavers: 608}
    sightings:
      Dun Orrin: [{side: orrin, turn: 6, type: highlanders, size: [2919, 2919], unit: Chief, name: The High Chief's Host}]
      Harrow: [{side: harrow, turn: 6, type: foot, size: [2000, 4999]}]
      Kilbrae: [{side: orrin, turn: 6, type: highlanders, size: [1000, 1999]}]
      Long Acre: [{side: orrin, turn: 6, type: highlanders, size: [1000, 1999]}]
      Southwick: [{side: harrow, turn: 6, type: horse, size: [200, 499]}]
    watched: Ashen Wood; Dun Orrin; Eastmarket; Harrow; Heron Fen; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Vessen; Westerby
    control:
      harrow: Gibbet Hill; Harrow; Heron Fen; Kingsmead; Saltmere; Southwick; The Pans; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Long Acre; The Cairn; Westerby
      vessen: Alder Carr; Ashen Wood; Eastmarket; Staithe; Strath; Vessen; Windmill Rise
    gained: Dun Orrin; Harrow; Long Acre; Southwick; Strath; The Pans
    seen_lost: {vessen: 2676, harrow: 1440, orrin: 1834}
    destroyed: 2622
control:
  harrow: Alder Carr; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Saltmere; Southwick; The Pans; Windmill Rise
  orrin: Black Firs; Dun Orrin; Kilbrae; Long Acre; The Cairn; Tolley; Westerby
  vessen: Ashen Wood; Eastmarket; Staithe; Strath; Vessen
gained: Alder Carr; Dun Orrin; Long Acre; Southwick; Strath; The Pans
