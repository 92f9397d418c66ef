# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: detached, side: delta, unit: Park, force: Reeve}
- {event: wrote, side: coast, reader: umpire, text: 'may the crews bring their boats?'}
- {event: wrote, side: upland, reader: coast, text: Leave the bridges to me.}
- event: evaded
  side: upland
  force: Müller
  at: Mouths
  to: Osier Holt
  saw: [{side: delta, turn: 1, type: pikes, size: [2000, 4999]}]
- event: glimpsed
  witnesses: [delta]
  at: Mouths
  seen: {side: upland, turn: 1, type: riders, size: [200, 499]}
- event: marched
  side: coast
  force: Wardens
  order: Wardens to Beacon
  path: Port Amery; Beacon
  ending: arrived
- event: marched
  side: delta
  force: Reeve
  order: Reeve to Two Bridges cautious
  path: Mouths
  ending: contact
- event: marched
  side: upland
  force: Garth
  order: Garth to Two Bridges
  path: Highgarth; Weir; Two Bridges
  ending: arrived
- event: marched
  side: upland
  force: Müller
  order: Müller to Mouths via Osier Holt evade
  path: Highgarth; Osier Holt; Mouths; Osier Holt
  ending: evaded
- {event: read, side: coast, writer: upland, reader: coast, turn: 1, text: Leave the bridges to me.}
- {event: ruled, text: Port Wardens gets back 100 in strength., why: A muster, audiences: [coast]}
