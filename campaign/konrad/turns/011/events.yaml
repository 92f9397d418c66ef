# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-SE-FORW, SSPzG5: RES, SSPzG6: DEF-E-FORW}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-NE-FORW, SSPzG9: RES, SSPzG10: DEF-NW-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-E-FORW, Gren284: DEF-NE-FORW, Gren287: RES}
- event: ordered
  side: axis
  division: 711ID
  orders: {Gren731: DEF-SE-FORW, Gren744: RES, Gren763: DEF-E-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: RES, VGPape: DEF-NW-FORW, Ney: DEF-N-FORW}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: RES, PzG4: MOB-S-SE-FORW, PzG114: MOB-S-S-FORW}}
- {event: ordered, side: axis, division: 3Pz, orders: {PzR6: RES, PzG3: MOB-E-SE-FORW, PzG394: MOB-E-NE-FORW}}
- {event: ordered, side: axis, division: 23Pz, orders: {PzR23: RES, PzG126: DEF-W-FORW, PzG128: DEF-NW-FORW}}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: RES, PzG1: DEF-NW-FORW, PzG113: RES}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: MOB-E-NE-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 3Cav, orders: {Reit31: MOB-S-S-FORW, Reit32: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: MOB-E-E-FORW, H23b: RES}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: RES, Hus3: DEF-SE-FORW, Hus4: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: MOB-S-SE-FORW}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-SE-FORW, GR8: DEF-SW-FORW, GR11: RES}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-NW-FORW, GR105: DEF-N-FORW, GR107: RES}}
- {event: ordered, side: soviet, division: 40Gd, orders: {GR111: DEF-NW-FORW, GR116: RES, GR119: DEF-N-FORW}}
- event: ordered
  side: soviet
  division: 52RD
  orders: {RR429: MOB-N-NW-FORW, RR431: MOB-N-N-FORW, RR439: RES}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: DEF-NW-FORW, RR129: RES, RR266: DEF-SW-FORW}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: MOB-S-S-FORW, RR1039: MOB-S-SW-FORW, RR1041: RES}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-S-FORW, AbR11: DEF-SE-FORW, AbR16: RES}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: DEF-SW-FORW, AbR21: DEF-S-FORW, AbR29: RES}}
- event: ordered
  side: soviet
  division: 62Gd
  orders: {GR182: RES, GR184: MOB-S-S-FORW, GR186: MOB-S-SW-FORW}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-W-FORW, GR206: DEF-SW-FORW, GR208: RES}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-E-FORW, RR201: DEF-NE-FORW, RR382: RES}}
- {event: ordered, side: soviet, division: 252RD, orders: {RR924: DEF-NE-FORW, RR928: DEF-N-FORW, RR932: RES}}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-SE-FORW, GR263: RES, GR265: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 41Gd, orders: {GR122: DEF-W-FORW, GR124: RES, GR126: DEF-NW-FORW}}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: DEF-SW-FORW, TB170: RES, TB181: DEF-NW-FORW, MRB32: DEF-W-FORW}
- event: ordered
  side: soviet
  division: 2GMC
  orders: {GMB4: RES, GMB5: DEF-NW-FORW, GMB6: DEF-SW-FORW, GTB37: DEF-W-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: RES, MB63: MOB-N-NW-FORW, MB64: MOB-N-NE-FORW, GTB41: MOB-N-N-FORW}
- event: ordered
  side: soviet
  division: 1GMC
  orders: {GMB1: DEF-SE-FORW, GMB2: RES, GMB3: DEF-SW-FORW, GTB9: DEF-S-FORW}
