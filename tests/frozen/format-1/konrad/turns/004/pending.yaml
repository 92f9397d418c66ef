# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
inputs:
  format: 1
  program: 1.0.0
  turn: 4
  deadline: null
  first: axis
  ruled_first: null
  sides:
    axis:
      received: {axis.txt: '2026-12-25T08:50:54.360312+00:00'}
      late: false
      defaulted: []
      orders:
      - 'SSPzR3: DEF-NE-FORW'
      - 'SSPzG5: RES'
      - 'SSPzG6: DEF-E-FORW'
      - 'SSPzR5: DEF-SE-FORW'
      - 'SSPzG9: DEF-E-FORW'
      - 'SSPzG10: RES'
      - 'Gren283: DEF-SW-FORW'
      - 'Gren284: RES'
      - 'Gren287: DEF-S-FORW'
      - 'Gren731: MOB-E-NE-FORW'
      - 'Gren744: RES'
      - 'Gren763: MOB-E-SE-FORW'
      - 'PzPape: MOB-N-N-FORW'
      - 'VGPape: MOB-N-NE-FORW'
      - 'Ney: RES'
      - 'PzR11: MOB-E-NE-FORW'
      - 'PzG4: RES'
      - 'PzG114: MOB-E-E-FORW'
      - 'PzR23: MOB-E-NE-FORW'
      - 'PzG126: MOB-E-E-FORW'
      - 'PzG128: RES'
      - 'PzR1: MOB-E-NE-FORW'
      - 'PzG1: MOB-E-SE-FORW'
      - 'PzG113: RES'
      - 'Reit5: DEF-SE-FORW'
      - 'Reit41: RES'
      - 'H23a: DEF-SE-FORW'
      - 'H23b: RES'
      - 'Hus2: DEF-SE-FORW'
      - 'Hus3: RES'
      - 'Hus4: DEF-E-FORW'
      - 'HTk3: RES'
      - 'HMot3: DEF-NE-FORW'
      - 'KR15: MOB-N-NE-FORW'
    soviet:
      received: {soviet.txt: '2026-12-25T08:50:54.497267+00:00'}
      late: false
      defaulted: []
      orders:
      - 'GR217: MOB-E-E-FORW'
      - 'GR230: MOB-E-NE-FORW'
      - 'GR232: RES'
      - 'GR3: DEF-N-FORW'
      - 'GR8: RES'
      - 'GR11: DEF-NW-FORW'
      - 'GR103: MOB-S-S-FORW'
      - 'GR105: RES'
      - 'GR107: MOB-S-SW-FORW'
      - 'GR111: MOB-E-NE-FORW'
      - 'GR116: RES'
      - 'GR119: MOB-E-SE-FORW'
      - 'RR429: MOB-S-SE-FORW'
      - 'RR431: MOB-S-SW-FORW'
      - 'RR439: RES'
      - 'RR51: DEF-W-FORW'
      - 'RR129: RES'
      - 'RR266: DEF-SW-FORW'
      - 'RR1037: MOB-W-W-FORW'
      - 'RR1039: RES'
      - 'RR1041: MOB-W-NW-FORW'
      - 'AbR1: DEF-NE-FORW'
      - 'AbR11: RES'
      - 'AbR16: DEF-NW-FORW'
      - 'AbR18: DEF-NE-FORW'
      - 'AbR21: RES'
      - 'AbR29: DEF-N-FORW'
      - 'GR182: DEF-NW-FORW'
      - 'GR184: DEF-W-FORW'
      - 'GR186: RES'
      - 'GR204: DEF-NE-FORW'
      - 'GR206: RES'
      - 'GR208: DEF-NW-FORW'
      - 'RR41: DEF-NW-FORW'
      - 'RR201: RES'
      - 'RR382: DEF-W-FORW'
      - 'RR924: MOB-S-S-FORW'
      - 'RR928: MOB-S-SE-FORW'
      - 'RR932: RES'
      - 'GR260: DEF-SE-FORW'
      - 'GR263: RES'
      - 'GR265: DEF-E-FORW'
      - 'GR122: DEF-NE-FORW'
      - 'GR124: RES'
      - 'GR126: DEF-N-FORW'
      - 'TB110: DEF-SW-FORW'
      - 'TB170: RES'
      - 'TB181: DEF-NW-FORW'
      - 'MRB32: DEF-W-FORW'
      - 'MB16: RES'
      - 'MB63: DEF-NW-FORW'
      - 'MB64: DEF-NE-FORW'
      - 'GTB41: DEF-N-FORW'
      - 'GMB1: RES'
      - 'GMB2: MOB-W-SW-FORW'
      - 'GMB3: MOB-W-NW-FORW'
      - 'GTB9: MOB-W-W-FORW'
      - attach SU100A to 3UF
  rulings: {}
  replies: {}
  scenario: {campaign: 7e669f778e06f1ab, map: 85e2963b6b44bd49, forces: 85f728d61b59dd6e, rules: 9841af718acc169a}
  stored:
    campaign:
      format: 1
      title: Operation Konrad
      ruleset: konrad
      turns: 31
      sides: {axis: {name: Axis, army_asset_delay: 0}, soviet: {name: Soviet, army_asset_delay: 1}}
      battles: played
      starts: '1945-01-01'
