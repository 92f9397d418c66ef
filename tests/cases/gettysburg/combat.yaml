# H8 is open ground. `strengths`, `tactics` and `losses` give the attacker's first.
- rule: [G14, G18, G19]
  title: A low roll carries the square, and the victor advances
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8]}
  union: {units: [Wadsworth infantry 4 H8]}
  die: 2
  expect:
    combats: {H8: {odds: "1:1", result: C, winner: confederate, losses: [1, 1]}}
    at: {Heth: H8, Wadsworth: H9}
- rule: [G18, GR14]
  title: A high roll sends the attacker back to the last square of his march
  confederate: {units: [Heth infantry 4 H4], orders: [H4-H8]}
  union: {units: [Wadsworth infantry 4 H8]}
  die: 6
  expect: {combats: {H8: {result: A, winner: union, losses: [1, 0]}}, at: {Heth: H7, Wadsworth: H8}}
- rule: G18
  title: The pair of tactics shifts the die
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8 all out attack]}
  union: {units: [Wadsworth infantry 4 H8], orders: [defend H8 central position]}
  die: 4
  expect: {combats: {H8: {modifiers: {tactics: -2}, result: C, winner: confederate}}}
- rule: GH1
  title: Odds round down, and never below the first column
  confederate: {units: [Heth infantry 7 H7, Stuart cavalry 1 B8], orders: [H7-H8, B8-B9]}
  union: {units: [Wadsworth infantry 4 H8, Gibbon infantry 9 B9]}
  expect: {combats: {H8: {odds: "3:2"}, B9: {odds: "1:3"}}}
- rule: GR1
  title: The umpire's own tables are the ones that count
  tables: {terrain: {hill: {defence: 4}, town: {}}, movement: {infantry: 2}}
  confederate: {units: [Heth infantry 4 H4, Pender infantry 4 A1], orders: [H4-H6, A1-E3]}
  union: {units: [Wadsworth infantry 4 H6]}
  expect: {combats: {H6: {modifiers: {terrain: 4}}}, at: {Pender: C2}}
- rule: GH8
  title: A hill helps the defender, and an attack from two squares the attacker
  confederate: {units: [Heth infantry 4 H5, Pender infantry 4 G6], orders: [H5-H6, G6-H6]}
  union: {units: [Wadsworth infantry 4 H6]}
  expect: {combats: {H6: {modifiers: {terrain: 2, flanked: -1}}}}
- rule: G24
  title: Central Position holds against two directions
  confederate: {units: [Heth infantry 4 H7, Pender infantry 4 G8], orders: [H7-H8, G8-H8]}
  union: {units: [Wadsworth infantry 4 H8], orders: [defend H8 central position]}
  die: 4
  expect: {combats: {H8: {modifiers: {flanked: -1, tactics: -1, tactics-flanked: 3}, winner: union}}}
- rule: G24
  title: Linear Defence falls to the same attack and the same roll
  confederate: {units: [Heth infantry 4 H7, Pender infantry 4 G8], orders: [H7-H8, G8-H8]}
  union: {units: [Wadsworth infantry 4 H8]}
  die: 4
  expect: {combats: {H8: {modifiers: {flanked: -1}, winner: confederate}}}
- rule: [G21, G23, GR27]
  title: Each side's six tactics go by their numbers
  confederate:
    units: [A artillery 2 A4, B artillery 2 C4, C artillery 2 E5, D artillery 2 A8, E artillery 2 C8, F artillery 2 J8]
    orders: [A4-A5 1, C4-C5 2, E5-E6 3, A8-A9 4, C8-C9 5, J8-J9 6]
  union:
    units: [U infantry 4 A5, V infantry 4 C5, W infantry 4 E6, X infantry 4 A9, Y infantry 4 C9, Z infantry 4 J9]
    orders: [defend A5 1, defend C5 2, defend E6 3, defend A9 4, defend C9 5, defend J9 6]
  expect:
    combats:
      A5: {tactics: [cautious, linear]}
      C5: {tactics: [linear, delay]}
      E6: {tactics: [all_out, withdrawal]}
      A9: {tactics: [rapid, aggressive]}
      C9: {tactics: [supported, counterattack]}
      J9: {tactics: [preceded, central]}
- rule: G23
  title: An attacker's tactic is no defence
  union: {units: [Wadsworth infantry 4 H8], orders: [defend H8 all out attack]}
  expect: {refused: {union: G23}}
- rule: GH7
  title: The strongest unit's tactic is used, and one for the square beats a general one
  confederate:
    units: [Heth infantry 5 H7, Early infantry 3 H7]
    orders: [Heth H7-H8 cautious, Early H7-H8 all out]
  union:
    units: [Wadsworth infantry 4 H8, Barlow infantry 2 H8]
    orders: [Barlow defend withdrawal, Wadsworth defend delay, Wadsworth defend H8 counterattack]
  expect: {combats: {H8: {tactics: [cautious, counterattack]}}}
