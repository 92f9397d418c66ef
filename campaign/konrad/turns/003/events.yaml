# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-E-FORW, SSPzG5: DEF-SE-FORW, SSPzG6: RES}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-NE-FORW, SSPzG9: RES, SSPzG10: DEF-N-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-S-FORW, Gren284: RES, Gren287: DEF-SW-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-N-NW-FORW, VGPape: MOB-N-NE-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: DEF-NE-FORW, PzG4: RES, PzG114: DEF-SE-FORW}}
- event: ordered
  side: axis
  division: 23Pz
  orders: {PzR23: MOB-E-NE-FORW, PzG126: RES, PzG128: MOB-E-SE-FORW}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: MOB-E-SE-FORW, PzG1: MOB-E-NE-FORW, PzG113: RES}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: DEF-N-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: DEF-NE-FORW, H23b: RES}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: RES, Hus3: DEF-E-FORW, Hus4: DEF-SE-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: DEF-SE-FORW}}
- {event: ordered, side: soviet, division: 80Gd, orders: {GR217: DEF-SW-FORW, GR230: DEF-W-FORW, GR232: RES}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-NW-FORW, GR8: RES, GR11: DEF-N-FORW}}
- event: ordered
  side: soviet
  division: 34Gd
  orders: {GR103: MOB-E-E-FORW, GR105: MOB-E-NE-FORW, GR107: RES}
- event: ordered
  side: soviet
  division: 40Gd
  orders: {GR111: MOB-N-NE-FORW, GR116: MOB-N-NW-FORW, GR119: RES}
- {event: ordered, side: soviet, division: 52RD, orders: {RR429: DEF-SW-FORW, RR431: RES, RR439: DEF-SE-FORW}}
- event: ordered
  side: soviet
  division: 93RD
  orders: {RR51: MOB-W-NW-FORW, RR129: MOB-W-SW-FORW, RR266: RES}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: DEF-W-FORW, RR1039: RES, RR1041: DEF-SW-FORW}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-N-FORW, AbR11: RES, AbR16: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: DEF-NW-FORW, AbR21: RES, AbR29: DEF-N-FORW}}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: DEF-SW-FORW, GR184: DEF-NW-FORW, GR186: RES}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-NW-FORW, GR206: RES, GR208: DEF-N-FORW}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-SW-FORW, RR201: RES, RR382: DEF-W-FORW}}
