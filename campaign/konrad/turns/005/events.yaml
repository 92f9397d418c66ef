# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-SE-FORW, SSPzG5: RES, SSPzG6: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-NE-FORW, SSPzG9: RES, SSPzG10: DEF-NW-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-SW-FORW, Gren284: RES, Gren287: DEF-SE-FORW}
- event: ordered
  side: axis
  division: 711ID
  orders: {Gren731: MOB-E-NE-FORW, Gren744: RES, Gren763: MOB-E-E-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-E-SE-FORW, VGPape: MOB-E-NE-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: MOB-S-SE-FORW, PzG4: RES, PzG114: MOB-S-SW-FORW}}
- event: ordered
  side: axis
  division: 23Pz
  orders: {PzR23: MOB-E-E-FORW, PzG126: RES, PzG128: MOB-E-NE-FORW}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: MOB-E-E-FORW, PzG1: MOB-E-NE-FORW, PzG113: RES}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: DEF-E-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 3Cav, orders: {Reit31: MOB-S-S-FORW, Reit32: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: MOB-E-E-FORW, H23b: RES}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: RES, Hus3: DEF-SE-FORW, Hus4: DEF-E-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: MOB-W-W-FORW}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-N-FORW, GR8: RES, GR11: DEF-NE-FORW}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-NE-FORW, GR105: DEF-NW-FORW, GR107: RES}}
- {event: ordered, side: soviet, division: 40Gd, orders: {GR111: DEF-W-FORW, GR116: RES, GR119: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 52RD, orders: {RR429: DEF-NW-FORW, RR431: RES, RR439: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: DEF-W-FORW, RR129: RES, RR266: DEF-NW-FORW}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: MOB-S-SW-FORW, RR1039: MOB-S-S-FORW, RR1041: RES}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: MOB-N-NE-FORW, AbR11: RES, AbR16: MOB-N-N-FORW}}
- event: ordered
  side: soviet
  division: 7Abn
  orders: {AbR18: MOB-W-NW-FORW, AbR21: RES, AbR29: MOB-W-W-FORW}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: RES, GR184: DEF-SW-FORW, GR186: DEF-SE-FORW}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-NW-FORW, GR206: DEF-SW-FORW, GR208: RES}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-NE-FORW, RR201: RES, RR382: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 252RD, orders: {RR924: RES, RR928: DEF-NE-FORW, RR932: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-NE-FORW, GR263: RES, GR265: DEF-E-FORW}}
- {event: ordered, side: soviet, division: 41Gd, orders: {GR122: DEF-NE-FORW, GR124: RES, GR126: DEF-N-FORW}}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: DEF-SW-FORW, TB170: RES, TB181: DEF-W-FORW, MRB32: DEF-NW-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: DEF-SW-FORW, MB63: RES, MB64: DEF-NW-FORW, GTB41: DEF-W-FORW}
- event: ordered
  side: soviet
  division: 1GMC
  orders: {GMB1: RES, GMB2: MOB-W-W-FORW, GMB3: MOB-W-SW-FORW, GTB9: MOB-W-NW-FORW}
