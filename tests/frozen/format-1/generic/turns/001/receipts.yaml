# Written by Fieldpost: when each file came in, and how it was understood.
coast.txt:
  digest: 6c2f192e80fb6bee
  received: '2026-12-01T12:00:00Z'
  understood: {orders: [[1, Wardens to Beacon], [2, 'umpire: may the crews bring their boats?']]}
delta.yaml:
  digest: 5b55fe8690d1c7b4
  received: '2026-12-01T12:00:00Z'
  understood: {orders: [[2, detach Park], [3, Reeve to Two Bridges cautious]]}
upland-bo.txt:
  digest: db44c30039c2b392
  received: '2026-12-01T12:00:00Z'
  understood: {orders: [[1, Müller to Mouths via Osier Holt evade]], command: [Müller]}
upland.txt:
  digest: 81f4a5c7fc0f1b78
  received: '2026-12-01T12:00:00Z'
  understood: {orders: [[1, Garth to Two Bridges], [2, 'tell coast: Leave the bridges to me.']], command: [Garth]}
