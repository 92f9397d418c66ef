# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: bc8bec99f899e831
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Cuirassiers hold], [3, Duke to Eastmarket], [4, Levy hold], [5, Marshal hold]]}
orrin.txt:
  digest: 060c1c7dc141c633
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders: [[2, Chief to Dun Orrin], [3, Latecomers to Kilbrae], [4, Reivers to Tolley], [5, Tanist to Staithe cautious]]
vessen.txt:
  digest: f99253d5f617b55f
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders:
    - [2, Company to Harrow]
    - [3, Dragoons to Southwick cautious]
    - [4, Sailors to Eastmarket]
    - [5, Syndic to Vessen]
