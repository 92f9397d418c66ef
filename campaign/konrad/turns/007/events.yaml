# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-NE-FORW, SSPzG5: RES, SSPzG6: DEF-E-FORW}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-N-FORW, SSPzG9: RES, SSPzG10: DEF-NE-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: MOB-E-SE-FORW, Gren284: RES, Gren287: MOB-E-E-FORW}
- event: ordered
  side: axis
  division: 711ID
  orders: {Gren731: MOB-S-SW-FORW, Gren744: RES, Gren763: MOB-S-S-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-E-SE-FORW, VGPape: MOB-E-E-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: MOB-S-S-FORW, PzG4: RES, PzG114: MOB-S-SE-FORW}}
- {event: ordered, side: axis, division: 3Pz, orders: {PzR6: MOB-E-SE-FORW, PzG3: RES, PzG394: MOB-E-E-FORW}}
- event: ordered
  side: axis
  division: 23Pz
  orders: {PzR23: MOB-E-SE-FORW, PzG126: RES, PzG128: MOB-E-E-FORW}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: RES, PzG1: MOB-E-SE-FORW, PzG113: MOB-E-NE-FORW}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: MOB-E-E-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 3Cav, orders: {Reit31: MOB-N-NW-FORW, Reit32: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: MOB-S-S-FORW, H23b: RES}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: DEF-E-FORW, Hus3: RES, Hus4: DEF-SE-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: MOB-E-SE-FORW}}
- {event: assigned, side: axis, asset: StuPz219, to: VGPape}
- {event: assigned, side: axis, asset: VW17, to: 3Pz}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: MOB-N-NE-FORW, GR8: MOB-N-N-FORW, GR11: RES}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-NW-FORW, GR105: DEF-NE-FORW, GR107: RES}}
- {event: ordered, side: soviet, division: 40Gd, orders: {GR111: DEF-NW-FORW, GR116: RES, GR119: DEF-NE-FORW}}
- event: ordered
  side: soviet
  division: 52RD
  orders: {RR429: MOB-N-NW-FORW, RR431: MOB-N-N-FORW, RR439: RES}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: DEF-NW-FORW, RR129: RES, RR266: DEF-W-FORW}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: DEF-N-FORW, RR1039: DEF-NW-FORW, RR1041: RES}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-W-FORW, AbR11: RES, AbR16: DEF-SW-FORW}}
- event: ordered
  side: soviet
  division: 7Abn
  orders: {AbR18: MOB-N-NE-FORW, AbR21: RES, AbR29: MOB-N-N-FORW}
- event: ordered
  side: soviet
  division: 62Gd
  orders: {GR182: MOB-S-S-FORW, GR184: RES, GR186: MOB-S-SW-FORW}
- event: ordered
  side: soviet
  division: 69Gd
  orders: {GR204: MOB-S-SW-FORW, GR206: RES, GR208: MOB-S-S-FORW}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-N-FORW, RR201: DEF-NW-FORW, RR382: RES}}
- event: ordered
  side: soviet
  division: 252RD
  orders: {RR924: MOB-E-NE-FORW, RR928: MOB-E-E-FORW, RR932: RES}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-NE-FORW, GR263: RES, GR265: DEF-E-FORW}}
- event: ordered
  side: soviet
  division: 41Gd
  orders: {GR122: MOB-W-NW-FORW, GR124: RES, GR126: MOB-W-W-FORW}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: DEF-NW-FORW, TB170: RES, TB181: DEF-NE-FORW, MRB32: DEF-N-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: MOB-W-W-FORW, MB63: MOB-W-NW-FORW, MB64: RES, GTB41: MOB-W-SW-FORW}
- event: ordered
  side: soviet
  division: 1GMC
  orders: {GMB1: RES, GMB2: MOB-W-NW-FORW, GMB3: MOB-W-SW-FORW, GTB9: MOB-W-W-FORW}
