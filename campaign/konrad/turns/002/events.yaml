# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: ordered
  side: axis
  division: 3SS
  orders: {SSPzR3: MOB-E-SE-FORW, SSPzG5: RES, SSPzG6: MOB-E-E-FORW}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-E-FORW, SSPzG9: RES, SSPzG10: DEF-NE-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-SW-FORW, Gren284: RES, Gren287: DEF-SE-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-N-NE-FORW, VGPape: MOB-N-N-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: MOB-N-NW-FORW, PzG4: RES, PzG114: MOB-N-NE-FORW}}
- {event: ordered, side: axis, division: 23Pz, orders: {PzR23: DEF-SE-FORW, PzG126: RES, PzG128: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: MOB-E-E-FORW, PzG1: RES, PzG113: MOB-E-SE-FORW}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: DEF-NW-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: RES, H23b: MOB-E-SE-FORW}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: RES, Hus3: DEF-E-FORW, Hus4: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: DEF-SE-FORW}}
- event: ordered
  side: soviet
  division: 80Gd
  orders: {GR217: MOB-W-W-FORW, GR230: RES, GR232: MOB-W-NW-FORW}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-N-FORW, GR8: RES, GR11: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-NW-FORW, GR105: RES, GR107: DEF-W-FORW}}
- {event: ordered, side: soviet, division: 40Gd, orders: {GR111: DEF-NW-FORW, GR116: DEF-W-FORW, GR119: RES}}
- {event: ordered, side: soviet, division: 52RD, orders: {RR429: DEF-SE-FORW, RR431: RES, RR439: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: DEF-N-FORW, RR129: DEF-NW-FORW, RR266: RES}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: DEF-SW-FORW, RR1039: RES, RR1041: DEF-NW-FORW}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-NW-FORW, AbR11: RES, AbR16: DEF-NE-FORW}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: DEF-NE-FORW, AbR21: RES, AbR29: DEF-N-FORW}}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: DEF-SW-FORW, GR184: RES, GR186: DEF-W-FORW}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-N-FORW, GR206: RES, GR208: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-SW-FORW, RR201: RES, RR382: DEF-NW-FORW}}
- event: ordered
  side: soviet
  division: 252RD
  orders: {RR924: MOB-N-NW-FORW, RR928: RES, RR932: MOB-N-N-FORW}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-SE-FORW, GR263: RES, GR265: DEF-NE-FORW}}
- event: ordered
  side: soviet
  division: 41Gd
  orders: {GR122: MOB-W-W-FORW, GR124: RES, GR126: MOB-W-NW-FORW}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: RES, TB170: MOB-N-N-FORW, TB181: MOB-N-NE-FORW, MRB32: MOB-N-NW-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: RES, MB63: DEF-NE-FORW, MB64: DEF-N-FORW, GTB41: DEF-NW-FORW}
