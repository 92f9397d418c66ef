- rule: O9
  title: The commander does not fight while the sergeant lives
  german: {units: ["GCmd cmd 45,20", "GSgt sgt 5,5"]}
  soviet: {units: ["SR recon 45,40"]}
  marked: {SR: V}
  activate: [GCmd]
  expect: {shots: [], idle: [GCmd sergeant-leads]}

- rule: O9
  title: He fights once the sergeant is dead
  german: {units: ["GCmd cmd 45,20", "GSgt sgt 5,5"]}
  soviet: {units: ["SR recon 45,40"]}
  marked: {SR: V, GSgt: dead}
  activate: [GCmd]
  dice: {combat: [1]}
  expect: {shots: [GCmd > SR rifle miss]}

- rule: [O12, O11]
  title: With nobody behind him the sergeant moves, and leaves no markers while there is Recon
  german: {units: ["GSgt sgt 45,20", "GR recon 30,20"], orders: ["GSgt: move 45,90"]}
  activate: [GSgt]
  expect: {at: {GSgt: "45,40"}, markers: {german: ["30,20"]}}

- rule: O12
  title: With troops a millimetre behind him he waits
  german: {units: ["GSgt sgt 45,20", "GR recon 30,19.9"], orders: ["GSgt: move 45,90"]}
  activate: [GSgt]
  expect: {at: {GSgt: "45,20"}, idle: [GSgt troops-behind]}

- rule: [O11, O12]
  title: With all Recon lost he leads, and marks the way
  german: {units: ["GSgt sgt 45,20", "GR recon 30,30", "GMG mg 30,5"], orders: ["GSgt: move 45,90"]}
  marked: {GR: dead}
  activate: [GSgt]
  expect: {markers: {german: ["30,30", "45,30", "45,40"]}}

- rule: OR14
  title: A sergeant who must wait does not even fire back
  german: {units: ["GSgt sgt 45,20", "GR recon 5,5"]}
  soviet: {units: ["SR recon 45,40"]}
  activate: [SR, GSgt]
  dice: {combat: [4]}
  expect: {shots: [SR > GSgt rifle return-fire]}

- rule: OH5
  title: A wounded Recon is not lost while a medic may come
  german: {units: ["GSgt sgt 45,20", "GR recon 30,30", "GMed medic 5,5"], orders: ["GSgt: move 45,90"]}
  marked: {GR: W}
  activate: [GSgt]
  expect: {at: {GSgt: "45,40"}, markers: {german: ["30,30"]}}

- rule: [OH5, OH4]
  title: With Recon and the sergeant lying wounded and no medic, the commander marks the way
  german: {units: ["GCmd cmd 45,20", "GSgt sgt 5,5", "GR recon 30,30"], orders: ["GCmd: move 45,90"]}
  marked: {GR: W, GSgt: W}
  activate: [GCmd]
  expect: {markers: {german: ["30,30", "45,30"]}}