- {event: marched, side: soviet, division: 223RD, start: H5, to: I5, outcome: moved, initiative: 615}
- {event: marched, side: soviet, division: 52RD, start: E3, to: D3, outcome: took, initiative: 510}
- {event: marched, side: axis, division: 6Pz, start: D4, to: E4, outcome: took, initiative: 455}
- {event: marched, side: axis, division: 3Pz, start: F2, to: F3, outcome: attacked, initiative: 454}
- {event: marched, side: axis, division: 23ID, start: B4, to: B5, outcome: moved, initiative: 429}
- {event: marched, side: soviet, division: 62Gd, start: G4, to: H4, outcome: moved, initiative: 426}
- {event: marched, side: soviet, division: 7MC, start: I3, to: H3, outcome: took, initiative: 376}
- {event: marched, side: axis, division: 4Cav, start: F2, to: F3, outcome: attacked, initiative: 336}
- {event: marched, side: axis, division: 2Arm, start: G3, to: H3, outcome: attacked, initiative: 320}
- {event: marched, side: axis, division: 3Cav, start: G3, to: H3, outcome: attacked, initiative: 33}
- event: fought
  at: F3
  edges: {3Pz: W, 4Cav: W}
  attack:
    side: axis
    divisions: {3Pz: F2, 4Cav: F2}
    groups:
    - division: 3Pz
      unit: PzR6
      order: RES
      rule: K24
      deployment: null
      battalions:
      - {unit: I/PzR6, men: 506, vehicles: 22}
      - {unit: II/PzR6, men: 506, vehicles: 18}
      - {unit: AA/3Pz, men: 402, vehicles: 8}
    - division: 3Pz
      unit: PzG3
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG3, men: 652, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzG3, men: 652, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 3Pz
      unit: PzG394
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG394, men: 663, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzG394, men: 663, chance: 100, from_turn: 1, area: NW, loaded: true}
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
      - {unit: I/Reit5, men: 740, chance: 100, from_turn: 1, area: NW}
      - {unit: II/Reit5, men: 740, chance: 100, from_turn: 1, area: NW}
      - {unit: StuG/4Cav, men: 189, vehicles: 11, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 4Cav
      unit: Reit41
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Reit41, men: 749}, {unit: II/Reit41, men: 749}]
    - division: 4Cav
      unit: 4Cav
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/4Cav, men: 500, off_board: true}]
    modifiers:
      Quality of 3Pz: 1.2
      Morale of PzG3: 0.92
      On transport: 1.1
      PzG394 finds its lane open: 1.1
      Artillery in fog weather: 0.6
      Firing from off the board: 0.9
      Quality of 4Cav: 1.1
      Morale of Reit5: 0.99
      Reit5 finds its lane open: 1.1
      Armour in town: 0.85
      Armour in fog weather: 0.9
    rounds:
    - [1, 5510, 25]
    - [3, 7838, 20]
    - [1, 5468, 29]
    - [3, 7777, 23]
    - [4, 7743, 22]
    - [6, 10031, 19]
    - [1, 5383, 20]
    - [1, 5364, 23]
    shares:
    - {unit: I/PzG3, fire: 792, came: 1, lost: 29}
    - {unit: II/PzG3, fire: 792, came: 1, lost: 29}
    - {unit: I/PzG394, fire: 963, came: 1, lost: 29}
    - {unit: II/PzG394, fire: 963, came: 1, lost: 29}
    - {unit: Art/3Pz, fire: 726, came: 1}
    - {unit: VW17, fire: 907, came: 1}
    - {unit: I/Reit5, fire: 886, came: 1, lost: 30}
    - {unit: II/Reit5, fire: 886, came: 1, lost: 30}
    - {unit: StuG/4Cav, fire: 482, came: 1, lost: 5, wrecked: 1}
    - {unit: Art/4Cav, fire: 475, came: 1}
    seen: [PzG3, PzG394, Reit5]
  defence:
    side: soviet
    divisions: {5Abn: F3, 7Abn: F3}
    groups:
    - division: 5Abn
      unit: AbR1
      order: DEF-S-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR1, men: 440, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/AbR1, men: 440, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: AT/5Abn, men: 187, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 5Abn
      unit: AbR11
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR11, men: 454, chance: 100, from_turn: 1, area: SE, prepared: true}
      - {unit: II/AbR11, men: 454, chance: 100, from_turn: 1, area: SE, prepared: true}
    - division: 5Abn
      unit: AbR16
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/AbR16, men: 436}, {unit: II/AbR16, men: 436}]
    - division: 5Abn
      unit: 5Abn
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/5Abn, men: 400, off_board: true}]
    - division: 7Abn
      unit: AbR18
      order: DEF-SW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR18, men: 463, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/AbR18, men: 463, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: AT/7Abn, men: 194, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 7Abn
      unit: AbR21
      order: DEF-S-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR21, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/AbR21, men: 480, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 7Abn
      unit: AbR29
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/AbR29, men: 463}, {unit: II/AbR29, men: 463}]
    - division: 7Abn
      unit: 7Abn
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/7Abn, men: 400, off_board: true}]
    dug_in: {5Abn: 3}
    modifiers:
      Morale of AbR1: 0.98
      Defending town: 1.25
      Prepared positions of 5Abn: 1.5
      Anti-tank guns against armour: 3.0
      Morale of AbR11: 0.97
      AbR11 is out of position at first: 0.75
      Artillery in fog weather: 0.6
      Firing from off the board: 0.9
      Morale of AbR18: 0.97
      Prepared positions of 7Abn: 1.2
    rounds:
    - [5, 9642, 8]
    - [2, 7111, 18]
    - [5, 9592, 8]
    - [5, 10043, 10]
    - [5, 10023, 10]
    - [3, 8696, 16]
    - [1, 6068, 10]
    - [1, 6050, 13]
    shares:
    - {unit: I/AbR1, fire: 808, came: 1, lost: 10}
    - {unit: II/AbR1, fire: 808, came: 1, lost: 10}
    - {unit: AT/5Abn, fire: 1031, came: 1, lost: 3}
    - {unit: I/AbR11, fire: 826, came: 1, lost: 11}
    - {unit: II/AbR11, fire: 826, came: 1, lost: 11}
    - {unit: Art/5Abn, fire: 432, came: 1}
    - {unit: I/AbR18, fire: 674, came: 1, lost: 11}
    - {unit: II/AbR18, fire: 674, came: 1, lost: 11}
    - {unit: AT/7Abn, fire: 847, came: 1, lost: 4}
    - {unit: I/AbR21, fire: 720, came: 1, lost: 11}
    - {unit: II/AbR21, fire: 720, came: 1, lost: 11}
    - {unit: Art/7Abn, fire: 432, came: 1}
    seen: [AbR1, AbR11, AbR18, AbR21]
  winner: soviet
  chance: 30
  roll: 43
