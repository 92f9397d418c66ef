# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-NE-FORW, SSPzG5: DEF-SE-FORW, SSPzG6: RES}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-NW-FORW, SSPzG9: RES, SSPzG10: DEF-N-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-S-FORW, Gren284: RES, Gren287: DEF-SE-FORW}
- event: ordered
  side: axis
  division: 711ID
  orders: {Gren731: MOB-E-E-FORW, Gren744: RES, Gren763: MOB-E-SE-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-W-SW-FORW, VGPape: MOB-W-W-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: DEF-NE-FORW, PzG4: RES, PzG114: DEF-SE-FORW}}
- event: ordered
  side: axis
  division: 23Pz
  orders: {PzR23: MOB-E-E-FORW, PzG126: MOB-E-SE-FORW, PzG128: RES}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: MOB-E-E-FORW, PzG1: RES, PzG113: MOB-E-SE-FORW}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: DEF-NW-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: DEF-SE-FORW, H23b: RES}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: RES, Hus3: DEF-SE-FORW, Hus4: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: MOB-N-NW-FORW}}
- {event: ordered, side: soviet, division: 80Gd, orders: {GR217: DEF-SW-FORW, GR230: DEF-W-FORW, GR232: RES}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-SW-FORW, GR8: RES, GR11: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-N-FORW, GR105: DEF-NW-FORW, GR107: RES}}
- event: ordered
  side: soviet
  division: 40Gd
  orders: {GR111: MOB-W-W-FORW, GR116: MOB-W-NW-FORW, GR119: RES}
- {event: ordered, side: soviet, division: 52RD, orders: {RR429: DEF-S-FORW, RR431: RES, RR439: DEF-SE-FORW}}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: MOB-S-SW-FORW, RR129: MOB-S-S-FORW, RR266: RES}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: MOB-W-W-FORW, RR1039: RES, RR1041: MOB-W-SW-FORW}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: MOB-E-E-FORW, AbR11: RES, AbR16: MOB-E-SE-FORW}}
- event: ordered
  side: soviet
  division: 7Abn
  orders: {AbR18: MOB-E-SE-FORW, AbR21: RES, AbR29: MOB-E-NE-FORW}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: DEF-S-FORW, GR184: RES, GR186: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-SW-FORW, GR206: RES, GR208: DEF-W-FORW}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-NE-FORW, RR201: RES, RR382: DEF-N-FORW}}
- {event: ordered, side: soviet, division: 252RD, orders: {RR924: DEF-NE-FORW, RR928: RES, RR932: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-SE-FORW, GR263: RES, GR265: DEF-NE-FORW}}
- event: ordered
  side: soviet
  division: 41Gd
  orders: {GR122: MOB-W-W-FORW, GR124: RES, GR126: MOB-W-NW-FORW}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: RES, TB170: MOB-W-NW-FORW, TB181: MOB-W-W-FORW, MRB32: MOB-W-SW-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: RES, MB63: DEF-NW-FORW, MB64: DEF-SW-FORW, GTB41: DEF-W-FORW}
- event: ordered
  side: soviet
  division: 1GMC
  orders: {GMB1: RES, GMB2: MOB-S-S-FORW, GMB3: MOB-S-SW-FORW, GTB9: MOB-S-SE-FORW}
