- rule: [O29, OH9]
  title: A tank prefers a tank to nearer men
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["SR recon 45,32", "STk tank 45,70"]}
  marked: {SR: V, STk: V}
  activate: [GTk]
  dice: {tank: [3], armour: [1]}
  expect: {shots: [GTk > STk cannon miss]}

- rule: O30
  title: A tank misses men in ruins on a 3, and on a 4 rolls for its shot
  terrain: ["ruin 40,48 50,54"]
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["SMG mg 45,50"]}
  marked: {SMG: V}
  activate: [GTk, GTk]
  dice: {tank: [3, 3], cover: [3, 4], combat: [5]}
  expect: {shots: [GTk > SMG cannon covered, GTk > SMG cannon killed]}

- rule: [O30, OH8]
  title: A wood is no shelter from a cannon
  terrain: ["wood 40,48 50,54"]
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["SMG mg 45,50"]}
  marked: {SMG: V}
  activate: [GTk]
  dice: {tank: [3], combat: [5]}
  expect: {shots: [GTk > SMG cannon killed]}

- rule: O31
  title: The second hit is marked AA
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["STk tank 45,60"]}
  marked: {STk: V}
  activate: [GTk, GTk]
  dice: {tank: [3, 3], armour: [4, 5]}
  expect: {tokens: {STk: V AA}}

- rule: O31
  title: The third hit destroys the tank
  german: {units: ["GTk tank 45,20"]}
  soviet: {units: ["STk tank 45,60"]}
  marked: {STk: V AA}
  activate: [GTk]
  dice: {tank: [3], armour: [6]}
  expect: {tokens: {STk: killed}, casualties: {public: [0, 1]}}

- rule: [O32, OR12]
  title: A 4 does not mend a track, and the tank can only fire
  german: {units: ["GTk tank 45,20"], orders: ["GTk: move 45,90"]}
  soviet: {units: ["SR recon 45,60"]}
  marked: {GTk: T, SR: V}
  activate: [GTk]
  dice: {track: [4], tank: [5], combat: [1]}
  expect: {at: {GTk: "45,20"}, tokens: {GTk: V T}}

- rule: [O32, OR12]
  title: A 5 mends it
  german: {units: ["GTk tank 45,20"], orders: ["GTk: move 45,90"]}
  marked: {GTk: T}
  activate: [GTk]
  dice: {track: [5], tank: [1]}
  expect: {at: {GTk: "45,30"}, tokens: {GTk: V}}

- rule: O32
  title: A ricochet costs one round, and only one
  german: {units: ["GTk tank 45,20"], orders: ["GTk: move 45,90"]}
  marked: {GTk: R}
  activate: [GTk, GTk]
  dice: {tank: [1]}
  expect: {at: {GTk: "45,30"}, idle: [GTk ricochet]}