- event: fought
  at: H3
  edges: {2Arm: N, 3Cav: N}
  attack:
    side: axis
    divisions: {2Arm: G3, 3Cav: G3}
    groups:
    - division: 2Arm
      unit: HTk3
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/HTk3, men: 450, vehicles: 22}]
    - division: 2Arm
      unit: HMot3
      order: MOB-S-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/HMot3, men: 519, chance: 100, from_turn: 1, area: NE, loaded: true}
      - {unit: II/HMot3, men: 519, chance: 100, from_turn: 1, area: NE, loaded: true}
      - {unit: III/HMot3, men: 519, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 2Arm
      unit: 2Arm
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/2Arm, men: 400, off_board: true}]
    - division: 3Cav
      unit: Reit31
      order: MOB-S-S-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Reit31, men: 754, chance: 100, from_turn: 1, area: N}
      - {unit: II/Reit31, men: 754, chance: 100, from_turn: 1, area: N}
      - {unit: StuG/3Cav, men: 194, vehicles: 12, chance: 100, from_turn: 1, area: N, loaded: true}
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
      Morale of HMot3: 0.89
      On transport: 1.1
      Artillery in fog weather: 0.6
      Firing from off the board: 0.9
      Quality of 3Cav: 1.1
      Morale of Reit31: 0.94
      Armour in fog weather: 0.9
    rounds:
    - [4, 4248, 18]
    - [4, 4229, 12]
    - [2, 3586, 16]
    - [1, 2941, 17]
    - [5, 4812, 15]
    - [1, 2918, 16]
    - [5, 4775, 12]
    - [1, 2897, 18]
    shares:
    - {unit: I/HMot3, fire: 457, came: 1, lost: 21}
    - {unit: II/HMot3, fire: 457, came: 1, lost: 21}
    - {unit: III/HMot3, fire: 457, came: 1, lost: 21}
    - {unit: Art/2Arm, fire: 311, came: 1}
    - {unit: I/Reit31, fire: 780, came: 1, lost: 28}
    - {unit: II/Reit31, fire: 780, came: 1, lost: 28}
    - {unit: StuG/3Cav, fire: 531, came: 1, lost: 5, wrecked: 1}
    - {unit: Art/3Cav, fire: 475, came: 1}
    seen: [HMot3, Reit31]
  defence:
    side: soviet
    divisions: {7MC: H3}
    groups:
    - division: 7MC
      unit: MB16
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/MB16, men: 850}, {unit: II/MB16, men: 290, vehicles: 13}]
    - division: 7MC
      unit: MB63
      order: MOB-N-NW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/MB63, men: 852, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/MB63, men: 290, vehicles: 13, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 7MC
      unit: MB64
      order: MOB-N-NE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/MB64, men: 870, chance: 100, from_turn: 1, area: E, loaded: true}
      - {unit: II/MB64, men: 294, vehicles: 13, chance: 100, from_turn: 1, area: E, loaded: true}
    - division: 7MC
      unit: GTB41
      order: MOB-N-N-FORW
      rule: K34
      deployment: FORW
      battalions: [{unit: I/GTB41, men: 479, vehicles: 32, chance: 100, from_turn: 1, area: C, loaded: true}]
    - division: 7MC
      unit: 7MC
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/7MC, men: 600, off_board: true}]
    modifiers:
      On transport: 0.9
      MB63 is out of position at first: 0.75
      Armour in fog weather: 0.9
      Artillery in fog weather: 0.6
      Firing from off the board: 0.9
    rounds:
    - [6, 5242, 9]
    - [1, 2815, 14]
    - [4, 4008, 9]
    - [3, 4315, 9]
    - [5, 4951, 10]
    - [2, 3647, 8]
    - [1, 2996, 13]
    - [1, 2984, 11]
    shares:
    - {unit: I/MB63, fire: 767, came: 1, lost: 35}
    - {unit: II/MB63, fire: 521, came: 1, lost: 7, wrecked: 1}
    - {unit: I/MB64, fire: 783, came: 1, lost: 36}
    - {unit: II/MB64, fire: 521, came: 1, lost: 7, wrecked: 1}
    - {unit: I/GTB41, fire: 1244, came: 1, lost: 12, wrecked: 2}
    - {unit: Art/7MC, fire: 518, came: 1}
    seen: [MB63, MB64, GTB41]
  winner: axis
  chance: 38
  roll: 14