- {event: assigned, side: soviet, asset: SU100A, to: 3UF, ready: 5}
- {event: marched, side: soviet, division: 41Gd, start: F5, to: F4, outcome: moved, initiative: 733}
- {event: marched, side: soviet, division: 18TC, start: C5, to: C4, outcome: attacked, initiative: 700}
- {event: marched, side: axis, division: 2Arm, start: I2, to: H2, outcome: moved, initiative: 631}
- {event: marched, side: soviet, division: 1GMC, start: G7, to: H7, outcome: moved, initiative: 614}
- {event: marched, side: soviet, division: 223RD, start: F4, to: F3, outcome: attacked, initiative: 582}
- {event: marched, side: soviet, division: 93RD, start: E3, to: F3, outcome: attacked, initiative: 526}
- {event: marched, side: axis, division: 711ID, start: A2, to: A3, outcome: moved, initiative: 441}
- {event: marched, side: axis, division: 23Pz, start: H3, to: H4, outcome: attacked, initiative: 434}
- {event: marched, side: soviet, division: 5Abn, start: G3, to: G4, outcome: moved, initiative: 284}
- {event: marched, side: axis, division: Pape, start: B4, to: B3, outcome: attacked, initiative: 231}
- {event: marched, side: soviet, division: 40Gd, start: C5, to: C4, outcome: attacked, initiative: 182}
- {event: marched, side: soviet, division: 7Abn, start: G4, to: G5, outcome: moved, initiative: 31}
- {event: marched, side: axis, division: 1Pz, start: H3, to: H4, outcome: attacked, initiative: 29}
- event: fought
  at: B3
  edges: {Pape: E}
  attack:
    side: axis
    divisions: {Pape: B4}
    groups:
    - division: Pape
      unit: PzPape
      order: MOB-W-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzPape, men: 442, vehicles: 28, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: II/PzPape, men: 566, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: sPz503, men: 589, vehicles: 24, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: I/PzR24, men: 539, vehicles: 30, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: Pape
      unit: VGPape
      order: MOB-W-W-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/VGPape, men: 569, chance: 100, from_turn: 1, area: E}
      - {unit: II/VGPape, men: 569, chance: 100, from_turn: 1, area: E}
      - {unit: StuG303, men: 392, vehicles: 26, chance: 100, from_turn: 1, area: E, loaded: true}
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
      battalions: [{unit: Art/Pape, men: 500, off_board: true}, {unit: VAK403, men: 900, off_board: true}]
    modifiers:
      Quality of Pape: 1.1
      Morale of PzPape: 0.98
      On transport: 1.1
      Morale of VGPape: 0.98
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [1, 6977, 8]
    - [1, 6966, 7]
    - [3, 9940, 6]
    - [2, 8437, 7]
    - [5, 11396, 8]
    - [4, 9898, 7]
    - [1, 6918, 10]
    - [3, 9866, 7]
    shares:
    - {unit: I/PzPape, fire: 1599, came: 1, lost: 6, wrecked: 1}
    - {unit: II/PzPape, fire: 671, came: 1, lost: 12}
    - {unit: sPz503, fire: 1420, came: 1, lost: 8, wrecked: 1}
    - {unit: I/PzR24, fire: 1729, came: 1, lost: 7, wrecked: 1}
    - {unit: I/VGPape, fire: 613, came: 1, lost: 11}
    - {unit: II/VGPape, fire: 613, came: 1, lost: 11}
    - {unit: StuG303, fire: 1326, came: 1, lost: 5, wrecked: 1}
    - {unit: Art/Pape, fire: 713, came: 1}
    - {unit: VAK403, fire: 1283, came: 1}
    seen: [PzPape, VGPape]
  defence:
    side: soviet
    divisions: {80Gd: B3}
    groups:
    - division: 80Gd
      unit: GR217
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR217, men: 468, chance: 100, from_turn: 1, area: SW, prepared: true}
      - {unit: II/GR217, men: 468, chance: 100, from_turn: 1, area: SW, prepared: true}
      - {unit: AT/80Gd, men: 195, chance: 100, from_turn: 1, area: SW, prepared: true}
    - division: 80Gd
      unit: GR230
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR230, men: 480, chance: 100, from_turn: 1, area: W, prepared: true}
      - {unit: II/GR230, men: 480, chance: 100, from_turn: 1, area: W, prepared: true}
    - division: 80Gd
      unit: GR232
      order: RES
      rule: KR20
      deployment: REAR
      battalions:
      - {unit: I/GR232, men: 468, chance: 100, from_turn: 1, area: C}
      - {unit: II/GR232, men: 468, chance: 100, from_turn: 1, area: C}
    - division: 80Gd
      unit: 80Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/80Gd, men: 400, off_board: true}]
    dug_in: {80Gd: 1}
    modifiers:
      Morale of GR217: 0.97
      80Gd is out of supply: 0.7
      Prepared positions of 80Gd: 1.3
      GR217 is out of position at first: 0.75
      Anti-tank guns against armour: 3.0
      GR230 is out of position at first: 0.75
      Morale of GR232: 0.97
      GR232 is out of position at first: 0.75
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [2, 2127, 19]
    - [1, 1742, 21]
    - [3, 2474, 21]
    - [1, 2213, 21]
    - [3, 3143, 17]
    - [2, 2655, 21]
    - [4, 3108, 17]
    - [2, 2630, 19]
    shares:
    - {unit: I/GR217, fire: 413, came: 1, lost: 24}
    - {unit: II/GR217, fire: 413, came: 1, lost: 24}
    - {unit: AT/80Gd, fire: 516, came: 1, lost: 8}
    - {unit: I/GR230, fire: 437, came: 1, lost: 25}
    - {unit: II/GR230, fire: 437, came: 1, lost: 25}
    - {unit: I/GR232, fire: 318, came: 1, lost: 30}
    - {unit: II/GR232, fire: 318, came: 1, lost: 30}
    - {unit: Art/80Gd, fire: 363, came: 1}
    seen: [GR217, GR230, GR232]
  winner: axis
  chance: 75
  roll: 56
