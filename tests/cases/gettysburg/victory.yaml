- rule: [G29, GR17]
  title: The objectives total 23 points, the town's 2 among them
  scenario: shipped
  turns: 0
  expect: {objectives: {total: 23, Gettysburg: 2}}
- rule: [G30, GR16]
  title: An objective counts for its last occupier, and not for whoever marches through
  confederate: {units: [Heth infantry 4 H4], orders: [H4-E3]}
  union: {units: [Wadsworth infantry 3 H8], orders: [H8-H5]}
  expect: {control: {H4: confederate}}
  then:
    - {union: {orders: [H5-H4]}, expect: {control: {H4: union}}}
- rule: [G5, G30, GR16]
  title: When play is stopped, ground that nobody occupied goes to the army that stands before it
  confederate: {units: [Heth infantry 4 H2]}
  union: {units: [Wadsworth infantry 3 H5]}
  expect: {control: {}, result: null}
  then:
    - {end: true, expect: {control: {H6: union}, result: union strategic}}
- rule: GR16
  title: Ground between the armies goes to neither, however near one is
  confederate: {units: [Heth infantry 4 H3]}
  union: {units: [Wadsworth infantry 3 H11]}
  end: true
  expect: {control: {}}
- rule: GR16
  title: A lone battery in the rear takes no ground that is behind the whole army
  map: {squares: {H10: {points: 3}}}
  confederate: {units: [Heth infantry 7 H2, Beckham horse-artillery 1 K12]}
  union: {units: [Barlow infantry 4 G6, Geary infantry 4 H6, Hays infantry 4 I6]}
  end: true
  expect: {control: {H10: union}}
- rule: GR16
  title: Next to the ground, it denies it
  map: {squares: {H10: {points: 3}}}
  confederate: {units: [Heth infantry 7 H2, Beckham horse-artillery 1 I11]}
  union: {units: [Barlow infantry 4 G6, Geary infantry 4 H6, Hays infantry 4 I6]}
  end: true
  expect: {control: {}}
- rule: G31
  title: A unit scores nothing while it lives, and its full value when it is destroyed
  confederate: {units: [Heth infantry 12 H7], orders: [H7-H8]}
  union: {units: [Wadsworth infantry 3 H8]}
  die: 1
  expect: {strength: {Wadsworth: 1}, score: {confederate: 0, union: 0}}
  then:
    - confederate: {orders: [H8-H9]}
      expect: {at: {Wadsworth: destroyed}, score: {confederate: 3, union: 0}}
- rule: [G33, G34, GR18, GR19]
  title: Ten points that exit score 20, and cost the Union ten
  confederate: {units: [Hood infantry 6 H9, Pender infantry 4 H9], orders: [H9 exit Taneytown Road]}
  union: {units: [A infantry 5 L1, B infantry 5 L2, C infantry 4 L3, D infantry 3 L4, E infantry 3 L5]}
  expect:
    at: {Hood: exited, Pender: exited}
    score_known_to: {public: {confederate: 20, union: 0}}
    owed: 10
    told: {union: send 10 combat points to Washington}
  then:
    - union: {orders: [remove C, "remove D, E"]}
      expect:
        at: {A: L1, B: L2, C: removed, D: removed, E: removed}
        owed: 0
        score: {confederate: 20, union: 0}
- rule: [G33, GR24]
  title: The Baltimore Turnpike scores too, by any of its names
  scenario: shipped
  confederate: {units: [Stuart cavalry 3 J8], orders: [Stuart exit Baltimore Pike]}
  expect: {score: {confederate: 6, union: 0}}
- rule: [G35, GR24]
  title: The Emmitsburg Road scores nothing, however it is spelt
  confederate: {units: [Stuart cavalry 3 F9], orders: [Stuart exit Emmittsburg Road]}
  expect: {at: {Stuart: exited}, score: {confederate: 0, union: 0}, owed: 0, warned: {confederate: G35}}
- rule: G35
  title: The Union scores nothing by leaving
  union: {units: [Buford cavalry 2 H11], orders: [Buford exit Taneytown Road]}
  expect: {at: {Buford: exited}, score: {confederate: 0, union: 0}}
- rule: GR19
  title: Leaving the last square costs a point, and nobody comes back
  confederate: {units: [Heth infantry 4 H7, Pender infantry 4 H8], orders: [Heth exit Taneytown, Pender exit Taneytown]}
  expect: {at: {Heth: H12, Pender: exited}}
  then:
    - {confederate: {orders: [Pender H12-H11]}, expect: {refused: {confederate: GR27}}}
- rule: GR19
  title: A guard on the road stops an exit
  confederate: {units: [Stuart cavalry 3 H9], orders: [Stuart exit Taneytown Road]}
  union: {units: [Barlow infantry 3 H12]}
  expect: {combats: {H12: {attacker: confederate}}, at: {Stuart: H11}, owed: 0}
- rule: GR19
  title: The referee takes the least value that will do, in the fewest units
  confederate: {units: [Hood infantry 6 H12], orders: [Hood exit Taneytown Road]}
  union: {units: [A infantry 7 L1, B infantry 2 L2, C infantry 2 L3, D infantry 2 L4, E infantry 4 L5]}
  then:
    - union: {orders: [E L5-L6]}
      expect: {warned: {union: GR19}, at: {A: L1, B: removed, C: L3, D: L4, E: removed}, owed: 0}
