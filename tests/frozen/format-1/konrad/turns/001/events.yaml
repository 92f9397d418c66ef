# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: ordered
  side: axis
  division: 3SS
  orders: {SSPzR3: MOB-W-NW-FORW, SSPzG5: RES, SSPzG6: MOB-W-W-FORW}
- event: ordered
  side: axis
  division: 5SS
  orders: {SSPzR5: MOB-E-SE-FORW, SSPzG9: RES, SSPzG10: MOB-E-NE-FORW}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-SE-FORW, Gren284: RES, Gren287: DEF-SW-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-N-NE-FORW, VGPape: MOB-N-N-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: MOB-N-NE-FORW, PzG4: RES, PzG114: MOB-N-N-FORW}}
- event: ordered
  side: axis
  division: 23Pz
  orders: {PzR23: MOB-S-S-FORW, PzG126: RES, PzG128: MOB-S-SE-FORW}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: DEF-E-FORW, PzG1: RES, PzG113: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: DEF-NW-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: RES, H23b: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: RES, Hus3: MOB-E-NE-FORW, Hus4: MOB-E-E-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: DEF-E-FORW}}
- {event: assigned, side: axis, asset: sPz503, to: SSPzR5}
- {event: assigned, side: axis, asset: I/PzR24, to: SSPzG9}
- {event: assigned, side: axis, asset: StuG303, to: SSPzG9}
- {event: assigned, side: axis, asset: VAK403, to: 5SS}
- {event: ordered, side: soviet, division: 80Gd, orders: {GR217: DEF-W-FORW, GR230: RES, GR232: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-NW-FORW, GR8: RES, GR11: DEF-N-FORW}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-NW-FORW, GR105: RES, GR107: DEF-W-FORW}}
- {event: ordered, side: soviet, division: 40Gd, orders: {GR111: DEF-W-FORW, GR116: RES, GR119: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 52RD, orders: {RR429: DEF-NE-FORW, RR431: RES, RR439: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: MOB-N-NE-FORW, RR129: RES, RR266: MOB-N-N-FORW}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: DEF-SW-FORW, RR1039: RES, RR1041: DEF-NW-FORW}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-SW-FORW, AbR11: RES, AbR16: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: DEF-NE-FORW, AbR21: RES, AbR29: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: DEF-NW-FORW, GR184: RES, GR186: DEF-W-FORW}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-N-FORW, GR206: RES, GR208: DEF-NE-FORW}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-NW-FORW, RR201: RES, RR382: DEF-SW-FORW}}
- event: ordered
  side: soviet
  division: 252RD
  orders: {RR924: MOB-N-N-FORW, RR928: RES, RR932: MOB-N-NW-FORW}
- event: ordered
  side: soviet
  division: 86Gd
  orders: {GR260: MOB-N-N-FORW, GR263: RES, GR265: MOB-N-NE-FORW}
- event: ordered
  side: soviet
  division: 41Gd
  orders: {GR122: MOB-S-SW-FORW, GR124: RES, GR126: MOB-S-S-FORW}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: RES, TB170: MOB-W-NW-FORW, TB181: MOB-W-SW-FORW, MRB32: MOB-W-W-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: RES, MB63: MOB-W-W-FORW, MB64: MOB-W-NW-FORW, GTB41: MOB-W-SW-FORW}
