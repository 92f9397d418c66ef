format: 1
title: The Pass
ruleset: generic
turns: 8
battles: played
shared_sight: false
public: [battles]
sides:
  hale: {name: General Hale, team: allies}
  ives: {name: General Ives, team: allies}
  grey: {name: Grey Army}