- {event: assigned, side: soviet, asset: 9Art, to: 18TC}
- {event: assigned, side: soviet, asset: ATB1, to: GR103}
- {event: marched, side: soviet, division: 252RD, start: I3, to: H3, outcome: moved, initiative: 941}
- {event: marched, side: axis, division: 23ID, start: B2, to: B3, outcome: moved, initiative: 938}
- {event: marched, side: soviet, division: 41Gd, start: F6, to: F5, outcome: moved, initiative: 676}
- {event: marched, side: soviet, division: 80Gd, start: B4, to: B3, outcome: attacked, initiative: 622}
- {event: marched, side: axis, division: 6Pz, start: C2, to: B2, outcome: moved, initiative: 550}
- {event: marched, side: soviet, division: 18TC, start: D5, to: C5, outcome: moved, initiative: 183}
- {event: marched, side: axis, division: 3SS, start: C3, to: C4, outcome: attacked, initiative: 177}
- {event: marched, side: axis, division: Pape, start: D4, to: C4, outcome: attacked, initiative: 171}
- {event: marched, side: axis, division: 1Pz, start: H2, to: H3, outcome: attacked, initiative: 87}
- event: fought
  at: B3
  edges: {80Gd: E}
  attack:
    side: soviet
    divisions: {80Gd: B4}
    groups:
    - division: 80Gd
      unit: GR217
      order: MOB-W-W-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GR217, men: 480, chance: 100, from_turn: 1, area: E}
      - {unit: II/GR217, men: 480, chance: 100, from_turn: 1, area: E}
      - {unit: AT/80Gd, men: 200, chance: 100, from_turn: 1, area: E, loaded: true}
    - division: 80Gd
      unit: GR230
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR230, men: 480}, {unit: II/GR230, men: 480}]
    - division: 80Gd
      unit: GR232
      order: MOB-W-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GR232, men: 480, chance: 100, from_turn: 1, area: NE}
      - {unit: II/GR232, men: 480, chance: 100, from_turn: 1, area: NE}
    - division: 80Gd
      unit: 80Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/80Gd, men: 400, off_board: true}]
    modifiers:
      Attacking in snow weather: 0.9
      GR217 finds its lane open: 1.1
      On transport: 1.1
      GR232 finds its lane open: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [6, 3293, 4]
    - [3, 2529, 9]
    - [2, 2142, 5]
    - [4, 2515, 8]
    - [4, 2507, 5]
    - [6, 3253, 8]
    - [2, 2119, 9]
    - [4, 2485, 5]
    shares:
    - {unit: I/GR217, fire: 475, came: 1, lost: 12}
    - {unit: II/GR217, fire: 475, came: 1, lost: 12}
    - {unit: AT/80Gd, fire: 218, came: 1, lost: 5}
    - {unit: I/GR232, fire: 475, came: 1, lost: 12}
    - {unit: II/GR232, fire: 475, came: 1, lost: 12}
    - {unit: Art/80Gd, fire: 415, came: 1}
    seen: [GR217, GR232]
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
      order: MOB-E-SE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/H23b, men: 600, chance: 100, from_turn: 1, area: S}
      - {unit: II/H23b, men: 600, chance: 100, from_turn: 1, area: S}
    - division: 23ID
      unit: 23ID
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/23ID, men: 400, off_board: true}]
    modifiers:
      Quality of 23ID: 0.85
      H23b is out of position at first: 0.75
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds: [[2, 983, 8], [6, 1495, 8], [1, 802, 6], [5, 1601, 6], [2, 1180, 8], [5, 1589, 6], [4, 1376, 6], [5, 1575, 6]]
    shares:
    - {unit: I/H23b, fire: 510, came: 1, lost: 30}
    - {unit: II/H23b, fire: 510, came: 1, lost: 30}
    - {unit: Art/23ID, fire: 392, came: 1}
    seen: [H23b]
  winner: soviet
  chance: 69
  roll: 36
