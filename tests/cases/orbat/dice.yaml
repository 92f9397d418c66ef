# Every face of every die.

- rule: O22
  title: A 1 on the combat die misses
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,40"]}
  marked: {SR: V}
  activate: [GR]
  dice: {combat: [1]}
  expect:
    shots: [GR > SR rifle miss]
    tokens: {SR: V, GR: V}

- rule: O22
  title: A 2 on the combat die wounds
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,40"]}
  marked: {SR: V}
  activate: [GR]
  dice: {combat: [2]}
  expect:
    shots: [GR > SR rifle wounded]
    tokens: {SR: V W, GR: V}

- rule: O22
  title: A 3 on the combat die grounds
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,40"]}
  marked: {SR: V}
  activate: [GR]
  dice: {combat: [3]}
  expect:
    shots: [GR > SR rifle grounded]
    tokens: {SR: V G, GR: V}

- rule: O22
  title: A 4 on the combat die misses and draws fire
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,40"]}
  marked: {SR: V}
  activate: [GR]
  dice: {combat: [4, 2]}
  expect:
    shots: [GR > SR rifle return-fire, SR > GR rifle wounded]
    tokens: {SR: V, GR: V W}

- rule: O22
  title: A 5 on the combat die kills
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,40"]}
  marked: {SR: V}
  activate: [GR]
  dice: {combat: [5]}
  expect:
    shots: [GR > SR rifle killed]
    tokens: {SR: killed, GR: V}

- rule: O22
  title: A 6 on the combat die wounds
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,40"]}
  marked: {SR: V}
  activate: [GR]
  dice: {combat: [6]}
  expect:
    shots: [GR > SR rifle wounded]
    tokens: {SR: V W, GR: V}

- rule: OR12
  title: A 1 against a tank misses
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["STk tank 45,60"]}
  marked: {STk: V}
  activate: [GTk]
  dice: {tank: [3], armour: [1]}
  expect: {tokens: {STk: V}}

- rule: [OR12, O32]
  title: A 2 against a tank ricochets
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["STk tank 45,60"]}
  marked: {STk: V}
  activate: [GTk]
  dice: {tank: [3], armour: [2]}
  expect: {tokens: {STk: V R}}

- rule: [OR12, O32]
  title: A 3 against a tank takes off a track
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["STk tank 45,60"]}
  marked: {STk: V}
  activate: [GTk]
  dice: {tank: [3], armour: [3]}
  expect: {tokens: {STk: V T}}

- rule: [OR12, O31]
  title: A 4 against a tank hits the armour
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["STk tank 45,60"]}
  marked: {STk: V}
  activate: [GTk]
  dice: {tank: [3], armour: [4]}
  expect: {tokens: {STk: V A}}

- rule: [OR12, O31]
  title: A 5 against a tank hits the armour
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["STk tank 45,60"]}
  marked: {STk: V}
  activate: [GTk]
  dice: {tank: [3], armour: [5]}
  expect: {tokens: {STk: V A}}

- rule: [OR12, O31]
  title: A 6 against a tank hits the armour
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["STk tank 45,60"]}
  marked: {STk: V}
  activate: [GTk]
  dice: {tank: [3], armour: [6]}
  expect: {tokens: {STk: V A}}

- rule: [O28, OR11]
  title: A 1 on the tank die is M
  german: {units: ["GTk tank 45,20"], orders: ["GTk: move 45,50"]}
  soviet: {units: ["SR recon 45,70"]}
  marked: {SR: V}
  activate: [GTk]
  dice: {tank: [1]}
  expect: {at: {GTk: "45,30"}, shots: []}

- rule: [O28, OR11]
  title: A 2 on the tank die is M
  german: {units: ["GTk tank 45,20"], orders: ["GTk: move 45,50"]}
  soviet: {units: ["SR recon 45,70"]}
  marked: {SR: V}
  activate: [GTk]
  dice: {tank: [2]}
  expect: {at: {GTk: "45,30"}, shots: []}

- rule: [O28, OR11]
  title: A 3 on the tank die is F
  german: {units: ["GTk tank 45,20"], orders: ["GTk: move 45,50"]}
  soviet: {units: ["SR recon 45,70"]}
  marked: {SR: V}
  activate: [GTk]
  dice: {tank: [3], combat: [1]}
  expect: {at: {GTk: "45,20"}, shots: [GTk > SR cannon miss]}

