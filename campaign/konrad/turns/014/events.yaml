# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-N-FORW, SSPzG5: DEF-NW-FORW, SSPzG6: RES}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-NW-FORW, SSPzG9: RES, SSPzG10: DEF-N-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-SE-FORW, Gren284: RES, Gren287: DEF-E-FORW}
- event: ordered
  side: axis
  division: 711ID
  orders: {Gren731: DEF-N-FORW, Gren744: DEF-NW-FORW, Gren763: RES}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: DEF-E-FORW, VGPape: DEF-SE-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: RES, PzG4: DEF-E-FORW, PzG114: DEF-SE-FORW}}
- {event: ordered, side: axis, division: 3Pz, orders: {PzR6: MOB-E-SE-FORW, PzG3: MOB-E-E-FORW, PzG394: RES}}
- {event: ordered, side: axis, division: 23Pz, orders: {PzR23: RES, PzG126: DEF-NE-FORW, PzG128: DEF-N-FORW}}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: RES, PzG1: DEF-NW-FORW, PzG113: RES}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: DEF-NE-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 3Cav, orders: {Reit31: DEF-SE-FORW, Reit32: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: RES, H23b: MOB-W-NW-FORW}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: RES, Hus3: MOB-S-SW-FORW, Hus4: MOB-S-SE-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: DEF-SE-FORW}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-SW-FORW, GR8: DEF-NW-FORW, GR11: RES}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-NW-FORW, GR105: DEF-SW-FORW, GR107: RES}}
- event: ordered
  side: soviet
  division: 40Gd
  orders: {GR111: MOB-E-E-FORW, GR116: MOB-E-SE-FORW, GR119: RES}
- event: ordered
  side: soviet
  division: 52RD
  orders: {RR429: MOB-W-W-FORW, RR431: MOB-W-SW-FORW, RR439: RES}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: RES, RR129: DEF-NW-FORW, RR266: DEF-NE-FORW}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: MOB-N-N-FORW, RR1039: MOB-N-NE-FORW, RR1041: RES}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: MOB-E-SE-FORW, AbR11: MOB-E-E-FORW, AbR16: RES}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: DEF-NW-FORW, AbR21: DEF-W-FORW, AbR29: RES}}
- event: ordered
  side: soviet
  division: 62Gd
  orders: {GR182: MOB-E-NE-FORW, GR184: RES, GR186: MOB-E-SE-FORW}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-W-FORW, GR206: DEF-SW-FORW, GR208: RES}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-NE-FORW, RR201: RES, RR382: DEF-SE-FORW}}
- {event: ordered, side: soviet, division: 252RD, orders: {RR924: DEF-NW-FORW, RR928: DEF-N-FORW, RR932: RES}}
- {event: ordered, side: soviet, division: 49Gd, orders: {GR144: DEF-NW-FORW, GR147: DEF-SW-FORW, GR149: RES}}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: RES, GR263: DEF-SW-FORW, GR265: DEF-W-FORW}}
- {event: ordered, side: soviet, division: 41Gd, orders: {GR122: DEF-SW-FORW, GR124: RES, GR126: DEF-S-FORW}}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: MOB-W-W-FORW, TB170: MOB-W-SW-FORW, TB181: RES, MRB32: MOB-W-NW-FORW}
- event: ordered
  side: soviet
  division: 2GMC
  orders: {GMB4: MOB-W-SW-FORW, GMB5: RES, GMB6: MOB-W-NW-FORW, GTB37: MOB-W-W-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: MOB-N-NE-FORW, MB63: MOB-N-NW-FORW, MB64: MOB-N-N-FORW, GTB41: RES}
- event: ordered
  side: soviet
  division: 1GMC
  orders: {GMB1: DEF-S-FORW, GMB2: DEF-SW-FORW, GMB3: RES, GTB9: DEF-SE-FORW}
