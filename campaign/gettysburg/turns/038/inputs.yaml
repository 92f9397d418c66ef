# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 38
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Calef F4-H4
    - Calef fire at I3
    - Gibbon defend delay
    - Gregg defend withdrawal
    - Hazard fire at I6
    - Hazard defend delay
    - Kilpatrick H4-I3 cautious advance
    - Meade with Tyler
    - Osborn F9-H4
    - Osborn fire at I3
    - Robertson G4-H4
    - Robertson fire at I3
    - Tompkins G4-H4
    - Tompkins fire at I3
    - Tyler G4-H4
    - Tyler fire at I3
    - Wainwright fire at I6
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander A7-C6
    - Beckham I6-K9
    - Beckham fire at K10
    - Beckham defend central position
    - Johnson defend withdrawal
    - McLaws J10-H11
    - McLaws defend withdrawal
    - Pickett I6-K10 cautious advance
    - Stuart defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
