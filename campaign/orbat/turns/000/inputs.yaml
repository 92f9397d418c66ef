# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 0
scenario: {campaign: fc031f9038466331, map: e628386171a74772, forces: c12d113b47e9984b, rules: ecb93247b230f2ca}
stored:
  campaign:
    format: 1
    title: The Halt at Lipovka
    ruleset: orbat
    turns: 10
    sides: {german: {name: German, edge: north}, soviet: {name: Soviet, edge: south}}
    activation: dice
    activations: 15
    tank_rolls: 3
  map:
    areas:
    - {kind: field, name: Rye Field, outline: [[53.0, 29.0], [74.0, 28.0], [75.0, 46.0], [52.0, 49.0]]}
    - {kind: field, name: Beet Field, outline: [[15.0, 78.0], [37.0, 72.0], [36.0, 91.0], [14.0, 92.0]]}
    - {kind: field, outline: [[4.0, 28.0], [21.0, 28.0], [22.0, 40.0], [4.0, 42.0]]}
    - {kind: field, outline: [[66.0, 74.0], [77.0, 73.0], [78.0, 92.0], [67.0, 92.0]]}
    - {kind: field, outline: [[4.0, 104.0], [24.0, 104.0], [25.0, 117.0], [4.0, 117.0]]}
    - {kind: field, outline: [[64.0, 3.0], [81.0, 3.0], [79.0, 16.0], [65.0, 16.0]]}
    - kind: wood
      name: Birch Wood
      outline:
      - [2.0, 53.0]
      - [7.0, 49.0]
      - [14.0, 50.0]
      - [20.0, 53.0]
      - [22.0, 59.0]
      - [21.0, 65.0]
      - [15.0, 68.0]
      - [7.0, 69.0]
      - [2.0, 66.0]
      - [1.0, 59.0]
    - kind: wood
      name: Orchard
      outline:
      - [20.0, 19.0]
      - [28.0, 17.0]
      - [39.0, 18.0]
      - [42.0, 22.0]
      - [40.0, 26.0]
      - [30.0, 27.0]
      - [21.0, 25.0]
      - [18.0, 22.0]
    - kind: wood
      name: Poplars
      outline: [[53.0, 20.0], [62.0, 19.0], [73.0, 19.0], [77.0, 22.0], [73.0, 25.0], [61.0, 26.0], [52.0, 24.0]]
    - kind: wood
      name: Copse
      outline:
      - [70.0, 101.0]
      - [62.0, 103.0]
      - [51.0, 102.0]
      - [48.0, 98.0]
      - [50.0, 94.0]
      - [60.0, 93.0]
      - [69.0, 95.0]
      - [72.0, 98.0]
    - kind: wood
      name: Willows
      outline: [[37.0, 100.0], [28.0, 101.0], [17.0, 101.0], [13.0, 98.0], [17.0, 95.0], [29.0, 94.0], [38.0, 96.0]]
    - {kind: wood, outline: [[56.0, 65.0], [60.0, 63.0], [64.0, 65.0], [63.0, 69.0], [57.0, 69.0]]}
    - {kind: wood, outline: [[34.0, 54.0], [30.0, 56.0], [26.0, 54.0], [27.0, 50.0], [33.0, 50.0]]}
    - {kind: building, name: Farm, outline: [[28.0, 34.0], [38.0, 40.0]]}
    - {kind: building, name: Cottage, outline: [[52.0, 80.0], [62.0, 86.0]]}
    - {kind: building, name: Station, outline: [[70.0, 53.0], [77.0, 65.0]]}
    - {kind: ruin, name: Shrine, outline: [[38.0, 53.0], [42.0, 57.0]]}
    lines:
    - kind: road
      name: High Road
      path: [[48.0, 0.0], [47.0, 18.0], [46.0, 38.0], [45.0, 60.0], [44.0, 82.0], [43.0, 102.0], [42.0, 120.0]]
      width: 4.0
    - kind: road
      name: Station Lane
      path: [[0.0, 76.0], [12.0, 73.0], [24.0, 69.0], [34.0, 63.0], [45.0, 60.0], [57.0, 58.0], [69.0, 59.0]]
      width: 3.0
    - {kind: road, path: [[46.0, 38.0], [39.0, 37.0]], width: 2.0}
    - {kind: road, path: [[44.0, 82.0], [51.0, 83.0]], width: 2.0}
    - kind: railway
      path: [[87.0, 0.0], [83.0, 22.0], [80.5, 44.0], [80.0, 60.0], [80.5, 76.0], [83.0, 98.0], [87.0, 120.0]]
    - {kind: bocage, path: [[1.0, 27.0], [20.0, 28.5], [43.0, 29.5]]}
    - {kind: bocage, path: [[50.0, 28.0], [74.0, 27.0], [81.0, 27.5]]}
    - {kind: bocage, path: [[50.5, 33.0], [50.0, 51.0], [64.0, 49.5]]}
    - {kind: bocage, path: [[68.0, 49.0], [78.0, 48.0]]}
    - {kind: bocage, path: [[1.0, 44.0], [24.0, 42.0], [23.5, 33.0]]}
    - {kind: bocage, path: [[81.0, 93.0], [70.0, 91.5], [47.0, 90.5]]}
    - {kind: bocage, path: [[40.0, 92.0], [16.0, 93.0], [1.0, 92.5]]}
    - {kind: bocage, path: [[39.0, 87.0], [39.5, 69.5], [26.0, 72.0]]}
    - {kind: bocage, path: [[22.0, 73.5], [12.0, 76.0]]}
    - {kind: bocage, path: [[78.0, 72.0], [65.0, 73.0], [65.5, 85.0]]}
    - {kind: wall, path: [[27.0, 44.0], [40.0, 44.0]]}
    - {kind: wall, path: [[49.0, 76.0], [60.0, 76.0]]}
    objectives:
      Crossroads: {at: [45.0, 60.0]}
      Station: {at: [73.0, 59.0]}
      Wood: {name: Birch Wood, at: [17.0, 61.0]}
      Farm: {at: [33.0, 37.0]}
      Cottage: {at: [57.0, 83.0]}
  forces:
    german:
    - {id: GCmd, type: cmd, at: [37.0, 7.0], name: Commander}
    - {id: GSgt, type: sgt, at: [54.0, 8.0], name: Sergeant}
    - {id: GA, type: team, at: [59.0, 14.0], name: Team A, letter: A}
    - {id: GB, type: team, at: [27.0, 12.0], name: Team B, letter: B}
    - {id: GC, type: team, at: [69.0, 12.0], name: Team C, letter: C}
    - {id: GR1, type: recon, at: [33.0, 15.0], name: Recon 1, counter: R1}
    - {id: GR2, type: recon, at: [64.0, 17.0], name: Recon 2, counter: R2}
    - {id: GMG, type: mg, at: [38.0, 13.0], name: MG 34}
    - {id: GSn, type: sniper, at: [73.0, 17.0], name: Sniper}
    - {id: GMed, type: medic, at: [31.0, 6.0], name: Medic}
    - {id: GTk, type: tank, at: [47.0, 14.0], name: Panzer III, counter: Pz}
    soviet:
    - {id: SCmd, type: cmd, at: [53.0, 113.0], name: Commander}
    - {id: SSgt, type: sgt, at: [36.0, 112.0], name: Sergeant}
    - {id: SA, type: team, at: [31.0, 106.0], name: Team A, letter: A}
    - {id: SB, type: team, at: [63.0, 108.0], name: Team B, letter: B}
    - {id: SC, type: team, at: [21.0, 108.0], name: Team C, letter: C}
    - {id: SR1, type: recon, at: [57.0, 105.0], name: Recon 1, counter: R1}
    - {id: SR2, type: recon, at: [26.0, 103.0], name: Recon 2, counter: R2}
    - {id: SMG, type: mg, at: [52.0, 107.0], name: Maxim}
    - {id: SSn, type: sniper, at: [17.0, 103.0], name: Sniper}
    - {id: SMed, type: medic, at: [59.0, 114.0], name: Medic}
    - {id: STk, type: tank, at: [43.0, 106.0], name: T-34, counter: T34}
  rules:
    dice:
      order: [team, recon, mg, sniper, medic, sgt]
      abc: [A, A, B, B, C, C]
      tank: [M, M, F, F, MF, X]
      combat: [miss, wounded, grounded, return-fire, killed, wounded]
      armour: [miss, ricochet, track, armour, armour, armour]
      medic: [dies, dies, carried, carried, healed, healed]
    moves:
      team: 10.0
      recon: 20.0
      mg: 10.0
      sniper: 10.0
      medic: 20.0
      sgt: 20.0
      cmd: 10.0
      tank: 10.0
      carrying: 10.0
      withdrawal: 10.0
    ranges:
      team: 30.0
      recon: 30.0
      mg: 40.0
      sniper: 50.0
      sgt: 30.0
      cmd: 30.0
      grenade: 5.0
      anti_tank: 5.0
      cannon: 60.0
      tank_mg: 15.0
    distances:
      between_markers: 10.0
      around_marker: 5.0
      no_hiding: 10.0
      mg_spread: 10.0
      medic_reach: 5.0
      behind_cover: 3.0
      sight_into: 6.0
    needs: {cover: 4, ruins: 4, mend_track: 5}
    tank_hits: 3
    turns_remembered: 3
    terrain:
      blocks_sight: [building, wood, bocage]
      gives_cover: [building, ruin, wood, hedge, bocage, wall]
      counts_as_ruins: [building, ruin]
      stops_tanks: [building, wood, marsh]
    command: {cmd: {ruler: 30.0, units: 3}, sgt: {ruler: 20.0, units: 2}}
    cards:
    - {name: Platoon forward, leader: cmd, calls: [team], copies: 2, disturbance: false}
    - {name: Scouts out, leader: cmd, calls: [recon, sniper], copies: 2, disturbance: false}
    - {name: Covering fire, leader: cmd, calls: [mg, sniper, tank], copies: 1, disturbance: false}
    - {name: Armour and escort, leader: cmd, calls: [tank, C, medic], copies: 1, disturbance: false}
    - {name: Follow me, leader: sgt, calls: [A, B], copies: 1, disturbance: false}
    - {name: Work round the flank, leader: sgt, calls: [C, mg], copies: 1, disturbance: false}
    - {name: Find a way, leader: sgt, calls: [recon, A], copies: 1, disturbance: false}
    - {name: Stretcher bearer, leader: sgt, calls: [medic, B], copies: 1, disturbance: false}
    - {name: Garbled signal, leader: cmd, calls: [team], copies: 1, disturbance: true}
    - {name: Shells falling short, leader: sgt, calls: [recon, mg, sniper], copies: 1, disturbance: true}