- {event: marched, side: soviet, division: 52RD, start: D4, to: D3, outcome: moved, initiative: 996}
- {event: marched, side: soviet, division: 40Gd, start: C6, to: C7, outcome: moved, initiative: 831}
- {event: marched, side: soviet, division: 223RD, start: I5, to: H5, outcome: moved, initiative: 656}
- {event: marched, side: soviet, division: 7MC, start: I2, to: H2, outcome: took, initiative: 589}
- {event: marched, side: soviet, division: 62Gd, start: F4, to: F5, outcome: moved, initiative: 519}
- {event: marched, side: axis, division: 23ID, start: A5, to: A4, outcome: moved, initiative: 327}
- {event: marched, side: axis, division: 3Pz, start: F2, to: F3, outcome: attacked, initiative: 316}
- {event: marched, side: soviet, division: 5Abn, start: F3, to: F4, outcome: pinned, initiative: 306}
- {event: marched, side: soviet, division: 2GMC, start: B8, to: B7, outcome: attacked, initiative: 203}
- {event: marched, side: soviet, division: 18TC, start: B4, to: B3, outcome: took, initiative: 182}
- {event: marched, side: axis, division: 1Hus, start: E3, to: F3, outcome: attacked, initiative: 44}
- event: fought
  at: B7
  edges: {2GMC: E}
  attack:
    side: soviet
    divisions: {2GMC: B8}
    groups:
    - division: 2GMC
      unit: GMB4
      order: MOB-W-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GMB4, men: 900, chance: 100, from_turn: 1, area: SE, loaded: true}
      - {unit: II/GMB4, men: 300, vehicles: 15, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: 2GMC
      unit: GMB5
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GMB5, men: 868}, {unit: II/GMB5, men: 294, vehicles: 14}]
    - division: 2GMC
      unit: GMB6
      order: MOB-W-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GMB6, men: 868, chance: 100, from_turn: 1, area: NE, loaded: true}
      - {unit: II/GMB6, men: 294, vehicles: 14, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 2GMC
      unit: GTB37
      order: MOB-W-W-FORW
      rule: K32
      deployment: FORW
      battalions: [{unit: I/GTB37, men: 489, vehicles: 34, chance: 100, from_turn: 1, area: E, loaded: true}]
    - division: 2GMC
      unit: 2GMC
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/2GMC, men: 600, off_board: true}]
    modifiers:
      On transport: 1.1
      Morale of GMB6: 0.93
      GMB6 finds its lane open: 1.1
      Morale of GTB37: 0.94
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [1, 4208, 11]
    - [4, 5993, 12]
    - [5, 6874, 8]
    - [6, 7751, 9]
    - [4, 5948, 12]
    - [2, 5039, 11]
    - [6, 7686, 9]
    - [3, 5892, 11]
    shares:
    - {unit: I/GMB4, fire: 990, came: 1, lost: 31}
    - {unit: II/GMB4, fire: 809, came: 1, lost: 6, wrecked: 1}
    - {unit: I/GMB6, fire: 977, came: 1, lost: 30}
    - {unit: II/GMB6, fire: 775, came: 1, lost: 6, wrecked: 1}
    - {unit: I/GTB37, fire: 1683, came: 1, lost: 10, wrecked: 2}
    - {unit: Art/2GMC, fire: 778, came: 1}
    seen: [GMB4, GMB6, GTB37]
  defence:
    side: axis
    divisions: {96ID: B7}
    groups:
    - division: 96ID
      unit: Gren283
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/Gren283, men: 748, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/Gren283, men: 748, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: Pak/96ID, men: 189, chance: 100, from_turn: 1, area: S, prepared: true}
    - division: 96ID
      unit: Gren284
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Gren284, men: 747}, {unit: II/Gren284, men: 747}]
    - division: 96ID
      unit: Gren287
      order: DEF-E-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/Gren287, men: 756, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/Gren287, men: 756, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 96ID
      unit: 96ID
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/96ID, men: 600, off_board: true}]
    modifiers:
      Quality of 96ID: 1.1
      Morale of Gren283: 0.97
      Prepared positions of 96ID: 1.2
      Anti-tank guns against armour: 3.0
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
    rounds:
    - [1, 3845, 13]
    - [2, 4657, 8]
    - [1, 3823, 15]
    - [1, 3809, 14]
    - [5, 6235, 9]
    - [1, 3786, 12]
    - [6, 7007, 11]
    - [1, 3763, 13]
    shares:
    - {unit: I/Gren283, fire: 958, came: 1, lost: 25}
    - {unit: II/Gren283, fire: 958, came: 1, lost: 25}
    - {unit: Pak/96ID, fire: 726, came: 1, lost: 5}
    - {unit: I/Gren287, fire: 998, came: 1, lost: 26}
    - {unit: II/Gren287, fire: 998, came: 1, lost: 26}
    - {unit: Art/96ID, fire: 855, came: 1}
    seen: [Gren283, Gren287]
  winner: soviet
  chance: 54
  roll: 7
