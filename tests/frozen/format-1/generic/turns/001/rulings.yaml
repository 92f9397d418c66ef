changes: [{restore: Wardens, gains: 100, why: A muster}]
messages: [{to: upland/bo, text: Ride hard.}]