- event: fought
  at: C4
  edges: {18TC: E, 40Gd: E}
  attack:
    side: soviet
    divisions: {18TC: C5, 40Gd: C5}
    groups:
    - division: 18TC
      unit: TB110
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/TB110, men: 450, vehicles: 32}, {unit: II/TB110, men: 400}]
    - division: 18TC
      unit: TB170
      order: MOB-W-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/TB170, men: 450, vehicles: 32, chance: 100, from_turn: 1, area: NE, loaded: true}
      - {unit: II/TB170, men: 400, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 18TC
      unit: TB181
      order: MOB-W-W-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/TB181, men: 450, vehicles: 32, chance: 100, from_turn: 1, area: E, loaded: true}
      - {unit: II/TB181, men: 400, chance: 100, from_turn: 1, area: E, loaded: true}
    - division: 18TC
      unit: MRB32
      order: MOB-W-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/MRB32, men: 700, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: II/MRB32, men: 700, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: SU1438, men: 300, vehicles: 21, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: 18TC
      unit: 18TC
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/18TC, men: 500, off_board: true}, {unit: 9Art, men: 1200, off_board: true}]
    - division: 40Gd
      unit: GR111
      order: MOB-W-W-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GR111, men: 462, chance: 100, from_turn: 1, area: E}
      - {unit: II/GR111, men: 462, chance: 100, from_turn: 1, area: E}
      - {unit: AT/40Gd, men: 194, chance: 100, from_turn: 1, area: E, loaded: true}
    - division: 40Gd
      unit: GR116
      order: MOB-W-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GR116, men: 480, chance: 100, from_turn: 1, area: NE}
      - {unit: II/GR116, men: 480, chance: 100, from_turn: 1, area: NE}
    - division: 40Gd
      unit: GR119
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR119, men: 466}, {unit: II/GR119, men: 466}]
    - division: 40Gd
      unit: 40Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/40Gd, men: 400, off_board: true}, {unit: Art/31GdC, men: 450, off_board: true}]
    modifiers:
      Armour in town: 0.85
      On transport: 1.1
      TB181 finds its lane open: 1.1
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Morale of GR111: 0.97
      GR111 finds its lane open: 1.1
      Anti-tank guns against armour: 3.0
    rounds:
    - [3, 12244, 24]
    - [2, 10376, 30]
    - [3, 12164, 28]
    - [5, 13941, 23]
    - [6, 15712, 26]
    - [2, 10242, 26]
    - [5, 13814, 22]
    - [2, 10180, 34]
    shares:
    - {unit: I/TB170, fire: 1431, came: 1, lost: 12, wrecked: 3}
    - {unit: II/TB170, fire: 440, came: 1, lost: 18}
    - {unit: I/TB181, fire: 1574, came: 1, lost: 12, wrecked: 3}
    - {unit: II/TB181, fire: 484, came: 1, lost: 18}
    - {unit: I/MRB32, fire: 770, came: 1, lost: 31}
    - {unit: II/MRB32, fire: 770, came: 1, lost: 31}
    - {unit: SU1438, fire: 842, came: 1, lost: 8, wrecked: 2}
    - {unit: Art/18TC, fire: 648, came: 1}
    - {unit: 9Art, fire: 1555, came: 1}
    - {unit: I/GR111, fire: 493, came: 1, lost: 19}
    - {unit: II/GR111, fire: 493, came: 1, lost: 19}
    - {unit: AT/40Gd, fire: 683, came: 1, lost: 7}
    - {unit: I/GR116, fire: 480, came: 1, lost: 19}
    - {unit: II/GR116, fire: 480, came: 1, lost: 19}
    - {unit: Art/40Gd, fire: 518, came: 1}
    - {unit: Art/31GdC, fire: 583, came: 1}
    seen: [TB170, TB181, MRB32, GR111, GR116]
  defence:
    side: axis
    divisions: {3SS: C4}
    groups:
    - division: 3SS
      unit: SSPzR3
      order: DEF-NE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/SSPzR3, men: 543, vehicles: 42, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/SSPzR3, men: 543, vehicles: 36, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: AA/3SS, men: 440, vehicles: 11, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 3SS
      unit: SSPzG5
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/SSPzG5, men: 1000, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/SSPzG5, men: 1000, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 3SS
      unit: SSPzG6
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/SSPzG6, men: 976}, {unit: II/SSPzG6, men: 976}]
    - division: 3SS
      unit: 3SS
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/3SS, men: 900, off_board: true}]
    dug_in: {3SS: 1}
    modifiers:
      Quality of 3SS: 1.3
      Defending town: 1.25
      Armour in town: 0.85
      Prepared positions of 3SS: 1.3
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [4, 14090, 9]
    - [4, 14063, 9]
    - [6, 18248, 7]
    - [3, 14011, 11]
    - [6, 18179, 9]
    - [2, 11862, 7]
    - [3, 13927, 11]
    - [6, 18067, 7]
    shares:
    - {unit: I/SSPzR3, fire: 3589, came: 1, lost: 8, wrecked: 2}
    - {unit: II/SSPzR3, fire: 3104, came: 1, lost: 8, wrecked: 1}
    - {unit: AA/3SS, fire: 1278, came: 1, lost: 8, wrecked: 1}
    - {unit: I/SSPzG5, fire: 2112, came: 1, lost: 23}
    - {unit: II/SSPzG5, fire: 2112, came: 1, lost: 23}
    - {unit: Art/3SS, fire: 1895, came: 1}
    seen: [SSPzR3, SSPzG5]
  winner: axis
  chance: 29
  roll: 85
