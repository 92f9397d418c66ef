# The Germans face south, so field A of their markers lies to the south, B to the north-west and C
# to the north-east. A unit stops a millimetre inside its field.

- rule: [O13, OR4]
  title: Recon covers 20 cm in one move, and leaves a marker every 10 cm
  german: {units: ["GR recon 45,10"], orders: ["GR: move 45,30"]}
  activate: [GR]
  expect: {at: {GR: "45,30"}, markers: {german: ["45,10", "45,20", "45,30"]}, order: {GR: stay; fire at will}}

- rule: O13
  title: Recon does not cover 20.1 cm
  german: {units: ["GR recon 45,10"], orders: ["GR: move 45,30.1"]}
  activate: [GR]
  expect: {at: {GR: "45,30"}, order: {GR: stay; fire at will}}

- rule: [O13, OH2]
  title: With 6 mm left it has not yet arrived
  german: {units: ["GR recon 45,10"], orders: ["GR: move 45,30.6"]}
  activate: [GR]
  expect: {at: {GR: "45,30"}, order: {GR: "move 45,30.6; fire at will"}}

- rule: O13
  title: The 20 cm are measured along the route
  german: {units: ["GR recon 45,10"], orders: ["GR: move 45,16 to 80,16"]}
  activate: [GR]
  expect: {markers: {german: ["45,10", "49,16", "59,16"]}}

- rule: [O14, OR4]
  title: A Team moves 10 cm, to the very rim of a marker's field
  german: {units: ["GA team A 45,45"], markers: ["45,30.2"], orders: ["GA: move 45,10"]}
  activate: [GA]
  expect: {at: {GA: "45,35"}}

- rule: O14
  title: A Team waits if the nearest field is more than 10 cm away
  german: {units: ["GA team A 45,45"], markers: ["45,29.9"], orders: ["GA: move 45,10"]}
  activate: [GA]
  expect: {at: {GA: "45,45"}, idle: [GA no-marker]}

- rule: O14
  title: A Team goes no more than 5 cm past the last marker
  german: {units: ["GA team A 45,28"], markers: ["45,30"], orders: ["GA: move 45,90"]}
  activate: [GA, GA]
  expect: {at: {GA: "45,34.9"}, idle: [GA no-marker]}

- rule: O14
  title: The enemy's markers are no use
  german: {units: ["GA team A 45,28"], orders: ["GA: move 45,90"]}
  soviet: {units: ["SX medic 90,120"], markers: ["45,30"]}
  activate: [GA]
  expect: {idle: [GA no-marker]}

- rule: [O14, OR5]
  title: Bound due west, Team B has the field, A gets only to its border, and C stays behind the marker
  german:
    units: ["GA team A 49,30", "GB team B 49,30", "GC team C 49,30"]
    markers: ["45,30"]
    orders: ["GA, GB, GC: move 5,30"]
  activate: [GA, GB, GC]
  expect: {at: {GA: "40.8,32.5", GB: "40.1,30", GC: "45.1,29.9"}}

- rule: [O15, OR5]
  title: Machine guns and snipers follow markers, in any field
  german: {units: ["GMG mg 45,26", "GSn sniper 45,34"], markers: ["45,30"], orders: ["GMG: move 45,90", "GSn: move 45,0"]}
  activate: [GMG, GSn]
  expect: {at: {GMG: "45,34.9", GSn: "45,25.1"}}

- rule: O15
  title: They too move only 10 cm
  german: {units: ["GMG mg 45,20", "GSn sniper 45,20"], markers: ["45,30", "45,40"], orders: ["GMG, GSn: move 45,90"]}
  activate: [GMG, GSn]
  expect: {at: {GMG: "45,30", GSn: "45,30"}}

- rule: [O15, OR6]
  title: The medic moves 20 cm without markers, and leaves none
  german: {units: ["GMed medic 45,10"], orders: ["GMed: move 45,30.1"]}
  activate: [GMed]
  expect: {at: {GMed: "45,30"}, markers: {german: []}}

- rule: [O15, OR16]
  title: A tank moves 10 cm without markers, and leaves one
  german: {units: ["GTk tank 45,10"], orders: ["GTk: move 45,20.1"]}
  activate: [GTk]
  dice: {tank: [1]}
  expect: {at: {GTk: "45,20"}, markers: {german: ["45,20"]}}

- rule: OH4
  title: A unit goes round by the markers, even when that first leads away from its goal
  german:
    units: ["GMG mg 20,40"]
    markers: ["20,40", "20,30", "20,20", "30,20", "40,20", "50,20", "50,30", "50,40"]
    orders: ["GMG: move 50,40"]
  activate: [GMG, GMG, GMG, GMG, GMG, GMG, GMG]
  expect: {at: {GMG: "50,40"}, order: {GMG: stay; fire at will}}

- rule: OH4
  title: The first marker lies under the Recon
  german: {units: ["GSgt sgt 5,5", "GR recon 45,10"]}
  activate: []
  expect: {markers: {german: ["45,10"]}}

- rule: O26
  title: A destroyed Recon's last marker goes, and no other
  german: {units: ["GR recon 45,10", "GR2 recon 5,5"], orders: ["GR: rush 45,30", "GR2: move 5,10"]}
  soviet: {units: ["SSn sniper 45,70"]}
  activate: [GR, GR2, SSn]
  dice: {combat: [5]}
  expect: {markers: {german: ["45,10", "5,5", "45,20", "5,10"]}}

- rule: O26
  title: A wounded Recon's markers stay
  german: {units: ["GR recon 45,30"]}
  soviet: {units: ["SSn sniper 45,70"]}
  activate: [SSn]
  dice: {combat: [2]}
  expect: {markers: {german: ["45,30"]}}

- rule: [OH3, O23]
  title: A Team leaves its wounded where they fell
  german: {units: ["GA team A 45,22"], markers: ["45,30"], orders: ["GA: move 45,32"]}
  marked: {GA-1: W}
  activate: [GA]
  expect: {at: {GA-1: "43.7,20.7", GA-2: "46.3,30.7"}}

- rule: OH3
  title: A straggler closes up by 10 cm a move, and the order stands until he has
  german: {units: ["GA team A 45,32"], markers: ["45,30"]}
  activate: []
  rulings: {changes: [{move: GA-1, to: [43.7, 5.7], why: lost}]}
  then: [{activate: [GA], orders: {german: ["GA: move 45,32"]}}]
  expect: {at: {GA-1: "43.7,15.7", GA-2: "46.3,30.7"}, order: {GA: "move 45,32; fire at will"}}

- rule: OH6
  title: A tank stops short of a wood, and its order is warned of that
  terrain: ["wood 40,16.5 50,30"]
  german: {units: ["GTk tank 45,10"], orders: ["GTk: move 45,90"]}
  activate: [GTk, GTk]
  dice: {tank: [1, 1]}
  expect: {at: {GTk: "45,16"}, idle: [GTk obstacle], warnings: [OH6]}

- rule: OH6
  title: Men go through at full speed
  terrain: ["wood 40,16.5 50,30"]
  german: {units: ["GR recon 45,10"], orders: ["GR: move 45,90"]}
  activate: [GR]
  expect: {at: {GR: "45,30"}}

- rule: OH2
  title: A unit that a move leaves 2 mm short has arrived, and its next activation is free
  german: {units: ["GR recon 45,20"], orders: ["GR: rush 45,40.2"]}
  soviet: {units: ["SMG mg 45,60"]}
  activate: [GR, GR]
  dice: {combat: [1]}
  expect: {at: {GR: "45,40"}, shots: [GR > SMG rifle miss]}
