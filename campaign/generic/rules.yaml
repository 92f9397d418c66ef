# yaml-language-server: $schema=../../schemas/generic/rules.json
types:                # speed is the cost that it pays in a turn, and sight is in links
  foot: {speed: 2, sight: 1, power: 1}
  horse: {speed: 3, sight: 2, power: 1.25}
  guns: {speed: 2, sight: 1, power: 4, costs: {track: 3}}
  highlanders: {speed: 2, sight: 1, power: 1, costs: {track: 1.5}}
  garrison: {speed: 0, sight: 1, power: 1}

terrain:
  open: {}
  town: {defence: 1.25}
  city: {defence: 1.5}
  hill: {defence: 1.25}
  wood: {defence: 1.25, hides: true}
  marsh: {defence: 0.8}

links: {road: 1, track: 2}
edges: {}

couriers: {speed: 6, capture: 33}   # null has letters arrive in the same turn
supply: {range: 5, loss: 5}         # null does without supply
points_per_loss: 0.01               # a point for each hundred of the enemy

# The last row that the odds reach is used. The attacker wins with a die of `wins` or more, or else
# draws with `draws` or more. Losses are percentages.
quick_battle:
  - {odds: 0, wins: 7, draws: 7, attacker_loses: 25, defender_loses: 2}
  - {odds: 0.33, wins: 7, draws: 6, attacker_loses: 18, defender_loses: 5}
  - {odds: 0.5, wins: 6, draws: 5, attacker_loses: 14, defender_loses: 7}
  - {odds: 0.8, wins: 5, draws: 3, attacker_loses: 10, defender_loses: 10}
  - {odds: 1.25, wins: 4, draws: 3, attacker_loses: 8, defender_loses: 12}
  - {odds: 2, wins: 3, draws: 2, attacker_loses: 6, defender_loses: 15}
  - {odds: 3, wins: 2, draws: 1, attacker_loses: 4, defender_loses: 20}
  - {odds: 5, wins: 1, draws: 1, attacker_loses: 2, defender_loses: 30}
loser_loses: 10       # on top of that

# A sighting says between which two of these a strength lies.
bands: [5, 20, 50, 200, 500, 1000, 2000, 5000, 10000, 20000, 50000, 100000]
