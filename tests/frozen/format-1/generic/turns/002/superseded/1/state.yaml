# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 2
sides:
  coast:
    forces:
      Wardens:
        at: Beacon
        came_from: Port Amery
        goals: Mouths
        route: Two Bridges; Mouths
        stance: cautious
        toward: Two Bridges
        paid: '1'
      Crews: {at: Port Amery}
    strengths: {Wardens: 2000}
    losses: {Wardens: 0}
    sightings: {Two Bridges: [{side: upland, turn: 2, type: pikes, size: [2000, 4999]}]}
    watched: Beacon; Port Amery; Two Bridges
    control: {coast: Beacon; Port Amery, delta: Mouths, upland: Highgarth; Two Bridges}
  delta:
    forces: {Reeve: {at: Mouths, toward: Two Bridges, paid: '2'}, Park: {at: Mouths}}
    sightings: {Two Bridges: [{side: upland, turn: 2, type: pikes, size: [2000, 4999]}]}
    watched: Mouths; Two Bridges
    control: {coast: Port Amery, delta: Mouths, upland: Highgarth; Two Bridges}
  upland:
    forces:
      Garth: {at: Two Bridges, came_from: Weir, stance: evade}
      Müller:
        at: Osier Holt
        came_from: Mouths
        goals: Two Bridges
        route: Mouths; Two Bridges
        stance: cautious
        toward: Mouths
        paid: '2'
    sightings:
      Beacon: [{side: coast, turn: 2, type: pikes, size: [2000, 4999]}]
      Mouths: [{side: delta, turn: 2, type: pikes, size: [2000, 4999]}]
    watched: Beacon; Highgarth; Mouths; Osier Holt; Two Bridges; Weir
    control: {coast: Beacon; Port Amery, delta: Mouths, upland: Highgarth; Osier Holt; Two Bridges; Weir}
control: {coast: Beacon; Port Amery, delta: Mouths, upland: Highgarth; Osier Holt; Two Bridges; Weir}
requests: [{side: coast, turn: 1, text: 'may the crews bring their boats?'}]
