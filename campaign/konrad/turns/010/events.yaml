# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-SE-FORW, SSPzG5: DEF-NE-FORW, SSPzG6: RES}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-N-FORW, SSPzG9: RES, SSPzG10: DEF-NW-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: MOB-E-NE-FORW, Gren284: RES, Gren287: MOB-E-E-FORW}
- event: ordered
  side: axis
  division: 711ID
  orders: {Gren731: DEF-SE-FORW, Gren744: RES, Gren763: DEF-NE-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: RES, VGPape: MOB-N-N-FORW, Ney: MOB-N-NW-FORW}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: RES, PzG4: MOB-E-SE-FORW, PzG114: MOB-E-NE-FORW}}
- {event: ordered, side: axis, division: 3Pz, orders: {PzR6: MOB-E-E-FORW, PzG3: MOB-E-NE-FORW, PzG394: RES}}
- {event: ordered, side: axis, division: 23Pz, orders: {PzR23: RES, PzG126: DEF-NW-FORW, PzG128: DEF-N-FORW}}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: RES, PzG1: DEF-N-FORW, PzG113: RES}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: RES, Reit41: MOB-E-SE-FORW}}
- {event: ordered, side: axis, division: 3Cav, orders: {Reit31: MOB-N-NE-FORW, Reit32: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: MOB-E-NE-FORW, H23b: RES}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: RES, Hus3: DEF-E-FORW, Hus4: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: MOB-N-NW-FORW}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: MOB-W-SW-FORW, GR8: RES, GR11: MOB-W-W-FORW}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-NW-FORW, GR105: DEF-N-FORW, GR107: RES}}
- {event: ordered, side: soviet, division: 40Gd, orders: {GR111: DEF-NE-FORW, GR116: DEF-NW-FORW, GR119: RES}}
- {event: ordered, side: soviet, division: 52RD, orders: {RR429: DEF-NE-FORW, RR431: DEF-N-FORW, RR439: RES}}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: RES, RR129: DEF-NW-FORW, RR266: DEF-NE-FORW}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: MOB-E-E-FORW, RR1039: MOB-E-NE-FORW, RR1041: RES}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: RES, AbR11: DEF-SW-FORW, AbR16: DEF-W-FORW}}
- event: ordered
  side: soviet
  division: 7Abn
  orders: {AbR18: MOB-W-NW-FORW, AbR21: RES, AbR29: MOB-W-SW-FORW}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: DEF-SW-FORW, GR184: RES, GR186: DEF-SE-FORW}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-W-FORW, GR206: DEF-NW-FORW, GR208: RES}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-NE-FORW, RR201: RES, RR382: DEF-E-FORW}}
- {event: ordered, side: soviet, division: 252RD, orders: {RR924: DEF-N-FORW, RR928: DEF-NW-FORW, RR932: RES}}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-S-FORW, GR263: DEF-SE-FORW, GR265: RES}}
- event: ordered
  side: soviet
  division: 41Gd
  orders: {GR122: MOB-S-SW-FORW, GR124: MOB-S-SE-FORW, GR126: RES}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: DEF-SW-FORW, TB170: DEF-W-FORW, TB181: RES, MRB32: DEF-NW-FORW}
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
  orders: {GMB1: DEF-SE-FORW, GMB2: DEF-SW-FORW, GMB3: RES, GTB9: DEF-S-FORW}
