# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: f1084565efe3cb1f54193fd6613fbe9a616f6d5c8f7dd632001e6f7e199fd45c
keys:
  german: R0ROASikP7SdJukSfByiZypkjKfV8rM4mxWngHaR0YE
  soviet: fgZT7cO2FXFvoZ5Mw-jgJBOzTSyhX4UMs1dwDrG8g84
  umpire: Ua088TvdMhbg1Vzxm7nOKgQTnEB4XGEJErtUZRWHtik
