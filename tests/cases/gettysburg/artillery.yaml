- rule: [G15, GR11]
  title: Guns add their value from a square away, diagonals included, and stay where they are
  confederate: {units: [Heth infantry 4 H7, Pegram artillery 2 G7], orders: [H7-H8, fire G7 at H8]}
  union: {units: [Wadsworth infantry 3 H8, Tyler artillery 1 I9], orders: [fire I9 at H8]}
  expect: {combats: {H8: {strengths: [6, 4], odds: "3:2"}}, at: {Pegram: G7, Tyler: I9}}
- rule: G15
  title: Guns do not reach two squares
  confederate: {units: [Pegram artillery 2 H4], orders: [fire H4 at H6]}
  expect: {refused: {confederate: G15}}
- rule: G15
  title: Infantry cannot stand off and fire
  confederate: {units: [Heth infantry 4 H5], orders: [Heth fire at H6]}
  expect: {refused: {confederate: G15}}
- rule: GR11
  title: Guns may move and then fire
  confederate:
    units: [Heth infantry 4 H7, Pegram artillery 2 H4]
    orders: [H7-H8, H4-H7, fire H7 at H8]
  union: {units: [Wadsworth infantry 3 H8]}
  expect: {combats: {H8: {strengths: [6, 3]}}, at: {Pegram: H7}}
- rule: GR11
  title: Guns fire once
  confederate: {units: [Pegram artillery 2 H7], orders: [fire H7 at H8, Pegram fire at G8]}
  expect: {refused: {confederate: GR27}}
- rule: GR11
  title: Guns that are attacked fire nowhere else
  confederate: {units: [Heth infantry 4 H7, Pegram artillery 2 G7], orders: [H7-H8, fire G7 at H8]}
  union: {units: [Wadsworth infantry 3 H8, Buford cavalry 2 F8], orders: [F8-G7]}
  expect: {combats: {G7: {strengths: [2, 2]}, H8: {strengths: [4, 3]}}}
- rule: GH5
  title: Guns without a target help their side's attack before its defence
  confederate: {units: [Heth infantry 4 H7, Pegram artillery 2 G7, Pender infantry 4 F6], orders: [H7-H8]}
  union: {units: [Wadsworth infantry 3 H8, Buford cavalry 2 E6], orders: [E6-F6]}
  expect: {combats: {F6: {strengths: [2, 4]}, H8: {strengths: [6, 3]}}}
- rule: [G22, GR9]
  title: An artillery tactic without guns is refused
  confederate:
    units: [Heth infantry 4 H7, Pegram artillery 2 H6]
    orders: [H7-H8 attack preceded by artillery]
  union: {units: [Wadsworth infantry 3 H8]}
  expect: {refused: {confederate: G22}}
- rule: [G22, GR11]
  title: Guns in the attacking stack make the tactic possible
  confederate: {units: [Heth infantry 4 H7, Pegram artillery 2 H7], orders: [H7-H8 supported]}
  union: {units: [Wadsworth infantry 3 H8]}
  expect: {combats: {H8: {tactics: [supported, linear], strengths: [6, 3]}}}
- rule: GR9
  title: The tactic becomes Linear when the guns are held up on the way
  confederate:
    units: [Heth infantry 4 H7, Pegram artillery 2 H4]
    orders: [H7-H8 supported, H4-H7]
  union: {units: [Wadsworth infantry 3 H8, Buford cavalry 2 I4], orders: [I4-H4]}
  first: union
  expect:
    combats: {H4: {}, H8: {tactics: [linear, linear]}}
    told: {confederate: No guns were at hand at H8}
    not_told: {union: guns, public: guns}
- rule: [G22, GR11]
  title: Guns that fire in one attack cannot be the artillery of another
  confederate:
    units: [Heth infantry 4 H7, Pender infantry 4 F7, Pegram artillery 2 G7]
    orders: [H7-H8 supported, F7-F8 preceded, fire G7 at H8]
  union: {units: [Wadsworth infantry 3 H8, Barlow infantry 3 F8]}
  expect: {refused: {confederate: G22}}
- rule: [GR11, GH5]
  title: A battery with no target serves one of two attacks, and the other becomes Linear
  confederate:
    units: [Heth infantry 4 H7, Pender infantry 4 F7, Pegram artillery 2 G7]
    orders: [H7-H8 supported, F7-F8 preceded]
  union: {units: [Wadsworth infantry 3 H8, Barlow infantry 3 F8]}
  expect:
    warned: {confederate: GR11}
    combats:
      F8: {tactics: [preceded, linear], strengths: [6, 3]}
      H8: {tactics: [linear, linear], strengths: [4, 3]}
- rule: GH5
  title: It goes to the attack whose tactic needs it
  confederate:
    units: [Heth infantry 4 H7, Pender infantry 4 F7, Pegram artillery 2 G7]
    orders: [H7-H8 supported, F7-F8]
  union: {units: [Wadsworth infantry 3 H8, Barlow infantry 3 F8]}
  expect: {combats: {F8: {strengths: [4, 3]}, H8: {tactics: [supported, linear], strengths: [6, 3]}}}
- rule: [G22, GR11]
  title: Guns that are themselves attacked are at hand for nobody else
  confederate: {units: [Heth infantry 4 H7, Pegram artillery 9 G7], orders: [H7-H8 supported]}
  union: {units: [Wadsworth infantry 3 H8, Buford cavalry 2 F8], orders: [F8-G7]}
  expect: {combats: {G7: {winner: confederate}, H8: {tactics: [linear, linear]}}}
- rule: G22
  title: A commander who is asked cannot answer with guns that he lacks
  campaign: {tactics: ask}
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8], answers: ["H8: 5"]}
  union: {units: [Wadsworth infantry 3 H8]}
  expect: {refused: {confederate: G22}}
- rule: G20
  title: A side is told what it can bombard, and few guns do little
  confederate: {units: [Pegram artillery 2 H7], orders: [fire H7 at H8]}
  union: {units: [Wadsworth infantry 3 H8]}
  die: 2
  expect: {bombardments: {H8: [2, 0]}, told: {confederate: Pegram can bombard H8.}}
- rule: [G20, GH3]
  title: Massed guns roll once and cause losses, but take no ground
  confederate:
    units: [Pegram artillery 3 H7, Brown artillery 3 H7, Alexander artillery 3 G8]
    orders: [fire H7 at H8, fire G8 at H8]
  union: {units: [Wadsworth infantry 3 H8]}
  die: 1
  expect: {bombardments: {H8: [9, 2]}, combats: {}, strength: {Wadsworth: 1}, at: {Wadsworth: H8}}
- rule: GH3
  title: A hill shelters the target
  confederate: {units: [Pegram artillery 4 H5], orders: [fire H5 at H6]}
  union: {units: [Wadsworth infantry 3 H6]}
  die: 1
  expect: {bombardments: {H6: [4, 0]}, told: {confederate: need more guns to do any harm}}
- rule: GH3
  title: Fire at a square that the enemy has left is no bombardment
  confederate: {units: [Pegram artillery 4 H5], orders: [fire H5 at H6]}
  union: {units: [Wadsworth infantry 3 H6], orders: [H6-H9]}
  expect: {bombardments: {}, told: {confederate: no enemy was there}}