state:
  day: 4
  forces:
    axis:
      positions:
        3SS: B2
        5SS: C4
        96ID: A5
        Pape: B4
        6Pz: C3
        23Pz: H2
        1Pz: H2
        4Cav: F3
        23ID: B2
        1Hus: E2
        2Arm: I2
        8Cav: A1
        711ID: A3
      dug_in: {4Cav: 3, 1Hus: 3, 2Arm: 3, 96ID: 3, 1Pz: 2, 3SS: 2, 23Pz: 1}
      attached:
        Art/3SS: 3SS
        AA/3SS: SSPzR3
        Art/5SS: 5SS
        AA/5SS: SSPzR5
        Art/96ID: 96ID
        Pak/96ID: Gren283
        Art/Pape: Pape
        Art/6Pz: 6Pz
        AA/6Pz: PzR11
        Art/23Pz: 23Pz
        AA/23Pz: PzR23
        Art/1Pz: 1Pz
        AA/1Pz: PzR1
        Art/4Cav: 4Cav
        StuG/4Cav: Reit5
        Art/23ID: 23ID
        Art/1Hus: 1Hus
        Art/2Arm: 2Arm
        sPz503: SSPzR5
        I/PzR24: SSPzG9
        StuG303: SSPzG9
        VAK403: 5SS
        Art/711ID: 711ID
        Pak/711ID: Gren731
      morale: {SSPzR5: 90, H23b: 82, SSPzG9: 94, PzPape: 94, VGPape: 94, PzR1: 88, PzG113: 86, PzR23: 88, PzG128: 86}
      tolls:
        I/SSPzR5: {men: 15, vehicles: 3, casualties: 19}
        II/SSPzR5: {men: 15, vehicles: 2, casualties: 19}
        AA/5SS: {men: 21, vehicles: 2, casualties: 21}
        sPz503: {men: 17, vehicles: 2, casualties: 21}
        I/SSPzG10: {men: 20, casualties: 24}
        II/SSPzG10: {men: 20, casualties: 24}
        I/Hus3: {men: 21, casualties: 23}
        II/Hus3: {men: 21, casualties: 23}
        I/Hus4: {men: 21, casualties: 23}
        II/Hus4: {men: 21, casualties: 23}
        I/SSPzG5: {men: 45, casualties: 50}
        I/H23b: {men: 31, casualties: 31}
        II/H23b: {men: 31, casualties: 31}
        I/SSPzG9: {men: 34, casualties: 34}
        II/SSPzG9: {men: 34, casualties: 34}
        I/PzR24: {men: 9, vehicles: 2, casualties: 11}
        StuG303: {men: 6, vehicles: 2, casualties: 8}
        I/PzPape: {men: 7, vehicles: 2, casualties: 9}
        II/PzPape: {men: 21, casualties: 21}
        I/VGPape: {men: 19, casualties: 19}
        II/VGPape: {men: 19, casualties: 19}
        I/PzR1: {men: 10, vehicles: 1, casualties: 10}
        II/PzR1: {men: 10, vehicles: 1, casualties: 10}
        AA/1Pz: {men: 11, vehicles: 1, casualties: 11}
        I/PzG113: {men: 21, casualties: 21}
        II/PzG113: {men: 21, casualties: 21}
        I/PzR23: {men: 10, vehicles: 1, casualties: 10}
        II/PzR23: {men: 10, vehicles: 1, casualties: 10}
        AA/23Pz: {men: 11, vehicles: 1, casualties: 11}
        I/PzG128: {men: 21, casualties: 21}
        II/PzG128: {men: 21, casualties: 21}
      casualties: 633
      contacts:
      - {at: B3, day: 4, type: infantry, division: 34Gd, regiments: [GR103, GR105, GR107]}
      - {at: B5, day: 4, type: infantry}
      - {at: C5, day: 4, type: tank, division: 18TC, regiments: [MRB32, TB170, TB181]}
      - {at: C5, day: 3, type: infantry, division: 80Gd, regiments: [GR217, GR232], left: true}
      - {at: D4, day: 4, type: infantry}
      - {at: E3, day: 4, type: infantry, division: 52RD, regiments: [RR429, RR439]}
      - {at: F4, day: 4, type: infantry}
      - {at: F4, day: 4, type: infantry, division: 223RD}
      - {at: G3, day: 4, type: airborne}
      - {at: H3, day: 4, type: infantry, division: 252RD, regiments: [RR924, RR932]}
      - {at: H3, day: 4, type: infantry, division: 62Gd, regiments: [GR182, GR186]}
      - {at: I3, day: 4, type: infantry}
      added_divisions:
      - id: 8Cav
        at: B1
        regiments: [{id: KR15, battalions: [{id: I/KR15, type: cavalry, mobility: foot, men: 500}]}]
    soviet:
      positions:
        80Gd: C6
        4Gd: B5
        34Gd: B3
        40Gd: D4
        52RD: E3
        93RD: F4
        223RD: F4
        5Abn: G3
        7Abn: G4
        62Gd: H3
        69Gd: H4
        84RD: I3
        252RD: H3
        86Gd: A7
        41Gd: F5
        18TC: C5
        7MC: H4
        1GMC: G6
      dug_in: {4Gd: 3, 52RD: 3, 223RD: 3, 5Abn: 3, 7Abn: 3, 62Gd: 3, 69Gd: 3, 84RD: 3, 86Gd: 2, 7MC: 2, 252RD: 1, 41Gd: 1}
      attached:
        Art/80Gd: 80Gd
        AT/80Gd: GR217
        Art/4Gd: 4Gd
        AT/4Gd: GR3
        Art/34Gd: 34Gd
        AT/34Gd: GR103
        Art/40Gd: 40Gd
        AT/40Gd: GR111
        Art/52RD: 52RD
        AT/52RD: RR429
        Art/93RD: 93RD
        AT/93RD: RR51
        Art/223RD: 223RD
        AT/223RD: RR1037
        Art/5Abn: 5Abn
        AT/5Abn: AbR1
        Art/7Abn: 7Abn
        AT/7Abn: AbR18
        Art/62Gd: 62Gd
        AT/62Gd: GR182
        Art/69Gd: 69Gd
        AT/69Gd: GR204
        Art/84RD: 84RD
        AT/84RD: RR41
        Art/252RD: 252RD
        AT/252RD: RR924
        Art/86Gd: 86Gd
        AT/86Gd: GR260
        Art/41Gd: 41Gd
        AT/41Gd: GR122
        Art/18TC: 18TC
        SU1438: MRB32
        Art/7MC: 7MC
        Art/31GdC: 40Gd
        Art/68RC: 223RD
        Art/21GdC: 69Gd
        Art/10GdC: 86Gd
        9Art: 18TC
        Art/1GMC: 1GMC
      placed: {9Art: {corps: 3UF, ready: 2}, SU100A: {corps: 3UF, ready: 5}}
      morale:
        GR103: 92
        GR105: 95
        TB170: 84
        TB181: 84
        MRB32: 83
        GR217: 85
        GR232: 85
        RR924: 93
        RR932: 93
        GR182: 93
        GR186: 93
      tolls:
        I/GR103: {men: 32, casualties: 32}
        II/GR103: {men: 32, casualties: 32}
        AT/34Gd: {men: 11, casualties: 11}
        I/GR107: {men: 16, casualties: 20}
        II/GR107: {men: 16, casualties: 20}
        I/RR429: {men: 11, casualties: 11}
        II/RR429: {men: 11, casualties: 11}
        AT/52RD: {men: 4, casualties: 4}
        I/RR439: {men: 9, casualties: 11}
        II/RR439: {men: 9, casualties: 11}
        I/GR105: {men: 12, casualties: 12}
        II/GR105: {men: 12, casualties: 12}
        I/TB170: {men: 13, vehicles: 3, casualties: 13}
        II/TB170: {men: 19, casualties: 19}
        I/TB181: {men: 13, vehicles: 3, casualties: 13}
        II/TB181: {men: 19, casualties: 19}
        I/MRB32: {men: 33, casualties: 33}
        II/MRB32: {men: 33, casualties: 33}
        SU1438: {men: 9, vehicles: 2, casualties: 9}
        I/GR217: {men: 17, casualties: 17}
        II/GR217: {men: 17, casualties: 17}
        AT/80Gd: {men: 6, casualties: 6}
        I/GR232: {men: 17, casualties: 17}
        II/GR232: {men: 17, casualties: 17}
        I/RR924: {men: 15, casualties: 15}
        II/RR924: {men: 15, casualties: 15}
        AT/252RD: {men: 6, casualties: 6}
        I/RR932: {men: 15, casualties: 15}
        II/RR932: {men: 15, casualties: 15}
        I/GR182: {men: 17, casualties: 17}
        II/GR182: {men: 17, casualties: 17}
        AT/62Gd: {men: 6, casualties: 6}
        I/GR186: {men: 17, casualties: 17}
        II/GR186: {men: 17, casualties: 17}
      gone: {ATB1: withdrawn}
      casualties: 540
      awarded: 3
      contacts:
      - {at: A3, day: 4, type: infantry}
      - {at: A5, day: 4, type: infantry}
      - {at: B2, day: 4, type: tank}
      - {at: B2, day: 4, type: infantry, division: 23ID, regiments: [H23b]}
      - {at: B4, day: 4, type: tank, division: Pape, regiments: [PzPape, VGPape]}
      - {at: C3, day: 4, type: tank, division: 6Pz}
      - {at: C4, day: 4, type: tank, division: 5SS, regiments: [SSPzG10, SSPzG9, SSPzR5]}
      - {at: E2, day: 4, type: cavalry, division: 1Hus, regiments: [Hus3, Hus4]}
      - {at: F3, day: 4, type: cavalry, division: 4Cav}
      - {at: H2, day: 4, type: tank, division: 1Pz, regiments: [PzG113, PzR1]}
      - {at: H2, day: 4, type: tank, division: 23Pz, regiments: [PzG128, PzR23]}
      - {at: I2, day: 4, type: tank}
  weather: thaw
  taken: {B3: soviet, B4: axis, C4: axis, D3: soviet, K3: axis}
