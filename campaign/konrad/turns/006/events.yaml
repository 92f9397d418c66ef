# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-SE-FORW, SSPzG5: DEF-E-FORW, SSPzG6: RES}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-NE-FORW, SSPzG9: RES, SSPzG10: DEF-NW-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-SE-FORW, Gren284: RES, Gren287: DEF-S-FORW}
- event: ordered
  side: axis
  division: 711ID
  orders: {Gren731: MOB-S-SE-FORW, Gren744: RES, Gren763: MOB-S-SW-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-E-NE-FORW, VGPape: MOB-E-SE-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: MOB-E-E-FORW, PzG4: RES, PzG114: MOB-E-NE-FORW}}
- event: ordered
  side: axis
  division: 23Pz
  orders: {PzR23: MOB-S-SW-FORW, PzG126: MOB-S-SE-FORW, PzG128: RES}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: RES, PzG1: MOB-S-S-FORW, PzG113: MOB-S-SE-FORW}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: DEF-E-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 3Cav, orders: {Reit31: MOB-S-SW-FORW, Reit32: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: DEF-NW-FORW, H23b: RES}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: RES, Hus3: MOB-E-SE-FORW, Hus4: MOB-E-NE-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: MOB-E-NE-FORW}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-W-FORW, GR8: RES, GR11: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-NW-FORW, GR105: DEF-N-FORW, GR107: RES}}
- {event: ordered, side: soviet, division: 40Gd, orders: {GR111: RES, GR116: DEF-NW-FORW, GR119: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 52RD, orders: {RR429: DEF-SW-FORW, RR431: RES, RR439: DEF-W-FORW}}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: MOB-N-N-FORW, RR129: MOB-N-NW-FORW, RR266: RES}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: DEF-S-FORW, RR1039: DEF-SW-FORW, RR1041: RES}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: MOB-W-NW-FORW, AbR11: RES, AbR16: MOB-W-W-FORW}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: DEF-N-FORW, AbR21: RES, AbR29: DEF-NE-FORW}}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: DEF-SE-FORW, GR184: RES, GR186: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-SW-FORW, GR206: RES, GR208: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-N-FORW, RR201: RES, RR382: DEF-NE-FORW}}
- event: ordered
  side: soviet
  division: 252RD
  orders: {RR924: MOB-W-W-FORW, RR928: RES, RR932: MOB-W-SW-FORW}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-SE-FORW, GR263: RES, GR265: DEF-E-FORW}}
- {event: ordered, side: soviet, division: 41Gd, orders: {GR122: DEF-N-FORW, GR124: RES, GR126: DEF-NW-FORW}}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: DEF-W-FORW, TB170: DEF-NW-FORW, TB181: RES, MRB32: DEF-SW-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: DEF-NW-FORW, MB63: DEF-SW-FORW, MB64: RES, GTB41: DEF-W-FORW}
- event: ordered
  side: soviet
  division: 1GMC
  orders: {GMB1: RES, GMB2: MOB-W-W-FORW, GMB3: MOB-W-NW-FORW, GTB9: MOB-W-SW-FORW}
