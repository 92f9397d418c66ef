- rule: M9
  title: What has been paid carries over
  forces: {red: [R foot 100 Birch], blue: [B foot 10 Elm]}
  orders: {red: [R to Fir]}
  expect: {at: {R: Birch}}
  then:
    - {orders: {red: [R to Fir]}, expect: {at: {R: Fir}}}

- rule: M9
  title: What has been paid is lost by turning elsewhere
  forces: {red: [G guns 100 Birch], blue: [B foot 10 Elm]}
  orders: {red: [G to Ash]}
  then:
    - {orders: {red: [G to Cedar]}, expect: {at: {G: Birch}}}
    - expect: {at: {G: Cedar}}

- rule: M9
  title: Ten links of 0.1 cost exactly 1
  map:
    squares: {columns: 12, rows: 2}
    links:
      - kind: road
        length: 0.1
        path: ["0101", "0201", "0301", "0401", "0501", "0601", "0701", "0801", "0901", "1001", "1101", "1201"]
  forces: {red: [R foot 100 0101], blue: [B foot 10 0102]}
  orders: {red: [R to 1201]}
  expect: {at: {R: "1101"}}

- rule: M9
  title: The faster force leaves before the slower comes
  forces: {red: [R foot 100 Birch], blue: [B light 10 Cedar]}
  orders: {red: [R to Cedar], blue: [B to Elm]}
  expect: {at: {R: Cedar, B: Elm}, battles: {umpire: []}}

- rule: [M9, M12]
  title: Enemies on one road meet, and the die says where
  campaign: {battles: played}
  forces: {red: [R foot 100 Birch], blue: [B foot 100 Cedar]}
  orders: {red: [R to Cedar], blue: [B to Birch]}
  rolls: {lot of R: 1, lot of B: 2}
  expect: {battles: {umpire: ["Cedar: red attacks blue, awaited"]}}

- rule: M9
  title: With the other roll they meet at the other end
  campaign: {battles: played}
  forces: {red: [R foot 100 Birch], blue: [B foot 100 Cedar]}
  orders: {red: [R to Cedar], blue: [B to Birch]}
  rolls: {lot of R: 2, lot of B: 1}
  expect: {battles: {umpire: ["Birch: blue attacks red, awaited"]}}

- rule: M10
  title: Contact stops both, and a later force joins them
  campaign: {battles: played}
  forces: {red: [R horse 100 Birch], blue: [B foot 100 Cedar, C light 100 Elm]}
  orders: {red: [R to Elm], blue: [B to Glen, C to Ash]}
  expect: {at: {R: Cedar, B: Cedar, C: Cedar}, battles: {umpire: ["Cedar: red attacks blue, awaited"]}}

- rule: M11
  title: A faster force that evades falls back and reports
  forces: {red: [R horse 100 Ash], blue: [B light 700 Fir]}
  orders: {red: [R to Fir evade]}
  expect:
    at: {R: Birch}
    battles: {umpire: []}
    sees: {red: ["Fir: blue Light 0.5-1k"]}
    told: {red: ["It saw Blue light, 500 to 999 strong"]}

- rule: M11
  title: A force that holds and evades gives way, but not towards its pursuer
  forces: {red: [R horse 100 Birch], blue: [B foot 700 Cedar]}
  orders: {red: [R hold evade], blue: [B to Birch]}
  expect: {at: {R: Ash, B: Birch}, battles: {umpire: []}}

- rule: M11
  title: Equal speed is not enough
  campaign: {battles: played}
  forces: {red: [R light 100 Birch], blue: [B light 700 Cedar]}
  orders: {red: [R hold evade], blue: [B to Birch]}
  expect: {battles: {umpire: ["Birch: blue attacks red, awaited"]}}

- rule: M11
  title: With enemies on every side it must fight
  campaign: {battles: played}
  forces: {red: [R horse 100 Ash], blue: [B foot 700 Birch, C foot 10 Birch]}
  orders: {red: [R hold evade], blue: [B to Ash]}
  expect: {battles: {umpire: ["Ash: blue attacks red, awaited"]}}
