# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 2
deadline: null
first: null
ruled_first: null
sides:
  axis:
    received: {axis.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SSPzR3: MOB-E-SE-FORW'
    - 'SSPzG5: RES'
    - 'SSPzG6: MOB-E-E-FORW'
    - 'SSPzR5: DEF-E-FORW'
    - 'SSPzG9: RES'
    - 'SSPzG10: DEF-NE-FORW'
    - 'Gren283: DEF-SW-FORW'
    - 'Gren284: RES'
    - 'Gren287: DEF-SE-FORW'
    - 'PzPape: MOB-N-NE-FORW'
    - 'VGPape: MOB-N-N-FORW'
    - 'Ney: RES'
    - 'PzR11: MOB-N-NW-FORW'
    - 'PzG4: RES'
    - 'PzG114: MOB-N-NE-FORW'
    - 'PzR23: DEF-SE-FORW'
    - 'PzG126: RES'
    - 'PzG128: DEF-NE-FORW'
    - 'PzR1: MOB-E-E-FORW'
    - 'PzG1: RES'
    - 'PzG113: MOB-E-SE-FORW'
    - 'Reit5: DEF-NW-FORW'
    - 'Reit41: RES'
    - 'H23a: RES'
    - 'H23b: MOB-E-SE-FORW'
    - 'Hus2: RES'
    - 'Hus3: DEF-E-FORW'
    - 'Hus4: DEF-NE-FORW'
    - 'HTk3: RES'
    - 'HMot3: DEF-SE-FORW'
  soviet:
    received: {soviet.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GR217: MOB-W-W-FORW'
    - 'GR230: RES'
    - 'GR232: MOB-W-NW-FORW'
    - 'GR3: DEF-N-FORW'
    - 'GR8: RES'
    - 'GR11: DEF-NW-FORW'
    - 'GR103: DEF-NW-FORW'
    - 'GR105: RES'
    - 'GR107: DEF-W-FORW'
    - 'GR111: DEF-NW-FORW'
    - 'GR116: DEF-W-FORW'
    - 'GR119: RES'
    - 'RR429: DEF-SE-FORW'
    - 'RR431: RES'
    - 'RR439: DEF-SW-FORW'
    - 'RR51: DEF-N-FORW'
    - 'RR129: DEF-NW-FORW'
    - 'RR266: RES'
    - 'RR1037: DEF-SW-FORW'
    - 'RR1039: RES'
    - 'RR1041: DEF-NW-FORW'
    - 'AbR1: DEF-NW-FORW'
    - 'AbR11: RES'
    - 'AbR16: DEF-NE-FORW'
    - 'AbR18: DEF-NE-FORW'
    - 'AbR21: RES'
    - 'AbR29: DEF-N-FORW'
    - 'GR182: DEF-SW-FORW'
    - 'GR184: RES'
    - 'GR186: DEF-W-FORW'
    - 'GR204: DEF-N-FORW'
    - 'GR206: RES'
    - 'GR208: DEF-NW-FORW'
    - 'RR41: DEF-SW-FORW'
    - 'RR201: RES'
    - 'RR382: DEF-NW-FORW'
    - 'RR924: MOB-N-NW-FORW'
    - 'RR928: RES'
    - 'RR932: MOB-N-N-FORW'
    - 'GR260: DEF-SE-FORW'
    - 'GR263: RES'
    - 'GR265: DEF-NE-FORW'
    - 'GR122: MOB-W-W-FORW'
    - 'GR124: RES'
    - 'GR126: MOB-W-NW-FORW'
    - 'TB110: RES'
    - 'TB170: MOB-N-N-FORW'
    - 'TB181: MOB-N-NE-FORW'
    - 'MRB32: MOB-N-NW-FORW'
    - 'MB16: RES'
    - 'MB63: DEF-NE-FORW'
    - 'MB64: DEF-N-FORW'
    - 'GTB41: DEF-NW-FORW'
    - attach 9Art to 18TC
    - attach ATB1 to GR103
rulings: {}
replies: {}
scenario: {campaign: 48d4854b2073a09e, map: 85e2963b6b44bd49, forces: 85f728d61b59dd6e, rules: 9841af718acc169a}
stored: {}