- {event: marched, side: axis, division: 23ID, start: B3, to: B4, outcome: moved, initiative: 916}
- {event: marched, side: soviet, division: 7Abn, start: F4, to: F3, outcome: moved, initiative: 796}
- {event: marched, side: axis, division: 3Pz, start: F2, to: F3, outcome: attacked, initiative: 760}
- {event: marched, side: axis, division: 96ID, start: A6, to: A7, outcome: attacked, initiative: 586}
- {event: marched, side: soviet, division: 223RD, start: H4, to: H5, outcome: moved, initiative: 549}
- {event: marched, side: axis, division: 3Cav, start: H3, to: G3, outcome: attacked, initiative: 429}
- {event: marched, side: axis, division: 4Cav, start: F2, to: F3, outcome: attacked, initiative: 329}
- {event: marched, side: axis, division: 6Pz, start: D3, to: D4, outcome: moved, initiative: 262}
- {event: marched, side: axis, division: 2Arm, start: H3, to: G3, outcome: attacked, initiative: 246}
- {event: marched, side: axis, division: Pape, start: B7, to: A7, outcome: attacked, initiative: 212}
- {event: marched, side: soviet, division: 4Gd, start: A8, to: A7, outcome: moved, initiative: 105}
- {event: marched, side: soviet, division: 41Gd, start: F4, to: G4, outcome: moved, initiative: 101}
- event: fought
  at: A7
  edges: {96ID: W, Pape: S}
  attack:
    side: axis
    divisions: {96ID: A6, Pape: B7}
    groups:
    - division: 96ID
      unit: Gren283
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Gren283, men: 800, chance: 100, from_turn: 1, area: NW}
      - {unit: II/Gren283, men: 800, chance: 100, from_turn: 1, area: NW}
      - {unit: Pak/96ID, men: 200, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 96ID
      unit: Gren284
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Gren284, men: 800}, {unit: II/Gren284, men: 800}]
    - division: 96ID
      unit: Gren287
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Gren287, men: 800, chance: 100, from_turn: 1, area: W}
      - {unit: II/Gren287, men: 800, chance: 100, from_turn: 1, area: W}
    - division: 96ID
      unit: 96ID
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/96ID, men: 600, off_board: true}]
    - division: Pape
      unit: PzPape
      order: RES
      rule: K24
      deployment: null
      battalions:
      - {unit: I/PzPape, men: 424, vehicles: 26}
      - {unit: II/PzPape, men: 498}
      - {unit: sPz503, men: 566, vehicles: 23}
      - {unit: I/PzR24, men: 518, vehicles: 27}
    - division: Pape
      unit: VGPape
      order: MOB-N-N-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/VGPape, men: 508, chance: 100, from_turn: 1, area: S}
      - {unit: II/VGPape, men: 508, chance: 100, from_turn: 1, area: S}
      - {unit: StuG303, men: 377, vehicles: 25, chance: 100, from_turn: 1, area: S, loaded: true}
      - {unit: StuPz219, men: 338, vehicles: 17, chance: 100, from_turn: 1, area: S, loaded: true}
    - division: Pape
      unit: Ney
      order: MOB-N-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Ney, men: 500, chance: 100, from_turn: 1, area: SW}
      - {unit: II/Ney, men: 500, chance: 100, from_turn: 1, area: SW}
    - division: Pape
      unit: Pape
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/Pape, men: 500, off_board: true}, {unit: VAK403, men: 900, off_board: true}]
    modifiers:
      Quality of 96ID: 1.1
      Attacking from two sides: 1.15
      96ID crosses a river: 0.7
      Gren283 finds its lane open: 1.1
      On transport: 1.1
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Quality of Pape: 1.1
      Morale of VGPape: 0.86
      Armour in town: 0.85
      Ney finds its lane open: 1.1
    rounds:
    - [4, 10524, 27]
    - [1, 7347, 31]
    - [4, 10454, 28]
    - [3, 10426, 22]
    - [2, 8839, 22]
    - [4, 10373, 24]
    - [6, 13446, 17]
    - [5, 11870, 26]
    shares:
    - {unit: I/Gren283, fire: 779, came: 1, lost: 27}
    - {unit: II/Gren283, fire: 779, came: 1, lost: 27}
    - {unit: Pak/96ID, fire: 214, came: 1, lost: 6}
    - {unit: I/Gren287, fire: 708, came: 1, lost: 27}
    - {unit: II/Gren287, fire: 708, came: 1, lost: 27}
    - {unit: Art/96ID, fire: 689, came: 1}
    - {unit: I/VGPape, fire: 553, came: 1, lost: 17}
    - {unit: II/VGPape, fire: 553, came: 1, lost: 17}
    - {unit: StuG303, fire: 1094, came: 1, lost: 8, wrecked: 2}
    - {unit: StuPz219, fire: 760, came: 1, lost: 7, wrecked: 1}
    - {unit: I/Ney, fire: 696, came: 1, lost: 17}
    - {unit: II/Ney, fire: 696, came: 1, lost: 17}
    - {unit: Art/Pape, fire: 820, came: 1}
    - {unit: VAK403, fire: 1475, came: 1}
    seen: [Gren283, Gren287, VGPape, Ney]
  defence:
    side: soviet
    divisions: {4Gd: A7, 86Gd: A7}
    groups:
    - division: 4Gd
      unit: GR3
      order: MOB-W-SW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/GR3, men: 434, chance: 100, from_turn: 1, area: S}
      - {unit: II/GR3, men: 434, chance: 100, from_turn: 1, area: S}
      - {unit: AT/4Gd, men: 184, chance: 100, from_turn: 1, area: S, loaded: true}
    - division: 4Gd
      unit: GR8
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR8, men: 431}, {unit: II/GR8, men: 431}]
    - division: 4Gd
      unit: GR11
      order: MOB-W-W-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/GR11, men: 437, chance: 100, from_turn: 1, area: C}
      - {unit: II/GR11, men: 437, chance: 100, from_turn: 1, area: C}
    - division: 4Gd
      unit: 4Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/4Gd, men: 400, off_board: true}]
    - division: 86Gd
      unit: GR260
      order: DEF-S-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR260, men: 464, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/GR260, men: 464, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: AT/86Gd, men: 195, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 86Gd
      unit: GR263
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR263, men: 480, chance: 100, from_turn: 1, area: SE, prepared: true}
      - {unit: II/GR263, men: 480, chance: 100, from_turn: 1, area: SE, prepared: true}
    - division: 86Gd
      unit: GR265
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR265, men: 464}, {unit: II/GR265, men: 464}]
    - division: 86Gd
      unit: 86Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/86Gd, men: 400, off_board: true}, {unit: Art/10GdC, men: 450, off_board: true}]
    dug_in: {86Gd: 3}
    modifiers:
      Morale of GR3: 0.93
      Defending town: 1.25
      Anti-tank guns against armour: 3.0
      On transport: 0.9
      Morale of GR11: 0.93
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Morale of GR260: 0.97
      Prepared positions of 86Gd: 1.5
      GR263 is out of position at first: 0.75
    rounds:
    - [5, 10041, 18]
    - [6, 11320, 8]
    - [5, 9991, 13]
    - [2, 7744, 18]
    - [1, 6359, 17]
    - [4, 9056, 15]
    - [1, 6320, 18]
    - [4, 8994, 19]
    shares:
    - {unit: I/GR3, fire: 505, came: 1, lost: 15}
    - {unit: II/GR3, fire: 505, came: 1, lost: 15}
    - {unit: AT/4Gd, fire: 578, came: 1, lost: 6}
    - {unit: I/GR11, fire: 508, came: 1, lost: 16}
    - {unit: II/GR11, fire: 508, came: 1, lost: 16}
    - {unit: Art/4Gd, fire: 648, came: 1}
    - {unit: I/GR260, fire: 844, came: 1, lost: 13}
    - {unit: II/GR260, fire: 844, came: 1, lost: 13}
    - {unit: AT/86Gd, fire: 1064, came: 1, lost: 4}
    - {unit: I/GR263, fire: 900, came: 1, lost: 14}
    - {unit: II/GR263, fire: 900, came: 1, lost: 14}
    - {unit: Art/86Gd, fire: 648, came: 1}
    - {unit: Art/10GdC, fire: 729, came: 1}
    seen: [GR3, GR11, GR260, GR263]
  winner: soviet
  chance: 48
  roll: 67
