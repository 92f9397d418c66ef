# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: f1084565efe3cb1f54193fd6613fbe9a616f6d5c8f7dd632001e6f7e199fd45c
keys:
  german: OKrBAbwgrA5mySFqogeDioBtJII4GdvTs3grhxu_IOQ
  soviet: xxcYYNH5l8BUDwEVTGaQQqZst68WRmrU4lNF77-Lp6U
  umpire: s_Uy_ED1JLZWQsnZq32WaN48Yjw9oe7mjQUpL-HOWXQ
