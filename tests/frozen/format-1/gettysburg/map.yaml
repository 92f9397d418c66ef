# yaml-language-server: $schema=../../schemas/gettysburg/map.json
columns: 12        # A to L, west to east
rows: 12           # 1 to 12, north to south
square_km: 0.6
crossing_cost: 2   # of a line that is not on a road or listed below
corner_cost: 3     # of a corner, likewise

# `terrain` is a row of rules.yaml. `points` makes a square an objective: they total 23.
# `cost` is the least that it takes to enter or leave a square, off the road.
squares:
  # West and north of the town: the first day's ground
  C1: {terrain: ridge}
  C2: {name: Herr Ridge, terrain: ridge}
  C3: {terrain: ridge}
  B4: {terrain: ridge}
  E2: {terrain: ridge}
  E3: {name: McPherson Ridge, terrain: ridge, points: 1}
  E4: {name: Herbst Woods, terrain: woods}
  F1: {name: Oak Hill, terrain: hill, points: 1, cost: 3}
  F2: {name: Oak Ridge, terrain: ridge}
  F3: {terrain: ridge}
  G2: {terrain: fields}
  H2: {terrain: fields}
  I1: {name: Barlow's Knoll, terrain: ridge}
  H4: {name: Gettysburg, terrain: town, points: 2}
  # Seminary Ridge
  F4: {name: Seminary, terrain: ridge, points: 1}
  F5: {terrain: ridge}
  E6: {terrain: ridge}
  E7: {name: Seminary Ridge, terrain: ridge, points: 1}
  E8: {terrain: ridge}
  E9: {name: Pitzer's Woods, terrain: woods}
  E10: {name: Warfield Ridge, terrain: ridge}
  D8: {terrain: woods}
  B9: {terrain: woods}
  B10: {terrain: woods}
  # Between the ridges
  F6: {terrain: fields}
  F7: {terrain: fields}
  F8: {terrain: fields}
  F10: {name: Peach Orchard, terrain: fields, points: 1}
  F11: {name: Devil's Den, terrain: rocks, points: 1, cost: 3}
  F12: {terrain: woods}
  # The fishhook
  J6: {name: Culp's Hill, terrain: hill, points: 3, cost: 3}
  I6: {terrain: ridge}
  H6: {name: Cemetery Hill, terrain: hill, points: 4, cost: 3}
  G7: {name: Cemetery Ridge, terrain: ridge, points: 2}
  G8: {terrain: ridge}
  G9: {terrain: ridge}
  G10: {terrain: woods}
  G11: {name: Little Round Top, terrain: hill, points: 3, cost: 3}
  G12: {name: Big Round Top, terrain: hill, points: 1, cost: 4}
  J7: {name: Spangler's Spring, terrain: woods}
  I9: {name: Powers Hill, terrain: hill, points: 1, cost: 3}
  # East of Rock Creek
  K4: {name: Benner's Hill, terrain: hill, points: 1, cost: 3}
  K7: {terrain: woods}
  L6: {terrain: woods}
  L7: {name: Wolf's Hill, terrain: hill, cost: 3}
  L8: {terrain: woods}
  # Where the roads leave for Washington
  L11: {terrain: ridge}
  H12: {terrain: woods}

roads:  # a step along one costs 1. Its first square is on the map's edge, where units enter and exit
  - {name: Chambersburg Pike, path: [A1, B1, C2, D2, E3, F3, G4, H4]}
  - {name: Mummasburg Road, path: [E1, F2, G3, H4]}
  - {name: Carlisle Road, path: [H1, H2, H3, H4]}
  - {name: Harrisburg Road, path: [J1, I2, H3, H4]}
  - {name: York Pike, path: [L2, K2, J3, I3, H4]}
  - {name: Hanover Road, path: [L4, K4, J4, I4, H4]}
  - {name: Baltimore Turnpike, path: [L11, K10, K9, J8, I7, H6, H5, H4], to_washington: true}
  - {name: Taneytown Road, path: [H12, H11, H10, H9, H8, H7, H6, H5, H4], to_washington: true}
  - {name: Emmitsburg Road, path: [E12, E11, F10, F9, F8, F7, G6, H5, H4]}
  - {name: Fairfield Road, path: [A7, B6, C6, D5, E5, F4, G4, H4]}

streams:  # only art, in squares east and south of the north-west corner: `crossings` has the costs
  - name: Rock Creek
    course: [[9.1, 0], [9, 1], [8.9, 2], [9, 3], [9.1, 4], [9.9, 4.15], [10, 5], [10.1, 6], [10, 7], [10, 8], [9.9, 9], [10, 10], [10.1, 11], [10, 12]]
  - name: Willoughby Run
    course: [[4.1, 0], [4, 1], [3.9, 2], [4, 3], [3.9, 4], [3.1, 4.2], [3, 5], [2.9, 6], [3, 7], [3.1, 8], [3, 9], [2.9, 10], [3, 11], [2.9, 12]]
  - name: Plum Run
    course: [[6.05, 7.6], [6, 9], [6.05, 10], [6, 11], [5.9, 12]]

crossings: {  # lines and corners with a cost of their own, the same in both directions
  # Rock Creek, away from the bridges
  I1-J1: 4, I1-J2: 5, I2-J2: 4, I2-J3: 5, I3-J4: 5, I3-J2: 5, I4-J3: 5,
  I5-J4: 5, J5-K5: 4, J5-J4: 4, J5-K6: 5, J5-K4: 5, J6-K6: 4, J6-K7: 5,
  J6-K5: 5, J7-K7: 4, J7-K8: 5, J7-K6: 5, J8-K8: 4, J8-K7: 5, J9-K9: 4,
  J9-K10: 5, J9-K8: 5, J10-K10: 4, J10-K11: 5, J10-K9: 5, J11-K11: 4, J11-K12: 5,
  J11-K10: 5, J12-K12: 4, J12-K11: 5,
  # Willoughby Run
  D1-E1: 3, D2-E2: 3, D3-E3: 3, D4-E4: 3, D4-D5: 3, C5-D5: 3, C6-D6: 3,
  C7-D7: 3, C8-D8: 3, C9-D9: 3, C10-D10: 3, C11-D11: 3, C12-D12: 3,
  }
