# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: f5acbbe1473d015d54cd6aad4140fb53450f0d05f258d3c49af300914fe8018c
keys:
  axis: Pc5XmdRHvhelp5N431P_9nqfzoCyuEVH7C0VZ-Y-bcA
  soviet: EnWkb-E2Yb0oCs8ZgLiePI0Y7gw0WZwh-ucH2kN-R_4
  umpire: 3ZfLczO2kxm-zGSOrCvFqMxc0lgOaIf5fZheZA_FiII
