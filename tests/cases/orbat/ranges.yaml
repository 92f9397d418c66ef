# Every weapon just inside its range and a millimetre outside it. The firer is at 45,20.

- rule: O20
  title: A Team's rifle reaches 30 cm
  german: {units: ["GA team A 43.7,18.7"]}
  soviet: {units: ["SR recon 45,50"]}
  marked: {SR: V, GA-1: dead, GA-2: dead, GA-3: dead}
  activate: [GA]
  dice: {combat: [1]}
  expect: {shots: [GA-4 > SR rifle miss]}

- rule: O20
  title: A Team's rifle does not reach 30.1 cm
  german: {units: ["GA team A 43.7,18.7"]}
  soviet: {units: ["SR recon 45,50.1"]}
  marked: {SR: V, GA-1: dead, GA-2: dead, GA-3: dead}
  activate: [GA]
  expect: {shots: []}

- rule: O20
  title: A machine gun reaches 40 cm
  german: {units: ["GMG mg 45,20"]}
  soviet: {units: ["SR recon 45,60"]}
  marked: {SR: V}
  activate: [GMG]
  dice: {combat: [1]}
  expect: {shots: [GMG > SR mg miss]}

- rule: O20
  title: A machine gun does not reach 40.1 cm
  german: {units: ["GMG mg 45,20"]}
  soviet: {units: ["SR recon 45,60.1"]}
  marked: {SR: V}
  activate: [GMG]
  expect: {shots: []}

- rule: O20
  title: A sniper reaches 50 cm
  german: {units: ["GSn sniper 45,20"]}
  soviet: {units: ["SR recon 45,70"]}
  marked: {SR: V}
  activate: [GSn]
  dice: {combat: [1]}
  expect: {shots: [GSn > SR sniper miss]}

- rule: O20
  title: A sniper does not reach 50.1 cm
  german: {units: ["GSn sniper 45,20"]}
  soviet: {units: ["SR recon 45,70.1"]}
  marked: {SR: V}
  activate: [GSn]
  expect: {shots: []}

- rule: O20
  title: A grenade reaches 5 cm
  german: {units: ["GA team A 43.7,18.7"]}
  soviet: {units: ["SR recon 45,25"]}
  marked: {SR: V, GA-1: dead, GA-2: dead, GA-3: dead}
  activate: [GA]
  dice: {combat: [1]}
  expect: {shots: [GA-4 > SR grenade miss]}

- rule: O20
  title: A grenade does not reach 5.1 cm
  german: {units: ["GA team A 43.7,18.7"]}
  soviet: {units: ["SR recon 45,25.1"]}
  marked: {SR: V, GA-1: dead, GA-2: dead, GA-3: dead}
  activate: [GA]
  dice: {combat: [1]}
  expect: {shots: [GA-4 > SR rifle miss]}

- rule: [O20, O29]
  title: A tank's machine gun reaches 15 cm
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["SR recon 45,35"]}
  marked: {SR: V}
  activate: [GTk]
  dice: {tank: [3], combat: [1]}
  expect: {shots: [GTk > SR tank-mg miss]}

- rule: [O20, O29]
  title: A tank's machine gun does not reach 15.1 cm
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["SR recon 45,35.1"]}
  marked: {SR: V}
  activate: [GTk]
  dice: {tank: [3], combat: [1]}
  expect: {shots: [GTk > SR cannon miss]}

- rule: [OR13, O29]
  title: A cannon reaches 60 cm
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["SR recon 45,80"]}
  marked: {SR: V}
  activate: [GTk]
  dice: {tank: [3], combat: [1]}
  expect: {shots: [GTk > SR cannon miss]}

- rule: [OR13, O29]
  title: A cannon does not reach 60.1 cm
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["SR recon 45,80.1"]}
  marked: {SR: V}
  activate: [GTk]
  dice: {tank: [3]}
  expect: {shots: []}

- rule: [OR13, O21]
  title: The anti-tank weapon reaches 5 cm
  german: {units: ["GA team A 43.7,18.7"]}
  soviet: {units: ["STk tank 45,25"]}
  marked: {STk: V, GA-1: dead, GA-2: dead, GA-3: dead}
  activate: [GA]
  dice: {armour: [1]}
  expect: {shots: [GA-4 > STk anti-tank miss]}

- rule: [OR13, O21]
  title: The anti-tank weapon does not reach 5.1 cm
  german: {units: ["GA team A 43.7,18.7"]}
  soviet: {units: ["STk tank 45,25.1"]}
  marked: {STk: V, GA-1: dead, GA-2: dead, GA-3: dead}
  activate: [GA]
  expect: {shots: []}

- rule: OR13
  title: Recon reaches 30 cm
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,50"]}
  marked: {SR: V}
  activate: [GR]
  dice: {combat: [1]}
  expect: {shots: [GR > SR rifle miss]}

- rule: OR13
  title: Recon does not reach 30.1 cm
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,50.1"]}
  marked: {SR: V}
  activate: [GR]
  expect: {shots: []}

- rule: OR13
  title: The sergeant reaches 30 cm
  german: {units: ["GSgt sgt 45,20"]}
  soviet: {units: ["SR recon 45,50"]}
  marked: {SR: V}
  activate: [GSgt]
  dice: {combat: [1]}
  expect: {shots: [GSgt > SR rifle miss]}

- rule: OR13
  title: The sergeant does not reach 30.1 cm
  german: {units: ["GSgt sgt 45,20"]}
  soviet: {units: ["SR recon 45,50.1"]}
  marked: {SR: V}
  activate: [GSgt]
  expect: {shots: []}

- rule: OR13
  title: The commander reaches 30 cm
  german: {units: ["GCmd cmd 45,20"]}
  soviet: {units: ["SR recon 45,50"]}
  marked: {SR: V}
  activate: [GCmd]
  dice: {combat: [1]}
  expect: {shots: [GCmd > SR rifle miss]}

- rule: OR13
  title: The commander does not reach 30.1 cm
  german: {units: ["GCmd cmd 45,20"]}
  soviet: {units: ["SR recon 45,50.1"]}
  marked: {SR: V}
  activate: [GCmd]
  expect: {shots: []}
