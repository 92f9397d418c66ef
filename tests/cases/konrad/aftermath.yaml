- rule: K53
  title: Yesterday's losses are missing from today's battle
  campaign: {battles: played}
  days:
    - {axis: ["PzR1: MOB-E-E-FORW"], results: {C6: {holds: soviet, losses: {I/GR230: 100}}}}
    - {axis: ["PzR1: MOB-E-E-FORW"], results: {C6: {holds: soviet, losses: {I/GR230: 50}}}}
  expect: {men: {GR230: 450}, casualties: {soviet: 150}}

- rule: K54
  title: Only a fit regiment in reserve gets a tenth of its shortfall
  forces: {1Pz: C5, 80Gd: C6, 4Gd: A9}
  before: {short: {I/GR232: [200, 0], I/GR230: [200, 0], I/GR8: [200, 0]}, shattered: [GR8]}
  expect: {men: {GR232: 320, GR230: 400, GR8: 300}}

- rule: K54
  title: A division that had to retreat gets nothing
  before: {short: {I/GR232: [200, 0]}}
  axis: ["PzR1: MOB-E-E-FORW"]
  wins: {C6: attacker}
  expect: {men: {GR232: 300}}

- rule: [K54, K60]
  title: An isolated division gets no men, and no morale
  held: [B6, D6, C7]
  before: {short: {I/GR232: [200, 0]}, morale: {GR232: 50}}
  expect: {men: {GR232: 300}, morale: {GR232: 50}, reads: {soviet: [is isolated at C6]}}

- rule: K55
  title: Taking a sector with armour brings back a fifth of the tanks
  campaign: {battles: played}
  before: {short: {I/PzR1: [0, 15]}}
  axis: ["PzR1: MOB-E-E-FORW"]
  results: {C6: {holds: axis, losses: {I/PzR1: {vehicles: 5}}}}
  expect: {vehicles: {I/PzR1: 24}, reads: {soviet: [Soviet forces had no losses]}}

- rule: K55
  title: Taking it without the armour brings back none
  before: {short: {I/PzR1: [0, 20]}}
  axis: ["PzG1: MOB-E-E-FORW", "PzR1: DEF-C-REAR"]
  wins: {C6: attacker}
  expect: {at: {1Pz: C6}, vehicles: {I/PzR1: 20}}

- rule: KH15
  title: Tanks that roll into an empty sector count as taking it, and their crews come back too
  forces: {1Pz: B5, 80Gd: E9}
  before: {short: {I/PzR1: [100, 20]}}
  axis: ["PzR1: MOB-E-E-FORW"]
  expect: {vehicles: {I/PzR1: 24}, men: {PzR1: 1120}}

- rule: KH15
  title: Tanks in reserve regain nothing
  before: {short: {I/PzR1: [100, 20]}}
  axis: ["PzR1: RES"]
  expect: {vehicles: {I/PzR1: 20}, men: {PzR1: 1100}}

- rule: [K58, KH8]
  title: A beaten division falls back to the safest neighbour
  axis: ["PzR1: MOB-E-E-FORW"]
  wins: {C6: attacker}
  expect: {at: {1Pz: C6}, retreats: {80Gd: [C6, C7]}}

- rule: [K58, KH8]
  title: With that one full, it goes to the first of its equals from the north
  forces: {1Pz: C5, 80Gd: C6, 52RD: C7, 93RD: C7}
  axis: ["PzR1: MOB-E-E-FORW"]
  wins: {C6: attacker}
  expect: {retreats: {80Gd: [C6, B6]}, checked: []}

- rule: KH8
  title: Safety counts for more than the straight way
  held: [B7, D7, C8]
  axis: ["PzR1: MOB-E-E-FORW"]
  wins: {C6: attacker}
  expect: {retreats: {80Gd: [C6, B6]}}

- rule: K59
  title: It goes on through a full sector, whose regiments check morale
  forces: {1Pz: C5, 80Gd: C6, 52RD: C7, 93RD: C7}
  held: [B6, D6]
  before: {morale: {RR429: 70}}
  axis: ["PzR1: MOB-E-E-FORW"]
  wins: {C6: attacker}
  dice: {morale of RR429: 71}
  expect:
    retreats: {80Gd: [C6, C7, C8]}
    checked: [RR429, RR51]
    shattered: {RR429: true, RR51: false}

- rule: K59
  title: With no room anywhere it is eliminated, with its attachments
  forces: {1Pz: C5, 80Gd: C6, 52RD: C7, 93RD: C7}
  held: [B6, D6, B7, D7, C8]
  before: {attached: {Art123: 80Gd}}
  axis: ["PzR1: MOB-E-E-FORW"]
  wins: {C6: attacker}
  expect:
    gone: {80Gd: eliminated, Art123: destroyed}
    casualties: {soviet: 2100}
    sees: {axis: ["? infantry C7", "? infantry C7"]}
    reads: {axis: [80th Guards Rifle Division is no more]}

- rule: KH7
  title: Losses and defeat lower morale
  campaign: {battles: played}
  axis: ["PzR1: MOB-E-E-FORW"]
  results: {C6: {holds: axis, losses: {I/GR230: 60, I/PzR1: 60}}}
  expect: {morale: {GR230: 72, GR217: 92, GR232: 100, PzR1: 90}}

- rule: KH7
  title: A regiment shatters on a roll above its morale plus twenty
  before: {morale: {GR217: 50, GR230: 50}}
  rules: {morale: {per_percent_lost: 0}}
  axis: ["PzR1: MOB-E-E-FORW"]
  wins: {C6: defender}
  dice: {morale of GR217: 71, morale of GR230: 70}
  expect: {shattered: {GR217: true, GR230: false}, morale: {GR217: 30}}

- rule: KH7
  title: Two days in reserve rally it, while a regiment in the line recovers slowly
  before: {shattered: [GR217], morale: {GR230: 50}}
  days: [{}, {}]
  expect: {shattered: {GR217: false}, morale: {GR217: 60, GR230: 60}}

- rule: KH13
  title: Captured objectives count four times, and the lead gives the level
  campaign: {turns: 1}
  forces: {1Pz: B5, 80Gd: C6}
  map: {sectors: {B6: {points: 10}, C6: {points: 5}}}
  axis: ["PzR1: MOB-E-E-FORW"]
  expect: {score: {axis: 40, soviet: 5}, result: [axis, clear victory]}

- rule: KH13
  title: Enemy losses score, and equal scores are a draw
  campaign: {turns: 1}
  map: {sectors: {C5: {points: 1}}}
  rulings: {changes: [{damage: 1Pz, loses: 2000, why: An air raid}]}
  expect: {score: {axis: 1, soviet: 1}, result: [null, draw]}

- rule: K60
  title: A side is told when a division becomes isolated, and the enemy is not
  forces: {1Pz: B7, 80Gd: C6}
  held: [B6, B7, D6]
  axis: ["PzR1: MOB-S-S-FORW"]
  expect:
    reads: {soviet: ["80th Guards Rifle Division is isolated: it gets no"]}
    never_reads: {axis: [is isolated], public: [is isolated]}

- rule: K60
  title: It is told when the way is open again
  forces: {1Pz: A1, 80Gd: C6, 52RD: C8}
  held: [B6, D6, C7]
  soviet: ["RR429: MOB-W-W-FORW"]
  expect: {reads: {soviet: [80th Guards Rifle Division is no longer isolated]}}
