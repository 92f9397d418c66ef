# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 9
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [45.0, 27.0]}
    - {id: GSgt, at: [39.0, 61.8], lost: died}
    - {id: GA-1, at: [30.2, 34.6]}
    - {id: GA-2, at: [32.8, 34.6]}
    - {id: GA-3, at: [55.6, 49.0], lost: killed}
    - {id: GA-4, at: [58.2, 49.0], lost: died}
    - {id: GB-1, at: [30.8, 29.9]}
    - {id: GB-2, at: [33.4, 29.9], visible: true}
    - {id: GB-3, at: [30.8, 32.5]}
    - {id: GB-4, at: [33.4, 32.5], visible: true}
    - {id: GC-1, at: [47.0, 54.5], lost: killed}
    - {id: GC-2, at: [44.9, 37.0]}
    - {id: GC-3, at: [47.0, 57.1], lost: killed}
    - {id: GC-4, at: [49.6, 57.1], lost: killed}
    - {id: GR1, at: [49.8, 45.9], lost: died}
    - {id: GR2, at: [47.0, 60.0], lost: killed}
    - {id: GMG, at: [42.5, 35.0], lost: killed}
    - {id: GSn, at: [49.8, 47.4], lost: killed}
    - {id: GMed, at: [38.0, 24.0]}
    - {id: GTk, at: [45.0, 54.0], hits: 3, lost: killed}
    plans:
      GCmd: {route: [[43.0, 62.0]], rush: true}
      GA: {}
      GB: {}
      GC: {route: [[19.0, 59.0]], rush: true}
      GMed: {helps: true}
    markers:
    - {at: [33.0, 15.0], by: GR1}
    - {at: [64.0, 17.0], by: GR2}
    - {at: [46.5, 24.0], by: GTk}
    - {at: [33.0, 25.0], by: GR1}
    - {at: [33.0, 35.0], by: GR1}
    - {at: [46.0, 34.0], by: GTk}
    - {at: [45.5, 44.0], by: GTk}
    - {at: [60.3, 26.3], by: GR2}
    - {at: [56.6, 35.6], by: GR2}
    - {at: [41.4, 40.4], by: GR1}
    - {at: [52.9, 44.9], by: GR2}
    - {at: [49.3, 54.2], by: GR2}
    - {at: [45.0, 54.0], by: GTk}
    - {at: [26.5, 49.6], by: GSgt}
    - {at: [21.0, 58.0], by: GSgt}
    - {at: [19.0, 61.0], by: GSgt}
    - {at: [29.0, 61.4], by: GSgt}
    - {at: [39.0, 61.8], by: GSgt}
  soviet:
    stands:
    - {id: SCmd, at: [49.0, 93.0]}
    - {id: SSgt, at: [59.0, 81.0]}
    - {id: SA-1, at: [41.7, 60.7]}
    - {id: SA-2, at: [46.0, 69.8], lost: killed}
    - {id: SA-3, at: [41.7, 63.3]}
    - {id: SA-4, at: [44.3, 63.3]}
    - {id: SB-1, at: [55.8, 81.7]}
    - {id: SB-2, at: [58.4, 81.7]}
    - {id: SB-3, at: [55.8, 84.3]}
    - {id: SB-4, at: [58.4, 84.3]}
    - {id: SC-1, at: [35.9, 75.5]}
    - {id: SC-2, at: [38.5, 75.5]}
    - {id: SC-3, at: [35.9, 78.1]}
    - {id: SC-4, at: [38.5, 78.1]}
    - {id: SR1, at: [45.0, 58.0], lost: killed}
    - {id: SR2, at: [35.9, 39.3], lost: killed}
    - {id: SMG, at: [71.0, 57.0], visible: true}
    - {id: SSn, at: [45.5, 79.2], lost: died}
    - {id: SMed, at: [50.0, 86.0]}
    - {id: STk, at: [40.0, 60.0], visible: true, hits: 2}
    plans:
      SCmd: {}
      SSgt: {}
      SA: {}
      SB: {}
      SC: {route: [[31.0, 37.0]], rush: true}
      SMG: {}
      SMed: {helps: true}
      STk: {target_kind: tank}
    markers:
    - {at: [57.0, 105.0], by: SR1}
    - {at: [26.0, 103.0], by: SR2}
    - {at: [34.4, 97.6], by: SR2}
    - {at: [42.8, 92.2], by: SR2}
    - {at: [56.0, 95.0], by: SR1}
    - {at: [55.0, 85.0], by: SR1}
    - {at: [51.2, 86.8], by: SR2}
    - {at: [57.0, 83.0], by: SR2}
    - {at: [43.5, 96.0], by: STk}
    - {at: [46.7, 79.5], by: SR1}
    - {at: [38.4, 73.9], by: SR1}
    - {at: [44.0, 86.0], by: STk}
    - {at: [30.1, 68.4], by: SR1}
    - {at: [21.8, 62.9], by: SR1}
    - {at: [19.0, 61.0], by: SR1}
    - {at: [44.5, 76.0], by: STk}
    - {at: [45.0, 66.0], by: STk}
    - {at: [28.9, 59.9], by: SR1}
    - {at: [38.8, 58.7], by: SR1}
    - {at: [62.7, 74.8], by: SR2}
    - {at: [68.4, 66.6], by: SR2}
    - {at: [74.1, 58.4], by: SR2}
    - {at: [75.0, 57.0], by: SR2}
    - {at: [65.0, 57.3], by: SR2}
    - {at: [55.0, 57.6], by: SR2}
    - {at: [35.1, 64.3], by: STk}
    - {at: [45.0, 57.9], by: SR2}
    - {at: [43.0, 58.0], by: SR2}
    - {at: [25.3, 62.6], by: STk}
    - {at: [39.4, 48.7], by: SR2}
    - {at: [22.0, 62.0], by: STk}
    - {at: [31.9, 60.9], by: STk}
    - {at: [40.0, 60.0], by: STk}
