- rule: M3
  title: A link must join places that are on the map
  map: {places: {Ash: {at: [1, 1]}, Birch: {at: [9, 9]}}, links: [{kind: road, path: [Ash, Brich]}]}
  forces: {red: [R foot 1 Ash], blue: [B foot 1 Birch]}
  expect: {refusal: '"Brich" is not on the map; did you mean Birch?'}

- rule: [M3, M4]
  title: Squares touch only along their sides
  map: {squares: {columns: 5, rows: 5}}
  forces: {red: [R foot 1 0202], blue: [B foot 1 0505]}
  expect: {watched: {red: ["0102", "0201", "0202", "0203", "0302"]}}

- rule: M4
  title: With flat tops and even columns lower, 0202 touches 0103 and 0303
  map: {hexes: {columns: 5, rows: 5, top: flat, shifted: even}}
  forces: {red: [R foot 1 0202], blue: [B foot 1 0505]}
  expect: {watched: {red: ["0102", "0103", "0201", "0202", "0203", "0302", "0303"]}}

- rule: M4
  title: With pointed tops and odd rows to the east, 0202 touches 0101 and 0103
  map: {hexes: {columns: 5, rows: 5, top: pointed, shifted: odd}}
  forces: {red: [R foot 1 0202], blue: [B foot 1 0505]}
  expect: {watched: {red: ["0101", "0102", "0103", "0201", "0202", "0203", "0302"]}}

- rule: M4
  title: A named hex answers to both its names
  map: {hexes: {columns: 5, rows: 5}, places: {"0102": {name: The Mill}}}
  forces: {red: [R foot 1 0101, S foot 1 0103], blue: [B foot 1 0505]}
  orders: {red: [R to the mill, S to 0102]}
  expect: {at: {R: "0102", S: "0102"}}

- rule: M5
  title: A link costs its kind times its length
  map:
    places: {Ash: {at: [1, 1]}, Birch: {at: [9, 9]}, Cedar: {at: [5, 5]}}
    links: [{kind: track, path: [Ash, Birch], length: 1.5}]
  forces: {red: [R foot 1 Ash], blue: [B foot 1 Cedar]}
  orders: {red: [R to Birch]}
  turns: 2
  expect: {at: {R: Ash}}
  then:
    - expect: {at: {R: Birch}}

- rule: M5
  title: A step costs the wood and the river, but the road costs neither
  map:
    squares: {columns: 2, rows: 5}
    terrain: {wood: ["0201", "0205"]}
    links: [{kind: road, path: ["0105", "0205"]}]
    edges: [{kind: river, between: [["0101", "0201"], ["0102", "0202"], ["0105", "0205"]]}]
  forces: {red: [R horse 1 0101, T tank 1 0105], blue: [B fort 1 0204]}
  orders: {red: [R to 0201, T to 0205]}
  expect: {at: {R: "0101", T: "0205"}}
  then:
    - expect: {at: {R: "0201"}}

- rule: M5
  title: A force goes round what one of its types cannot enter
  map: {squares: {columns: 3, rows: 3}, terrain: {wood: ["0201"]}}
  forces:
    red: [{id: R, at: "0101", units: [T tank 5, L light 5]}]
    blue: [B fort 1 0303]
  orders: {red: [R to 0301]}
  expect: {at: {R: "0202"}}

- rule: M5
  title: An order to a place that cannot be reached is refused
  forces: {red: [T tank 5 Ash], blue: [B foot 1 Elm]}
  orders: {red: [T to Fir]}
  expect: {refusal: T has no way from Ash to Fir (M5)}

- rule: MR3
  title: Of equal ways the straightest is taken
  map: {squares: {columns: 5, rows: 5}}
  forces: {red: [R light 1 0101], blue: [B fort 1 0501]}
  orders: {red: [R to 0505]}
  turns: 2
  expect: {at: {R: "0303"}}
