# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-SE-FORW, SSPzG5: RES, SSPzG6: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-S-FORW, SSPzG9: RES, SSPzG10: DEF-SE-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-NE-FORW, Gren284: RES, Gren287: DEF-E-FORW}
- event: ordered
  side: axis
  division: 711ID
  orders: {Gren731: DEF-NE-FORW, Gren744: RES, Gren763: DEF-SE-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-N-N-FORW, VGPape: MOB-N-NE-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: MOB-S-SW-FORW, PzG4: RES, PzG114: MOB-S-SE-FORW}}
- {event: ordered, side: axis, division: 3Pz, orders: {PzR6: MOB-E-NE-FORW, PzG3: RES, PzG394: MOB-E-SE-FORW}}
- event: ordered
  side: axis
  division: 23Pz
  orders: {PzR23: RES, PzG126: MOB-W-W-FORW, PzG128: MOB-W-SW-FORW}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: MOB-W-W-FORW, PzG1: RES, PzG113: MOB-W-NW-FORW}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: MOB-E-NE-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 3Cav, orders: {Reit31: MOB-E-SE-FORW, Reit32: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: DEF-NE-FORW, H23b: RES}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: MOB-E-NE-FORW, Hus3: RES, Hus4: MOB-E-SE-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: MOB-E-E-FORW}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: MOB-N-NE-FORW, GR8: RES, GR11: MOB-N-N-FORW}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-N-FORW, GR105: DEF-NW-FORW, GR107: RES}}
- event: ordered
  side: soviet
  division: 40Gd
  orders: {GR111: MOB-E-E-FORW, GR116: RES, GR119: MOB-E-NE-FORW}
- event: ordered
  side: soviet
  division: 52RD
  orders: {RR429: RES, RR431: MOB-E-SE-FORW, RR439: MOB-E-E-FORW}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: DEF-NW-FORW, RR129: DEF-SW-FORW, RR266: RES}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: MOB-S-SW-FORW, RR1039: MOB-S-SE-FORW, RR1041: RES}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-SW-FORW, AbR11: RES, AbR16: DEF-W-FORW}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: DEF-N-FORW, AbR21: RES, AbR29: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: DEF-NW-FORW, GR184: DEF-SW-FORW, GR186: RES}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: RES, GR206: DEF-W-FORW, GR208: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-E-FORW, RR201: DEF-SE-FORW, RR382: RES}}
- {event: ordered, side: soviet, division: 252RD, orders: {RR924: DEF-NW-FORW, RR928: DEF-NE-FORW, RR932: RES}}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-SE-FORW, GR263: RES, GR265: DEF-SW-FORW}}
- event: ordered
  side: soviet
  division: 41Gd
  orders: {GR122: MOB-E-NE-FORW, GR124: RES, GR126: MOB-E-E-FORW}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: DEF-W-FORW, TB170: RES, TB181: DEF-NW-FORW, MRB32: DEF-SW-FORW}
- event: ordered
  side: soviet
  division: 2GMC
  orders: {GMB4: RES, GMB5: MOB-N-NW-FORW, GMB6: MOB-N-NE-FORW, GTB37: MOB-N-N-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: DEF-E-FORW, MB63: DEF-NE-FORW, MB64: RES, GTB41: DEF-SE-FORW}
- event: ordered
  side: soviet
  division: 1GMC
  orders: {GMB1: DEF-S-FORW, GMB2: RES, GMB3: DEF-SW-FORW, GTB9: DEF-SE-FORW}