- rule: GR19
  title: The referee spares the headquarters' escort, even at a higher price
  confederate: {units: [Hood infantry 3 H12], orders: [Hood exit Taneytown Road]}
  union: {units: [Gibbon infantry 3 L2, Meade headquarters 10 L2, Hays infantry 5 L4]}
  then:
    - expect: {at: {Gibbon: L2, Meade: L2, Hays: removed}}
- rule: GR19
  title: A pick that strands the headquarters is refused while another choice exists
  confederate: {units: [Hood infantry 3 H12], orders: [Hood exit Taneytown Road]}
  union: {units: [Gibbon infantry 3 L2, Meade headquarters 10 L2, Hays infantry 5 L4]}
  then:
    - {union: {orders: [remove Gibbon]}, expect: {refused: {union: GR19}}}
- rule: GR19
  title: A pick that is not needed is refused
  confederate: {units: [Stuart cavalry 1 H12], orders: [Stuart exit Taneytown Road]}
  union: {units: [Barlow infantry 4 A1, Geary infantry 4 A1, Schurz infantry 1 L2]}
  then:
    - {union: {orders: [remove Barlow, remove Geary]}, expect: {refused: {union: GR19}}}
    - {union: {orders: [remove Barlow]}, expect: {at: {Barlow: removed, Geary: A1}, owed: 0}}
- rule: GR19
  title: A short pick stays if the referee's choice pays the whole debt
  confederate: {units: [Stuart cavalry 3 H12], orders: [Stuart exit Taneytown Road]}
  union: {units: [Barlow infantry 1 A1, Geary infantry 4 L2]}
  then:
    - {union: {orders: [remove Barlow]}, expect: {at: {Barlow: A1, Geary: removed}, owed: 0}}
- rule: GR19
  title: A headquarters that must be left alone all the same goes too, unscored
  confederate: {units: [Hood infantry 3 H12], orders: [Hood exit Taneytown Road]}
  union: {units: [Gibbon infantry 3 L2, Meade headquarters 10 L2, Hays infantry 2 L4]}
  then:
    - expect:
        at: {Gibbon: removed, Meade: removed, Hays: L4}
        score: {confederate: 6, union: 0}
        told: {union: "remove Gibbon\nWas chosen by the referee"}
- rule: G34
  title: Nobody is removed while nothing is owed
  union: {units: [Gibbon infantry 3 L2], orders: [remove Gibbon]}
  expect: {refused: {union: G34}}
- rule: G36
  title: Just under twice is marginal
  map: {squares: {A4: {points: 9}, L4: {points: 5}}}
  confederate: {units: [Heth infantry 4 A4]}
  union: {units: [Gibbon infantry 3 L4]}
  end: true
  expect: {result: confederate marginal}
- rule: G36
  title: Exactly twice is tactical
  map: {squares: {A4: {points: 10}, L4: {points: 5}}}
  confederate: {units: [Heth infantry 4 A4]}
  union: {units: [Gibbon infantry 3 L4]}
  end: true
  expect: {result: confederate tactical}
- rule: G36
  title: Just under four times is still tactical
  map: {squares: {A4: {points: 5}, L4: {points: 19}}}
  confederate: {units: [Heth infantry 4 A4]}
  union: {units: [Gibbon infantry 3 L4]}
  end: true
  expect: {result: union tactical}
- rule: G36
  title: Exactly four times is strategic
  map: {squares: {A4: {points: 5}, L4: {points: 20}}}
  confederate: {units: [Heth infantry 4 A4]}
  union: {units: [Gibbon infantry 3 L4]}
  end: true
  expect: {result: union strategic}
- rule: GR20
  title: Equal points are a draw
  map: {squares: {A4: {points: 5}, L4: {points: 5}}}
  confederate: {units: [Heth infantry 4 A4]}
  union: {units: [Gibbon infantry 3 L4]}
  end: true
  expect: {result: draw}
- rule: GR20
  title: One point against none is strategic
  map: {squares: {A4: {points: 1}}}
  confederate: {units: [Heth infantry 4 A4]}
  end: true
  expect: {result: confederate strategic}
- rule: GR20
  title: Minus 1 to minus 2 is a marginal victory
  map: {squares: {}}
  rulings: {changes: [{score: union, points: -1, why: Late}, {score: confederate, points: -2, why: Later}]}
  end: true
  expect: {result: union marginal}
- rule: GR20
  title: So is nil to minus 2
  map: {squares: {}}
  rulings: {changes: [{score: confederate, points: -2, why: Late}]}
  end: true
  expect: {result: union marginal}
- rule: G31
  title: A unit that a ruling has mended and enlarged keeps its new value, in secret
  confederate: {units: [Heth infantry 2 H2]}
  rulings: {changes: [{damage: Heth, loses: 1, why: Mistyped}, {restore: Heth, gains: 6, why: He has 7}]}
  expect:
    strength: {Heth: 7}
    told: {confederate: "Heth gains 6 combat points, and now has 7."}
    not_told: {union: Heth, public: Heth}
  then:
    - {confederate: {orders: [H2-H4]}, expect: {strength: {Heth: 7}}}