control: {Crossroads: soviet, Station: soviet, Wood: soviet, Farm: german, Cottage: soviet}
intelligence:
  public:
    sightings:
    - {side: german, at: [33.4, 29.9], stand: GB-2, tokens: [V]}
    - {side: german, at: [33.4, 32.5], stand: GB-4, tokens: [V]}
    - {side: german, at: [58.2, 49.0], stand: GA-4, tokens: [V, W], age: 2}
    - {side: german, at: [49.6, 54.5], stand: GC-2, tokens: [V, W], age: 3}
    - {side: soviet, at: [71.0, 57.0], stand: SMG, tokens: [V, G], age: 3}
    - {side: german, at: [39.0, 61.8], stand: GSgt, tokens: [H, W], age: 3}
    - {side: soviet, at: [35.1, 64.3], stand: STk, tokens: [V, AA], age: 2}
    - {side: soviet, at: [43.4, 69.8], stand: SA-1, tokens: [V], age: 3}
    - {side: soviet, at: [43.4, 72.4], stand: SA-3, tokens: [V], age: 3}
    - {side: soviet, at: [46.0, 72.4], stand: SA-4, tokens: [V], age: 3}
    met: [GA, GB, GC, GMG, GR1, GR2, GSgt, GSn, GTk, SA, SMG, SR1, SR2, SSn, STk]
    control: {Crossroads: soviet, Station: soviet, Farm: german}
  german:
    sightings:
    - {side: soviet, at: [71.0, 57.0], stand: SMG, tokens: [V], age: 2}
    - {side: soviet, at: [40.0, 60.0], stand: STk, tokens: [V, AA]}
    - {side: soviet, at: [43.0, 62.0]}
    - {side: soviet, at: [59.0, 81.0]}
    - {side: soviet, at: [57.0, 83.0]}
    - {side: soviet, at: [50.0, 86.0]}
    - {side: soviet, at: [49.0, 93.0]}
    met: [SA, SB, SC, SCmd, SMG, SMed, SR1, SR2, SSgt, SSn, STk]
    control: {Crossroads: soviet, Station: soviet, Wood: soviet, Farm: german, Cottage: soviet}
  soviet:
    sightings:
    - {side: german, at: [45.0, 27.0]}
    - {side: german, at: [30.8, 29.9], stand: GB-1, tokens: [H], age: 1}
    - {side: german, at: [33.4, 29.9], stand: GB-2, tokens: [V]}
    - {side: german, at: [33.4, 32.5], stand: GB-4, tokens: [V]}
    - {side: german, at: [32.0, 35.0]}
    - {side: german, at: [44.9, 37.0], stand: GC-2, tokens: [H]}
    met: [GA, GB, GC, GCmd, GMG, GMed, GR1, GR2, GSgt, GSn, GTk]
    control: {Crossroads: soviet, Station: soviet, Wood: soviet, Farm: german, Cottage: soviet}
