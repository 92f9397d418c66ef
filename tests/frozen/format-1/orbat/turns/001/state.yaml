# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 1
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [33.5, 16.4]}
    - {id: GSgt, at: [43.0, 24.6]}
    - {id: GA-1, at: [54.4, 22.1]}
    - {id: GA-2, at: [57.0, 22.1]}
    - {id: GA-3, at: [54.4, 24.7]}
    - {id: GA-4, at: [57.0, 24.7]}
    - {id: GB-1, at: [28.5, 20.3]}
    - {id: GB-2, at: [31.1, 20.3]}
    - {id: GB-3, at: [28.5, 22.9]}
    - {id: GB-4, at: [31.1, 22.9]}
    - {id: GC-1, at: [54.8, 21.6]}
    - {id: GC-2, at: [57.4, 21.6]}
    - {id: GC-3, at: [54.8, 24.2]}
    - {id: GC-4, at: [57.4, 24.2]}
    - {id: GR1, at: [31.0, 35.0]}
    - {id: GR2, at: [35.0, 39.0]}
    - {id: GMG, at: [33.0, 19.9]}
    - {id: GSn, at: [63.2, 18.9]}
    - {id: GMed, at: [51.0, 3.0]}
    - {id: GTk, at: [46.0, 34.0]}
    plans:
      GCmd: {route: [[17.0, 61.0]]}
      GSgt: {route: [[19.0, 61.0]]}
      GA: {route: [[35.0, 35.0]]}
      GB: {route: [[33.0, 37.0]]}
      GC: {route: [[71.0, 59.0]]}
      GR1: {within: 10.0}
      GR2: {within: 10.0}
      GMG: {route: [[33.0, 37.0]]}
      GSn: {route: [[75.0, 59.0]]}
      GMed: {helps: true}
      GTk: {route: [[45.0, 54.0]], target_kind: tank}
    markers:
    - {at: [33.0, 15.0], by: GR1}
    - {at: [64.0, 17.0], by: GR2}
    - {at: [56.0, 23.0], by: GR2}
    - {at: [48.1, 29.0], by: GR2}
    - {at: [46.5, 24.0], by: GTk}
    - {at: [32.0, 25.0], by: GR1}
    - {at: [31.0, 35.0], by: GR1}
    - {at: [40.2, 35.1], by: GR2}
    - {at: [35.0, 39.0], by: GR2}
    - {at: [46.0, 34.0], by: GTk}
  soviet:
    stands:
    - {id: SCmd, at: [70.4, 66.0]}
    - {id: SSgt, at: [40.0, 92.4]}
    - {id: SA-1, at: [28.7, 98.9]}
    - {id: SA-2, at: [31.3, 98.9]}
    - {id: SA-3, at: [28.7, 101.5]}
    - {id: SA-4, at: [31.3, 101.5]}
    - {id: SB-1, at: [61.7, 106.7]}
    - {id: SB-2, at: [64.3, 106.7]}
    - {id: SB-3, at: [61.7, 109.3]}
    - {id: SB-4, at: [64.3, 109.3]}
    - {id: SC-1, at: [20.5, 99.3]}
    - {id: SC-2, at: [23.1, 99.3]}
    - {id: SC-3, at: [20.5, 101.9]}
    - {id: SC-4, at: [23.1, 101.9]}
    - {id: SR1, at: [57.0, 83.0]}
    - {id: SR2, at: [26.0, 103.0]}
    - {id: SMG, at: [52.0, 107.0]}
    - {id: SSn, at: [24.8, 98.3]}
    - {id: SMed, at: [39.0, 117.0]}
    - {id: STk, at: [43.0, 106.0]}
    plans:
      SCmd: {route: [[73.0, 59.0]]}
      SSgt: {route: [[47.0, 58.0]]}
      SA: {route: [[55.0, 83.0]]}
      SB: {route: [[57.0, 81.0]]}
      SC: {route: [[19.0, 63.0]]}
      SR1: {within: 10.0}
      SR2: {route: [[57.0, 85.0]], within: 10.0}
      SMG: {route: [[73.0, 59.0]]}
      SSn: {route: [[15.0, 61.0]]}
      SMed: {helps: true}
      STk: {route: [[45.0, 66.0]], target_kind: tank}
    markers:
    - {at: [57.0, 105.0], by: SR1}
    - {at: [26.0, 103.0], by: SR2}
    - {at: [57.0, 95.0], by: SR1}
    - {at: [57.0, 85.0], by: SR1}
    - {at: [57.0, 83.0], by: SR1}
control: {Station: soviet, Farm: german, Cottage: soviet}
intelligence:
  public: {}
  german:
    sightings:
    - {side: soviet, at: [57.0, 83.0], stand: SR1, tokens: [H]}
    - {side: soviet, at: [40.0, 92.0]}
    - {side: soviet, at: [43.0, 106.0]}
    - {side: soviet, at: [39.0, 117.0]}
    met: [SR1]
    control: {Farm: german, Cottage: soviet}
  soviet:
    sightings:
    - {side: german, at: [51.0, 3.0]}
    - {side: german, at: [43.0, 24.6], stand: GSgt, tokens: [H]}
    - {side: german, at: [46.0, 34.0], stand: GTk, tokens: [H]}
    - {side: german, at: [31.0, 35.0], stand: GR1, tokens: [H]}
    - {side: german, at: [35.0, 39.0], stand: GR2, tokens: [H]}
    met: [GR1, GR2, GSgt, GTk]
    control: {Station: soviet, Farm: german, Cottage: soviet}
