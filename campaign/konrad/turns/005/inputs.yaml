# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 5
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
    - 'SSPzR5: DEF-NE-FORW'
    - 'SSPzG9: RES'
    - 'SSPzG10: DEF-NW-FORW'
    - 'Gren283: DEF-SW-FORW'
    - 'Gren284: RES'
    - 'Gren287: DEF-SE-FORW'
    - 'Gren731: MOB-E-NE-FORW'
    - 'Gren744: RES'
    - 'Gren763: MOB-E-E-FORW'
    - 'PzPape: MOB-E-SE-FORW'
    - 'VGPape: MOB-E-NE-FORW'
    - 'Ney: RES'
    - 'PzR11: MOB-S-SE-FORW'
    - 'PzG4: RES'
    - 'PzG114: MOB-S-SW-FORW'
    - 'PzR23: MOB-E-E-FORW'
    - 'PzG126: RES'
    - 'PzG128: MOB-E-NE-FORW'
    - 'PzR1: MOB-E-E-FORW'
    - 'PzG1: MOB-E-NE-FORW'
    - 'PzG113: RES'
    - 'Reit5: DEF-E-FORW'
    - 'Reit41: RES'
    - 'Reit31: MOB-S-S-FORW'
    - 'Reit32: RES'
    - 'H23a: MOB-E-E-FORW'
    - 'H23b: RES'
    - 'Hus2: RES'
    - 'Hus3: DEF-SE-FORW'
    - 'Hus4: DEF-E-FORW'
    - 'HTk3: RES'
    - 'HMot3: MOB-W-W-FORW'
  soviet:
    received: {soviet.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GR3: DEF-N-FORW'
    - 'GR8: RES'
    - 'GR11: DEF-NE-FORW'
    - 'GR103: DEF-NE-FORW'
    - 'GR105: DEF-NW-FORW'
    - 'GR107: RES'
    - 'GR111: DEF-W-FORW'
    - 'GR116: RES'
    - 'GR119: DEF-NW-FORW'
    - 'RR429: DEF-NW-FORW'
    - 'RR431: RES'
    - 'RR439: DEF-SW-FORW'
    - 'RR51: DEF-W-FORW'
    - 'RR129: RES'
    - 'RR266: DEF-NW-FORW'
    - 'RR1037: MOB-S-SW-FORW'
    - 'RR1039: MOB-S-S-FORW'
    - 'RR1041: RES'
    - 'AbR1: MOB-N-NE-FORW'
    - 'AbR11: RES'
    - 'AbR16: MOB-N-N-FORW'
    - 'AbR18: MOB-W-NW-FORW'
    - 'AbR21: RES'
    - 'AbR29: MOB-W-W-FORW'
    - 'GR182: RES'
    - 'GR184: DEF-SW-FORW'
    - 'GR186: DEF-SE-FORW'
    - 'GR204: DEF-NW-FORW'
    - 'GR206: DEF-SW-FORW'
    - 'GR208: RES'
    - 'RR41: DEF-NE-FORW'
    - 'RR201: RES'
    - 'RR382: DEF-NW-FORW'
    - 'RR924: RES'
    - 'RR928: DEF-NE-FORW'
    - 'RR932: DEF-NW-FORW'
    - 'GR260: DEF-NE-FORW'
    - 'GR263: RES'
    - 'GR265: DEF-E-FORW'
    - 'GR122: DEF-NE-FORW'
    - 'GR124: RES'
    - 'GR126: DEF-N-FORW'
    - 'TB110: DEF-SW-FORW'
    - 'TB170: RES'
    - 'TB181: DEF-W-FORW'
    - 'MRB32: DEF-NW-FORW'
    - 'MB16: DEF-SW-FORW'
    - 'MB63: RES'
    - 'MB64: DEF-NW-FORW'
    - 'GTB41: DEF-W-FORW'
    - 'GMB1: RES'
    - 'GMB2: MOB-W-W-FORW'
    - 'GMB3: MOB-W-SW-FORW'
    - 'GTB9: MOB-W-NW-FORW'
    - attach 19Art to 3UF
    - attach SU100A to MRB32
rulings: {}
replies: {}
scenario: {campaign: 48d4854b2073a09e, map: 85e2963b6b44bd49, forces: 85f728d61b59dd6e, rules: 9841af718acc169a}
stored: {}
