# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ruled, text: The weather is snow., why: A front from the east, audiences: [public]}
- event: ruled
  text: The umpire set the Axis initiative for 3rd SS Panzer Division.
  why: A front from the east
  audiences: [axis]
- {event: ruled, text: 'The first to move, in order: 3SS.', why: A front from the east, audiences: []}
- {event: late, side: axis}
- {event: ordered, side: axis, division: 3SS, orders: {SSPzR3: RES, SSPzG5: DEF-C-FORW, SSPzG6: DEF-C-FORW}}
- {event: ordered, side: axis, division: 5SS, orders: {SSPzR5: DEF-C-FORW, SSPzG9: DEF-C-FORW, SSPzG10: RES}}
- {event: ordered, side: axis, division: 96ID, orders: {Gren283: DEF-C-FORW, Gren284: DEF-C-FORW, Gren287: RES}}
- {event: ordered, side: axis, division: Pape, orders: {PzPape: DEF-C-FORW, VGPape: DEF-C-FORW, Ney: RES}}
- {event: ordered, side: axis, division: 6Pz, orders: {PzR11: DEF-C-FORW, PzG4: DEF-C-FORW, PzG114: RES}}
- {event: ordered, side: axis, division: 23Pz, orders: {PzR23: DEF-C-FORW, PzG126: DEF-C-FORW, PzG128: RES}}
- {event: ordered, side: axis, division: 1Pz, orders: {PzR1: DEF-C-FORW, PzG1: DEF-C-FORW, PzG113: RES}}
- {event: ordered, side: axis, division: 4Cav, orders: {Reit5: DEF-C-FORW, Reit41: RES}}
- {event: ordered, side: axis, division: 23ID, orders: {H23a: DEF-C-FORW, H23b: RES}}
- {event: ordered, side: axis, division: 1Hus, orders: {Hus2: DEF-C-FORW, Hus3: DEF-C-FORW, Hus4: RES}}
- {event: ordered, side: axis, division: 2Arm, orders: {HTk3: RES, HMot3: DEF-C-FORW}}
- event: ordered
  side: soviet
  division: 80Gd
  orders: {GR217: MOB-S-S-FORW, GR230: RES, GR232: MOB-S-SE-FORW}
- {event: ordered, side: soviet, division: 4Gd, orders: {GR3: DEF-N-FORW, GR8: RES, GR11: DEF-NW-FORW}}
- event: ordered
  side: soviet
  division: 34Gd
  orders: {GR103: MOB-N-NE-FORW, GR105: MOB-N-N-FORW, GR107: RES}
- event: ordered
  side: soviet
  division: 40Gd
  orders: {GR111: MOB-W-NW-FORW, GR116: RES, GR119: MOB-W-SW-FORW}
- {event: ordered, side: soviet, division: 52RD, orders: {RR429: DEF-SE-FORW, RR431: DEF-S-FORW, RR439: RES}}
- event: ordered
  side: soviet
  division: 93RD
  orders: {RR51: MOB-S-SW-FORW, RR129: RES, RR266: MOB-S-SE-FORW}
- event: ordered
  side: soviet
  division: 223RD
  orders: {RR1037: DEF-SW-FORW, RR1039: RES, RR1041: DEF-W-FORW}
- {event: ordered, side: soviet, division: 5Abn, orders: {AbR1: DEF-N-FORW, AbR11: RES, AbR16: DEF-NE-FORW}}
- {event: ordered, side: soviet, division: 7Abn, orders: {AbR18: DEF-NE-FORW, AbR21: RES, AbR29: DEF-N-FORW}}
- {event: ordered, side: soviet, division: 62Gd, orders: {GR182: DEF-W-FORW, GR184: RES, GR186: DEF-SW-FORW}}
- {event: ordered, side: soviet, division: 69Gd, orders: {GR204: DEF-N-FORW, GR206: RES, GR208: DEF-NE-FORW}}
- {event: ordered, side: soviet, division: 84RD, orders: {RR41: DEF-SW-FORW, RR201: RES, RR382: DEF-W-FORW}}
- event: ordered
  side: soviet
  division: 252RD
  orders: {RR924: MOB-N-NW-FORW, RR928: RES, RR932: MOB-N-N-FORW}
- {event: ordered, side: soviet, division: 86Gd, orders: {GR260: DEF-E-FORW, GR263: RES, GR265: DEF-SE-FORW}}
- event: ordered
  side: soviet
  division: 41Gd
  orders: {GR122: MOB-W-SW-FORW, GR124: RES, GR126: MOB-W-NW-FORW}
- event: ordered
  side: soviet
  division: 18TC
  orders: {TB110: RES, TB170: MOB-N-NW-FORW, TB181: MOB-N-N-FORW, MRB32: MOB-N-NE-FORW}
- event: ordered
  side: soviet
  division: 7MC
  orders: {MB16: RES, MB63: DEF-NE-FORW, MB64: DEF-N-FORW, GTB41: DEF-NW-FORW}
- {event: assigned, side: soviet, asset: 9Art, to: 18TC}
- {event: assigned, side: soviet, asset: ATB1, to: GR111}
- {event: marched, side: soviet, division: 252RD, start: I3, to: H3, outcome: moved, initiative: 941}
- {event: marched, side: soviet, division: 93RD, start: D4, to: E4, outcome: moved, initiative: 929}
- {event: marched, side: soviet, division: 18TC, start: D5, to: C5, outcome: moved, initiative: 901}
- {event: marched, side: soviet, division: 40Gd, start: D4, to: D3, outcome: took, initiative: 830}
- {event: marched, side: soviet, division: 80Gd, start: B4, to: C4, outcome: moved, initiative: 286}
- {event: marched, side: soviet, division: 41Gd, start: F6, to: F5, outcome: moved, initiative: 271}
- {event: marched, side: soviet, division: 34Gd, start: C4, to: B4, outcome: moved, initiative: 113}
- {event: replaced, side: axis, regiment: SSPzG10, men: 4}
- {event: replaced, side: axis, regiment: Hus4, men: 4}
- {event: replaced, side: soviet, regiment: GR107, men: 4}
- {event: replaced, side: soviet, regiment: RR439, men: 2}
- {event: ruled, text: I/SSPzG5 loses 50 men., why: An air raid, audiences: [axis]}
- event: ruled
  text: First Anti-Tank Brigade is withdrawn from the campaign.
  why: Withdrawn
  audiences: [soviet]
- {event: ruled, text: Enying (K3) passes to Axis., why: The garrison left, audiences: [public]}
- {event: ruled, text: Soviet gains 3 points., why: Held in time, audiences: [public]}
- {event: ruled, text: 8Cav joins at B1., why: Released from reserve, audiences: [axis]}
- event: ruled
  text: An enemy tank division is reported at Tarján (C5).
  why: A deserter talks
  audiences: [axis]
- {event: sighted, side: axis, appeared: [C5, D3]}
- {event: changed-hands, sectors: [D3, K3]}
