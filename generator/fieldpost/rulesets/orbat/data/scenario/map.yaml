# A point is [centimetres from the west edge, centimetres from the north edge].
width: 90
height: 120

objectives:        # held by the side that last had a stand alone within the radius
  Crossroads: {at: [45, 60], radius: 8, points: 1}
  Station: {at: [73, 59], radius: 8, points: 1}
  Wood: {name: Birch Wood, at: [17, 61], radius: 8, points: 1}
  Farm: {at: [33, 37], radius: 8, points: 1}
  Cottage: {at: [57, 83], radius: 8, points: 1}

areas:             # an outline lists its corners, or two opposite corners of a rectangle
  - {kind: field, name: Rye Field, outline: [[52, 27], [74, 25], [75, 47], [51, 50]]}
  - {kind: field, name: Beet Field, outline: [[15, 77], [38, 71], [37, 93], [14, 95]]}
  - {kind: field, outline: [[4, 24], [22, 23], [23, 41], [4, 43]]}
  - {kind: field, outline: [[64, 73], [77, 72], [78, 96], [65, 97]]}
  - {kind: field, outline: [[4, 101], [24, 100], [25, 116], [4, 116]]}
  - {kind: field, outline: [[64, 4], [80, 4], [79, 19], [65, 20]]}
  - kind: wood
    name: Birch Wood
    outline: [[2, 53], [7, 49], [14, 50], [20, 53], [22, 59], [21, 65], [15, 68], [7, 69], [2, 66], [1, 59]]
  - kind: wood
    name: Orchard
    outline: [[27, 20], [33, 18], [40, 19], [42, 24], [39, 28], [30, 28], [26, 25]]
  - kind: wood
    name: Copse
    outline: [[63, 100], [57, 102], [50, 101], [48, 96], [51, 92], [60, 92], [64, 95]]
  - {kind: building, name: Farm, outline: [[28, 34], [38, 40]]}
  - {kind: building, name: Cottage, outline: [[52, 80], [62, 86]]}
  - {kind: building, name: Station, outline: [[70, 53], [77, 65]]}
  - {kind: ruin, name: Shrine, outline: [[37, 53], [41, 57]]}

lines:             # roads and railways are scenery; hedges and walls give cover
  - {kind: road, name: High Road, width: 4, path: [[48, 0], [47, 18], [46, 38], [45, 60], [44, 82], [43, 102], [42, 120]]}
  - {kind: road, name: Station Lane, width: 3, path: [[0, 76], [12, 73], [24, 69], [34, 63], [45, 60], [57, 58], [69, 59]]}
  - {kind: road, width: 2, path: [[46, 38], [39, 37]]}
  - {kind: road, width: 2, path: [[44, 82], [51, 83]]}
  - {kind: railway, path: [[87, 0], [83, 22], [80.5, 44], [80, 60], [80.5, 76], [83, 98], [87, 120]]}
  - {kind: hedge, path: [[51, 32], [50, 51], [64, 49.5]]}
  - {kind: hedge, path: [[68, 49], [76, 48]]}
  - {kind: hedge, path: [[38, 88], [39, 69.5], [26, 73]]}
  - {kind: hedge, path: [[22, 74], [14, 76]]}
  - {kind: hedge, path: [[4, 44], [24, 42], [23.5, 33]]}
  - {kind: hedge, path: [[77, 71], [63, 72], [63.5, 78]]}
  - {kind: wall, path: [[27, 44], [40, 44]]}
  - {kind: wall, path: [[49, 76], [60, 76]]}
