- rule: [K16, KR8]
  title: North is towards row A, and east towards higher numbers
  forces: {1Pz: C3, 80Gd: C7}
  axis: ["PzR1: MOB-N-N-FORW"]
  soviet: ["GR217: MOB-E-E-FORW"]
  expect: {at: {1Pz: B3, 80Gd: C8}}

- rule: K12
  title: MOB with its own sector stays, and defends loaded
  axis: ["PzR1: MOB-E-E-FORW"]
  soviet: ["GR217: MOBC6"]
  expect: {setup: {I/GR217: 100% from 1 in C loaded}, orders: ["GR217: MOB-C6-C-FORW"]}

- rule: KR12
  title: A regiment that stays mobile keeps out of its division's attack
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: MOB-C5-E-FORW"]
  expect: {setup: {I/PzG1: absent, I/PzR1: 100% from 1 in W loaded}}

- rule: [K26, K28, K49]
  title: One regiment walks into an empty sector, and the division and the sector follow
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: DEF-W-REAR"]
  forces: {1Pz: B5, 80Gd: E9}
  expect: {at: {1Pz: B6}, control: {B6: axis, B5: axis, B7: soviet}, battles: []}

- rule: K28
  title: A repulsed division stays where it was
  axis: ["PzR1: MOB-E-E-FORW"]
  wins: {C6: defender}
  expect: {at: {1Pz: C5, 80Gd: C6}, control: {C6: soviet}}

- rule: [K50, KR19, KR22]
  title: Head on, the higher roll attacks and the other loses its move
  axis: ["PzR1: MOB-E-E-FORW"]
  soviet: ["GR217: MOB-W-W-FORW"]
  dice: {initiative of 80Gd: 501, initiative of 1Pz: 500}
  expect: {battles: [80Gd against 1Pz at C5], moves: {1Pz: pinned}}

- rule: KR19
  title: A division that moves first is gone when the attack comes
  first: [80Gd]
  axis: ["PzR1: MOB-E-E-FORW"]
  soviet: ["GR217: MOB-E-E-FORW"]
  expect: {battles: [], at: {1Pz: C6, 80Gd: C7}}

- rule: [KR27, K58]
  title: A full sector stops a division, and its side is told
  forces: {1Pz: C5, 96ID: C4, 711ID: C4, 80Gd: C8}
  axis: ["PzR1: MOB-W-W-FORW"]
  expect: {at: {1Pz: C5}, reads: {axis: [C4 had no room]}}

- rule: [K52, K56]
  title: Two divisions attack from two sectors, in one battle
  forces: {1Pz: C5, 96ID: B6, 80Gd: C6}
  held: [B6]
  first: [1Pz]
  axis: ["PzR1: MOB-E-E-FORW", "Gren283: MOB-S-S-FORW"]
  wins: {C6: attacker}
  expect:
    battles: [1Pz+96ID against 80Gd at C6]
    at: {1Pz: C6, 96ID: C6}
    fire: {I/Gren283: 1150}  # 1.15 from two sides

- rule: K52
  title: A third attacker stays out
  forces: {1Pz: C5, 96ID: C5, 711ID: B6, 80Gd: C6}
  held: [B6]
  first: [1Pz, 96ID]
  axis: ["PzR1: MOB-E-E-FORW", "Gren283: MOB-E-E-FORW", "Gren731: MOB-S-S-FORW"]
  expect: {battles: [1Pz+96ID against 80Gd at C6], moves: {711ID: full}}

- rule: K56
  title: A sector lost by day cannot be counter-attacked that night
  forces: {1Pz: C5, 80Gd: C6, 52RD: B6}
  axis: ["PzR1: MOB-E-E-FORW"]
  soviet: ["RR429: MOB-S-S-FORW", night 52RD]
  wins: {C6: attacker}
  expect: {battles: [1Pz against 80Gd at C6], moves: {52RD: cancelled}}

- rule: [K57, KR28]
  title: A night attack comes after the day's battles, and meets those who retreated
  forces: {1Pz: C5, 96ID: B7, 80Gd: C6}
  held: [B7, B6, D6]
  axis: ["PzR1: MOB-E-E-FORW", "Gren283: MOB-S-S-FORW", night 96ID]
  wins: {C6: attacker}
  expect: {battles: [1Pz against 80Gd at C6, 96ID against 80Gd at C7 by night]}

- rule: K57
  title: A day attack on the sector cancels the night attack
  forces: {1Pz: C5, 96ID: C5, 80Gd: C6}
  first: [96ID]
  axis: ["PzR1: MOB-E-E-FORW", "Gren283: MOB-E-E-FORW", night 96ID]
  wins: {C6: defender}
  expect: {battles: [1Pz against 80Gd at C6], moves: {96ID: cancelled}}

- rule: K57
  title: A night attack needs a move
  axis: [night 1Pz]
  expect: {refused: [K57]}

- rule: KR23
  title: Trenches stay behind, so a division that has just come defends unprepared
  forces: {1Pz: C5, 80Gd: C7}
  before: {dug_in: {80Gd: 3}}
  first: [80Gd]
  axis: ["PzR1: MOB-E-E-FORW"]
  soviet: ["GR217: MOB-W-W-FORW", "GR230: DEF-C-FORW"]
  wins: {C6: defender}
  expect: {setup: {I/GR230: 100% from 1 in C}, fire: {I/GR230: 600}, dug_in: {80Gd: 0}}