- {event: assigned, side: soviet, asset: ATB2, to: TB110}
- {event: marched, side: axis, division: 2Arm, start: H2, to: H3, outcome: attacked, initiative: 959}
- {event: marched, side: soviet, division: 4Gd, start: B8, to: A8, outcome: moved, initiative: 935}
- {event: marched, side: soviet, division: 41Gd, start: F3, to: F4, outcome: moved, initiative: 866}
- {event: marched, side: axis, division: 3Cav, start: H2, to: H3, outcome: attacked, initiative: 851}
- {event: marched, side: soviet, division: 223RD, start: G4, to: H4, outcome: moved, initiative: 775}
- {event: marched, side: axis, division: 1Pz, start: I4, to: I3, outcome: attacked, initiative: 766}
- {event: marched, side: soviet, division: 2GMC, start: C8, to: B8, outcome: moved, initiative: 754}
- {event: marched, side: axis, division: 3Pz, start: F2, to: F3, outcome: attacked, initiative: 722}
- {event: marched, side: axis, division: 6Pz, start: C3, to: D3, outcome: attacked, initiative: 691}
- {event: marched, side: axis, division: 1Hus, start: E2, to: E3, outcome: attacked, initiative: 648}
- {event: marched, side: axis, division: 4Cav, start: F2, to: F3, outcome: attacked, initiative: 634}
- {event: marched, side: soviet, division: 40Gd, start: C6, to: C7, outcome: moved, initiative: 580}
- {event: marched, side: axis, division: 23Pz, start: I4, to: I3, outcome: attacked, initiative: 533}
- {event: marched, side: soviet, division: 52RD, start: D3, to: D4, outcome: pinned, initiative: 282}
- {event: marched, side: axis, division: Pape, start: B7, to: A7, outcome: attacked, initiative: 79}
- event: fought
  at: A7
  edges: {Pape: S}
  attack:
    side: axis
    divisions: {Pape: B7}
    groups:
    - division: Pape
      unit: PzPape
      order: MOB-N-N-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzPape, men: 432, vehicles: 27, chance: 100, from_turn: 1, area: S, loaded: true}
      - {unit: II/PzPape, men: 514, chance: 100, from_turn: 1, area: S, loaded: true}
      - {unit: sPz503, men: 576, vehicles: 24, chance: 100, from_turn: 1, area: S, loaded: true}
      - {unit: I/PzR24, men: 528, vehicles: 29, chance: 100, from_turn: 1, area: S, loaded: true}
    - division: Pape
      unit: VGPape
      order: MOB-N-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/VGPape, men: 522, chance: 100, from_turn: 1, area: SE}
      - {unit: II/VGPape, men: 522, chance: 100, from_turn: 1, area: SE}
      - {unit: StuG303, men: 384, vehicles: 26, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: StuPz219, men: 344, vehicles: 18, chance: 100, from_turn: 1, area: SE, loaded: true}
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
      Morale of PzPape: 0.95
      Armour in town: 0.85
      On transport: 1.1
      PzPape finds its lane open: 1.1
      Morale of VGPape: 0.93
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [4, 9736, 9]
    - [2, 8261, 9]
    - [1, 6791, 11]
    - [6, 12585, 11]
    - [5, 11111, 12]
    - [4, 9640, 8]
    - [2, 8180, 12]
    - [2, 8164, 13]
    shares:
    - {unit: I/PzPape, fire: 1399, came: 1, lost: 8, wrecked: 1}
    - {unit: II/PzPape, fire: 650, came: 1, lost: 16}
    - {unit: sPz503, fire: 1285, came: 1, lost: 10, wrecked: 1}
    - {unit: I/PzR24, fire: 1516, came: 1, lost: 10, wrecked: 2}
    - {unit: I/VGPape, fire: 534, came: 1, lost: 14}
    - {unit: II/VGPape, fire: 534, came: 1, lost: 14}
    - {unit: StuG303, fire: 1068, came: 1, lost: 7, wrecked: 1}
    - {unit: StuPz219, fire: 754, came: 1, lost: 6, wrecked: 1}
    - {unit: Art/Pape, fire: 713, came: 1}
    - {unit: VAK403, fire: 1283, came: 1}
    seen: [PzPape, VGPape]
  defence:
    side: soviet
    divisions: {86Gd: A7}
    groups:
    - division: 86Gd
      unit: GR260
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR260, men: 480, chance: 100, from_turn: 1, area: E, prepared: true}
      - {unit: II/GR260, men: 480, chance: 100, from_turn: 1, area: E, prepared: true}
      - {unit: AT/86Gd, men: 200, chance: 100, from_turn: 1, area: E, prepared: true}
    - division: 86Gd
      unit: GR263
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR263, men: 480}, {unit: II/GR263, men: 480}]
    - division: 86Gd
      unit: GR265
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR265, men: 480, chance: 100, from_turn: 1, area: W, prepared: true}
      - {unit: II/GR265, men: 480, chance: 100, from_turn: 1, area: W, prepared: true}
    - division: 86Gd
      unit: 86Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/86Gd, men: 400, off_board: true}, {unit: Art/10GdC, men: 450, off_board: true}]
    dug_in: {86Gd: 3}
    modifiers:
      Defending town: 1.25
      Prepared positions of 86Gd: 1.5
      Anti-tank guns against armour: 3.0
      GR265 is out of position at first: 0.75
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [1, 3956, 9]
    - [1, 3942, 13]
    - [1, 3928, 8]
    - [5, 6948, 9]
    - [6, 7829, 9]
    - [1, 4201, 8]
    - [2, 5085, 9]
    - [6, 7751, 4]
    shares:
    - {unit: I/GR260, fire: 900, came: 1, lost: 16}
    - {unit: II/GR260, fire: 900, came: 1, lost: 16}
    - {unit: AT/86Gd, fire: 1125, came: 1, lost: 5}
    - {unit: I/GR265, fire: 900, came: 1, lost: 16}
    - {unit: II/GR265, fire: 900, came: 1, lost: 16}
    - {unit: Art/86Gd, fire: 648, came: 1}
    - {unit: Art/10GdC, fire: 729, came: 1}
    seen: [GR260, GR265]
  winner: soviet
  chance: 66
  roll: 99
