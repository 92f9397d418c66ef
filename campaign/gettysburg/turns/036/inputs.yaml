# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 36
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Calef D6-G4
    - Calef fire at H4
    - Gregg defend withdrawal
    - Hays H12-I11 cautious advance
    - Hazard fire at H5
    - Humphreys E5-H4 cautious advance
    - Kilpatrick E5-H4 cautious advance
    - Meade with Tyler
    - Newton H12-I11 cautious advance
    - Osborn G11-H10
    - Osborn fire at I11
    - Robertson E6-G4
    - Robertson fire at H4
    - Steinwehr E5-H4 cautious advance
    - Tompkins E6-G4
    - Tompkins fire at H4
    - Tyler E6-G4
    - Tyler fire at H4
    - Tyler defend central position
    - Wainwright fire at I6
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander C8-A7
    - Beckham H4-H5
    - Beckham fire at H6
    - Early H5-H6 attack supported by artillery
    - Heth I6-H5
    - Lee with Stuart
    - McLaws defend withdrawal
    - Pickett H5-H6 attack supported by artillery
    - Stuart H5-H6 attack supported by artillery
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
