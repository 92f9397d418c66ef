# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: marched
  side: coast
  force: Wardens
  order: Wardens to Mouths cautious
  path: Beacon
  ending: cautious
- {event: marched, side: delta, force: Reeve, order: Reeve hold, path: Mouths, ending: held}
- {event: marched, side: upland, force: Garth, order: Garth hold evade, path: Two Bridges, ending: held}
- event: marched
  side: upland
  force: Müller
  order: Müller to Two Bridges cautious
  path: Osier Holt
  ending: cautious
- {event: arrived, side: coast, unit: Crews, at: Port Amery}
