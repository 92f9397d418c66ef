# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-NE-FORW, SSPzG5: DEF-SE-FORW, SSPzG6: RES}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-S-FORW, SSPzG9: RES, SSPzG10: DEF-SW-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: RES, Gren284: MOB-E-NE-FORW, Gren287: MOB-E-SE-FORW}
- event: ordered
  side: axis
  division: 711ID
  orders: {Gren731: DEF-SE-FORW, Gren744: RES, Gren763: DEF-E-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-N-N-FORW, VGPape: MOB-N-NE-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: RES, PzG4: MOB-E-SE-FORW, PzG114: MOB-E-NE-FORW}}
- {event: ordered, side: axis, division: 3Pz, orders: {PzR6: MOB-E-SE-FORW, PzG3: RES, PzG394: MOB-E-NE-FORW}}
- {event: ordered, side: axis, division: 23Pz, orders: {PzR23: RES, PzG126: DEF-N-FORW, PzG128: DEF-NW-FORW}}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: RES, PzG1: DEF-NW-FORW, PzG113: RES}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: RES, Reit41: MOB-E-SE-FORW}}
- {event: ordered, side: axis, division: 3Cav, orders: {Reit31: RES, Reit32: DEF-SE-FORW}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: DEF-SE-FORW, H23b: RES}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: MOB-E-NE-FORW, Hus3: MOB-E-SE-FORW, Hus4: RES}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: DEF-SE-FORW, HMot3: RES}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-SE-FORW, GR8: DEF-S-FORW, GR11: RES}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-N-FORW, GR105: DEF-NE-FORW, GR107: RES}}
- {event: ordered, side: soviet, division: 40Gd, orders: {GR111: DEF-N-FORW, GR116: DEF-NE-FORW, GR119: RES}}
- {event: ordered, side: soviet, division: 52RD, orders: {RR429: DEF-NE-FORW, RR431: RES, RR439: DEF-N-FORW}}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: DEF-E-FORW, RR129: RES, RR266: DEF-NE-FORW}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: MOB-N-NE-FORW, RR1039: MOB-N-NW-FORW, RR1041: RES}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-NW-FORW, AbR11: RES, AbR16: DEF-SW-FORW}}
- event: ordered
  side: soviet
  division: 7Abn
  orders: {AbR18: MOB-E-NE-FORW, AbR21: RES, AbR29: MOB-E-E-FORW}
- event: ordered
  side: soviet
  division: 62Gd
  orders: {GR182: MOB-N-NW-FORW, GR184: MOB-N-NE-FORW, GR186: RES}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-SW-FORW, GR206: DEF-W-FORW, GR208: RES}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-E-FORW, RR201: DEF-SE-FORW, RR382: RES}}
- {event: ordered, side: soviet, division: 252RD, orders: {RR924: DEF-NE-FORW, RR928: DEF-NW-FORW, RR932: RES}}
- event: ordered
  side: soviet
  division: 49Gd
  orders: {GR144: MOB-W-SW-FORW, GR147: RES, GR149: MOB-W-W-FORW}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-SE-FORW, GR263: DEF-SW-FORW, GR265: RES}}
- event: ordered
  side: soviet
  division: 41Gd
  orders: {GR122: MOB-W-SW-FORW, GR124: RES, GR126: MOB-W-NW-FORW}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: MOB-N-NE-FORW, TB170: MOB-N-N-FORW, TB181: RES, MRB32: MOB-N-NW-FORW}
- event: ordered
  side: soviet
  division: 2GMC
  orders: {GMB4: RES, GMB5: DEF-NW-FORW, GMB6: DEF-W-FORW, GTB37: DEF-SW-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: DEF-NE-FORW, MB63: RES, MB64: DEF-E-FORW, GTB41: DEF-SE-FORW}
- event: ordered
  side: soviet
  division: 1GMC
  orders: {GMB1: DEF-S-FORW, GMB2: DEF-SE-FORW, GMB3: RES, GTB9: DEF-SW-FORW}
