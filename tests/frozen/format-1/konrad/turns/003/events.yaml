# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-N-FORW, SSPzG5: RES, SSPzG6: DEF-NW-FORW}}
- event: ordered
  side: axis
  division: 5SS
  orders: {SSPzR5: MOB-E-NE-FORW, SSPzG9: MOB-E-E-FORW, SSPzG10: RES}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-S-FORW, Gren284: RES, Gren287: DEF-SE-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-E-SE-FORW, VGPape: MOB-E-E-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: DEF-NE-FORW, PzG4: RES, PzG114: DEF-N-FORW}}
- event: ordered
  side: axis
  division: 23Pz
  orders: {PzR23: MOB-E-NE-FORW, PzG126: RES, PzG128: MOB-E-E-FORW}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: MOB-E-NE-FORW, PzG1: RES, PzG113: MOB-E-E-FORW}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: DEF-NE-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: RES, H23b: MOB-E-E-FORW}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: DEF-SE-FORW, Hus3: RES, Hus4: DEF-E-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: DEF-SE-FORW}}
- {event: ordered, side: axis, division: 8Cav, orders: {KR15: MOB-E-NE-FORW}}
- {event: ordered, side: soviet, division: 80Gd, orders: {GR217: DEF-NW-FORW, GR230: RES, GR232: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-NW-FORW, GR8: RES, GR11: DEF-N-FORW}}
- event: ordered
  side: soviet
  division: 34Gd
  orders: {GR103: MOB-W-NW-FORW, GR105: MOB-W-SW-FORW, GR107: RES}
