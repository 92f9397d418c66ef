# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 37
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Calef F4-G4
    - Calef fire at H4
    - Gibbon defend withdrawal
    - Gregg J8-K10
    - Gregg defend withdrawal
    - Hays I11-G11
    - Hazard fire at H6
    - Hazard defend withdrawal
    - Howe H7-G7
    - Humphreys G5-H4
    - Kilpatrick G5-H4
    - Newton I11-H12
    - Osborn H10-F9
    - Robertson fire at H4
    - Steinwehr G5-H4
    - Tompkins fire at H4
    - Tyler fire at H4
    - Tyler defend central position
    - Wainwright defend counterattack
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Beckham H5-I6
    - Beckham fire at H7
    - Heth H5-H6
    - Johnson defend central position
    - McLaws defend withdrawal
    - Pickett H6-I6
    - Pickett defend central position
    - Stuart defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