- event: fought
  at: D3
  edges: {6Pz: N}
  attack:
    side: axis
    divisions: {6Pz: C3}
    groups:
    - division: 6Pz
      unit: PzR11
      order: MOB-S-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR11, men: 533, vehicles: 24, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzR11, men: 533, vehicles: 18, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: AA/6Pz, men: 432, vehicles: 10, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 6Pz
      unit: PzG4
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG4, men: 684}, {unit: II/PzG4, men: 684}]
    - division: 6Pz
      unit: PzG114
      order: MOB-S-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG114, men: 683, chance: 100, from_turn: 1, area: NE, loaded: true}
      - {unit: II/PzG114, men: 683, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 6Pz
      unit: 6Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/6Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 6Pz: 1.2
      Morale of PzR11: 0.89
      On transport: 1.1
      PzR11 finds its lane open: 1.1
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [1, 4454, 7]
    - [3, 6353, 7]
    - [6, 8243, 3]
    - [2, 5382, 7]
    - [4, 6322, 6]
    - [1, 4418, 8]
    - [2, 5354, 7]
    - [6, 8173, 6]
    shares:
    - {unit: I/PzR11, fire: 1533, came: 1, lost: 7, wrecked: 1}
    - {unit: II/PzR11, fire: 1185, came: 1, lost: 7, wrecked: 1}
    - {unit: AA/6Pz, fire: 752, came: 1, lost: 7, wrecked: 1}
    - {unit: I/PzG114, fire: 902, came: 1, lost: 15}
    - {unit: II/PzG114, fire: 902, came: 1, lost: 15}
    - {unit: Art/6Pz, fire: 1089, came: 1}
    seen: [PzR11, PzG114]
  defence:
    side: soviet
    divisions: {52RD: D3}
    groups:
    - division: 52RD
      unit: RR429
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR429, men: 379}, {unit: II/RR429, men: 379}, {unit: AT/52RD, men: 180}]
    - division: 52RD
      unit: RR431
      order: MOB-E-SE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR431, men: 412, chance: 100, from_turn: 1, area: SE}
      - {unit: II/RR431, men: 412, chance: 100, from_turn: 1, area: SE}
    - division: 52RD
      unit: RR439
      order: MOB-E-E-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR439, men: 399, chance: 100, from_turn: 1, area: E}
      - {unit: II/RR439, men: 399, chance: 100, from_turn: 1, area: E}
    - division: 52RD
      unit: 52RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/52RD, men: 350, off_board: true}]
    modifiers:
      RR431 is out of position at first: 0.75
      Morale of RR439: 0.95
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [1, 1281, 12]
    - [6, 2366, 12]
    - [1, 1268, 16]
    - [2, 1698, 12]
    - [1, 1390, 12]
    - [3, 1974, 10]
    - [3, 1964, 12]
    - [5, 2245, 12]
    shares:
    - {unit: I/RR431, fire: 412, came: 1, lost: 27}
    - {unit: II/RR431, fire: 412, came: 1, lost: 27}
    - {unit: I/RR439, fire: 379, came: 1, lost: 26}
    - {unit: II/RR439, fire: 379, came: 1, lost: 26}
    - {unit: Art/52RD, fire: 454, came: 1}
    seen: [RR431, RR439]
  winner: axis
  chance: 75
  roll: 40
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
      - {unit: I/Hus2, men: 628, chance: 100, from_turn: 1, area: NW}
      - {unit: II/Hus2, men: 628, chance: 100, from_turn: 1, area: NW}
    - division: 1Hus
      unit: Hus3
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Hus3, men: 598}, {unit: II/Hus3, men: 598}]
    - division: 1Hus
      unit: Hus4
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Hus4, men: 619, chance: 100, from_turn: 1, area: SW}
      - {unit: II/Hus4, men: 619, chance: 100, from_turn: 1, area: SW}
    - division: 1Hus
      unit: 1Hus
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Hus, men: 400, off_board: true}]
    modifiers:
      Quality of 1Hus: 0.9
      Morale of Hus2: 0.93
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [1, 1843, 16]
    - [6, 3407, 12]
    - [6, 3392, 12]
    - [3, 2599, 12]
    - [6, 3363, 10]
    - [6, 3353, 12]
    - [2, 2184, 10]
    - [6, 3327, 10]
    shares:
    - {unit: I/Hus2, fire: 526, came: 1, lost: 24}
    - {unit: II/Hus2, fire: 526, came: 1, lost: 24}
    - {unit: I/Hus4, fire: 557, came: 1, lost: 23}
    - {unit: II/Hus4, fire: 557, came: 1, lost: 23}
    - {unit: Art/1Hus, fire: 467, came: 1}
    seen: [Hus2, Hus4]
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
      - {unit: I/RR51, men: 378, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/RR51, men: 378, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: AT/93RD, men: 179, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 93RD
      unit: RR129
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR129, men: 413, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/RR129, men: 413, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 93RD
      unit: RR266
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR266, men: 406}, {unit: II/RR266, men: 406}]
    - division: 93RD
      unit: 93RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/93RD, men: 350, off_board: true}]
    dug_in: {93RD: 2}
    modifiers:
      Morale of RR51: 0.94
      Prepared positions of 93RD: 1.4
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [5, 3266, 4]
    - [6, 3687, 5]
    - [6, 3675, 6]
    - [6, 3666, 5]
    - [3, 2812, 6]
    - [6, 3646, 5]
    - [1, 1959, 6]
    - [4, 2790, 5]
    shares:
    - {unit: I/RR51, fire: 497, came: 1, lost: 9}
    - {unit: II/RR51, fire: 497, came: 1, lost: 9}
    - {unit: AT/93RD, fire: 236, came: 1, lost: 4}
    - {unit: I/RR129, fire: 578, came: 1, lost: 10}
    - {unit: II/RR129, fire: 578, came: 1, lost: 10}
    - {unit: Art/93RD, fire: 454, came: 1}
    seen: [RR51, RR129]
  winner: soviet
  chance: 35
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
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR6, men: 525, vehicles: 24, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzR6, men: 525, vehicles: 20, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: AA/3Pz, men: 423, vehicles: 10, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 3Pz
      unit: PzG3
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG3, men: 673}, {unit: II/PzG3, men: 673}]
    - division: 3Pz
      unit: PzG394
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG394, men: 677, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzG394, men: 677, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 3Pz
      unit: 3Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/3Pz, men: 700, off_board: true}, {unit: VW17, men: 700, off_board: true}]
    - division: 4Cav
      unit: Reit5
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Reit5, men: 751, chance: 100, from_turn: 1, area: NW}
      - {unit: II/Reit5, men: 751, chance: 100, from_turn: 1, area: NW}
      - {unit: StuG/4Cav, men: 192, vehicles: 12, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 4Cav
      unit: Reit41
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Reit41, men: 771}, {unit: II/Reit41, men: 771}]
    - division: 4Cav
      unit: 4Cav
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/4Cav, men: 500, off_board: true}]
    modifiers:
      Quality of 3Pz: 1.2
      Morale of PzR6: 0.87
      Armour in town: 0.85
      On transport: 1.1
      PzR6 finds its lane open: 1.1
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Quality of 4Cav: 1.1
      Morale of Reit5: 0.98
      Reit5 finds its lane open: 1.1
    rounds:
    - [6, 13498, 11]
    - [5, 11924, 12]
    - [2, 8800, 11]
    - [3, 10332, 11]
    - [3, 10313, 16]
    - [4, 10293, 11]
    - [4, 10274, 13]
    - [4, 10255, 15]
    shares:
    - {unit: I/PzR6, fire: 1272, came: 1, lost: 8, wrecked: 1}
    - {unit: II/PzR6, fire: 1079, came: 1, lost: 8, wrecked: 1}
    - {unit: AA/3Pz, fire: 724, came: 1, lost: 9, wrecked: 1}
    - {unit: I/PzG394, fire: 894, came: 1, lost: 18}
    - {unit: II/PzG394, fire: 894, came: 1, lost: 18}
    - {unit: Art/3Pz, fire: 1089, came: 1}
    - {unit: VW17, fire: 1361, came: 1}
    - {unit: I/Reit5, fire: 891, came: 1, lost: 18}
    - {unit: II/Reit5, fire: 891, came: 1, lost: 18}
    - {unit: StuG/4Cav, fire: 575, came: 1, lost: 3, wrecked: 1}
    - {unit: Art/4Cav, fire: 713, came: 1}
    seen: [PzR6, PzG394, Reit5]
  defence:
    side: soviet
    divisions: {5Abn: F3}
    groups:
    - division: 5Abn
      unit: AbR1
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR1, men: 454, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/AbR1, men: 454, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: AT/5Abn, men: 191, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 5Abn
      unit: AbR11
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/AbR11, men: 467}, {unit: II/AbR11, men: 467}]
    - division: 5Abn
      unit: AbR16
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR16, men: 467, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/AbR16, men: 467, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 5Abn
      unit: 5Abn
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/5Abn, men: 400, off_board: true}]
    dug_in: {5Abn: 2}
    modifiers:
      Morale of AbR1: 0.95
      Defending town: 1.25
      Prepared positions of 5Abn: 1.4
      Anti-tank guns against armour: 3.0
      AbR16 is out of position at first: 0.75
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [2, 3686, 13]
    - [2, 3667, 11]
    - [5, 4940, 8]
    - [4, 4683, 9]
    - [3, 4663, 11]
    - [4, 4645, 9]
    - [3, 4626, 8]
    - [6, 5988, 9]
    shares:
    - {unit: I/AbR1, fire: 755, came: 1, lost: 18}
    - {unit: II/AbR1, fire: 755, came: 1, lost: 18}
    - {unit: AT/5Abn, fire: 953, came: 1, lost: 6}
    - {unit: I/AbR16, fire: 817, came: 1, lost: 18}
    - {unit: II/AbR16, fire: 817, came: 1, lost: 18}
    - {unit: Art/5Abn, fire: 648, came: 1}
    seen: [AbR1, AbR16]
  winner: soviet
  chance: 71
  roll: 97