- {event: marched, side: soviet, division: 62Gd, start: H4, to: G4, outcome: moved, initiative: 917}
- {event: marched, side: soviet, division: 18TC, start: C5, to: B5, outcome: attacked, initiative: 911}
- {event: marched, side: axis, division: 6Pz, start: E4, to: E5, outcome: took, initiative: 812}
- {event: marched, side: axis, division: 3Pz, start: F2, to: F3, outcome: attacked, initiative: 725}
- {event: marched, side: axis, division: 96ID, start: A6, to: A7, outcome: attacked, initiative: 701}
- {event: marched, side: axis, division: 4Cav, start: F2, to: F3, outcome: attacked, initiative: 627}
- {event: marched, side: soviet, division: 49Gd, start: E8, to: E7, outcome: moved, initiative: 600}
- {event: marched, side: soviet, division: 41Gd, start: G4, to: G3, outcome: took, initiative: 468}
- {event: marched, side: axis, division: Pape, start: B7, to: A7, outcome: attacked, initiative: 418}
- {event: marched, side: axis, division: 1Hus, start: E2, to: E3, outcome: attacked, initiative: 224}
- {event: marched, side: soviet, division: 7Abn, start: F3, to: F4, outcome: pinned, initiative: 210}
- {event: marched, side: soviet, division: 223RD, start: I5, to: H5, outcome: moved, initiative: 7}
- event: fought
  at: A7
  edges: {96ID: W, Pape: S}
  attack:
    side: axis
    divisions: {96ID: A6, Pape: B7}
    groups:
    - division: 96ID
      unit: Gren283
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Gren283, men: 773}, {unit: II/Gren283, men: 773}, {unit: Pak/96ID, men: 194}]
    - division: 96ID
      unit: Gren284
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Gren284, men: 800, chance: 100, from_turn: 1, area: NW}
      - {unit: II/Gren284, men: 800, chance: 100, from_turn: 1, area: NW}
    - division: 96ID
      unit: Gren287
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Gren287, men: 776, chance: 100, from_turn: 1, area: SW}
      - {unit: II/Gren287, men: 776, chance: 100, from_turn: 1, area: SW}
    - division: 96ID
      unit: 96ID
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/96ID, men: 600, off_board: true}]
    - division: Pape
      unit: PzPape
      order: MOB-N-N-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzPape, men: 424, vehicles: 26, chance: 100, from_turn: 1, area: S, loaded: true}
      - {unit: II/PzPape, men: 498, chance: 100, from_turn: 1, area: S, loaded: true}
      - {unit: sPz503, men: 566, vehicles: 23, chance: 100, from_turn: 1, area: S, loaded: true}
      - {unit: I/PzR24, men: 518, vehicles: 27, chance: 100, from_turn: 1, area: S, loaded: true}
    - division: Pape
      unit: VGPape
      order: MOB-N-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/VGPape, men: 491, chance: 100, from_turn: 1, area: SE}
      - {unit: II/VGPape, men: 491, chance: 100, from_turn: 1, area: SE}
      - {unit: StuG303, men: 369, vehicles: 23, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: StuPz219, men: 331, vehicles: 16, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: Pape
      unit: Ney
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Ney, men: 483}, {unit: II/Ney, men: 483}]
    - division: Pape
      unit: Pape
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/Pape, men: 500, off_board: true}, {unit: VAK403, men: 900, off_board: true}]
    modifiers:
      Quality of 96ID: 1.1
      Attacking in thaw weather: 0.9
      Attacking from two sides: 1.15
      96ID crosses a river: 0.7
      Gren284 finds its lane open: 1.1
      Firing from off the board: 0.9
      Quality of Pape: 1.1
      Morale of PzPape: 0.8
      Armour in town: 0.85
      Armour in thaw weather: 0.7
      On transport: 1.1
      Morale of VGPape: 0.81
    rounds:
    - [1, 7190, 30]
    - [6, 13312, 23]
    - [5, 11752, 18]
    - [4, 10200, 31]
    - [1, 7120, 24]
    - [5, 11666, 25]
    - [4, 10118, 25]
    - [6, 13120, 23]
    shares:
    - {unit: I/Gren284, fire: 701, came: 1, lost: 26}
    - {unit: II/Gren284, fire: 701, came: 1, lost: 26}
    - {unit: I/Gren287, fire: 618, came: 1, lost: 25}
    - {unit: II/Gren287, fire: 618, came: 1, lost: 25}
    - {unit: Art/96ID, fire: 689, came: 1}
    - {unit: I/PzPape, fire: 748, came: 1, lost: 9, wrecked: 2}
    - {unit: II/PzPape, fire: 499, came: 1, lost: 18}
    - {unit: sPz503, fire: 684, came: 1, lost: 12, wrecked: 1}
    - {unit: I/PzR24, fire: 786, came: 1, lost: 11, wrecked: 2}
    - {unit: I/VGPape, fire: 453, came: 1, lost: 16}
    - {unit: II/VGPape, fire: 453, came: 1, lost: 16}
    - {unit: StuG303, fire: 600, came: 1, lost: 8, wrecked: 1}
    - {unit: StuPz219, fire: 426, came: 1, lost: 7, wrecked: 1}
    - {unit: Art/Pape, fire: 820, came: 1}
    - {unit: VAK403, fire: 1475, came: 1}
    seen: [Gren284, Gren287, PzPape, VGPape]
  defence:
    side: soviet
    divisions: {4Gd: A7, 86Gd: A7}
    groups:
    - division: 4Gd
      unit: GR3
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR3, men: 419, chance: 100, from_turn: 1, area: SE, prepared: true}
      - {unit: II/GR3, men: 419, chance: 100, from_turn: 1, area: SE, prepared: true}
      - {unit: AT/4Gd, men: 178, chance: 100, from_turn: 1, area: SE, prepared: true}
    - division: 4Gd
      unit: GR8
      order: DEF-S-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR8, men: 436, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/GR8, men: 436, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 4Gd
      unit: GR11
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR11, men: 421}, {unit: II/GR11, men: 421}]
    - division: 4Gd
      unit: 4Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/4Gd, men: 400, off_board: true}]
    - division: 86Gd
      unit: GR260
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR260, men: 451, chance: 100, from_turn: 1, area: SE, prepared: true}
      - {unit: II/GR260, men: 451, chance: 100, from_turn: 1, area: SE, prepared: true}
      - {unit: AT/86Gd, men: 191, chance: 100, from_turn: 1, area: SE, prepared: true}
    - division: 86Gd
      unit: GR263
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR263, men: 467, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/GR263, men: 467, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 86Gd
      unit: GR265
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR265, men: 466}, {unit: II/GR265, men: 466}]
    - division: 86Gd
      unit: 86Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/86Gd, men: 400, off_board: true}, {unit: Art/10GdC, men: 450, off_board: true}]
    dug_in: {4Gd: 1, 86Gd: 3}
    modifiers:
      Morale of GR3: 0.92
      Defending town: 1.25
      Prepared positions of 4Gd: 1.3
      GR3 is out of position at first: 0.75
      Anti-tank guns against armour: 3.0
      Morale of GR8: 0.98
      Firing from off the board: 0.9
      Morale of GR260: 0.97
      Prepared positions of 86Gd: 1.5
      GR260 is out of position at first: 0.75
    rounds:
    - [3, 8941, 8]
    - [2, 7584, 18]
    - [1, 6229, 18]
    - [4, 10037, 12]
    - [1, 7009, 14]
    - [3, 9988, 12]
    - [1, 6972, 16]
    - [2, 8441, 14]
    shares:
    - {unit: I/GR3, fire: 626, came: 1, lost: 14}
    - {unit: II/GR3, fire: 626, came: 1, lost: 14}
    - {unit: AT/4Gd, fire: 798, came: 1, lost: 5}
    - {unit: I/GR8, fire: 694, came: 1, lost: 15}
    - {unit: II/GR8, fire: 694, came: 1, lost: 15}
    - {unit: Art/4Gd, fire: 720, came: 1}
    - {unit: I/GR260, fire: 820, came: 1, lost: 15}
    - {unit: II/GR260, fire: 820, came: 1, lost: 15}
    - {unit: AT/86Gd, fire: 1042, came: 1, lost: 5}
    - {unit: I/GR263, fire: 876, came: 1, lost: 16}
    - {unit: II/GR263, fire: 876, came: 1, lost: 16}
    - {unit: Art/86Gd, fire: 720, came: 1}
    - {unit: Art/10GdC, fire: 810, came: 1}
    seen: [GR3, GR8, GR260, GR263]
  winner: axis
  chance: 52
  roll: 24
