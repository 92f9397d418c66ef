# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: 000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f
keys:
  upland: d5Unp4OEjvM-_V2ga5mlouHEBDVUQPEk2u5avWxrazA
  delta: KxZmTeJHNUs3AbYDLQduv4kMWaLDum6QXW2ae4dJ1RQ
  coast: 97R4PXE8itXyloAMXUZLZEeneo0jIxZMqTOvwj6OA_k
  umpire: yXBnTnjUdmAAQsdEBSUPsFPNFarnfO8pJOim173rmuM
  upland/ann: MCkCj5rEPoMKerVcMEM4XtzPQRheGSc9wcvNLmVnL9E
  upland/bo: WUUppIx15PpaZ-UgB5wuFC54Vm10T8XOXp50GSEarRI
  upland/cy: _WKPZn8nyqlGWI2Unk81kmJKQFUZ3FOktqSj1tOkGMU
retired:
  upland/bo: [1HX-ULCUPUuTWHQNq5dBOuqCRTXG_3NiGbrwUO2s45c]
  upland: [VB_A8eJfN4_qWdsV60U-GClNXP4oLDCvhWH5rAn4yTM]
