# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 0
sides:
  coast:
    forces: {Wardens: {at: Port Amery}}
    due: [Crews]
    watched: Beacon; Port Amery
    control: {coast: Port Amery, delta: Mouths, upland: Highgarth}
  delta:
    forces: {Reeve: {at: Mouths}}
    watched: Mouths; Two Bridges
    control: {coast: Port Amery, delta: Mouths, upland: Highgarth}
  upland:
    forces: {Garth: {at: Highgarth}, Müller: {at: Highgarth}}
    sightings: {Mouths: [{side: delta, turn: 0, type: pikes, size: [2000, 4999]}]}
    watched: Highgarth; Mouths; Two Bridges; Weir
    control: {coast: Port Amery, delta: Mouths, upland: Highgarth}
control: {coast: Port Amery, delta: Mouths, upland: Highgarth}
