- rule: K1
  title: Tomorrow's weather is known to all before orders are written
  dice: {weather: 61}
  expect: {outlook: {public: "Fog (armour at 90%, artillery at 60%)", axis: "Fog (armour at 90%, artillery at 60%)"}}

- rule: [K2, K5]
  title: One form lists every regiment of every division on the map
  forces: {1Pz: C5, 96ID: B5, 711ID: {at: A1, arrives: 5}, 80Gd: C6}
  expect:
    form:
      axis: ["PzR1: DEF-C-FORW", "PzG1: DEF-C-FORW", "PzG113: RES", "Gren283: DEF-C-FORW", "Gren284: RES"]

- rule: K2
  title: The orders of two divisions are carried out as one side's
  forces: {1Pz: C5, 96ID: B5, 80Gd: C8}
  axis: ["Gren283: MOB-N-N-FORW", "PzR1: MOB-S-S-FORW"]
  expect: {at: {96ID: A5, 1Pz: D5}}

- rule: K6
  title: Even in a battle the enemy does not read the orders
  axis: ["PzR1: MOB-E-NE-FORW", "PzG1: DEF-SE-REAR"]
  expect:
    reads: {axis: [MOB-E-NE-FORW, DEF-SE-REAR], umpire: [MOB-E-NE-FORW]}
    never_reads: {soviet: [MOB-E-NE, DEF-SE-REAR], public: [MOB-E-NE, DEF-]}

- rule: K7
  title: A regiment without an order is an error
  form: false
  axis: ["PzR1: DEF-C-FORW", "PzG113: RES"]
  soviet: ["GR217: DEF-C-FORW", "GR230: DEF-C-FORW", "GR232: RES"]
  expect: {refused: [K7], says: PzG1 of 1Pz has no order}

- rule: [K8, KR1]
  title: There is no fourth mode
  axis: ["PzR1: ATT-E-FORW"]
  expect: {refused: [K8], says: "begin with MOB, DEF or RES"}

- rule: K8
  title: The deployment cannot come before the area
  axis: ["PzR1: DEF-FORW-N"]
  expect: {refused: [K8]}

- rule: KR4
  title: RCU and RSU both mean a regiment
  axis: ["RCU PzR1: DEF-N-FORW", "RSU PzG1: DEF-S-FORW"]
  expect: {orders: ["PzR1: DEF-N-FORW", "PzG1: DEF-S-FORW"]}

- rule: K9
  title: There are only nine areas
  axis: ["PzR1: DEF-NNE-FORW"]
  expect: {refused: [K9]}

- rule: K10
  title: There are only two deployments
  axis: ["PzR1: DEF-N-MIDDLE"]
  expect: {refused: [K10]}

- rule: KR11
  title: Front and Forward mean FORW
  axis: ["PzR1: DEF-N-Front", "PzG1: DEF-S-Forward"]
  expect: {orders: ["PzR1: DEF-N-FORW", "PzG1: DEF-S-FORW"], warned: []}

- rule: K17
  title: A division may be all REAR
  axis: ["PzR1: DEF-N-REAR", "PzG1: MOB-W-W-REAR"]
  expect: {warned: [], at: {1Pz: C4}}

- rule: K11
  title: A move cannot be diagonal
  axis: ["PzR1: MOB-NE-FORW"]
  expect: {refused: [K11], says: "try PzR1: MOB-N-NE-FORW, or MOB-E-NE-FORW"}

- rule: K11
  title: A move cannot be two sectors long
  axis: ["PzR1: MOBC3"]
  expect: {refused: [K11]}

- rule: K14
  title: A move needs a direction before its area
  axis: ["PzR1: MOB-C-FORW"]
  expect: {refused: [K14]}

- rule: K15
  title: A move east cannot use the west area
  axis: ["PzR1: MOB-E-NW-FORW"]
  expect: {refused: [K15], says: "try PzR1: MOB-E-NE-FORW"}

