# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 4
deadline: null
first: null
ruled_first: null
sides:
  german:
    received: {german.txt: '2026-12-25T08:51:01.208212+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GCmd: stay; fire at will'
    - 'GSgt: move 75,61; fire at will'
    - 'GA: move 35,35; fire at will'
    - 'GB: move 17,59; fire at will'
    - 'GC: move 71,59; fire at will'
    - 'GR1: move 47,58; fire at will within 10'
    - 'GR2: rush 19,59; fire at will within 10'
    - 'GMG: stay; fire at will'
    - 'GSn: stay; fire at any recon'
    - 'GMed: stay; help anyone'
    - 'GTk: move 45,54; fire at any tank'
  soviet:
    received: {soviet.txt: '2026-12-25T08:51:01.208212+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SCmd: stay; fire at will'
    - 'SSgt: move 57,85; fire at will'
    - 'SA: move 15,61; fire at will'
    - 'SB: move 57,81; fire at will'
    - 'SC: move 19,63; fire at will'
    - 'SR1: rush 45,62; fire at will within 10'
    - 'SR2: stay; fire at any sniper within 10'
    - 'SMG: stay; fire at will'
    - 'SSn: move 15,61; fire at will'
    - 'SMed: move 36,105; help anyone'
    - 'STk: stay; fire at any tank'
    - 'SX: move 15,59; fire at will'
rulings: {}
replies: {}
scenario: {campaign: fc031f9038466331, map: e628386171a74772, forces: c12d113b47e9984b, rules: ecb93247b230f2ca}
stored: {}
