# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-NE-FORW, SSPzG5: DEF-SE-FORW, SSPzG6: RES}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-SW-FORW, SSPzG9: RES, SSPzG10: DEF-SE-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-SE-FORW, Gren284: RES, Gren287: DEF-E-FORW}
- event: ordered
  side: axis
  division: 711ID
  orders: {Gren731: DEF-SE-FORW, Gren744: RES, Gren763: DEF-E-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-E-NE-FORW, VGPape: MOB-E-SE-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: MOB-S-S-FORW, PzG4: MOB-S-SW-FORW, PzG114: RES}}
- {event: ordered, side: axis, division: 3Pz, orders: {PzR6: MOB-E-SE-FORW, PzG3: MOB-E-NE-FORW, PzG394: RES}}
- event: ordered
  side: axis
  division: 23Pz
  orders: {PzR23: MOB-N-NW-FORW, PzG126: MOB-N-NE-FORW, PzG128: RES}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: MOB-N-NE-FORW, PzG1: RES, PzG113: MOB-N-NW-FORW}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: RES, Reit41: MOB-E-NE-FORW}}
- {event: ordered, side: axis, division: 3Cav, orders: {Reit31: DEF-E-FORW, Reit32: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: DEF-N-FORW, H23b: RES}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: MOB-E-SE-FORW, Hus3: MOB-E-E-FORW, Hus4: RES}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: DEF-NE-FORW, HMot3: RES}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: RES, GR8: DEF-NW-FORW, GR11: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-NW-FORW, GR105: DEF-N-FORW, GR107: RES}}
- event: ordered
  side: soviet
  division: 40Gd
  orders: {GR111: MOB-E-SE-FORW, GR116: RES, GR119: MOB-E-NE-FORW}
- event: ordered
  side: soviet
  division: 52RD
  orders: {RR429: MOB-E-SE-FORW, RR431: RES, RR439: MOB-E-NE-FORW}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: DEF-NW-FORW, RR129: RES, RR266: DEF-SW-FORW}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: MOB-E-E-FORW, RR1039: MOB-E-SE-FORW, RR1041: RES}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-SW-FORW, AbR11: DEF-NW-FORW, AbR16: RES}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: DEF-NE-FORW, AbR21: RES, AbR29: DEF-N-FORW}}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: DEF-SW-FORW, GR184: DEF-W-FORW, GR186: RES}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-W-FORW, GR206: DEF-NW-FORW, GR208: RES}}
- event: ordered
  side: soviet
  division: 84RD
  orders: {RR41: MOB-N-NW-FORW, RR201: MOB-N-NE-FORW, RR382: RES}
- {event: ordered, side: soviet, division: 252RD, orders: {RR924: RES, RR928: DEF-NE-FORW, RR932: DEF-N-FORW}}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-SW-FORW, GR263: RES, GR265: DEF-W-FORW}}
- event: ordered
  side: soviet
  division: 41Gd
  orders: {GR122: MOB-E-NE-FORW, GR124: MOB-E-E-FORW, GR126: RES}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: DEF-W-FORW, TB170: DEF-NW-FORW, TB181: RES, MRB32: DEF-SW-FORW}
- event: ordered
  side: soviet
  division: 2GMC
  orders: {GMB4: RES, GMB5: MOB-N-NW-FORW, GMB6: MOB-N-NE-FORW, GTB37: MOB-N-N-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: RES, MB63: MOB-S-SE-FORW, MB64: MOB-S-S-FORW, GTB41: MOB-S-SW-FORW}
- event: ordered
  side: soviet
  division: 1GMC
  orders: {GMB1: RES, GMB2: DEF-SE-FORW, GMB3: DEF-SW-FORW, GTB9: DEF-S-FORW}
