# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-N-FORW, SSPzG5: RES, SSPzG6: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-SE-FORW, SSPzG9: RES, SSPzG10: DEF-S-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: MOB-S-S-FORW, Gren284: MOB-S-SW-FORW, Gren287: RES}
- event: ordered
  side: axis
  division: 711ID
  orders: {Gren731: MOB-N-N-FORW, Gren744: RES, Gren763: MOB-N-NW-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: DEF-SE-FORW, VGPape: DEF-E-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: MOB-E-SE-FORW, PzG4: MOB-E-NE-FORW, PzG114: RES}}
- {event: ordered, side: axis, division: 3Pz, orders: {PzR6: DEF-SE-FORW, PzG3: DEF-NE-FORW, PzG394: RES}}
- {event: ordered, side: axis, division: 23Pz, orders: {PzR23: RES, PzG126: DEF-NW-FORW, PzG128: DEF-SW-FORW}}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: RES, PzG1: DEF-NW-FORW, PzG113: RES}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: DEF-E-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 3Cav, orders: {Reit31: DEF-S-FORW, Reit32: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: RES, H23b: DEF-SW-FORW}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: DEF-N-FORW, Hus3: RES, Hus4: DEF-NW-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: DEF-SE-FORW}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: MOB-S-SE-FORW, GR8: MOB-S-SW-FORW, GR11: RES}}
- event: ordered
  side: soviet
  division: 34Gd
  orders: {GR103: MOB-W-SW-FORW, GR105: MOB-W-NW-FORW, GR107: RES}
- event: ordered
  side: soviet
  division: 40Gd
  orders: {GR111: MOB-W-W-FORW, GR116: RES, GR119: MOB-W-NW-FORW}
- event: ordered
  side: soviet
  division: 52RD
  orders: {RR429: MOB-E-E-FORW, RR431: RES, RR439: MOB-E-NE-FORW}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: MOB-E-E-FORW, RR129: MOB-E-NE-FORW, RR266: RES}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: MOB-S-SW-FORW, RR1039: MOB-S-SE-FORW, RR1041: RES}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-W-FORW, AbR11: DEF-NW-FORW, AbR16: RES}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: RES, AbR21: DEF-W-FORW, AbR29: DEF-SW-FORW}}
- event: ordered
  side: soviet
  division: 62Gd
  orders: {GR182: RES, GR184: MOB-N-NW-FORW, GR186: MOB-N-NE-FORW}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-NW-FORW, GR206: DEF-SW-FORW, GR208: RES}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-E-FORW, RR201: DEF-NE-FORW, RR382: RES}}
- {event: ordered, side: soviet, division: 252RD, orders: {RR924: DEF-NW-FORW, RR928: DEF-NE-FORW, RR932: RES}}
- event: ordered
  side: soviet
  division: 49Gd
  orders: {GR144: MOB-W-NW-FORW, GR147: RES, GR149: MOB-W-W-FORW}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-NW-FORW, GR263: RES, GR265: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 41Gd, orders: {GR122: DEF-SE-FORW, GR124: DEF-SW-FORW, GR126: RES}}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: MOB-W-NW-FORW, TB170: RES, TB181: MOB-W-W-FORW, MRB32: MOB-W-SW-FORW}
- event: ordered
  side: soviet
  division: 2GMC
  orders: {GMB4: RES, GMB5: MOB-W-SW-FORW, GMB6: MOB-W-NW-FORW, GTB37: MOB-W-W-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: MOB-W-SW-FORW, MB63: MOB-W-W-FORW, MB64: RES, GTB41: MOB-W-NW-FORW}
- event: ordered
  side: soviet
  division: 1GMC
  orders: {GMB1: DEF-S-FORW, GMB2: RES, GMB3: DEF-SE-FORW, GTB9: DEF-SW-FORW}
