# Written by Fieldpost: when each file came in, and how it was understood.
delta.txt:
  digest: d94542865ef70169
  received: '2026-12-02T10:00:00Z'
  understood: {orders: [[7, Park hold], [6, Reeve hold]]}
upland-cy.txt:
  digest: 43b75298382f5670
  received: '2026-12-02T10:00:00Z'
  understood: {orders: [[1, Müller hold]], command: [Müller]}
