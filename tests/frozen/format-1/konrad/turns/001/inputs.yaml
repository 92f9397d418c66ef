# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 1
deadline: null
first: null
ruled_first: null
sides:
  axis:
    received: {axis.txt: '2026-12-25T08:50:52.639654+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SSPzR3: MOB-W-NW-FORW'
    - 'SSPzG5: RES'
    - 'SSPzG6: MOB-W-W-FORW'
    - 'SSPzR5: MOB-E-SE-FORW'
    - 'SSPzG9: RES'
    - 'SSPzG10: MOB-E-NE-FORW'
    - 'Gren283: DEF-SE-FORW'
    - 'Gren284: RES'
    - 'Gren287: DEF-SW-FORW'
    - 'PzPape: MOB-N-NE-FORW'
    - 'VGPape: MOB-N-N-FORW'
    - 'Ney: RES'
    - 'PzR11: MOB-N-NE-FORW'
    - 'PzG4: RES'
    - 'PzG114: MOB-N-N-FORW'
    - 'PzR23: MOB-S-S-FORW'
    - 'PzG126: RES'
    - 'PzG128: MOB-S-SE-FORW'
    - 'PzR1: DEF-E-FORW'
    - 'PzG1: RES'
    - 'PzG113: DEF-NE-FORW'
    - 'Reit5: DEF-NW-FORW'
    - 'Reit41: RES'
    - 'H23a: RES'
    - 'H23b: DEF-NE-FORW'
    - 'Hus2: RES'
    - 'Hus3: MOB-E-NE-FORW'
    - 'Hus4: MOB-E-E-FORW'
    - 'HTk3: RES'
    - 'HMot3: DEF-E-FORW'
    - attach sPz503 to SSPzR5
    - attach I/PzR24 to SSPzG9
    - attach StuG303 to SSPzG9
    - attach VAK403 to 5SS
  soviet:
    received: {soviet.txt: '2026-12-25T08:50:52.639654+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GR217: DEF-W-FORW'
    - 'GR230: RES'
    - 'GR232: DEF-NW-FORW'
    - 'GR3: DEF-NW-FORW'
    - 'GR8: RES'
    - 'GR11: DEF-N-FORW'
    - 'GR103: DEF-NW-FORW'
    - 'GR105: RES'
    - 'GR107: DEF-W-FORW'
    - 'GR111: DEF-W-FORW'
    - 'GR116: RES'
    - 'GR119: DEF-SW-FORW'
    - 'RR429: DEF-NE-FORW'
    - 'RR431: RES'
    - 'RR439: DEF-NW-FORW'
    - 'RR51: MOB-N-NE-FORW'
    - 'RR129: RES'
    - 'RR266: MOB-N-N-FORW'
    - 'RR1037: DEF-SW-FORW'
    - 'RR1039: RES'
    - 'RR1041: DEF-NW-FORW'
    - 'AbR1: DEF-SW-FORW'
    - 'AbR11: RES'
    - 'AbR16: DEF-NW-FORW'
    - 'AbR18: DEF-NE-FORW'
    - 'AbR21: RES'
    - 'AbR29: DEF-NW-FORW'
    - 'GR182: DEF-NW-FORW'
    - 'GR184: RES'
    - 'GR186: DEF-W-FORW'
    - 'GR204: DEF-N-FORW'
    - 'GR206: RES'
    - 'GR208: DEF-NE-FORW'
    - 'RR41: DEF-NW-FORW'
    - 'RR201: RES'
    - 'RR382: DEF-SW-FORW'
    - 'RR924: MOB-N-N-FORW'
    - 'RR928: RES'
    - 'RR932: MOB-N-NW-FORW'
    - 'GR260: MOB-N-N-FORW'
    - 'GR263: RES'
    - 'GR265: MOB-N-NE-FORW'
    - 'GR122: MOB-S-SW-FORW'
    - 'GR124: RES'
    - 'GR126: MOB-S-S-FORW'
    - 'TB110: RES'
    - 'TB170: MOB-W-NW-FORW'
    - 'TB181: MOB-W-SW-FORW'
    - 'MRB32: MOB-W-W-FORW'
    - 'MB16: RES'
    - 'MB63: MOB-W-W-FORW'
    - 'MB64: MOB-W-NW-FORW'
    - 'GTB41: MOB-W-SW-FORW'
    - attach 9Art to 3UF
    - attach ATB1 to 31GdC
    - attach Art/31GdC to 40Gd
    - attach Art/68RC to 223RD
    - attach Art/21GdC to 69Gd
    - attach Art/10GdC to 86Gd
rulings: {}
replies: {}
scenario: {campaign: 48d4854b2073a09e, map: 85e2963b6b44bd49, forces: 85f728d61b59dd6e, rules: 9841af718acc169a}
stored: {}
