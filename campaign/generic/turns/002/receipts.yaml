# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 851a611ec4ce1031
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders: [[2, Castle hold], [3, Cuirassiers to Staithe cautious], [4, Duke to Saltmere], [5, Marshal to Dun Orrin]]
orrin.txt:
  digest: e2f0b1a7ef7a38fe
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood: {orders: [[2, Chief to Saltmere], [3, Hearth hold], [4, Reivers to Tolley cautious], [5, Tanist to Vessen]]}
vessen.txt:
  digest: 90ddbcdc475455a2
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders: [[2, Company to Harrow], [3, Dragoons to Kilbrae cautious], [4, Syndic to Saltmere], [5, Watch hold]]
