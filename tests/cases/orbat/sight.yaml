- rule: [O17, OR17]
  title: A stand starts hidden, and is visible from when it fires, into the next turn
  german: {units: ["GR recon 45,20", "GMG mg 5,5"]}
  soviet: {units: ["SMG mg 45,40"]}
  activate: [GR]
  dice: {combat: [1]}
  then: [{activate: [SMG], dice: {combat: [1]}}]
  expect: {tokens: {GR: V, GMG: H}, shots: [GR > SMG rifle miss, SMG > GR mg miss]}

- rule: [O16, O17]
  title: A move hides it again
  german: {units: ["GR recon 45,20"], orders: ["GR: rush 46,20"]}
  soviet: {units: ["SMG mg 45,40"]}
  marked: {GR: V}
  activate: [GR, SMG]
  expect: {tokens: {GR: H}, shots: []}

- rule: [O18, OR3]
  title: Snipers and Recon fire on a hidden stand, and nobody else does
  german: {units: ["GA team A 45,20", "GMG mg 45,20", "GTk tank 45,20", "GSn sniper 45,20", "GR recon 45,20"]}
  soviet: {units: ["SMG mg 45,40"]}
  activate: [GA, GMG, GTk, GSn, GR]
  dice: {tank: [3], combat: [1, 1]}
  expect: {shots: [GSn > SMG sniper miss, GR > SMG rifle miss]}

- rule: [O19, OR3]
  title: At 9.9 cm nobody is hidden
  german: {units: ["GMG mg 45,20"]}
  soviet: {units: ["SMG mg 45,29.9"]}
  activate: [GMG]
  dice: {combat: [1]}
  expect: {shots: [GMG > SMG mg miss], sees: {german: ["SMG 45,29.9"]}}

- rule: O19
  title: At 10 cm he still is
  german: {units: ["GMG mg 45,20"]}
  soviet: {units: ["SMG mg 45,30"]}
  activate: [GMG]
  expect: {shots: [], sees: {german: ["Contact 45,30"]}}

- rule: OR19
  title: A hidden Team and a hidden sniper are each one contact, and the public sees neither
  german: {units: ["GMG mg 45,20"]}
  soviet: {units: ["SA team A 30.2,100.3", "SSn sniper 60.2,100.3"]}
  activate: []
  expect: {sees: {german: ["Contact 30,100", "Contact 60,100"], public: []}}

- rule: OR19
  title: Recon identifies what it sees, at any distance
  german: {units: ["GR recon 45,5"]}
  soviet: {units: ["SMG mg 60,115"]}
  activate: []
  expect: {sees: {german: ["SMG 60,115"], soviet: ["Contact 45,5"]}}

- rule: OR19
  title: No order can name an enemy that has not been identified
  german: {units: ["GMG mg 45,20"], orders: ["GMG: fire at SR"]}
  soviet: {units: ["SR recon 45,50"]}
  expect: {refusal: you know of no target}

- rule: [OR17, OH7]
  title: A building hides even a visible stand, and stops the shot
  terrain: ["building 40,30 50,32"]
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,40"]}
  marked: {SR: V}
  activate: [GR]
  expect: {shots: [], sees: {german: []}}

- rule: OH7
  title: Sight reaches 6 cm into a wood, and not 6.1 cm
  terrain: ["wood 30,60 60,80"]
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["S1 mg 45,66", "S2 mg 45,66.1"]}
  activate: []
  expect: {sees: {german: ["S1 45,66"]}}

- rule: OH12
  title: A sighting is kept for three turns after the enemy slips out of sight unseen
  terrain: ["wood 30,60 60,80"]
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SMG mg 45,90"]}
  activate: []
  rulings: &report {changes: [{reveal: SMG, to: german, why: a prisoner}]}
  then: [{activate: []}, {activate: []}, {activate: []}]
  expect: {sees: {german: ["SMG 45,90 age 3"]}}

