# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 35
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres H7-H6
    - Calef fire at E5
    - Calef defend withdrawal
    - Gregg I8-J8
    - Hays H11-H12
    - Hazard fire at G6
    - Hazard defend central position
    - Humphreys D7-E5 cautious advance
    - Kilpatrick D7-E5 cautious advance
    - Meade with Tyler
    - Osborn I12-G11
    - Robertson E7-E6
    - Robertson fire at E5
    - Steinwehr D7-E5 cautious advance
    - Tompkins E7-E6
    - Tompkins fire at E5
    - Tyler E7-E6
    - Tyler fire at E5
    - Tyler defend central position
    - Wadsworth H10-H12
    - Wainwright fire at I6
    - Wright defend central position
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at D7
    - Alexander defend withdrawal
    - Early F8-H6 all out attack
    - Heth defend withdrawal
    - Johnson E5-H4
    - Lee with Early
    - McLaws defend withdrawal
    - Pickett G6-H6 all out attack
    - Stuart F6-H6 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
