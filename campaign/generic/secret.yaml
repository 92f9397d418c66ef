# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: 1ed8cd84f37a22e1e9a6fb7da336854cee1ab83354db215d0a18995425828d7f
keys:
  harrow: VRZeOMGKFhamAskagJBPNAuY92CC0SJ_BRl6phdM5m4
  vessen: zLg7cCnedd-Q2PDiqDRP01FKqTJdvlNazrOEiiRe3vI
  orrin: hpSi4x9y7GHJ8kia1FpNJaXm-wh2pVNHHtw3ThZbAJQ
  umpire: 4S266qh7raRhtpNR2uf6lTe6Lwz4hIYqN2mG0wyjNZU
