# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 4
deadline: null
first: null
ruled_first: null
sides:
  german:
    received: {german.txt: '2026-12-25T08:51:19.938292+00:00'}
    late: false
    defaulted: []
    orders:
    - 'GCmd: stay; fire at will'
    - 'GSgt: move 19,61; fire at will'
    - 'GA: move 71,57; fire at will'
    - 'GB: stay; fire at will'
    - 'GC: move 43,60; fire at will'
    - 'GR1: rush 43,62; fire at will within 10'
    - 'GR2: move 17,63; fire at will within 10'
    - 'GSn: stay; fire at any recon'
    - 'GMed: move 52,20; help anyone'
    - 'GTk: move 68,58; fire at any tank'
  soviet:
    received: {soviet.txt: '2026-12-25T08:51:19.938292+00:00'}
    late: false
    defaulted: []
    orders:
    - 'SCmd: stay; fire at will'
    - 'SSgt: move 75,61; fire at will'
    - 'SA: move 15,61; fire at will'
    - 'SB: move 57,83; fire at will'
    - 'SC: move 17,59; fire at will'
    - 'SR1: rush 45,58; fire at will within 10'
    - 'SR2: stay; fire at any sniper within 10'
    - 'SMG: move 71,57; fire at will'
    - 'SSn: move 45,62; fire at will'
    - 'SMed: move 42,114; help anyone'
    - 'STk: stay; fire at any tank'
rulings: {}
replies: {}
scenario: {campaign: fc031f9038466331, map: e628386171a74772, forces: c12d113b47e9984b, rules: ecb93247b230f2ca}
stored: {}
