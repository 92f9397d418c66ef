# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: f1084565efe3cb1f54193fd6613fbe9a616f6d5c8f7dd632001e6f7e199fd45c
keys:
  german: 0nijME8bqAZr3grun5IyfynR-KadJzjuz4XI7p9-WU8
  soviet: 9PbzwcBbetuEJki7fC4_G630vxqQJlLwREAo2aebSfQ
  umpire: yzRsiDZjaUZk3Sk6AX_W8WHH9-GouEUi2ijoQaeXuws
