# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 1
sides:
  coast:
    forces: {Wardens: {at: Beacon, came_from: Port Amery}}
    due: [Crews]
    strengths: {Wardens: 2000}
    losses: {Wardens: 0}
    sightings: {Two Bridges: [{side: upland, turn: 1, type: pikes, size: [2000, 4999]}]}
    watched: Beacon; Port Amery; Two Bridges
    control: {coast: Beacon; Port Amery, delta: Mouths, upland: Highgarth; Two Bridges}
    gained: Beacon; Two Bridges
  delta:
    forces:
      Reeve: {at: Mouths, goals: Two Bridges, route: Two Bridges, stance: cautious, toward: Two Bridges, paid: '2'}
      Park: {at: Mouths}
    sightings: {Two Bridges: [{side: upland, turn: 1, type: pikes, size: [2000, 4999]}]}
    watched: Mouths; Two Bridges
    control: {coast: Port Amery, delta: Mouths, upland: Highgarth; Two Bridges}
    gained: Two Bridges
  upland:
    forces: {Garth: {at: Two Bridges, came_from: Weir}, Müller: {at: Osier Holt, came_from: Mouths, stance: evade}}
    sightings:
      Beacon: [{side: coast, turn: 1, type: pikes, size: [2000, 4999]}]
      Mouths: [{side: delta, turn: 1, type: pikes, size: [2000, 4999]}]
    watched: Beacon; Highgarth; Mouths; Osier Holt; Two Bridges; Weir
    control: {coast: Beacon; Port Amery, delta: Mouths, upland: Highgarth; Osier Holt; Two Bridges; Weir}
    gained: Beacon; Osier Holt; Two Bridges; Weir
control: {coast: Beacon; Port Amery, delta: Mouths, upland: Highgarth; Osier Holt; Two Bridges; Weir}
gained: Beacon; Osier Holt; Two Bridges; Weir
requests: [{side: coast, turn: 1, text: 'may the crews bring their boats?'}]
