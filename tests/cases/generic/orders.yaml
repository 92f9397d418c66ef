- rule: M8
  title: An order stands through a pass and through silence, until it is replaced
  forces: {red: [R foot 100 Ash], blue: [B foot 10 Fir]}
  orders: {red: [R to Elm]}
  expect: {at: {R: Birch}}
  then:
    - {orders: {red: [pass]}, expect: {at: {R: Cedar}}}
    - expect: {at: {R: Dale}}
    - {orders: {red: [R hold]}, expect: {at: {R: Dale}, order: {R: hold}}}

- rule: M8
  title: A march by way of a place goes there first, though it passes its goal
  forces: {red: [R horse 100 Birch], blue: [B foot 10 Elm]}
  orders: {red: ["R to Cedar via Glen, Dale"]}
  expect: {at: {R: Cedar}, order: {R: to Cedar via Dale}}
  then:
    - expect: {at: {R: Cedar}, order: {R: hold}}

- rule: M8
  title: A cautious force halts before an enemy in sight, and goes on when he has left
  forces: {red: [R light 100 Ash], blue: [B foot 10 Cedar]}
  orders: {red: [R to Dale cautious]}
  expect: {at: {R: Birch}, battles: {umpire: []}}
  then:
    - {orders: {blue: [B to Glen]}, expect: {at: {R: Birch, B: Glen}}}
    - expect: {at: {R: Dale}}

- rule: [M8, M16]
  title: Caution is no help against an enemy in a wood
  forces: {red: [R light 900 Birch], blue: [B foot 10 Fir]}
  orders: {red: [R to Fir cautious]}
  expect: {battles: {umpire: ["Fir: red attacks blue, red holds"]}}

- rule: M8
  title: A detached unit marches at once, at its own speed, and frees its parent of it
  forces: {red: [{id: R, at: Ash, units: [G guns 10, H horse 50]}], blue: [B foot 10 Fir]}
  orders: {red: [R to Dale, G hold, detach G]}
  expect: {at: {H: Dale, G: Ash}}

- rule: [M8, MR4]
  title: A force joins another when the two are in one place, and not before
  forces: {red: [R foot 100 Ash, S foot 50 Cedar], blue: [B foot 10 Elm]}
  orders: {red: [R to Cedar, S join R]}
  expect: {at: {S: Cedar}, forces: {red: [R, S]}}
  then:
    - expect: {forces: {red: [R]}, strength: {R: 150}}

- rule: MR4
  title: Forces that begin together join before the march
  forces: {red: [R horse 100 Ash, S foot 50 Ash], blue: [B foot 10 Elm]}
  orders: {red: [R to Dale, S join R]}
  expect: {at: {R: Birch, S: Birch}}

- rule: MR4
  title: A force may join its own detachment, and two may each name the other
  forces:
    red: [{id: R, at: Ash, units: [F foot 100, H horse 50 Ash]}]
    blue: [B foot 10 Elm, C foot 10 Elm]
  orders: {red: [R join H], blue: [B join C, C join B]}
  expect: {forces: {red: [H], blue: [C]}, strength: {H: 150, C: 20}}

- rule: MR5
  title: A force whose units are all detached leaves the map
  forces: {red: [{id: R, at: Ash, units: [F foot 100]}], blue: [B foot 10 Elm]}
  orders: {red: [R to Cedar, detach F]}
  expect: {forces: {red: [F]}, at: {F: Ash}, told: {red: [lapses]}}

- rule: [M8, MR2]
  title: A request stands until a message goes to that side alone
  forces: {red: [R foot 100 Ash], blue: [B foot 10 Elm]}
  orders: {red: ["umpire: may I dig in?"], blue: ["umpire: is it raining?"]}
  expect: {requests: ["blue: is it raining?", "red: may I dig in?"], not_told: {blue: [dig in]}}
  then:
    - rulings: {messages: [{to: public, text: News.}, {to: red, text: You may.}]}
      expect: {requests: ["blue: is it raining?"]}