- event: fought
  at: C4
  edges: {3SS: W, Pape: S}
  attack:
    side: axis
    divisions: {3SS: C3, Pape: D4}
    groups:
    - division: 3SS
      unit: SSPzR3
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/SSPzR3, men: 550, vehicles: 44, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/SSPzR3, men: 550, vehicles: 38, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: AA/3SS, men: 450, vehicles: 12, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 3SS
      unit: SSPzG5
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/SSPzG5, men: 1000}, {unit: II/SSPzG5, men: 1000}]
    - division: 3SS
      unit: SSPzG6
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/SSPzG6, men: 1000, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/SSPzG6, men: 1000, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 3SS
      unit: 3SS
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/3SS, men: 900, off_board: true}]
    - division: Pape
      unit: PzPape
      order: MOB-N-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzPape, men: 444, vehicles: 28, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: II/PzPape, men: 581, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: sPz503, men: 591, vehicles: 25, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: I/PzR24, men: 542, vehicles: 30, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: Pape
      unit: VGPape
      order: MOB-N-N-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/VGPape, men: 583, chance: 100, from_turn: 1, area: S}
      - {unit: II/VGPape, men: 583, chance: 100, from_turn: 1, area: S}
      - {unit: StuG303, men: 394, vehicles: 26, chance: 100, from_turn: 1, area: S, loaded: true}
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
      Quality of 3SS: 1.3
      Attacking in snow weather: 0.9
      Attacking from two sides: 1.15
      Armour in town: 0.85
      Armour in snow weather: 0.9
      On transport: 1.1
      SSPzR3 finds its lane open: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
      Quality of Pape: 1.1
      Morale of PzPape: 0.98
      PzPape finds its lane open: 1.1
      Morale of VGPape: 0.97
    rounds:
    - [5, 22289, 17]
    - [2, 16448, 23]
    - [5, 22198, 18]
    - [3, 19263, 19]
    - [2, 16341, 24]
    - [5, 22055, 18]
    - [3, 19141, 17]
    - [5, 21970, 20]
    shares:
    - {unit: I/SSPzR3, fire: 2603, came: 1, lost: 9, wrecked: 2}
    - {unit: II/SSPzR3, fire: 2267, came: 1, lost: 9, wrecked: 2}
    - {unit: AA/3SS, fire: 1026, came: 1, lost: 10, wrecked: 1}
    - {unit: I/SSPzG6, fire: 1480, came: 1, lost: 27}
    - {unit: II/SSPzG6, fire: 1480, came: 1, lost: 27}
    - {unit: Art/3SS, fire: 1395, came: 1}
    - {unit: I/PzPape, fire: 1393, came: 1, lost: 7, wrecked: 1}
    - {unit: II/PzPape, fire: 784, came: 1, lost: 15}
    - {unit: sPz503, fire: 1284, came: 1, lost: 9, wrecked: 1}
    - {unit: I/PzR24, fire: 1506, came: 1, lost: 9, wrecked: 1}
    - {unit: I/VGPape, fire: 644, came: 1, lost: 14}
    - {unit: II/VGPape, fire: 644, came: 1, lost: 14}
    - {unit: StuG303, fire: 1040, came: 1, lost: 6, wrecked: 1}
    - {unit: Art/Pape, fire: 656, came: 1}
    - {unit: VAK403, fire: 1180, came: 1}
    seen: [SSPzR3, SSPzG6, PzPape, VGPape]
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
      - {unit: ATB1, men: 600, chance: 100, from_turn: 1, area: N, prepared: true}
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
    dug_in: {34Gd: 2}
    modifiers:
      Defending town: 1.25
      Prepared positions of 34Gd: 1.4
      Anti-tank guns against armour: 3.0
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [2, 6916, 16]
    - [6, 10526, 11]
    - [6, 10492, 10]
    - [4, 8040, 11]
    - [6, 10409, 11]
    - [5, 9174, 16]
    - [2, 6753, 10]
    - [5, 9098, 16]
    shares:
    - {unit: I/GR103, fire: 840, came: 1, lost: 20}
    - {unit: II/GR103, fire: 840, came: 1, lost: 20}
    - {unit: AT/34Gd, fire: 1050, came: 1, lost: 7}
    - {unit: ATB1, fire: 3150, came: 1, lost: 20}
    - {unit: I/GR107, fire: 840, came: 1, lost: 20}
    - {unit: II/GR107, fire: 840, came: 1, lost: 20}
    - {unit: Art/34Gd, fire: 576, came: 1}
    seen: [GR103, GR107]
  winner: axis
  chance: 71
  roll: 33