- event: fought
  at: F3
  edges: {3Pz: W, 4Cav: W}
  attack:
    side: axis
    divisions: {3Pz: F2, 4Cav: F2}
    groups:
    - division: 3Pz
      unit: PzR6
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR6, men: 517, vehicles: 23, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/PzR6, men: 517, vehicles: 19, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: AA/3Pz, men: 414, vehicles: 9, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 3Pz
      unit: PzG3
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG3, men: 676, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzG3, men: 676, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 3Pz
      unit: PzG394
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG394, men: 659}, {unit: II/PzG394, men: 659}]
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
      battalions: [{unit: I/Reit5, men: 733}, {unit: II/Reit5, men: 733}, {unit: StuG/4Cav, men: 189, vehicles: 11}]
    - division: 4Cav
      unit: Reit41
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Reit41, men: 774, chance: 100, from_turn: 1, area: SW}
      - {unit: II/Reit41, men: 774, chance: 100, from_turn: 1, area: SW}
    - division: 4Cav
      unit: 4Cav
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/4Cav, men: 500, off_board: true}]
    modifiers:
      Quality of 3Pz: 1.2
      Morale of PzR6: 0.81
      Armour in town: 0.85
      On transport: 1.1
      Morale of PzG3: 0.99
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Quality of 4Cav: 1.1
    rounds:
    - [4, 9124, 16]
    - [6, 11831, 17]
    - [1, 6357, 18]
    - [6, 11772, 13]
    - [3, 9036, 20]
    - [2, 7659, 21]
    - [4, 8984, 16]
    - [6, 11653, 11]
    shares:
    - {unit: I/PzR6, fire: 1035, came: 1, lost: 11, wrecked: 1}
    - {unit: II/PzR6, fire: 871, came: 1, lost: 11, wrecked: 1}
    - {unit: AA/3Pz, fire: 587, came: 1, lost: 12, wrecked: 1}
    - {unit: I/PzG3, fire: 883, came: 1, lost: 24}
    - {unit: II/PzG3, fire: 883, came: 1, lost: 24}
    - {unit: Art/3Pz, fire: 1089, came: 1}
    - {unit: VW17, fire: 1361, came: 1}
    - {unit: I/Reit41, fire: 851, came: 1, lost: 25}
    - {unit: II/Reit41, fire: 851, came: 1, lost: 25}
    - {unit: Art/4Cav, fire: 713, came: 1}
    seen: [PzR6, PzG3, Reit41]
  defence:
    side: soviet
    divisions: {5Abn: F3, 7Abn: F3}
    groups:
    - division: 5Abn
      unit: AbR1
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/AbR1, men: 436}, {unit: II/AbR1, men: 436}, {unit: AT/5Abn, men: 185}]
    - division: 5Abn
      unit: AbR11
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR11, men: 468, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/AbR11, men: 468, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 5Abn
      unit: AbR16
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR16, men: 449, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/AbR16, men: 449, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 5Abn
      unit: 5Abn
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/5Abn, men: 400, off_board: true}]
    - division: 7Abn
      unit: AbR18
      order: MOB-W-NW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/AbR18, men: 480, chance: 100, from_turn: 1, area: N}
      - {unit: II/AbR18, men: 480, chance: 100, from_turn: 1, area: N}
      - {unit: AT/7Abn, men: 200, chance: 100, from_turn: 1, area: N, loaded: true}
    - division: 7Abn
      unit: AbR21
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/AbR21, men: 480}, {unit: II/AbR21, men: 480}]
    - division: 7Abn
      unit: AbR29
      order: MOB-W-SW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/AbR29, men: 480, chance: 100, from_turn: 1, area: S}
      - {unit: II/AbR29, men: 480, chance: 100, from_turn: 1, area: S}
    - division: 7Abn
      unit: 7Abn
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/7Abn, men: 400, off_board: true}]
    dug_in: {5Abn: 3}
    modifiers:
      Defending town: 1.25
      Prepared positions of 5Abn: 1.5
      Morale of AbR16: 0.96
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Anti-tank guns against armour: 3.0
      On transport: 0.9
    rounds:
    - [3, 7743, 17]
    - [3, 7716, 13]
    - [4, 7687, 16]
    - [2, 6519, 21]
    - [6, 9929, 13]
    - [6, 9903, 11]
    - [1, 5319, 20]
    - [2, 6430, 17]
    shares:
    - {unit: I/AbR11, fire: 878, came: 1, lost: 14}
    - {unit: II/AbR11, fire: 878, came: 1, lost: 14}
    - {unit: I/AbR16, fire: 808, came: 1, lost: 13}
    - {unit: II/AbR16, fire: 808, came: 1, lost: 13}
    - {unit: Art/5Abn, fire: 648, came: 1}
    - {unit: I/AbR18, fire: 600, came: 1, lost: 17}
    - {unit: II/AbR18, fire: 600, came: 1, lost: 17}
    - {unit: AT/7Abn, fire: 675, came: 1, lost: 6}
    - {unit: I/AbR29, fire: 600, came: 1, lost: 17}
    - {unit: II/AbR29, fire: 600, came: 1, lost: 17}
    - {unit: Art/7Abn, fire: 648, came: 1}
    seen: [AbR11, AbR16, AbR18, AbR29]
  winner: soviet
  chance: 50
  roll: 98
