# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 7
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [45.0, 27.0]}
    - {id: GSgt, at: [39.0, 61.8], wounded: true}
    - {id: GA-1, at: [55.6, 46.4]}
    - {id: GA-2, at: [58.2, 46.4]}
    - {id: GA-3, at: [55.6, 49.0], lost: killed}
    - {id: GA-4, at: [58.2, 49.0], visible: true, wounded: true}
    - {id: GB-1, at: [30.8, 29.9]}
    - {id: GB-2, at: [33.4, 29.9]}
    - {id: GB-3, at: [30.8, 32.5]}
    - {id: GB-4, at: [33.4, 32.5]}
    - {id: GC-1, at: [47.0, 54.5], lost: killed}
    - {id: GC-2, at: [45.0, 27.0]}
    - {id: GC-3, at: [47.0, 57.1], lost: killed}
    - {id: GC-4, at: [49.6, 57.1], lost: killed}
    - {id: GR1, at: [49.8, 45.9], lost: died}
    - {id: GR2, at: [47.0, 60.0], lost: killed}
    - {id: GMG, at: [42.5, 35.0], lost: killed}
    - {id: GSn, at: [49.8, 47.4], lost: killed}
    - {id: GMed, at: [55.3, 44.1]}
    - {id: GTk, at: [45.0, 54.0], hits: 3, lost: killed}
    plans:
      GCmd: {}
      GSgt: {route: [[45.0, 62.0]], rush: true}
      GA: {route: [[71.0, 57.0]]}
      GB: {}
      GC: {}
      GMed: {route: [[43.0, 28.0]], helps: true}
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
    - {id: SA-1, at: [43.4, 69.8], visible: true}
    - {id: SA-2, at: [46.0, 69.8], lost: killed}
    - {id: SA-3, at: [43.4, 72.4], visible: true}
    - {id: SA-4, at: [46.0, 72.4], visible: true}
    - {id: SB-1, at: [55.8, 81.7]}
    - {id: SB-2, at: [58.4, 81.7]}
    - {id: SB-3, at: [55.8, 84.3]}
    - {id: SB-4, at: [58.4, 84.3]}
    - {id: SC-1, at: [43.1, 82.5]}
    - {id: SC-2, at: [45.7, 82.5]}
    - {id: SC-3, at: [43.1, 85.1]}
    - {id: SC-4, at: [45.7, 85.1]}
    - {id: SR1, at: [45.0, 58.0], lost: killed}
    - {id: SR2, at: [43.0, 58.0]}
    - {id: SMG, at: [71.0, 57.0], visible: true}
    - {id: SSn, at: [45.5, 79.2], lost: died}
    - {id: SMed, at: [48.0, 97.0]}
    - {id: STk, at: [25.3, 62.6], visible: true, hits: 2}
    plans:
      SCmd: {}
      SSgt: {}
      SA: {route: [[43.0, 62.0]]}
      SB: {route: [[71.0, 61.0]]}
      SC: {route: [[17.0, 59.0]]}
      SR2: {within: 10.0}
      SMG: {}
      SMed: {helps: true}
      STk: {route: [[22.0, 62.0]], target_kind: tank}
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
control: {Crossroads: soviet, Station: soviet, Wood: german, Farm: german, Cottage: soviet}
intelligence:
  public:
    sightings:
    - {side: german, at: [58.2, 49.0], stand: GA-4, tokens: [V, W]}
    - {side: german, at: [49.6, 54.5], stand: GC-2, tokens: [V, W], age: 1}
    - {side: soviet, at: [71.0, 57.0], stand: SMG, tokens: [V, G], age: 1}
    - {side: german, at: [39.0, 61.8], stand: GSgt, tokens: [H, W], age: 1}
    - {side: soviet, at: [35.1, 64.3], stand: STk, tokens: [V, AA]}
    - {side: soviet, at: [43.4, 69.8], stand: SA-1, tokens: [V], age: 1}
    - {side: soviet, at: [43.4, 72.4], stand: SA-3, tokens: [V], age: 1}
    - {side: soviet, at: [46.0, 72.4], stand: SA-4, tokens: [V], age: 1}
    met: [GA, GC, GMG, GR1, GR2, GSgt, GSn, GTk, SA, SMG, SR1, SSn, STk]
    control: {Crossroads: soviet, Station: soviet, Farm: german}
  german:
    sightings:
    - {side: soviet, at: [71.0, 57.0], stand: SMG, tokens: [V]}
    - {side: soviet, at: [43.0, 58.0], stand: SR2, tokens: [H]}
    - {side: soviet, at: [25.3, 62.6], stand: STk, tokens: [V, AA]}
    - {side: soviet, at: [43.4, 69.8], stand: SA-1, tokens: [V]}
    - {side: soviet, at: [43.4, 72.4], stand: SA-3, tokens: [V]}
    - {side: soviet, at: [46.0, 72.4], stand: SA-4, tokens: [V]}
    - {side: soviet, at: [59.0, 81.0], stand: SSgt, tokens: [H]}
    - {side: soviet, at: [55.8, 81.7], stand: SB-1, tokens: [H]}
    - {side: soviet, at: [58.4, 81.7], stand: SB-2, tokens: [H]}
    - {side: soviet, at: [43.1, 82.5], stand: SC-1, tokens: [H]}
    - {side: soviet, at: [45.7, 82.5], stand: SC-2, tokens: [H]}
    - {side: soviet, at: [55.8, 84.3], stand: SB-3, tokens: [H]}
    - {side: soviet, at: [58.4, 84.3], stand: SB-4, tokens: [H]}
    - {side: soviet, at: [43.1, 85.1], stand: SC-3, tokens: [H]}
    - {side: soviet, at: [45.7, 85.1], stand: SC-4, tokens: [H]}
    - {side: soviet, at: [49.0, 93.0], stand: SCmd, tokens: [H]}
    - {side: soviet, at: [48.0, 97.0], stand: SMed, tokens: [H]}
    met: [SA, SB, SC, SCmd, SMG, SMed, SR1, SR2, SSgt, SSn, STk]
    control: {Crossroads: soviet, Station: soviet, Wood: german, Farm: german, Cottage: soviet}
  soviet:
    sightings:
    - {side: german, at: [45.0, 27.0], stand: GC-2, tokens: [H]}
    - {side: german, at: [45.0, 27.0], stand: GCmd, tokens: [H]}
    - {side: german, at: [58.2, 49.0], stand: GA-4, tokens: [V, W]}
    - {side: german, at: [39.0, 61.8], stand: GSgt, tokens: [H, W]}
    met: [GA, GC, GCmd, GMG, GMed, GR1, GR2, GSgt, GSn, GTk]
    control: {Crossroads: soviet, Station: soviet, Wood: german, Farm: german, Cottage: soviet}