events:
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: DEF-NE-FORW, SSPzG5: RES, SSPzG6: DEF-E-FORW}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-SE-FORW, SSPzG9: DEF-E-FORW, SSPzG10: RES}}
- event: ordered
  side: axis
  division: 96ID
  orders: {Gren283: DEF-SW-FORW, Gren284: RES, Gren287: DEF-S-FORW}
- event: ordered
  side: axis
  division: 711ID
  orders: {Gren731: MOB-E-NE-FORW, Gren744: RES, Gren763: MOB-E-SE-FORW}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: MOB-N-N-FORW, VGPape: MOB-N-NE-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: MOB-E-NE-FORW, PzG4: RES, PzG114: MOB-E-E-FORW}}
- event: ordered
  side: axis
  division: 23Pz
  orders: {PzR23: MOB-E-NE-FORW, PzG126: MOB-E-E-FORW, PzG128: RES}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: MOB-E-NE-FORW, PzG1: MOB-E-SE-FORW, PzG113: RES}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: DEF-SE-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: DEF-SE-FORW, H23b: RES}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: DEF-SE-FORW, Hus3: RES, Hus4: DEF-E-FORW}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: DEF-NE-FORW}}
- {event: ordered, side: axis, division: 8Cav, orders: {KR15: MOB-N-NE-FORW}}
- event: ordered
  side: soviet
  division: 80Gd
  orders: {GR217: MOB-E-E-FORW, GR230: MOB-E-NE-FORW, GR232: RES}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-N-FORW, GR8: RES, GR11: DEF-NW-FORW}}
