- rule: M21
  title: A force beyond the range loses its percentage in every turn
  rules: {supply: {range: 2, loss: 10}}
  places: {Ash: {held_by: red, supplies: red}, Elm: {supplies: blue}}
  forces: {red: [R foot 100 Cedar, S foot 100 Glen], blue: [B foot 100 Elm]}
  turns: 2
  expect: {strength: {R: 100, S: 81, B: 100}, casualties: {blue: {blue: 0}}}

- rule: M21
  title: An enemy force on the way cuts it
  rules: {supply: {range: 9, loss: 10}}
  places: {Ash: {held_by: red, supplies: red}, Fir: {held_by: blue, supplies: blue}}
  forces: {red: [R foot 100 Dale], blue: [B foot 100 Birch]}
  expect: {strength: {R: 90, B: 100}}

- rule: M21
  title: A source must supply the side, and be held by its team
  rules: {supply: {range: 9, loss: 10}}
  teams: {red: west, pink: west}
  places: {Ash: {held_by: pink, supplies: [red, blue]}}
  forces: {red: [R foot 100 Birch], pink: [P foot 100 Birch], blue: [B foot 100 Elm]}
  expect: {strength: {R: 100, P: 90, B: 90}}