- event: fought
  at: G3
  edges: {3Cav: S, 2Arm: S}
  attack:
    side: axis
    divisions: {3Cav: H3, 2Arm: H3}
    groups:
    - division: 3Cav
      unit: Reit31
      order: MOB-N-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Reit31, men: 777, chance: 100, from_turn: 1, area: SE}
      - {unit: II/Reit31, men: 777, chance: 100, from_turn: 1, area: SE}
      - {unit: StuG/3Cav, men: 197, vehicles: 13, chance: 100, from_turn: 1, area: SE, loaded: true}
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
    - division: 2Arm
      unit: HTk3
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/HTk3, men: 450, vehicles: 22}]
    - division: 2Arm
      unit: HMot3
      order: MOB-N-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/HMot3, men: 536, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/HMot3, men: 536, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: III/HMot3, men: 536, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 2Arm
      unit: 2Arm
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/2Arm, men: 400, off_board: true}]
    modifiers:
      Quality of 3Cav: 1.1
      Morale of Reit31: 0.97
      On transport: 1.1
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Quality of 2Arm: 0.9
      Morale of HMot3: 0.92
    rounds:
    - [4, 4959, 10]
    - [6, 6430, 8]
    - [5, 5679, 12]
    - [2, 4185, 18]
    - [5, 5646, 12]
    - [5, 5628, 16]
    - [1, 3415, 12]
    - [2, 4134, 13]
    shares:
    - {unit: I/Reit31, fire: 829, came: 1, lost: 23}
    - {unit: II/Reit31, fire: 829, came: 1, lost: 23}
    - {unit: StuG/3Cav, fire: 657, came: 1, lost: 4, wrecked: 1}
    - {unit: Art/3Cav, fire: 713, came: 1}
    - {unit: I/HMot3, fire: 488, came: 1, lost: 17}
    - {unit: II/HMot3, fire: 488, came: 1, lost: 17}
    - {unit: III/HMot3, fire: 488, came: 1, lost: 17}
    - {unit: Art/2Arm, fire: 467, came: 1}
    seen: [Reit31, HMot3]
  defence:
    side: soviet
    divisions: {62Gd: G3}
    groups:
    - division: 62Gd
      unit: GR182
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR182, men: 431, chance: 100, from_turn: 1, area: W, prepared: true}
      - {unit: II/GR182, men: 431, chance: 100, from_turn: 1, area: W, prepared: true}
      - {unit: AT/62Gd, men: 182, chance: 100, from_turn: 1, area: W, prepared: true}
    - division: 62Gd
      unit: GR184
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR184, men: 450}, {unit: II/GR184, men: 450}]
    - division: 62Gd
      unit: GR186
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR186, men: 464, chance: 100, from_turn: 1, area: E, prepared: true}
      - {unit: II/GR186, men: 464, chance: 100, from_turn: 1, area: E, prepared: true}
    - division: 62Gd
      unit: 62Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/62Gd, men: 400, off_board: true}]
    modifiers:
      Morale of GR182: 0.93
      Prepared positions of 62Gd: 1.2
      Anti-tank guns against armour: 3.0
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [1, 2242, 9]
    - [1, 2234, 10]
    - [5, 3652, 9]
    - [6, 4116, 7]
    - [6, 4107, 6]
    - [6, 4094, 9]
    - [3, 3139, 4]
    - [3, 3129, 9]
    shares:
    - {unit: I/GR182, fire: 481, came: 1, lost: 15}
    - {unit: II/GR182, fire: 481, came: 1, lost: 15}
    - {unit: AT/62Gd, fire: 609, came: 1, lost: 5}
    - {unit: I/GR186, fire: 557, came: 1, lost: 17}
    - {unit: II/GR186, fire: 557, came: 1, lost: 17}
    - {unit: Art/62Gd, fire: 518, came: 1}
    seen: [GR182, GR186]
  winner: axis
  chance: 60
  roll: 35