- event: ordered
  side: soviet
  division: 34Gd
  orders: {GR103: MOB-S-S-FORW, GR105: RES, GR107: MOB-S-SW-FORW}
- event: ordered
  side: soviet
  division: 40Gd
  orders: {GR111: MOB-E-NE-FORW, GR116: RES, GR119: MOB-E-SE-FORW}
- event: ordered
  side: soviet
  division: 52RD
  orders: {RR429: MOB-S-SE-FORW, RR431: MOB-S-SW-FORW, RR439: RES}
- {event: ordered, side: soviet, division: 93RD, orders: {RR51: DEF-W-FORW, RR129: RES, RR266: DEF-SW-FORW}}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: MOB-W-W-FORW, RR1039: RES, RR1041: MOB-W-NW-FORW}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-NE-FORW, AbR11: RES, AbR16: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: DEF-NE-FORW, AbR21: RES, AbR29: DEF-N-FORW}}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: DEF-NW-FORW, GR184: DEF-W-FORW, GR186: RES}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-NE-FORW, GR206: RES, GR208: DEF-NW-FORW}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-NW-FORW, RR201: RES, RR382: DEF-W-FORW}}
- event: ordered
  side: soviet
  division: 252RD
  orders: {RR924: MOB-S-S-FORW, RR928: MOB-S-SE-FORW, RR932: RES}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-SE-FORW, GR263: RES, GR265: DEF-E-FORW}}