- rule: GH4
  title: A delaying defender stays only if nobody is left to attack him
  confederate: {units: [Heth infantry 2 H7], orders: [H7-H8 all out]}
  union: {units: [Buford cavalry 4 H8], orders: [defend H8 delay]}
  die: 6
  expect: {combats: {H8: {losses: [2, 0]}}, at: {Heth: destroyed, Buford: H8}}
- rule: GH4
  title: Delay yields to an attack that the die would have stopped
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8 rapid]}
  union: {units: [Buford cavalry 4 H8], orders: [defend H8 delay]}
  die: 6
  expect: {combats: {H8: {result: A, winner: confederate, losses: [1, 0]}}, at: {Heth: H8, Buford: H9}}
- rule: GH4
  title: Withdrawal escapes a rout without loss
  confederate: {units: [Heth infantry 8 H7], orders: [H7-H8 rapid]}
  union: {units: [Buford cavalry 2 H8], orders: [defend H8 withdrawal]}
  die: 1
  expect: {combats: {H8: {result: R, losses: [0, 0]}}, at: {Buford: H9}}
- rule: GH4
  title: Cautious Advance is repulsed without loss
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8 cautious advance]}
  union: {units: [Wadsworth infantry 4 H8]}
  die: 3
  expect: {combats: {H8: {result: A, losses: [0, 0]}}}
- rule: GH4
  title: Aggressive Defence keeps the square, and pays for it
  confederate: {units: [Heth infantry 6 H7], orders: [H7-H8]}
  union: {units: [Wadsworth infantry 6 H8], orders: [defend H8 aggressive defence]}
  die: 1
  expect: {combats: {H8: {result: C, winner: union, losses: [1, 4]}}, at: {Heth: H7, Wadsworth: H8}}
- rule: GH4
  title: Rapid Deployment gains in a meeting on the march
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8 rapid deployment]}
  union: {units: [Wadsworth infantry 4 H10], orders: [H10-H8]}
  first: union
  expect: {combats: {H8: {modifiers: {tactics: 1, tactics-meeting: -2}}}}
- rule: GH2
  title: The strongest unit loses each point, and the guns are spared
  confederate: {units: [A infantry 20 H7, B infantry 20 H7], orders: [H7-H8]}
  union: {units: [Gibbon infantry 3 H8, Barlow infantry 2 H8, Tyler artillery 5 H8]}
  die: 1
  expect: {combats: {H8: {result: B}}, strength: {Gibbon: 2, Barlow: 1, Tyler: 5}}
- rule: [G19, GR14]
  title: A victor who was told not to advance leaves the square empty
  confederate: {units: [Heth infantry 8 H5], orders: [H5-H6 no advance]}
  union: {units: [Wadsworth infantry 3 H6]}
  die: 1
  expect: {combats: {H6: {winner: confederate}}, at: {Heth: H5, Wadsworth: H7}, control: {H6: union}}
- rule: G19
  title: Combats are fought one by one, so the first can close the retreat of the second
  confederate:
    units: [Heth infantry 9 C12, Pender infantry 9 A10, Early infantry 1 B11, Hood infantry 1 C11]
    orders: [C12-B12, A10-A11]
  union: {units: [Barlow infantry 3 A11, Gibbon infantry 3 B12, Hays infantry 3 A12, Howe infantry 3 A12]}
  expect: {at: {Barlow: A12, Gibbon: destroyed}}
- rule: GR14
  title: A defender goes round a full square and an enemy
  confederate: {units: [Heth infantry 9 H7, Stuart cavalry 1 I9], orders: [H7-H8]}
  union: {units: [Barlow infantry 3 H8, A infantry 1 H9, B infantry 1 H9, C infantry 1 H9]}
  expect: {at: {Barlow: G9}}
- rule: [GR14, G31]
  title: A defender with no way back is destroyed
  confederate: {units: [Heth infantry 9 K11, Hood infantry 1 K12, Law infantry 1 L11], orders: [K11-L12]}
  union: {units: [Barlow infantry 3 L12]}
  expect: {at: {Barlow: destroyed, Heth: L12}, points: {combat: {confederate: 3, union: 0}}}
- rule: GR14
  title: A repulsed attacker whose square has been taken falls back beside it
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8]}
  union: {units: [Wadsworth infantry 4 H8, Buford cavalry 2 H5], orders: [H5-H7]}
  die: 6
  expect: {at: {Buford: H7, Heth: I7}}
- rule: GR9
  title: Linear stands in where no tactic was written
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8]}
  union: {units: [Wadsworth infantry 4 H8]}
  expect: {combats: {H8: {tactics: [linear, linear]}}}
- rule: [G17, GR9]
  title: When tactics are asked for, the turn waits and both sides hear the modifiers
  campaign: {tactics: ask}
  confederate: {units: [Heth infantry 4 H4, Lee headquarters 50 H4], orders: [H4-H6 all out]}
  union: {units: [Wadsworth infantry 4 H6], orders: [defend H6 delay]}
  expect:
    waits_for: [confederate, union]
    combats: {H6: {winner: null}}
    told: {confederate: "# +2 Terrain: hill", union: "# -1 Headquarters within one square: Lee"}
    not_told: {union: All Out, public: Delay, confederate: Delay}
