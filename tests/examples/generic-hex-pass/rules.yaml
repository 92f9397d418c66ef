types:
  infantry: {speed: 3, sight: 1, power: 1}
  tank: {speed: 4, sight: 1, power: 3, costs: {wood: null}}
terrain:
  open: {cost: 1}
  town: {cost: 1, defence: 1.5}
  wood: {cost: 2, hides: true}
  lake: {cost: null}
links: {road: 0.5}
edges: {river: 2}
couriers: {speed: 3, capture: 50}
supply: {range: 5, loss: 10}
