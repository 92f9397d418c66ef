# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 7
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
    - 'SSPzG5: RES'
    - 'SSPzG6: DEF-E-FORW'
    - 'SSPzR5: DEF-N-FORW'
    - 'SSPzG9: RES'
    - 'SSPzG10: DEF-NE-FORW'
    - 'Gren283: MOB-E-SE-FORW'
    - 'Gren284: RES'
    - 'Gren287: MOB-E-E-FORW'
    - 'Gren731: MOB-S-SW-FORW'
    - 'Gren744: RES'
    - 'Gren763: MOB-S-S-FORW'
    - 'PzPape: MOB-E-SE-FORW'
    - 'VGPape: MOB-E-E-FORW'
    - 'Ney: RES'
    - 'PzR11: MOB-S-S-FORW'
    - 'PzG4: RES'
    - 'PzG114: MOB-S-SE-FORW'
    - 'PzR6: MOB-E-SE-FORW'
    - 'PzG3: RES'
    - 'PzG394: MOB-E-E-FORW'
    - 'PzR23: MOB-E-SE-FORW'
    - 'PzG126: RES'
    - 'PzG128: MOB-E-E-FORW'
    - 'PzR1: RES'
    - 'PzG1: MOB-E-SE-FORW'
    - 'PzG113: MOB-E-NE-FORW'
    - 'Reit5: MOB-E-E-FORW'
    - 'Reit41: RES'
    - 'Reit31: MOB-N-NW-FORW'
    - 'Reit32: RES'
    - 'H23a: MOB-S-S-FORW'
    - 'H23b: RES'
    - 'Hus2: DEF-E-FORW'
    - 'Hus3: RES'
    - 'Hus4: DEF-SE-FORW'
    - 'HTk3: RES'
    - 'HMot3: MOB-E-SE-FORW'
    - attach StuPz219 to VGPape
    - attach VW17 to 3Pz
  soviet:
    received: {soviet.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GR3: MOB-N-NE-FORW'
    - 'GR8: MOB-N-N-FORW'
    - 'GR11: RES'
    - 'GR103: DEF-NW-FORW'
    - 'GR105: DEF-NE-FORW'
    - 'GR107: RES'
    - 'GR111: DEF-NW-FORW'
    - 'GR116: RES'
    - 'GR119: DEF-NE-FORW'
    - 'RR429: MOB-N-NW-FORW'
    - 'RR431: MOB-N-N-FORW'
    - 'RR439: RES'
    - 'RR51: DEF-NW-FORW'
    - 'RR129: RES'
    - 'RR266: DEF-W-FORW'
    - 'RR1037: DEF-N-FORW'
    - 'RR1039: DEF-NW-FORW'
    - 'RR1041: RES'
    - 'AbR1: DEF-W-FORW'
    - 'AbR11: RES'
    - 'AbR16: DEF-SW-FORW'
    - 'AbR18: MOB-N-NE-FORW'
    - 'AbR21: RES'
    - 'AbR29: MOB-N-N-FORW'
    - 'GR182: MOB-S-S-FORW'
    - 'GR184: RES'
    - 'GR186: MOB-S-SW-FORW'
    - 'GR204: MOB-S-SW-FORW'
    - 'GR206: RES'
    - 'GR208: MOB-S-S-FORW'
    - 'RR41: DEF-N-FORW'
    - 'RR201: DEF-NW-FORW'
    - 'RR382: RES'
    - 'RR924: MOB-E-NE-FORW'
    - 'RR928: MOB-E-E-FORW'
    - 'RR932: RES'
    - 'GR260: DEF-NE-FORW'
    - 'GR263: RES'
    - 'GR265: DEF-E-FORW'
    - 'GR122: MOB-W-NW-FORW'
    - 'GR124: RES'
    - 'GR126: MOB-W-W-FORW'
    - 'TB110: DEF-NW-FORW'
    - 'TB170: RES'
    - 'TB181: DEF-NE-FORW'
    - 'MRB32: DEF-N-FORW'
    - 'MB16: MOB-W-W-FORW'
    - 'MB63: MOB-W-NW-FORW'
    - 'MB64: RES'
    - 'GTB41: MOB-W-SW-FORW'
    - 'GMB1: RES'
    - 'GMB2: MOB-W-NW-FORW'
    - 'GMB3: MOB-W-SW-FORW'
    - 'GTB9: MOB-W-W-FORW'
rulings: {}
replies: {}
scenario: {campaign: 48d4854b2073a09e, map: 85e2963b6b44bd49, forces: 85f728d61b59dd6e, rules: 9841af718acc169a}
stored: {}
