format: 1
title: River Towns
ruleset: generic
turns: 6
battles: quick
sides:
  upland: {name: The Uplands, colour: "#2456a6"}
  delta: {name: The Delta, colour: "#b3261e"}
  coast: {name: The Coast, colour: "#2e7d32"}
