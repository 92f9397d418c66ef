# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 1
deadline: null
first: null
ruled_first: null
sides:
  german:
    received: {german.txt: '2026-12-30T00:56:02.048179+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GCmd: move 51,1; fire at will'
    - 'GSgt: move 19,61; fire at will'
    - 'GA: move 35,35; fire at will'
    - 'GB: move 33,37; fire at will'
    - 'GC: move 73,59; fire at will'
    - 'GR1: move 33,35; fire at will within 10'
    - 'GR2: move 33,39; fire at will within 10'
    - 'GMG: move 31,39; fire at will'
    - 'GSn: move 75,61; fire at will'
    - 'GMed: move 51,3; help anyone'
    - 'GTk: move 45,54; fire at any tank'
  soviet:
    received: {soviet.txt: '2026-12-30T00:56:02.048179+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SCmd: move 39,119; fire at will'
    - 'SSgt: move 73,59; fire at will'
    - 'SA: move 59,83; fire at will'
    - 'SB: move 57,83; fire at will'
    - 'SC: move 43,58; fire at will'
    - 'SR1: rush 55,85; fire at will within 10'
    - 'SR2: rush 57,83; fire at will within 10'
    - 'SMG: move 59,85; fire at will'
    - 'SSn: move 45,62; fire at will'
    - 'SMed: move 39,117; help anyone'
    - 'STk: move 40,92 to 24,71 to 20,66; fire at any tank'
rulings: {}
replies: {}
scenario: {campaign: fc031f9038466331, map: e628386171a74772, forces: c12d113b47e9984b, rules: ecb93247b230f2ca}
stored: {}