- {event: marched, side: soviet, division: 93RD, start: D3, to: D4, outcome: took, initiative: 979}
- {event: marched, side: axis, division: 96ID, start: A7, to: B7, outcome: moved, initiative: 942}
- {event: marched, side: soviet, division: 7MC, start: I3, to: I2, outcome: took, initiative: 924}
- {event: marched, side: soviet, division: 34Gd, start: C6, to: C5, outcome: moved, initiative: 824}
- {event: marched, side: soviet, division: 40Gd, start: C7, to: C6, outcome: moved, initiative: 744}
- {event: marched, side: soviet, division: 18TC, start: B5, to: B4, outcome: took, initiative: 731}
- {event: marched, side: soviet, division: 223RD, start: H5, to: I5, outcome: moved, initiative: 590}
- {event: marched, side: axis, division: 6Pz, start: E5, to: E6, outcome: took, initiative: 590}
- {event: marched, side: soviet, division: 62Gd, start: G4, to: F4, outcome: moved, initiative: 471}
- {event: marched, side: soviet, division: 2GMC, start: B8, to: B7, outcome: attacked, initiative: 251}
- {event: marched, side: soviet, division: 52RD, start: D3, to: D4, outcome: moved, initiative: 226}
- {event: marched, side: soviet, division: 4Gd, start: A8, to: B8, outcome: moved, initiative: 198}
- {event: marched, side: soviet, division: 49Gd, start: E7, to: E6, outcome: attacked, initiative: 165}
- {event: marched, side: axis, division: 711ID, start: C4, to: B4, outcome: attacked, initiative: 17}
- event: fought
  at: B4
  edges: {711ID: S}
  attack:
    side: axis
    divisions: {711ID: C4}
    groups:
    - division: 711ID
      unit: Gren731
      order: MOB-N-N-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Gren731, men: 750, chance: 100, from_turn: 1, area: S}
      - {unit: II/Gren731, men: 750, chance: 100, from_turn: 1, area: S}
      - {unit: Pak/711ID, men: 200, chance: 100, from_turn: 1, area: S, loaded: true}
    - division: 711ID
      unit: Gren744
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Gren744, men: 750}, {unit: II/Gren744, men: 750}]
    - division: 711ID
      unit: Gren763
      order: MOB-N-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Gren763, men: 750, chance: 100, from_turn: 1, area: SW}
      - {unit: II/Gren763, men: 750, chance: 100, from_turn: 1, area: SW}
    - division: 711ID
      unit: 711ID
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/711ID, men: 600, off_board: true}]
    modifiers:
      Attacking in snow weather: 0.9
      Gren731 finds its lane open: 1.1
      Anti-tank guns against armour: 3.0
      On transport: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [4, 4111, 21]
    - [5, 4700, 21]
    - [1, 2846, 22]
    - [4, 4041, 25]
    - [3, 4015, 21]
    - [6, 5191, 17]
    - [6, 5166, 17]
    - [4, 3955, 21]
    shares:
    - {unit: I/Gren731, fire: 743, came: 1, lost: 39}
    - {unit: II/Gren731, fire: 743, came: 1, lost: 39}
    - {unit: Pak/711ID, fire: 653, came: 1, lost: 9}
    - {unit: I/Gren763, fire: 675, came: 1, lost: 39}
    - {unit: II/Gren763, fire: 675, came: 1, lost: 39}
    - {unit: Art/711ID, fire: 622, came: 1}
    seen: [Gren731, Gren763]
  defence:
    side: soviet
    divisions: {18TC: B4}
    groups:
    - division: 18TC
      unit: TB110
      order: MOB-W-NW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/TB110, men: 446, vehicles: 31, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/TB110, men: 392, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: ATB2, men: 590, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 18TC
      unit: TB170
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/TB170, men: 436, vehicles: 29}, {unit: II/TB170, men: 380}]
    - division: 18TC
      unit: TB181
      order: MOB-W-W-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/TB181, men: 440, vehicles: 30, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/TB181, men: 388, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 18TC
      unit: MRB32
      order: MOB-W-SW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/MRB32, men: 656, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/MRB32, men: 656, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: SU1438, men: 290, vehicles: 19, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: SU100A, men: 317, vehicles: 20, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 18TC
      unit: 18TC
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/18TC, men: 500, off_board: true}, {unit: 9Art, men: 1200, off_board: true}]
    modifiers:
      Morale of TB110: 0.98
      Defending woods: 1.2
      Armour in woods: 0.75
      Armour in snow weather: 0.9
      On transport: 0.9
      TB110 is out of position at first: 0.75
      Morale of MRB32: 0.98
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [6, 10374, 10]
    - [3, 7968, 11]
    - [4, 7954, 9]
    - [6, 11002, 9]
    - [4, 8451, 12]
    - [3, 8438, 11]
    - [3, 8422, 12]
    - [4, 8404, 11]
    shares:
    - {unit: I/TB110, fire: 1060, came: 1, lost: 7, wrecked: 1}
    - {unit: II/TB110, fire: 415, came: 1, lost: 10}
    - {unit: ATB2, fire: 624, came: 1, lost: 12}
    - {unit: I/TB181, fire: 1048, came: 1, lost: 6, wrecked: 1}
    - {unit: II/TB181, fire: 419, came: 1, lost: 9}
    - {unit: I/MRB32, fire: 694, came: 1, lost: 16}
    - {unit: II/MRB32, fire: 694, came: 1, lost: 16}
    - {unit: SU1438, fire: 584, came: 1, lost: 4, wrecked: 1}
    - {unit: SU100A, fire: 617, came: 1, lost: 5, wrecked: 1}
    - {unit: Art/18TC, fire: 691, came: 1}
    - {unit: 9Art, fire: 1659, came: 1}
    seen: [TB110, TB181, MRB32]
  winner: soviet
  chance: 14
  roll: 82
