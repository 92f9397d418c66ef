# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 9
deadline: null
first: null
ruled_first: null
sides:
  german:
    received: {german.txt: '2026-12-30T00:56:02.048179+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GCmd: rush 43,62; fire at will'
    - 'GA: rush 31,35; fire at will'
    - 'GB: stay; fire at will'
    - 'GC: rush 19,59; fire at will'
    - 'GMed: move 38,24; help anyone'
  soviet:
    received: {soviet.txt: '2026-12-30T00:56:02.048179+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SCmd: stay; fire at will'
    - 'SSgt: stay; fire at will'
    - 'SA: stay; fire at will'
    - 'SB: stay; fire at will'
    - 'SC: rush 31,37; fire at will'
    - 'SR2: stay; fire at any sniper'
    - 'SMG: stay; fire at will'
    - 'SMed: move 50,86; help anyone'
    - 'STk: move 40,60; fire at any tank'
rulings: {}
replies: {}
scenario: {campaign: fc031f9038466331, map: e628386171a74772, forces: c12d113b47e9984b, rules: ecb93247b230f2ca}
stored: {}
