# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 6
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
    - 'SSPzG5: DEF-E-FORW'
    - 'SSPzG6: RES'
    - 'SSPzR5: DEF-NE-FORW'
    - 'SSPzG9: RES'
    - 'SSPzG10: DEF-NW-FORW'
    - 'Gren283: DEF-SE-FORW'
    - 'Gren284: RES'
    - 'Gren287: DEF-S-FORW'
    - 'Gren731: MOB-S-SE-FORW'
    - 'Gren744: RES'
    - 'Gren763: MOB-S-SW-FORW'
    - 'PzPape: MOB-E-NE-FORW'
    - 'VGPape: MOB-E-SE-FORW'
    - 'Ney: RES'
    - 'PzR11: MOB-E-E-FORW'
    - 'PzG4: RES'
    - 'PzG114: MOB-E-NE-FORW'
    - 'PzR23: MOB-S-SW-FORW'
    - 'PzG126: MOB-S-SE-FORW'
    - 'PzG128: RES'
    - 'PzR1: RES'
    - 'PzG1: MOB-S-S-FORW'
    - 'PzG113: MOB-S-SE-FORW'
    - 'Reit5: DEF-E-FORW'
    - 'Reit41: RES'
    - 'Reit31: MOB-S-SW-FORW'
    - 'Reit32: RES'
    - 'H23a: DEF-NW-FORW'
    - 'H23b: RES'
    - 'Hus2: RES'
    - 'Hus3: MOB-E-SE-FORW'
    - 'Hus4: MOB-E-NE-FORW'
    - 'HTk3: RES'
    - 'HMot3: MOB-E-NE-FORW'
  soviet:
    received: {soviet.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GR3: DEF-W-FORW'
    - 'GR8: RES'
    - 'GR11: DEF-SW-FORW'
    - 'GR103: DEF-NW-FORW'
    - 'GR105: DEF-N-FORW'
    - 'GR107: RES'
    - 'GR111: RES'
    - 'GR116: DEF-NW-FORW'
    - 'GR119: DEF-SW-FORW'
    - 'RR429: DEF-SW-FORW'
    - 'RR431: RES'
    - 'RR439: DEF-W-FORW'
    - 'RR51: MOB-N-N-FORW'
    - 'RR129: MOB-N-NW-FORW'
    - 'RR266: RES'
    - 'RR1037: DEF-S-FORW'
    - 'RR1039: DEF-SW-FORW'
    - 'RR1041: RES'
    - 'AbR1: MOB-W-NW-FORW'
    - 'AbR11: RES'
    - 'AbR16: MOB-W-W-FORW'
    - 'AbR18: DEF-N-FORW'
    - 'AbR21: RES'
    - 'AbR29: DEF-NE-FORW'
    - 'GR182: DEF-SE-FORW'
    - 'GR184: RES'
    - 'GR186: DEF-SW-FORW'
    - 'GR204: DEF-SW-FORW'
    - 'GR206: RES'
    - 'GR208: DEF-NW-FORW'
    - 'RR41: DEF-N-FORW'
    - 'RR201: RES'
    - 'RR382: DEF-NE-FORW'
    - 'RR924: MOB-W-W-FORW'
    - 'RR928: RES'
    - 'RR932: MOB-W-SW-FORW'
    - 'GR260: DEF-SE-FORW'
    - 'GR263: RES'
    - 'GR265: DEF-E-FORW'
    - 'GR122: DEF-N-FORW'
    - 'GR124: RES'
    - 'GR126: DEF-NW-FORW'
    - 'TB110: DEF-W-FORW'
    - 'TB170: DEF-NW-FORW'
    - 'TB181: RES'
    - 'MRB32: DEF-SW-FORW'
    - 'MB16: DEF-NW-FORW'
    - 'MB63: DEF-SW-FORW'
    - 'MB64: RES'
    - 'GTB41: DEF-W-FORW'
    - 'GMB1: RES'
    - 'GMB2: MOB-W-W-FORW'
    - 'GMB3: MOB-W-NW-FORW'
    - 'GTB9: MOB-W-SW-FORW'
    - attach 19Art to 1GMC
rulings: {}
replies: {}
scenario: {campaign: 48d4854b2073a09e, map: 85e2963b6b44bd49, forces: 85f728d61b59dd6e, rules: 9841af718acc169a}
stored: {}
