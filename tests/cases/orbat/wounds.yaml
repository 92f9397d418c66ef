- rule: O23
  title: The wounded neither move, nor fire, nor fire back
  german: {units: ["GR recon 45,20", "GX medic 0,0"], orders: ["GR: move 45,90"]}
  soviet: {units: ["SR recon 45,40"], orders: ["SR: fire at GR"]}
  marked: {GR: W}
  activate: [GR, SR]
  dice: {combat: [4]}
  expect: {at: {GR: "45,20"}, shots: [SR > GR rifle return-fire], idle: [GR wounded]}

- rule: O23
  title: A healed stand takes up its order again
  german: {units: ["GR recon 45,20", "GMed medic 45,18"], orders: ["GR: move 45,90"]}
  marked: {GR: W}
  activate: [GMed, GR]
  dice: {medic: [6]}
  expect: {at: {GR: "45,40"}}

- rule: OR9
  title: The medic reaches 5 cm
  german: {units: ["GR recon 45,25", "GMed medic 45,20"], orders: ["GMed: help nearby"]}
  marked: {GR: W}
  activate: [GMed]
  dice: {medic: [6]}
  expect: {tokens: {GR: H}, at: {GMed: "45,20"}}

- rule: OR9
  title: He does not reach 5.1 cm
  german: {units: ["GR recon 45,25.1", "GMed medic 45,20"], orders: ["GMed: help nearby"]}
  marked: {GR: W}
  activate: [GMed]
  expect: {tokens: {GR: H W}, idle: [GMed nobody-to-help]}

- rule: [O25, OR6]
  title: With a patient he moves 10 cm
  german: &stretcher {units: ["GR recon 45,42", "GMed medic 45,40", "GCmd cmd 45,15"]}
  marked: {GR: W}
  activate: [GMed, GMed]
  dice: {medic: [3]}
  expect: {at: {GMed: "45,30", GR: "45,30"}, tokens: {GR: H W}}

- rule: [O24, OR9]
  title: The patient recovers within 5 cm of the commander
  german: *stretcher
  marked: {GR: W}
  activate: [GMed, GMed, GMed]
  dice: {medic: [4]}
  expect: {at: {GR: "45,20"}, tokens: {GR: H}}

- rule: OH10
  title: With no leader he carries towards his own edge
  german: {units: ["GR recon 30,42", "GMed medic 30,40"]}
  marked: {GR: W}
  activate: [GMed, GMed]
  dice: {medic: [3]}
  expect: {at: {GR: "30,30"}}

- rule: OH10
  title: Unbidden, he goes to the nearest and tends him at once
  german: {units: ["GR recon 45,35", "GMG mg 65,20", "GMed medic 45,20"]}
  marked: {GR: W, GMG: W}
  activate: [GMed]
  dice: {medic: [5]}
  expect: {tokens: {GR: H, GMG: H W}}

- rule: OH10
  title: His order can name who comes first
  german: {units: ["GR recon 45,35", "GMG mg 65,20", "GMed medic 45,20"], orders: ["GMed: help GMG"]}
  marked: {GR: W, GMG: W}
  activate: [GMed]
  dice: {medic: [5]}
  expect: {tokens: {GR: H W, GMG: H}}

- rule: OH16
  title: A ruling gives back the wounded first and then the lost, and only their side is told
  german: {units: ["GA team A 45,20"]}
  marked: {GA-1: dead, GA-2: dead, GA-3: W}
  activate: []
  rulings: {changes: [{restore: GA, gains: 2, why: Mistyped}]}
  expect:
    tokens: {GA-1: H, GA-2: died, GA-3: H}
    rulings: {german: [The German side's GA gets back 2 stands.], soviet: []}

- rule: OH16
  title: Everyone is told of a stand that everyone saw killed
  german: {units: ["GR recon 45,20"]}
  soviet: {units: ["SR recon 45,40"]}
  activate: [GR]
  dice: {combat: [5]}
  then: [{activate: [], rulings: {changes: [{restore: SR, gains: 1, why: Out of range}]}}]
  expect: {casualties: {public: [0, 0]}, rulings: {public: [The Soviet side's SR gets back 1 stand.]}}

- rule: OH16
  title: A tank sheds armour hits, and has its track mended
  german: {units: ["GTk tank 45,20"]}
  marked: {GTk: AA T}
  activate: []
  rulings: {changes: [{restore: GTk, gains: 1, why: A workshop}]}
  expect: {tokens: {GTk: V A}}
