# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 40
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Geary G3-F2
    - Geary defend delay
    - Gibbon H5-H4 attack supported by artillery
    - Hays I6-H6
    - Hazard G10-F7
    - Kilpatrick I5-H4 attack supported by artillery
    - Meade with Tyler
    - Osborn G10-F7
    - Robertson G10-H5
    - Robertson fire at H4
    - Robinson defend central position
    - Tompkins H6-H5
    - Tompkins fire at H4
    - Tyler H6-H5
    - Tyler fire at H4
    - Williams H5-H4 attack supported by artillery
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders: [Hood defend withdrawal, Johnson defend central position, Pickett exit Baltimore Turnpike, Rodes F10-F9]
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
