- rule: [G27, GR12]
  title: An order that leaves the headquarters behind is refused
  confederate: {units: [Heth infantry 4 H4, Lee headquarters 50 H4], orders: [Heth H4-H6]}
  expect: {refused: {confederate: G27}}
- rule: [G27, GR12]
  title: A headquarters may ride to another unit, but not to an empty square or off the map
  confederate:
    units: [Heth infantry 4 H8, Lee headquarters 50 H8, Pender infantry 4 H4]
    orders: [Lee H8-H7]
  expect: {refused: {confederate: G27}}
  then:
    - {confederate: {orders: [Lee exit Taneytown Road]}, expect: {refused: {confederate: G27}}}
    - {confederate: {orders: [Lee H8-H5, H4-H5]}, expect: {at: {Lee: H5, Heth: H8}}}
- rule: GH6
  title: A headquarters goes with its escort, into the attack and back
  confederate: {units: [Heth infantry 4 H4, Lee headquarters 50 H4], orders: [Heth H4-H9, Lee with Heth]}
  union: {units: [Wadsworth infantry 9 H8]}
  die: 6
  expect: {at: {Heth: H7, Lee: H7}}
- rule: GH6
  title: A headquarters stops with the last friends on its way when its new escort is held up
  confederate:
    units: [Heth infantry 4 H4, Lee headquarters 50 H4, Early infantry 4 H7, Pender infantry 9 J9]
    orders: [Lee H4-H9, J9-H9]
  union: {units: [Buford cavalry 2 K9], orders: [K9-J9]}
  first: union
  expect: {at: {Pender: J9, Lee: H7}}
- rule: GH6
  title: A headquarters follows its old escort when the relief does not come
  confederate:
    units: [Heth infantry 4 H9, Lee headquarters 50 H9, Pender infantry 9 J9]
    orders: [Heth H9-H7, J9-H9]
  union: {units: [Buford cavalry 2 K9], orders: [K9-J9]}
  first: union
  expect: {at: {Heth: H7, Lee: H7}}
- rule: G28
  title: A headquarters within one square takes 1 from its side's attack
  confederate:
    units: [Heth infantry 4 H7, Pender infantry 4 G7, Lee headquarters 50 G7]
    orders: [H7-H8]
  union: {units: [Wadsworth infantry 4 H8]}
  die: 3
  expect: {combats: {H8: {modifiers: {attacking-headquarters: -1}, winner: confederate}}}
- rule: G28
  title: A headquarters within one square adds 1 to its side's defence
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8]}
  union: {units: [Wadsworth infantry 4 H8, Gibbon infantry 3 H9, Meade headquarters 10 H9]}
  die: 2
  expect: {combats: {H8: {modifiers: {defending-headquarters: 1}, winner: union}}}
- rule: GR13
  title: The distance is to the combat, not to where the attackers began
  confederate:
    units: [Heth infantry 4 H7, Pender infantry 4 H6, Lee headquarters 50 H6]
    orders: [H7-H8]
  union: {units: [Wadsworth infantry 4 H8]}
  expect: {combats: {H8: {modifiers: {}}}}
- rule: GR13
  title: Two headquarters cancel
  confederate: {units: [Heth infantry 4 H7, Lee headquarters 50 H7], orders: [H7-H8]}
  union: {units: [Wadsworth infantry 4 H8, Meade headquarters 10 H8]}
  die: 2
  expect:
    combats: {H8: {modifiers: {attacking-headquarters: -1, defending-headquarters: 1}, result: C}}
    at: {Wadsworth: H9, Meade: H9}
- rule: GR13
  title: A roll beyond the table reads its last row
  confederate: {units: [Heth infantry 8 H5], orders: [H5-H6 cautious]}
  union: {units: [Wadsworth infantry 4 H6, Meade headquarters 10 H6]}
  die: 6
  expect: {combats: {H6: {modifiers: {terrain: 2, defending-headquarters: 1, tactics: 2}, result: A}}}
- rule: [G32, GR12]
  title: Lee is captured with his last escort, and is worth 50
  scenario: shipped
  confederate: {units: [Heth infantry 1 H8, Lee headquarters 50 H8]}
  union: {units: [Gibbon infantry 6 H9], orders: [H9-H8]}
  die: 1
  expect: {at: {Heth: destroyed, Lee: captured}, score: {confederate: 0, union: 51}}
- rule: [G32, GR12]
  title: Meade is worth 10, even if it is a bombardment that kills his escort
  confederate: {units: [Pegram artillery 4 H7], orders: [fire H7 at H8]}
  union: {units: [Barlow infantry 1 H8, Meade headquarters 10 H8]}
  die: 1
  expect: {at: {Meade: captured}, points: {headquarters: {confederate: 10, union: 0}}}
- rule: [G3, GH6]
  title: A headquarters that has spent a point on entering rides only seven, and its escort with it
  confederate:
    units: [Stuart cavalry 3 H12, Lee headquarters 50 turn 1 by Taneytown Road, Hood infantry 4 turn 9 by Emmitsburg Road]
    orders: [Stuart H12-H4, Lee with Stuart]
  expect: {at: {Stuart: H5, Lee: H5}, warned: {confederate: GR5}}
  then:
    - {confederate: {orders: [H5 exit Taneytown Road]}, expect: {at: {Stuart: exited, Lee: exited}}}
- rule: G27
  title: A headquarters that goes in with an attack is not said to attack
  confederate:
    units: [Heth infantry 4 H7, Lee headquarters 50 H7]
    orders: [Heth H7-H8, Lee H7-H8]
  union: {units: [Wadsworth infantry 4 H8]}
  expect:
    told: {confederate: "Lee H7-H8\nWent with its escort to H8"}
    not_told: {public: Lee attacked}