- {event: ordered, side: soviet, division: 40Gd, orders: {GR111: DEF-NW-FORW, GR116: RES, GR119: DEF-NE-FORW}}
- {event: ordered, side: soviet, division: 52RD, orders: {RR429: DEF-S-FORW, RR431: DEF-SW-FORW, RR439: RES}}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: MOB-S-S-FORW, RR129: RES, RR266: MOB-S-SW-FORW}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: DEF-SW-FORW, RR1039: RES, RR1041: DEF-W-FORW}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-N-FORW, AbR11: RES, AbR16: DEF-NE-FORW}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: DEF-NW-FORW, AbR21: RES, AbR29: DEF-NE-FORW}}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: DEF-NW-FORW, GR184: RES, GR186: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-N-FORW, GR206: RES, GR208: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-SW-FORW, RR201: RES, RR382: DEF-W-FORW}}
- {event: ordered, side: soviet, division: 252RD, orders: {RR924: DEF-W-FORW, RR928: RES, RR932: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-NE-FORW, GR263: RES, GR265: DEF-SE-FORW}}
- {event: ordered, side: soviet, division: 41Gd, orders: {GR122: DEF-N-FORW, GR124: RES, GR126: DEF-NW-FORW}}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: RES, TB170: MOB-W-W-FORW, TB181: MOB-W-NW-FORW, MRB32: MOB-W-SW-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: RES, MB63: DEF-NE-FORW, MB64: DEF-NW-FORW, GTB41: DEF-N-FORW}
- {event: marched, side: axis, division: 1Pz, start: H2, to: H3, outcome: attacked, initiative: 692}
- {event: marched, side: axis, division: 8Cav, start: B1, to: B2, outcome: full, initiative: 651}
- {event: marched, side: axis, division: 5SS, start: C3, to: C4, outcome: attacked, initiative: 624}
- {event: marched, side: soviet, division: 18TC, start: C5, to: C4, outcome: moved, initiative: 537}
- {event: marched, side: axis, division: Pape, start: C3, to: C4, outcome: attacked, initiative: 475}
- {event: marched, side: soviet, division: 93RD, start: E4, to: F4, outcome: moved, initiative: 429}
- {event: marched, side: axis, division: 23ID, start: B2, to: B3, outcome: moved, initiative: 346}
- {event: marched, side: soviet, division: 34Gd, start: B4, to: B3, outcome: attacked, initiative: 98}
- {event: marched, side: axis, division: 23Pz, start: H2, to: H3, outcome: attacked, initiative: 47}
- event: fought
  at: B3
  edges: {34Gd: E}
  attack:
    side: soviet
    divisions: {34Gd: B4}
    groups:
    - division: 34Gd
      unit: GR103
      order: MOB-W-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GR103, men: 460, chance: 100, from_turn: 1, area: NE}
      - {unit: II/GR103, men: 460, chance: 100, from_turn: 1, area: NE}
      - {unit: AT/34Gd, men: 193, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 34Gd
      unit: GR105
      order: MOB-W-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GR105, men: 480, chance: 100, from_turn: 1, area: SE}
      - {unit: II/GR105, men: 480, chance: 100, from_turn: 1, area: SE}
    - division: 34Gd
      unit: GR107
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR107, men: 462}, {unit: II/GR107, men: 462}]
    - division: 34Gd
      unit: 34Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/34Gd, men: 400, off_board: true}]
    modifiers:
      Morale of GR103: 0.98
      GR103 finds its lane open: 1.1
      On transport: 1.1
      GR105 finds its lane open: 1.1
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [1, 1956, 9]
    - [4, 2786, 4]
    - [3, 2780, 7]
    - [3, 2773, 6]
    - [3, 2766, 5]
    - [4, 2760, 6]
    - [2, 2340, 9]
    - [4, 2745, 6]
    shares:
    - {unit: I/GR103, fire: 496, came: 1, lost: 12}
    - {unit: II/GR103, fire: 496, came: 1, lost: 12}
    - {unit: AT/34Gd, fire: 229, came: 1, lost: 4}
    - {unit: I/GR105, fire: 528, came: 1, lost: 12}
    - {unit: II/GR105, fire: 528, came: 1, lost: 12}
    - {unit: Art/34Gd, fire: 518, came: 1}
    seen: [GR103, GR105]
  defence:
    side: axis
    divisions: {23ID: B3}
    groups:
    - division: 23ID
      unit: H23a
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/H23a, men: 600}, {unit: II/H23a, men: 600}]
    - division: 23ID
      unit: H23b
      order: MOB-E-E-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/H23b, men: 600, chance: 100, from_turn: 1, area: C}
      - {unit: II/H23b, men: 600, chance: 100, from_turn: 1, area: C}
    - division: 23ID
      unit: 23ID
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/23ID, men: 400, off_board: true}]
    modifiers:
      Quality of 23ID: 0.85
      H23b is out of position at first: 0.75
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [6, 1566, 6]
    - [2, 1021, 8]
    - [4, 1197, 6]
    - [1, 1010, 8]
    - [2, 1221, 8]
    - [2, 1216, 8]
    - [5, 1639, 4]
    - [2, 1206, 8]
    shares:
    - {unit: I/H23b, fire: 510, came: 1, lost: 31}
    - {unit: II/H23b, fire: 510, came: 1, lost: 31}
    - {unit: Art/23ID, fire: 441, came: 1}
    seen: [H23b]
  winner: soviet
  chance: 70
  roll: 28
