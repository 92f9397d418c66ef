# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 34
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres G4-H4
    - Barnes G3-F5
    - Barnes defend delay
    - Birney L11-H6
    - Caldwell defend central position
    - Geary defend delay
    - Hays L11-K9
    - Hazard H7-H5
    - Hazard fire at H4
    - Kilpatrick I3-H4
    - McGilvery H7-H5
    - McGilvery fire at H4
    - Meade with Tyler
    - Newton H6-H4
    - Osborn H7-H5
    - Osborn fire at H4
    - Robertson fire at H4
    - Robertson defend delay
    - Robinson C9-E10
    - Tompkins H8-H5
    - Tompkins fire at H4
    - Tyler H8-H5
    - Tyler fire at H4
    - Tyler defend central position
    - Wainwright fire at H11
    - Wright defend central position
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander G10-H9
    - Brown G10-G11
    - Brown fire at H12
    - Early I6-K9
    - Hood defend central position
    - Johnson G5-G4 all out attack
    - Lee with McLaws
    - McLaws H11-H9
    - Pickett I6-G4 all out attack
    - Rodes H11-H9
    - Stuart defend counterattack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