- event: fought
  at: B5
  edges: {18TC: S}
  attack:
    side: soviet
    divisions: {18TC: C5}
    groups:
    - division: 18TC
      unit: TB110
      order: MOB-N-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/TB110, men: 450, vehicles: 32, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: II/TB110, men: 400, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: ATB2, men: 600, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: 18TC
      unit: TB170
      order: MOB-N-N-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/TB170, men: 438, vehicles: 29, chance: 100, from_turn: 1, area: S, loaded: true}
      - {unit: II/TB170, men: 388, chance: 100, from_turn: 1, area: S, loaded: true}
    - division: 18TC
      unit: TB181
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/TB181, men: 438, vehicles: 29}, {unit: II/TB181, men: 387}]
    - division: 18TC
      unit: MRB32
      order: MOB-N-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/MRB32, men: 669, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/MRB32, men: 669, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: SU1438, men: 292, vehicles: 19, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: SU100A, men: 320, vehicles: 21, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 18TC
      unit: 18TC
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/18TC, men: 500, off_board: true}, {unit: 9Art, men: 1200, off_board: true}]
    modifiers:
      Attacking in thaw weather: 0.9
      Armour in hills: 0.75
      Armour in thaw weather: 0.7
      On transport: 1.1
      TB170 finds its lane open: 1.1
      MRB32 finds its lane open: 1.1
      Firing from off the board: 0.9
    rounds:
    - [6, 9945, 10]
    - [6, 9931, 6]
    - [3, 7632, 9]
    - [1, 5335, 9]
    - [3, 7607, 8]
    - [4, 7597, 11]
    - [6, 9862, 9]
    - [6, 9849, 8]
    shares:
    - {unit: I/TB110, fire: 795, came: 1, lost: 5, wrecked: 1}
    - {unit: II/TB110, fire: 396, came: 1, lost: 8}
    - {unit: ATB2, fire: 594, came: 1, lost: 10}
    - {unit: I/TB170, fire: 796, came: 1, lost: 5, wrecked: 1}
    - {unit: II/TB170, fire: 423, came: 1, lost: 8}
    - {unit: I/MRB32, fire: 729, came: 1, lost: 13}
    - {unit: II/MRB32, fire: 729, came: 1, lost: 13}
    - {unit: SU1438, fire: 468, came: 1, lost: 4, wrecked: 1}
    - {unit: SU100A, fire: 517, came: 1, lost: 4, wrecked: 1}
    - {unit: Art/18TC, fire: 648, came: 1}
    - {unit: 9Art, fire: 1555, came: 1}
    seen: [TB110, TB170, MRB32]
  defence:
    side: axis
    divisions: {23ID: B5}
    groups:
    - division: 23ID
      unit: H23a
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/H23a, men: 600, chance: 100, from_turn: 1, area: E, prepared: true}
      - {unit: II/H23a, men: 600, chance: 100, from_turn: 1, area: E, prepared: true}
    - division: 23ID
      unit: H23b
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/H23b, men: 588}, {unit: II/H23b, men: 588}]
    - division: 23ID
      unit: 23ID
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/23ID, men: 400, off_board: true}]
    modifiers: {Quality of 23ID: 0.85, Defending hills: 1.3, Prepared positions of 23ID: 1.2, Firing from off the board: 0.9}
    rounds:
    - [6, 2896, 8]
    - [1, 1553, 8]
    - [1, 1544, 10]
    - [1, 1536, 6]
    - [4, 2184, 8]
    - [6, 2829, 6]
    - [4, 2168, 8]
    - [6, 2803, 8]
    shares:
    - {unit: I/H23a, fire: 796, came: 1, lost: 33}
    - {unit: II/H23a, fire: 796, came: 1, lost: 33}
    - {unit: Art/23ID, fire: 636, came: 1}
    seen: [H23a]
  winner: soviet
  chance: 75
  roll: 60
