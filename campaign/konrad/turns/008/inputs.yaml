# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 8
deadline: null
first: null
ruled_first: null
sides:
  axis:
    received: {axis.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SSPzR3: DEF-NE-FORW'
    - 'SSPzG5: DEF-SE-FORW'
    - 'SSPzG6: RES'
    - 'SSPzR5: DEF-SW-FORW'
    - 'SSPzG9: RES'
    - 'SSPzG10: DEF-SE-FORW'
    - 'Gren283: DEF-SE-FORW'
    - 'Gren284: RES'
    - 'Gren287: DEF-E-FORW'
    - 'Gren731: DEF-SE-FORW'
    - 'Gren744: RES'
    - 'Gren763: DEF-E-FORW'
    - 'PzPape: MOB-E-NE-FORW'
    - 'VGPape: MOB-E-SE-FORW'
    - 'Ney: RES'
    - 'PzR11: MOB-S-S-FORW'
    - 'PzG4: MOB-S-SW-FORW'
    - 'PzG114: RES'
    - 'PzR6: MOB-E-SE-FORW'
    - 'PzG3: MOB-E-NE-FORW'
    - 'PzG394: RES'
    - 'PzR23: MOB-N-NW-FORW'
    - 'PzG126: MOB-N-NE-FORW'
    - 'PzG128: RES'
    - 'PzR1: MOB-N-NE-FORW'
    - 'PzG1: RES'
    - 'PzG113: MOB-N-NW-FORW'
    - 'Reit5: RES'
    - 'Reit41: MOB-E-NE-FORW'
    - 'Reit31: DEF-E-FORW'
    - 'Reit32: RES'
    - 'H23a: DEF-N-FORW'
    - 'H23b: RES'
    - 'Hus2: MOB-E-SE-FORW'
    - 'Hus3: MOB-E-E-FORW'
    - 'Hus4: RES'
    - 'HTk3: DEF-NE-FORW'
    - 'HMot3: RES'
  soviet:
    received: {soviet.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GR3: RES'
    - 'GR8: DEF-NW-FORW'
    - 'GR11: DEF-SW-FORW'
    - 'GR103: DEF-NW-FORW'
    - 'GR105: DEF-N-FORW'
    - 'GR107: RES'
    - 'GR111: MOB-E-SE-FORW'
    - 'GR116: RES'
    - 'GR119: MOB-E-NE-FORW'
    - 'RR429: MOB-E-SE-FORW'
    - 'RR431: RES'
    - 'RR439: MOB-E-NE-FORW'
    - 'RR51: DEF-NW-FORW'
    - 'RR129: RES'
    - 'RR266: DEF-SW-FORW'
    - 'RR1037: MOB-E-E-FORW'
    - 'RR1039: MOB-E-SE-FORW'
    - 'RR1041: RES'
    - 'AbR1: DEF-SW-FORW'
    - 'AbR11: DEF-NW-FORW'
    - 'AbR16: RES'
    - 'AbR18: DEF-NE-FORW'
    - 'AbR21: RES'
    - 'AbR29: DEF-N-FORW'
    - 'GR182: DEF-SW-FORW'
    - 'GR184: DEF-W-FORW'
    - 'GR186: RES'
    - 'GR204: DEF-W-FORW'
    - 'GR206: DEF-NW-FORW'
    - 'GR208: RES'
    - 'RR41: MOB-N-NW-FORW'
    - 'RR201: MOB-N-NE-FORW'
    - 'RR382: RES'
    - 'RR924: RES'
    - 'RR928: DEF-NE-FORW'
    - 'RR932: DEF-N-FORW'
    - 'GR260: DEF-SW-FORW'
    - 'GR263: RES'
    - 'GR265: DEF-W-FORW'
    - 'GR122: MOB-E-NE-FORW'
    - 'GR124: MOB-E-E-FORW'
    - 'GR126: RES'
    - 'TB110: DEF-W-FORW'
    - 'TB170: DEF-NW-FORW'
    - 'TB181: RES'
    - 'MRB32: DEF-SW-FORW'
    - 'GMB4: RES'
    - 'GMB5: MOB-N-NW-FORW'
    - 'GMB6: MOB-N-NE-FORW'
    - 'GTB37: MOB-N-N-FORW'
    - 'MB16: RES'
    - 'MB63: MOB-S-SE-FORW'
    - 'MB64: MOB-S-S-FORW'
    - 'GTB41: MOB-S-SW-FORW'
    - 'GMB1: RES'
    - 'GMB2: DEF-SE-FORW'
    - 'GMB3: DEF-SW-FORW'
    - 'GTB9: DEF-S-FORW'
    - attach ATB2 to 3UF
rulings: {}
replies: {}
scenario: {campaign: 48d4854b2073a09e, map: 85e2963b6b44bd49, forces: 85f728d61b59dd6e, rules: 9841af718acc169a}
stored: {}
