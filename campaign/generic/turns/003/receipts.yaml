# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 404ae4bf53176103
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Cuirassiers to Saltmere], [3, Duke hold], [4, Marshal to Harrow]]}
orrin.txt:
  digest: 5458a3516b9052fe
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Chief to Southwick], [3, Reivers to Westerby cautious], [4, Tanist to Vessen]]}
vessen.txt:
  digest: 82ca97e32de7271d
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Company to Eastmarket], [3, Dragoons to Southwick], [4, Syndic to Eastmarket]]}