- event: fought
  at: F3
  edges: {223RD: E, 93RD: N}
  attack:
    side: soviet
    divisions: {223RD: F4, 93RD: E3}
    groups:
    - division: 223RD
      unit: RR1037
      order: MOB-W-W-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/RR1037, men: 430, chance: 100, from_turn: 1, area: E}
      - {unit: II/RR1037, men: 430, chance: 100, from_turn: 1, area: E}
      - {unit: AT/223RD, men: 200, chance: 100, from_turn: 1, area: E, loaded: true}
    - division: 223RD
      unit: RR1039
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR1039, men: 430}, {unit: II/RR1039, men: 430}]
    - division: 223RD
      unit: RR1041
      order: MOB-W-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/RR1041, men: 430, chance: 100, from_turn: 1, area: SE}
      - {unit: II/RR1041, men: 430, chance: 100, from_turn: 1, area: SE}
    - division: 223RD
      unit: 223RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/223RD, men: 350, off_board: true}, {unit: Art/68RC, men: 450, off_board: true}]
    - division: 93RD
      unit: RR51
      order: MOB-S-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/RR51, men: 410, chance: 100, from_turn: 1, area: NW}
      - {unit: II/RR51, men: 410, chance: 100, from_turn: 1, area: NW}
      - {unit: AT/93RD, men: 192, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 93RD
      unit: RR129
      order: MOB-S-S-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/RR129, men: 430, chance: 100, from_turn: 1, area: N}
      - {unit: II/RR129, men: 430, chance: 100, from_turn: 1, area: N}
    - division: 93RD
      unit: RR266
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR266, men: 414}, {unit: II/RR266, men: 414}]
    - division: 93RD
      unit: 93RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/93RD, men: 350, off_board: true}]
    modifiers:
      Attacking from two sides: 1.15
      RR1037 finds its lane open: 1.1
      Anti-tank guns against armour: 3.0
      On transport: 1.1
      RR1041 finds its lane open: 1.1
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Morale of RR51: 0.97
      RR129 finds its lane open: 1.1
    rounds:
    - [4, 7435, 10]
    - [5, 8527, 16]
    - [6, 9615, 10]
    - [6, 9588, 14]
    - [5, 8467, 12]
    - [1, 5140, 18]
    - [6, 9507, 14]
    - [2, 6198, 18]
    shares:
    - {unit: I/RR1037, fire: 544, came: 1, lost: 13}
    - {unit: II/RR1037, fire: 544, came: 1, lost: 13}
    - {unit: AT/223RD, fire: 835, came: 1, lost: 5}
    - {unit: I/RR1041, fire: 544, came: 1, lost: 13}
    - {unit: II/RR1041, fire: 544, came: 1, lost: 13}
    - {unit: Art/223RD, fire: 522, came: 1}
    - {unit: Art/68RC, fire: 671, came: 1}
    - {unit: I/RR51, fire: 457, came: 1, lost: 12}
    - {unit: II/RR51, fire: 457, came: 1, lost: 12}
    - {unit: AT/93RD, fire: 707, came: 1, lost: 5}
    - {unit: I/RR129, fire: 544, came: 1, lost: 13}
    - {unit: II/RR129, fire: 544, came: 1, lost: 13}
    - {unit: Art/93RD, fire: 522, came: 1}
    seen: [RR1037, RR1041, RR51, RR129]
  defence:
    side: axis
    divisions: {4Cav: F3}
    groups:
    - division: 4Cav
      unit: Reit5
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/Reit5, men: 800, chance: 100, from_turn: 1, area: NW, prepared: true}
      - {unit: II/Reit5, men: 800, chance: 100, from_turn: 1, area: NW, prepared: true}
      - {unit: StuG/4Cav, men: 200, vehicles: 14, chance: 100, from_turn: 1, area: NW, prepared: true}
    - division: 4Cav
      unit: Reit41
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Reit41, men: 800}, {unit: II/Reit41, men: 800}]
    - division: 4Cav
      unit: 4Cav
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/4Cav, men: 500, off_board: true}]
    dug_in: {4Cav: 3}
    modifiers:
      Quality of 4Cav: 1.1
      Defending town: 1.25
      Prepared positions of 4Cav: 1.5
      Reit5 is out of position at first: 0.75
      Armour in town: 0.85
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [3, 4156, 7]
    - [6, 5387, 8]
    - [6, 5372, 7]
    - [2, 4414, 8]
    - [2, 4398, 7]
    - [6, 6704, 6]
    - [5, 5918, 6]
    - [6, 6670, 5]
    shares:
    - {unit: I/Reit5, fire: 1650, came: 1, lost: 29}
    - {unit: II/Reit5, fire: 1650, came: 1, lost: 29}
    - {unit: StuG/4Cav, fire: 1052, came: 1, lost: 4, wrecked: 1}
    - {unit: Art/4Cav, fire: 891, came: 1}
    seen: [Reit5]
  winner: soviet
  chance: 60
  roll: 60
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
      - {unit: I/PzR23, men: 542, vehicles: 25, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/PzR23, men: 542, vehicles: 19, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: AA/23Pz, men: 440, vehicles: 11, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 23Pz
      unit: PzG126
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG126, men: 700, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzG126, men: 700, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 23Pz
      unit: PzG128
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG128, men: 680}, {unit: II/PzG128, men: 680}]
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
      - {unit: I/PzR1, men: 531, vehicles: 26, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/PzR1, men: 531, vehicles: 20, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: AA/1Pz, men: 424, vehicles: 10, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 1Pz
      unit: PzG1
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG1, men: 680}, {unit: II/PzG1, men: 680}]
    - division: 1Pz
      unit: PzG113
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG113, men: 672, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzG113, men: 672, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 1Pz
      unit: 1Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 23Pz: 1.2
      Morale of PzR23: 0.98
      Armour in town: 0.85
      On transport: 1.1
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Quality of 1Pz: 1.2
      Morale of PzR1: 0.91
      Morale of PzG113: 0.99
    rounds:
    - [4, 11999, 20]
    - [1, 8375, 26]
    - [3, 11924, 24]
    - [5, 13672, 20]
    - [3, 11851, 30]
    - [5, 13579, 23]
    - [1, 8236, 28]
    - [1, 8205, 33]
    shares:
    - {unit: I/PzR23, fire: 1356, came: 1, lost: 14, wrecked: 2}
    - {unit: II/PzR23, fire: 1059, came: 1, lost: 14, wrecked: 1}
    - {unit: AA/23Pz, fire: 783, came: 1, lost: 15, wrecked: 1}
    - {unit: I/PzG126, fire: 924, came: 1, lost: 30}
    - {unit: II/PzG126, fire: 924, came: 1, lost: 30}
    - {unit: Art/23Pz, fire: 1089, came: 1}
    - {unit: I/PzR1, fire: 1303, came: 1, lost: 14, wrecked: 2}
    - {unit: II/PzR1, fire: 1027, came: 1, lost: 14, wrecked: 2}
    - {unit: AA/1Pz, fire: 689, came: 1, lost: 15, wrecked: 1}
    - {unit: I/PzG113, fire: 878, came: 1, lost: 29}
    - {unit: II/PzG113, fire: 878, came: 1, lost: 29}
    - {unit: Art/1Pz, fire: 1089, came: 1}
    seen: [PzR23, PzG126, PzR1, PzG113]
  defence:
    side: soviet
    divisions: {69Gd: H4, 7MC: H4}
    groups:
    - division: 69Gd
      unit: GR204
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR204, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/GR204, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: AT/69Gd, men: 200, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 69Gd
      unit: GR206
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR206, men: 480}, {unit: II/GR206, men: 480}]
    - division: 69Gd
      unit: GR208
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR208, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/GR208, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 69Gd
      unit: 69Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/69Gd, men: 400, off_board: true}, {unit: Art/21GdC, men: 450, off_board: true}]
    - division: 7MC
      unit: MB16
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/MB16, men: 900}, {unit: II/MB16, men: 300, vehicles: 15}]
    - division: 7MC
      unit: MB63
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/MB63, men: 900, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/MB63, men: 300, vehicles: 15, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 7MC
      unit: MB64
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/MB64, men: 900, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/MB64, men: 300, vehicles: 15, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 7MC
      unit: GTB41
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions: [{unit: I/GTB41, men: 500, vehicles: 36, chance: 100, from_turn: 1, area: C, prepared: true}]
    - division: 7MC
      unit: 7MC
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/7MC, men: 600, off_board: true}]
    dug_in: {69Gd: 3, 7MC: 2}
    modifiers:
      Defending town: 1.25
      Prepared positions of 69Gd: 1.5
      Anti-tank guns against armour: 3.0
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Prepared positions of 7MC: 1.4
      MB63 is out of position at first: 0.75
      Armour in town: 0.85
    rounds:
    - [1, 10011, 18]
    - [1, 9987, 11]
    - [1, 9965, 18]
    - [2, 12633, 11]
    - [5, 17052, 16]
    - [3, 14804, 11]
    - [2, 12554, 10]
    - [5, 16956, 10]
    shares:
    - {unit: I/GR204, fire: 900, came: 1, lost: 11}
    - {unit: II/GR204, fire: 900, came: 1, lost: 11}
    - {unit: AT/69Gd, fire: 1125, came: 1, lost: 4}
    - {unit: I/GR208, fire: 900, came: 1, lost: 11}
    - {unit: II/GR208, fire: 900, came: 1, lost: 11}
    - {unit: Art/69Gd, fire: 648, came: 1}
    - {unit: Art/21GdC, fire: 729, came: 1}
    - {unit: I/MB63, fire: 1575, came: 1, lost: 21}
    - {unit: II/MB63, fire: 1093, came: 1, lost: 4, wrecked: 1}
    - {unit: I/MB64, fire: 1575, came: 1, lost: 21}
    - {unit: II/MB64, fire: 1093, came: 1, lost: 4, wrecked: 1}
    - {unit: I/GTB41, fire: 2558, came: 1, lost: 7, wrecked: 2}
    - {unit: Art/7MC, fire: 972, came: 1}
    seen: [GR204, GR208, MB63, MB64, GTB41]
  winner: soviet
  chance: 31
  roll: 84
