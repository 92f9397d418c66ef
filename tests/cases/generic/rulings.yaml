- rule: M23
  title: A unit is split, and the part can be detached and merged again
  forces: {red: [{id: R, type: foot, strength: 100, guns: 6, at: Ash}], blue: [B foot 1 Elm]}
  rulings: {changes: [{split: R, into: S, strength: 30, counts: {guns: 2}, why: asked}]}
  expect: {strength: {R: 100, S: 30}, counts: {S: {guns: 2}}, not_told: {blue: [split]}}
  then:
    - {orders: {red: [detach S]}, expect: {strength: {R: 70}, counts: {R: {guns: 4}}}}
    - rulings: {changes: [{merge: R, into: S, why: asked}]}
      expect: {forces: {red: [S]}, strength: {S: 100}, counts: {S: {guns: 6}}, casualties: {red: {red: 0}}}

- rule: M23
  title: Units that are apart are not merged
  forces: {red: [R foot 100 Ash, S foot 10 Birch], blue: [B foot 1 Elm]}
  rulings: {changes: [{merge: S, into: R, why: asked}]}
  expect: {strength: {R: 100, S: 10}, told: {umpire: [Not applied]}}

- rule: [M1, M23, MR16]
  title: A side changes teams, remembers its old ally, and fights him
  campaign: {battles: played}
  teams: {red: west, pink: west}
  forces: {red: [R foot 100 Ash, S foot 30 Fir], pink: [P foot 100 Ash], blue: [B foot 10 Elm]}
  rulings: {changes: [{team: pink, to: blue, why: treachery}]}
  expect:
    sees: {pink: ["Ash: red Foot 50-200", "Elm: blue B 10", "Fir: red Foot 20-50"]}
    told: {public: [Pink is now allied with Blue]}
  then:
    - expect: {waits: ["the umpire's results"]}

- rule: [M23, MR3]
  title: A cut link ends a march, and a new one is used
  forces: {red: [R foot 100 Ash], blue: [B foot 10 Fir]}
  orders: {red: [R to Dale]}
  rulings: {changes: [{cut: [Cedar, Dale], why: flood}]}
  expect: {order: {R: hold}, told: {public: [is cut]}}
  then:
    - rulings: {changes: [{open: [Birch, Elm], kind: road, why: a ford}]}
    - {orders: {red: [R to Dale]}, expect: {at: {R: Elm}}}

- rule: [M23, MR17]
  title: Damage and its mending are shared among a force's units
  forces: {red: [{id: R, at: Ash, units: [F foot 300, H horse 100]}], blue: [B foot 10 Elm]}
  rulings: {changes: [{damage: R, loses: 40, why: fever}]}
  expect: {strength: {F: 270, H: 90}, casualties: {red: {red: 40}, blue: {blue: 0}}}
  then:
    - rulings: {changes: [{restore: H, gains: 15, why: remounts}]}
      expect: {strength: {H: 105}, casualties: {red: {red: 30}}}

- rule: MR17
  title: A lost force that is restored returns at its headquarters
  forces: {red: [R foot 100 Ash, S foot 10 Glen], blue: [B foot 10 Elm]}
  rulings: {changes: [{damage: S, loses: 10, why: a slip}]}
  expect: {at: {S: null}}
  then:
    - rulings: {changes: [{restore: S, gains: 10, why: mended}]}
      expect: {at: {S: Ash}, strength: {S: 10}}

- rule: M23
  title: Units are added, moved, removed and revealed, and a place is handed over
  forces: {red: [{id: R, at: Ash, units: [F foot 300, H horse 100]}], blue: [B foot 10 Elm]}
  rulings:
    changes:
      - {reveal: H, to: blue, detail: type, why: a spy}
      - {move: H, to: Fir, why: lost}
      - {remove: R, why: recalled}
      - {add: {id: N, type: foot, strength: 5, at: Birch}, side: red, why: volunteers}
      - {control: Glen, side: blue, why: a rising}
  expect:
    at: {H: Fir, F: null, N: Birch}
    sees: {blue: ["Fir: red Horse"]}
    control: {blue: {Elm: blue, Glen: blue}}
    not_told: {red: [a spy, a rising], blue: [volunteers, recalled], public: [a spy, lost]}

- rule: M23
  title: A unit that is added under a heading with no place needs one of its own
  forces: {red: [{id: Corps, units: [R foot 100 Ash]}], blue: [B foot 10 Elm]}
  rulings: {changes: [{add: {id: N, parent: Corps, type: foot, strength: 5}, side: red, why: new}]}
  expect: {refusal: N is nowhere}

- rule: [M23, MR7]
  title: A unit that is added to a force still to come arrives with it
  forces:
    red: [R foot 100 Ash, {id: L, at: Fir, arrives: 3, units: [F foot 20]}]
    blue: [B foot 10 Elm]
  rulings: {changes: [{add: {id: N, parent: L, type: foot, strength: 5}, side: red, why: new}]}
  expect: {forces: {red: [R]}}
  then:
    - expect: {at: {N: Fir}, strength: {L: 25}}
