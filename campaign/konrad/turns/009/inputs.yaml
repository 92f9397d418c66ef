# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 9
deadline: null
first: null
ruled_first: null
sides:
  axis:
    received: {axis.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SSPzR3: DEF-SE-FORW'
    - 'SSPzG5: RES'
    - 'SSPzG6: DEF-NE-FORW'
    - 'SSPzR5: DEF-S-FORW'
    - 'SSPzG9: RES'
    - 'SSPzG10: DEF-SE-FORW'
    - 'Gren283: DEF-NE-FORW'
    - 'Gren284: RES'
    - 'Gren287: DEF-E-FORW'
    - 'Gren731: DEF-NE-FORW'
    - 'Gren744: RES'
    - 'Gren763: DEF-SE-FORW'
    - 'PzPape: MOB-N-N-FORW'
    - 'VGPape: MOB-N-NE-FORW'
    - 'Ney: RES'
    - 'PzR11: MOB-S-SW-FORW'
    - 'PzG4: RES'
    - 'PzG114: MOB-S-SE-FORW'
    - 'PzR6: MOB-E-NE-FORW'
    - 'PzG3: RES'
    - 'PzG394: MOB-E-SE-FORW'
    - 'PzR23: RES'
    - 'PzG126: MOB-W-W-FORW'
    - 'PzG128: MOB-W-SW-FORW'
    - 'PzR1: MOB-W-W-FORW'
    - 'PzG1: RES'
    - 'PzG113: MOB-W-NW-FORW'
    - 'Reit5: MOB-E-NE-FORW'
    - 'Reit41: RES'
    - 'Reit31: MOB-E-SE-FORW'
    - 'Reit32: RES'
    - 'H23a: DEF-NE-FORW'
    - 'H23b: RES'
    - 'Hus2: MOB-E-NE-FORW'
    - 'Hus3: RES'
    - 'Hus4: MOB-E-SE-FORW'
    - 'HTk3: RES'
    - 'HMot3: MOB-E-E-FORW'
  soviet:
    received: {soviet.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GR3: MOB-N-NE-FORW'
    - 'GR8: RES'
    - 'GR11: MOB-N-N-FORW'
    - 'GR103: DEF-N-FORW'
    - 'GR105: DEF-NW-FORW'
    - 'GR107: RES'
    - 'GR111: MOB-E-E-FORW'
    - 'GR116: RES'
    - 'GR119: MOB-E-NE-FORW'
    - 'RR429: RES'
    - 'RR431: MOB-E-SE-FORW'
    - 'RR439: MOB-E-E-FORW'
    - 'RR51: DEF-NW-FORW'
    - 'RR129: DEF-SW-FORW'
    - 'RR266: RES'
    - 'RR1037: MOB-S-SW-FORW'
    - 'RR1039: MOB-S-SE-FORW'
    - 'RR1041: RES'
    - 'AbR1: DEF-SW-FORW'
    - 'AbR11: RES'
    - 'AbR16: DEF-W-FORW'
    - 'AbR18: DEF-N-FORW'
    - 'AbR21: RES'
    - 'AbR29: DEF-NW-FORW'
    - 'GR182: DEF-NW-FORW'
    - 'GR184: DEF-SW-FORW'
    - 'GR186: RES'
    - 'GR204: RES'
    - 'GR206: DEF-W-FORW'
    - 'GR208: DEF-SW-FORW'
    - 'RR41: DEF-E-FORW'
    - 'RR201: DEF-SE-FORW'
    - 'RR382: RES'
    - 'RR924: DEF-NW-FORW'
    - 'RR928: DEF-NE-FORW'
    - 'RR932: RES'
    - 'GR260: DEF-SE-FORW'
    - 'GR263: RES'
    - 'GR265: DEF-SW-FORW'
    - 'GR122: MOB-E-NE-FORW'
    - 'GR124: RES'
    - 'GR126: MOB-E-E-FORW'
    - 'TB110: DEF-W-FORW'
    - 'TB170: RES'
    - 'TB181: DEF-NW-FORW'
    - 'MRB32: DEF-SW-FORW'
    - 'GMB4: RES'
    - 'GMB5: MOB-N-NW-FORW'
    - 'GMB6: MOB-N-NE-FORW'
    - 'GTB37: MOB-N-N-FORW'
    - 'MB16: DEF-E-FORW'
    - 'MB63: DEF-NE-FORW'
    - 'MB64: RES'
    - 'GTB41: DEF-SE-FORW'
    - 'GMB1: DEF-S-FORW'
    - 'GMB2: RES'
    - 'GMB3: DEF-SW-FORW'
    - 'GTB9: DEF-SE-FORW'
    - attach ATB2 to TB110
rulings: {}
replies: {}
scenario: {campaign: 48d4854b2073a09e, map: 85e2963b6b44bd49, forces: 85f728d61b59dd6e, rules: 9841af718acc169a}
stored: {}
