# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 6
deadline: null
first: null
ruled_first: null
sides:
  german:
    received: {german.txt: '2026-12-30T00:56:02.048179+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GCmd: move 45,27; fire at will'
    - 'GSgt: rush 45,62; fire at will'
    - 'GA: move 71,57; fire at will'
    - 'GB: stay; fire at will'
    - 'GC: move 47,58; fire at will'
    - 'GMed: stay; help anyone'
  soviet:
    received: {soviet.txt: '2026-12-30T00:56:02.048179+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SCmd: move 48,99; fire at will'
    - 'SSgt: stay; fire at will'
    - 'SA: move 43,62; fire at will'
    - 'SB: move 57,83; fire at will'
    - 'SC: move 17,59; fire at will'
    - 'SR1: stay; fire at will within 10'
    - 'SR2: stay; fire at any sniper within 10'
    - 'SMG: move 71,57; fire at will'
    - 'SMed: move 48,97; help anyone'
    - 'STk: stay; fire at any tank'
rulings: {}
replies: {}
scenario: {campaign: fc031f9038466331, map: e628386171a74772, forces: c12d113b47e9984b, rules: ecb93247b230f2ca}
stored: {}