- {event: morale-checked, side: soviet, regiment: GR217, at: B3, needed: 97, roll: 12}
- {event: morale-checked, side: soviet, regiment: GR232, at: B3, needed: 94, roll: 46}
- {event: morale-checked, side: soviet, regiment: GR111, at: C4, needed: 99, roll: 55}
- {event: morale-checked, side: axis, regiment: PzR1, at: H4, needed: 88, roll: 36}
- {event: destroyed, side: soviet, unit: 80Gd, trapped: 3261}
- {event: vanquished, side: axis, division: 80Gd}
- {event: retreated, side: axis, division: 4Cav, path: [F3, F2], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzG6, men: 4}
- {event: replaced, side: axis, regiment: PzPape, men: 11, vehicles: 3}
- {event: replaced, side: axis, regiment: VGPape, men: 3, vehicles: 1}
- {event: replaced, side: axis, regiment: PzG128, men: 4}
- {event: replaced, side: axis, regiment: PzG1, men: 4}
- {event: replaced, side: axis, regiment: H23b, men: 6}
- {event: replaced, side: soviet, regiment: GR107, men: 4}
- {event: replaced, side: soviet, regiment: GR119, men: 2}
- {event: replaced, side: soviet, regiment: RR266, men: 4}
- {event: replaced, side: soviet, regiment: GR184, men: 4}
- {event: replaced, side: soviet, regiment: RR928, men: 4}
- {event: arrived, side: axis, unit: 3Cav, at: G2}
- {event: arrived, side: soviet, unit: 19Art}
- {event: sighted, side: axis, appeared: [F3]}
- {event: sighted, side: soviet, appeared: [B3, F2, G2], left: [B4, I2]}
- {event: changed-hands, sectors: [B3, F3]}