- event: fought
  at: C4
  edges: {5SS: W, Pape: W}
  attack:
    side: axis
    divisions: {5SS: C3, Pape: C3}
    groups:
    - division: 5SS
      unit: SSPzR5
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/SSPzR5, men: 542, vehicles: 34, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/SSPzR5, men: 542, vehicles: 29, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: AA/5SS, men: 441, vehicles: 11, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: sPz503, men: 591, vehicles: 25, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 5SS
      unit: SSPzG9
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/SSPzG9, men: 1000, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/SSPzG9, men: 1000, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: I/PzR24, men: 550, vehicles: 32, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: StuG303, men: 400, vehicles: 28, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 5SS
      unit: SSPzG10
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/SSPzG10, men: 978}, {unit: II/SSPzG10, men: 978}]
    - division: 5SS
      unit: 5SS
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/5SS, men: 900, off_board: true}, {unit: VAK403, men: 900, off_board: true}]
    - division: Pape
      unit: PzPape
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzPape, men: 450, vehicles: 30, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzPape, men: 600, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: Pape
      unit: VGPape
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/VGPape, men: 600, chance: 100, from_turn: 1, area: W}
      - {unit: II/VGPape, men: 600, chance: 100, from_turn: 1, area: W}
    - division: Pape
      unit: Ney
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Ney, men: 500}, {unit: II/Ney, men: 500}]
    - division: Pape
      unit: Pape
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/Pape, men: 500, off_board: true}]
    modifiers:
      Quality of 5SS: 1.3
      Morale of SSPzR5: 0.97
      Armour in town: 0.85
      On transport: 1.1
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Quality of Pape: 1.1
    rounds:
    - [1, 13566, 31]
    - [6, 25121, 21]
    - [3, 19282, 22]
    - [6, 25006, 21]
    - [2, 16317, 22]
    - [1, 13409, 31]
    - [2, 16229, 31]
    - [5, 21889, 22]
    shares:
    - {unit: I/SSPzR5, fire: 1932, came: 1, lost: 11, wrecked: 2}
    - {unit: II/SSPzR5, fire: 1666, came: 1, lost: 11, wrecked: 2}
    - {unit: AA/5SS, fire: 841, came: 1, lost: 12, wrecked: 1}
    - {unit: sPz503, fire: 1466, came: 1, lost: 12, wrecked: 2}
    - {unit: I/SSPzG9, fire: 1430, came: 1, lost: 34}
    - {unit: II/SSPzG9, fire: 1430, came: 1, lost: 34}
    - {unit: I/PzR24, fire: 1884, came: 1, lost: 11, wrecked: 2}
    - {unit: StuG303, fire: 1459, came: 1, lost: 8, wrecked: 2}
    - {unit: Art/5SS, fire: 1516, came: 1}
    - {unit: VAK403, fire: 1516, came: 1}
    - {unit: I/PzPape, fire: 1481, came: 1, lost: 9, wrecked: 2}
    - {unit: II/PzPape, fire: 726, came: 1, lost: 21}
    - {unit: I/VGPape, fire: 660, came: 1, lost: 19}
    - {unit: II/VGPape, fire: 660, came: 1, lost: 19}
    - {unit: Art/Pape, fire: 713, came: 1}
    seen: [SSPzR5, SSPzG9, PzPape, VGPape]
  defence:
    side: soviet
    divisions: {18TC: C4, 80Gd: C4}
    groups:
    - division: 18TC
      unit: TB110
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/TB110, men: 450, vehicles: 32}, {unit: II/TB110, men: 400}]
    - division: 18TC
      unit: TB170
      order: MOB-W-W-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/TB170, men: 450, vehicles: 32, chance: 100, from_turn: 1, area: C, loaded: true}
      - {unit: II/TB170, men: 400, chance: 100, from_turn: 1, area: C, loaded: true}
    - division: 18TC
      unit: TB181
      order: MOB-W-NW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/TB181, men: 450, vehicles: 32, chance: 100, from_turn: 1, area: N, loaded: true}
      - {unit: II/TB181, men: 400, chance: 100, from_turn: 1, area: N, loaded: true}
    - division: 18TC
      unit: MRB32
      order: MOB-W-SW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/MRB32, men: 700, chance: 100, from_turn: 1, area: S, loaded: true}
      - {unit: II/MRB32, men: 700, chance: 100, from_turn: 1, area: S, loaded: true}
      - {unit: SU1438, men: 300, vehicles: 21, chance: 100, from_turn: 1, area: S, loaded: true}
    - division: 18TC
      unit: 18TC
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/18TC, men: 500, off_board: true}, {unit: 9Art, men: 1200, off_board: true}]
    - division: 80Gd
      unit: GR217
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR217, men: 480, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/GR217, men: 480, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: AT/80Gd, men: 200, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 80Gd
      unit: GR230
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR230, men: 480}, {unit: II/GR230, men: 480}]
    - division: 80Gd
      unit: GR232
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR232, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/GR232, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 80Gd
      unit: 80Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/80Gd, men: 400, off_board: true}]
    modifiers:
      Defending town: 1.25
      Armour in town: 0.85
      On transport: 0.9
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Prepared positions of 80Gd: 1.2
      Anti-tank guns against armour: 3.0
    rounds:
    - [3, 13445, 22]
    - [4, 13415, 25]
    - [4, 13371, 20]
    - [2, 11331, 34]
    - [1, 9294, 25]
    - [6, 17206, 16]
    - [6, 17172, 21]
    - [3, 13177, 24]
    shares:
    - {unit: I/TB170, fire: 1463, came: 1, lost: 13, wrecked: 3}
    - {unit: II/TB170, fire: 450, came: 1, lost: 19}
    - {unit: I/TB181, fire: 1463, came: 1, lost: 13, wrecked: 3}
    - {unit: II/TB181, fire: 450, came: 1, lost: 19}
    - {unit: I/MRB32, fire: 788, came: 1, lost: 33}
    - {unit: II/MRB32, fire: 788, came: 1, lost: 33}
    - {unit: SU1438, fire: 861, came: 1, lost: 9, wrecked: 2}
    - {unit: Art/18TC, fire: 810, came: 1}
    - {unit: 9Art, fire: 1944, came: 1}
    - {unit: I/GR217, fire: 720, came: 1, lost: 17}
    - {unit: II/GR217, fire: 720, came: 1, lost: 17}
    - {unit: AT/80Gd, fire: 900, came: 1, lost: 6}
    - {unit: I/GR232, fire: 720, came: 1, lost: 17}
    - {unit: II/GR232, fire: 720, came: 1, lost: 17}
    - {unit: Art/80Gd, fire: 648, came: 1}
    seen: [TB170, TB181, MRB32, GR217, GR232]
  winner: axis
  chance: 56
  roll: 1