- event: fought
  at: H3
  edges: {2Arm: W, 3Cav: W}
  attack:
    side: axis
    divisions: {2Arm: H2, 3Cav: H2}
    groups:
    - division: 2Arm
      unit: HTk3
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/HTk3, men: 450, vehicles: 22}]
    - division: 2Arm
      unit: HMot3
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/HMot3, men: 553, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/HMot3, men: 553, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: III/HMot3, men: 553, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 2Arm
      unit: 2Arm
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/2Arm, men: 400, off_board: true}]
    - division: 3Cav
      unit: Reit31
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Reit31, men: 800, chance: 100, from_turn: 1, area: SW}
      - {unit: II/Reit31, men: 800, chance: 100, from_turn: 1, area: SW}
      - {unit: StuG/3Cav, men: 200, vehicles: 14, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 3Cav
      unit: Reit32
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Reit32, men: 800}, {unit: II/Reit32, men: 800}]
    - division: 3Cav
      unit: 3Cav
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/3Cav, men: 500, off_board: true}]
    modifiers:
      Quality of 2Arm: 0.9
      Morale of HMot3: 0.95
      On transport: 1.1
      HMot3 finds its lane open: 1.1
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Quality of 3Cav: 1.1
    rounds:
    - [3, 5382, 10]
    - [5, 6174, 13]
    - [5, 6158, 12]
    - [2, 4540, 16]
    - [3, 5324, 12]
    - [5, 6108, 8]
    - [2, 4502, 17]
    - [4, 5281, 13]
    shares:
    - {unit: I/HMot3, fire: 572, came: 1, lost: 17}
    - {unit: II/HMot3, fire: 572, came: 1, lost: 17}
    - {unit: III/HMot3, fire: 572, came: 1, lost: 17}
    - {unit: Art/2Arm, fire: 467, came: 1}
    - {unit: I/Reit31, fire: 880, came: 1, lost: 23}
    - {unit: II/Reit31, fire: 880, came: 1, lost: 23}
    - {unit: StuG/3Cav, fire: 726, came: 1, lost: 4, wrecked: 1}
    - {unit: Art/3Cav, fire: 713, came: 1}
    seen: [HMot3, Reit31]
  defence:
    side: soviet
    divisions: {62Gd: H3}
    groups:
    - division: 62Gd
      unit: GR182
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR182, men: 447, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/GR182, men: 447, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: AT/62Gd, men: 188, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 62Gd
      unit: GR184
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR184, men: 467, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/GR184, men: 467, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 62Gd
      unit: GR186
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR186, men: 464}, {unit: II/GR186, men: 464}]
    - division: 62Gd
      unit: 62Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/62Gd, men: 400, off_board: true}]
    dug_in: {62Gd: 1}
    modifiers:
      Prepared positions of 62Gd: 1.3
      GR182 is out of position at first: 0.75
      Anti-tank guns against armour: 3.0
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [1, 2208, 9]
    - [5, 3613, 8]
    - [6, 4069, 9]
    - [4, 3587, 7]
    - [2, 3040, 8]
    - [1, 2496, 11]
    - [5, 4082, 6]
    - [6, 4602, 7]
    shares:
    - {unit: I/GR182, fire: 581, came: 1, lost: 16}
    - {unit: II/GR182, fire: 581, came: 1, lost: 16}
    - {unit: AT/62Gd, fire: 733, came: 1, lost: 6}
    - {unit: I/GR184, fire: 607, came: 1, lost: 17}
    - {unit: II/GR184, fire: 607, came: 1, lost: 17}
    - {unit: Art/62Gd, fire: 518, came: 1}
    seen: [GR182, GR184]
  winner: axis
  chance: 63
  roll: 46
