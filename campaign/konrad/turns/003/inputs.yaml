# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 3
deadline: null
first: null
ruled_first: null
sides:
  axis:
    received: {axis.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SSPzR3: DEF-E-FORW'
    - 'SSPzG5: DEF-SE-FORW'
    - 'SSPzG6: RES'
    - 'SSPzR5: DEF-NE-FORW'
    - 'SSPzG9: RES'
    - 'SSPzG10: DEF-N-FORW'
    - 'Gren283: DEF-S-FORW'
    - 'Gren284: RES'
    - 'Gren287: DEF-SW-FORW'
    - 'PzPape: MOB-N-NW-FORW'
    - 'VGPape: MOB-N-NE-FORW'
    - 'Ney: RES'
    - 'PzR11: DEF-NE-FORW'
    - 'PzG4: RES'
    - 'PzG114: DEF-SE-FORW'
    - 'PzR23: MOB-E-NE-FORW'
    - 'PzG126: RES'
    - 'PzG128: MOB-E-SE-FORW'
    - 'PzR1: MOB-E-SE-FORW'
    - 'PzG1: MOB-E-NE-FORW'
    - 'PzG113: RES'
    - 'Reit5: DEF-N-FORW'
    - 'Reit41: RES'
    - 'H23a: DEF-NE-FORW'
    - 'H23b: RES'
    - 'Hus2: RES'
    - 'Hus3: DEF-E-FORW'
    - 'Hus4: DEF-SE-FORW'
    - 'HTk3: RES'
    - 'HMot3: DEF-SE-FORW'
  soviet:
    received: {soviet.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GR217: DEF-SW-FORW'
    - 'GR230: DEF-W-FORW'
    - 'GR232: RES'
    - 'GR3: DEF-NW-FORW'
    - 'GR8: RES'
    - 'GR11: DEF-N-FORW'
    - 'GR103: MOB-E-E-FORW'
    - 'GR105: MOB-E-NE-FORW'
    - 'GR107: RES'
    - 'GR111: MOB-N-NE-FORW'
    - 'GR116: MOB-N-NW-FORW'
    - 'GR119: RES'
    - 'RR429: DEF-SW-FORW'
    - 'RR431: RES'
    - 'RR439: DEF-SE-FORW'
    - 'RR51: MOB-W-NW-FORW'
    - 'RR129: MOB-W-SW-FORW'
    - 'RR266: RES'
    - 'RR1037: DEF-W-FORW'
    - 'RR1039: RES'
    - 'RR1041: DEF-SW-FORW'
    - 'AbR1: DEF-N-FORW'
    - 'AbR11: RES'
    - 'AbR16: DEF-NW-FORW'
    - 'AbR18: DEF-NW-FORW'
    - 'AbR21: RES'
    - 'AbR29: DEF-N-FORW'
    - 'GR182: DEF-SW-FORW'
    - 'GR184: DEF-NW-FORW'
    - 'GR186: RES'
    - 'GR204: DEF-NW-FORW'
    - 'GR206: RES'
    - 'GR208: DEF-N-FORW'
    - 'RR41: DEF-SW-FORW'
    - 'RR201: RES'
    - 'RR382: DEF-W-FORW'
    - 'RR924: DEF-SW-FORW'
    - 'RR928: DEF-NW-FORW'
    - 'RR932: RES'
    - 'GR260: DEF-NE-FORW'
    - 'GR263: RES'
    - 'GR265: DEF-E-FORW'
    - 'GR122: DEF-NE-FORW'
    - 'GR124: RES'
    - 'GR126: DEF-N-FORW'
    - 'TB110: RES'
    - 'TB170: DEF-W-FORW'
    - 'TB181: DEF-NW-FORW'
    - 'MRB32: DEF-SW-FORW'
    - 'MB16: RES'
    - 'MB63: DEF-N-FORW'
    - 'MB64: DEF-NW-FORW'
    - 'GTB41: DEF-NE-FORW'
rulings: {}
replies: {}
scenario: {campaign: 48d4854b2073a09e, map: 85e2963b6b44bd49, forces: 85f728d61b59dd6e, rules: 9841af718acc169a}
stored: {}
