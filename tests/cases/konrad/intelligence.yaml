- rule: KR29
  title: A neighbour is seen by type, and nobody on a diagonal or farther off
  forces: {1Pz: C5, 80Gd: C6, 52RD: B6, 93RD: C7}
  expect:
    sees: {axis: ["? infantry C6"], soviet: ["? tank C5"]}
    never_reads: {axis: [80Gd, 80th, 52RD], soviet: [1Pz, Panzer]}

- rule: [KR29, KH12]
  title: A battle names the division, and the regiments that came on
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: DEF-C-REAR"]
  wins: {C6: defender}
  expect:
    sees: {soviet: [1Pz tank C5, PzR1 unknown C5]}
    reads: {soviet: [The attack came from the west, or less on a d100, rolled 100]}
    never_reads: {soviet: [PzG1, I/PzR1], axis: [GR232]}

- rule: KH12
  title: A sighting stays where it was made, and ages
  days:
    - axis: ["PzR1: MOB-W-W-FORW"]
    - soviet: ["GR217: MOB-E-E-FORW"]
  expect: {sees: {axis: ["? infantry C6 2 old"], soviet: []}}

- rule: KR30
  title: The public learns of the battle, and of no unit's place or strength
  forces: {1Pz: C5, 96ID: A1, 80Gd: C6}
  axis: ["PzR1: MOB-E-E-FORW"]
  wins: {C6: attacker}
  expect:
    sees: {public: []}
    control: {C6: axis}
    reads: {public: [1st Panzer Division took C6 from 80th Guards Rifle Division, Clear]}
    never_reads: {public: [96ID, PzR1, GR217, MOB, fell back, d100, the west]}

- rule: KH14
  title: A ruling on a unit reaches only its side, and one on a sector reaches all
  rulings:
    changes:
      - {move: 1Pz, to: A1, why: Moved by rail}
      - {control: E9, side: axis, why: A rising}
  expect:
    at: {1Pz: A1}
    control: {E9: axis}
    reads: {axis: [Moved by rail, A rising], public: [A rising]}
    never_reads: {soviet: [Moved by rail], public: [Moved by rail]}

- rule: [KH14, KH1]
  title: The umpire's weather replaces the roll
  rulings: {weather: snow, why: As it was in 1945}
  axis: ["PzR1: MOB-E-E-FORW"]
  expect: {fire: {II/PzG1: 630}, reads: {public: [As it was in 1945]}}

- rule: [KR29, KH4]
  title: Tanks that never come on are not betrayed by the defender's modifiers
  days:
    - soviet: [attach SU1438 to 31GdC]
    - axis: ["PzG1: DEF-S-FORW"]
      soviet: ["GR217: MOB-W-NW-FORW", "GR230: DEF-S-FORW", attach SU1438 to GR230]
      dice: {arrives: 100}
  expect:
    reads: {axis: [PzG1 is out of position]}
    never_reads: {axis: [guns against armour, GR230]}

- rule: KH12
  title: What a side saw while the day was stopped stays on its map
  campaign: {battles: played}
  forces: {1Pz: C5, 80Gd: C6, 52RD: B6}
  first: [52RD]
  soviet: ["GR217: MOB-W-W-FORW", "RR429: MOB-W-W-FORW"]
  results: {C5: {holds: soviet}}
  expect:
    at: {1Pz: C4}
    sees: {axis: ["? infantry B5", 80Gd infantry C5, GR217 unknown C5]}

- rule: KH12
  title: A contact that attacks is not left on the map in the sector that it came from
  forces: {1Pz: C5, 96ID: C5, 80Gd: C6}
  axis: ["Gren283: MOB-E-E-FORW"]
  wins: {C6: attacker}
  expect: {sees: {soviet: ["? tank C5 1 old", 96ID infantry C6, Gren283 unknown C6]}}
