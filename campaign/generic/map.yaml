# yaml-language-server: $schema=../../schemas/generic/map.json
# Places and links. For a picture beneath them, add `image: map.png` and give `at` in its pixels.
places:
  Saltmere: {at: [500, 470], terrain: city, points: 60}

  Harrow: {at: [500, 60], terrain: city, points: 40, held_by: harrow, supplies: harrow}
  Kingsmead: {at: [500, 200], held_by: harrow}
  Tolley: {at: [340, 150], terrain: town, points: 10, held_by: harrow}
  Ashen Wood: {at: [660, 170], terrain: wood, held_by: harrow}
  Gibbet Hill: {at: [500, 335], terrain: hill}

  Vessen: {at: [890, 690], terrain: city, points: 40, held_by: vessen, supplies: vessen}
  Long Acre: {at: [755, 615], held_by: vessen}
  Staithe: {at: [890, 500], terrain: town, points: 10, held_by: vessen}
  Alder Carr: {at: [700, 770], terrain: wood, held_by: vessen}
  Windmill Rise: {at: [630, 545], terrain: hill}

  Dun Orrin: {at: [110, 690], terrain: city, points: 40, held_by: orrin, supplies: orrin}
  Strath: {at: [245, 615], held_by: orrin}
  Kilbrae: {at: [290, 780], terrain: town, points: 10, held_by: orrin}
  Black Firs: {at: [120, 490], terrain: wood, held_by: orrin}
  The Cairn: {at: [370, 545], terrain: hill}

  # The market towns feed whoever holds them.
  Eastmarket: {at: [790, 310], terrain: town, points: 30, supplies: [harrow, vessen, orrin]}
  Southwick: {at: [500, 790], terrain: town, points: 30, supplies: [harrow, vessen, orrin]}
  Westerby: {at: [210, 310], terrain: town, points: 30, supplies: [harrow, vessen, orrin]}
  Heron Fen: {at: [640, 390], terrain: marsh}
  The Pans: {at: [500, 630], terrain: marsh}
  Sedge Moor: {at: [360, 390], terrain: marsh}

links:
  - {kind: road, path: [Harrow, Kingsmead, Gibbet Hill, Saltmere]}
  - {kind: road, path: [Vessen, Long Acre, Windmill Rise, Saltmere]}
  - {kind: road, path: [Dun Orrin, Strath, The Cairn, Saltmere]}
  - {kind: road, path: [Harrow, Tolley, Westerby]}
  - {kind: road, path: [Vessen, Staithe, Eastmarket]}
  - {kind: road, path: [Dun Orrin, Kilbrae, Southwick]}
  - {kind: track, path: [Tolley, Kingsmead, Ashen Wood, Eastmarket, Heron Fen, Saltmere]}
  - {kind: track, path: [Staithe, Long Acre, Alder Carr, Southwick, The Pans, Saltmere]}
  - {kind: track, path: [Kilbrae, Strath, Black Firs, Westerby, Sedge Moor, Saltmere]}
  - {kind: track, path: [Harrow, Ashen Wood]}
  - {kind: track, path: [Vessen, Alder Carr]}
  - {kind: track, path: [Dun Orrin, Black Firs]}
  - {kind: track, path: [Gibbet Hill, Heron Fen, Windmill Rise, The Pans, The Cairn, Sedge Moor, Gibbet Hill]}
