# yaml-language-server: $schema=../../schemas/generic/map.json
image: map.png
places:
  Highgarth: {at: [90, 70], terrain: town, points: 2, held_by: upland, supplies: upland}
  Weir: {at: [240, 120]}
  Two Bridges: {at: [330, 230], terrain: town, points: 4, outline: [[290, 200], [370, 200], [370, 260], [290, 260]]}
  Osier Holt: {at: [150, 270], terrain: wood}
  Beacon: {at: [460, 130], terrain: hill}
  Port Amery: {at: [560, 60], terrain: town, points: 2, held_by: coast, supplies: coast}
  Mouths: {at: [420, 380], terrain: town, points: 2, held_by: delta, supplies: delta}
links:
  - {kind: road, path: [Highgarth, Weir, Two Bridges, Beacon, Port Amery]}
  - {kind: road, path: [Two Bridges, Mouths], length: 2}
  - {kind: track, path: [Highgarth, Osier Holt, Mouths]}