- {event: assigned, side: soviet, asset: 19Art, to: 1GMC}
- {event: marched, side: soviet, division: 5Abn, start: F4, to: F3, outcome: moved, initiative: 986}
- {event: marched, side: axis, division: 711ID, start: A4, to: B4, outcome: moved, initiative: 777}
- {event: marched, side: axis, division: 1Pz, start: H3, to: I3, outcome: attacked, initiative: 740}
- {event: marched, side: axis, division: 2Arm, start: H1, to: H2, outcome: moved, initiative: 566}
- {event: marched, side: axis, division: 6Pz, start: C2, to: C3, outcome: moved, initiative: 565}
- {event: marched, side: axis, division: Pape, start: B4, to: B5, outcome: attacked, initiative: 485}
- {event: marched, side: soviet, division: 93RD, start: F3, to: E3, outcome: moved, initiative: 295}
- {event: marched, side: axis, division: 23Pz, start: H3, to: I3, outcome: attacked, initiative: 237}
- {event: marched, side: axis, division: 1Hus, start: E2, to: E3, outcome: attacked, initiative: 231}
- {event: marched, side: axis, division: 3Cav, start: H2, to: I2, outcome: moved, initiative: 169}
- {event: marched, side: soviet, division: 252RD, start: I3, to: I2, outcome: pinned, initiative: 152}
- {event: marched, side: soviet, division: 1GMC, start: H6, to: H5, outcome: moved, initiative: 108}
- event: fought
  at: B5
  edges: {Pape: W}
  attack:
    side: axis
    divisions: {Pape: B4}
    groups:
    - division: Pape
      unit: PzPape
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzPape, men: 439, vehicles: 28, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzPape, men: 554, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: sPz503, men: 585, vehicles: 24, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: I/PzR24, men: 536, vehicles: 30, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: Pape
      unit: VGPape
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/VGPape, men: 558, chance: 100, from_turn: 1, area: SW}
      - {unit: II/VGPape, men: 558, chance: 100, from_turn: 1, area: SW}
      - {unit: StuG303, men: 390, vehicles: 26, chance: 100, from_turn: 1, area: SW, loaded: true}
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
      Morale of PzPape: 0.99
      Armour in hills: 0.75
      Armour in fog weather: 0.9
      On transport: 1.1
      PzPape finds its lane open: 1.1
      Morale of VGPape: 0.98
      Artillery in fog weather: 0.6
      Firing from off the board: 0.9
    rounds:
    - [2, 6561, 10]
    - [6, 10014, 6]
    - [1, 5384, 12]
    - [5, 8825, 10]
    - [1, 5361, 11]
    - [2, 6492, 14]
    - [6, 9902, 11]
    - [5, 8739, 9]
    shares:
    - {unit: I/PzPape, fire: 1199, came: 1, lost: 8, wrecked: 2}
    - {unit: II/PzPape, fire: 730, came: 1, lost: 17}
    - {unit: sPz503, fire: 1065, came: 1, lost: 11, wrecked: 1}
    - {unit: I/PzR24, fire: 1296, came: 1, lost: 10, wrecked: 2}
    - {unit: I/VGPape, fire: 602, came: 1, lost: 15}
    - {unit: II/VGPape, fire: 602, came: 1, lost: 15}
    - {unit: StuG303, fire: 895, came: 1, lost: 7, wrecked: 1}
    - {unit: Art/Pape, fire: 475, came: 1}
    - {unit: VAK403, fire: 855, came: 1}
    seen: [PzPape, VGPape]
  defence:
    side: soviet
    divisions: {4Gd: B5}
    groups:
    - division: 4Gd
      unit: GR3
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR3, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/GR3, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: AT/4Gd, men: 200, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 4Gd
      unit: GR8
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR8, men: 480}, {unit: II/GR8, men: 480}]
    - division: 4Gd
      unit: GR11
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR11, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/GR11, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 4Gd
      unit: 4Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/4Gd, men: 400, off_board: true}]
    dug_in: {4Gd: 3}
    modifiers:
      Defending hills: 1.3
      Prepared positions of 4Gd: 1.5
      GR3 is out of position at first: 0.75
      Anti-tank guns against armour: 3.0
      Artillery in fog weather: 0.6
      Firing from off the board: 0.9
    rounds:
    - [1, 3222, 9]
    - [1, 3210, 13]
    - [1, 3193, 8]
    - [2, 4503, 9]
    - [1, 3691, 9]
    - [6, 6835, 4]
    - [5, 6029, 9]
    - [4, 5223, 8]
    shares:
    - {unit: I/GR3, fire: 936, came: 1, lost: 18}
    - {unit: II/GR3, fire: 936, came: 1, lost: 18}
    - {unit: AT/4Gd, fire: 1170, came: 1, lost: 6}
    - {unit: I/GR11, fire: 936, came: 1, lost: 18}
    - {unit: II/GR11, fire: 936, came: 1, lost: 18}
    - {unit: Art/4Gd, fire: 449, came: 1}
    seen: [GR3, GR11]
  winner: axis
  chance: 66
  roll: 6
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
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Hus3, men: 650, chance: 100, from_turn: 1, area: SW}
      - {unit: II/Hus3, men: 650, chance: 100, from_turn: 1, area: SW}
    - division: 1Hus
      unit: Hus4
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Hus4, men: 650, chance: 100, from_turn: 1, area: NW}
      - {unit: II/Hus4, men: 650, chance: 100, from_turn: 1, area: NW}
    - division: 1Hus
      unit: 1Hus
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Hus, men: 400, off_board: true}]
    modifiers: {Quality of 1Hus: 0.9, Artillery in fog weather: 0.6, Firing from off the board: 0.9}
    rounds:
    - [4, 2651, 16]
    - [4, 2635, 16]
    - [4, 2623, 16]
    - [4, 2607, 16]
    - [6, 3374, 12]
    - [2, 2196, 24]
    - [1, 1794, 20]
    - [4, 2543, 20]
    shares:
    - {unit: I/Hus3, fire: 585, came: 1, lost: 35}
    - {unit: II/Hus3, fire: 585, came: 1, lost: 35}
    - {unit: I/Hus4, fire: 585, came: 1, lost: 35}
    - {unit: II/Hus4, fire: 585, came: 1, lost: 35}
    - {unit: Art/1Hus, fire: 311, came: 1}
    seen: [Hus3, Hus4]
  defence:
    side: soviet
    divisions: {52RD: E3, 93RD: E3}
    groups:
    - division: 52RD
      unit: RR429
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR429, men: 430, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/RR429, men: 430, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: AT/52RD, men: 200, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 52RD
      unit: RR431
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR431, men: 430}, {unit: II/RR431, men: 430}]
    - division: 52RD
      unit: RR439
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR439, men: 430, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/RR439, men: 430, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 52RD
      unit: 52RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/52RD, men: 350, off_board: true}]
    - division: 93RD
      unit: RR51
      order: MOB-N-N-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR51, men: 398, chance: 100, from_turn: 1, area: N}
      - {unit: II/RR51, men: 398, chance: 100, from_turn: 1, area: N}
      - {unit: AT/93RD, men: 187, chance: 100, from_turn: 1, area: N, loaded: true}
    - division: 93RD
      unit: RR129
      order: MOB-N-NW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR129, men: 418, chance: 100, from_turn: 1, area: N}
      - {unit: II/RR129, men: 418, chance: 100, from_turn: 1, area: N}
    - division: 93RD
      unit: RR266
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR266, men: 416}, {unit: II/RR266, men: 416}]
    - division: 93RD
      unit: 93RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/93RD, men: 350, off_board: true}]
    dug_in: {52RD: 3}
    modifiers:
      Prepared positions of 52RD: 1.5
      RR439 is out of position at first: 0.75
      Artillery in fog weather: 0.6
      Firing from off the board: 0.9
      Morale of RR51: 0.96
      On transport: 0.9
    rounds:
    - [4, 4924, 8]
    - [4, 4913, 10]
    - [3, 4904, 10]
    - [2, 4428, 12]
    - [4, 5198, 8]
    - [6, 6740, 9]
    - [6, 6730, 8]
    - [5, 5944, 10]
    shares:
    - {unit: I/RR429, fire: 645, came: 1, lost: 8}
    - {unit: II/RR429, fire: 645, came: 1, lost: 8}
    - {unit: AT/52RD, fire: 300, came: 1, lost: 3}
    - {unit: I/RR439, fire: 645, came: 1, lost: 8}
    - {unit: II/RR439, fire: 645, came: 1, lost: 8}
    - {unit: Art/52RD, fire: 302, came: 1}
    - {unit: I/RR51, fire: 382, came: 1, lost: 9}
    - {unit: II/RR51, fire: 382, came: 1, lost: 9}
    - {unit: AT/93RD, fire: 162, came: 1, lost: 4}
    - {unit: I/RR129, fire: 418, came: 1, lost: 9}
    - {unit: II/RR129, fire: 418, came: 1, lost: 9}
    - {unit: Art/93RD, fire: 302, came: 1}
    seen: [RR429, RR439, RR51, RR129]
  winner: soviet
  chance: 13
  roll: 43
