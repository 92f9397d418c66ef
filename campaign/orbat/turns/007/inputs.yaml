# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 7
deadline: null
first: null
ruled_first: null
sides:
  german:
    received: {german.txt: '2026-12-30T00:56:02.048179+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GCmd: stay; fire at will'
    - 'GSgt: rush 45,62; fire at will'
    - 'GA: move 71,57; fire at will'
    - 'GB: stay; fire at will'
    - 'GC: stay; fire at will'
    - 'GMed: move 43,28; help anyone'
  soviet:
    received: {soviet.txt: '2026-12-30T00:56:02.048179+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SCmd: move 49,93; fire at will'
    - 'SSgt: stay; fire at will'
    - 'SA: move 43,62; fire at will'
    - 'SB: move 71,61; fire at will'
    - 'SC: move 17,59; fire at will'
    - 'SR2: rush 43,58; fire at will within 10'
    - 'SMG: stay; fire at will'
    - 'SMed: stay; help anyone'
    - 'STk: move 22,62; fire at any tank'
rulings: {}
replies: {}
scenario: {campaign: fc031f9038466331, map: e628386171a74772, forces: c12d113b47e9984b, rules: ecb93247b230f2ca}
stored: {}