- event: fought
  at: I3
  edges: {1Pz: E, 23Pz: E}
  attack:
    side: axis
    divisions: {1Pz: I4, 23Pz: I4}
    groups:
    - division: 1Pz
      unit: PzR1
      order: MOB-W-W-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR1, men: 489, vehicles: 20, chance: 100, from_turn: 1, area: E, loaded: true}
      - {unit: II/PzR1, men: 489, vehicles: 16, chance: 100, from_turn: 1, area: E, loaded: true}
      - {unit: AA/1Pz, men: 379, vehicles: 7, chance: 100, from_turn: 1, area: E, loaded: true}
    - division: 1Pz
      unit: PzG1
      order: RES
      rule: KR20
      deployment: REAR
      battalions:
      - {unit: I/PzG1, men: 601, chance: 75, from_turn: 5, area: E}
      - {unit: II/PzG1, men: 601, chance: 75, from_turn: 5, area: E}
    - division: 1Pz
      unit: PzG113
      order: MOB-W-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG113, men: 583, chance: 100, from_turn: 1, area: NE, loaded: true}
      - {unit: II/PzG113, men: 583, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 1Pz
      unit: 1Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Pz, men: 700, off_board: true}]
    - division: 23Pz
      unit: PzR23
      order: RES
      rule: KR20
      deployment: REAR
      battalions:
      - {unit: I/PzR23, men: 498, vehicles: 19, chance: 75, from_turn: 5, area: E}
      - {unit: II/PzR23, men: 498, vehicles: 16, chance: 75, from_turn: 5, area: E}
      - {unit: AA/23Pz, men: 375, vehicles: 8, chance: 75, from_turn: 5, area: E}
    - division: 23Pz
      unit: PzG126
      order: MOB-W-W-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG126, men: 625, chance: 100, from_turn: 1, area: E, loaded: true}
      - {unit: II/PzG126, men: 625, chance: 100, from_turn: 1, area: E, loaded: true}
    - division: 23Pz
      unit: PzG128
      order: MOB-W-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG128, men: 636, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: II/PzG128, men: 625, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: 23Pz
      unit: 23Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/23Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 1Pz: 1.2
      Morale of PzR1: 0.73
      1Pz is out of supply: 0.7
      On transport: 1.1
      Morale of PzG1: 0.8
      Morale of PzG113: 0.84
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Quality of 23Pz: 1.2
      Morale of PzR23: 0.73
      23Pz is out of supply: 0.7
      Morale of PzG126: 0.92
      Morale of PzG128: 0.91
    rounds:
    - [2, 5188, 28]
    - [6, 7905, 21]
    - [3, 6059, 27]
    - [3, 6035, 28]
    - [2, 6554, 40]
    - [1, 5725, 40]
    - [2, 6921, 37]
    - [4, 8109, 34]
    shares:
    - {unit: I/PzR1, fire: 673, came: 1, lost: 14, wrecked: 2}
    - {unit: II/PzR1, fire: 552, came: 1, lost: 14, wrecked: 1}
    - {unit: AA/1Pz, fire: 326, came: 1, lost: 14, wrecked: 1}
    - {unit: I/PzG1, fire: 404, came: 5, rolls: [7], lost: 13}
    - {unit: II/PzG1, fire: 404, came: 5, rolls: [62], lost: 13}
    - {unit: I/PzG113, fire: 453, came: 1, lost: 27}
    - {unit: II/PzG113, fire: 453, came: 1, lost: 27}
    - {unit: Art/1Pz, fire: 762, came: 1}
    - {unit: I/PzR23, fire: 585, came: 5, rolls: [40], lost: 6, wrecked: 1}
    - {unit: II/PzR23, fire: 503, came: 6, rolls: [84, 74], lost: 5}
    - {unit: AA/23Pz, fire: 304, came: 5, rolls: [72], lost: 6}
    - {unit: I/PzG126, fire: 531, came: 1, lost: 29}
    - {unit: II/PzG126, fire: 531, came: 1, lost: 29}
    - {unit: I/PzG128, fire: 535, came: 1, lost: 29}
    - {unit: II/PzG128, fire: 526, came: 1, lost: 29}
    - {unit: Art/23Pz, fire: 762, came: 1}
    seen: [PzR1, PzG1, PzG113, PzR23, PzG126, PzG128]
  defence:
    side: soviet
    divisions: {7MC: I3, 84RD: I3}
    groups:
    - division: 7MC
      unit: MB16
      order: DEF-E-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/MB16, men: 869, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/MB16, men: 294, vehicles: 14, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 7MC
      unit: MB63
      order: DEF-NE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/MB63, men: 866, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/MB63, men: 294, vehicles: 14, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 7MC
      unit: MB64
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/MB64, men: 867}, {unit: II/MB64, men: 294, vehicles: 13}]
    - division: 7MC
      unit: GTB41
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions: [{unit: I/GTB41, men: 485, vehicles: 33, chance: 100, from_turn: 1, area: S, prepared: true}]
    - division: 7MC
      unit: 7MC
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/7MC, men: 600, off_board: true}]
    - division: 84RD
      unit: RR41
      order: DEF-E-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR41, men: 415, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/RR41, men: 415, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: AT/84RD, men: 194, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 84RD
      unit: RR201
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR201, men: 430, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/RR201, men: 430, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 84RD
      unit: RR382
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR382, men: 418}, {unit: II/RR382, men: 418}]
    - division: 84RD
      unit: 84RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/84RD, men: 350, off_board: true}]
    modifiers:
      Prepared positions of 7MC: 1.2
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Morale of RR41: 0.97
      Prepared positions of 84RD: 1.2
      Anti-tank guns against armour: 3.0
    rounds:
    - [1, 6679, 9]
    - [4, 9524, 14]
    - [2, 8076, 14]
    - [3, 9484, 12]
    - [5, 10887, 9]
    - [3, 9449, 11]
    - [2, 8017, 11]
    - [4, 9413, 11]
    shares:
    - {unit: I/MB16, fire: 1043, came: 1, lost: 19}
    - {unit: II/MB16, fire: 827, came: 1, lost: 4, wrecked: 1}
    - {unit: I/MB63, fire: 1039, came: 1, lost: 19}
    - {unit: II/MB63, fire: 827, came: 1, lost: 4, wrecked: 1}
    - {unit: I/GTB41, fire: 1898, came: 1, lost: 6, wrecked: 1}
    - {unit: Art/7MC, fire: 778, came: 1}
    - {unit: I/RR41, fire: 483, came: 1, lost: 9}
    - {unit: II/RR41, fire: 483, came: 1, lost: 9}
    - {unit: AT/84RD, fire: 677, came: 1, lost: 3}
    - {unit: I/RR201, fire: 516, came: 1, lost: 9}
    - {unit: II/RR201, fire: 516, came: 1, lost: 9}
    - {unit: Art/84RD, fire: 454, came: 1}
    seen: [MB16, MB63, GTB41, RR41, RR201]
  winner: soviet
  chance: 26
  roll: 38