- rule: KR10
  title: C is no area for a move
  axis: ["PzR1: MOB-N-C-FORW"]
  expect: {refused: [K15], says: "its area is NW, N or NE"}

- rule: KR9
  title: A neighbouring sector gives the direction, and what is left out draws warnings
  axis: ["PzR1: MOBB5"]
  expect: {orders: ["PzR1: MOB-N-N-FORW"], warned: [KR9, KR9], at: {1Pz: B5}}

- rule: KR9
  title: MOB alone follows the division, and MOB-E-FORW goes east
  axis: ["PzR1: MOB", "PzG1: MOB-E-FORW"]
  expect: {orders: ["PzR1: MOB-E-E-FORW", "PzG1: MOB-E-E-FORW"]}

- rule: KR9
  title: MOB alone stays when nobody moves
  axis: ["PzR1: MOB"]
  expect: {orders: ["PzR1: MOB-C5-C-FORW"], at: {1Pz: C5}}

- rule: KR3
  title: DEF takes no direction
  axis: ["PzR1: DEF-E-NE-FORW"]
  expect: {refused: [KR3]}

- rule: [K23, KR2]
  title: RES takes no area
  axis: ["PzG113: RES-C-REAR"]
  expect: {refused: [K23]}

- rule: K25
  title: A shattered regiment can only be in reserve
  before: {shattered: [PzG1]}
  axis: ["PzG1: DEF-C-REAR", "PzG113: RES"]
  expect: {refused: [K25]}

- rule: K29
  title: A division of three regiments keeps a reserve
  axis: ["PzG113: DEF-C-REAR"]
  expect: {refused: [K29]}

- rule: K30
  title: A division cannot be all in reserve
  axis: ["PzR1: RES", "PzG1: RES"]
  expect: {refused: [K30]}

- rule: K30
  title: A lone regiment cannot rest
  forces: {1Pz: C5, 52RD: C6}
  soviet: ["RR429: RES"]
  expect: {refused: [K30]}

- rule: KR15
  title: A shattered regiment is reserve enough, and a lone shattered one rests
  forces: {1Pz: C5, 52RD: C6}
  before: {shattered: [PzG1, RR429]}
  axis: ["PzR1: DEF-C-FORW", "PzG1: RES", "PzG113: DEF-C-FORW"]
  soviet: ["RR429: RES"]
  expect: {orders: ["PzG113: DEF-C-FORW", "RR429: RES"]}

- rule: K31
  title: A division moves one way
  axis: ["PzR1: MOB-E-NE-FORW", "PzG1: MOB-N-NE-FORW"]
  expect: {refused: [K31], says: "PzG1 moves north, but PzR1 (line 1) moves east"}

- rule: KR27
  title: A move off the map is refused
  forces: {1Pz: A5, 80Gd: C6}
  axis: ["PzR1: MOB-N-N-FORW"]
  expect: {refused: [KR27]}

- rule: KR21
  title: Only the division at fault gets the default, and its side is told why
  forces: {1Pz: C5, 96ID: B5, 80Gd: C8}
  anyway: true
  axis: ["PzR1: MOB-E-NE-FORW", "PzG1: MOB-N-NE-FORW", "Gren283: MOB-N-N-FORW"]
  expect:
    refused: [K31]
    orders: ["PzR1: DEF-C-FORW", "PzG1: DEF-C-FORW", "PzG113: RES", "Gren283: MOB-N-N-FORW"]
    at: {1Pz: C5, 96ID: A5}
    reads: {axis: ["1Pz got the default orders: PzG1 moves north"]}
    never_reads: {soviet: [default], public: [default]}

- rule: KR21
  title: Late orders run and are marked, and yesterday's move is not repeated
  days:
    - axis: ["PzR1: MOB-W-W-FORW"]
    - {late: [soviet], soviet: ["GR217: MOB-N-N-FORW"]}
  expect:
    at: {1Pz: C4, 80Gd: B6}
    reads: {soviet: [orders were late]}
    never_reads: {axis: [orders were late]}
