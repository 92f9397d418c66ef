# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 33
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres I7-J6
    - Calef fire at E6
    - Calef defend withdrawal
    - Gregg J6-K6
    - Gregg defend delay
    - Hays defend central position
    - Hazard fire at G5
    - Humphreys F6-E6 cautious advance
    - Kilpatrick F6-E6 cautious advance
    - Meade with Tyler
    - Robertson G6-F7
    - Robertson fire at E6
    - Steinwehr F6-E6 cautious advance
    - Tompkins G6-F7
    - Tompkins fire at E6
    - Tyler G6-F7
    - Tyler fire at E6
    - Tyler defend central position
    - Wadsworth defend withdrawal
    - Wainwright fire at I6
    - Wainwright defend central position
    - Williams F10-G11
    - Wright defend counterattack
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at E5
    - Alexander defend delay
    - Early defend withdrawal
    - Heth defend withdrawal
    - Johnson G5-E5 all out attack
    - McLaws exit Taneytown Road
    - Stuart H4-E5 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