- {event: assigned, side: soviet, asset: ATB2, to: 3UF, ready: 9}
- {event: marched, side: soviet, division: 40Gd, start: C5, to: C6, outcome: moved, initiative: 789}
- {event: marched, side: axis, division: Pape, start: B6, to: B7, outcome: attacked, initiative: 759}
- {event: marched, side: axis, division: 23Pz, start: I4, to: H4, outcome: attacked, initiative: 737}
- {event: marched, side: axis, division: 6Pz, start: C3, to: D3, outcome: attacked, initiative: 559}
- {event: marched, side: soviet, division: 223RD, start: G3, to: G4, outcome: moved, initiative: 524}
- {event: marched, side: soviet, division: 84RD, start: J3, to: I3, outcome: took, initiative: 421}
- {event: marched, side: soviet, division: 52RD, start: D3, to: D4, outcome: pinned, initiative: 388}
- {event: marched, side: axis, division: 1Hus, start: E2, to: E3, outcome: attacked, initiative: 318}
- {event: marched, side: soviet, division: 7MC, start: H3, to: I3, outcome: moved, initiative: 308}
- {event: marched, side: axis, division: 3Pz, start: F2, to: F3, outcome: attacked, initiative: 200}
- {event: marched, side: soviet, division: 2GMC, start: D8, to: C8, outcome: moved, initiative: 167}
- {event: marched, side: axis, division: 1Pz, start: I4, to: H4, outcome: attacked, initiative: 90}
- {event: marched, side: soviet, division: 41Gd, start: F3, to: F4, outcome: pinned, initiative: 87}
- {event: marched, side: axis, division: 4Cav, start: F2, to: F3, outcome: attacked, initiative: 3}
- event: fought
  at: B7
  edges: {Pape: W}
  attack:
    side: axis
    divisions: {Pape: B6}
    groups:
    - division: Pape
      unit: PzPape
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzPape, men: 433, vehicles: 27, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzPape, men: 525, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: sPz503, men: 577, vehicles: 24, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: I/PzR24, men: 529, vehicles: 29, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: Pape
      unit: VGPape
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/VGPape, men: 532, chance: 100, from_turn: 1, area: SW}
      - {unit: II/VGPape, men: 532, chance: 100, from_turn: 1, area: SW}
      - {unit: StuG303, men: 385, vehicles: 26, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: StuPz219, men: 346, vehicles: 19, chance: 100, from_turn: 1, area: SW, loaded: true}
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
      Morale of PzPape: 0.96
      Attacking in snow weather: 0.9
      Armour in snow weather: 0.9
      On transport: 1.1
      Morale of VGPape: 0.94
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [3, 8605, 7]
    - [6, 11172, 5]
    - [4, 8584, 7]
    - [2, 7286, 10]
    - [3, 8556, 7]
    - [6, 11107, 6]
    - [3, 8534, 6]
    - [1, 5966, 11]
    shares:
    - {unit: I/PzPape, fire: 1225, came: 1, lost: 5, wrecked: 1}
    - {unit: II/PzPape, fire: 549, came: 1, lost: 11}
    - {unit: sPz503, fire: 1125, came: 1, lost: 7, wrecked: 1}
    - {unit: I/PzR24, fire: 1327, came: 1, lost: 7, wrecked: 1}
    - {unit: I/VGPape, fire: 495, came: 1, lost: 10}
    - {unit: II/VGPape, fire: 495, came: 1, lost: 10}
    - {unit: StuG303, fire: 1029, came: 1, lost: 5, wrecked: 1}
    - {unit: StuPz219, fire: 764, came: 1, lost: 4, wrecked: 1}
    - {unit: Art/Pape, fire: 570, came: 1}
    - {unit: VAK403, fire: 1026, came: 1}
    seen: [PzPape, VGPape]
  defence:
    side: soviet
    divisions: {4Gd: B7}
    groups:
    - division: 4Gd
      unit: GR3
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR3, men: 434}, {unit: II/GR3, men: 434}, {unit: AT/4Gd, men: 184}]
    - division: 4Gd
      unit: GR8
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR8, men: 450, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/GR8, men: 450, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 4Gd
      unit: GR11
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR11, men: 462, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/GR11, men: 462, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 4Gd
      unit: 4Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/4Gd, men: 400, off_board: true}]
    modifiers:
      Morale of GR8: 0.9
      Prepared positions of 4Gd: 1.2
      Morale of GR11: 0.99
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [1, 1772, 12]
    - [2, 2139, 14]
    - [3, 2501, 10]
    - [5, 2862, 10]
    - [2, 2107, 12]
    - [2, 2097, 14]
    - [1, 1714, 12]
    - [6, 3166, 8]
    shares:
    - {unit: I/GR8, fire: 486, came: 1, lost: 25}
    - {unit: II/GR8, fire: 486, came: 1, lost: 25}
    - {unit: I/GR11, fire: 549, came: 1, lost: 25}
    - {unit: II/GR11, fire: 549, came: 1, lost: 25}
    - {unit: Art/4Gd, fire: 461, came: 1}
    seen: [GR8, GR11]
  winner: axis
  chance: 75
  roll: 37