- {event: marched, side: soviet, division: 7Abn, start: G4, to: F4, outcome: moved, initiative: 921}
- {event: marched, side: soviet, division: 52RD, start: E3, to: D3, outcome: took, initiative: 693}
- {event: marched, side: soviet, division: 41Gd, start: F4, to: F3, outcome: moved, initiative: 560}
- {event: marched, side: soviet, division: 69Gd, start: H4, to: I4, outcome: moved, initiative: 507}
- {event: marched, side: axis, division: 6Pz, start: C3, to: D3, outcome: attacked, initiative: 489}
- {event: marched, side: axis, division: 711ID, start: B4, to: C4, outcome: moved, initiative: 425}
- {event: marched, side: axis, division: 2Arm, start: H2, to: H3, outcome: moved, initiative: 397}
- {event: marched, side: axis, division: 3Pz, start: F2, to: F3, outcome: attacked, initiative: 397}
- {event: marched, side: axis, division: 4Cav, start: F2, to: F3, outcome: attacked, initiative: 374}
- {event: marched, side: soviet, division: 252RD, start: J3, to: J4, outcome: moved, initiative: 367}
- {event: marched, side: axis, division: Pape, start: B5, to: B6, outcome: attacked, initiative: 357}
- {event: marched, side: axis, division: 23ID, start: B3, to: C3, outcome: full, initiative: 332}
- {event: marched, side: axis, division: 3Cav, start: I2, to: H2, outcome: moved, initiative: 278}
- {event: marched, side: soviet, division: 62Gd, start: G3, to: H3, outcome: attacked, initiative: 260}
- {event: marched, side: soviet, division: 7MC, start: H4, to: H3, outcome: attacked, initiative: 226}
- {event: marched, side: axis, division: 23Pz, start: I3, to: I4, outcome: attacked, initiative: 205}
- {event: marched, side: soviet, division: 4Gd, start: B6, to: A6, outcome: pinned, initiative: 100}
- {event: marched, side: axis, division: 1Pz, start: I3, to: I4, outcome: attacked, initiative: 55}
- {event: marched, side: axis, division: 96ID, start: A5, to: A6, outcome: moved, initiative: 9}
- {event: marched, side: soviet, division: 1GMC, start: H5, to: H4, outcome: moved, initiative: 7}
- event: fought
  at: B6
  edges: {Pape: W}
  attack:
    side: axis
    divisions: {Pape: B5}
    groups:
    - division: Pape
      unit: PzPape
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzPape, men: 435, vehicles: 27, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzPape, men: 537, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: sPz503, men: 579, vehicles: 24, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: I/PzR24, men: 531, vehicles: 29, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: Pape
      unit: VGPape
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/VGPape, men: 543, chance: 100, from_turn: 1, area: W}
      - {unit: II/VGPape, men: 543, chance: 100, from_turn: 1, area: W}
      - {unit: StuG303, men: 386, vehicles: 26, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: StuPz219, men: 350, vehicles: 20, chance: 100, from_turn: 1, area: W, loaded: true}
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
      Morale of PzPape: 0.97
      Attacking in snow weather: 0.9
      Armour in snow weather: 0.9
      On transport: 1.1
      PzPape finds its lane open: 1.1
      Morale of VGPape: 0.96
      VGPape finds its lane open: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [2, 8076, 8]
    - [2, 8065, 8]
    - [1, 6629, 9]
    - [1, 6617, 9]
    - [1, 6608, 8]
    - [5, 10835, 6]
    - [4, 9409, 10]
    - [2, 7985, 7]
    shares:
    - {unit: I/PzPape, fire: 1362, came: 1, lost: 6, wrecked: 1}
    - {unit: II/PzPape, fire: 624, came: 1, lost: 12}
    - {unit: sPz503, fire: 1251, came: 1, lost: 8, wrecked: 1}
    - {unit: I/PzR24, fire: 1476, came: 1, lost: 7, wrecked: 1}
    - {unit: I/VGPape, fire: 568, came: 1, lost: 11}
    - {unit: II/VGPape, fire: 568, came: 1, lost: 11}
    - {unit: StuG303, fire: 1156, came: 1, lost: 5, wrecked: 1}
    - {unit: StuPz219, fire: 900, came: 1, lost: 5, wrecked: 1}
    - {unit: Art/Pape, fire: 570, came: 1}
    - {unit: VAK403, fire: 1026, came: 1}
    seen: [PzPape, VGPape]
  defence:
    side: soviet
    divisions: {4Gd: B6}
    groups:
    - division: 4Gd
      unit: GR3
      order: MOB-N-NE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/GR3, men: 462, chance: 100, from_turn: 1, area: NE}
      - {unit: II/GR3, men: 462, chance: 100, from_turn: 1, area: NE}
      - {unit: AT/4Gd, men: 194, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 4Gd
      unit: GR8
      order: MOB-N-N-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/GR8, men: 480, chance: 100, from_turn: 1, area: N}
      - {unit: II/GR8, men: 480, chance: 100, from_turn: 1, area: N}
    - division: 4Gd
      unit: GR11
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR11, men: 462}, {unit: II/GR11, men: 462}]
    - division: 4Gd
      unit: 4Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/4Gd, men: 400, off_board: true}]
    modifiers:
      Morale of GR3: 0.93
      GR3 is out of position at first: 0.75
      Anti-tank guns against armour: 3.0
      On transport: 0.9
      GR8 is out of position at first: 0.75
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [5, 2518, 13]
    - [6, 2831, 15]
    - [5, 2493, 13]
    - [1, 1905, 16]
    - [6, 3518, 11]
    - [1, 1886, 21]
    - [6, 3474, 13]
    - [3, 2657, 14]
    shares:
    - {unit: I/GR3, fire: 430, came: 1, lost: 28}
    - {unit: II/GR3, fire: 430, came: 1, lost: 28}
    - {unit: AT/4Gd, fire: 487, came: 1, lost: 10}
    - {unit: I/GR8, fire: 480, came: 1, lost: 30}
    - {unit: II/GR8, fire: 480, came: 1, lost: 30}
    - {unit: Art/4Gd, fire: 461, came: 1}
    seen: [GR3, GR8]
  winner: axis
  chance: 74
  roll: 4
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
      - {unit: I/PzR11, men: 550, vehicles: 26, chance: 100, from_turn: 1, area: N, loaded: true}
      - {unit: II/PzR11, men: 550, vehicles: 20, chance: 100, from_turn: 1, area: N, loaded: true}
      - {unit: AA/6Pz, men: 450, vehicles: 12, chance: 100, from_turn: 1, area: N, loaded: true}
    - division: 6Pz
      unit: PzG4
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG4, men: 700}, {unit: II/PzG4, men: 700}]
    - division: 6Pz
      unit: PzG114
      order: MOB-S-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG114, men: 700, chance: 100, from_turn: 1, area: NE, loaded: true}
      - {unit: II/PzG114, men: 700, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 6Pz
      unit: 6Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/6Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 6Pz: 1.2
      Attacking in snow weather: 0.9
      Armour in snow weather: 0.9
      On transport: 1.1
      PzG114 finds its lane open: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [1, 4129, 9]
    - [1, 4120, 8]
    - [3, 5869, 7]
    - [1, 4101, 11]
    - [2, 4967, 7]
    - [1, 4082, 10]
    - [5, 6688, 7]
    - [3, 5805, 7]
    shares:
    - {unit: I/PzR11, fire: 1369, came: 1, lost: 9, wrecked: 1}
    - {unit: II/PzR11, fire: 1080, came: 1, lost: 9, wrecked: 1}
    - {unit: AA/6Pz, fire: 748, came: 1, lost: 10, wrecked: 1}
    - {unit: I/PzG114, fire: 915, came: 1, lost: 19}
    - {unit: II/PzG114, fire: 915, came: 1, lost: 19}
    - {unit: Art/6Pz, fire: 871, came: 1}
    seen: [PzR11, PzG114]
  defence:
    side: soviet
    divisions: {52RD: D3}
    groups:
    - division: 52RD
      unit: RR429
      order: MOB-N-NW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR429, men: 422, chance: 100, from_turn: 1, area: W}
      - {unit: II/RR429, men: 422, chance: 100, from_turn: 1, area: W}
      - {unit: AT/52RD, men: 197, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 52RD
      unit: RR431
      order: MOB-N-N-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR431, men: 430, chance: 100, from_turn: 1, area: C}
      - {unit: II/RR431, men: 430, chance: 100, from_turn: 1, area: C}
    - division: 52RD
      unit: RR439
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR439, men: 422}, {unit: II/RR439, men: 422}]
    - division: 52RD
      unit: 52RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/52RD, men: 350, off_board: true}]
    modifiers:
      Morale of RR429: 0.98
      RR429 is out of position at first: 0.75
      Anti-tank guns against armour: 3.0
      On transport: 0.9
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [4, 2274, 9]
    - [3, 2264, 13]
    - [2, 1916, 13]
    - [2, 2188, 9]
    - [2, 2177, 11]
    - [3, 2549, 11]
    - [2, 2157, 11]
    - [6, 3280, 11]
    shares:
    - {unit: I/RR429, fire: 414, came: 1, lost: 20}
    - {unit: II/RR429, fire: 414, came: 1, lost: 20}
    - {unit: AT/52RD, fire: 521, came: 1, lost: 8}
    - {unit: I/RR431, fire: 430, came: 1, lost: 20}
    - {unit: II/RR431, fire: 430, came: 1, lost: 20}
    - {unit: Art/52RD, fire: 403, came: 1}
    seen: [RR429, RR431]
  winner: soviet
  chance: 70
  roll: 94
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
      - {unit: I/PzR6, men: 550, vehicles: 28, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzR6, men: 550, vehicles: 22, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: AA/3Pz, men: 450, vehicles: 12, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 3Pz
      unit: PzG3
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG3, men: 700}, {unit: II/PzG3, men: 700}]
    - division: 3Pz
      unit: PzG394
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG394, men: 700, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/PzG394, men: 700, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 3Pz
      unit: 3Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/3Pz, men: 700, off_board: true}, {unit: VW17, men: 700, off_board: true}]
    - division: 4Cav
      unit: Reit5
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Reit5, men: 771, chance: 100, from_turn: 1, area: W}
      - {unit: II/Reit5, men: 771, chance: 100, from_turn: 1, area: W}
      - {unit: StuG/4Cav, men: 196, vehicles: 13, chance: 100, from_turn: 1, area: W, loaded: true}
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
    modifiers:
      Quality of 3Pz: 1.2
      Attacking in snow weather: 0.9
      Armour in town: 0.85
      Armour in snow weather: 0.9
      On transport: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
      Quality of 4Cav: 1.1
      Morale of Reit5: 0.97
    rounds:
    - [6, 11855, 16]
    - [6, 11824, 18]
    - [6, 11796, 11]
    - [5, 10416, 21]
    - [3, 9032, 19]
    - [3, 9007, 22]
    - [3, 8980, 16]
    - [1, 6269, 22]
    shares:
    - {unit: I/PzR6, fire: 1245, came: 1, lost: 12, wrecked: 2}
    - {unit: II/PzR6, fire: 1000, came: 1, lost: 12, wrecked: 1}
    - {unit: AA/3Pz, fire: 748, came: 1, lost: 13, wrecked: 1}
    - {unit: I/PzG394, fire: 832, came: 1, lost: 26}
    - {unit: II/PzG394, fire: 832, came: 1, lost: 26}
    - {unit: Art/3Pz, fire: 871, came: 1}
    - {unit: VW17, fire: 1089, came: 1}
    - {unit: I/Reit5, fire: 740, came: 1, lost: 26}
    - {unit: II/Reit5, fire: 740, came: 1, lost: 26}
    - {unit: StuG/4Cav, fire: 452, came: 1, lost: 4, wrecked: 1}
    - {unit: Art/4Cav, fire: 570, came: 1}
    seen: [PzR6, PzG394, Reit5]
  defence:
    side: soviet
    divisions: {41Gd: F3, 5Abn: F3}
    groups:
    - division: 41Gd
      unit: GR122
      order: MOB-W-NW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/GR122, men: 480, chance: 100, from_turn: 1, area: N}
      - {unit: II/GR122, men: 480, chance: 100, from_turn: 1, area: N}
      - {unit: AT/41Gd, men: 200, chance: 100, from_turn: 1, area: N, loaded: true}
    - division: 41Gd
      unit: GR124
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR124, men: 480}, {unit: II/GR124, men: 480}]
    - division: 41Gd
      unit: GR126
      order: MOB-W-W-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/GR126, men: 480, chance: 100, from_turn: 1, area: C}
      - {unit: II/GR126, men: 480, chance: 100, from_turn: 1, area: C}
    - division: 41Gd
      unit: 41Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/41Gd, men: 400, off_board: true}]
    - division: 5Abn
      unit: AbR1
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR1, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/AbR1, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: AT/5Abn, men: 200, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 5Abn
      unit: AbR11
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/AbR11, men: 480}, {unit: II/AbR11, men: 480}]
    - division: 5Abn
      unit: AbR16
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR16, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/AbR16, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 5Abn
      unit: 5Abn
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/5Abn, men: 400, off_board: true}]
    modifiers:
      Defending town: 1.25
      GR122 is out of position at first: 0.75
      Anti-tank guns against armour: 3.0
      On transport: 0.9
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
      Prepared positions of 5Abn: 1.2
    rounds:
    - [5, 8669, 18]
    - [6, 9764, 13]
    - [1, 5244, 26]
    - [5, 9105, 12]
    - [3, 7893, 18]
    - [6, 10227, 18]
    - [4, 7847, 13]
    - [3, 7822, 17]
    shares:
    - {unit: I/GR122, fire: 600, came: 1, lost: 17}
    - {unit: II/GR122, fire: 600, came: 1, lost: 17}
    - {unit: AT/41Gd, fire: 675, came: 1, lost: 6}
    - {unit: I/GR126, fire: 600, came: 1, lost: 17}
    - {unit: II/GR126, fire: 600, came: 1, lost: 17}
    - {unit: Art/41Gd, fire: 576, came: 1}
    - {unit: I/AbR1, fire: 720, came: 1, lost: 14}
    - {unit: II/AbR1, fire: 720, came: 1, lost: 14}
    - {unit: AT/5Abn, fire: 900, came: 1, lost: 5}
    - {unit: I/AbR16, fire: 720, came: 1, lost: 14}
    - {unit: II/AbR16, fire: 720, came: 1, lost: 14}
    - {unit: Art/5Abn, fire: 576, came: 1}
    seen: [GR122, GR126, AbR1, AbR16]
  winner: soviet
  chance: 47
  roll: 87
