# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: 1ed8cd84f37a22e1e9a6fb7da336854cee1ab83354db215d0a18995425828d7f
keys:
  harrow: x2-2M-6KG59Daix0fa2si1PGQQCZ5JldDjhe9BJcDI4
  vessen: YQsljqBbw9wQ37fCmRC2WNKN5_xnWGRcfCm-0Qgp2ao
  orrin: BKutznS0M1XmQInLsf3aV5Xtt9s8ysWETLP1csO2yJY
  umpire: 3rlkR3zfHNCZsEP8OJq84wJL_QkEWalUSadlNP-DTRE
