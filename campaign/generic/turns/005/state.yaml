# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 5
sides:
  harrow:
    forces:
      Cuirassiers: {at: Saltmere, came_from: Heron Fen, toward: The Pans, paid: '2'}
      Duke:
        at: Long Acre
        came_from: Windmill Rise
        goals: Eastmarket
        route: Vessen; Staithe; Eastmarket
        toward: Vessen
      Marshal: {at: Harrow, came_from: Tolley}
      Levy: {at: Harrow}
    strengths: {Cuirassiers: 486, Buffs: 982, Greys: 1161, Blues: 1395, Lifeguard: 1674, Ordnance: 186}
    counts: {Ordnance: {guns: 9}}
    losses: {Cuirassiers: 414, Buffs: 118, Greys: 139, Blues: 105, Lifeguard: 126, Ordnance: 14}
    sightings:
      Ashen Wood: [{side: vessen, turn: 2, type: foot, size: [2322, 2322], unit: Company, name: The Hired Company}]
      Eastmarket: [{side: vessen, turn: 5, type: foot, size: [2000, 4999]}]
      Tolley: [{side: orrin, turn: 5, type: horse, size: [500, 999]}]
      Vessen: [{side: vessen, turn: 5, type: foot, size: [1000, 1999]}]
    watched: Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Staithe; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby; Windmill Rise
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Windmill Rise
      orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
      vessen: Alder Carr; Eastmarket; Staithe; Vessen
    gained: Long Acre; Tolley; Windmill Rise
    seen_lost: {vessen: 1010, harrow: 916, orrin: 1227}
    destroyed: 1400
  orrin:
    forces:
      Chief: {at: Kilbrae, came_from: Southwick, goals: Dun Orrin, route: Dun Orrin}
      Reivers: {at: Tolley, came_from: Westerby}
      Tanist:
        at: Alder Carr
        came_from: Vessen
        goals: Staithe
        route: Vessen; Staithe
        stance: cautious
        toward: Vessen
        paid: 3/2
      Latecomers: {at: Kilbrae, came_from: Dun Orrin}
    strengths: {Drovers: 735, Islesmen: 935, Reivers: 596, Glensmen: 1489, Household: 1490, Latecomers: 1372}
    losses: {Drovers: 365, Islesmen: 465, Reivers: 304, Glensmen: 511, Household: 510, Latecomers: 28}
    sightings:
      Dun Orrin: [{side: vessen, turn: 5, type: horse, size: [237, 237], unit: Dragoons, name: Toll Dragoons}]
      Harrow: [{side: harrow, turn: 5, type: foot, size: [2000, 4999]}]
      Long Acre: [{side: harrow, turn: 5, type: foot, size: [2000, 4999]}]
      Saltmere: [{side: harrow, turn: 5, type: horse, size: [200, 499], in_passing: true}]
      Vessen: [{side: vessen, turn: 5, type: foot, size: [1000, 1999]}]
    watched: Alder Carr; Dun Orrin; Gibbet Hill; Harrow; Kilbrae; Kingsmead; Long Acre; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Vessen; Westerby
    control:
      harrow: Ashen Wood; Eastmarket; Gibbet Hill; Harrow; Kingsmead; Long Acre; Saltmere
      orrin: Alder Carr; Black Firs; Kilbrae; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
      vessen: Dun Orrin; Staithe; Vessen; Windmill Rise
    gained: Kilbrae; Long Acre; Tolley
    seen_lost: {orrin: 2041, vessen: 2046, harrow: 502}
    destroyed: 2100
  vessen:
    forces:
      Company: {at: Eastmarket, came_from: Staithe, goals: Harrow, route: Ashen Wood; Harrow, toward: Ashen Wood}
      Dragoons: {at: Dun Orrin, came_from: Kilbrae, stance: cautious, unsupplied: true}
      Syndic: {at: Vessen, came_from: Long Acre}
      Sailors: {at: Eastmarket, came_from: Staithe}
    strengths: {Pikes: 1021, Shot: 876, Dragoons: 225, Arsenal: 213, Coopers: 790, Weavers: 851}
    counts: {Arsenal: {guns: 10}}
    losses: {Pikes: 379, Shot: 324, Dragoons: 575, Arsenal: 137, Coopers: 510, Weavers: 549}
    sightings:
      Kilbrae:
      - {side: orrin, turn: 5, type: highlanders, size: [2979, 2979], unit: Chief, name: The High Chief's Host}
      - {side: orrin, turn: 5, type: highlanders, size: [1372, 1372], unit: Latecomers, name: The Far Clans}
      Long Acre: [{side: harrow, turn: 5, type: foot, size: [2000, 4999]}]
      Saltmere: [{side: harrow, turn: 4, type: foot, size: [2000, 4999], in_passing: true}]
    watched: Dun Orrin; Eastmarket; Heron Fen; Kilbrae; Long Acre; Southwick; Staithe; Strath; The Cairn; The Pans; Vessen; Westerby; Windmill Rise
    control:
      harrow: Gibbet Hill; Heron Fen; Kingsmead; Long Acre; Saltmere; Tolley
      orrin: Black Firs; Harrow; Kilbrae; Southwick; Strath; The Cairn; The Pans; Westerby
      vessen: Alder Carr; Ashen Wood; Dun Orrin; Eastmarket; Staithe; Vessen; Windmill Rise
    gained: Kilbrae; Long Acre
    seen_lost: {vessen: 2324, harrow: 659, orrin: 1774}
    destroyed: 1781
control:
  harrow: Gibbet Hill; Harrow; Heron Fen; Kingsmead; Long Acre; Saltmere; Windmill Rise
  orrin: Alder Carr; Black Firs; Kilbrae; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
  vessen: Ashen Wood; Dun Orrin; Eastmarket; Staithe; Vessen
gained: Kilbrae; Long Acre; Tolley; Windmill Rise