- {event: assigned, side: soviet, asset: 19Art, to: 3UF, ready: 6}
- {event: assigned, side: soviet, asset: SU100A, to: MRB32}
- {event: marched, side: soviet, division: 1GMC, start: H7, to: H6, outcome: moved, initiative: 978}
- {event: marched, side: soviet, division: 5Abn, start: G4, to: F4, outcome: moved, initiative: 975}
- {event: marched, side: axis, division: 23ID, start: B2, to: B3, outcome: moved, initiative: 921}
- {event: marched, side: axis, division: 3Cav, start: G2, to: H2, outcome: moved, initiative: 824}
- {event: marched, side: soviet, division: 7Abn, start: G5, to: G4, outcome: moved, initiative: 801}
- {event: marched, side: axis, division: 23Pz, start: H3, to: H4, outcome: attacked, initiative: 641}
- {event: marched, side: axis, division: 2Arm, start: H2, to: H1, outcome: moved, initiative: 315}
- {event: marched, side: axis, division: 6Pz, start: B2, to: C2, outcome: moved, initiative: 280}
- {event: marched, side: axis, division: 1Pz, start: H3, to: H4, outcome: attacked, initiative: 269}
- {event: marched, side: axis, division: Pape, start: B3, to: B4, outcome: moved, initiative: 256}
- {event: marched, side: axis, division: 711ID, start: A3, to: A4, outcome: moved, initiative: 165}
- {event: marched, side: soviet, division: 223RD, start: F3, to: G3, outcome: moved, initiative: 66}
- event: fought
  at: H4
  edges: {23Pz: W, 1Pz: W}
  attack:
    side: axis
    divisions: {23Pz: H3, 1Pz: H3}
    groups:
    - division: 23Pz
      unit: PzR23
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR23, men: 528, vehicles: 23, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/PzR23, men: 528, vehicles: 18, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: AA/23Pz, men: 425, vehicles: 10, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 23Pz
      unit: PzG126
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG126, men: 670}, {unit: II/PzG126, men: 670}]
    - division: 23Pz
      unit: PzG128
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG128, men: 682, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzG128, men: 682, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 23Pz
      unit: 23Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/23Pz, men: 700, off_board: true}]
    - division: 1Pz
      unit: PzR1
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR1, men: 517, vehicles: 24, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/PzR1, men: 517, vehicles: 18, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: AA/1Pz, men: 409, vehicles: 9, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 1Pz
      unit: PzG1
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG1, men: 682, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzG1, men: 682, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 1Pz
      unit: PzG113
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG113, men: 643}, {unit: II/PzG113, men: 643}]
    - division: 1Pz
      unit: 1Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 23Pz: 1.2
      Morale of PzR23: 0.91
      Armour in town: 0.85
      On transport: 1.1
      Firing from off the board: 0.9
      Quality of 1Pz: 1.2
      Morale of PzR1: 0.84
    rounds:
    - [2, 9682, 24]
    - [6, 14759, 23]
    - [1, 7923, 28]
    - [1, 7890, 35]
    - [6, 14585, 21]
    - [4, 11190, 25]
    - [3, 11154, 29]
    - [1, 7775, 28]
    shares:
    - {unit: I/PzR23, fire: 1165, came: 1, lost: 15, wrecked: 2}
    - {unit: II/PzR23, fire: 935, came: 1, lost: 15, wrecked: 1}
    - {unit: AA/23Pz, fire: 691, came: 1, lost: 16, wrecked: 1}
    - {unit: I/PzG128, fire: 900, came: 1, lost: 31}
    - {unit: II/PzG128, fire: 900, came: 1, lost: 31}
    - {unit: Art/23Pz, fire: 1210, came: 1}
    - {unit: I/PzR1, fire: 1115, came: 1, lost: 14, wrecked: 2}
    - {unit: II/PzR1, fire: 861, came: 1, lost: 14, wrecked: 1}
    - {unit: AA/1Pz, fire: 603, came: 1, lost: 15, wrecked: 1}
    - {unit: I/PzG1, fire: 900, came: 1, lost: 31}
    - {unit: II/PzG1, fire: 900, came: 1, lost: 31}
    - {unit: Art/1Pz, fire: 1210, came: 1}
    seen: [PzR23, PzG128, PzR1, PzG1]
  defence:
    side: soviet
    divisions: {69Gd: H4, 7MC: H4}
    groups:
    - division: 69Gd
      unit: GR204
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR204, men: 469, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/GR204, men: 469, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: AT/69Gd, men: 196, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 69Gd
      unit: GR206
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR206, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/GR206, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 69Gd
      unit: GR208
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR208, men: 469}, {unit: II/GR208, men: 469}]
    - division: 69Gd
      unit: 69Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/69Gd, men: 400, off_board: true}, {unit: Art/21GdC, men: 450, off_board: true}]
    - division: 7MC
      unit: MB16
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/MB16, men: 900, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/MB16, men: 300, vehicles: 15, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 7MC
      unit: MB63
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/MB63, men: 879}, {unit: II/MB63, men: 296, vehicles: 14}]
    - division: 7MC
      unit: MB64
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/MB64, men: 879, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/MB64, men: 296, vehicles: 14, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 7MC
      unit: GTB41
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions: [{unit: I/GTB41, men: 493, vehicles: 34, chance: 100, from_turn: 1, area: C, prepared: true}]
    - division: 7MC
      unit: 7MC
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/7MC, men: 600, off_board: true}]
    dug_in: {69Gd: 3, 7MC: 3}
    modifiers:
      Morale of GR204: 0.98
      Defending town: 1.25
      Prepared positions of 69Gd: 1.5
      Anti-tank guns against armour: 3.0
      GR206 is out of position at first: 0.75
      Firing from off the board: 0.9
      Prepared positions of 7MC: 1.5
      MB16 is out of position at first: 0.75
      Armour in town: 0.85
      Morale of MB64: 0.98
      Morale of GTB41: 0.98
    rounds:
    - [1, 9901, 15]
    - [6, 18347, 12]
    - [2, 11974, 13]
    - [5, 17500, 8]
    - [1, 10636, 18]
    - [2, 12881, 11]
    - [6, 19660, 14]
    - [1, 10569, 12]
    shares:
    - {unit: I/GR204, fire: 862, came: 1, lost: 11}
    - {unit: II/GR204, fire: 862, came: 1, lost: 11}
    - {unit: AT/69Gd, fire: 1080, came: 1, lost: 4}
    - {unit: I/GR206, fire: 900, came: 1, lost: 11}
    - {unit: II/GR206, fire: 900, came: 1, lost: 11}
    - {unit: Art/69Gd, fire: 720, came: 1}
    - {unit: Art/21GdC, fire: 810, came: 1}
    - {unit: I/MB16, fire: 1688, came: 1, lost: 20}
    - {unit: II/MB16, fire: 1171, came: 1, lost: 4, wrecked: 1}
    - {unit: I/MB64, fire: 1615, came: 1, lost: 20}
    - {unit: II/MB64, fire: 1076, came: 1, lost: 4, wrecked: 1}
    - {unit: I/GTB41, fire: 2544, came: 1, lost: 7, wrecked: 1}
    - {unit: Art/7MC, fire: 1080, came: 1}
    seen: [GR204, GR206, MB16, MB64, GTB41]
  winner: soviet
  chance: 27
  roll: 81
- {event: morale-checked, side: axis, regiment: PzR23, at: H4, needed: 88, roll: 1}
- {event: morale-checked, side: axis, regiment: PzR1, at: H4, needed: 74, roll: 93}
- {event: shattered, side: axis, regiment: PzR1}
- {event: replaced, side: axis, regiment: SSPzG5, men: 4}
- {event: replaced, side: axis, regiment: PzG126, men: 6}
- {event: replaced, side: axis, regiment: PzG113, men: 12}
- {event: replaced, side: axis, regiment: H23b, men: 4}
- {event: replaced, side: soviet, regiment: GR107, men: 4}
- {event: replaced, side: soviet, regiment: GR116, men: 4}
- {event: replaced, side: soviet, regiment: RR129, men: 2}
- {event: replaced, side: soviet, regiment: RR1041, men: 2}
- {event: replaced, side: soviet, regiment: GR182, men: 7}
- {event: replaced, side: soviet, regiment: GR208, men: 2}
- {event: replaced, side: soviet, regiment: RR924, men: 7}
- {event: replaced, side: soviet, regiment: TB170, men: 2}
- {event: replaced, side: soviet, regiment: MB63, men: 2}
- {event: sighted, side: soviet, appeared: [B4], left: [G2]}