- event: fought
  at: H3
  edges: {1Pz: W}
  attack:
    side: axis
    divisions: {1Pz: H2}
    groups:
    - division: 1Pz
      unit: PzR1
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR1, men: 550, vehicles: 28, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/PzR1, men: 550, vehicles: 22, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: AA/1Pz, men: 450, vehicles: 12, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 1Pz
      unit: PzG1
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG1, men: 700}, {unit: II/PzG1, men: 700}]
    - division: 1Pz
      unit: PzG113
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG113, men: 700, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzG113, men: 700, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 1Pz
      unit: 1Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 1Pz: 1.2
      Attacking in snow weather: 0.9
      Armour in snow weather: 0.9
      On transport: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [6, 7701, 9]
    - [4, 5910, 12]
    - [1, 4124, 14]
    - [1, 4109, 17]
    - [4, 5845, 11]
    - [1, 4076, 17]
    - [1, 4059, 14]
    - [1, 4043, 14]
    shares:
    - {unit: I/PzR1, fire: 1465, came: 1, lost: 15, wrecked: 2}
    - {unit: II/PzR1, fire: 1176, came: 1, lost: 15, wrecked: 2}
    - {unit: AA/1Pz, fire: 748, came: 1, lost: 16, wrecked: 1}
    - {unit: I/PzG113, fire: 832, came: 1, lost: 31}
    - {unit: II/PzG113, fire: 832, came: 1, lost: 31}
    - {unit: Art/1Pz, fire: 871, came: 1}
    seen: [PzR1, PzG113]
  defence:
    side: soviet
    divisions: {252RD: H3, 62Gd: H3}
    groups:
    - division: 252RD
      unit: RR924
      order: MOB-N-NW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR924, men: 430, chance: 100, from_turn: 1, area: N}
      - {unit: II/RR924, men: 430, chance: 100, from_turn: 1, area: N}
      - {unit: AT/252RD, men: 200, chance: 100, from_turn: 1, area: N, loaded: true}
    - division: 252RD
      unit: RR928
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR928, men: 430}, {unit: II/RR928, men: 430}]
    - division: 252RD
      unit: RR932
      order: MOB-N-N-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR932, men: 430, chance: 100, from_turn: 1, area: N}
      - {unit: II/RR932, men: 430, chance: 100, from_turn: 1, area: N}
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
      - {unit: I/GR182, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/GR182, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: AT/62Gd, men: 200, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 62Gd
      unit: GR184
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR184, men: 480}, {unit: II/GR184, men: 480}]
    - division: 62Gd
      unit: GR186
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR186, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/GR186, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 62Gd
      unit: 62Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/62Gd, men: 400, off_board: true}]
    dug_in: {62Gd: 3}
    modifiers:
      RR924 is out of position at first: 0.75
      Anti-tank guns against armour: 3.0
      On transport: 0.9
      RR932 is out of position at first: 0.75
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
      Prepared positions of 62Gd: 1.5
    rounds:
    - [1, 4436, 18]
    - [4, 6312, 17]
    - [1, 4408, 13]
    - [5, 7865, 9]
    - [3, 6823, 13]
    - [3, 6808, 13]
    - [2, 5770, 9]
    - [4, 6773, 13]
    shares:
    - {unit: I/RR924, fire: 430, came: 1, lost: 13}
    - {unit: II/RR924, fire: 430, came: 1, lost: 13}
    - {unit: AT/252RD, fire: 540, came: 1, lost: 5}
    - {unit: I/RR932, fire: 430, came: 1, lost: 13}
    - {unit: II/RR932, fire: 430, came: 1, lost: 13}
    - {unit: Art/252RD, fire: 403, came: 1}
    - {unit: I/GR182, fire: 720, came: 1, lost: 11}
    - {unit: II/GR182, fire: 720, came: 1, lost: 11}
    - {unit: AT/62Gd, fire: 900, came: 1, lost: 4}
    - {unit: I/GR186, fire: 720, came: 1, lost: 11}
    - {unit: II/GR186, fire: 720, came: 1, lost: 11}
    - {unit: Art/62Gd, fire: 461, came: 1}
    seen: [RR924, RR932, GR182, GR186]
  winner: soviet
  chance: 29
  roll: 54
- {event: retreated, side: axis, division: 23ID, path: [B3, B2], cause: beaten}
- {event: retreated, side: soviet, division: 34Gd, path: [C4, C5], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzR3, men: 4}
- {event: replaced, side: axis, regiment: PzPape, men: 10, vehicles: 2}
- {event: replaced, side: axis, regiment: VGPape, men: 2, vehicles: 1}
- {event: replaced, side: soviet, regiment: GR119, men: 4}
- {event: replaced, side: soviet, regiment: RR266, men: 4}
- {event: sighted, side: axis, appeared: [B3, C5]}
- {event: sighted, side: soviet, appeared: [B2, C4], left: [D4]}
- {event: changed-hands, sectors: [B3, C4]}
