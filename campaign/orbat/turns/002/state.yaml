# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 2
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [50.0, 4.0]}
    - {id: GSgt, at: [43.0, 24.6]}
    - {id: GA-1, at: [60.9, 20.3]}
    - {id: GA-2, at: [63.5, 20.3]}
    - {id: GA-3, at: [60.9, 22.9]}
    - {id: GA-4, at: [63.5, 22.9]}
    - {id: GB-1, at: [29.4, 20.0]}
    - {id: GB-2, at: [32.0, 20.0]}
    - {id: GB-3, at: [29.4, 22.6]}
    - {id: GB-4, at: [32.0, 22.6]}
    - {id: GC-1, at: [66.9, 18.0]}
    - {id: GC-2, at: [69.5, 18.0]}
    - {id: GC-3, at: [66.9, 20.6]}
    - {id: GC-4, at: [69.5, 20.6]}
    - {id: GR1, at: [49.8, 45.9]}
    - {id: GR2, at: [56.6, 35.6]}
    - {id: GMG, at: [42.5, 35.0], lost: killed}
    - {id: GSn, at: [59.2, 29.8]}
    - {id: GMed, at: [50.8, 3.0]}
    - {id: GTk, at: [45.5, 44.0], visible: true, hits: 1, track_lost: true}
    plans:
      GCmd: {}
      GSgt: {route: [[19.0, 61.0]]}
      GA: {route: [[35.0, 35.0]]}
      GB: {route: [[33.0, 37.0]]}
      GC: {route: [[73.0, 59.0]]}
      GR1: {route: [[73.0, 61.0]], within: 10.0}
      GR2: {route: [[47.0, 60.0]], within: 10.0}
      GSn: {route: [[75.0, 61.0]]}
      GMed: {helps: true}
      GTk: {route: [[45.0, 54.0]], target_kind: tank}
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
    - {at: [49.8, 45.9], by: GR1}
  soviet:
    stands:
    - {id: SCmd, at: [39.0, 119.0]}
    - {id: SSgt, at: [47.4, 95.6]}
    - {id: SA-1, at: [29.7, 104.7]}
    - {id: SA-2, at: [32.3, 104.7]}
    - {id: SA-3, at: [29.7, 107.3]}
    - {id: SA-4, at: [32.3, 107.3]}
    - {id: SB-1, at: [61.7, 106.7]}
    - {id: SB-2, at: [64.3, 106.7]}
    - {id: SB-3, at: [61.7, 109.3]}
    - {id: SB-4, at: [64.3, 109.3]}
    - {id: SC-1, at: [20.5, 99.3]}
    - {id: SC-2, at: [23.1, 99.3]}
    - {id: SC-3, at: [20.5, 101.9]}
    - {id: SC-4, at: [23.1, 101.9]}
    - {id: SR1, at: [38.4, 73.9]}
    - {id: SR2, at: [57.0, 83.0]}
    - {id: SMG, at: [59.3, 78.7]}
    - {id: SSn, at: [45.5, 79.2], visible: true}
    - {id: SMed, at: [39.2, 117.0]}
    - {id: STk, at: [44.0, 86.0], visible: true, hits: 1}
    plans:
      SCmd: {}
      SSgt: {route: [[47.0, 58.0]]}
      SA: {route: [[15.0, 61.0]]}
      SB: {route: [[57.0, 83.0]]}
      SC: {route: [[17.0, 59.0]]}
      SR1: {route: [[19.0, 61.0]], rush: true, within: 10.0}
      SR2: {within: 10.0, target_kind: sniper}
      SMG: {route: [[71.0, 57.0]]}
      SSn: {route: [[45.0, 62.0]]}
      SMed: {helps: true}
      STk: {route: [[45.0, 66.0]], target_kind: tank}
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
control: {Farm: german, Cottage: soviet}
intelligence:
  public:
    sightings:
    - {side: german, at: [45.5, 44.0], stand: GTk, tokens: [V, A]}
    - {side: soviet, at: [45.5, 79.2], stand: SSn, tokens: [V]}
    - {side: soviet, at: [44.0, 86.0], stand: STk, tokens: [V, A]}
    met: [GMG, GTk, SSn, STk]
  german:
    sightings:
    - {side: soviet, at: [38.4, 73.9], stand: SR1, tokens: [H]}
    - {side: soviet, at: [59.0, 79.0]}
    - {side: soviet, at: [45.5, 79.2], stand: SSn, tokens: [V]}
    - {side: soviet, at: [57.0, 83.0]}
    - {side: soviet, at: [44.0, 86.0], stand: STk, tokens: [V, A]}
    - {side: soviet, at: [47.4, 95.6], stand: SSgt, tokens: [H], age: 1}
    - {side: soviet, at: [39.2, 117.0], stand: SMed, tokens: [H]}
    - {side: soviet, at: [39.0, 119.0], stand: SCmd, tokens: [H]}
    met: [SCmd, SMG, SMed, SR1, SR2, SSgt, SSn, STk]
    control: {Farm: german, Cottage: soviet}
  soviet:
    sightings:
    - {side: german, at: [50.8, 3.0], stand: GMed, tokens: [H]}
    - {side: german, at: [50.0, 4.0], stand: GCmd, tokens: [H]}
    - {side: german, at: [43.0, 24.6], stand: GSgt, tokens: [H]}
    - {side: german, at: [45.5, 44.0], stand: GTk, tokens: [V, A, T]}
    - {side: german, at: [49.8, 45.9], stand: GR1, tokens: [H]}
    met: [GCmd, GMG, GMed, GR1, GSgt, GTk]
    control: {Farm: german, Cottage: soviet}