- event: fought
  at: H3
  edges: {62Gd: N, 7MC: E}
  attack:
    side: soviet
    divisions: {62Gd: G3, 7MC: H4}
    groups:
    - division: 62Gd
      unit: GR182
      order: MOB-S-S-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GR182, men: 454, chance: 100, from_turn: 1, area: N}
      - {unit: II/GR182, men: 454, chance: 100, from_turn: 1, area: N}
      - {unit: AT/62Gd, men: 191, chance: 100, from_turn: 1, area: N, loaded: true}
    - division: 62Gd
      unit: GR184
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR184, men: 465}, {unit: II/GR184, men: 465}]
    - division: 62Gd
      unit: GR186
      order: MOB-S-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GR186, men: 469, chance: 100, from_turn: 1, area: NW}
      - {unit: II/GR186, men: 469, chance: 100, from_turn: 1, area: NW}
    - division: 62Gd
      unit: 62Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/62Gd, men: 400, off_board: true}]
    - division: 7MC
      unit: MB16
      order: MOB-W-W-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/MB16, men: 880, chance: 100, from_turn: 1, area: E, loaded: true}
      - {unit: II/MB16, men: 296, vehicles: 14, chance: 100, from_turn: 1, area: E, loaded: true}
    - division: 7MC
      unit: MB63
      order: MOB-W-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/MB63, men: 881, chance: 100, from_turn: 1, area: NE, loaded: true}
      - {unit: II/MB63, men: 296, vehicles: 14, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 7MC
      unit: MB64
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/MB64, men: 863}, {unit: II/MB64, men: 292, vehicles: 13}]
    - division: 7MC
      unit: GTB41
      order: MOB-W-SW-FORW
      rule: K32
      deployment: FORW
      battalions: [{unit: I/GTB41, men: 486, vehicles: 33, chance: 100, from_turn: 1, area: SE, loaded: true}]
    - division: 7MC
      unit: 7MC
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/7MC, men: 600, off_board: true}]
    modifiers:
      Attacking in snow weather: 0.9
      Attacking from two sides: 1.15
      GR182 finds its lane open: 1.1
      On transport: 1.1
      GR186 finds its lane open: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
      MB16 finds its lane open: 1.1
      Armour in snow weather: 0.9
      MB63 finds its lane open: 1.1
      Morale of GTB41: 0.99
    rounds:
    - [2, 7562, 9]
    - [1, 6220, 11]
    - [2, 7539, 9]
    - [1, 6198, 13]
    - [6, 11484, 7]
    - [6, 11471, 9]
    - [6, 11457, 9]
    - [6, 11441, 5]
    shares:
    - {unit: I/GR182, fire: 517, came: 1, lost: 7}
    - {unit: II/GR182, fire: 517, came: 1, lost: 7}
    - {unit: AT/62Gd, fire: 239, came: 1, lost: 3}
    - {unit: I/GR186, fire: 534, came: 1, lost: 7}
    - {unit: II/GR186, fire: 534, came: 1, lost: 7}
    - {unit: Art/62Gd, fire: 477, came: 1}
    - {unit: I/MB16, fire: 1102, came: 1, lost: 15}
    - {unit: II/MB16, fire: 777, came: 1, lost: 3}
    - {unit: I/MB63, fire: 1103, came: 1, lost: 15}
    - {unit: II/MB63, fire: 777, came: 1, lost: 3}
    - {unit: I/GTB41, fire: 1605, came: 1, lost: 5, wrecked: 1}
    - {unit: Art/7MC, fire: 715, came: 1}
    seen: [GR182, GR186, MB16, MB63, GTB41]
  defence:
    side: axis
    divisions: {2Arm: H3}
    groups:
    - division: 2Arm
      unit: HTk3
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/HTk3, men: 450, vehicles: 22}]
    - division: 2Arm
      unit: HMot3
      order: MOB-E-SE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/HMot3, men: 600, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: II/HMot3, men: 600, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: III/HMot3, men: 600, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: 2Arm
      unit: 2Arm
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/2Arm, men: 400, off_board: true}]
    modifiers:
      Quality of 2Arm: 0.9
      On transport: 0.9
      HMot3 is out of position at first: 0.75
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [3, 1507, 18]
    - [6, 1944, 15]
    - [4, 1489, 18]
    - [2, 1559, 15]
    - [5, 2092, 18]
    - [4, 1804, 21]
    - [2, 1521, 21]
    - [4, 1771, 21]
    shares:
    - {unit: I/HMot3, fire: 486, came: 1, lost: 52}
    - {unit: II/HMot3, fire: 486, came: 1, lost: 52}
    - {unit: III/HMot3, fire: 486, came: 1, lost: 52}
    - {unit: Art/2Arm, fire: 415, came: 1}
    seen: [HMot3]
  winner: soviet
  chance: 77
  roll: 15
