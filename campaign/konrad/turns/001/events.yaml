# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: ordered
  side: axis
  division: 3SS
  orders: {SSPzR3: MOB-S-S-FORW, SSPzG5: RES, SSPzG6: MOB-S-SW-FORW}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-E-FORW, SSPzG9: RES, SSPzG10: DEF-NE-FORW}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-S-FORW, Gren284: RES, Gren287: DEF-SE-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-E-NE-FORW, VGPape: MOB-E-SE-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: MOB-N-NW-FORW, PzG4: RES, PzG114: MOB-N-NE-FORW}}
- event: ordered
  side: axis
  division: 23Pz
  orders: {PzR23: MOB-S-S-FORW, PzG126: RES, PzG128: MOB-S-SW-FORW}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: DEF-E-FORW, PzG1: RES, PzG113: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: DEF-NW-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: RES, H23b: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: RES, Hus3: DEF-SE-FORW, Hus4: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: DEF-E-FORW}}
- {event: assigned, side: axis, asset: sPz503, to: PzPape}
- {event: assigned, side: axis, asset: I/PzR24, to: PzPape}
- {event: assigned, side: axis, asset: StuG303, to: VGPape}
- {event: assigned, side: axis, asset: VAK403, to: Pape}
- {event: ordered, side: soviet, division: 80Gd, orders: {GR217: DEF-SW-FORW, GR230: RES, GR232: DEF-W-FORW}}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-NW-FORW, GR8: RES, GR11: DEF-N-FORW}}
- {event: ordered, side: soviet, division: 34Gd, orders: {GR103: DEF-NW-FORW, GR105: RES, GR107: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 40Gd, orders: {GR111: DEF-W-FORW, GR116: RES, GR119: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 52RD, orders: {RR429: DEF-NW-FORW, RR431: RES, RR439: DEF-NE-FORW}}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: MOB-N-N-FORW, RR129: RES, RR266: MOB-N-NW-FORW}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: DEF-NW-FORW, RR1039: RES, RR1041: DEF-SW-FORW}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-W-FORW, AbR11: RES, AbR16: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: DEF-NE-FORW, AbR21: RES, AbR29: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: DEF-W-FORW, GR184: RES, GR186: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-N-FORW, GR206: RES, GR208: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-NW-FORW, RR201: RES, RR382: DEF-SW-FORW}}
- event: ordered
  side: soviet
  division: 252RD
  orders: {RR924: MOB-N-NE-FORW, RR928: RES, RR932: MOB-N-N-FORW}