- event: fought
  at: E3
  edges: {1Hus: W}
  attack:
    side: axis
    divisions: {1Hus: E2}
    groups:
    - division: 1Hus
      unit: Hus2
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Hus2, men: 613, chance: 100, from_turn: 1, area: NW}
      - {unit: II/Hus2, men: 613, chance: 100, from_turn: 1, area: NW}
    - division: 1Hus
      unit: Hus3
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Hus3, men: 603, chance: 100, from_turn: 1, area: SW}
      - {unit: II/Hus3, men: 603, chance: 100, from_turn: 1, area: SW}
    - division: 1Hus
      unit: Hus4
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Hus4, men: 596}, {unit: II/Hus4, men: 596}]
    - division: 1Hus
      unit: 1Hus
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Hus, men: 400, off_board: true}]
    modifiers:
      Quality of 1Hus: 0.9
      Morale of Hus2: 0.99
      Attacking in thaw weather: 0.9
      Hus3 finds its lane open: 1.1
      Firing from off the board: 0.9
    rounds:
    - [3, 2525, 10]
    - [2, 2139, 10]
    - [4, 2507, 12]
    - [3, 2497, 12]
    - [5, 2862, 10]
    - [5, 2851, 10]
    - [1, 1730, 16]
    - [6, 3197, 8]
    shares:
    - {unit: I/Hus2, fire: 492, came: 1, lost: 22}
    - {unit: II/Hus2, fire: 492, came: 1, lost: 22}
    - {unit: I/Hus3, fire: 537, came: 1, lost: 22}
    - {unit: II/Hus3, fire: 537, came: 1, lost: 22}
    - {unit: Art/1Hus, fire: 467, came: 1}
    seen: [Hus2, Hus3]
  defence:
    side: soviet
    divisions: {93RD: E3}
    groups:
    - division: 93RD
      unit: RR51
      order: DEF-E-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR51, men: 375, chance: 100, from_turn: 1, area: E, prepared: true}
      - {unit: II/RR51, men: 375, chance: 100, from_turn: 1, area: E, prepared: true}
      - {unit: AT/93RD, men: 178, chance: 100, from_turn: 1, area: E, prepared: true}
    - division: 93RD
      unit: RR129
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR129, men: 406}, {unit: II/RR129, men: 406}]
    - division: 93RD
      unit: RR266
      order: DEF-NE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR266, men: 408, chance: 100, from_turn: 1, area: NE, prepared: true}
      - {unit: II/RR266, men: 408, chance: 100, from_turn: 1, area: NE, prepared: true}
    - division: 93RD
      unit: 93RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/93RD, men: 350, off_board: true}]
    dug_in: {93RD: 3}
    modifiers:
      Prepared positions of 93RD: 1.5
      RR51 is out of position at first: 0.75
      RR266 is out of position at first: 0.75
      Firing from off the board: 0.9
    rounds:
    - [2, 2096, 5]
    - [3, 2459, 6]
    - [4, 2453, 6]
    - [1, 2166, 5]
    - [4, 3086, 6]
    - [3, 3078, 5]
    - [2, 2609, 4]
    - [1, 2145, 9]
    shares:
    - {unit: I/RR51, fire: 562, came: 1, lost: 11}
    - {unit: II/RR51, fire: 562, came: 1, lost: 11}
    - {unit: AT/93RD, fire: 267, came: 1, lost: 4}
    - {unit: I/RR266, fire: 612, came: 1, lost: 12}
    - {unit: II/RR266, fire: 612, came: 1, lost: 12}
    - {unit: Art/93RD, fire: 504, came: 1}
    seen: [RR51, RR266]
  winner: axis
  chance: 39
  roll: 36
