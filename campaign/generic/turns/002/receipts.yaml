# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 57de626656dfd209
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Cuirassiers to Staithe cautious], [3, Duke to Saltmere], [4, Marshal hold]]}
orrin.txt:
  digest: 67215eecdcb9cd76
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Chief to Saltmere], [3, Reivers to Harrow], [4, Tanist to Vessen]]}
vessen.txt:
  digest: 1dbb4ac6fde1061a
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Company to Harrow], [3, Dragoons to Kilbrae cautious], [4, Syndic to Saltmere]]}
