# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 3
deadline: null
first: null
ruled_first: null
sides:
  axis:
    received: {axis.txt: '2026-12-25T08:50:53.811584+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SSPzR3: DEF-N-FORW'
    - 'SSPzG5: RES'
    - 'SSPzG6: DEF-NW-FORW'
    - 'SSPzR5: MOB-E-NE-FORW'
    - 'SSPzG9: MOB-E-E-FORW'
    - 'SSPzG10: RES'
    - 'Gren283: DEF-S-FORW'
    - 'Gren284: RES'
    - 'Gren287: DEF-SE-FORW'
    - 'PzPape: MOB-E-SE-FORW'
    - 'VGPape: MOB-E-E-FORW'
    - 'Ney: RES'
    - 'PzR11: DEF-NE-FORW'
    - 'PzG4: RES'
    - 'PzG114: DEF-N-FORW'
    - 'PzR23: MOB-E-NE-FORW'
    - 'PzG126: RES'
    - 'PzG128: MOB-E-E-FORW'
    - 'PzR1: MOB-E-NE-FORW'
    - 'PzG1: RES'
    - 'PzG113: MOB-E-E-FORW'
    - 'Reit5: DEF-NE-FORW'
    - 'Reit41: RES'
    - 'H23a: RES'
    - 'H23b: MOB-E-E-FORW'
    - 'Hus2: DEF-SE-FORW'
    - 'Hus3: RES'
    - 'Hus4: DEF-E-FORW'
    - 'HTk3: RES'
    - 'HMot3: DEF-SE-FORW'
    - 'KR15: MOB-E-NE-FORW'
  soviet:
    received: {soviet.txt: '2026-12-25T08:50:53.811584+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GR217: DEF-NW-FORW'
    - 'GR230: RES'
    - 'GR232: DEF-SW-FORW'
    - 'GR3: DEF-NW-FORW'
    - 'GR8: RES'
    - 'GR11: DEF-N-FORW'
    - 'GR103: MOB-W-NW-FORW'
    - 'GR105: MOB-W-SW-FORW'
    - 'GR107: RES'
    - 'GR111: DEF-NW-FORW'
    - 'GR116: RES'
    - 'GR119: DEF-NE-FORW'
    - 'RR429: DEF-S-FORW'
    - 'RR431: DEF-SW-FORW'
    - 'RR439: RES'
    - 'RR51: MOB-S-S-FORW'
    - 'RR129: RES'
    - 'RR266: MOB-S-SW-FORW'
    - 'RR1037: DEF-SW-FORW'
    - 'RR1039: RES'
    - 'RR1041: DEF-W-FORW'
    - 'AbR1: DEF-N-FORW'
    - 'AbR11: RES'
    - 'AbR16: DEF-NE-FORW'
    - 'AbR18: DEF-NW-FORW'
    - 'AbR21: RES'
    - 'AbR29: DEF-NE-FORW'
    - 'GR182: DEF-NW-FORW'
    - 'GR184: RES'
    - 'GR186: DEF-SW-FORW'
    - 'GR204: DEF-N-FORW'
    - 'GR206: RES'
    - 'GR208: DEF-NW-FORW'
    - 'RR41: DEF-SW-FORW'
    - 'RR201: RES'
    - 'RR382: DEF-W-FORW'
    - 'RR924: DEF-W-FORW'
    - 'RR928: RES'
    - 'RR932: DEF-SW-FORW'
    - 'GR260: DEF-NE-FORW'
    - 'GR263: RES'
    - 'GR265: DEF-SE-FORW'
    - 'GR122: DEF-N-FORW'
    - 'GR124: RES'
    - 'GR126: DEF-NW-FORW'
    - 'TB110: RES'
    - 'TB170: MOB-W-W-FORW'
    - 'TB181: MOB-W-NW-FORW'
    - 'MRB32: MOB-W-SW-FORW'
    - 'MB16: RES'
    - 'MB63: DEF-NE-FORW'
    - 'MB64: DEF-NW-FORW'
    - 'GTB41: DEF-N-FORW'
rulings: {}
replies: {}
scenario: {campaign: 48d4854b2073a09e, map: 85e2963b6b44bd49, forces: 85f728d61b59dd6e, rules: 9841af718acc169a}
stored: {}