- event: fought
  at: F3
  edges: {3Pz: W, 4Cav: W}
  attack:
    side: axis
    divisions: {3Pz: F2, 4Cav: F2}
    groups:
    - division: 3Pz
      unit: PzR6
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR6, men: 506, vehicles: 22, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzR6, men: 506, vehicles: 18, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: AA/3Pz, men: 407, vehicles: 8, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 3Pz
      unit: PzG3
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG3, men: 623}, {unit: II/PzG3, men: 623}]
    - division: 3Pz
      unit: PzG394
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG394, men: 634, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzG394, men: 634, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 3Pz
      unit: 3Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/3Pz, men: 700, off_board: true}, {unit: VW17, men: 700, off_board: true}]
    - division: 4Cav
      unit: Reit5
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Reit5, men: 710}, {unit: II/Reit5, men: 710}, {unit: StuG/4Cav, men: 184, vehicles: 10}]
    - division: 4Cav
      unit: Reit41
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Reit41, men: 754, chance: 100, from_turn: 1, area: SW}
      - {unit: II/Reit41, men: 754, chance: 100, from_turn: 1, area: SW}
    - division: 4Cav
      unit: 4Cav
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/4Cav, men: 500, off_board: true}]
    modifiers:
      Quality of 3Pz: 1.2
      Morale of PzR6: 0.82
      Attacking in thaw weather: 0.9
      Armour in town: 0.85
      Armour in thaw weather: 0.7
      On transport: 1.1
      Morale of PzG394: 0.92
      Firing from off the board: 0.9
      Quality of 4Cav: 1.1
    rounds:
    - [6, 10028, 15]
    - [6, 10006, 12]
    - [1, 5378, 24]
    - [4, 7658, 17]
    - [2, 6493, 22]
    - [5, 8762, 18]
    - [6, 9876, 15]
    - [3, 7582, 18]
    shares:
    - {unit: I/PzR6, fire: 632, came: 1, lost: 12, wrecked: 2}
    - {unit: II/PzR6, fire: 528, came: 1, lost: 12, wrecked: 1}
    - {unit: AA/3Pz, fire: 513, came: 1, lost: 13, wrecked: 1}
    - {unit: I/PzG394, fire: 693, came: 1, lost: 25}
    - {unit: II/PzG394, fire: 693, came: 1, lost: 25}
    - {unit: Art/3Pz, fire: 1089, came: 1}
    - {unit: VW17, fire: 1361, came: 1}
    - {unit: I/Reit41, fire: 746, came: 1, lost: 27}
    - {unit: II/Reit41, fire: 746, came: 1, lost: 27}
    - {unit: Art/4Cav, fire: 713, came: 1}
    seen: [PzR6, PzG394, Reit41]
  defence:
    side: soviet
    divisions: {5Abn: F3, 7Abn: F3}
    groups:
    - division: 5Abn
      unit: AbR1
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR1, men: 430, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/AbR1, men: 430, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: AT/5Abn, men: 184, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 5Abn
      unit: AbR11
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/AbR11, men: 443}, {unit: II/AbR11, men: 443}]
    - division: 5Abn
      unit: AbR16
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR16, men: 440, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/AbR16, men: 440, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 5Abn
      unit: 5Abn
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/5Abn, men: 400, off_board: true}]
    - division: 7Abn
      unit: AbR18
      order: MOB-E-NE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/AbR18, men: 452, chance: 100, from_turn: 1, area: NE}
      - {unit: II/AbR18, men: 452, chance: 100, from_turn: 1, area: NE}
      - {unit: AT/7Abn, men: 190, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 7Abn
      unit: AbR21
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/AbR21, men: 469}, {unit: II/AbR21, men: 469}]
    - division: 7Abn
      unit: AbR29
      order: MOB-E-E-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/AbR29, men: 465, chance: 100, from_turn: 1, area: E}
      - {unit: II/AbR29, men: 465, chance: 100, from_turn: 1, area: E}
    - division: 7Abn
      unit: 7Abn
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/7Abn, men: 400, off_board: true}]
    dug_in: {5Abn: 3, 7Abn: 1}
    modifiers:
      Morale of AbR1: 0.96
      Defending town: 1.25
      Prepared positions of 5Abn: 1.5
      Anti-tank guns against armour: 3.0
      Firing from off the board: 0.9
      Morale of AbR18: 0.94
      AbR18 is out of position at first: 0.75
      On transport: 0.9
      AbR29 is out of position at first: 0.75
    rounds:
    - [2, 6589, 18]
    - [2, 6568, 15]
    - [5, 8855, 13]
    - [4, 8380, 15]
    - [2, 7105, 10]
    - [6, 10836, 14]
    - [2, 7068, 15]
    - [5, 9531, 13]
    shares:
    - {unit: I/AbR1, fire: 774, came: 1, lost: 11}
    - {unit: II/AbR1, fire: 774, came: 1, lost: 11}
    - {unit: AT/5Abn, fire: 994, came: 1, lost: 4}
    - {unit: I/AbR16, fire: 825, came: 1, lost: 11}
    - {unit: II/AbR16, fire: 825, came: 1, lost: 11}
    - {unit: Art/5Abn, fire: 720, came: 1}
    - {unit: I/AbR18, fire: 531, came: 1, lost: 15}
    - {unit: II/AbR18, fire: 531, came: 1, lost: 15}
    - {unit: AT/7Abn, fire: 603, came: 1, lost: 5}
    - {unit: I/AbR29, fire: 581, came: 1, lost: 15}
    - {unit: II/AbR29, fire: 581, came: 1, lost: 15}
    - {unit: Art/7Abn, fire: 720, came: 1}
    seen: [AbR1, AbR16, AbR18, AbR29]
  winner: soviet
  chance: 39
  roll: 83
