types:
  pikes: {speed: 2, sight: 1, power: 1, symbol: infantry}
  riders: {speed: 4, sight: 2, power: 1, symbol: cavalry}
  heavy guns: {speed: 1, sight: 0, power: 5, symbol: artillery}
terrain:
  open: {}
  town: {defence: 1.5}
  hill: {defence: 1.5}
  wood: {defence: 1.25, hides: true}
links: {road: 1, track: 2}