- {event: ordered, side: soviet, division: 41Gd, orders: {GR122: DEF-NE-FORW, GR124: RES, GR126: DEF-N-FORW}}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: DEF-SW-FORW, TB170: RES, TB181: DEF-NW-FORW, MRB32: DEF-W-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: RES, MB63: DEF-NW-FORW, MB64: DEF-NE-FORW, GTB41: DEF-N-FORW}
- event: ordered
  side: soviet
  division: 1GMC
  orders: {GMB1: RES, GMB2: MOB-W-SW-FORW, GMB3: MOB-W-NW-FORW, GTB9: MOB-W-W-FORW}
- {event: assigned, side: soviet, asset: SU100A, to: 3UF, ready: 5}
- {event: marched, side: soviet, division: 1GMC, start: G7, to: G6, outcome: moved, initiative: 949}
- {event: marched, side: axis, division: 8Cav, start: B1, to: A1, outcome: moved, initiative: 946}
- {event: marched, side: axis, division: 1Pz, start: H2, to: H3, outcome: attacked, initiative: 666}
- {event: marched, side: axis, division: 23Pz, start: H2, to: H3, outcome: attacked, initiative: 580}
- {event: marched, side: axis, division: 6Pz, start: C2, to: C3, outcome: moved, initiative: 554}
- {event: marched, side: soviet, division: 223RD, start: F4, to: F3, outcome: attacked, initiative: 488}
- {event: marched, side: axis, division: Pape, start: C4, to: B4, outcome: took, initiative: 327}
- {event: marched, side: soviet, division: 40Gd, start: D3, to: D4, outcome: moved, initiative: 314}
- {event: marched, side: soviet, division: 252RD, start: H3, to: I3, outcome: pinned, initiative: 248}
- {event: marched, side: axis, division: 711ID, start: A2, to: A3, outcome: moved, initiative: 212}
- {event: marched, side: soviet, division: 52RD, start: E3, to: F3, outcome: attacked, initiative: 171}
- {event: marched, side: soviet, division: 34Gd, start: B3, to: C3, outcome: attacked, initiative: 155}
- {event: marched, side: soviet, division: 80Gd, start: C5, to: C6, outcome: moved, initiative: 90}
- event: fought
  at: C3
  edges: {34Gd: N}
  attack:
    side: soviet
    divisions: {34Gd: B3}
    groups:
    - division: 34Gd
      unit: GR103
      order: MOB-S-S-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GR103, men: 448, chance: 100, from_turn: 1, area: N}
      - {unit: II/GR103, men: 448, chance: 100, from_turn: 1, area: N}
      - {unit: AT/34Gd, men: 189, chance: 100, from_turn: 1, area: N, loaded: true}
    - division: 34Gd
      unit: GR105
      order: RES
      rule: KR20
      deployment: REAR
      battalions:
      - {unit: I/GR105, men: 468, chance: 50, from_turn: 5, area: N}
      - {unit: II/GR105, men: 468, chance: 50, from_turn: 5, area: N}
    - division: 34Gd
      unit: GR107
      order: MOB-S-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/GR107, men: 464, chance: 100, from_turn: 1, area: NW}
      - {unit: II/GR107, men: 464, chance: 100, from_turn: 1, area: NW}
    - division: 34Gd
      unit: 34Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/34Gd, men: 400, off_board: true}]
  defence:
    side: axis
    divisions: {6Pz: C3}
    groups:
    - division: 6Pz
      unit: PzR11
      order: MOB-E-NE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/PzR11, men: 550, vehicles: 26, chance: 100, from_turn: 1, area: E, loaded: true}
      - {unit: II/PzR11, men: 550, vehicles: 20, chance: 100, from_turn: 1, area: E, loaded: true}
      - {unit: AA/6Pz, men: 450, vehicles: 12, chance: 100, from_turn: 1, area: E, loaded: true}
    - division: 6Pz
      unit: PzG4
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG4, men: 700}, {unit: II/PzG4, men: 700}]
    - division: 6Pz
      unit: PzG114
      order: MOB-E-E-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/PzG114, men: 700, chance: 100, from_turn: 1, area: E, loaded: true}
      - {unit: II/PzG114, men: 700, chance: 100, from_turn: 1, area: E, loaded: true}
    - division: 6Pz
      unit: 6Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/6Pz, men: 700, off_board: true}]
