# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 2
deadline: null
first: axis
ruled_first: null
sides:
  axis:
    received: {axis.txt: '2026-12-25T08:50:53.087345+00:00'}
    late: true
    defaulted: []
    orders:
    - 'SSPzR3: RES'
    - 'SSPzG5: DEF-C-FORW'
    - 'SSPzG6: DEF-C-FORW'
    - 'SSPzR5: DEF-C-FORW'
    - 'SSPzG9: DEF-C-FORW'
    - 'SSPzG10: RES'
    - 'Gren283: DEF-C-FORW'
    - 'Gren284: DEF-C-FORW'
    - 'Gren287: RES'
    - 'PzPape: DEF-C-FORW'
    - 'VGPape: DEF-C-FORW'
    - 'Ney: RES'
    - 'PzR11: DEF-C-FORW'
    - 'PzG4: DEF-C-FORW'
    - 'PzG114: RES'
    - 'PzR23: DEF-C-FORW'
    - 'PzG126: DEF-C-FORW'
    - 'PzG128: RES'
    - 'PzR1: DEF-C-FORW'
    - 'PzG1: DEF-C-FORW'
    - 'PzG113: RES'
    - 'Reit5: DEF-C-FORW'
    - 'Reit41: RES'
    - 'H23a: DEF-C-FORW'
    - 'H23b: RES'
    - 'Hus2: DEF-C-FORW'
    - 'Hus3: DEF-C-FORW'
    - 'Hus4: RES'
    - 'HTk3: RES'
    - 'HMot3: DEF-C-FORW'
  soviet:
    received: {soviet.txt: '2026-12-25T08:50:53.161393+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GR217: MOB-S-S-FORW'
    - 'GR230: RES'
    - 'GR232: MOB-S-SE-FORW'
    - 'GR3: DEF-N-FORW'
    - 'GR8: RES'
    - 'GR11: DEF-NW-FORW'
    - 'GR103: MOB-N-NE-FORW'
    - 'GR105: MOB-N-N-FORW'
    - 'GR107: RES'
    - 'GR111: MOB-W-NW-FORW'
    - 'GR116: RES'
    - 'GR119: MOB-W-SW-FORW'
    - 'RR429: DEF-SE-FORW'
    - 'RR431: DEF-S-FORW'
    - 'RR439: RES'
    - 'RR51: MOB-S-SW-FORW'
    - 'RR129: RES'
    - 'RR266: MOB-S-SE-FORW'
    - 'RR1037: DEF-SW-FORW'
    - 'RR1039: RES'
    - 'RR1041: DEF-W-FORW'
    - 'AbR1: DEF-N-FORW'
    - 'AbR11: RES'
    - 'AbR16: DEF-NE-FORW'
    - 'AbR18: DEF-NE-FORW'
    - 'AbR21: RES'
    - 'AbR29: DEF-N-FORW'
    - 'GR182: DEF-W-FORW'
    - 'GR184: RES'
    - 'GR186: DEF-SW-FORW'
    - 'GR204: DEF-N-FORW'
    - 'GR206: RES'
    - 'GR208: DEF-NE-FORW'
    - 'RR41: DEF-SW-FORW'
    - 'RR201: RES'
    - 'RR382: DEF-W-FORW'
    - 'RR924: MOB-N-NW-FORW'
    - 'RR928: RES'
    - 'RR932: MOB-N-N-FORW'
    - 'GR260: DEF-E-FORW'
    - 'GR263: RES'
    - 'GR265: DEF-SE-FORW'
    - 'GR122: MOB-W-SW-FORW'
    - 'GR124: RES'
    - 'GR126: MOB-W-NW-FORW'
    - 'TB110: RES'
    - 'TB170: MOB-N-NW-FORW'
    - 'TB181: MOB-N-N-FORW'
    - 'MRB32: MOB-N-NE-FORW'
    - 'MB16: RES'
    - 'MB63: DEF-NE-FORW'
    - 'MB64: DEF-N-FORW'
    - 'GTB41: DEF-NW-FORW'
    - attach 9Art to 18TC
    - attach ATB1 to GR111
rulings:
  weather: snow
  initiative: [3SS]
  why: A front from the east
  changes:
  - {damage: I/SSPzG5, loses: 50, why: An air raid}
  - {remove: ATB1, why: Withdrawn}
  - {control: K3, side: axis, why: The garrison left}
  - {score: soviet, points: 3, why: Held in time}
  - {reveal: 18TC, to: axis, detail: type, why: A deserter talks}
  - add:
      id: 8Cav
      at: B1
      regiments: [{id: KR15, battalions: [{id: I/KR15, type: cavalry, mobility: foot, men: '500'}]}]
    side: axis
    why: Released from reserve
  messages: [{to: [axis], from: Headquarters, text: Press **on**}]
replies: {}
scenario: {campaign: 48d4854b2073a09e, map: 85e2963b6b44bd49, forces: 85f728d61b59dd6e, rules: 9841af718acc169a}
stored: {}
