- rule: M1
  title: Allies share a place without a battle, and win together
  campaign: {turns: 1}
  teams: {red: west, pink: west}
  places: {Birch: {points: 3}, Elm: {points: 2}}
  forces: {red: [R foot 100 Ash], pink: [P foot 100 Birch], blue: [B foot 100 Elm]}
  orders: {red: [R to Birch]}
  expect: {at: {R: Birch, P: Birch}, battles: {umpire: []}, result: [pink, red, marginal]}

- rule: M1
  title: A thirteenth side is refused
  forces: {a: [], b: [], c: [], d: [], e: [], f: [], g: [], h: [], i: [], j: [], k: [], l: [], m: []}
  expect: {refusal: 2 to 12 sides}

- rule: M2
  title: An ally's forces and sightings are shared, but not its orders or notes
  teams: {red: west, pink: west}
  forces:
    red: [R foot 100 Ash]
    pink: [{id: P, type: guns, strength: 100, at: Glen, morale: shaky}, Q foot 70 Dale]
    blue: [B foot 300 Elm]
  orders: {pink: [P to Fir]}
  expect:
    sees: {red: ["Dale: pink Q 70", "Elm: blue Foot 200-500", "Glen: pink P 100"]}
    told: {pink: [shaky, to Fir]}
    not_told: {red: [shaky, to Fir]}

- rule: M2
  title: Without shared sight an ally is only a sighting
  campaign: {shared_sight: false}
  teams: {red: west, pink: west}
  forces: {red: [R foot 100 Ash], pink: [P foot 100 Birch, Q foot 70 Dale], blue: [B foot 300 Elm]}
  expect: {sees: {red: ["Birch: pink Foot 50-200"]}}

- rule: [M22, MR14]
  title: A team scores its places, the enemy's losses and the umpire's awards
  campaign: {turns: 1, battles: played}
  rules: {points_per_loss: 0.1}
  teams: {red: west, pink: west}
  places: {Ash: {points: 2, held_by: pink}, Cedar: {points: 5}, Elm: {points: 1, held_by: blue}}
  forces: {red: [R foot 300 Birch], pink: [P foot 100 Fir], blue: [B foot 200 Cedar]}
  orders: {red: [R to Cedar]}
  results: {Cedar: {holds: red, losses: {R: 25, B: 60}}}
  rulings: {changes: [{score: pink, points: 4, why: style}]}
  expect: {score: {public: {red: 17, pink: 17, blue: 3}}, result: [pink, red, decisive]}

- rule: MR14
  title: Two enemies share the credit by their strength
  campaign: {battles: played}
  rules: {points_per_loss: 1}
  forces: {red: [R foot 300 Birch], green: [G foot 100 Glen], blue: [B foot 200 Cedar]}
  orders: {red: [R to Cedar], green: [G to Cedar]}
  results: {Cedar: {holds: draw, losses: {B: 40}}}
  expect: {score: {umpire: {red: 30, green: 10, blue: 0}}}

- rule: MR15
  title: A tie for first place is a draw
  campaign: {turns: 1}
  places: {Ash: {points: 2}, Elm: {points: 2}}
  forces: {red: [R foot 100 Ash], blue: [B foot 100 Elm], green: [G foot 100 Glen]}
  expect: {result: [draw]}

- rule: MR1
  title: A retreat comes before supply, and a ruling after both
  campaign: {battles: played}
  rules: {supply: {range: 1, loss: 50}}
  places: {Ash: {held_by: red, supplies: red}, Dale: {held_by: blue, supplies: blue}}
  forces: {red: [R foot 100 Birch], blue: [B foot 100 Cedar]}
  orders: {red: [R to Cedar]}
  results: {Cedar: {holds: blue}}
  rulings: {changes: [{move: R, to: Glen, why: lost in the night}]}
  expect: {at: {R: Glen}, strength: {R: 100}}
