# yaml-language-server: $schema=../../schemas/orbat/map.json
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
  - {kind: field, name: Rye Field, outline: [[53, 29], [74, 28], [75, 46], [52, 49]]}
  - {kind: field, name: Beet Field, outline: [[15, 78], [37, 72], [36, 91], [14, 92]]}
  - {kind: field, outline: [[4, 28], [21, 28], [22, 40], [4, 42]]}
  - {kind: field, outline: [[66, 74], [77, 73], [78, 92], [67, 92]]}
  - {kind: field, outline: [[4, 104], [24, 104], [25, 117], [4, 117]]}
  - {kind: field, outline: [[64, 3], [81, 3], [79, 16], [65, 16]]}
  - kind: wood
    name: Birch Wood
    outline: [[2, 53], [7, 49], [14, 50], [20, 53], [22, 59], [21, 65], [15, 68], [7, 69], [2, 66], [1, 59]]
  - kind: wood
    name: Orchard
    outline: [[20, 19], [28, 17], [39, 18], [42, 22], [40, 26], [30, 27], [21, 25], [18, 22]]
  - kind: wood
    name: Poplars
    outline: [[53, 20], [62, 19], [73, 19], [77, 22], [73, 25], [61, 26], [52, 24]]
  - kind: wood
    name: Copse
    outline: [[70, 101], [62, 103], [51, 102], [48, 98], [50, 94], [60, 93], [69, 95], [72, 98]]
  - kind: wood
    name: Willows
    outline: [[37, 100], [28, 101], [17, 101], [13, 98], [17, 95], [29, 94], [38, 96]]
  - {kind: wood, outline: [[56, 65], [60, 63], [64, 65], [63, 69], [57, 69]]}
  - {kind: wood, outline: [[34, 54], [30, 56], [26, 54], [27, 50], [33, 50]]}
  - {kind: building, name: Farm, outline: [[28, 34], [38, 40]]}
  - {kind: building, name: Cottage, outline: [[52, 80], [62, 86]]}
  - {kind: building, name: Station, outline: [[70, 53], [77, 65]]}
  - {kind: ruin, name: Shrine, outline: [[38, 53], [42, 57]]}

lines:             # roads and railways are scenery; the rest give cover, and bocage blocks sight
  - {kind: road, name: High Road, width: 4, path: [[48, 0], [47, 18], [46, 38], [45, 60], [44, 82], [43, 102], [42, 120]]}
  - {kind: road, name: Station Lane, width: 3, path: [[0, 76], [12, 73], [24, 69], [34, 63], [45, 60], [57, 58], [69, 59]]}
  - {kind: road, width: 2, path: [[46, 38], [39, 37]]}
  - {kind: road, width: 2, path: [[44, 82], [51, 83]]}
  - {kind: railway, path: [[87, 0], [83, 22], [80.5, 44], [80, 60], [80.5, 76], [83, 98], [87, 120]]}
  - {kind: bocage, path: [[1, 27], [20, 28.5], [43, 29.5]]}
  - {kind: bocage, path: [[50, 28], [74, 27], [81, 27.5]]}
  - {kind: bocage, path: [[50.5, 33], [50, 51], [64, 49.5]]}
  - {kind: bocage, path: [[68, 49], [78, 48]]}
  - {kind: bocage, path: [[1, 44], [24, 42], [23.5, 33]]}
  - {kind: bocage, path: [[81, 93], [70, 91.5], [47, 90.5]]}
  - {kind: bocage, path: [[40, 92], [16, 93], [1, 92.5]]}
  - {kind: bocage, path: [[39, 87], [39.5, 69.5], [26, 72]]}
  - {kind: bocage, path: [[22, 73.5], [12, 76]]}
  - {kind: bocage, path: [[78, 72], [65, 73], [65.5, 85]]}
  - {kind: wall, path: [[27, 44], [40, 44]]}
  - {kind: wall, path: [[49, 76], [60, 76]]}