- rule: [O28, OR11]
  title: A 4 on the tank die is F
  german: {units: ["GTk tank 45,20"], orders: ["GTk: move 45,50"]}
  soviet: {units: ["SR recon 45,70"]}
  marked: {SR: V}
  activate: [GTk]
  dice: {tank: [4], combat: [1]}
  expect: {at: {GTk: "45,20"}, shots: [GTk > SR cannon miss]}

- rule: [O28, OR11]
  title: A 5 on the tank die is MF
  german: {units: ["GTk tank 45,20"], orders: ["GTk: move 45,50"]}
  soviet: {units: ["SR recon 45,70"]}
  marked: {SR: V}
  activate: [GTk]
  dice: {tank: [5], combat: [1]}
  expect: {at: {GTk: "45,30"}, shots: [GTk > SR cannon miss]}

- rule: [O28, OR11]
  title: A 6 on the tank die is X
  german: {units: ["GTk tank 45,20"], orders: ["GTk: move 45,50"]}
  soviet: {units: ["SR recon 45,70"]}
  marked: {SR: V}
  activate: [GTk]
  dice: {tank: [6]}
  expect: {at: {GTk: "45,20"}, shots: []}

- rule: [O24, OR9]
  title: On a 1 the medic comes too late
  german: {units: ["GMed medic 45,40", "GR recon 45,44"]}
  marked: {GR: W}
  activate: [GMed]
  dice: {medic: [1]}
  expect: {tokens: {GR: died}}

- rule: [O24, OR9]
  title: On a 2 the medic comes too late
  german: {units: ["GMed medic 45,40", "GR recon 45,44"]}
  marked: {GR: W}
  activate: [GMed]
  dice: {medic: [2]}
  expect: {tokens: {GR: died}}

- rule: [O24, OR9]
  title: On a 3 the medic must carry his patient
  german: {units: ["GMed medic 45,40", "GR recon 45,44"]}
  marked: {GR: W}
  activate: [GMed]
  dice: {medic: [3]}
  expect: {tokens: {GR: H W}}

- rule: [O24, OR9]
  title: On a 4 the medic must carry his patient
  german: {units: ["GMed medic 45,40", "GR recon 45,44"]}
  marked: {GR: W}
  activate: [GMed]
  dice: {medic: [4]}
  expect: {tokens: {GR: H W}}

- rule: [O24, OR9]
  title: On a 5 the medic heals
  german: {units: ["GMed medic 45,40", "GR recon 45,44"]}
  marked: {GR: W}
  activate: [GMed]
  dice: {medic: [5]}
  expect: {tokens: {GR: H}}

- rule: [O24, OR9]
  title: On a 6 the medic heals
  german: {units: ["GMed medic 45,40", "GR recon 45,44"]}
  marked: {GR: W}
  activate: [GMed]
  dice: {medic: [6]}
  expect: {tokens: {GR: H}}

- rule: [O7, OR1, O2]
  title: A 1 on the order die calls a Team
  campaign: {activations: 1}
  german:
    units: ["GA team A 10,10", "GB team B 20,10", "GC team C 30,10", "GR recon 40,10", "GMG mg 50,10",
            "GSn sniper 60,10", "GMed medic 70,10", "GSgt sgt 80,10", "GCmd cmd 80,5"]
  dice: {order: [1, 5], abc: [1]}
  expect: {activated: [GA, SX]}

- rule: [O7, OR1, O2]
  title: A 2 on the order die calls Recon
  campaign: {activations: 1}
  german:
    units: ["GA team A 10,10", "GB team B 20,10", "GC team C 30,10", "GR recon 40,10", "GMG mg 50,10",
            "GSn sniper 60,10", "GMed medic 70,10", "GSgt sgt 80,10", "GCmd cmd 80,5"]
  dice: {order: [2, 5]}
  expect: {activated: [GR, SX]}

- rule: [O7, OR1, O2]
  title: A 3 on the order die calls the machine gun
  campaign: {activations: 1}
  german:
    units: ["GA team A 10,10", "GB team B 20,10", "GC team C 30,10", "GR recon 40,10", "GMG mg 50,10",
            "GSn sniper 60,10", "GMed medic 70,10", "GSgt sgt 80,10", "GCmd cmd 80,5"]
  dice: {order: [3, 5]}
  expect: {activated: [GMG, SX]}

