# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 31
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres H6-I7
    - Ayres defend delay
    - Calef fire at H4
    - Calef defend withdrawal
    - Hays defend counterattack
    - Hazard fire at I6
    - Howe G6-H6
    - Humphreys G6-H4 cautious advance
    - Kilpatrick L11-H4 cautious advance
    - Robertson L11-H5
    - Robertson fire at H4
    - Steinwehr I5-H4 cautious advance
    - Tompkins fire at H4
    - Tyler fire at H4
    - Tyler defend central position
    - Wadsworth K9-I7
    - Wainwright fire at I6
    - Wainwright defend counterattack
    - Wright defend central position
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander F7-F6
    - Alexander fire at G5
    - Alexander defend withdrawal
    - Beckham H3-H4
    - Beckham fire at G5
    - Early F7-F8
    - Heth defend delay
    - Johnson F6-G5 all out attack
    - Lee with McLaws
    - McLaws F7-F8
    - McLaws defend delay
    - Pickett defend central position
    - Stuart H4-G5 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
