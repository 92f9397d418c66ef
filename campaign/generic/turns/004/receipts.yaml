# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: da0484962c72e696
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Cuirassiers to Southwick cautious], [3, Duke hold], [4, Marshal to Harrow]]}
orrin.txt:
  digest: 943ec41ec4587896
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Chief to Southwick], [3, Reivers to Westerby], [4, Tanist hold]]}
vessen.txt:
  digest: 7afef1d163f5c89f
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Company to Vessen], [3, Dragoons to Dun Orrin], [4, Syndic to Vessen cautious]]}
