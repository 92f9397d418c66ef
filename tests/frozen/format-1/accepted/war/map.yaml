# yaml-language-server: $schema=../../schemas/gettysburg/map.json
columns: 12        # A to L, west to east
rows: 12           # 1 to 12, north to south
crossing_cost: 2   # of every line and corner that is not on a road or listed below
crossings:         # the same in both directions
  H6-I6: 3
squares:
  H4: {name: Gettysburg, terrain: town, points: 2}
  H6: {name: Cemetery Hill, terrain: hill, points: 3}
roads:             # a step along one costs 1; its first square is on the map's edge
  - {name: Chambersburg Pike, path: [A1, B1, C2, D2, E3, F3, G4, H4]}
  - {name: Emmitsburg Road, path: [E12, E11, F10, F9, F8, G7, G6, H5, H4]}
  - {name: Taneytown Road, path: [H12, H11, H10, H9, H8, H7, H6, H5, H4], to_washington: true}