- rule: G17
  title: One side's answer is kept from the other, who is still awaited
  campaign: {tactics: ask}
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8], answers: ["H8: all out"]}
  union: {units: [Wadsworth infantry 4 H8]}
  expect: {waits_for: [union], not_told: {union: All Out, public: All Out}}
- rule: [G17, GR9]
  title: The answers replace the written tactics, and both are then announced
  campaign: {tactics: ask}
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8 cautious], answers: ["H8: 3"]}
  union: {units: [Wadsworth infantry 4 H8], answers: ["Hello,", Counterattack]}
  expect: {waits_for: [], told: {public: All Out Attack met Counterattack}}
- rule: GR9
  title: A turn without a combat asks nothing
  campaign: {tactics: ask}
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8]}
  expect: {waits_for: [], at: {Heth: H8}}
- rule: [G18, GH2]
  title: A defender who dies where he stands loses the square, and the range of results says so
  confederate: {units: [Heth infantry 3 H7], orders: [H7-H8]}
  union: {units: [Barlow infantry 1 H8], orders: [defend H8 aggressive]}
  die: 6
  expect:
    at: {Heth: H8, Barlow: destroyed}
    range_of_results: {H8: [carried 0 1, carried 0 1, carried 0 1, carried 1 1, carried 1 1, carried 0 1]}
    told: {public: No defender was left to hold the square.}
- rule: GR14
  title: A defender in a corner withdraws past the attacker's side
  confederate:
    units: [Pender infantry 7 A1, Lee headquarters 50 A1]
    orders: [Pender defend withdrawal]
  union: {units: [Buford cavalry 3 B2], orders: [B2-A1 cautious advance]}
  expect: {at: {Pender: B1, Lee: B1, Buford: A1}, strength: {Pender: 7}}
- rule: GR14
  title: Three feeble attacks from three sides do not trap a stack that delays
  confederate:
    units: [Heth infantry 7 H8, Hood infantry 7 H8, Lee headquarters 50 H8]
    orders: [defend H8 delay]
  union:
    units: [A infantry 1 H7, B infantry 1 G9, C infantry 1 I9]
    orders: [H7-H8 cautious advance, G9-H8, I9-H8]
  expect: {strength: {Heth: 7, Hood: 7}, points: {headquarters: {confederate: 0, union: 0}}}
- rule: GR14
  title: A defender who repulses the attack and cannot leave stands, whatever his tactic
  confederate:
    units: [Pender infantry 7 A1, Lee headquarters 50 A1]
    orders: [Pender defend withdrawal]
  union:
    units: [Buford cavalry 2 B2, A infantry 1 A2, B infantry 1 B1]
    orders: [B2-A1 cautious advance]
  expect:
    combats: {A1: {winner: confederate}}
    at: {Pender: A1, Lee: A1, Buford: B2}
    told: {public: had no room to give up the square}
- rule: GH2
  title: Where both sides would be wiped out, the winner keeps his last point
  confederate: {units: [Heth infantry 1 H7], orders: [H7-H8]}
  union: {units: [Wadsworth infantry 1 H8]}
  die: 2
  expect:
    combats: {H8: {result: C, winner: confederate}}
    at: {Heth: H8, Wadsworth: destroyed}
- rule: GH7
  title: A strong unit's Linear Defence stands against a weak unit's Withdrawal
  confederate: {units: [Heth infantry 1 H7], orders: [H7-H8]}
  union:
    units: [Gibbon infantry 10 H8, Buford cavalry 1 H8, Hays infantry 3 L1]
    orders: [Gibbon defend linear, Buford defend withdrawal, Hays defend linear]
  expect:
    combats: {H8: {tactics: [linear, linear], winner: union}}
    told: {union: "Buford defend withdrawal\nWas attacked in H8, where another order set"}
    not_told: {union: Hays defend}
- rule: GH7
  title: So does its Linear Attack against a weak unit's tactic
  confederate:
    units: [Heth infantry 9 H7, Stuart cavalry 1 H7]
    orders: [Heth H7-H8 linear attack, Stuart H7-H8 all out attack]
  union: {units: [Gibbon infantry 4 H8]}
  expect: {combats: {H8: {tactics: [linear, linear]}}}
- rule: [GR9, GH7]
  title: A unit whose written tactic is the one answered is told that it was used
  campaign: {tactics: ask}
  confederate: {units: [Heth infantry 4 H7], orders: [H7-H8], answers: ["H8: linear"]}
  union:
    units: [Gibbon infantry 4 H8, Buford cavalry 1 H8]
    orders: [Gibbon defend central position, Buford defend delay]
    answers: ["H8: delay"]
  expect:
    told:
      union: "Buford defend delay\nWas attacked in H8, and defended it with Delay"
      umpire: "Gibbon defend central position\nWas attacked in H8, where another order"
