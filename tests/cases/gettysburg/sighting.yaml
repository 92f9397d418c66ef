- rule: [GR15, GR28]
  title: Neighbours identify each other, and the public sees them too
  confederate: {units: [Heth infantry 4 H4, Pender infantry 4 H4], orders: [Heth H4-H7]}
  union: {units: [Wadsworth infantry 3 I8, Gibbon infantry 3 H9]}
  expect: {sees: {confederate: [I8 Wadsworth], union: [H7 Heth], public: [H7 Heth, I8 Wadsworth]}}
- rule: [G25, GR15, GR28]
  title: Cavalry sees unknown troops two squares off, one counter for any number, and is not seen
  confederate: {units: [Stuart cavalry 3 H7]}
  union: {units: [Wadsworth infantry 3 H9, Gibbon infantry 3 H9, Hays infantry 3 H10]}
  expect:
    sees: {confederate: [H9 unknown], union: [], public: []}
    told: {confederate: "H9\nUnknown troops\nnow"}
- rule: GR15
  title: Infantry sees two squares from a hill
  confederate: {units: [Heth infantry 4 H4]}
  union: {units: [Wadsworth infantry 3 H6]}
  expect: {sees: {union: [H4 unknown], confederate: []}}
- rule: G25
  title: A sighting is kept with its age when the unit marches away
  confederate: {units: [Heth infantry 4 H7]}
  union: {units: [Wadsworth infantry 3 H8], orders: [H8-H12]}
  expect: {sees: {confederate: ["H8 Wadsworth, 1 old"]}}
  then:
    - expect: {sees: {confederate: ["H8 Wadsworth, 2 old"], public: ["H7 Heth, 2 old", "H8 Wadsworth, 2 old"]}}
- rule: [G9, GR21]
  title: A unit enters, moves, fights, and only then looks about it
  confederate: {units: [Pender infantry 9 turn 1 by Chambersburg Pike], orders: [A1-D2]}
  union: {units: [Buford cavalry 3 D2, Gibbon infantry 3 E3, Hays infantry 3 B3]}
  expect: {at: {Pender: D2}, sees: {confederate: [E2 Buford, E3 Gibbon]}}
- rule: GR21
  title: A unit that is only passed on the march is not seen
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H12]}
  union: {units: [Wadsworth infantry 3 I9]}
  expect: {sees: {confederate: [], union: [], public: []}}
- rule: GR28
  title: A combat is public, with its tactics and its die
  confederate: {units: [Heth infantry 4 H7, Pender infantry 4 A1], orders: [H7-H8 all out, A1-E3]}
  union: {units: [Wadsworth infantry 4 H8]}
  die: 5
  expect:
    told: {public: "All Out Attack met Linear Defence. The die was 5, modified to 4"}
    not_told: {public: Pender, union: Pender}
- rule: GR29
  title: An unseen march takes the town without changing anyone else's score
  confederate: {units: [Heth infantry 4 E3], orders: [E3-H4]}
  union: {units: [Wadsworth infantry 3 H8]}
  expect:
    score_known_to:
      confederate: {confederate: 2, union: 0}
      union: {confederate: 0, union: 0}
      public: {confederate: 0, union: 0}
  then:
    - union: {orders: [H8-H6]}
      expect:
        score_known_to:
          confederate: {confederate: 2, union: 0}
          union: {confederate: 2, union: 3}
          public: {confederate: 0, union: 0}
    - end: true
      expect: {score_known_to: {confederate: {confederate: 2, union: 3}, public: {confederate: 2, union: 3}}}
- rule: [GR28, GR29]
  title: A unit that is seen to fall back on an objective is seen to hold it
  confederate: {units: [Heth infantry 9 H8], orders: [H8-H7 no advance]}
  union: {units: [Wadsworth infantry 4 H7]}
  expect:
    at: {Heth: H8, Wadsworth: H6}
    score_known_to: {confederate: {confederate: 0, union: 3}, public: {confederate: 0, union: 3}}
- rule: [G25, GR15]
  title: Troops that have just been fought are not listed again as unknown
  confederate: {units: [Stuart cavalry 9 H7], orders: [H7-H8 no advance]}
  union: {units: [Wadsworth infantry 4 H8]}
  expect: {sees: {confederate: [H9 Wadsworth]}}
