- rule: O1
  title: The table's far corner can be reached
  german: {units: ["GR recon 85,115"], orders: ["GR: rush 90,120; hold fire"]}
  activate: [GR]
  expect: {at: {GR: "90,120"}}

- rule: O1
  title: No route leaves the table
  german: {units: ["GR recon 85,115"], orders: ["GR: move 90.1,120"]}
  expect: {refusal: "90.1,120 is off the table (O1)"}

- rule: [O3, OH3]
  title: A Team is four stands in a square
  german: {units: ["GA team A 45,20"]}
  activate: []
  expect: {at: {GA-1: "43.7,18.7", GA-2: "46.3,18.7", GA-3: "43.7,21.3", GA-4: "46.3,21.3"}}

- rule: [O33, O2]
  title: There are no mortars
  german: {units: ["GM mortar 45,20"]}
  expect: {refusal: 'type cannot be "mortar"'}

- rule: OR1
  title: A face that calls only the dead is rolled again, on both dice
  campaign: {activations: 1}
  german: {units: ["GA team A 10,10", "GR recon 40,10"]}
  marked: {GR: dead}
  dice: {order: [2, 1, 5], abc: [3, 2]}
  expect: {activated: [GA, SX]}

- rule: [OR2, OH1]
  title: The sides alternate, and the tanks' rounds are spread through the turn
  campaign: {activations: 4, tank_rolls: 2}
  german: {units: ["GX medic 0,0", "GTk tank 10,10"]}
  dice: {order: [5, 5, 5, 5, 5, 5, 5, 5]}
  expect: {activated: [GX, SX, GX, SX, GTk, GX, SX, GX, SX, GTk]}

- rule: OH1
  title: The side that starts leads in the next turn too
  campaign: {activations: 1}
  opening: 2
  dice: {order: [5, 5]}
  then: [{dice: {order: [5, 5]}}]
  expect: {activated: [SX, GX, SX, GX]}

- rule: OH1
  title: Chance decides between two Recon
  campaign: {activations: 1}
  german: {units: ["GR1 recon 10,10", "GR2 recon 20,10"]}
  dice: {order: [2, 5], choice: [2]}
  expect: {activated: [GR2, SX]}

- rule: OH1
  title: A wounded Recon is passed over for a fit one
  campaign: {activations: 3}
  german: {units: ["GR1 recon 10,10", "GR2 recon 20,10"]}
  marked: {GR1: W}
  dice: {order: [2, 5, 2, 5, 2, 5]}
  expect: {activated: [GR2, SX, GR2, SX, GR2, SX]}

- rule: OR2
  title: An order stands from turn to turn
  german: {units: ["GR recon 45,10"], orders: ["GR: move 45,90; hold fire"]}
  activate: [GR]
  then: [{activate: [GR]}, {activate: [GR], orders: {german: [pass]}}]
  expect: {at: {GR: "45,70"}, order: {GR: "move 45,90; hold fire"}}

- rule: [OR2, OH2]
  title: A new line replaces the whole order, with a warning of what it drops
  german: {units: ["GR recon 45,10"], orders: ["GR: move 45,90; hold fire"]}
  activate: [GR]
  then: [{activate: [GR], orders: {german: ["GR: move 5,30"]}}]
  expect: {at: {GR: "25,30"}, order: {GR: "move 5,30; fire at will"}, warnings: [OH2]}

- rule: OH2
  title: Carry on keeps the half that is not given
  german: {units: ["GR recon 45,10"], orders: ["GR: move 45,90"]}
  activate: [GR]
  then: [{activate: [], orders: {german: ["GR: carry on; hold fire"]}}]
  expect: {order: {GR: "move 45,90; hold fire"}, warnings: []}

- rule: [O8, OH2]
  title: A unit that can fire does so, and does not move
  german: {units: ["GR recon 45,20"], orders: ["GR: move 45,90"]}
  soviet: {units: ["SR recon 60,40"]}
  activate: [GR]
  dice: {combat: [1]}
  expect: {at: {GR: "45,20"}, shots: [GR > SR rifle miss]}

- rule: [O8, OH2]
  title: In a rush it moves and does not fire, until it has arrived
  german: {units: ["GR recon 45,20"], orders: ["GR: rush 45,35"]}
  soviet: {units: ["SR recon 60,40"]}
  activate: [GR, GR]
  dice: {combat: [1]}
  expect: {at: {GR: "45,35"}, shots: [GR > SR rifle miss], order: {GR: stay; fire at will}}

- rule: OH2
  title: A unit that holds its fire stays hidden
  german: {units: ["GR recon 45,20"], orders: ["GR: hold fire"]}
  soviet: {units: ["SR recon 45,40"]}
  activate: [GR]
  expect: {idle: [GR holding-fire], tokens: {GR: H}}

- rule: OH2
  title: An ambush is sprung at its range, and not a millimetre beyond
  german: {units: ["GR1 recon 45,20", "GR2 recon 45,19.9"], orders: ["GR1, GR2: fire within 20"]}
  soviet: {units: ["SR recon 45,40"]}
  activate: [GR2, GR1]
  dice: {combat: [1]}
  expect: {shots: [GR1 > SR rifle miss]}

- rule: OH2
  title: A route has eight points at most
  german:
    units: ["GR recon 45,20"]
    orders: ["GR: move 1,1 to 2,2 to 3,3 to 4,4 to 5,5 to 6,6 to 7,7 to 8,8 to 9,9"]
  expect: {refusal: has 9 points (OH2)}

- rule: OH1
  title: A face that calls only the wounded is rolled again, on both dice
  campaign: {activations: 1}
  german: {units: ["GA team A 10,10", "GB team B 20,10", "GR recon 40,10"]}
  marked: {GR: W, GB-1: W, GB-2: W, GB-3: dead, GB-4: W, GA-1: W}
  dice: {order: [2, 1, 5], abc: [3, 1]}
  expect: {activated: [GA, SX]}

- rule: [OR1, OH1]
  title: With the sergeant wounded, his face still calls the commander
  campaign: {activations: 1}
  german: {units: ["GSgt sgt 10,10", "GCmd cmd 20,10"]}
  marked: {GSgt: W}
  dice: {order: [6, 5]}
  expect: {activated: [GCmd, SX]}

- rule: O4
  title: An odd roll lets the Germans start even when they are listed second
  campaign: {activations: 1, sides: {soviet: {name: Soviet}, german: {name: German}}}
  opening: 3
  dice: {order: [5, 5]}
  expect: {activated: [GX, SX]}

- rule: OR1
  title: A face that nobody answers twice is wasted, so a last man does not take every activation
  campaign: {activations: 3}
  german: {units: ["GSn sniper 45,30"]}
  dice: {order: [1, 2, 5, 3, 4, 5, 6, 5, 5]}
  expect: {activated: ["", SX, GSn, SX, "", SX]}

- rule: OR1
  title: So is a letter that no Team answers twice
  campaign: {activations: 1}
  german: {units: ["GA team A 10,10"]}
  dice: {order: [1, 5], abc: [3, 6]}
  expect: {activated: ["", SX]}

- rule: OR2
  title: The report gives an order that stands in full
  german: {units: ["GR recon 45,10"], orders: ["GR: move 45,90; hold fire"]}
  activate: [GR]
  then: [{activate: [GR]}]
  expect: {reported: {german: ["GR: move 45,90; hold fire (as before)"]}}