- event: fought
  at: D3
  edges: {6Pz: N}
  attack:
    side: axis
    divisions: {6Pz: C3}
    groups:
    - division: 6Pz
      unit: PzR11
      order: MOB-S-S-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR11, men: 541, vehicles: 25, chance: 100, from_turn: 1, area: N, loaded: true}
      - {unit: II/PzR11, men: 541, vehicles: 19, chance: 100, from_turn: 1, area: N, loaded: true}
      - {unit: AA/6Pz, men: 440, vehicles: 11, chance: 100, from_turn: 1, area: N, loaded: true}
    - division: 6Pz
      unit: PzG4
      order: MOB-S-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG4, men: 700, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzG4, men: 700, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 6Pz
      unit: PzG114
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG114, men: 681}, {unit: II/PzG114, men: 681}]
    - division: 6Pz
      unit: 6Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/6Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 6Pz: 1.2
      Morale of PzR11: 0.94
      Attacking in snow weather: 0.9
      Armour in snow weather: 0.9
      On transport: 1.1
      PzR11 finds its lane open: 1.1
      PzG4 finds its lane open: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [5, 6753, 7]
    - [6, 7621, 5]
    - [3, 5854, 5]
    - [1, 4090, 11]
    - [5, 6703, 7]
    - [4, 5818, 5]
    - [5, 6678, 7]
    - [2, 4926, 9]
    shares:
    - {unit: I/PzR11, fire: 1363, came: 1, lost: 8, wrecked: 1}
    - {unit: II/PzR11, fire: 1065, came: 1, lost: 8, wrecked: 1}
    - {unit: AA/6Pz, fire: 743, came: 1, lost: 8, wrecked: 1}
    - {unit: I/PzG4, fire: 915, came: 1, lost: 16}
    - {unit: II/PzG4, fire: 915, came: 1, lost: 16}
    - {unit: Art/6Pz, fire: 871, came: 1}
    seen: [PzR11, PzG4]
  defence:
    side: soviet
    divisions: {52RD: D3}
    groups:
    - division: 52RD
      unit: RR429
      order: MOB-E-SE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR429, men: 402, chance: 100, from_turn: 1, area: SE}
      - {unit: II/RR429, men: 402, chance: 100, from_turn: 1, area: SE}
      - {unit: AT/52RD, men: 189, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: 52RD
      unit: RR431
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR431, men: 410}, {unit: II/RR431, men: 410}]
    - division: 52RD
      unit: RR439
      order: MOB-E-NE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR439, men: 423, chance: 100, from_turn: 1, area: E}
      - {unit: II/RR439, men: 423, chance: 100, from_turn: 1, area: E}
    - division: 52RD
      unit: 52RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/52RD, men: 350, off_board: true}]
    modifiers:
      Morale of RR429: 0.94
      RR429 is out of position at first: 0.75
      Anti-tank guns against armour: 3.0
      On transport: 0.9
      RR439 is out of position at first: 0.75
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [3, 1963, 13]
    - [1, 1367, 18]
    - [2, 1647, 13]
    - [4, 2437, 11]
    - [2, 2061, 13]
    - [1, 1686, 13]
    - [4, 2394, 11]
    - [5, 2738, 11]
    shares:
    - {unit: I/RR429, fire: 378, came: 1, lost: 23}
    - {unit: II/RR429, fire: 378, came: 1, lost: 23}
    - {unit: AT/52RD, fire: 480, came: 1, lost: 9}
    - {unit: I/RR439, fire: 423, came: 1, lost: 24}
    - {unit: II/RR439, fire: 423, came: 1, lost: 24}
    - {unit: Art/52RD, fire: 403, came: 1}
    seen: [RR429, RR439]
  winner: soviet
  chance: 74
  roll: 99
