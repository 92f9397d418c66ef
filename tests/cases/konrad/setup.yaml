- rule: [K13, K15, K19, K20, K21, K23, K24, K32, K34, K36, KR5, KR6, KR13]
  title: The source's example, in which C5 attacks C6
  first: [1Pz]
  axis: ["PzR1: MOB-E-NE-FORW", "PzG1: DEF-E-FORW", "PzG113: RES"]
  soviet: ["GR217: MOB-W-NW-FORW", "GR230: DEF-C-FORW", "GR232: RES"]
  expect:
    battles: [1Pz against 80Gd at C6]
    setup:
      I/PzR1: 100% from 1 in NW loaded
      I/PzG1: 75% from 5 in W
      II/PzG1: 50% from 5 in W
      Pak/PzG1: absent
      I/PzG113: absent
      Art/PzG113: off-board
      I/GR217: 100% from 1 in N loaded
      I/GR230: 100% from 1 in C prepared
      I/GR232: absent

- rule: [K18, K22, K33, K35, K36]
  title: The source's example, with its other orders
  first: [1Pz]
  axis: ["PzR1: MOB-E-SE-REAR", "PzG1: DEF-C-REAR"]
  soviet: ["GR217: MOB-W-NW-REAR", "GR230: DEF-SE-REAR"]
  expect:
    setup:
      I/PzR1: 75% from 2 in SW loaded
      I/PzG1: absent
      II/PzG1: absent
      I/GR217: 75% from 2 in NE loaded
      I/GR230: 100% from 1 in SE prepared

- rule: K13
  title: Only those with transport are loaded
  axis: ["PzG1: MOB-E-E-FORW"]
  expect:
    setup: {I/PzG1: 100% from 1 in W loaded, II/PzG1: 100% from 1 in W, Pak/PzG1: 100% from 1 in W loaded}

- rule: [KR10, K51]
  title: Going north, a regiment enters by the south, and the defender gives up that edge
  forces: {1Pz: D6, 80Gd: C6}
  held: [D6]
  axis: ["PzR1: MOB-N-NW-FORW", "PzG1: MOB-N-NE-FORW"]
  soviet: ["GR217: DEF-SW-FORW", "GR230: DEF-NE-FORW"]
  expect:
    setup:
      I/PzR1: 100% from 1 in SW loaded
      II/PzG1: 100% from 1 in SE
      I/GR217: 100% from 1 in W prepared
      I/GR230: 100% from 1 in NE prepared

- rule: KR10
  title: Going west, a regiment enters by the east
  soviet: ["GR217: MOB-W-SW-FORW", "GR230: MOB-W-W-FORW"]
  expect: {setup: {I/GR217: 100% from 1 in SE loaded, I/GR230: 100% from 1 in E}}

- rule: [KR13, KR10]
  title: With two attackers, the first one's edge counts
  forces: {1Pz: C5, 96ID: B6, 80Gd: C6}
  held: [B6]
  first: [96ID, 1Pz]
  axis: ["PzR1: MOB-E-E-FORW", "Gren283: MOB-S-SE-FORW"]
  soviet: ["GR217: DEF-NW-FORW"]
  expect: {setup: {I/GR217: 100% from 1 in W prepared, I/Gren283: 100% from 1 in NE}}

- rule: KR14
  title: DEF-FORW keeps its lane, and enters by the attacker's edge
  axis: ["PzG1: MOB-E-E-FORW", "PzR1: DEF-S-FORW"]
  expect: {setup: {I/PzR1: 75% from 5 in SW}}

- rule: [K37, KR7, K20]
  title: Each battalion rolls for itself, on every turn until it comes
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: DEF-E-FORW"]
  dice: {"round 5, I/PzG1": 75, "round [56], II/PzG1": 51, "round 7, II/PzG1": 50}
  expect: {came: {I/PzG1: 5, II/PzG1: 7}, rolls: {I/PzG1: [75], II/PzG1: [51, 51, 50]}}

- rule: [K24, KR20, K60]
  title: The reserve of an isolated division fights, and all are short of supply
  held: [B6, D6, C7]
  axis: ["PzR1: MOB-E-E-FORW"]
  expect: {setup: {I/GR232: 100% from 1 in C}, fire: {I/GR232: 350}}

- rule: KR20
  title: Friends only on the diagonals do not prevent isolation, but one on an edge does
  held: [B6, D6]
  axis: ["PzR1: MOB-E-E-FORW"]
  expect: {setup: {I/GR232: absent}}

- rule: KR20
  title: An isolated attacker's reserve marches to the guns, and its towed guns still fire
  held: [B5, D5, C4]
  axis: ["PzR1: MOB-E-E-FORW"]
  expect: {setup: {I/PzG113: 75% from 5 in W, Art/PzG113: off-board}}

- rule: [KR13, KR14]
  title: The sheet cites the rule that shifted an area
  axis: ["PzR1: MOB-E-NE-FORW", "PzG1: DEF-S-FORW"]
  soviet: ["GR217: DEF-NW-FORW", "GR230: MOB-C6-N-REAR"]
  expect:
    sheet:
      I/GR217: Turn 1, in N, prepared; drawn back from NW (KR13)
      I/GR230: 75% a turn from turn 2, in NE, not loaded (K35)
      I/PzR1: Turn 1, in NW, loaded (KR10)
      I/PzG1: 75% a turn from turn 5, in SW, not loaded (KR14)
    never_reads: {soviet: [KH16]}

- rule: KH16
  title: An attack by two edges may meet the defender in one area, and both sheets say how
  forces: {1Pz: C5, 711ID: B6, 80Gd: C6}
  held: [B6]
  first: [1Pz]
  axis: ["PzR1: MOB-E-E-FORW", "Gren731: MOB-S-S-FORW"]
  soviet: ["GR217: DEF-N-FORW"]
  expect:
    setup: {I/Gren731: 100% from 1 in N, I/GR217: 100% from 1 in N prepared}
    reads: {axis: [the defender sets up first], soviet: [the defender sets up first]}