- event: fought
  at: F3
  edges: {223RD: E, 52RD: N}
  attack:
    side: soviet
    divisions: {223RD: F4, 52RD: E3}
    groups:
    - division: 223RD
      unit: RR1037
      order: MOB-W-W-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/RR1037, men: 430, chance: 100, from_turn: 1, area: E}
      - {unit: II/RR1037, men: 430, chance: 100, from_turn: 1, area: E}
      - {unit: AT/223RD, men: 200, chance: 100, from_turn: 1, area: E, loaded: true}
    - division: 223RD
      unit: RR1039
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR1039, men: 430}, {unit: II/RR1039, men: 430}]
    - division: 223RD
      unit: RR1041
      order: MOB-W-NW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/RR1041, men: 430, chance: 100, from_turn: 1, area: NE}
      - {unit: II/RR1041, men: 430, chance: 100, from_turn: 1, area: NE}
    - division: 223RD
      unit: 223RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/223RD, men: 350, off_board: true}, {unit: Art/68RC, men: 450, off_board: true}]
    - division: 52RD
      unit: RR429
      order: MOB-S-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/RR429, men: 419, chance: 100, from_turn: 1, area: NE}
      - {unit: II/RR429, men: 419, chance: 100, from_turn: 1, area: NE}
      - {unit: AT/52RD, men: 196, chance: 100, from_turn: 1, area: NE, loaded: true}
    - division: 52RD
      unit: RR431
      order: MOB-S-SW-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/RR431, men: 430, chance: 100, from_turn: 1, area: NW}
      - {unit: II/RR431, men: 430, chance: 100, from_turn: 1, area: NW}
    - division: 52RD
      unit: RR439
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR439, men: 421}, {unit: II/RR439, men: 421}]
    - division: 52RD
      unit: 52RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/52RD, men: 350, off_board: true}]
  defence:
    side: axis
    divisions: {4Cav: F3}
    groups:
    - division: 4Cav
      unit: Reit5
      order: DEF-SE-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/Reit5, men: 800, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: II/Reit5, men: 800, chance: 100, from_turn: 1, area: S, prepared: true}
      - {unit: StuG/4Cav, men: 200, vehicles: 14, chance: 100, from_turn: 1, area: S, prepared: true}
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
    dug_in: {4Cav: 3}