- event: fought
  at: E3
  edges: {1Hus: W}
  attack:
    side: axis
    divisions: {1Hus: E2}
    groups:
    - division: 1Hus
      unit: Hus2
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Hus2, men: 650, chance: 100, from_turn: 1, area: SW}
      - {unit: II/Hus2, men: 650, chance: 100, from_turn: 1, area: SW}
    - division: 1Hus
      unit: Hus3
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Hus3, men: 619, chance: 100, from_turn: 1, area: W}
      - {unit: II/Hus3, men: 619, chance: 100, from_turn: 1, area: W}
    - division: 1Hus
      unit: Hus4
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Hus4, men: 615}, {unit: II/Hus4, men: 615}]
    - division: 1Hus
      unit: 1Hus
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Hus, men: 400, off_board: true}]
    modifiers:
      Quality of 1Hus: 0.9
      Attacking in snow weather: 0.9
      Morale of Hus3: 0.98
      Hus3 finds its lane open: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [1, 1754, 12]
    - [2, 2122, 8]
    - [5, 2860, 12]
    - [5, 2849, 10]
    - [3, 2469, 10]
    - [3, 2461, 14]
    - [6, 3184, 8]
    - [6, 3173, 12]
    shares:
    - {unit: I/Hus2, fire: 526, came: 1, lost: 22}
    - {unit: II/Hus2, fire: 526, came: 1, lost: 22}
    - {unit: I/Hus3, fire: 540, came: 1, lost: 21}
    - {unit: II/Hus3, fire: 540, came: 1, lost: 21}
    - {unit: Art/1Hus, fire: 373, came: 1}
    seen: [Hus2, Hus3]
  defence:
    side: soviet
    divisions: {93RD: E3}
    groups:
    - division: 93RD
      unit: RR51
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR51, men: 389, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/RR51, men: 389, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: AT/93RD, men: 183, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 93RD
      unit: RR129
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR129, men: 411}, {unit: II/RR129, men: 411}]
    - division: 93RD
      unit: RR266
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR266, men: 417, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/RR266, men: 417, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 93RD
      unit: 93RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/93RD, men: 350, off_board: true}]
    dug_in: {93RD: 1}
    modifiers:
      Morale of RR51: 0.97
      Prepared positions of 93RD: 1.3
      RR51 is out of position at first: 0.75
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [1, 1677, 4]
    - [1, 1673, 9]
    - [5, 2738, 4]
    - [1, 1875, 7]
    - [1, 1867, 7]
    - [6, 3457, 6]
    - [4, 2654, 5]
    - [3, 2646, 6]
    shares:
    - {unit: I/RR51, fire: 491, came: 1, lost: 11}
    - {unit: II/RR51, fire: 491, came: 1, lost: 11}
    - {unit: AT/93RD, fire: 231, came: 1, lost: 4}
    - {unit: I/RR266, fire: 542, came: 1, lost: 11}
    - {unit: II/RR266, fire: 542, came: 1, lost: 11}
    - {unit: Art/93RD, fire: 403, came: 1}
    seen: [RR51, RR266]
  winner: soviet
  chance: 44
  roll: 78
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
      - {unit: I/PzR6, men: 538, vehicles: 26, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzR6, men: 538, vehicles: 21, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: AA/3Pz, men: 437, vehicles: 11, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 3Pz
      unit: PzG3
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG3, men: 700, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzG3, men: 700, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 3Pz
      unit: PzG394
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG394, men: 674}, {unit: II/PzG394, men: 674}]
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
      battalions: [{unit: I/Reit5, men: 745}, {unit: II/Reit5, men: 745}, {unit: StuG/4Cav, men: 192, vehicles: 12}]
    - division: 4Cav
      unit: Reit41
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Reit41, men: 800, chance: 100, from_turn: 1, area: NW}
      - {unit: II/Reit41, men: 800, chance: 100, from_turn: 1, area: NW}
    - division: 4Cav
      unit: 4Cav
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/4Cav, men: 500, off_board: true}]
    modifiers:
      Quality of 3Pz: 1.2
      Morale of PzR6: 0.94
      Attacking in snow weather: 0.9
      Armour in town: 0.85
      Armour in snow weather: 0.9
      On transport: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
      Quality of 4Cav: 1.1
    rounds:
    - [1, 5908, 22]
    - [2, 7150, 15]
    - [3, 8394, 20]
    - [2, 7113, 18]
    - [4, 8345, 20]
    - [2, 7072, 22]
    - [5, 9537, 15]
    - [6, 10754, 20]
    shares:
    - {unit: I/PzR6, fire: 1091, came: 1, lost: 13, wrecked: 2}
    - {unit: II/PzR6, fire: 899, came: 1, lost: 13, wrecked: 1}
    - {unit: AA/3Pz, fire: 672, came: 1, lost: 14, wrecked: 1}
    - {unit: I/PzG3, fire: 832, came: 1, lost: 27}
    - {unit: II/PzG3, fire: 832, came: 1, lost: 27}
    - {unit: Art/3Pz, fire: 871, came: 1}
    - {unit: VW17, fire: 1089, came: 1}
    - {unit: I/Reit41, fire: 792, came: 1, lost: 29}
    - {unit: II/Reit41, fire: 792, came: 1, lost: 29}
    - {unit: Art/4Cav, fire: 570, came: 1}
    seen: [PzR6, PzG3, Reit41]
  defence:
    side: soviet
    divisions: {41Gd: F3, 5Abn: F3}
    groups:
    - division: 41Gd
      unit: GR122
      order: MOB-E-NE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/GR122, men: 463, chance: 100, from_turn: 1, area: NE}
      - {unit: II/GR122, men: 463, chance: 100, from_turn: 1, area: NE}
      - {unit: AT/41Gd, men: 194, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 41Gd
      unit: GR124
      order: MOB-E-E-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/GR124, men: 480, chance: 100, from_turn: 1, area: E}
      - {unit: II/GR124, men: 480, chance: 100, from_turn: 1, area: E}
    - division: 41Gd
      unit: GR126
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR126, men: 463}, {unit: II/GR126, men: 463}]
    - division: 41Gd
      unit: 41Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/41Gd, men: 400, off_board: true}]
    - division: 5Abn
      unit: AbR1
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR1, men: 466, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/AbR1, men: 466, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: AT/5Abn, men: 195, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 5Abn
      unit: AbR11
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR11, men: 480, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/AbR11, men: 480, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 5Abn
      unit: AbR16
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/AbR16, men: 466}, {unit: II/AbR16, men: 466}]
    - division: 5Abn
      unit: 5Abn
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/5Abn, men: 400, off_board: true}]
    dug_in: {5Abn: 1}
    modifiers:
      Morale of GR122: 0.97
      Defending town: 1.25
      GR122 is out of position at first: 0.75
      Anti-tank guns against armour: 3.0
      On transport: 0.9
      GR124 is out of position at first: 0.75
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
      Morale of AbR1: 0.97
      Prepared positions of 5Abn: 1.3
    rounds:
    - [4, 7322, 13]
    - [1, 5111, 17]
    - [6, 9461, 18]
    - [2, 6791, 11]
    - [5, 9159, 14]
    - [5, 9136, 14]
    - [1, 5545, 20]
    - [6, 10260, 15]
    shares:
    - {unit: I/GR122, fire: 561, came: 1, lost: 15}
    - {unit: II/GR122, fire: 561, came: 1, lost: 15}
    - {unit: AT/41Gd, fire: 635, came: 1, lost: 6}
    - {unit: I/GR124, fire: 600, came: 1, lost: 16}
    - {unit: II/GR124, fire: 600, came: 1, lost: 16}
    - {unit: Art/41Gd, fire: 576, came: 1}
    - {unit: I/AbR1, fire: 735, came: 1, lost: 12}
    - {unit: II/AbR1, fire: 735, came: 1, lost: 12}
    - {unit: AT/5Abn, fire: 922, came: 1, lost: 4}
    - {unit: I/AbR11, fire: 780, came: 1, lost: 13}
    - {unit: II/AbR11, fire: 780, came: 1, lost: 13}
    - {unit: Art/5Abn, fire: 576, came: 1}
    seen: [GR122, GR124, AbR1, AbR11]
  winner: soviet
  chance: 40
  roll: 48