- event: fought
  at: H3
  edges: {1Pz: W, 23Pz: W}
  attack:
    side: axis
    divisions: {1Pz: H2, 23Pz: H2}
    groups:
    - division: 1Pz
      unit: PzR1
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR1, men: 550, vehicles: 28, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzR1, men: 550, vehicles: 22, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: AA/1Pz, men: 450, vehicles: 12, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 1Pz
      unit: PzG1
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG1, men: 700}, {unit: II/PzG1, men: 700}]
    - division: 1Pz
      unit: PzG113
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG113, men: 700, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/PzG113, men: 700, chance: 100, from_turn: 1, area: W, loaded: true}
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
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG128, men: 700, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/PzG128, men: 700, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 23Pz
      unit: 23Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/23Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 1Pz: 1.2
      On transport: 1.1
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Quality of 23Pz: 1.2
    rounds:
    - [4, 13821, 18]
    - [5, 15860, 16]
    - [6, 17888, 14]
    - [5, 15787, 14]
    - [1, 9593, 22]
    - [4, 13667, 20]
    - [1, 9542, 22]
    - [6, 17671, 20]
    shares:
    - {unit: I/PzR1, fire: 1808, came: 1, lost: 10, wrecked: 1}
    - {unit: II/PzR1, fire: 1452, came: 1, lost: 10, wrecked: 1}
    - {unit: AA/1Pz, fire: 832, came: 1, lost: 11, wrecked: 1}
    - {unit: I/PzG113, fire: 924, came: 1, lost: 21}
    - {unit: II/PzG113, fire: 924, came: 1, lost: 21}
    - {unit: Art/1Pz, fire: 1089, came: 1}
    - {unit: I/PzR23, fire: 1690, came: 1, lost: 10, wrecked: 1}
    - {unit: II/PzR23, fire: 1333, came: 1, lost: 10, wrecked: 1}
    - {unit: AA/23Pz, fire: 832, came: 1, lost: 11, wrecked: 1}
    - {unit: I/PzG128, fire: 924, came: 1, lost: 21}
    - {unit: II/PzG128, fire: 924, came: 1, lost: 21}
    - {unit: Art/23Pz, fire: 1089, came: 1}
    seen: [PzR1, PzG113, PzR23, PzG128]
  defence:
    side: soviet
    divisions: {252RD: H3, 62Gd: H3}
    groups:
    - division: 252RD
      unit: RR924
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR924, men: 430, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/RR924, men: 430, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: AT/252RD, men: 200, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 252RD
      unit: RR928
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR928, men: 430}, {unit: II/RR928, men: 430}]
    - division: 252RD
      unit: RR932
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR932, men: 430, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/RR932, men: 430, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 252RD
      unit: 252RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/252RD, men: 350, off_board: true}]
    - division: 62Gd
      unit: GR182
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR182, men: 480, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/GR182, men: 480, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: AT/62Gd, men: 200, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 62Gd
      unit: GR184
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR184, men: 480}, {unit: II/GR184, men: 480}]
    - division: 62Gd
      unit: GR186
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR186, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/GR186, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 62Gd
      unit: 62Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/62Gd, men: 400, off_board: true}]
    dug_in: {62Gd: 3}
    modifiers:
      Prepared positions of 252RD: 1.2
      Anti-tank guns against armour: 3.0
      RR932 is out of position at first: 0.75
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Prepared positions of 62Gd: 1.5
      GR186 is out of position at first: 0.75
    rounds:
    - [5, 7956, 18]
    - [3, 6895, 16]
    - [6, 8923, 22]
    - [1, 5215, 18]
    - [4, 7415, 18]
    - [3, 7395, 16]
    - [5, 8469, 14]
    - [6, 9547, 18]
    shares:
    - {unit: I/RR924, fire: 516, came: 1, lost: 15}
    - {unit: II/RR924, fire: 516, came: 1, lost: 15}
    - {unit: AT/252RD, fire: 720, came: 1, lost: 6}
    - {unit: I/RR932, fire: 516, came: 1, lost: 15}
    - {unit: II/RR932, fire: 516, came: 1, lost: 15}
    - {unit: Art/252RD, fire: 454, came: 1}
    - {unit: I/GR182, fire: 720, came: 1, lost: 17}
    - {unit: II/GR182, fire: 720, came: 1, lost: 17}
    - {unit: AT/62Gd, fire: 900, came: 1, lost: 6}
    - {unit: I/GR186, fire: 720, came: 1, lost: 17}
    - {unit: II/GR186, fire: 720, came: 1, lost: 17}
    - {unit: Art/62Gd, fire: 518, came: 1}
    seen: [RR924, RR932, GR182, GR186]
  winner: soviet
  chance: 68
  roll: 98
- {event: retreated, side: axis, division: 23ID, path: [B3, B2], cause: beaten}
- {event: retreated, side: soviet, division: 18TC, path: [C4, C5], cause: beaten}
- {event: retreated, side: soviet, division: 80Gd, path: [C4, C5], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzG5, men: 5}
- {event: replaced, side: axis, regiment: SSPzR5, men: 12, vehicles: 3}
- {event: replaced, side: axis, regiment: SSPzG9, men: 4}
- {event: replaced, side: axis, regiment: SSPzG10, men: 4}
- {event: replaced, side: axis, regiment: PzPape, men: 2}
- {event: replaced, side: axis, regiment: Hus3, men: 4}
- {event: replaced, side: soviet, regiment: GR107, men: 4}
- {event: replaced, side: soviet, regiment: RR439, men: 2}
- {event: arrived, side: axis, unit: 711ID, at: A2}
- {event: arrived, side: soviet, unit: 1GMC, at: G7}
- {event: arrived, side: soviet, unit: SU100A}
- {event: sighted, side: axis, appeared: [B3]}
- {event: sighted, side: soviet, appeared: [B2, C4], left: [C3]}
- {event: changed-hands, sectors: [B3, C4]}