- event: fought
  at: I3
  edges: {1Pz: N, 23Pz: N}
  attack:
    side: axis
    divisions: {1Pz: H3, 23Pz: H3}
    groups:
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
      order: MOB-S-S-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG1, men: 651, chance: 100, from_turn: 1, area: N, loaded: true}
      - {unit: II/PzG1, men: 651, chance: 100, from_turn: 1, area: N, loaded: true}
    - division: 1Pz
      unit: PzG113
      order: MOB-S-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG113, men: 649, chance: 100, from_turn: 1, area: NE, loaded: true}
      - {unit: II/PzG113, men: 649, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 1Pz
      unit: 1Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Pz, men: 700, off_board: true}]
    - division: 23Pz
      unit: PzR23
      order: MOB-S-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR23, men: 513, vehicles: 21, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzR23, men: 513, vehicles: 17, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: AA/23Pz, men: 409, vehicles: 9, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 23Pz
      unit: PzG126
      order: MOB-S-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG126, men: 673, chance: 100, from_turn: 1, area: NE, loaded: true}
      - {unit: II/PzG126, men: 673, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 23Pz
      unit: PzG128
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG128, men: 651}, {unit: II/PzG128, men: 651}]
    - division: 23Pz
      unit: 23Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/23Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 1Pz: 1.2
      Morale of PzG1: 0.92
      On transport: 1.1
      Morale of PzG113: 0.98
      Artillery in fog weather: 0.6
      Firing from off the board: 0.9
      Quality of 23Pz: 1.2
      Morale of PzR23: 0.84
      Armour in fog weather: 0.9
      Morale of PzG126: 0.99
    rounds:
    - [4, 8986, 21]
    - [4, 8957, 24]
    - [5, 10267, 17]
    - [3, 8901, 22]
    - [6, 11531, 19]
    - [1, 6192, 19]
    - [5, 10142, 21]
    - [6, 11434, 16]
    shares:
    - {unit: I/PzG1, fire: 791, came: 1, lost: 21}
    - {unit: II/PzG1, fire: 791, came: 1, lost: 21}
    - {unit: I/PzG113, fire: 840, came: 1, lost: 21}
    - {unit: II/PzG113, fire: 840, came: 1, lost: 21}
    - {unit: Art/1Pz, fire: 726, came: 1}
    - {unit: I/PzR23, fire: 1045, came: 1, lost: 10, wrecked: 1}
    - {unit: II/PzR23, fire: 866, came: 1, lost: 10, wrecked: 1}
    - {unit: AA/23Pz, fire: 603, came: 1, lost: 11, wrecked: 1}
    - {unit: I/PzG126, fire: 879, came: 1, lost: 22}
    - {unit: II/PzG126, fire: 879, came: 1, lost: 22}
    - {unit: Art/23Pz, fire: 726, came: 1}
    seen: [PzG1, PzG113, PzR23, PzG126]
  defence:
    side: soviet
    divisions: {252RD: I3, 84RD: I3}
    groups:
    - division: 252RD
      unit: RR924
      order: MOB-W-W-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR924, men: 404, chance: 100, from_turn: 1, area: W}
      - {unit: II/RR924, men: 404, chance: 100, from_turn: 1, area: W}
      - {unit: AT/252RD, men: 190, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 252RD
      unit: RR928
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR928, men: 415}, {unit: II/RR928, men: 415}]
    - division: 252RD
      unit: RR932
      order: MOB-W-SW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR932, men: 417, chance: 100, from_turn: 1, area: SW}
      - {unit: II/RR932, men: 417, chance: 100, from_turn: 1, area: SW}
    - division: 252RD
      unit: 252RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/252RD, men: 350, off_board: true}]
    - division: 84RD
      unit: RR41
      order: DEF-N-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR41, men: 430, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/RR41, men: 430, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: AT/84RD, men: 200, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 84RD
      unit: RR201
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR201, men: 430}, {unit: II/RR201, men: 430}]
    - division: 84RD
      unit: RR382
      order: DEF-NE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/RR382, men: 430, chance: 100, from_turn: 1, area: E, prepared: true}
      - {unit: II/RR382, men: 430, chance: 100, from_turn: 1, area: E, prepared: true}
    - division: 84RD
      unit: 84RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/84RD, men: 350, off_board: true}]
    dug_in: {252RD: 2, 84RD: 3}
    modifiers:
      Morale of RR924: 0.99
      Anti-tank guns against armour: 3.0
      On transport: 0.9
      RR932 is out of position at first: 0.75
      Artillery in fog weather: 0.6
      Firing from off the board: 0.9
      Prepared positions of 84RD: 1.5
    rounds:
    - [5, 6921, 18]
    - [5, 6899, 13]
    - [6, 7768, 17]
    - [5, 7086, 11]
    - [3, 6142, 20]
    - [1, 4280, 18]
    - [3, 6091, 17]
    - [5, 6980, 13]
    shares:
    - {unit: I/RR924, fire: 400, came: 1, lost: 18}
    - {unit: II/RR924, fire: 400, came: 1, lost: 18}
    - {unit: AT/252RD, fire: 508, came: 1, lost: 7}
    - {unit: I/RR932, fire: 417, came: 1, lost: 18}
    - {unit: II/RR932, fire: 417, came: 1, lost: 18}
    - {unit: Art/252RD, fire: 302, came: 1}
    - {unit: I/RR41, fire: 645, came: 1, lost: 15}
    - {unit: II/RR41, fire: 645, came: 1, lost: 15}
    - {unit: AT/84RD, fire: 900, came: 1, lost: 6}
    - {unit: I/RR382, fire: 645, came: 1, lost: 15}
    - {unit: II/RR382, fire: 645, came: 1, lost: 15}
    - {unit: Art/84RD, fire: 302, came: 1}
    seen: [RR924, RR932, RR41, RR382]
  winner: axis
  chance: 59
  roll: 10