- event: fought
  at: B7
  edges: {2GMC: E}
  attack:
    side: soviet
    divisions: {2GMC: B8}
    groups:
    - division: 2GMC
      unit: GMB4
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GMB4, men: 900}, {unit: II/GMB4, men: 300, vehicles: 15}]
    - division: 2GMC
      unit: GMB5
      order: MOB-W-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GMB5, men: 900, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: II/GMB5, men: 300, vehicles: 15, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: 2GMC
      unit: GMB6
      order: MOB-W-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GMB6, men: 900, chance: 100, from_turn: 1, area: NE, loaded: true}
      - {unit: II/GMB6, men: 300, vehicles: 15, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 2GMC
      unit: GTB37
      order: MOB-W-W-FORW
      rule: K32
      deployment: FORW
      battalions: [{unit: I/GTB37, men: 500, vehicles: 36, chance: 100, from_turn: 1, area: E, loaded: true}]
    - division: 2GMC
      unit: 2GMC
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/2GMC, men: 600, off_board: true}]
    modifiers:
      Attacking in snow weather: 0.9
      On transport: 1.1
      Armour in snow weather: 0.9
      GMB6 finds its lane open: 1.1
      GTB37 finds its lane open: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [2, 4721, 11]
    - [2, 4707, 12]
    - [3, 5521, 9]
    - [2, 4679, 14]
    - [4, 5485, 11]
    - [5, 6287, 11]
    - [6, 7086, 12]
    - [6, 7068, 7]
    shares:
    - {unit: I/GMB5, fire: 891, came: 1, lost: 32}
    - {unit: II/GMB5, fire: 655, came: 1, lost: 6, wrecked: 1}
    - {unit: I/GMB6, fire: 980, came: 1, lost: 32}
    - {unit: II/GMB6, fire: 720, came: 1, lost: 6, wrecked: 1}
    - {unit: I/GTB37, fire: 1686, came: 1, lost: 11, wrecked: 2}
    - {unit: Art/2GMC, fire: 622, came: 1}
    seen: [GMB5, GMB6, GTB37]
  defence:
    side: axis
    divisions: {96ID: B7}
    groups:
    - division: 96ID
      unit: Gren283
      order: MOB-S-S-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/Gren283, men: 776, chance: 100, from_turn: 1, area: S}
      - {unit: II/Gren283, men: 776, chance: 100, from_turn: 1, area: S}
      - {unit: Pak/96ID, men: 195, chance: 100, from_turn: 1, area: S, loaded: true}
    - division: 96ID
      unit: Gren284
      order: MOB-S-SW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/Gren284, men: 774, chance: 100, from_turn: 1, area: SW}
      - {unit: II/Gren284, men: 774, chance: 100, from_turn: 1, area: SW}
    - division: 96ID
      unit: Gren287
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Gren287, men: 751}, {unit: II/Gren287, men: 751}]
    - division: 96ID
      unit: 96ID
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/96ID, men: 600, off_board: true}]
    modifiers:
      Quality of 96ID: 1.1
      Anti-tank guns against armour: 3.0
      On transport: 0.9
      Morale of Gren284: 0.97
      Gren284 is out of position at first: 0.75
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [2, 3642, 17]
    - [2, 3629, 13]
    - [4, 4252, 16]
    - [6, 6040, 9]
    - [5, 5327, 13]
    - [3, 4616, 16]
    - [3, 4600, 17]
    - [5, 5266, 15]
    shares:
    - {unit: I/Gren283, fire: 854, came: 1, lost: 28}
    - {unit: II/Gren283, fire: 854, came: 1, lost: 28}
    - {unit: Pak/96ID, fire: 579, came: 1, lost: 6}
    - {unit: I/Gren284, fire: 826, came: 1, lost: 27}
    - {unit: II/Gren284, fire: 826, came: 1, lost: 27}
    - {unit: Art/96ID, fire: 760, came: 1}
    seen: [Gren283, Gren284]
  winner: axis
  chance: 49
  roll: 60
