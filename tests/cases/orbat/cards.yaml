# The Soviets have no leader, and draw a card that calls none of their units.

- rule: [O5, OR13, OH11]
  title: The commander's ruler reaches 30 cm and no further, and he acts too
  campaign: &cards {activation: cards, activations: 1}
  german: {units: ["GCmd cmd 45,10", "GA team A 45,40", "GB team B 14.9,10", "GMG mg 45,15"]}
  dice: {card: [Platoon forward, Scouts out]}
  expect: {activated: [GA GCmd, ""]}

- rule: [O5, OR13]
  title: The sergeant's ruler reaches 20 cm and no further, and his card names its Teams
  campaign: *cards
  german: {units: ["GSgt sgt 45,10", "GA team A 45,30", "GB team B 24.9,10", "GC team C 45,15"]}
  dice: {card: [Follow me, Scouts out]}
  expect: {activated: [GA GSgt, ""]}

- rule: O10
  title: The commander orders the nearest three
  campaign: *cards
  german: {units: ["GCmd cmd 45,10", "G1 recon 45,24", "G2 recon 45,18", "G3 recon 45,20", "G4 sniper 45,22"]}
  dice: {card: [Scouts out, Scouts out]}
  expect: {activated: [G2 G3 G4 GCmd, ""]}

- rule: [O10, OH11]
  title: The sergeant, standing in for him, orders only two
  campaign: *cards
  german: {units: ["GSgt sgt 45,10", "G1 recon 45,24", "G2 recon 45,18", "G3 recon 45,20", "G4 sniper 45,22"]}
  dice: {card: [Scouts out, Scouts out]}
  expect: {activated: [G2 G3 GSgt, ""]}

- rule: O10
  title: No house table lets the sergeant order as many
  rules: {command: {sgt: {units: 3}}}
  expect: {refusal: the sergeant must order fewer units}

- rule: OH11
  title: With both leaders down, chance picks one named unit
  campaign: *cards
  german: {units: ["G1 recon 45,24", "G2 recon 5,18"]}
  dice: {card: [Scouts out, Scouts out], choice: [2]}
  expect: {activated: [G2, ""]}

- rule: OH11
  title: A tank that a card calls rolls its die, and still has its own round
  campaign: *cards
  german: {units: ["GCmd cmd 45,10", "GTk tank 45,20"], orders: ["GTk: move 45,90"]}
  dice: {card: [Covering fire, Scouts out], tank: [1, 2]}
  expect: {at: {GTk: "45,40"}}

- rule: O6
  title: The commander's disturbance sends Teams back 10 cm, markers or none
  campaign: *cards
  german: {units: ["GCmd cmd 45,20", "GA team A 45,40", "GB team B 45,60"], orders: ["GA: move 45,90"]}
  dice: {card: [Garbled signal, Scouts out]}
  expect: {at: {GA: "45,30", GB: "45,60", GCmd: "45,20"}}

- rule: O6
  title: The sergeant's disturbance sends men towards their own edge, and not off it
  campaign: *cards
  soviet: {units: ["SSgt sgt 45,105", "SR recon 45,95", "SMG mg 50,115"]}
  dice: {card: [Scouts out, Shells falling short]}
  expect: {at: {SR: "45,105", SMG: "50,120"}}