- rule: [O7, OR1, O2]
  title: A 4 on the order die calls the sniper
  campaign: {activations: 1}
  german:
    units: ["GA team A 10,10", "GB team B 20,10", "GC team C 30,10", "GR recon 40,10", "GMG mg 50,10",
            "GSn sniper 60,10", "GMed medic 70,10", "GSgt sgt 80,10", "GCmd cmd 80,5"]
  dice: {order: [4, 5]}
  expect: {activated: [GSn, SX]}

- rule: [O7, OR1, O2]
  title: A 5 on the order die calls the medic
  campaign: {activations: 1}
  german:
    units: ["GA team A 10,10", "GB team B 20,10", "GC team C 30,10", "GR recon 40,10", "GMG mg 50,10",
            "GSn sniper 60,10", "GMed medic 70,10", "GSgt sgt 80,10", "GCmd cmd 80,5"]
  dice: {order: [5, 5]}
  expect: {activated: [GMed, SX]}

- rule: [O7, OR1, O2]
  title: A 6 on the order die calls both leaders
  campaign: {activations: 1}
  german:
    units: ["GA team A 10,10", "GB team B 20,10", "GC team C 30,10", "GR recon 40,10", "GMG mg 50,10",
            "GSn sniper 60,10", "GMed medic 70,10", "GSgt sgt 80,10", "GCmd cmd 80,5"]
  dice: {order: [6, 5]}
  expect: {activated: [GSgt GCmd, SX]}

- rule: O7
  title: A 1 on the ABC die calls Team A
  campaign: {activations: 1}
  german: {units: ["GA team A 10,10", "GB team B 20,10", "GC team C 30,10"]}
  dice: {order: [1, 5], abc: [1]}
  expect: {activated: [GA, SX]}

- rule: O7
  title: A 2 on the ABC die calls Team A
  campaign: {activations: 1}
  german: {units: ["GA team A 10,10", "GB team B 20,10", "GC team C 30,10"]}
  dice: {order: [1, 5], abc: [2]}
  expect: {activated: [GA, SX]}

- rule: O7
  title: A 3 on the ABC die calls Team B
  campaign: {activations: 1}
  german: {units: ["GA team A 10,10", "GB team B 20,10", "GC team C 30,10"]}
  dice: {order: [1, 5], abc: [3]}
  expect: {activated: [GB, SX]}

- rule: O7
  title: A 4 on the ABC die calls Team B
  campaign: {activations: 1}
  german: {units: ["GA team A 10,10", "GB team B 20,10", "GC team C 30,10"]}
  dice: {order: [1, 5], abc: [4]}
  expect: {activated: [GB, SX]}

- rule: O7
  title: A 5 on the ABC die calls Team C
  campaign: {activations: 1}
  german: {units: ["GA team A 10,10", "GB team B 20,10", "GC team C 30,10"]}
  dice: {order: [1, 5], abc: [5]}
  expect: {activated: [GC, SX]}

- rule: O7
  title: A 6 on the ABC die calls Team C
  campaign: {activations: 1}
  german: {units: ["GA team A 10,10", "GB team B 20,10", "GC team C 30,10"]}
  dice: {order: [1, 5], abc: [6]}
  expect: {activated: [GC, SX]}

- rule: O4
  title: An opening roll of 1 lets the Germans start
  campaign: {activations: 1}
  opening: 1
  dice: {order: [5, 5]}
  expect: {activated: [GX, SX]}

- rule: O4
  title: An opening roll of 2 lets the Soviets start
  campaign: {activations: 1}
  opening: 2
  dice: {order: [5, 5]}
  expect: {activated: [SX, GX]}

- rule: O4
  title: An opening roll of 3 lets the Germans start
  campaign: {activations: 1}
  opening: 3
  dice: {order: [5, 5]}
  expect: {activated: [GX, SX]}

- rule: O4
  title: An opening roll of 4 lets the Soviets start
  campaign: {activations: 1}
  opening: 4
  dice: {order: [5, 5]}
  expect: {activated: [SX, GX]}

- rule: O4
  title: An opening roll of 5 lets the Germans start
  campaign: {activations: 1}
  opening: 5
  dice: {order: [5, 5]}
  expect: {activated: [GX, SX]}

- rule: O4
  title: An opening roll of 6 lets the Soviets start
  campaign: {activations: 1}
  opening: 6
  dice: {order: [5, 5]}
  expect: {activated: [SX, GX]}
