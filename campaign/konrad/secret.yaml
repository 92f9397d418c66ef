# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: f5acbbe1473d015d54cd6aad4140fb53450f0d05f258d3c49af300914fe8018c
keys:
  axis: Obki9KBzZniM8MoJ1TE1jzkLb52boRHmYFgjmPiV9Uo
  soviet: TFKIdB7_bZrY8mQMpFCC23NJsEXolvzx7hbOMLM-yjk
  umpire: 1osCRmXZbqpkKKajTug_bh_H83g8sPSbCcNusUwvtUE