- {event: assigned, side: soviet, asset: 9Art, to: 3UF, ready: 2}
- {event: assigned, side: soviet, asset: ATB1, to: 31GdC, ready: 2}
- {event: assigned, side: soviet, asset: Art/31GdC, to: 40Gd}
- {event: assigned, side: soviet, asset: Art/68RC, to: 223RD}
- {event: assigned, side: soviet, asset: Art/21GdC, to: 69Gd}
- {event: assigned, side: soviet, asset: Art/10GdC, to: 86Gd}
- {event: marched, side: axis, division: 1Hus, start: E2, to: E3, outcome: attacked, initiative: 918}
- {event: marched, side: soviet, division: 18TC, start: D6, to: D5, outcome: moved, initiative: 720}
- {event: marched, side: soviet, division: 7MC, start: H5, to: H4, outcome: moved, initiative: 696}
- {event: marched, side: soviet, division: 86Gd, start: B7, to: A7, outcome: moved, initiative: 490}
- {event: marched, side: axis, division: 23Pz, start: G2, to: H2, outcome: moved, initiative: 443}
- {event: marched, side: axis, division: 6Pz, start: D2, to: C2, outcome: moved, initiative: 292}
- {event: marched, side: axis, division: 3SS, start: B3, to: B2, outcome: moved, initiative: 288}
- {event: marched, side: axis, division: 5SS, start: C3, to: C4, outcome: attacked, initiative: 278}
- {event: marched, side: soviet, division: 252RD, start: J3, to: I3, outcome: moved, initiative: 198}
- {event: marched, side: soviet, division: 41Gd, start: E6, to: F6, outcome: moved, initiative: 149}
- {event: marched, side: soviet, division: 93RD, start: E4, to: D4, outcome: moved, initiative: 62}
- {event: marched, side: axis, division: Pape, start: D3, to: C3, outcome: moved, initiative: 32}
- event: fought
  at: C4
  edges: {5SS: W}
  attack:
    side: axis
    divisions: {5SS: C3}
    groups:
    - division: 5SS
      unit: SSPzR5
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/SSPzR5, men: 550, vehicles: 36, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/SSPzR5, men: 550, vehicles: 30, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: AA/5SS, men: 450, vehicles: 12, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: sPz503, men: 600, vehicles: 26, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 5SS
      unit: SSPzG9
      order: RES
      rule: K24
      deployment: null
      battalions:
      - {unit: I/SSPzG9, men: 1000}
      - {unit: II/SSPzG9, men: 1000}
      - {unit: I/PzR24, men: 550, vehicles: 32}
      - {unit: StuG303, men: 400, vehicles: 28}
    - division: 5SS
      unit: SSPzG10
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/SSPzG10, men: 1000, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/SSPzG10, men: 1000, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 5SS
      unit: 5SS
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/5SS, men: 900, off_board: true}, {unit: VAK403, men: 900, off_board: true}]
    modifiers:
      Quality of 5SS: 1.3
      Armour in town: 0.85
      On transport: 1.1
      SSPzR5 finds its lane open: 1.1
      Firing from off the board: 0.9
    rounds:
    - [4, 13211, 10]
    - [6, 17147, 10]
    - [4, 13169, 8]
    - [5, 15121, 12]
    - [5, 15095, 8]
    - [5, 15074, 10]
    - [3, 13085, 10]
    - [1, 9145, 14]
    shares:
    - {unit: I/SSPzR5, fire: 2313, came: 1, lost: 8, wrecked: 2}
    - {unit: II/SSPzR5, fire: 1952, came: 1, lost: 8, wrecked: 1}
    - {unit: AA/5SS, fire: 991, came: 1, lost: 9, wrecked: 1}
    - {unit: sPz503, fire: 1725, came: 1, lost: 9, wrecked: 1}
    - {unit: I/SSPzG10, fire: 1430, came: 1, lost: 24}
    - {unit: II/SSPzG10, fire: 1430, came: 1, lost: 24}
    - {unit: Art/5SS, fire: 1685, came: 1}
    - {unit: VAK403, fire: 1685, came: 1}
    seen: [SSPzR5, SSPzG10]
  defence:
    side: soviet
    divisions: {34Gd: C4}
    groups:
    - division: 34Gd
      unit: GR103
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR103, men: 480, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/GR103, men: 480, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: AT/34Gd, men: 200, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 34Gd
      unit: GR105
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR105, men: 480}, {unit: II/GR105, men: 480}]
    - division: 34Gd
      unit: GR107
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR107, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/GR107, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 34Gd
      unit: 34Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/34Gd, men: 400, off_board: true}]
    dug_in: {34Gd: 1}
    modifiers:
      Defending town: 1.25
      Prepared positions of 34Gd: 1.3
      Anti-tank guns against armour: 3.0
      GR107 is out of position at first: 0.75
      Firing from off the board: 0.9
    rounds:
    - [5, 5089, 9]
    - [5, 5068, 13]
    - [2, 3728, 13]
    - [6, 6175, 13]
    - [3, 4730, 8]
    - [6, 6116, 13]
    - [4, 4685, 9]
    - [3, 4665, 9]
    shares:
    - {unit: I/GR103, fire: 780, came: 1, lost: 20}
    - {unit: II/GR103, fire: 780, came: 1, lost: 20}
    - {unit: AT/34Gd, fire: 975, came: 1, lost: 7}
    - {unit: I/GR107, fire: 780, came: 1, lost: 20}
    - {unit: II/GR107, fire: 780, came: 1, lost: 20}
    - {unit: Art/34Gd, fire: 720, came: 1}
    seen: [GR103, GR107]
  winner: soviet
  chance: 73
  roll: 82
