# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 22
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres I3-K2
    - Barnes I3-K2
    - Birney H8-G7 cautious advance
    - Crawford K7-J6 cautious advance
    - Gregg I3-J6 cautious advance
    - Hays H6-J6 cautious advance
    - Hazard H7-I7
    - Hazard fire at J6
    - McGilvery H7-I7
    - McGilvery fire at J6
    - Meade with Tyler
    - Osborn fire at G7
    - Robinson H8-G7 cautious advance
    - Steinwehr K9-H6
    - Tyler H7-I7
    - Tyler fire at J6
    - Williams G6-G7 cautious advance
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander C6-F4
    - Anderson defend central position
    - Brown C6-F4
    - Hood C7-F4
    - Hood defend delay
    - Johnson H4-H5
    - Johnson defend central position
    - McLaws C7-E8
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