- event: fought
  at: F3
  edges: {3Pz: W, 1Hus: N}
  attack:
    side: axis
    divisions: {3Pz: F2, 1Hus: E3}
    groups:
    - division: 3Pz
      unit: PzR6
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR6, men: 494, vehicles: 20, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzR6, men: 494, vehicles: 17, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: AA/3Pz, men: 394, vehicles: 7, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 3Pz
      unit: PzG3
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG3, men: 631, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/PzG3, men: 631, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 3Pz
      unit: PzG394
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG394, men: 618}, {unit: II/PzG394, men: 618}]
    - division: 3Pz
      unit: 3Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/3Pz, men: 700, off_board: true}, {unit: VW17, men: 700, off_board: true}]
    - division: 1Hus
      unit: Hus2
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/Hus2, men: 591}, {unit: II/Hus2, men: 591}]
    - division: 1Hus
      unit: Hus3
      order: MOB-S-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Hus3, men: 588, chance: 100, from_turn: 1, area: NW}
      - {unit: II/Hus3, men: 588, chance: 100, from_turn: 1, area: NW}
    - division: 1Hus
      unit: Hus4
      order: MOB-S-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/Hus4, men: 601, chance: 100, from_turn: 1, area: NE}
      - {unit: II/Hus4, men: 601, chance: 100, from_turn: 1, area: NE}
    - division: 1Hus
      unit: 1Hus
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Hus, men: 400, off_board: true}]
    modifiers:
      Quality of 3Pz: 1.2
      Morale of PzR6: 0.78
      Attacking from two sides: 1.15
      Armour in town: 0.85
      On transport: 1.1
      Morale of PzG3: 0.94
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Quality of 1Hus: 0.9
      Hus3 finds its lane open: 1.1
    rounds:
    - [3, 10201, 15]
    - [3, 10181, 20]
    - [1, 7106, 23]
    - [1, 7087, 20]
    - [1, 7069, 19]
    - [2, 8558, 24]
    - [4, 10040, 15]
    - [6, 13027, 17]
    shares:
    - {unit: I/PzR6, fire: 1005, came: 1, lost: 11, wrecked: 1}
    - {unit: II/PzR6, fire: 869, came: 1, lost: 11, wrecked: 1}
    - {unit: AA/3Pz, fire: 591, came: 1, lost: 11, wrecked: 1}
    - {unit: I/PzG3, fire: 900, came: 1, lost: 22}
    - {unit: II/PzG3, fire: 900, came: 1, lost: 22}
    - {unit: Art/3Pz, fire: 1252, came: 1}
    - {unit: VW17, fire: 1565, came: 1}
    - {unit: I/Hus3, fire: 669, came: 1, lost: 19}
    - {unit: II/Hus3, fire: 669, came: 1, lost: 19}
    - {unit: I/Hus4, fire: 622, came: 1, lost: 19}
    - {unit: II/Hus4, fire: 622, came: 1, lost: 19}
    - {unit: Art/1Hus, fire: 537, came: 1}
    seen: [PzR6, PzG3, Hus3, Hus4]
  defence:
    side: soviet
    divisions: {5Abn: F3, 7Abn: F3}
    groups:
    - division: 5Abn
      unit: AbR1
      order: MOB-E-SE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/AbR1, men: 419, chance: 100, from_turn: 1, area: SE}
      - {unit: II/AbR1, men: 419, chance: 100, from_turn: 1, area: SE}
      - {unit: AT/5Abn, men: 180, chance: 100, from_turn: 1, area: SE, loaded: true}
    - division: 5Abn
      unit: AbR11
      order: MOB-E-E-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/AbR11, men: 447, chance: 100, from_turn: 1, area: E}
      - {unit: II/AbR11, men: 447, chance: 100, from_turn: 1, area: E}
    - division: 5Abn
      unit: AbR16
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/AbR16, men: 434}, {unit: II/AbR16, men: 434}]
    - division: 5Abn
      unit: 5Abn
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/5Abn, men: 400, off_board: true}]
    - division: 7Abn
      unit: AbR18
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR18, men: 441, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/AbR18, men: 441, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: AT/7Abn, men: 187, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 7Abn
      unit: AbR21
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/AbR21, men: 470, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/AbR21, men: 470, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 7Abn
      unit: AbR29
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/AbR29, men: 450}, {unit: II/AbR29, men: 450}]
    - division: 7Abn
      unit: 7Abn
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/7Abn, men: 400, off_board: true}]
    dug_in: {5Abn: 3, 7Abn: 2}
    modifiers:
      Morale of AbR1: 0.96
      Defending town: 1.25
      AbR1 is out of position at first: 0.75
      Anti-tank guns against armour: 3.0
      On transport: 0.9
      AbR11 is out of position at first: 0.75
      Artillery in overcast weather: 0.9
      Firing from off the board: 0.9
      Morale of AbR18: 0.98
      Prepared positions of 7Abn: 1.4
      AbR18 is out of position at first: 0.75
    rounds:
    - [2, 5801, 18]
    - [6, 8844, 15]
    - [5, 7798, 15]
    - [1, 5631, 15]
    - [2, 6814, 13]
    - [5, 9195, 15]
    - [1, 5580, 18]
    - [4, 7940, 17]
    shares:
    - {unit: I/AbR1, fire: 503, came: 1, lost: 17}
    - {unit: II/AbR1, fire: 503, came: 1, lost: 17}
    - {unit: AT/5Abn, fire: 583, came: 1, lost: 7}
    - {unit: I/AbR11, fire: 559, came: 1, lost: 18}
    - {unit: II/AbR11, fire: 559, came: 1, lost: 18}
    - {unit: Art/5Abn, fire: 648, came: 1}
    - {unit: I/AbR18, fire: 756, came: 1, lost: 15}
    - {unit: II/AbR18, fire: 756, came: 1, lost: 15}
    - {unit: AT/7Abn, fire: 962, came: 1, lost: 5}
    - {unit: I/AbR21, fire: 822, came: 1, lost: 16}
    - {unit: II/AbR21, fire: 822, came: 1, lost: 16}
    - {unit: Art/7Abn, fire: 648, came: 1}
    seen: [AbR1, AbR11, AbR18, AbR21]
  winner: axis
  chance: 51
  roll: 30
