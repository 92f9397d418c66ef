- rule: M16
  title: A force sees from every place that it passes, but not into a wood
  forces: {red: [R light 100 Ash], blue: [B foot 30 Glen, C foot 30 Fir, D foot 30 Elm]}
  orders: {red: [R to Cedar]}
  expect:
    watched: {red: [Ash, Birch, Cedar, Dale, Glen]}
    sees: {red: ["Glen: blue Foot 20-50"]}

- rule: M17
  title: A sighting is one for each side in a place, with its main type and a band
  forces: {red: [R foot 100 Birch], blue: [B foot 300 Cedar, C horse 400 Cedar]}
  expect: {sees: {red: ["Cedar: blue Horse 0.5-1k"]}}

- rule: M17
  title: An old sighting stays, with its age, until the place is seen again
  forces: {red: [R foot 100 Birch], blue: [B foot 300 Cedar]}
  orders: {red: [R to Ash]}
  then:
    - orders: {blue: [B to Elm]}
      turns: 2
      expect: {sees: {red: ["Cedar: blue Foot 200-500, 2 old"]}}
    - {orders: {red: [R to Birch]}, expect: {sees: {red: []}}}

- rule: M17
  title: A battle gives names and strengths, to those who fought it
  campaign: {battles: played}
  forces: {red: [R foot 100 Birch], blue: [Bowmen foot 321 Cedar], green: [G foot 10 Glen]}
  orders: {red: [R to Cedar]}
  results: {Cedar: {holds: blue, losses: {Bowmen: 11}}}
  expect:
    sees: {green: ["Cedar: blue Foot 200-500"], red: ["Cedar: blue Bowmen 310", "Glen: green Foot 5-20"]}
    battles: {green: []}

- rule: MR11
  title: A scout does not see who comes to a place after he has passed
  forces: {red: [R horse 100 Birch], blue: [B foot 300 Elm]}
  rules: {types: {horse: {speed: 3, sight: 1}, foot: {speed: 1}}}
  orders: {red: [R to Ash via Cedar], blue: [B to Dale]}
  expect: {watched: {red: [Ash, Birch, Cedar, Dale, Glen]}, sees: {red: []}}

- rule: MR11
  title: A column that is seen again and again stands on the map once
  map: {squares: {columns: 6, rows: 2}}
  rules: {types: {horse: {speed: 3, sight: 1}}}
  forces: {red: [R horse 100 0101], blue: [B horse 300 0102]}
  orders: {red: [R to 0601], blue: [B to 0602]}
  rolls: {lot of R: 1, lot of B: 2}
  expect: {sees: {red: ["0402: blue Horse 200-500"]}}

- rule: MR11
  title: Troops that march past are reported, but not where they went
  forces: {red: [R foot 100 Glen], blue: [B horse 300 Birch]}
  orders: {blue: [B to Elm]}
  expect:
    sees: {red: []}
    told: {red: ["Seen on the march at Cedar: Blue horse, 200 to 499 strong"]}
    not_told: {red: [Dale, Elm]}

- rule: M18
  title: Without couriers a letter arrives as the turn ends, for its reader alone
  teams: {red: west, pink: west}
  forces: {red: [R foot 1 Ash], pink: [P foot 1 Ash], blue: [B foot 1 Elm], green: [G foot 1 Cedar]}
  orders: {blue: ["tell red: Peace?"]}
  expect: {letters: {red: ["blue to red: Peace?"], pink: [], green: [], public: []}}

- rule: M18
  title: A courier rides from the first listed force, at his speed
  rules: {couriers: {speed: 1.5, capture: 100}}
  forces: {red: [R foot 1 Ash, S foot 1 Elm], blue: [B foot 1 Dale]}
  orders: {red: ["tell blue: Peace?"]}
  expect: {letters: {blue: []}}
  then:
    - expect: {letters: {blue: ["red to blue: Peace?"]}}

- rule: M18
  title: An enemy on the way takes the letter, and the writer is not told
  rules: {couriers: {speed: 9, capture: 25}}
  forces: {red: [R foot 1 Ash], blue: [B foot 1 Elm], green: [G foot 1 Cedar]}
  orders: {red: ["tell blue: Peace?"]}
  rolls: {captures: 1}
  expect: {letters: {green: ["red to blue: Peace?"], blue: [], red: []}, not_told: {red: [captured a]}}

- rule: M18
  title: With a higher roll the courier gets through
  rules: {couriers: {speed: 9, capture: 25}}
  forces: {red: [R foot 1 Ash], blue: [B foot 1 Elm], green: [G foot 1 Cedar]}
  orders: {red: ["tell blue: Peace?"]}
  rolls: {captures: 2}
  expect: {letters: {green: [], blue: ["red to blue: Peace?"]}}

- rule: MR12
  title: A courier follows a headquarters that moves, past the reader's own troops
  rules: {couriers: {speed: 2, capture: 100}}
  forces: {red: [R foot 1 Ash], blue: [B foot 1 Elm, C foot 1 Birch]}
  orders: {red: ["tell blue: Peace?"], blue: [B to Glen]}
  expect: {letters: {blue: []}}
  then:
    - expect: {at: {B: Cedar}, letters: {blue: ["red to blue: Peace?"]}}

- rule: M19
  title: The public sees no battle, holder or score
  places: {Cedar: {points: 2}}
  forces: {red: [R foot 900 Birch], blue: [B foot 10 Cedar]}
  orders: {red: [R to Cedar]}
  expect: {battles: {public: []}, control: {public: {}}, score: {public: {}}, sees: {public: []}}

- rule: M19
  title: A campaign may publish all three, and still no unit
  campaign: {public: [battles, control, score]}
  places: {Cedar: {points: 2}}
  forces: {red: [Rangers foot 900 Birch], blue: [B foot 10 Cedar], green: [G foot 1 Fir]}
  orders: {red: [Rangers to Cedar]}
  rolls: {B for Dale: 1}
  expect:
    battles: {public: ["Cedar: red attacks blue, red holds"]}
    control: {public: {Birch: red, Cedar: red, Dale: blue, Fir: green}}
    score: {green: {red: 2, blue: 0, green: 0}}
    not_told: {public: [Rangers, "900"], green: [Rangers, "900"]}

- rule: M20
  title: A place goes to whoever passes through it, and its old holder does not know
  places: {Cedar: {held_by: blue}}
  forces: {red: [R light 1 Birch], blue: [B foot 1 Elm]}
  orders: {red: [R to Glen]}
  expect:
    control:
      umpire: {Birch: red, Cedar: red, Elm: blue, Glen: red}
      red: {Birch: red, Cedar: red, Glen: red}
      blue: {Cedar: blue, Elm: blue}

- rule: MR13
  title: An ally who joins the holder does not take the place from him
  teams: {red: west, pink: west}
  forces: {red: [R foot 1 Ash], pink: [P foot 1 Birch], blue: [B foot 1 Elm]}
  orders: {red: [R to Birch]}
  expect: {control: {umpire: {Ash: red, Birch: pink, Elm: blue}}}
