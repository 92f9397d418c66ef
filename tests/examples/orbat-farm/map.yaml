objectives:   # points are [cm from the west edge, cm from the north edge], on a 90 by 120 table
  Farm: {at: [45, 60]}
areas:
  - {kind: building, outline: [[40, 57], [50, 63]]}