- {event: morale-checked, side: axis, regiment: Gren283, at: B7, needed: 98, roll: 100}
- {event: shattered, side: axis, regiment: Gren283}
- {event: morale-checked, side: axis, regiment: PzR6, at: F3, needed: 72, roll: 69}
- {event: morale-checked, side: soviet, regiment: AbR1, at: F3, needed: 96, roll: 73}
- {event: retreated, side: axis, division: 96ID, path: [B7, A7], cause: beaten}
- {event: retreated, side: soviet, division: 5Abn, path: [F3, F4], cause: beaten}
- {event: retreated, side: soviet, division: 7Abn, path: [F3, F4], cause: beaten}
- {event: replaced, side: axis, regiment: SSPzG6, men: 2}
- {event: replaced, side: axis, regiment: Gren763, men: 8}
- {event: replaced, side: axis, regiment: Ney, men: 2}
- {event: replaced, side: axis, regiment: PzR6, men: 26, vehicles: 4}
- {event: replaced, side: axis, regiment: PzG394, men: 16}
- {event: replaced, side: axis, regiment: Reit41, men: 14}
- {event: replaced, side: axis, regiment: H23a, men: 6}
- {event: replaced, side: axis, regiment: Hus2, men: 12}
- {event: replaced, side: soviet, regiment: GR11, men: 10}
- {event: replaced, side: soviet, regiment: GR107, men: 2}
- {event: replaced, side: soviet, regiment: GR119, men: 2}
- {event: replaced, side: soviet, regiment: RR439, men: 10}
- {event: replaced, side: soviet, regiment: RR51, men: 17}
- {event: replaced, side: soviet, regiment: GR184, men: 6}
- {event: replaced, side: soviet, regiment: GR208, men: 4}
- {event: replaced, side: soviet, regiment: RR201, men: 2}
- {event: replaced, side: soviet, regiment: RR932, men: 4}
- {event: replaced, side: soviet, regiment: GR149, men: 4}
- {event: replaced, side: soviet, regiment: GR260, men: 9}
- {event: replaced, side: soviet, regiment: GR124, men: 2}
- {event: replaced, side: soviet, regiment: TB110, men: 2}
- {event: replaced, side: soviet, regiment: TB170, men: 2}
- {event: replaced, side: soviet, regiment: TB181, men: 5}
- {event: replaced, side: soviet, regiment: MRB32, men: 3}
- {event: replaced, side: soviet, regiment: GMB4, men: 1}
- {event: replaced, side: soviet, regiment: GMB5, men: 4}
- {event: replaced, side: soviet, regiment: GMB6, men: 2}
- {event: replaced, side: soviet, regiment: GTB37, men: 4, vehicles: 1}
- {event: replaced, side: soviet, regiment: MB16, men: 1}
- {event: replaced, side: soviet, regiment: MB63, men: 2}
- {event: replaced, side: soviet, regiment: MB64, men: 2}
- {event: replaced, side: soviet, regiment: GTB41, men: 4, vehicles: 1}
- {event: replaced, side: soviet, regiment: GMB3, men: 2}
- {event: sighted, side: axis, appeared: [B3, B7, D3, F4, F5, H2], left: [B4]}
- {event: sighted, side: soviet, appeared: [C3, F3], left: [E3]}
- {event: changed-hands, sectors: [B3, B7, F3, H2]}
- {event: isolated, side: axis, division: 3Cav}
- {event: isolated, side: axis, division: 2Arm}