- event: fought
  at: E6
  edges: {49Gd: E}
  attack:
    side: soviet
    divisions: {49Gd: E7}
    groups:
    - division: 49Gd
      unit: GR144
      order: MOB-W-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GR144, men: 480, chance: 100, from_turn: 1, area: NE}
      - {unit: II/GR144, men: 480, chance: 100, from_turn: 1, area: NE}
      - {unit: AT/49Gd, men: 200, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 49Gd
      unit: GR147
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR147, men: 480}, {unit: II/GR147, men: 480}]
    - division: 49Gd
      unit: GR149
      order: MOB-W-W-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GR149, men: 480, chance: 100, from_turn: 1, area: E}
      - {unit: II/GR149, men: 480, chance: 100, from_turn: 1, area: E}
    - division: 49Gd
      unit: 49Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/49Gd, men: 400, off_board: true}]
    modifiers:
      Attacking in snow weather: 0.9
      Anti-tank guns against armour: 3.0
      On transport: 1.1
      GR149 finds its lane open: 1.1
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [6, 3670, 13]
    - [2, 2390, 9]
    - [5, 3217, 13]
    - [1, 1949, 17]
    - [3, 2764, 14]
    - [3, 2748, 13]
    - [6, 3556, 13]
    - [3, 2722, 13]
    shares:
    - {unit: I/GR144, fire: 432, came: 1, lost: 24}
    - {unit: II/GR144, fire: 432, came: 1, lost: 24}
    - {unit: AT/49Gd, fire: 594, came: 1, lost: 9}
    - {unit: I/GR149, fire: 475, came: 1, lost: 24}
    - {unit: II/GR149, fire: 475, came: 1, lost: 24}
    - {unit: Art/49Gd, fire: 415, came: 1}
    seen: [GR144, GR149]
  defence:
    side: axis
    divisions: {6Pz: E6}
    groups:
    - division: 6Pz
      unit: PzR11
      order: MOB-E-SE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/PzR11, men: 526, vehicles: 23, chance: 100, from_turn: 1, area: S, loaded: true}
      - {unit: II/PzR11, men: 526, vehicles: 17, chance: 100, from_turn: 1, area: S, loaded: true}
      - {unit: AA/6Pz, men: 428, vehicles: 9, chance: 100, from_turn: 1, area: S, loaded: true}
    - division: 6Pz
      unit: PzG4
      order: MOB-E-NE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/PzG4, men: 686, chance: 100, from_turn: 1, area: N, loaded: true}
      - {unit: II/PzG4, men: 686, chance: 100, from_turn: 1, area: N, loaded: true}
    - division: 6Pz
      unit: PzG114
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG114, men: 668}, {unit: II/PzG114, men: 668}]
    - division: 6Pz
      unit: 6Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/6Pz, men: 700, off_board: true}]
    modifiers:
      Quality of 6Pz: 1.2
      Morale of PzR11: 0.88
      Defending town: 1.25
      Armour in town: 0.85
      Armour in snow weather: 0.9
      On transport: 0.9
      PzR11 is out of position at first: 0.75
      Artillery in snow weather: 0.8
      Firing from off the board: 0.9
    rounds:
    - [4, 4934, 9]
    - [2, 4183, 7]
    - [2, 4174, 10]
    - [6, 7176, 5]
    - [6, 7167, 6]
    - [1, 3851, 10]
    - [4, 5490, 7]
    - [2, 4655, 7]
    shares:
    - {unit: I/PzR11, fire: 1036, came: 1, lost: 10, wrecked: 1}
    - {unit: II/PzR11, fire: 791, came: 1, lost: 10, wrecked: 1}
    - {unit: AA/6Pz, fire: 669, came: 1, lost: 11, wrecked: 1}
    - {unit: I/PzG4, fire: 926, came: 1, lost: 22}
    - {unit: II/PzG4, fire: 926, came: 1, lost: 22}
    - {unit: Art/6Pz, fire: 1210, came: 1}
    seen: [PzR11, PzG4]
  winner: soviet
  chance: 17
  roll: 9
