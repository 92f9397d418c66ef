# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 34
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres J6-H7
    - Ayres defend withdrawal
    - Calef fire at D7
    - Calef defend withdrawal
    - Gregg K6-I8
    - Gregg defend delay
    - Hays H6-H11
    - Hays defend delay
    - Hazard fire at I6
    - Humphreys E6-D7 cautious advance
    - Kilpatrick E6-D7 cautious advance
    - Meade with Tyler
    - Newton G11-H12 attack preceded by artillery
    - Osborn fire at H12
    - Osborn defend delay
    - Robertson F7-E7
    - Robertson fire at D7
    - Steinwehr E6-D7 cautious advance
    - Tompkins F7-E7
    - Tompkins fire at D7
    - Tyler F7-E7
    - Tyler fire at D7
    - Tyler defend central position
    - Wadsworth I7-H10
    - Wadsworth defend withdrawal
    - Wainwright fire at I6
    - Wainwright defend counterattack
    - Williams defend central position
    - Wright defend central position
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander D7-F8
    - Alexander fire at G7
    - Alexander defend withdrawal
    - Early F8-G7 all out attack
    - Heth defend withdrawal
    - Johnson defend withdrawal
    - Lee with Early
    - McLaws exit Taneytown Road
    - Pickett H4-G7 all out attack
    - Stuart E5-G7 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
