# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 32
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Calef G4-E5
    - Calef fire at F6
    - Calef defend withdrawal
    - Hays defend central position
    - Hazard fire at G5
    - Humphreys I5-F6 cautious advance
    - Kilpatrick I5-F6 cautious advance
    - Meade with Tyler
    - Robertson H5-G6
    - Robertson fire at F6
    - Steinwehr I5-F6 cautious advance
    - Tompkins H5-G6
    - Tompkins fire at F6
    - Tyler H5-G6
    - Tyler fire at F6
    - Tyler defend central position
    - Wainwright fire at I6
    - Wainwright defend counterattack
    - Williams G11-F10
    - Williams defend delay
    - Wright defend central position
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at G7
    - Alexander defend withdrawal
    - Beckham fire at G4
    - Early defend withdrawal
    - Heth defend withdrawal
    - Johnson defend withdrawal
    - McLaws F8-H9
    - McLaws defend withdrawal
    - Stuart defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
