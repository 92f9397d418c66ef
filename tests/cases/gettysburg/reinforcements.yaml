- rule: [G3, GR26]
  title: A reinforcement takes orders as it enters, with one point spent
  confederate: {units: [Pender infantry 4 turn 1 by Chambersburg Pike], orders: [Pender A1-H4]}
  expect: {at: {Pender: E3}}
  then:
    - confederate: {orders: [E3-H6]}
      expect: {at: {Pender: H6}}
- rule: GR26
  title: A unit is announced before its turn, and takes no orders earlier
  confederate: {units: [Pender infantry 4 turn 2 by Chambersburg Pike], orders: [Pender A1-B1]}
  expect: {refused: {confederate: GR26}, at: {Pender: to come}}
  then:
    - expect: {at: {Pender: A1}, told: {confederate: Entering at A1}, not_told: {union: Pender}}
- rule: GR22
  title: The fourth unit on a road waits, and keeps its place ahead of the next
  confederate:
    units:
      - Heth infantry 4 turn 1 by Chambersburg Pike
      - Pender infantry 4 turn 1 by Chambersburg Pike
      - Rodes infantry 4 turn 1 by Chambersburg Pike
      - Hood infantry 4 turn 1 by Chambersburg Pike
      - Early infantry 4 turn 2 by Chambersburg Pike
  turns: 0
  expect: {at: {Rodes: A1, Hood: to come}}
  then:
    - confederate: {orders: [Heth A1-B1]}
      expect: {at: {Hood: A1, Early: to come}, told: {confederate: A1 is full}}
- rule: GR22
  title: A unit waits while the enemy holds its entry square
  confederate: {units: [Pender infantry 4 turn 2 by Chambersburg Pike]}
  union: {units: [Buford cavalry 2 B1], orders: [B1-A1]}
  expect: {at: {Pender: to come}, sees: {confederate: [A1 unknown], union: [], public: []}}
  then:
    - union: {orders: [A1-E3]}
      expect: {at: {Pender: A1}}
- rule: [G8, GR25]
  title: The order of march deals units into one another's slots
  confederate:
    units:
      - Heth infantry 4 turn 2 by Chambersburg Pike
      - Pender infantry 4 turn 3 by Chambersburg Pike
      - Hood infantry 4 turn 4 by Emmitsburg Road
    orders: ["march Hood, Heth"]
  expect: {at: {Hood: A1, Heth: to come, Pender: to come}}
  then:
    - turns: 2
      expect: {at: {Pender: A1, Heth: E12}}
- rule: [G8, GR25]
  title: A unit comes by another road, if the scenario permits it
  confederate:
    units: [Heth infantry 4 turn 2 by Chambersburg Pike or Emmitsburg Road]
    orders: [march Heth by Taneytown Road]
  expect: {refused: {confederate: GR25}}
  then:
    - confederate: {orders: [march Heth by Emmitsburg Road]}
      expect: {at: {Heth: E12}}
- rule: GR25
  title: A unit that has arrived has no place in the order of march
  confederate:
    units: [Heth infantry 4 H4, Hood infantry 4 turn 4 by Emmitsburg Road]
    orders: ["march Hood, Heth"]
  expect: {refused: {confederate: GR25}}
- rule: GR3
  title: A headquarters waits for an escort, and then enters with it
  union:
    units: [Meade headquarters 10 turn 1 by Taneytown Road, Gibbon infantry 3 turn 2 by Emmitsburg Road]
  turns: 0
  expect: {at: {Meade: to come}, told: {union: wait for an escort}}
  then:
    - expect: {at: {Meade: E12, Gibbon: E12}}
- rule: [G4, GR3]
  title: The battle is 41 hours of daylight, over three days
  scenario: shipped
  expect: {title: "Turn 1: 07:00, 1 July 1863"}
  then:
    - {turns: 13, expect: {title: "Turn 14: 20:00, 1 July 1863"}}
    - expect: {title: "Turn 15: 07:00, 2 July 1863"}
    - {turns: 25, expect: {title: "Turn 40: 18:00, 3 July 1863", result: null}}
    - expect: {title: "Turn 41: 19:00, 3 July 1863", result: union strategic}
- rule: GR23
  title: A unit's leader is shown to its own side
  confederate: {units: [{id: Heth, type: infantry, combat: 4, at: H4, leader: Ann Smith}]}
  union: {units: [Wadsworth infantry 3 H5]}
  expect: {told: {confederate: Ann Smith, union: Heth}, not_told: {union: Ann Smith}}
