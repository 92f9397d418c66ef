hexes: {columns: 7, rows: 5, top: flat, shifted: even}
terrain:
  wood: ["0204", "0304"]
  lake: ["0401", "0501"]
places:
  "0102": {name: Lowtown, terrain: town, points: 2, held_by: hale, supplies: [hale, ives]}
  "0402": {name: The Ford, points: 3}
  "0702": {name: Hightown, terrain: town, points: 2, held_by: grey, supplies: grey}
links:
  - {kind: road, path: ["0102", "0202", "0302", "0402", "0502", "0602", "0702"]}
edges:
  - {kind: river, between: [["0402", "0502"], ["0402", "0503"], ["0403", "0503"], ["0403", "0504"]]}
