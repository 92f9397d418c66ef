# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: 8bbf534acaafe08c847686024a2186f52ebf1f483aa5743fe076e7fa04936347
keys:
  confederate: Cuh-gveIlB99XBJD0ULeSYt2eRsNBzKlRiLs4ec5xrM
  union: aQ2UxwUtzMKm8vBFwxonrLn4OCzyja_-3J0sRGx8Scs
  umpire: yNriOFjRtCgzTlQ7A7ty5hsdDCrT13Wa9-QcJvufe68