- event: fought
  at: I4
  edges: {23Pz: W, 1Pz: W}
  attack:
    side: axis
    divisions: {23Pz: I3, 1Pz: I3}
    groups:
    - division: 23Pz
      unit: PzR23
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR23, men: 512, vehicles: 21, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzR23, men: 512, vehicles: 17, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: AA/23Pz, men: 398, vehicles: 9, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 23Pz
      unit: PzG126
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG126, men: 651}, {unit: II/PzG126, men: 651}]
    - division: 23Pz
      unit: PzG128
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG128, men: 656, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/PzG128, men: 656, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 23Pz
      unit: 23Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/23Pz, men: 700, off_board: true}]
    - division: 1Pz
      unit: PzR1
      order: RES
      rule: K24
      deployment: null
      battalions:
      - {unit: I/PzR1, men: 503, vehicles: 22}
      - {unit: II/PzR1, men: 503, vehicles: 17}
      - {unit: AA/1Pz, men: 394, vehicles: 8}
    - division: 1Pz
      unit: PzG1
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG1, men: 630, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzG1, men: 630, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 1Pz
      unit: PzG113
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG113, men: 628, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzG113, men: 628, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 1Pz
      unit: 1Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 23Pz: 1.2
      Morale of PzR23: 0.82
      Attacking in snow weather: 0.9
      Armour in snow weather: 0.9
      On transport: 1.1
      Morale of PzG128: 0.99
      PzG128 finds its lane open: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
      Quality of 1Pz: 1.2
      Morale of PzG1: 0.89
      Morale of PzG113: 0.95
      PzG113 finds its lane open: 1.1
    rounds:
    - [4, 8529, 15]
    - [1, 5956, 21]
    - [3, 8485, 15]
    - [6, 11006, 9]
    - [6, 10986, 15]
    - [1, 5906, 17]
    - [1, 5888, 19]
    - [4, 8387, 11]
    shares:
    - {unit: I/PzR23, fire: 918, came: 1, lost: 8, wrecked: 1}
    - {unit: II/PzR23, fire: 760, came: 1, lost: 8, wrecked: 1}
    - {unit: AA/23Pz, fire: 519, came: 1, lost: 8, wrecked: 1}
    - {unit: I/PzG128, fire: 849, came: 1, lost: 17}
    - {unit: II/PzG128, fire: 849, came: 1, lost: 17}
    - {unit: Art/23Pz, fire: 871, came: 1}
    - {unit: I/PzG1, fire: 666, came: 1, lost: 16}
    - {unit: II/PzG1, fire: 666, came: 1, lost: 16}
    - {unit: I/PzG113, fire: 780, came: 1, lost: 16}
    - {unit: II/PzG113, fire: 780, came: 1, lost: 16}
    - {unit: Art/1Pz, fire: 871, came: 1}
    seen: [PzR23, PzG128, PzG1, PzG113]
  defence:
    side: soviet
    divisions: {69Gd: I4}
    groups:
    - division: 69Gd
      unit: GR204
      order: MOB-S-SW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/GR204, men: 458, chance: 100, from_turn: 1, area: S}
      - {unit: II/GR204, men: 458, chance: 100, from_turn: 1, area: S}
      - {unit: AT/69Gd, men: 192, chance: 100, from_turn: 1, area: S, loaded: true}
    - division: 69Gd
      unit: GR206
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR206, men: 470}, {unit: II/GR206, men: 470}]
    - division: 69Gd
      unit: GR208
      order: MOB-S-S-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/GR208, men: 470, chance: 100, from_turn: 1, area: S}
      - {unit: II/GR208, men: 470, chance: 100, from_turn: 1, area: S}
    - division: 69Gd
      unit: 69Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/69Gd, men: 400, off_board: true}, {unit: Art/21GdC, men: 450, off_board: true}]
    modifiers:
      Morale of GR204: 0.98
      Anti-tank guns against armour: 3.0
      On transport: 0.9
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [6, 4322, 13]
    - [3, 3310, 9]
    - [5, 3795, 13]
    - [1, 2300, 17]
    - [3, 3266, 16]
    - [6, 4222, 8]
    - [4, 3238, 11]
    - [2, 2744, 15]
    shares:
    - {unit: I/GR204, fire: 449, came: 1, lost: 25}
    - {unit: II/GR204, fire: 449, came: 1, lost: 25}
    - {unit: AT/69Gd, fire: 508, came: 1, lost: 9}
    - {unit: I/GR208, fire: 470, came: 1, lost: 26}
    - {unit: II/GR208, fire: 470, came: 1, lost: 26}
    - {unit: Art/69Gd, fire: 461, came: 1}
    - {unit: Art/21GdC, fire: 518, came: 1}
    seen: [GR204, GR208]
  winner: axis
  chance: 72
  roll: 70