- event: fought
  at: E3
  edges: {1Hus: W}
  attack:
    side: axis
    divisions: {1Hus: E2}
    groups:
    - division: 1Hus
      unit: Hus2
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Hus2, men: 650}, {unit: II/Hus2, men: 650}]
    - division: 1Hus
      unit: Hus3
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Hus3, men: 650, chance: 100, from_turn: 1, area: NW}
      - {unit: II/Hus3, men: 650, chance: 100, from_turn: 1, area: NW}
    - division: 1Hus
      unit: Hus4
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Hus4, men: 650, chance: 100, from_turn: 1, area: W}
      - {unit: II/Hus4, men: 650, chance: 100, from_turn: 1, area: W}
    - division: 1Hus
      unit: 1Hus
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Hus, men: 400, off_board: true}]
    modifiers: {Quality of 1Hus: 0.9, Hus4 finds its lane open: 1.1, Firing from off the board: 0.9}
    rounds:
    - [2, 2530, 12]
    - [2, 2519, 12]
    - [5, 3395, 12]
    - [5, 3383, 8]
    - [3, 2934, 12]
    - [3, 2922, 12]
    - [3, 2912, 12]
    - [4, 2900, 12]
    shares:
    - {unit: I/Hus3, fire: 585, came: 1, lost: 23}
    - {unit: II/Hus3, fire: 585, came: 1, lost: 23}
    - {unit: I/Hus4, fire: 644, came: 1, lost: 23}
    - {unit: II/Hus4, fire: 644, came: 1, lost: 23}
    - {unit: Art/1Hus, fire: 518, came: 1}
    seen: [Hus3, Hus4]
  defence:
    side: soviet
    divisions: {52RD: E3}
    groups:
    - division: 52RD
      unit: RR429
      order: DEF-NE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR429, men: 430, chance: 100, from_turn: 1, area: NE, prepared: true}
      - {unit: II/RR429, men: 430, chance: 100, from_turn: 1, area: NE, prepared: true}
      - {unit: AT/52RD, men: 200, chance: 100, from_turn: 1, area: NE, prepared: true}
    - division: 52RD
      unit: RR431
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR431, men: 430}, {unit: II/RR431, men: 430}]
    - division: 52RD
      unit: RR439
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR439, men: 430, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/RR439, men: 430, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 52RD
      unit: 52RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/52RD, men: 350, off_board: true}]
    dug_in: {52RD: 2}
    modifiers: {Prepared positions of 52RD: 1.4, RR429 is out of position at first: 0.75, Firing from off the board: 0.9}
    rounds:
    - [3, 2822, 4]
    - [3, 2815, 9]
    - [2, 2386, 5]
    - [1, 2216, 8]
    - [5, 3631, 5]
    - [2, 2676, 8]
    - [2, 2669, 5]
    - [2, 2661, 4]
    shares:
    - {unit: I/RR429, fire: 602, came: 1, lost: 11}
    - {unit: II/RR429, fire: 602, came: 1, lost: 11}
    - {unit: AT/52RD, fire: 280, came: 1, lost: 4}
    - {unit: I/RR439, fire: 602, came: 1, lost: 11}
    - {unit: II/RR439, fire: 602, came: 1, lost: 11}
    - {unit: Art/52RD, fire: 504, came: 1}
    seen: [RR429, RR439]
  winner: soviet
  chance: 42
  roll: 79
- {event: sighted, side: soviet, left: [B3, D3, G2]}