- rule: KR23
  title: Trenches are no help in an attack
  before: {dug_in: {1Pz: 3}}
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: DEF-E-FORW"]
  expect: {fire: {II/PzG1: 700}}

- rule: KR26
  title: An attacker whose sector is taken behind it retreats when repulsed
  forces: {1Pz: C5, 80Gd: C6, 52RD: B5}
  held: [B5]
  first: [1Pz]
  axis: ["PzR1: MOB-E-E-FORW"]
  soviet: ["RR429: MOB-S-S-FORW"]
  wins: {C6: defender}
  expect: {at: {52RD: C5, 1Pz: C4}, control: {C5: soviet}}

- rule: KR15
  title: A division with no fit regiment gives way without a battle
  forces: {1Pz: C5, 52RD: C6}
  before: {shattered: [RR429]}
  axis: ["PzR1: MOB-E-E-FORW"]
  expect: {battles: [], at: {1Pz: C6}, reads: {soviet: [having no regiment fit to fight], axis: [gave way]}}

- rule: KR15
  title: With nowhere to go it fights
  forces: {1Pz: C5, 52RD: C6}
  held: [B6, D6, C7]
  before: {shattered: [RR429]}
  axis: ["PzR1: MOB-E-E-FORW"]
  expect: {battles: [1Pz against 52RD at C6], setup: {I/RR429: 100% from 1 in C}}

- rule: KH2
  title: No division enters a lake
  map: {terrain: {lake: [B5]}}
  axis: ["PzR1: MOB-N-N-FORW"]
  expect: {refused: [KH2]}

- rule: KH9
  title: A reinforcement comes the evening before its day
  forces: {1Pz: C5, 96ID: {at: A1, arrives: 3}, 711ID: {at: A2, arrives: 4}, 80Gd: C6}
  days: [{}, {}]
  expect: {at: {96ID: A1, 711ID: null}}

- rule: KH9
  title: If its sector is lost, it comes to the nearest friendly one
  forces: {1Pz: A5, 52RD: {at: A6, arrives: 2}, 80Gd: C6}
  axis: ["PzR1: MOB-E-E-FORW"]
  expect: {at: {52RD: A7}}

- rule: KR26
  title: A DEF-REAR regiment defends the sector that its division attacks from
  forces: {1Pz: C5, 80Gd: C6, 52RD: B5}
  held: [B5]
  first: [1Pz]
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: DEF-C-REAR"]
  soviet: ["RR429: MOB-S-S-FORW"]
  wins: {C5: defender, C6: defender}
  expect:
    battles: [52RD against 1Pz at C5, 1Pz against 80Gd at C6]
    fought_at: {I/PzG1: [C5], I/PzR1: [C6], Art/PzG113: [C6], I/PzG113: []}
    at: {1Pz: C5, 52RD: B5}
    control: {C5: axis}
    reads: {axis: [held C5 with the regiments that it left behind]}

- rule: KR26
  title: If the attack succeeds the whole division moves on, though its rearguard was beaten
  forces: {1Pz: C5, 80Gd: C6, 52RD: B5}
  held: [B5]
  first: [1Pz]
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: DEF-C-REAR"]
  soviet: ["RR429: MOB-S-S-FORW"]
  wins: {C5: attacker, C6: attacker}
  expect: {at: {1Pz: C6, 52RD: C5}, control: {C5: soviet, C6: axis}, retreats: {1Pz: null}}

- rule: KR26
  title: It moves on too if its rearguard held
  forces: {1Pz: C5, 80Gd: C6, 52RD: B5}
  held: [B5]
  first: [1Pz]
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: DEF-C-REAR"]
  soviet: ["RR429: MOB-S-S-FORW"]
  wins: {C5: defender, C6: attacker}
  expect: {at: {1Pz: C6, 52RD: B5}, control: {C5: axis, C6: axis}}

- rule: KR26
  title: Beaten in both battles, it retreats once
  forces: {1Pz: C5, 80Gd: C6, 52RD: B5}
  held: [B5]
  first: [1Pz]
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: DEF-C-REAR"]
  soviet: ["RR429: MOB-S-S-FORW"]
  wins: {C5: attacker, C6: defender}
  expect: {at: {1Pz: C4, 52RD: C5}, retreats: {1Pz: [C5, C4]}}

- rule: [KR26, KH10]
  title: A regiment that marches to the guns digs nothing
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: DEF-E-FORW"]
  wins: {C6: defender}
  expect: {dug_in: {1Pz: 0, 80Gd: 1}}

- rule: [KR26, KH10]
  title: One that stays behind digs
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: DEF-E-REAR"]
  wins: {C6: defender}
  expect: {dug_in: {1Pz: 1}}

- rule: KR26
  title: An attack whose only moving regiment is annihilated takes nothing
  campaign: {battles: played}
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: DEF-E-FORW"]
  results: {C6: {holds: axis, losses: {I/PzR1: 1200}}}
  expect:
    at: {1Pz: C5, 80Gd: C6}
    control: {C6: soviet}
    reads: {axis: [No moving regiment was left to hold the sector]}

- rule: KR26
  title: Of two attackers, only the one with a moving regiment left goes in
  campaign: {battles: played}
  forces: {1Pz: C5, 711ID: C5, 80Gd: C6}
  axis: ["PzR1: MOB-E-E-FORW", "Gren731: MOB-E-E-FORW"]
  results: {C6: {holds: axis, losses: {I/PzR1: 1200}}}
  expect: {at: {1Pz: C5, 711ID: C6}, control: {C6: axis}}