- event: fought
  at: H3
  edges: {1Pz: W, 23Pz: W}
  attack:
    side: axis
    divisions: {1Pz: H2, 23Pz: H2}
    groups:
    - division: 1Pz
      unit: PzR1
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR1, men: 540, vehicles: 27, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzR1, men: 540, vehicles: 21, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: AA/1Pz, men: 439, vehicles: 11, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 1Pz
      unit: PzG1
      order: MOB-E-SE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG1, men: 700, chance: 100, from_turn: 1, area: SW, loaded: true}
      - {unit: II/PzG1, men: 700, chance: 100, from_turn: 1, area: SW, loaded: true}
    - division: 1Pz
      unit: PzG113
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG113, men: 679}, {unit: II/PzG113, men: 679}]
    - division: 1Pz
      unit: 1Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/1Pz, men: 700, off_board: true}]
    - division: 23Pz
      unit: PzR23
      order: MOB-E-NE-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzR23, men: 540, vehicles: 25, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: II/PzR23, men: 540, vehicles: 19, chance: 100, from_turn: 1, area: NW, loaded: true}
      - {unit: AA/23Pz, men: 439, vehicles: 11, chance: 100, from_turn: 1, area: NW, loaded: true}
    - division: 23Pz
      unit: PzG126
      order: MOB-E-E-FORW
      rule: K32
      deployment: FORW
      battalions:
      - {unit: I/PzG126, men: 700, chance: 100, from_turn: 1, area: W, loaded: true}
      - {unit: II/PzG126, men: 700, chance: 100, from_turn: 1, area: W, loaded: true}
    - division: 23Pz
      unit: PzG128
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/PzG128, men: 679}, {unit: II/PzG128, men: 679}]
    - division: 23Pz
      unit: 23Pz
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/23Pz, men: 700, off_board: true}]
  defence:
    side: soviet
    divisions: {252RD: H3, 62Gd: H3}
    groups:
    - division: 252RD
      unit: RR924
      order: MOB-S-S-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR924, men: 415, chance: 100, from_turn: 1, area: S}
      - {unit: II/RR924, men: 415, chance: 100, from_turn: 1, area: S}
      - {unit: AT/252RD, men: 194, chance: 100, from_turn: 1, area: S, loaded: true}
    - division: 252RD
      unit: RR928
      order: MOB-S-SE-FORW
      rule: K34
      deployment: FORW
      battalions:
      - {unit: I/RR928, men: 430, chance: 100, from_turn: 1, area: SE}
      - {unit: II/RR928, men: 430, chance: 100, from_turn: 1, area: SE}
    - division: 252RD
      unit: RR932
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/RR932, men: 415}, {unit: II/RR932, men: 415}]
    - division: 252RD
      unit: 252RD
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/252RD, men: 350, off_board: true}]
    - division: 62Gd
      unit: GR182
      order: DEF-NW-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR182, men: 463, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: II/GR182, men: 463, chance: 100, from_turn: 1, area: N, prepared: true}
      - {unit: AT/62Gd, men: 194, chance: 100, from_turn: 1, area: N, prepared: true}
    - division: 62Gd
      unit: GR184
      order: DEF-W-FORW
      rule: K36
      deployment: FORW
      battalions:
      - {unit: I/GR184, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
      - {unit: II/GR184, men: 480, chance: 100, from_turn: 1, area: C, prepared: true}
    - division: 62Gd
      unit: GR186
      order: RES
      rule: K24
      deployment: null
      battalions: [{unit: I/GR186, men: 463}, {unit: II/GR186, men: 463}]
    - division: 62Gd
      unit: 62Gd
      order: HQ
      rule: K43
      deployment: null
      battalions: [{unit: Art/62Gd, men: 400, off_board: true}]
    dug_in: {252RD: 1, 62Gd: 3}
- {event: sighted, side: axis, appeared: [D4]}
- {event: sighted, side: soviet, appeared: [A3, B4, C3]}
- {event: changed-hands, sectors: [B4]}
questions:
- id: battle-C3
  side: null
  what: the result of the battle at C3
  form: "# 34Gd (soviet) against 6Pz (axis) at C3\n\n# Who holds C3 at the end: soviet or axis.\n# Or write quick, and leave the rest alone, to have the dice fight it.\nholds:\n\n# What each battalion lost. A number alone is men.\nlosses:\n  # soviet: GR103\n  I/GR103: 0  # of 448 men\n  II/GR103: 0  # of 448 men\n  AT/34Gd: 0  # of 189 men\n  # soviet: GR105\n  I/GR105: 0  # of 468 men\n  II/GR105: 0  # of 468 men\n  # soviet: GR107\n  I/GR107: 0  # of 464 men\n  II/GR107: 0  # of 464 men\n  # soviet: 34Gd\n  Art/34Gd: 0  # of 400 men\n  # axis: PzR11\n  I/PzR11: {men: 0, vehicles: 0}  # of 550 men and 26 vehicles\n  II/PzR11: {men: 0, vehicles: 0}  # of 550 men and 20 vehicles\n  AA/6Pz: {men: 0, vehicles: 0}  # of 450 men and 12 vehicles\n  # axis: PzG114\n  I/PzG114: 0  # of 700 men\n  II/PzG114: 0  # of 700 men\n  # axis: 6Pz\n  Art/6Pz: 0  # of 700 men\n\n# Any regiments that were shattered, out of GR103, GR105, GR107, PzR11, PzG4, PzG114.\nshattered: []\n"
  default: {quick: true}
- id: battle-F3
  side: null
  what: the result of the battle at F3
  form: "# 223RD and 52RD (soviet) against 4Cav (axis) at F3\n\n# Who holds F3 at the end: soviet or axis.\n# Or write quick, and leave the rest alone, to have the dice fight it.\nholds:\n\n# What each battalion lost. A number alone is men.\nlosses:\n  # soviet: RR1037\n  I/RR1037: 0  # of 430 men\n  II/RR1037: 0  # of 430 men\n  AT/223RD: 0  # of 200 men\n  # soviet: RR1041\n  I/RR1041: 0  # of 430 men\n  II/RR1041: 0  # of 430 men\n  # soviet: 223RD\n  Art/223RD: 0  # of 350 men\n  Art/68RC: 0  # of 450 men\n  # soviet: RR429\n  I/RR429: 0  # of 419 men\n  II/RR429: 0  # of 419 men\n  AT/52RD: 0  # of 196 men\n  # soviet: RR431\n  I/RR431: 0  # of 430 men\n  II/RR431: 0  # of 430 men\n  # soviet: 52RD\n  Art/52RD: 0  # of 350 men\n  # axis: Reit5\n  I/Reit5: 0  # of 800 men\n  II/Reit5: 0  # of 800 men\n  StuG/4Cav: {men: 0, vehicles: 0}  # of 200 men and 14 vehicles\n  # axis: 4Cav\n  Art/4Cav: 0  # of 500 men\n\n# Any regiments that were shattered, out of RR1037, RR1039, RR1041, RR429, RR431, RR439, Reit5, Reit41.\nshattered: []\n"
  default: {quick: true}
- id: battle-H3
  side: null
  what: the result of the battle at H3
  form: "# 1Pz and 23Pz (axis) against 252RD and 62Gd (soviet) at H3\n\n# Who holds H3 at the end: axis or soviet.\n# Or write quick, and leave the rest alone, to have the dice fight it.\nholds:\n\n# What each battalion lost. A number alone is men.\nlosses:\n  # axis: PzR1\n  I/PzR1: {men: 0, vehicles: 0}  # of 540 men and 27 vehicles\n  II/PzR1: {men: 0, vehicles: 0}  # of 540 men and 21 vehicles\n  AA/1Pz: {men: 0, vehicles: 0}  # of 439 men and 11 vehicles\n  # axis: PzG1\n  I/PzG1: 0  # of 700 men\n  II/PzG1: 0  # of 700 men\n  # axis: 1Pz\n  Art/1Pz: 0  # of 700 men\n  # axis: PzR23\n  I/PzR23: {men: 0, vehicles: 0}  # of 540 men and 25 vehicles\n  II/PzR23: {men: 0, vehicles: 0}  # of 540 men and 19 vehicles\n  AA/23Pz: {men: 0, vehicles: 0}  # of 439 men and 11 vehicles\n  # axis: PzG126\n  I/PzG126: 0  # of 700 men\n  II/PzG126: 0  # of 700 men\n  # axis: 23Pz\n  Art/23Pz: 0  # of 700 men\n  # soviet: RR924\n  I/RR924: 0  # of 415 men\n  II/RR924: 0  # of 415 men\n  AT/252RD: 0  # of 194 men\n  # soviet: RR928\n  I/RR928: 0  # of 430 men\n  II/RR928: 0  # of 430 men\n  # soviet: 252RD\n  Art/252RD: 0  # of 350 men\n  # soviet: GR182\n  I/GR182: 0  # of 463 men\n  II/GR182: 0  # of 463 men\n  AT/62Gd: 0  # of 194 men\n  # soviet: GR184\n  I/GR184: 0  # of 480 men\n  II/GR184: 0  # of 480 men\n  # soviet: 62Gd\n  Art/62Gd: 0  # of 400 men\n\n# Any regiments that were shattered, out of PzR1, PzG1, PzG113, PzR23, PzG126, PzG128, RR924, RR928, RR932, GR182, GR184, GR186.\nshattered: []\n"
  default: {quick: true}
seal:
  fingerprint: 37f578bdfad37e7c5756cd5d4d87837d8a0692b48c013c1fc1f37d0739071cf2
  previous: de8623ad75e59fa58485200eb24acc68f13e6424bee0f5e5dd806dddd31ec2e4
  seed_hash: 2fefe21c1c01f2ea046346f64e52bc6ca6959d04c5af869e9e6d44b400a3290d
  format: 1
  encoding: fieldpost-json-1
  parts: {inputs: 937dc4b6ab16fe3a, state: d1274e5213adc1e1, events: ea578dcbcb863285, questions: 36566a6b02f1bd3f}
  sent: {orders/axis.txt: 571221941f9f0f27, orders/soviet.txt: 3d966520fc66e0c6, receipts.yaml: 7572e2137745c192}