- {event: morale-checked, side: axis, regiment: PzR11, at: E6, needed: 83, roll: 88}
- {event: shattered, side: axis, regiment: PzR11}
- {event: retreated, side: axis, division: 6Pz, path: [E6, E5], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzG5, men: 4}
- {event: replaced, side: axis, regiment: Gren287, men: 10}
- {event: replaced, side: axis, regiment: Ney, men: 4}
- {event: replaced, side: axis, regiment: PzG394, men: 18}
- {event: replaced, side: axis, regiment: Reit41, men: 14}
- {event: replaced, side: axis, regiment: H23a, men: 6}
- {event: replaced, side: axis, regiment: Hus3, men: 14}
- {event: replaced, side: soviet, regiment: GR11, men: 12}
- {event: replaced, side: soviet, regiment: GR107, men: 2}
- {event: replaced, side: soviet, regiment: GR116, men: 2}
- {event: replaced, side: soviet, regiment: RR431, men: 10}
- {event: replaced, side: soviet, regiment: RR266, men: 6}
- {event: replaced, side: soviet, regiment: RR1041, men: 2}
- {event: replaced, side: soviet, regiment: AbR16, men: 10}
- {event: replaced, side: soviet, regiment: AbR18, men: 10}
- {event: replaced, side: soviet, regiment: GR182, men: 14}
- {event: replaced, side: soviet, regiment: GR208, men: 4}
- {event: replaced, side: soviet, regiment: RR382, men: 2}
- {event: replaced, side: soviet, regiment: RR932, men: 4}
- {event: replaced, side: soviet, regiment: GR263, men: 6}
- {event: replaced, side: soviet, regiment: GR126, men: 2}
- {event: replaced, side: soviet, regiment: TB110, men: 2}
- {event: replaced, side: soviet, regiment: TB170, men: 5, vehicles: 1}
- {event: replaced, side: soviet, regiment: TB181, men: 3, vehicles: 1}
- {event: replaced, side: soviet, regiment: MRB32, men: 5, vehicles: 1}
- {event: replaced, side: soviet, regiment: MB16, men: 2}
- {event: replaced, side: soviet, regiment: MB63, men: 3}
- {event: replaced, side: soviet, regiment: MB64, men: 9}
- {event: replaced, side: soviet, regiment: GTB41, men: 5, vehicles: 1}
- {event: replaced, side: soviet, regiment: GMB2, men: 2}
- {event: sighted, side: axis, appeared: [B4, B8, C5, D4, E6], left: [B5, D3]}
- {event: sighted, side: soviet, appeared: [B7, C4, E5]}
- {event: changed-hands, sectors: [B4, D4, I2]}
- {event: isolated, side: soviet, division: 52RD, relieved: true}
- {event: isolated, side: soviet, division: 93RD, relieved: true}
