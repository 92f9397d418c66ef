# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 1
deadline: null
first: null
ruled_first: null
sides:
  axis:
    received: {axis.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SSPzR3: MOB-S-S-FORW'
    - 'SSPzG5: RES'
    - 'SSPzG6: MOB-S-SW-FORW'
    - 'SSPzR5: DEF-E-FORW'
    - 'SSPzG9: RES'
    - 'SSPzG10: DEF-NE-FORW'
    - 'Gren283: DEF-S-FORW'
    - 'Gren284: RES'
    - 'Gren287: DEF-SE-FORW'
    - 'PzPape: MOB-E-NE-FORW'
    - 'VGPape: MOB-E-SE-FORW'
    - 'Ney: RES'
    - 'PzR11: MOB-N-NW-FORW'
    - 'PzG4: RES'
    - 'PzG114: MOB-N-NE-FORW'
    - 'PzR23: MOB-S-S-FORW'
    - 'PzG126: RES'
    - 'PzG128: MOB-S-SW-FORW'
    - 'PzR1: DEF-E-FORW'
    - 'PzG1: RES'
    - 'PzG113: DEF-NE-FORW'
    - 'Reit5: DEF-NW-FORW'
    - 'Reit41: RES'
    - 'H23a: RES'
    - 'H23b: DEF-NE-FORW'
    - 'Hus2: RES'
    - 'Hus3: DEF-SE-FORW'
    - 'Hus4: DEF-NE-FORW'
    - 'HTk3: RES'
    - 'HMot3: DEF-E-FORW'
    - attach sPz503 to PzPape
    - attach I/PzR24 to PzPape
    - attach StuG303 to VGPape
    - attach VAK403 to Pape
  soviet:
    received: {soviet.txt: '2026-12-30T00:44:53.306165+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GR217: DEF-SW-FORW'
    - 'GR230: RES'
    - 'GR232: DEF-W-FORW'
    - 'GR3: DEF-NW-FORW'
    - 'GR8: RES'
    - 'GR11: DEF-N-FORW'
    - 'GR103: DEF-NW-FORW'
    - 'GR105: RES'
    - 'GR107: DEF-SW-FORW'
    - 'GR111: DEF-W-FORW'
    - 'GR116: RES'
    - 'GR119: DEF-NW-FORW'
    - 'RR429: DEF-NW-FORW'
    - 'RR431: RES'
    - 'RR439: DEF-NE-FORW'
    - 'RR51: MOB-N-N-FORW'
    - 'RR129: RES'
    - 'RR266: MOB-N-NW-FORW'
    - 'RR1037: DEF-NW-FORW'
    - 'RR1039: RES'
    - 'RR1041: DEF-SW-FORW'
    - 'AbR1: DEF-W-FORW'
    - 'AbR11: RES'
    - 'AbR16: DEF-SW-FORW'
    - 'AbR18: DEF-NE-FORW'
    - 'AbR21: RES'
    - 'AbR29: DEF-NW-FORW'
    - 'GR182: DEF-W-FORW'
    - 'GR184: RES'
    - 'GR186: DEF-SW-FORW'
    - 'GR204: DEF-N-FORW'
    - 'GR206: RES'
    - 'GR208: DEF-NW-FORW'
    - 'RR41: DEF-NW-FORW'
    - 'RR201: RES'
    - 'RR382: DEF-SW-FORW'
    - 'RR924: MOB-N-NE-FORW'
    - 'RR928: RES'
    - 'RR932: MOB-N-N-FORW'
    - 'GR260: MOB-N-N-FORW'
    - 'GR263: RES'
    - 'GR265: MOB-N-NW-FORW'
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