- {event: morale-checked, side: axis, regiment: PzG1, at: I3, needed: 97, roll: 62}
- {event: morale-checked, side: axis, regiment: PzR23, at: I3, needed: 84, roll: 5}
- {event: retreated, side: soviet, division: 4Gd, path: [B5, B6], cause: beaten}
- {event: retreated, side: soviet, division: 252RD, path: [I3, J3], cause: beaten}
- {event: retreated, side: soviet, division: 84RD, path: [I3, J3], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzG6, men: 4}
- {event: replaced, side: axis, regiment: PzPape, men: 14, vehicles: 3}
- {event: replaced, side: axis, regiment: VGPape, men: 3, vehicles: 1}
- {event: replaced, side: axis, regiment: PzR23, men: 18, vehicles: 3}
- {event: replaced, side: axis, regiment: PzG128, men: 10}
- {event: replaced, side: axis, regiment: H23b, men: 4}
- {event: replaced, side: soviet, regiment: GR107, men: 2}
- {event: replaced, side: soviet, regiment: GR111, men: 9}
- {event: replaced, side: soviet, regiment: RR266, men: 2}
- {event: replaced, side: soviet, regiment: RR1041, men: 2}
- {event: replaced, side: soviet, regiment: GR184, men: 4}
- {event: replaced, side: soviet, regiment: GR206, men: 2}
- {event: replaced, side: soviet, regiment: TB181, men: 2}
- {event: replaced, side: soviet, regiment: MB64, men: 4}
- {event: arrived, side: axis, unit: 3Pz, at: F2}
- {event: arrived, side: axis, unit: StuPz219}
- {event: arrived, side: axis, unit: VW17}
- {event: sighted, side: axis, appeared: [B6, J3]}
- {event: sighted, side: soviet, appeared: [B5, I3], left: [H3]}
- {event: changed-hands, sectors: [B5, I3]}
