format: 1
title: The Farm
ruleset: orbat
turns: 4
sides:
  german: {name: German}
  soviet: {name: Soviet}
