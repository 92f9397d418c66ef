# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: 08aec91b6787945289348146c92f44acbf17fde5fb357eb46266881969dc6f07
keys:
  union: zPk3KMbweoBGUEZHxY2e1QfPK5eKwmtFOETDaOqGyoU
  confederate: cQ9n7CbqBOAtiGnjw6i2SlLmz8G5F9doDoMXAoXMR7I
  umpire: bH4Z1hfC82yXRjRzwJr3gSfS8Jv9pArxMeSZCUxzCoE