- {event: morale-checked, side: soviet, regiment: GR3, at: B6, needed: 85, roll: 5}
- {event: morale-checked, side: axis, regiment: HMot3, at: H3, needed: 95, roll: 9}
- {event: morale-checked, side: axis, regiment: PzR23, at: I4, needed: 81, roll: 33}
- {event: morale-checked, side: axis, regiment: PzG1, at: I4, needed: 92, roll: 82}
- {event: morale-checked, side: soviet, regiment: GR204, at: I4, needed: 97, roll: 66}
- {event: retreated, side: soviet, division: 4Gd, path: [B6, B7], cause: beaten}
- {event: retreated, side: axis, division: 2Arm, path: [H3, H2], cause: beaten}
- {event: retreated, side: soviet, division: 69Gd, path: [I4, I5], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzG5, men: 4}
- {event: replaced, side: axis, regiment: PzPape, men: 15, vehicles: 3}
- {event: replaced, side: axis, regiment: VGPape, men: 5, vehicles: 1}
- {event: replaced, side: axis, regiment: PzR23, men: 18, vehicles: 3}
- {event: replaced, side: axis, regiment: PzG126, men: 10}
- {event: rallied, side: axis, regiment: PzR1}
- {event: replaced, side: axis, regiment: H23b, men: 4}
- {event: replaced, side: axis, regiment: Hus3, men: 8}
- {event: replaced, side: soviet, regiment: GR107, men: 2}
- {event: replaced, side: soviet, regiment: GR116, men: 4}
- {event: replaced, side: soviet, regiment: RR439, men: 2}
- {event: replaced, side: soviet, regiment: RR129, men: 4}
- {event: replaced, side: soviet, regiment: RR1041, men: 2}
- {event: replaced, side: soviet, regiment: GR184, men: 4}
- {event: replaced, side: soviet, regiment: RR382, men: 4}
- {event: replaced, side: soviet, regiment: RR932, men: 6}
- {event: replaced, side: soviet, regiment: TB170, men: 2}
- {event: replaced, side: soviet, regiment: MB16, men: 1}
- {event: replaced, side: soviet, regiment: MB63, men: 1}
- {event: replaced, side: soviet, regiment: MB64, men: 6}
- {event: replaced, side: soviet, regiment: GTB41, men: 4, vehicles: 1}
- {event: arrived, side: soviet, unit: 2GMC, at: D8}
- {event: arrived, side: soviet, unit: ATB2}
- {event: sighted, side: axis, appeared: [A7, B7, C6, D3, H3, H4, I5, J4]}
- {event: sighted, side: soviet, appeared: [A6, B6, C3, H2, I4], left: [B5, I3]}
- {event: changed-hands, sectors: [B6, D3, H3, I4]}
