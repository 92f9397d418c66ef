# Scores and casualties are listed as [German, Soviet].

- rule: [O1, OH14]
  title: A stand on the rim takes an objective, and one a millimetre outside does not
  objectives: &two {Farm: {at: [20, 60]}, Mill: {at: [70, 60]}}
  german: {units: ["G1 mg 20,52", "G2 mg 70,51.9"]}
  activate: []
  expect: {control: {umpire: {Farm: german}}, score: {umpire: [1, 0]}}

- rule: OH14
  title: Neither a medic nor a wounded man takes one
  objectives: *two
  german: {units: ["G1 medic 20,60", "G2 mg 70,60"]}
  marked: {G2: W}
  activate: []
  expect: {control: {umpire: {}}}

- rule: OH14
  title: An objective stays held when it is left
  objectives: *two
  german: {units: ["GR recon 20,60"]}
  activate: []
  then: [{activate: [GR], orders: {german: ["GR: move 20,10"]}}]
  expect: {control: {umpire: {Farm: german}}, at: {GR: "20,40"}}

- rule: [OH14, OH12]
  title: With both sides there nobody holds it. They know that, but cannot see through a house
  objectives: &held {Farm: {at: [20, 60], held_by: german}}
  terrain: ["building 15,58 25,62"]
  german: {units: ["GMG mg 20,54"]}
  soviet: {units: ["SMG mg 20,66"]}
  activate: []
  expect: {control: {umpire: {}, german: {}, soviet: {}, public: {Farm: german}}, sees: {german: []}}

- rule: OR19
  title: An enemy in the same objective is still only a contact at 12 cm
  objectives: *held
  german: {units: ["GMG mg 20,54"]}
  soviet: {units: ["SMG mg 20,66"]}
  activate: []
  expect: {sees: {german: ["Contact 20,66"]}}

- rule: OH14
  title: A medic in the circle does not learn that it has been taken behind the house
  objectives: *held
  terrain: ["building 15,58 25,62"]
  german: {units: ["GMed medic 20,54"]}
  soviet: {units: ["SMG mg 20,66"]}
  activate: []
  expect: {control: {umpire: {Farm: soviet}, german: {Farm: german}}}

- rule: OH14
  title: An objective that is lost out of sight still seems held
  objectives: *held
  terrain: &screen ["wood 0,30 90,40"]
  soviet: {units: ["SMG mg 20,60"]}
  activate: []
  expect:
    control: {umpire: {Farm: soviet}, soviet: {Farm: soviet}, german: {Farm: german}, public: {Farm: german}}
    score: {german: [1, 0], soviet: [0, 1]}

- rule: [OH14, OH15]
  title: At the end everyone learns the truth, and an enemy with no objective is beaten decisively
  campaign: &last {turns: 1}
  objectives: *held
  terrain: *screen
  soviet: {units: ["SMG mg 20,60"]}
  activate: []
  expect: {control: {german: {Farm: soviet}, public: {Farm: soviet}}, result: soviet decisive}

- rule: [OR17, OH15]
  title: More objectives make a clear victory
  campaign: *last
  objectives: {Farm: {at: [20, 60], held_by: german}, Mill: {at: [70, 60], held_by: german}, Inn: {at: [45, 60], held_by: soviet}}
  activate: []
  expect: {result: german clear}

- rule: OH15
  title: With level points, fewer losses win
  campaign: *last
  german: {units: ["G1 mg 5,5", "G2 mg 10,5"]}
  marked: {G2: dead}
  activate: []
  expect: {result: soviet marginal}

- rule: OH15
  title: With level losses too it is a draw
  campaign: *last
  activate: []
  expect: {result: None draw}

- rule: OH15
  title: A side with nobody on his feet loses at once, whatever it holds
  objectives: *held
  german: {units: ["GMG mg 45,20"]}
  soviet: {units: ["SSn sniper 45,60"]}
  activate: [SSn]
  dice: {combat: [2]}
  expect: {result: soviet decisive}