- {event: morale-checked, side: axis, regiment: PzPape, at: A7, needed: 75, roll: 36}
- {event: morale-checked, side: axis, regiment: VGPape, at: A7, needed: 77, roll: 42}
- {event: morale-checked, side: soviet, regiment: GR3, at: A7, needed: 89, roll: 81}
- {event: morale-checked, side: axis, regiment: PzR6, at: F3, needed: 72, roll: 6}
- {event: morale-checked, side: axis, regiment: PzG394, at: F3, needed: 87, roll: 63}
- {event: retreated, side: soviet, division: 4Gd, path: [A7, A8], cause: beaten}
- {event: retreated, side: soviet, division: 86Gd, path: [A7, A8], cause: beaten}
- {event: retreated, side: axis, division: 23ID, path: [B5, A5], cause: beaten}
- {event: retreated, side: soviet, division: 93RD, path: [E3, D3], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzG6, men: 4}
- {event: replaced, side: axis, regiment: Gren283, men: 7}
- {event: replaced, side: axis, regiment: PzPape, men: 25, vehicles: 3}
- {event: replaced, side: axis, regiment: VGPape, men: 13, vehicles: 2}
- {event: replaced, side: axis, regiment: Ney, men: 4}
- {event: replaced, side: axis, regiment: PzR11, men: 3}
- {event: replaced, side: axis, regiment: PzG3, men: 16}
- {event: replaced, side: axis, regiment: Reit5, men: 18}
- {event: replaced, side: axis, regiment: Reit31, men: 14}
- {event: replaced, side: axis, regiment: Hus4, men: 10}
- {event: replaced, side: axis, regiment: HMot3, men: 30}
- {event: rallied, side: soviet, regiment: GR11}
- {event: replaced, side: soviet, regiment: GR107, men: 2}
- {event: replaced, side: soviet, regiment: GR119, men: 2}
- {event: replaced, side: soviet, regiment: RR1041, men: 2}
- {event: replaced, side: soviet, regiment: AbR11, men: 8}
- {event: replaced, side: soviet, regiment: AbR21, men: 2}
- {event: replaced, side: soviet, regiment: GR186, men: 6}
- {event: replaced, side: soviet, regiment: GR208, men: 6}
- {event: replaced, side: soviet, regiment: RR382, men: 2}
- {event: replaced, side: soviet, regiment: RR932, men: 4}
- {event: replaced, side: soviet, regiment: GR124, men: 2}
- {event: replaced, side: soviet, regiment: TB110, men: 1}
- {event: replaced, side: soviet, regiment: TB170, men: 3, vehicles: 1}
- {event: replaced, side: soviet, regiment: TB181, men: 3, vehicles: 1}
- {event: replaced, side: soviet, regiment: MRB32, men: 3, vehicles: 1}
- {event: replaced, side: soviet, regiment: MB63, men: 8}
- {event: replaced, side: soviet, regiment: GMB3, men: 2}
- {event: sighted, side: axis, appeared: [A8, B5, G3], left: [C5]}
- {event: sighted, side: soviet, appeared: [A5, A7, E3], left: [B7]}
- {event: changed-hands, sectors: [A7, B5, E3, E5, G3]}
- {event: isolated, side: soviet, division: 52RD}
- {event: isolated, side: soviet, division: 93RD}
