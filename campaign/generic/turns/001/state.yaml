# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 1
sides:
  harrow:
    forces:
      Castle: {at: Harrow}
      Cuirassiers: {at: Ashen Wood, came_from: Harrow, goals: Eastmarket, route: Eastmarket, toward: Eastmarket, paid: '1'}
      Duke: {at: Gibbet Hill, came_from: Kingsmead, goals: Saltmere, route: Saltmere, toward: Saltmere}
      Marshal: {at: Westerby, came_from: Tolley}
    due: [Levy]
    sightings: {Eastmarket: [{side: vessen, turn: 1, type: foot, size: [2000, 4999]}]}
    watched: Ashen Wood; Eastmarket; Gibbet Hill; Harrow; Heron Fen; Kingsmead; Saltmere; Sedge Moor; Staithe; Tolley; Westerby
    control:
      harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Tolley; Westerby
      orrin: Black Firs; Dun Orrin; Kilbrae; Strath
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen
    gained: Eastmarket; Gibbet Hill; Westerby
  orrin:
    forces:
      Chief: {at: The Cairn, came_from: Strath, goals: Saltmere, route: Saltmere, toward: Saltmere}
      Hearth: {at: Dun Orrin}
      Reivers: {at: Black Firs, came_from: Dun Orrin, goals: Westerby, route: Westerby, toward: Westerby, paid: '1'}
      Tanist: {at: Southwick, came_from: Kilbrae}
    due: [Latecomers]
    sightings: {Westerby: [{side: harrow, turn: 1, type: foot, size: [2000, 4999]}]}
    watched: Black Firs; Dun Orrin; Kilbrae; Saltmere; Sedge Moor; Southwick; Strath; The Cairn; The Pans; Tolley; Westerby
    control:
      harrow: Ashen Wood; Harrow; Kingsmead; Tolley; Westerby
      orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath; The Cairn
      vessen: Alder Carr; Long Acre; Staithe; Vessen
    gained: Southwick; The Cairn; Westerby
  vessen:
    forces:
      Company: {at: Eastmarket, came_from: Staithe}
      Dragoons: {at: Alder Carr, came_from: Vessen, goals: Southwick, route: Southwick, toward: Southwick, paid: '1'}
      Syndic: {at: Windmill Rise, came_from: Long Acre, goals: Saltmere, route: Saltmere, toward: Saltmere}
      Watch: {at: Vessen}
    due: [Sailors]
    sightings: {Southwick: [{side: orrin, turn: 1, type: highlanders, size: [2000, 4999]}]}
    watched: Alder Carr; Eastmarket; Heron Fen; Kilbrae; Long Acre; Saltmere; Southwick; Staithe; The Pans; Vessen; Windmill Rise
    control:
      harrow: Ashen Wood; Harrow; Kingsmead; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath
      vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
    gained: Eastmarket; Southwick; Windmill Rise
control:
  harrow: Ashen Wood; Gibbet Hill; Harrow; Kingsmead; Tolley; Westerby
  orrin: Black Firs; Dun Orrin; Kilbrae; Southwick; Strath; The Cairn
  vessen: Alder Carr; Eastmarket; Long Acre; Staithe; Vessen; Windmill Rise
gained: Eastmarket; Gibbet Hill; Southwick; The Cairn; Westerby; Windmill Rise
