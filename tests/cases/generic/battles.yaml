- rule: M12
  title: Three teams fight one battle, and the first to come defends
  campaign: {battles: played}
  forces: {red: [R foot 100 Birch], blue: [B horse 100 Dale], green: [G light 100 Glen]}
  orders: {red: [R to Cedar], blue: [B to Cedar], green: [G to Cedar]}
  expect: {battles: {umpire: ["Cedar: green attacks blue, awaited"]}}

- rule: M13
  title: A sheet has a side's own units and their arrival, and nothing of the enemy's
  campaign: {battles: played}
  forces:
    red: [{id: R, at: Birch, units: [Rangers light 123]}]
    blue: [Bowmen foot 456 Cedar]
    green: [G foot 10 Fir]
  orders: {red: [R to Cedar]}
  expect:
    waits: ["the umpire's results"]
    battles: {green: [], public: []}
    told: {red: ["from Birch, 50% of the way", Blue and Red], blue: [there from the start]}
    not_told: {red: [Bowmen, "456"], blue: [Rangers, "123"]}

- rule: M13
  title: A result gives losses in numbers or percentages, the retreat and a story
  campaign: {battles: played}
  forces:
    red: [{id: R, at: Birch, units: [F foot 200, {id: G, type: foot, strength: 55, guns: 10}]}]
    blue: [B foot 400 Cedar]
    green: [S foot 10 Fir]
  orders: {red: [R to Cedar]}
  results:
    Cedar: {holds: blue, losses: {R: 10%, F: 7, B: 25%}, retreat: Glen, report: A dark day.}
  expect:
    strength: {F: 193, G: 49, B: 300}
    counts: {G: {guns: 9}}
    at: {R: Glen, B: Cedar}
    told: {red: [A dark day.], blue: [A dark day.]}
    not_told: {green: [A dark day.], public: [A dark day.]}

- rule: M13
  title: A unit cannot lose more than it has
  campaign: {battles: played}
  forces: {red: [R foot 100 Birch], blue: [B foot 100 Cedar]}
  orders: {red: [R to Cedar]}
  results: {Cedar: {holds: red, losses: {B: 101}}}
  expect: {refusal: B cannot lose 101}

- rule: M13
  title: The losers cannot be sent among enemies
  campaign: {battles: played}
  forces: {red: [R foot 100 Birch, S foot 10 Glen], blue: [B foot 100 Cedar]}
  orders: {red: [R to Cedar]}
  results: {Cedar: {holds: red, retreat: Glen}}
  expect: {refusal: B cannot retreat to Glen (M13); write Birch or Dale}

- rule: [M13, M14]
  title: At even odds a 5 wins, for 10% against 20%
  campaign: {battles: played}
  forces: {red: [R foot 400 Birch], blue: [B guns 100 Cedar]}
  orders: {red: [R to Cedar]}
  results: {Cedar: {holds: quick}}
  rolls: {battle: 5}
  expect:
    battles: {red: ["Cedar: red attacks blue, red holds"]}
    casualties: {red: {red: 40, blue: 20}}

- rule: M14
  title: A town makes those odds two to three, where a 5 only draws
  forces: {red: [R foot 400 Cedar], blue: [B guns 100 Dale]}
  orders: {red: [R to Dale]}
  rolls: {battle: 5}
  expect: {battles: {red: ["Dale: red attacks blue, a draw"]}, strength: {R: 344, B: 93}}

- rule: MR8
  title: The two strongest decide a battle of three, and the third is beaten
  forces: {red: [R light 1000 Birch], blue: [B foot 100 Cedar], green: [G foot 1000 Glen]}
  orders: {red: [R to Cedar], green: [G to Cedar]}
  rolls: {battle: 1}
  expect: {at: {R: Cedar, G: Glen, B: Dale}, strength: {R: 900, G: 800, B: 80}}

- rule: MR9
  title: A loss of 0.3 is 1 on a roll of 3 in ten, and 0 on a 4
  forces: {red: [R foot 3 Birch], blue: [B foot 3 Cedar]}
  orders: {red: [R to Cedar]}
  rolls: {battle: 3, losses of R: 3, losses of B: 4}
  expect: {strength: {R: 2, B: 3}}

- rule: M15
  title: The loser goes back the way it came and loses its order, and the winner keeps his
  campaign: {battles: played}
  forces: {red: [R light 100 Glen], blue: [B guns 100 Cedar]}
  orders: {red: [R to Ash], blue: [B to Elm]}
  results: {Cedar: {holds: blue}}
  expect: {at: {R: Glen}, order: {R: hold, B: to Elm}}

- rule: M15
  title: With nowhere to go the loser surrenders
  campaign: {battles: played}
  forces: {red: [R foot 100 Dale, S foot 10 Dale], blue: [B foot 80 Elm]}
  orders: {red: [R to Elm]}
  results: {Elm: {holds: red, losses: {B: 5}}}
  expect: {at: {B: null}, casualties: {red: {red: 0, blue: 80}}, told: {blue: [surrendered]}}

- rule: M15
  title: After a draw both stay and fight again, until one is ordered away
  campaign: {battles: played}
  forces: {red: [R foot 100 Birch], blue: [B foot 100 Cedar]}
  orders: {red: [R to Elm]}
  results: {Cedar: {holds: draw}}
  expect: {at: {R: Cedar, B: Cedar}}
  then:
    - results: {Cedar: {holds: draw}}
      expect: {battles: {red: ["Cedar: red attacks blue, a draw"]}}
    - orders: {blue: [B to Dale]}
      expect: {battles: {umpire: []}, at: {R: Cedar, B: Dale}}

- rule: MR10
  title: A beaten defender prefers its own ground, away from the attacker
  campaign: {battles: played}
  places: {Birch: {held_by: blue}, Glen: {held_by: blue}}
  forces: {red: [R foot 100 Birch], blue: [B foot 100 Cedar]}
  orders: {red: [R to Cedar]}
  results: {Cedar: {holds: red}}
  expect: {at: {B: Glen}}

- rule: MR10
  title: A beaten force does not fall back through the enemy who has followed it
  campaign: {battles: played}
  places: {Glen: {held_by: blue}}
  forces: {red: [R foot 100 Ash], blue: [B foot 100 Birch]}
  orders: {blue: [B to Cedar]}
  expect: {at: {B: Cedar}}
  then:
    - {orders: {red: [R to Birch]}, expect: {at: {R: Birch}}}
    - {orders: {red: [R to Cedar]}, results: {Cedar: {holds: red}}, expect: {at: {B: Glen}}}

- rule: MR10
  title: Two beaten enemies never retreat into one place
  campaign: {battles: played}
  forces:
    red: [R foot 100 Glen]
    blue: [B foot 100 Glen]
    green: [G foot 100 Glen]
  results: {Glen: {holds: green}}
  rolls: {lot of B: 1, lot of R: 2}
  expect: {at: {B: Cedar, R: null}}
