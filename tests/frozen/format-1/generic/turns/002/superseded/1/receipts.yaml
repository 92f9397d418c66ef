# Written by Fieldpost: when each file came in, and how it was understood.
coast.txt:
  digest: e5b3575c134b8db3
  received: '2026-12-01T22:00:00Z'
  computer: true
  understood: {orders: [[2, Wardens to Mouths cautious]]}
delta.txt:
  digest: 9fe0d35905e0da39
  received: '2026-12-01T22:00:00Z'
  computer: true
  understood: {orders: [[2, Park hold], [3, Reeve hold]]}
upland.txt:
  digest: 7d3e5820f6c83ee4
  received: '2026-12-01T22:00:00Z'
  computer: true
  understood: {orders: [[2, Garth hold evade], [3, Müller to Two Bridges cautious]], command: [Garth, Müller]}
