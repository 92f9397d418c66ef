# 711ID has 1,200 men on foot, and 52RD has 1,000. Prepared, 52RD's fire is also 1,200.

- rule: [KH3, KH5, KH6, K53]
  title: An even fight, round by round
  forces: {711ID: C5, 52RD: C6}
  axis: ["Gren731: MOB-E-E-FORW"]
  rules: {quick_battle: {rounds: 5, losses: {attacker: 10, defender: 12.5}}}  # 12.5 is 10 when prepared
  dice: {fires: 3, result: 100}
  expect:
    rounds: {axis: [1200, 1080, 960, 840, 720], soviet: [1200, 1080, 960, 840, 720]}
    chance: {C6: 38}  # odds of 1 lie halfway between the rows for 29% and 48%
    men: {Gren731: 600, RR429: 500}
    casualties: {axis: 600, soviet: 500}

- rule: KH3
  title: A side's die multiplies its fire for the round
  forces: {711ID: C5, 52RD: C6}
  axis: ["Gren731: MOB-E-E-FORW"]
  rules: {quick_battle: {rounds: 5, losses: {attacker: 0, defender: 0}}}
  dice: {"round 1, axis": 1, "round 2, axis": 6, fires: 3}
  expect: {rounds: {axis: [840, 1560, 1200, 1200, 1200]}}

- rule: KH5
  title: Four times the fire doubles the enemy's losses and halves one's own
  forces: {711ID: {at: C5, quality: 4}, 52RD: C6}
  axis: ["Gren731: MOB-E-E-FORW"]
  rules:
    arrival: {mob_rear: {from_turn: 1}, def_forw: {from_turn: 1}}
    quick_battle: {rounds: 1, losses: {attacker: 10, defender: 10, beaten: 5}}
  dice: {fires: 3}
  wins: {C6: attacker}
  expect: {lost: {I/Gren731: 60, I/RR429: 200}}  # 20% and 5% more, at 0.8 when prepared

- rule: KH6
  title: A roll equal to the chance takes the sector
  forces: {711ID: C5, 52RD: C6}
  axis: ["Gren731: MOB-E-E-FORW"]
  rules: {quick_battle: {odds: [{odds: 1, chance: 40}]}}
  dice: {result: 40}
  expect: {control: {C6: axis}}

- rule: KH6
  title: A roll one higher does not
  forces: {711ID: C5, 52RD: C6}
  axis: ["Gren731: MOB-E-E-FORW"]
  rules: {quick_battle: {odds: [{odds: 1, chance: 40}]}}
  dice: {result: 41}
  expect: {control: {C6: soviet}}

- rule: [KH6, K33]
  title: An attack in which nobody arrives has no chance
  forces: {711ID: C5, 52RD: C6}
  axis: ["Gren731: MOB-E-E-REAR"]
  dice: {arrives: 76, result: 1}
  expect: {chance: {C6: 0}, came: {I/Gren731: null}, control: {C6: soviet}}

- rule: KH4
  title: Armour, transport, and anti-tank guns that face armour
  soviet: ["GR217: MOB-C6-C-FORW"]
  axis: ["PzR1: MOB-E-E-FORW"]
  expect:
    fire:
      I/PzR1: 2244  # 1,200 men at 0.2 and 40 tanks at 45, with 1.1 on transport
      I/GR217: 540  # caught on its lorries

- rule: KH4
  title: Anti-tank guns are worth three times as much against armour
  days:
    - soviet: [attach SU1438 to 31GdC]
    - soviet: ["GR217: MOB-W-W-FORW", attach SU1438 to GR217]
  expect: {fire: {Pak/PzG1: 585}}  # 150 men, at 1.3 after a day's digging

- rule: KH4
  title: An attacker gains in an open lane, and the defender elsewhere comes late
  forces: {711ID: C5, 52RD: C6}
  axis: ["Gren731: MOB-E-NE-FORW"]
  soviet: ["RR429: DEF-S-FORW"]
  rules: {quick_battle: {rounds: 5, losses: {attacker: 0, defender: 0}}}
  dice: {fires: 3}
  expect: {fire: {I/Gren731: 1320}, rounds: {soviet: [900, 900, 900, 1200, 1200]}}