- {event: morale-checked, side: axis, regiment: PzG3, at: F3, needed: 87, roll: 73}
- {event: morale-checked, side: axis, regiment: HMot3, at: H3, needed: 90, roll: 2}
- {event: retreated, side: soviet, division: 7MC, path: [H3, I3], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzG5, men: 4}
- {event: replaced, side: axis, regiment: Gren287, men: 6}
- {event: rallied, side: axis, regiment: PzPape}
- {event: rallied, side: axis, regiment: PzR11}
- {event: replaced, side: axis, regiment: PzR6, men: 5}
- {event: replaced, side: axis, regiment: Reit41, men: 10}
- {event: replaced, side: axis, regiment: Reit31, men: 2, vehicles: 1}
- {event: replaced, side: axis, regiment: H23b, men: 2}
- {event: replaced, side: axis, regiment: Hus2, men: 8}
- {event: replaced, side: soviet, regiment: GR107, men: 2}
- {event: replaced, side: soviet, regiment: GR116, men: 2}
- {event: replaced, side: soviet, regiment: RR439, men: 10}
- {event: replaced, side: soviet, regiment: RR129, men: 6}
- {event: replaced, side: soviet, regiment: RR1041, men: 2}
- {event: replaced, side: soviet, regiment: AbR16, men: 8}
- {event: replaced, side: soviet, regiment: AbR29, men: 4}
- {event: replaced, side: soviet, regiment: GR182, men: 14}
- {event: replaced, side: soviet, regiment: GR208, men: 6}
- {event: replaced, side: soviet, regiment: RR382, men: 2}
- {event: replaced, side: soviet, regiment: RR932, men: 4}
- {event: replaced, side: soviet, regiment: GR263, men: 2}
- {event: replaced, side: soviet, regiment: GR124, men: 2}
- {event: replaced, side: soviet, regiment: TB170, men: 1}
- {event: replaced, side: soviet, regiment: MB16, men: 2}
- {event: replaced, side: soviet, regiment: MB63, men: 3, vehicles: 1}
- {event: replaced, side: soviet, regiment: MB64, men: 3, vehicles: 1}
- {event: replaced, side: soviet, regiment: GTB41, men: 7, vehicles: 1}
- {event: replaced, side: soviet, regiment: GMB2, men: 2}
- {event: arrived, side: soviet, unit: 49Gd, at: E8}
- {event: sighted, side: axis, appeared: [D3]}
- {event: sighted, side: soviet, appeared: [B5, C3, E4, H3], left: [G3]}
- {event: changed-hands, sectors: [D3, E4]}
