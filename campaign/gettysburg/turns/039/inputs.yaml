# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 39
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Calef G4-I3
    - Calef fire at J2
    - Gibbon defend delay
    - Gregg defend withdrawal
    - Hays G11-H11 all out attack
    - Hazard H7-H10
    - Hazard fire at H11
    - Humphreys H4-J2 cautious advance
    - Kilpatrick I3-J2 cautious advance
    - Meade with Tyler
    - Newton H12-H11 all out attack
    - Osborn H5-I3
    - Osborn fire at J2
    - Tompkins G4-I3
    - Tompkins fire at J2
    - Tyler G4-I3
    - Tyler fire at J2
    - Tyler defend central position
    - Wainwright defend counterattack
    - Williams defend central position
    - Wright defend counterattack
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander C6-D5
    - Beckham K9-K10
    - Beckham fire at L11
    - Beckham defend central position
    - Early defend central position
    - Johnson defend withdrawal
    - Lee with Stuart
    - McLaws defend withdrawal
    - Pickett K10-L11 cautious advance
    - Stuart H6-L11 cautious advance
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
