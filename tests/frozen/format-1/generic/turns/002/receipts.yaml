# Written by Fieldpost: when each file came in, and how it was understood.
coast.txt:
  digest: 2d51467d61aeca84
  received: '2026-12-02T09:00:00Z'
  computer: true
  understood: {orders: [[2, Wardens to Mouths cautious]]}
delta.txt:
  digest: f7f32d517767bce9
  received: '2026-12-02T09:00:00Z'
  computer: true
  understood: {orders: [[2, Park hold], [3, Reeve hold]]}
upland.txt:
  digest: 36da1e28cfaed526
  received: '2026-12-02T09:00:00Z'
  computer: true
  understood: {orders: [[2, Garth hold evade], [3, Müller to Two Bridges cautious]], command: [Garth, Müller]}
