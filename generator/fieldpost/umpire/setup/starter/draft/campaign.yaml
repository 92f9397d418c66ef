# The campaign's settings. The editor writes these files, and you may edit them as well.
format: 1
ruleset: generic
title: My campaign
turns: 10

# quick leaves each battle to the dice. With played, the turn waits for your table's result.
battles: quick

# Sides with the same team are allies, and win together.
sides:
  blue: {name: Blue}
  red: {name: Red}

# Whether allies see what each other sees.
shared_sight: true

# What spectators see beside the map: any of battles, control and score.
public: []