- rule: KH4
  title: Morale and the dark change fire
  before: {morale: {GR230: 60}}
  axis: ["PzR1: MOB-E-E-FORW", night 1Pz]
  expect: {fire: {I/GR230: 576, I/PzR1: 1346, II/PzG1: 840}}

- rule: [KH1, K1]
  title: The weather that was announced weakens attacks, armour and artillery
  days:
    - dice: {weather: 93}  # a blizzard
    - axis: ["PzR1: MOB-E-E-FORW"]
  expect: {fire: {II/PzG1: 525, I/PzR1: 1178, Art/PzG113: 135}}

- rule: KH2
  title: Hills help the defender and hinder armour
  map: {terrain: {hills: [C6]}}
  axis: ["PzR1: MOB-E-E-FORW"]
  expect: {fire: {I/GR230: 936, I/PzR1: 1683}}

- rule: KH2
  title: A river weakens the attack that crosses it
  map: {rivers: [{path: [[5, 0], [5, 5]]}]}
  axis: ["PzR1: MOB-E-E-FORW"]
  expect: {fire: {II/PzG1: 490}}

- rule: KR24
  title: A campaign's own tables replace the shipped ones
  rules: {digging_in: [2]}
  axis: ["PzR1: MOB-E-E-FORW"]
  expect: {fire: {I/GR230: 1200}}

- rule: [KH10, K18]
  title: Each day on DEF deepens the trenches, up to the last row
  days: [{}, {}, {}, {}, {axis: ["PzR1: MOB-E-E-FORW"], wins: {C6: defender}}]
  expect: {fire: {I/GR230: 900}, dug_in: {80Gd: 3}}

- rule: KH10
  title: A division with no regiment on DEF does not dig
  soviet: ["GR217: MOB-C6-C-FORW", "GR230: MOB-C6-C-FORW"]
  expect: {dug_in: {80Gd: 0, 1Pz: 1}}

- rule: KH11
  title: A played battle stops the day, and each side gets only its half
  campaign: {battles: played}
  axis: ["PzR1: MOB-E-NE-FORW"]
  expect:
    waits: [the result of the battle at C6]
    control: {C6: soviet}
    reads: {axis: [I/PzR1], soviet: [I/GR217], umpire: [I/PzR1, I/GR217], public: [result is awaited]}
    never_reads: {axis: [GR217], soviet: [PzR1], public: [PzR1, GR217]}

- rule: [KH11, K53]
  title: The reported result stands, and the day goes on to the retreat
  campaign: {battles: played}
  axis: ["PzR1: MOB-E-NE-FORW"]
  results:
    C6: {holds: axis, losses: {I/PzR1: {men: 100, vehicles: 10}, I/GR217: 250}, shattered: [GR230]}
  expect:
    waits: []
    at: {1Pz: C6, 80Gd: C7}
    men: {GR217: 350}
    shattered: {GR230: true, GR217: false}
    casualties: {axis: 100, soviet: 250}

- rule: [KH11, K57]
  title: The day waits again for a night battle
  campaign: {battles: played}
  forces: {1Pz: C5, 96ID: A5, 80Gd: C6, 52RD: A6}
  axis: ["PzR1: MOB-E-NE-FORW", "Gren283: MOB-E-E-FORW", night 96ID]
  results: {C6: {holds: quick}}
  wins: {C6: attacker}
  expect: {waits: [the result of the night battle at A6], control: {C6: axis}}

- rule: KH11
  title: While the day is stopped, nobody is told that the night has passed quietly
  campaign: {battles: played}
  forces: {1Pz: C5, 96ID: A5, 80Gd: C6, 52RD: A6}
  axis: ["PzR1: MOB-E-NE-FORW", "Gren283: MOB-E-E-FORW", night 96ID]
  expect:
    reads: {axis: [96ID waits for the dark], soviet: ["52RD stays where it is, so far"]}
    never_reads: {soviet: [96ID, dug in], public: [96ID, A6 by night]}