- event: ordered
  side: soviet
  division: 86Gd
  orders: {GR260: MOB-N-N-FORW, GR263: RES, GR265: MOB-N-NW-FORW}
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
- {event: marched, side: axis, division: Pape, start: D3, to: D4, outcome: attacked, initiative: 827}
- {event: marched, side: soviet, division: 41Gd, start: E6, to: F6, outcome: moved, initiative: 805}
- {event: marched, side: axis, division: 6Pz, start: D2, to: C2, outcome: moved, initiative: 794}
- {event: marched, side: soviet, division: 86Gd, start: B7, to: A7, outcome: moved, initiative: 609}
- {event: marched, side: soviet, division: 93RD, start: E4, to: D4, outcome: moved, initiative: 539}
- {event: marched, side: soviet, division: 18TC, start: D6, to: D5, outcome: moved, initiative: 536}
- {event: marched, side: soviet, division: 252RD, start: J3, to: I3, outcome: moved, initiative: 406}
- {event: marched, side: axis, division: 3SS, start: B3, to: C3, outcome: moved, initiative: 300}
- {event: marched, side: soviet, division: 7MC, start: H5, to: H4, outcome: moved, initiative: 261}
- {event: marched, side: axis, division: 23Pz, start: G2, to: H2, outcome: moved, initiative: 112}
- event: fought
  at: D4
  edges: {Pape: W}
  attack:
    side: axis
    divisions: {Pape: D3}
    groups:
    - division: Pape
      unit: PzPape
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzPape, men: 450, vehicles: 30, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzPape, men: 600, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: sPz503, men: 600, vehicles: 26, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: I/PzR24, men: 550, vehicles: 32, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: Pape
      unit: VGPape
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/VGPape, men: 600, chance: 100, from_turn: 1, area: SW}
      - {unit: II/VGPape, men: 600, chance: 100, from_turn: 1, area: SW}
      - {unit: StuG303, men: 400, vehicles: 28, chance: 100, from_turn: 1, area: SW, loaded: true}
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
    modifiers: {Quality of Pape: 1.1, On transport: 1.1, VGPape finds its lane open: 1.1, Firing from off the board: 0.9}
    rounds:
    - [6, 14524, 10]
    - [3, 11147, 11]
    - [4, 11127, 12]
    - [1, 7772, 13]
    - [4, 11077, 11]
    - [2, 9396, 11]
    - [6, 14340, 10]
    - [4, 11007, 12]
    shares:
    - {unit: I/PzPape, fire: 1742, came: 1, lost: 8, wrecked: 2}
    - {unit: II/PzPape, fire: 726, came: 1, lost: 19}
    - {unit: sPz503, fire: 1561, came: 1, lost: 11, wrecked: 1}
    - {unit: I/PzR24, fire: 1876, came: 1, lost: 10, wrecked: 2}
    - {unit: I/VGPape, fire: 726, came: 1, lost: 17}
    - {unit: II/VGPape, fire: 726, came: 1, lost: 17}
    - {unit: StuG303, fire: 1597, came: 1, lost: 8, wrecked: 2}
    - {unit: Art/Pape, fire: 792, came: 1}
    - {unit: VAK403, fire: 1426, came: 1}
    seen: [PzPape, VGPape]
  defence:
    side: soviet
    divisions: {40Gd: D4, 93RD: D4}
    groups:
    - division: 40Gd
      unit: GR111
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR111, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/GR111, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: AT/40Gd, men: 200, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 40Gd
      unit: GR116
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR116, men: 480}, {unit: II/GR116, men: 480}]
    - division: 40Gd
      unit: GR119
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR119, men: 480, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/GR119, men: 480, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 40Gd
      unit: 40Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/40Gd, men: 400, off_board: true}, {unit: Art/31GdC, men: 450, off_board: true}]
    - division: 93RD
      unit: RR51
      order: MOB-N-N-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR51, men: 430, chance: 100, from_turn: 1, area: N}
      - {unit: II/RR51, men: 430, chance: 100, from_turn: 1, area: N}
      - {unit: AT/93RD, men: 200, chance: 100, from_turn: 1, area: N, loaded: true}
    - division: 93RD
      unit: RR129
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR129, men: 430}, {unit: II/RR129, men: 430}]
    - division: 93RD
      unit: RR266
      order: MOB-N-NW-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR266, men: 430, chance: 100, from_turn: 1, area: N}
      - {unit: II/RR266, men: 430, chance: 100, from_turn: 1, area: N}
    - division: 93RD
      unit: 93RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/93RD, men: 350, off_board: true}]
    dug_in: {40Gd: 1}
    modifiers:
      Prepared positions of 40Gd: 1.3
      GR111 is out of position at first: 0.75
      Anti-tank guns against armour: 3.0
      Firing from off the board: 0.9
      On transport: 0.9
    rounds:
    - [6, 8784, 18]
    - [2, 5725, 21]
    - [3, 6710, 18]
    - [2, 6110, 18]
    - [2, 6093, 17]
    - [2, 6072, 17]
    - [5, 8190, 22]
    - [5, 8157, 13]
    shares:
    - {unit: I/GR111, fire: 624, came: 1, lost: 18}
    - {unit: II/GR111, fire: 624, came: 1, lost: 18}
    - {unit: AT/40Gd, fire: 780, came: 1, lost: 6}
    - {unit: I/GR119, fire: 624, came: 1, lost: 18}
    - {unit: II/GR119, fire: 624, came: 1, lost: 18}
    - {unit: Art/40Gd, fire: 576, came: 1}
    - {unit: Art/31GdC, fire: 648, came: 1}
    - {unit: I/RR51, fire: 430, came: 1, lost: 20}
    - {unit: II/RR51, fire: 430, came: 1, lost: 20}
    - {unit: AT/93RD, fire: 540, came: 1, lost: 8}
    - {unit: I/RR266, fire: 430, came: 1, lost: 20}
    - {unit: II/RR266, fire: 430, came: 1, lost: 20}
    - {unit: Art/93RD, fire: 504, came: 1}
    seen: [GR111, GR119, RR51, RR266]
  winner: axis
  chance: 64
  roll: 42
- {event: retreated, side: soviet, division: 40Gd, path: [D4, D5], cause: beaten}
- {event: retreated, side: soviet, division: 93RD, path: [D4, E4], cause: beaten}
- {event: replaced, side: axis, regiment: PzPape, men: 6}
- {event: replaced, side: axis, regiment: VGPape, men: 2}
- {event: sighted, side: axis, appeared: [D5, E4]}
- {event: sighted, side: soviet, appeared: [D4], left: [B3, D3, G2]}
- {event: changed-hands, sectors: [D4]}