- rule: OH12
  title: In the fourth it is forgotten
  terrain: ["wood 30,60 60,80"]
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SMG mg 45,90"]}
  activate: []
  rulings: *report
  then: [{activate: []}, {activate: []}, {activate: []}, {activate: []}]
  expect: {sees: {german: []}}

- rule: OH12
  title: A sighting is dropped when its place is seen to be empty
  terrain: ["wood 30,60 60,80"]
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,55"], orders: ["SR: rush 45,75"]}
  activate: [SR]
  expect: {sees: {german: []}}

- rule: OH13
  title: The public sees both ends of a shot, and not where the firer then went
  german: {units: ["GR recon 45,20"], orders: ["GR: move 45,0; fire within 20"]}
  soviet: {units: ["SR recon 45,40"], orders: ["SR: rush 45,60"]}
  activate: [GR, SR, GR]
  dice: {combat: [1]}
  expect: {sees: {public: ["GR 45,20", "SR 45,40"]}, at: {GR: "45,0", SR: "45,60"}}

- rule: OH13
  title: A death in the medic's hands is known only to his own side
  german: {units: ["GMed medic 45,40", "GR recon 45,44"]}
  marked: {GR: W}
  activate: [GMed]
  dice: {medic: [1]}
  expect: {casualties: {german: [1, 0], umpire: [1, 0], soviet: [0, 0], public: [0, 0]}}

- rule: OH7
  title: A man 3 cm behind bocage sees and is seen, and one at 3.1 cm is not
  terrain: ["bocage 30,40 60,40"]
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["S1 mg 45,43", "S2 mg 45,43.1"]}
  activate: []
  expect: {sees: {german: ["S1 45,43"], soviet: ["Contact 45,20"]}}

- rule: [OH7, OH8]
  title: From close behind bocage he fires far beyond it, and has its cover
  terrain: ["bocage 30,23 60,23"]
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,45"]}
  activate: [GR]
  dice: {combat: [4], cover: [3]}
  expect: {shots: [GR > SR rifle return-fire, SR > GR rifle covered]}

- rule: OH7
  title: Bocage midway stops sight and fire, and a plain hedge does not
  terrain: ["bocage 30,30 46,30", "hedge 46,30 60,30"]
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["S1 mg 45,35", "S2 mg 55,40"]}
  activate: [GR]
  dice: {combat: [1]}
  expect: {shots: [GR > S2 rifle miss], sees: {german: ["S2 55,40"]}}

- rule: OR17
  title: Two tanks in the open see each other and fire, though one has just moved
  german: {units: ["GTk tank 45,44"], orders: ["GTk: move 45,54"]}
  soviet: {units: ["STk tank 45,66"]}
  activate: [GTk, STk]
  dice: {tank: [1, 3], armour: [1]}
  expect: {shots: [STk > GTk cannon miss], sees: {german: ["STk 45,66"], soviet: ["GTk 45,54"]}}

- rule: OR17
  title: A tank that is out of sight is not seen
  terrain: ["wood 0,50 90,70"]
  german: {units: ["GMG mg 45,20"]}
  soviet: {units: ["STk tank 45,100"]}
  activate: []
  expect: {sees: {german: [], public: []}}

- rule: OR17
  title: A sergeant who stands in for Recon identifies and fires on the hidden
  german: {units: ["GSgt sgt 45,50", "GR recon 5,5"]}
  soviet: {units: ["SMG mg 45,66", "SSn sniper 45,110"]}
  marked: {GR: dead}
  activate: [GSgt]
  dice: {combat: [1]}
  expect: {shots: [GSgt > SMG rifle miss], sees: {german: ["SMG 45,66", "SSn 45,110"]}}

- rule: OR17
  title: While there is Recon he does not
  terrain: ["wood 0,60 20,80"]
  german: {units: ["GSgt sgt 45,50", "GR recon 10,70"]}
  soviet: {units: ["SMG mg 45,66"]}
  activate: [GSgt]
  expect: {shots: [], sees: {german: ["Contact 45,66"]}}
