- rule: [O3, OR7]
  title: A Team's stands fire one by one, each measuring from its own centre
  german: {units: ["GA team A 45,20"]}
  soviet: {units: ["SR recon 45,50"]}
  marked: {SR: V}
  activate: [GA]
  dice: {combat: [1, 1]}
  expect: {shots: [GA-3 > SR rifle miss, GA-4 > SR rifle miss], tokens: {GA-1: H, GA-3: V}}

- rule: OR7
  title: A hit takes one stand of a Team
  german: {units: ["GA team A 45,20"]}
  soviet: {units: ["SSn sniper 40,50"]}
  activate: [SSn]
  dice: {combat: [5]}
  expect: {tokens: {GA-1: H, GA-2: H, GA-3: killed, GA-4: H}}

- rule: O21
  title: Only the grenadier attacks a tank
  german: {units: ["GA team A 45,20", "GMG mg 45,26", "GSn sniper 45,26", "GR recon 45,26"]}
  soviet: {units: ["STk tank 45,23"]}
  marked: {STk: V}
  activate: [GA, GMG, GSn, GR]
  dice: {armour: [4]}
  expect: {shots: [GA-4 > STk anti-tank armour]}

- rule: [O21, OH8, O18]
  title: A hedge stops the rifles, and the grenade goes over it to a hidden man
  terrain: ["hedge 30,23 60,23"]
  german: {units: ["GA team A 45,20"]}
  soviet: {units: ["SMG mg 46.3,25"]}
  activate: [GA]
  dice: {cover: [1, 2, 3], combat: [5]}
  expect:
    shots: [GA-1 > SMG rifle covered, GA-2 > SMG rifle covered, GA-3 > SMG rifle covered, GA-4 > SMG grenade killed]

- rule: OH8
  title: A wall covers a man 3 cm behind it, and a 4 passes
  terrain: ["wall 30,37 60,37"]
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,40"]}
  activate: [GR]
  dice: {cover: [4], combat: [5]}
  expect: {shots: [GR > SR rifle killed]}

- rule: OH8
  title: A wall 3.1 cm in front of him, or one behind him, is no cover
  terrain: ["wall 30,36.9 60,36.9", "wall 30,41 60,41"]
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,40"]}
  activate: [GR]
  dice: {combat: [5]}
  expect: {shots: [GR > SR rifle killed]}

- rule: [O22, OR10]
  title: A target without the range does not fire back
  german: {units: ["GSn sniper 45,20"]}
  soviet: {units: ["SR recon 45,50.1"]}
  activate: [GSn]
  dice: {combat: [4]}
  expect: {shots: [GSn > SR sniper return-fire], tokens: {SR: H}}

- rule: OR10
  title: Return fire comes once, whatever the order, and gives the firer away
  german: {units: ["GSn sniper 45,20"]}
  soviet: {units: ["SR recon 45,50"], orders: ["SR: hold fire"]}
  activate: [GSn]
  dice: {combat: [4, 4]}
  expect: {shots: [GSn > SR sniper return-fire, SR > GSn rifle return-fire], tokens: {SR: V}}

- rule: OR10
  title: A rifle cannot fire back at a tank
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["SR recon 45,40"]}
  marked: {SR: V}
  activate: [GTk]
  dice: {tank: [3], combat: [4]}
  expect: {shots: [GTk > SR cannon return-fire]}

- rule: OR8
  title: A grounded stand does not fire back, loses one activation, and then fights on
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,40"]}
  activate: [GR, GR, SR, SR]
  dice: {combat: [3, 4, 1]}
  expect:
    shots: [GR > SR rifle grounded, GR > SR rifle return-fire, SR > GR rifle miss]
    idle: [SR grounded]

- rule: O27
  title: A machine gun's burst takes in a target 10 cm from the first, and not one at 10.1 cm
  german: {units: ["GMG mg 45,20"]}
  soviet: {units: ["S1 recon 45,40", "S2 recon 45,50", "S3 recon 51.1,48"]}
  marked: {S1: V, S2: V, S3: V}
  activate: [GMG]
  dice: {combat: [5, 2]}
  expect: {shots: [GMG > S1 mg killed, GMG > S2 mg wounded]}

- rule: OR15
  title: Every pair in the burst must be within 10 cm
  german: {units: ["GMG mg 45,20"]}
  soviet: {units: ["S1 recon 45,40", "S2 recon 40,40", "S3 recon 50.1,40"]}
  marked: {S1: V, S2: V, S3: V}
  activate: [GMG]
  dice: {combat: [1, 1]}
  expect: {shots: [GMG > S1 mg miss, GMG > S2 mg miss]}

- rule: OR15
  title: Return fire can cut a burst short
  german: {units: ["GMG mg 45,20"]}
  soviet: {units: ["S1 recon 45,40", "S2 recon 40,40"]}
  marked: {S1: V, S2: V}
  activate: [GMG]
  dice: {combat: [4, 5]}
  expect: {shots: [GMG > S1 mg return-fire, S1 > GMG rifle killed]}

- rule: OH9
  title: The nearest man on his feet is the target
  german: {units: ["GSn sniper 45,20"]}
  soviet: &three {units: ["SR recon 45,30", "SSgt sgt 45,40", "SMG mg 45,50"]}
  marked: {SR: W}
  activate: [GSn]
  dice: {combat: [1]}
  expect: {shots: [GSn > SSgt sniper miss]}

- rule: OH9
  title: A named type comes first
  german: {units: ["GSn sniper 45,20"], orders: ["GSn: fire at any mg"]}
  soviet: *three
  activate: [GSn]
  dice: {combat: [1]}
  expect: {shots: [GSn > SMG sniper miss]}

- rule: [OH9, OR9]
  title: A named unit is fired at even when wounded, and a second wound kills
  german: {units: ["GSn sniper 45,20"], orders: ["GSn: fire at SMG"]}
  soviet: *three
  marked: {SMG: W}
  activate: [GSn]
  dice: {combat: [6]}
  expect: {shots: [GSn > SMG sniper wounded], tokens: {SMG: killed}}
