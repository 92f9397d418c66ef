# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 4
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
    - 'SSPzR5: DEF-NW-FORW'
    - 'SSPzG9: RES'
    - 'SSPzG10: DEF-N-FORW'
    - 'Gren283: DEF-S-FORW'
    - 'Gren284: RES'
    - 'Gren287: DEF-SE-FORW'
    - 'Gren731: MOB-E-E-FORW'
    - 'Gren744: RES'
    - 'Gren763: MOB-E-SE-FORW'
    - 'PzPape: MOB-W-SW-FORW'
    - 'VGPape: MOB-W-W-FORW'
    - 'Ney: RES'
    - 'PzR11: DEF-NE-FORW'
    - 'PzG4: RES'
    - 'PzG114: DEF-SE-FORW'
    - 'PzR23: MOB-E-E-FORW'
    - 'PzG126: MOB-E-SE-FORW'
    - 'PzG128: RES'
    - 'PzR1: MOB-E-E-FORW'
    - 'PzG1: RES'
    - 'PzG113: MOB-E-SE-FORW'
    - 'Reit5: DEF-NW-FORW'
    - 'Reit41: RES'
    - 'H23a: DEF-SE-FORW'
    - 'H23b: RES'
    - 'Hus2: RES'
    - 'Hus3: DEF-SE-FORW'
    - 'Hus4: DEF-NE-FORW'
    - 'HTk3: RES'
    - 'HMot3: MOB-N-NW-FORW'
  soviet:
    received: {soviet.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GR217: DEF-SW-FORW'
    - 'GR230: DEF-W-FORW'
    - 'GR232: RES'
    - 'GR3: DEF-SW-FORW'
    - 'GR8: RES'
    - 'GR11: DEF-NW-FORW'
    - 'GR103: DEF-N-FORW'
    - 'GR105: DEF-NW-FORW'
    - 'GR107: RES'
    - 'GR111: MOB-W-W-FORW'
    - 'GR116: MOB-W-NW-FORW'
    - 'GR119: RES'
    - 'RR429: DEF-S-FORW'
    - 'RR431: RES'
    - 'RR439: DEF-SE-FORW'
    - 'RR51: MOB-S-SW-FORW'
    - 'RR129: MOB-S-S-FORW'
    - 'RR266: RES'
    - 'RR1037: MOB-W-W-FORW'
    - 'RR1039: RES'
    - 'RR1041: MOB-W-SW-FORW'
    - 'AbR1: MOB-E-E-FORW'
    - 'AbR11: RES'
    - 'AbR16: MOB-E-SE-FORW'
    - 'AbR18: MOB-E-SE-FORW'
    - 'AbR21: RES'
    - 'AbR29: MOB-E-NE-FORW'
    - 'GR182: DEF-S-FORW'
    - 'GR184: RES'
    - 'GR186: DEF-SW-FORW'
    - 'GR204: DEF-SW-FORW'
    - 'GR206: RES'
    - 'GR208: DEF-W-FORW'
    - 'RR41: DEF-NE-FORW'
    - 'RR201: RES'
    - 'RR382: DEF-N-FORW'
    - 'RR924: DEF-NE-FORW'
    - 'RR928: RES'
    - 'RR932: DEF-NW-FORW'
    - 'GR260: DEF-SE-FORW'
    - 'GR263: RES'
    - 'GR265: DEF-NE-FORW'
    - 'GR122: MOB-W-W-FORW'
    - 'GR124: RES'
    - 'GR126: MOB-W-NW-FORW'
    - 'TB110: RES'
    - 'TB170: MOB-W-NW-FORW'
    - 'TB181: MOB-W-W-FORW'
    - 'MRB32: MOB-W-SW-FORW'
    - 'MB16: RES'
    - 'MB63: DEF-NW-FORW'
    - 'MB64: DEF-SW-FORW'
    - 'GTB41: DEF-W-FORW'
    - 'GMB1: RES'
    - 'GMB2: MOB-S-S-FORW'
    - 'GMB3: MOB-S-SW-FORW'
    - 'GTB9: MOB-S-SE-FORW'
    - attach SU100A to 3UF
rulings: {}
replies: {}
scenario: {campaign: 48d4854b2073a09e, map: 85e2963b6b44bd49, forces: 85f728d61b59dd6e, rules: 9841af718acc169a}
stored: {}