- {event: morale-checked, side: axis, regiment: VGPape, at: A7, needed: 78, roll: 3}
- {event: morale-checked, side: soviet, regiment: GR3, at: A7, needed: 98, roll: 56}
- {event: morale-checked, side: soviet, regiment: GR11, at: A7, needed: 98, roll: 100}
- {event: shattered, side: soviet, regiment: GR11}
- {event: morale-checked, side: axis, regiment: PzR6, at: F3, needed: 70, roll: 50}
- {event: morale-checked, side: axis, regiment: HMot3, at: G3, needed: 98, roll: 75}
- {event: morale-checked, side: soviet, regiment: GR182, at: G3, needed: 90, roll: 90}
- {event: retreated, side: soviet, division: 62Gd, path: [G3, G4], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzG6, men: 4}
- {event: replaced, side: axis, regiment: PzG394, men: 8}
- {event: replaced, side: axis, regiment: Reit5, men: 14}
- {event: replaced, side: axis, regiment: Reit31, men: 1}
- {event: replaced, side: axis, regiment: H23b, men: 2}
- {event: replaced, side: axis, regiment: Hus2, men: 10}
- {event: replaced, side: soviet, regiment: GR8, men: 10}
- {event: replaced, side: soviet, regiment: GR107, men: 2}
- {event: replaced, side: soviet, regiment: GR119, men: 2}
- {event: replaced, side: soviet, regiment: RR439, men: 12}
- {event: replaced, side: soviet, regiment: RR51, men: 15}
- {event: replaced, side: soviet, regiment: RR1041, men: 2}
- {event: replaced, side: soviet, regiment: AbR1, men: 10}
- {event: replaced, side: soviet, regiment: GR208, men: 6}
- {event: replaced, side: soviet, regiment: RR201, men: 2}
- {event: replaced, side: soviet, regiment: RR932, men: 6}
- {event: replaced, side: soviet, regiment: GR265, men: 4}
- {event: replaced, side: soviet, regiment: GR126, men: 4}
- {event: replaced, side: soviet, regiment: TB181, men: 1}
- {event: replaced, side: soviet, regiment: MB63, men: 5}
- {event: replaced, side: soviet, regiment: GMB3, men: 2}
- {event: sighted, side: axis, appeared: [G4]}
- {event: sighted, side: soviet, appeared: [G3], left: [D3, H3]}
- {event: changed-hands, sectors: [G3]}