- {event: morale-checked, side: axis, regiment: PzPape, at: A7, needed: 97, roll: 100}
- {event: shattered, side: axis, regiment: PzPape}
- {event: morale-checked, side: axis, regiment: VGPape, at: A7, needed: 92, roll: 78}
- {event: morale-checked, side: axis, regiment: PzR11, at: D3, needed: 94, roll: 96}
- {event: shattered, side: axis, regiment: PzR11}
- {event: morale-checked, side: soviet, regiment: RR431, at: D3, needed: 99, roll: 57}
- {event: morale-checked, side: soviet, regiment: RR439, at: D3, needed: 88, roll: 34}
- {event: morale-checked, side: axis, regiment: Hus2, at: E3, needed: 89, roll: 78}
- {event: morale-checked, side: axis, regiment: PzR6, at: F3, needed: 83, roll: 70}
- {event: morale-checked, side: axis, regiment: PzR1, at: I3, needed: 52, roll: 86}
- {event: shattered, side: axis, regiment: PzR1}
- {event: morale-checked, side: axis, regiment: PzG1, at: I3, needed: 68, roll: 1}
- {event: morale-checked, side: axis, regiment: PzG113, at: I3, needed: 71, roll: 91}
- {event: shattered, side: axis, regiment: PzG113}
- {event: morale-checked, side: axis, regiment: PzR23, at: I3, needed: 57, roll: 72}
- {event: shattered, side: axis, regiment: PzR23}
- {event: morale-checked, side: axis, regiment: PzG126, at: I3, needed: 86, roll: 59}
- {event: morale-checked, side: axis, regiment: PzG128, at: I3, needed: 85, roll: 35}
- {event: retreated, side: soviet, division: 52RD, path: [D3, E3], cause: beaten}
- {event: retreated, side: soviet, division: 62Gd, path: [H3, G3], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzG5, men: 4}
- {event: replaced, side: axis, regiment: PzG4, men: 4}
- {event: replaced, side: axis, regiment: PzG3, men: 6}
- {event: replaced, side: axis, regiment: Reit41, men: 6}
- {event: replaced, side: axis, regiment: Reit31, men: 1}
- {event: replaced, side: axis, regiment: H23b, men: 4}
- {event: replaced, side: axis, regiment: Hus3, men: 10}
- {event: replaced, side: soviet, regiment: GR8, men: 12}
- {event: replaced, side: soviet, regiment: GR107, men: 2}
- {event: replaced, side: soviet, regiment: GR116, men: 2}
- {event: replaced, side: soviet, regiment: RR266, men: 4}
- {event: replaced, side: soviet, regiment: RR1041, men: 2}
- {event: replaced, side: soviet, regiment: AbR11, men: 2}
- {event: replaced, side: soviet, regiment: GR204, men: 12}
- {event: replaced, side: soviet, regiment: RR382, men: 2}
- {event: replaced, side: soviet, regiment: RR932, men: 6}
- {event: replaced, side: soviet, regiment: GR124, men: 4}
- {event: replaced, side: soviet, regiment: TB170, men: 1}
- {event: replaced, side: soviet, regiment: MB64, men: 3}
- {event: replaced, side: soviet, regiment: GMB2, men: 2}
- {event: sighted, side: axis, appeared: [C7, G3]}
- {event: sighted, side: soviet, appeared: [D3, H3]}
- {event: changed-hands, sectors: [D3, H3]}