- event: fought
  at: H4
  edges: {23Pz: S, 1Pz: S}
  attack:
    side: axis
    divisions: {23Pz: I4, 1Pz: I4}
    groups:
    - division: 23Pz
      unit: PzR23
      order: MOB-N-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR23, men: 513, vehicles: 21, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzR23, men: 513, vehicles: 17, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: AA/23Pz, men: 390, vehicles: 9, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 23Pz
      unit: PzG126
      order: MOB-N-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG126, men: 656, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: II/PzG126, men: 656, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: 23Pz
      unit: PzG128
      order: RES
      rule: KR20
      deployment: REAR
      battalions:
      - {unit: I/PzG128, men: 639, chance: 75, from_turn: 5, area: S}
      - {unit: II/PzG128, men: 639, chance: 75, from_turn: 5, area: S}
    - division: 23Pz
      unit: 23Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/23Pz, men: 700, off_board: true}]
    - division: 1Pz
      unit: PzR1
      order: MOB-N-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR1, men: 503, vehicles: 22, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: II/PzR1, men: 503, vehicles: 17, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: AA/1Pz, men: 394, vehicles: 8, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: 1Pz
      unit: PzG1
      order: RES
      rule: KR20
      deployment: REAR
      battalions:
      - {unit: I/PzG1, men: 614, chance: 75, from_turn: 5, area: S}
      - {unit: II/PzG1, men: 614, chance: 75, from_turn: 5, area: S}
    - division: 1Pz
      unit: PzG113
      order: MOB-N-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG113, men: 612, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzG113, men: 612, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 1Pz
      unit: 1Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 23Pz: 1.2
      Morale of PzR23: 0.8
      23Pz is out of supply: 0.7
      Attacking in snow weather: 0.9
      Armour in town: 0.85
      Armour in snow weather: 0.9
      On transport: 1.1
      Morale of PzG128: 0.97
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
      Quality of 1Pz: 1.2
      Morale of PzR1: 0.8
      1Pz is out of supply: 0.7
      Morale of PzG1: 0.86
      Morale of PzG113: 0.93
    rounds:
    - [3, 5920, 28]
    - [5, 6780, 28]
    - [5, 6754, 18]
    - [2, 4976, 31]
    - [3, 7097, 34]
    - [2, 6008, 36]
    - [1, 4929, 45]
    - [4, 7474, 31]
    shares:
    - {unit: I/PzR23, fire: 533, came: 1, lost: 15, wrecked: 2}
    - {unit: II/PzR23, fire: 442, came: 1, lost: 15, wrecked: 1}
    - {unit: AA/23Pz, fire: 349, came: 1, lost: 15, wrecked: 1}
    - {unit: I/PzG126, fire: 546, came: 1, lost: 31}
    - {unit: II/PzG126, fire: 546, came: 1, lost: 31}
    - {unit: I/PzG128, fire: 469, came: 8, rolls: [84, 76, 79, 21], lost: 3}
    - {unit: II/PzG128, fire: 469, came: 5, rolls: [47], lost: 14}
    - {unit: Art/23Pz, fire: 610, came: 1}
    - {unit: I/PzR1, fire: 555, came: 1, lost: 14, wrecked: 2}
    - {unit: II/PzR1, fire: 441, came: 1, lost: 14, wrecked: 1}
    - {unit: AA/1Pz, fire: 342, came: 1, lost: 15, wrecked: 1}
    - {unit: I/PzG1, fire: 399, came: 5, rolls: [57], lost: 13}
    - {unit: II/PzG1, fire: 399, came: 5, rolls: [30], lost: 13}
    - {unit: I/PzG113, fire: 473, came: 1, lost: 29}
    - {unit: II/PzG113, fire: 473, came: 1, lost: 29}
    - {unit: Art/1Pz, fire: 610, came: 1}
    seen: [PzR23, PzG126, PzG128, PzR1, PzG1, PzG113]
  defence:
    side: soviet
    divisions: {1GMC: H4}
    groups:
    - division: 1GMC
      unit: GMB1
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GMB1, men: 900}, {unit: II/GMB1, men: 300, vehicles: 15}]
    - division: 1GMC
      unit: GMB2
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GMB2, men: 900, chance: 100, from_turn: 1, area: E, prepared: true}
      - {unit: II/GMB2, men: 300, vehicles: 15, chance: 100, from_turn: 1, area: E, prepared: true}
    - division: 1GMC
      unit: GMB3
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GMB3, men: 900, chance: 100, from_turn: 1, area: W, prepared: true}
      - {unit: II/GMB3, men: 300, vehicles: 15, chance: 100, from_turn: 1, area: W, prepared: true}
    - division: 1GMC
      unit: GTB9
      order: DEF-S-FORW
      rule: K36
      deployment: FORW
      battalions: [{unit: I/GTB9, men: 500, vehicles: 36, chance: 100, from_turn: 1, area: C, prepared: true}]
    - division: 1GMC
      unit: 1GMC
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1GMC, men: 600, off_board: true}, {unit: 19Art, men: 1200, off_board: true}]
    modifiers:
      Defending town: 1.25
      Prepared positions of 1GMC: 1.2
      Armour in town: 0.85
      Armour in snow weather: 0.9
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [4, 8952, 5]
    - [6, 11621, 9]
    - [1, 6248, 9]
    - [4, 8912, 4]
    - [5, 10234, 5]
    - [2, 7553, 9]
    - [6, 11535, 5]
    - [1, 6203, 9]
    shares:
    - {unit: I/GMB2, fire: 1350, came: 1, lost: 20}
    - {unit: II/GMB2, fire: 843, came: 1, lost: 4, wrecked: 1}
    - {unit: I/GMB3, fire: 1350, came: 1, lost: 20}
    - {unit: II/GMB3, fire: 843, came: 1, lost: 4, wrecked: 1}
    - {unit: I/GTB9, fire: 1974, came: 1, lost: 7, wrecked: 1}
    - {unit: Art/1GMC, fire: 864, came: 1}
    - {unit: 19Art, fire: 1728, came: 1}
    seen: [GMB2, GMB3, GTB9]
  winner: soviet
  chance: 24
  roll: 85
