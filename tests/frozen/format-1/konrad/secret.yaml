# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: c0a0d1ca843832dba60f2f3e4fd83ad2116722dfc63479fffc63ddf1382613c8
keys:
  axis: juorf72aXQMbbTQBF4W4u9S8QIGJj45MsQdtxoDrNUY
  soviet: PkYs5u4OK9yZf-b4TkDZmOgYfeuQ4Be4DtnbAH9Ctew
  umpire: 6xKPCufuKo1eHdLYCUSO4V_GlT94u3Iw0C0mxkVqks0
