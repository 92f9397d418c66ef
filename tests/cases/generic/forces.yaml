- rule: M6
  title: A force has its slowest unit's speed and its keenest unit's sight
  forces: {red: [{id: R, at: Ash, units: [F foot 100, H horse 50]}], blue: [B foot 10 Dale]}
  orders: {red: [R to Cedar]}
  expect: {at: {R: Birch, F: Birch, H: Birch}, sees: {red: ["Dale: blue Foot 5-20"]}}

- rule: M6
  title: A unit with a place of its own does not march with its parent
  forces: {red: [{id: R, at: Ash, units: [L light 100, F foot 50 Ash]}], blue: [B foot 10 Elm]}
  orders: {red: [R to Cedar]}
  expect: {at: {L: Cedar, F: Ash}, strength: {R: 100}}

- rule: M6
  title: A unit within a force takes no orders of its own
  forces: {red: [{id: R, at: Ash, units: [F foot 100, H horse 50]}], blue: [B foot 10 Elm]}
  orders: {red: [H to Cedar]}
  expect: {refusal: "H is part of R (M6); give the order to R, or add the line detach H"}

- rule: [M6, MR7]
  title: Units due on turn 3 come on as turn 2 ends, alone or with their force
  forces:
    red:
      - {id: R, at: Ash, units: [F foot 100, {id: G, type: foot, strength: 20, arrives: 3}]}
      - {id: L, type: foot, strength: 30, at: Fir, arrives: 3}
    blue: [B foot 10 Elm]
  orders: {red: [R to Cedar]}
  expect: {at: {L: null, G: null}, strength: {R: 100}}
  then:
    - expect: {at: {L: Fir, G: Cedar}, strength: {R: 120}}
    - orders: {red: [L to Birch]}
      expect: {order: {L: to Birch}}

- rule: MR7
  title: A unit that comes on among the enemy attacks in the next turn
  forces:
    red: [R foot 10 Ash, {id: L, type: foot, strength: 900, at: Glen, arrives: 2}]
    blue: [B foot 10 Glen]
  expect: {at: {L: Glen}, battles: {umpire: []}}
  then:
    - expect: {battles: {umpire: ["Glen: red attacks blue, red holds"]}}

- rule: M7
  title: Guns are carried and lost, and a note stays with its own side
  campaign: {battles: played}
  forces:
    red: [{id: R, at: Birch, units: [{id: G, type: foot, strength: 200, guns: 12, chief: Ney}]}]
    blue: [B foot 100 Cedar]
  orders: {red: [R to Cedar]}
  results: {Cedar: {holds: red, losses: {G: {strength: 20, guns: 3}}}}
  expect:
    counts: {G: {guns: 9}, R: {guns: 9}}
    told: {red: [Ney]}
    not_told: {blue: [Ney], public: [Ney]}

- rule: M7
  title: A lowest unit needs a strength
  forces: {red: [{id: R, type: foot, at: Ash}], blue: [B foot 100 Cedar]}
  expect: {refusal: R has no strength (M7)}

- rule: MR6
  title: A detachment stays in its formation, and a force that joins another leaves its own
  forces:
    red: [{id: R, at: Ash, units: [F foot 100, H horse 50]}, S foot 10 Ash]
    blue: [B foot 10 Elm]
  orders: {red: [detach H, S join R]}
  expect: {forces: {red: [H, R]}, formations: {red: [R]}}
  then:
    - orders: {red: [detach S]}
      expect: {formations: {red: [R, S]}}