- {event: morale-checked, side: soviet, regiment: GR8, at: B7, needed: 81, roll: 58}
- {event: morale-checked, side: axis, regiment: PzR11, at: D3, needed: 97, roll: 87}
- {event: morale-checked, side: soviet, regiment: RR429, at: D3, needed: 96, roll: 76}
- {event: morale-checked, side: axis, regiment: PzR6, at: F3, needed: 94, roll: 70}
- {event: morale-checked, side: axis, regiment: PzR23, at: H4, needed: 67, roll: 53}
- {event: morale-checked, side: axis, regiment: PzR1, at: H4, needed: 66, roll: 8}
- {event: morale-checked, side: axis, regiment: PzG1, at: H4, needed: 80, roll: 27}
- {event: morale-checked, side: axis, regiment: PzG113, at: H4, needed: 88, roll: 43}
- {event: retreated, side: soviet, division: 4Gd, path: [B7, B8], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzG6, men: 4}
- {event: replaced, side: axis, regiment: PzPape, men: 16, vehicles: 3}
- {event: replaced, side: axis, regiment: VGPape, men: 6, vehicles: 1}
- {event: replaced, side: axis, regiment: PzG114, men: 4}
- {event: replaced, side: axis, regiment: PzG394, men: 6}
- {event: replaced, side: axis, regiment: Reit5, men: 12}
- {event: replaced, side: axis, regiment: H23b, men: 4}
- {event: replaced, side: axis, regiment: Hus4, men: 8}
- {event: replaced, side: axis, regiment: HMot3, men: 15}
- {event: replaced, side: soviet, regiment: GR107, men: 2}
- {event: replaced, side: soviet, regiment: GR116, men: 4}
- {event: replaced, side: soviet, regiment: RR431, men: 4}
- {event: replaced, side: soviet, regiment: RR129, men: 4}
- {event: replaced, side: soviet, regiment: RR1041, men: 2}
- {event: replaced, side: soviet, regiment: AbR16, men: 2}
- {event: replaced, side: soviet, regiment: GR186, men: 4}
- {event: replaced, side: soviet, regiment: GR208, men: 8}
- {event: replaced, side: soviet, regiment: RR382, men: 2}
- {event: replaced, side: soviet, regiment: RR924, men: 10}
- {event: replaced, side: soviet, regiment: GR126, men: 4}
- {event: replaced, side: soviet, regiment: TB181, men: 2}
- {event: replaced, side: soviet, regiment: MB16, men: 4}
- {event: sighted, side: axis, appeared: [B8, I3]}
- {event: sighted, side: soviet, appeared: [B7], left: [B6]}
- {event: changed-hands, sectors: [B7, I3]}
- {event: isolated, side: axis, division: 23Pz}
- {event: isolated, side: axis, division: 1Pz}
