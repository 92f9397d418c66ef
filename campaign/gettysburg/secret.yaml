# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: 08aec91b6787945289348146c92f44acbf17fde5fb357eb46266881969dc6f07
keys:
  union: X95uUJ8AYlbfC-89zawvnMnVg3MvLQeoEZ1flrXE_6w
  confederate: D5GgBEHOVBzCGQZi60zj4_zABwtLLB3LxqJQp8f2Dow
  umpire: 6znEfI7ZcOrIRrgtwGXfLhFr6jD4CXsysEuTq2ZD47U
