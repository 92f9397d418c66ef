# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 434a0043d44feb71
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood: {orders: [[2, Castle hold evade], [3, Cuirassiers hold], [4, Duke hold], [5, Marshal hold evade]]}
orrin.txt:
  digest: 01c1b639fcd9c035
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood: {orders: [[2, Chief to Westerby], [3, Hearth hold], [4, Reivers to Tolley], [5, Tanist hold]]}
vessen.txt:
  digest: 20a69334b5a7fc7f
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders: [[2, Company to Harrow], [3, Dragoons to Kilbrae cautious], [4, Syndic to Saltmere cautious], [5, Watch hold]]
