# yaml-language-server: $schema=../../schemas/generic/rules.json
# The house tables, in full.
types:
  pikes: {speed: 2.0, sight: 1, power: 1.0, symbol: infantry, costs: {}}
  riders: {speed: 4.0, sight: 2, power: 1.0, symbol: cavalry, costs: {}}
  heavy guns: {speed: 1.0, sight: 0, power: 5.0, symbol: artillery, costs: {}}
terrain:
  open: {cost: 1.0, defence: 1.0, hides: false, looks: null}
  town: {cost: 1.0, defence: 1.5, hides: false, looks: null}
  hill: {cost: 1.0, defence: 1.5, hides: false, looks: null}
  wood: {cost: 1.0, defence: 1.25, hides: true, looks: null}
links: {road: 1.0, track: 2.0}
edges: {river: 2.0}
couriers: null
supply: null
points_per_loss: 0.0
quick_battle:
- {odds: 0.0, wins: 7, draws: 7, attacker_loses: 25.0, defender_loses: 2.0}
- {odds: 0.33, wins: 7, draws: 6, attacker_loses: 18.0, defender_loses: 5.0}
- {odds: 0.5, wins: 6, draws: 5, attacker_loses: 14.0, defender_loses: 7.0}
- {odds: 0.8, wins: 5, draws: 3, attacker_loses: 10.0, defender_loses: 10.0}
- {odds: 1.25, wins: 4, draws: 3, attacker_loses: 8.0, defender_loses: 12.0}
- {odds: 2.0, wins: 3, draws: 2, attacker_loses: 6.0, defender_loses: 15.0}
- {odds: 3.0, wins: 2, draws: 1, attacker_loses: 4.0, defender_loses: 20.0}
- {odds: 5.0, wins: 1, draws: 1, attacker_loses: 2.0, defender_loses: 30.0}
loser_loses: 10.0
bands: [5, 20, 50, 200, 500, 1000, 2000, 5000, 10000, 20000, 50000, 100000]
