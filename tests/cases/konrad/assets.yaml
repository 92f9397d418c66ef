- rule: K38
  title: A division's asset cannot join another division
  forces: {1Pz: C5, 96ID: C5, 80Gd: C6}
  axis: [attach Pi37 to Gren283]
  expect: {refused: [K38]}

- rule: K39
  title: A regiment cannot hold three attachments
  axis: [attach Pi37 to PzR1, attach AA1 to PzR1, attach Art73 to PzR1]
  expect: {refused: [K39]}

- rule: [K39, KR28]
  title: Detaching one makes room for another on the same day
  before: {attached: {Pi37: PzR1, AA1: PzR1}}
  axis: [attach Art73 to PzR1, detach AA1]
  expect: {attached: {Pi37: PzR1, AA1: null, Art73: PzR1}}

- rule: [K40, KR18]
  title: Attachments last, an army's too
  days: [{axis: [attach Pi37 to PzG1, attach sPz509 to PzR1]}, {}, {}]
  expect: {attached: {Pi37: PzG1, sPz509: PzR1}}

- rule: KR18
  title: Yesterday's army asset counts as one of the two
  days:
    - axis: [attach sPz509 to PzR1]
    - axis: [attach Pi37 to PzR1, attach AA1 to PzR1]
  expect: {refused: [K39], says: add detach sPz509}

- rule: [K41, K42]
  title: An attached asset follows its regiment's order, and an unattached one is not there
  axis: ["PzR1: MOB-E-SE-REAR", attach Pi37 to PzR1]
  expect:
    setup: {Pi37: 75% from 2 in SW loaded, AA1: unlisted, Art73: unlisted}
    fire: {Art73: null}

- rule: [K43, KR16, KR28]
  title: At the HQ artillery fires from off the board, and anything else draws a warning
  axis: ["PzR1: MOB-E-E-FORW", attach Art73 to 1Pz, attach Pi37 to 1Pz]
  expect:
    warned: [KR16]
    setup: {Art73: off-board, Pi37: absent}
    fire: {Art73: 720, Pi37: null}  # 500 men at 1.6, and 0.9 from off the board

- rule: K43
  title: An HQ cannot hold three attachments
  before: {attached: {Art73: 1Pz, Werfer: 1Pz}}
  axis: [attach Pi37 to 1Pz]
  expect: {refused: [K43]}

- rule: K44
  title: Attached artillery is off the board only with a regiment in reserve
  axis: ["PzR1: MOB-E-E-FORW", "PzG113: RES", attach Art73 to PzR1, attach Werfer to PzG113]
  expect: {setup: {Art73: 100% from 1 in W loaded, Werfer: off-board}}

- rule: K44
  title: Artillery with a regiment that stays behind does not fire
  axis: ["PzR1: MOB-E-E-FORW", "PzG1: DEF-C-REAR", attach Art73 to PzG1]
  expect: {setup: {Art73: absent}}

- rule: K45
  title: A German army asset changes division and fights on the same day
  forces: {1Pz: C5, 96ID: A1, 80Gd: C6}
  before: {attached: {sPz509: Gren283}}
  axis: ["PzR1: MOB-E-E-FORW", attach sPz509 to PzR1]
  expect: {setup: {sPz509: 100% from 1 in W loaded}}

- rule: K46
  title: A Soviet army asset cannot go straight to a regiment
  soviet: [attach SU1438 to GR217]
  expect: {refused: [K46], says: "try attach SU1438 to 31GdC, and to GR217 on day 2"}

- rule: [K46, KR17, KR28]
  title: Sent to a corps on one day, it fights on the next
  days:
    - soviet: [attach SU1438 to 31GdC]
    - {soviet: [attach SU1438 to GR217], axis: ["PzR1: MOB-E-E-FORW"]}
  expect: {setup: {SU1438: 100% from 1 in C prepared}}

- rule: [K47, KR17]
  title: Within its corps it moves at once
  forces: {1Pz: C5, 80Gd: C6, 4Gd: A9}
  days:
    - soviet: [attach SU1438 to 31GdC]
    - soviet: [attach SU1438 to GR217]
    - soviet: [attach SU1438 to GR3]
  expect: {attached: {SU1438: GR3}}

- rule: K47
  title: It cannot go straight to a division of another corps
  forces: {1Pz: C5, 80Gd: C6, 52RD: A9}
  days:
    - soviet: [attach SU1438 to 31GdC]
    - soviet: [attach SU1438 to RR429]
  expect: {refused: [K47]}

- rule: [K47, KR17]
  title: A change of corps takes it from its regiment, and costs the same delay
  forces: {1Pz: C5, 80Gd: C6, 52RD: A9}
  days:
    - soviet: [attach SU1438 to 31GdC]
    - soviet: [attach SU1438 to GR217]
    - soviet: [attach SU1438 to 68RC]
  expect: {attached: {SU1438: null}, reads: {soviet: [may have it from day 4]}}

- rule: K48
  title: A corps' asset is attached without delay
  soviet: [attach Art123 to 80Gd]
  expect: {attached: {Art123: 80Gd}}

- rule: K48
  title: A corps' asset never leaves it
  soviet: [attach Art123 to 68RC]
  expect: {refused: [K48]}

- rule: KH9
  title: A division's asset adds nothing to its strength before it arrives
  forces:
    711ID: {at: C5, assets: [{id: Pi711, type: engineer, mobility: foot, men: 300, arrives: 3}]}
    96ID: {at: A1, assets: [{id: Pi96, type: engineer, mobility: foot, men: 300, arrives: 2}]}
    80Gd: C6
  expect: {men: {711ID: 1200, 96ID: 1800}}

- rule: [K43, K45]
  title: An army asset at a division's HQ is listed with the division whose strength counts it
  axis: [attach Werfer to 1Pz]
  expect: {men: {1Pz: 5200}, reads: {axis: [with Werfer at its HQ, "300 men, at its HQ"]}}

- rule: [K46, KH9]
  title: A new Soviet army asset must first go to a corps, and a German one need not
  rulings:
    changes:
      - {add: {id: Katyusha, type: rocket, mobility: wheeled, men: 200, arrives: 2}, side: soviet, why: Due}
      - {add: {id: Flak, type: anti-tank, mobility: towed, men: 200, arrives: 2}, side: axis, why: Due}
  expect:
    reads:
      soviet: ["Katyusha has arrived, and must go to a corps"]
      axis: [Flak has arrived and can be attached]

- rule: KH14
  title: Strength that is given back undoes losses, and the enemy's score for them
  days:
    - rulings: {changes: [{damage: PzR1, loses: 1000, vehicles: 10, why: Mistyped}]}
    - rulings: {changes: [{restore: PzR1, gains: 900, vehicles: 9, why: It was 100}]}
  expect: {men: {PzR1: 1100}, vehicles: {I/PzR1: 39}, casualties: {axis: 100}}

- rule: [KH14, K54]
  title: What passes the losses becomes full strength, which replacements then make up
  days:
    - rulings: {changes: [{restore: I/GR232, gains: 1000, why: It was to be 1500}]}
    - rulings: {changes: [{damage: I/GR232, loses: 200, why: An air raid}]}
    - soviet: ["GR230: DEF-C-FORW", "GR232: RES"]
  expect: {men: {GR232: 1320}, casualties: {soviet: 200}, never_reads: {axis: [GR232]}}