- {event: ordered, side: soviet, division: 252RD, orders: {RR924: DEF-SW-FORW, RR928: DEF-NW-FORW, RR932: RES}}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-NE-FORW, GR263: RES, GR265: DEF-E-FORW}}
- {event: ordered, side: soviet, division: 41Gd, orders: {GR122: DEF-NE-FORW, GR124: RES, GR126: DEF-N-FORW}}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: RES, TB170: DEF-W-FORW, TB181: DEF-NW-FORW, MRB32: DEF-SW-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: RES, MB63: DEF-N-FORW, MB64: DEF-NW-FORW, GTB41: DEF-NE-FORW}
- {event: marched, side: axis, division: 1Pz, start: H2, to: H3, outcome: attacked, initiative: 929}
- {event: marched, side: axis, division: Pape, start: C4, to: B4, outcome: took, initiative: 710}
- {event: marched, side: soviet, division: 34Gd, start: C5, to: C6, outcome: moved, initiative: 643}
- {event: marched, side: soviet, division: 93RD, start: E4, to: E3, outcome: moved, initiative: 304}
- {event: marched, side: soviet, division: 40Gd, start: D5, to: C5, outcome: moved, initiative: 150}
- {event: marched, side: axis, division: 23Pz, start: H2, to: H3, outcome: attacked, initiative: 9}
- event: fought
  at: H3
  edges: {1Pz: W, 23Pz: W}
  attack:
    side: axis
    divisions: {1Pz: H2, 23Pz: H2}
    groups:
    - division: 1Pz
      unit: PzR1
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR1, men: 535, vehicles: 26, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzR1, men: 535, vehicles: 20, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: AA/1Pz, men: 434, vehicles: 11, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 1Pz
      unit: PzG1
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG1, men: 700, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzG1, men: 700, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 1Pz
      unit: PzG113
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG113, men: 669}, {unit: II/PzG113, men: 669}]
    - division: 1Pz
      unit: 1Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Pz, men: 700, off_board: true}]
    - division: 23Pz
      unit: PzR23
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR23, men: 550, vehicles: 26, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzR23, men: 550, vehicles: 20, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: AA/23Pz, men: 450, vehicles: 12, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 23Pz
      unit: PzG126
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG126, men: 700}, {unit: II/PzG126, men: 700}]
    - division: 23Pz
      unit: PzG128
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG128, men: 700, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzG128, men: 700, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 23Pz
      unit: 23Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/23Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 1Pz: 1.2
      Morale of PzR1: 0.93
      On transport: 1.1
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Quality of 23Pz: 1.2
    rounds:
    - [4, 13268, 18]
    - [6, 17211, 15]
    - [6, 17168, 21]
    - [5, 15154, 16]
    - [3, 13141, 19]
    - [4, 13112, 19]
    - [3, 13077, 16]
    - [5, 15007, 14]
    shares:
    - {unit: I/PzR1, fire: 1568, came: 1, lost: 9, wrecked: 1}
    - {unit: II/PzR1, fire: 1236, came: 1, lost: 9, wrecked: 1}
    - {unit: AA/1Pz, fire: 735, came: 1, lost: 10, wrecked: 1}
    - {unit: I/PzG1, fire: 924, came: 1, lost: 20}
    - {unit: II/PzG1, fire: 924, came: 1, lost: 20}
    - {unit: Art/1Pz, fire: 1089, came: 1}
    - {unit: I/PzR23, fire: 1690, came: 1, lost: 10, wrecked: 1}
    - {unit: II/PzR23, fire: 1333, came: 1, lost: 10, wrecked: 1}
    - {unit: AA/23Pz, fire: 832, came: 1, lost: 10, wrecked: 1}
    - {unit: I/PzG128, fire: 924, came: 1, lost: 20}
    - {unit: II/PzG128, fire: 924, came: 1, lost: 20}
    - {unit: Art/23Pz, fire: 1089, came: 1}
    seen: [PzR1, PzG1, PzR23, PzG128]
  defence:
    side: soviet
    divisions: {252RD: H3, 62Gd: H3}
    groups:
    - division: 252RD
      unit: RR924
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR924, men: 417, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/RR924, men: 417, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: AT/252RD, men: 195, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 252RD
      unit: RR928
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR928, men: 430, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/RR928, men: 430, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 252RD
      unit: RR932
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR932, men: 417}, {unit: II/RR932, men: 417}]
    - division: 252RD
      unit: 252RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/252RD, men: 350, off_board: true}]
    - division: 62Gd
      unit: GR182
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR182, men: 469, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/GR182, men: 469, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: AT/62Gd, men: 196, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 62Gd
      unit: GR184
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR184, men: 480, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/GR184, men: 480, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 62Gd
      unit: GR186
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR186, men: 469}, {unit: II/GR186, men: 469}]
    - division: 62Gd
      unit: 62Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/62Gd, men: 400, off_board: true}]
    dug_in: {62Gd: 3}
    modifiers:
      Morale of RR924: 0.97
      Prepared positions of 252RD: 1.2
      Anti-tank guns against armour: 3.0
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Morale of GR182: 0.98
      Prepared positions of 62Gd: 1.5
    rounds:
    - [4, 7337, 18]
    - [5, 8409, 16]
    - [6, 9469, 18]
    - [6, 9437, 14]
    - [4, 7234, 16]
    - [6, 9368, 18]
    - [2, 6107, 18]
    - [2, 6081, 18]
    shares:
    - {unit: I/RR924, fire: 485, came: 1, lost: 16}
    - {unit: II/RR924, fire: 485, came: 1, lost: 16}
    - {unit: AT/252RD, fire: 681, came: 1, lost: 6}
    - {unit: I/RR928, fire: 516, came: 1, lost: 17}
    - {unit: II/RR928, fire: 516, came: 1, lost: 17}
    - {unit: Art/252RD, fire: 454, came: 1}
    - {unit: I/GR182, fire: 689, came: 1, lost: 18}
    - {unit: II/GR182, fire: 689, came: 1, lost: 18}
    - {unit: AT/62Gd, fire: 864, came: 1, lost: 6}
    - {unit: I/GR184, fire: 720, came: 1, lost: 19}
    - {unit: II/GR184, fire: 720, came: 1, lost: 19}
    - {unit: Art/62Gd, fire: 518, came: 1}
    seen: [RR924, RR928, GR182, GR184]
  winner: axis
  chance: 68
  roll: 38
- {event: morale-checked, side: soviet, regiment: RR924, at: H3, needed: 99, roll: 13}
- {event: retreated, side: soviet, division: 252RD, path: [H3, I3], cause: beaten}
- {event: retreated, side: soviet, division: 62Gd, path: [H3, G3], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzG6, men: 6}
- {event: replaced, side: axis, regiment: PzPape, men: 8}
- {event: replaced, side: axis, regiment: VGPape, men: 2}
- {event: replaced, side: axis, regiment: PzR23, men: 4}
- {event: replaced, side: axis, regiment: PzR1, men: 10, vehicles: 2}
- {event: replaced, side: axis, regiment: PzG113, men: 6}
- {event: replaced, side: axis, regiment: H23b, men: 6}
- {event: replaced, side: soviet, regiment: GR107, men: 4}
- {event: replaced, side: soviet, regiment: GR119, men: 4}
- {event: replaced, side: soviet, regiment: RR266, men: 4}
- {event: arrived, side: axis, unit: 711ID, at: A2}
- {event: arrived, side: soviet, unit: 1GMC, at: G7}
- {event: arrived, side: soviet, unit: SU100A}
- {event: sighted, side: axis, appeared: [H4]}
- {event: sighted, side: soviet, appeared: [B4, H3]}
- {event: changed-hands, sectors: [B4, H3]}
- {event: isolated, side: soviet, division: 80Gd}
