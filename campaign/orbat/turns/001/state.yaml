# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 1
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [37.0, 7.0]}
    - {id: GSgt, at: [54.0, 8.0]}
    - {id: GA-1, at: [57.7, 12.7]}
    - {id: GA-2, at: [60.3, 12.7]}
    - {id: GA-3, at: [57.7, 15.3]}
    - {id: GA-4, at: [60.3, 15.3]}
    - {id: GB-1, at: [25.7, 10.7]}
    - {id: GB-2, at: [28.3, 10.7]}
    - {id: GB-3, at: [25.7, 13.3]}
    - {id: GB-4, at: [28.3, 13.3]}
    - {id: GC-1, at: [66.9, 18.0]}
    - {id: GC-2, at: [69.5, 18.0]}
    - {id: GC-3, at: [66.9, 20.6]}
    - {id: GC-4, at: [69.5, 20.6]}
    - {id: GR1, at: [33.0, 35.0]}
    - {id: GR2, at: [64.0, 17.0]}
    - {id: GMG, at: [32.9, 32.3]}
    - {id: GSn, at: [65.2, 21.8]}
    - {id: GMed, at: [50.8, 3.0]}
    - {id: GTk, at: [46.0, 34.0], visible: true}
    plans:
      GCmd: {route: [[51.0, 1.0]]}
      GSgt: {route: [[19.0, 61.0]]}
      GA: {route: [[35.0, 35.0]]}
      GB: {route: [[33.0, 37.0]]}
      GC: {route: [[73.0, 59.0]]}
      GR1: {within: 10.0}
      GR2: {route: [[33.0, 39.0]], within: 10.0}
      GMG: {route: [[31.0, 39.0]]}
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
    - {id: SR1, at: [55.0, 85.0]}
    - {id: SR2, at: [57.0, 83.0]}
    - {id: SMG, at: [59.0, 85.0]}
    - {id: SSn, at: [35.7, 96.5]}
    - {id: SMed, at: [39.2, 117.0]}
    - {id: STk, at: [43.0, 106.0], visible: true}
    plans:
      SCmd: {}
      SSgt: {route: [[73.0, 59.0]]}
      SA: {route: [[59.0, 83.0]]}
      SB: {route: [[57.0, 83.0]]}
      SC: {route: [[43.0, 58.0]]}
      SR1: {within: 10.0}
      SR2: {within: 10.0}
      SMG: {}
      SSn: {route: [[45.0, 62.0]]}
      SMed: {helps: true}
      STk: {route: [[40.0, 92.0], [24.0, 71.0], [20.0, 66.0]], target_kind: tank}
    markers:
    - {at: [57.0, 105.0], by: SR1}
    - {at: [26.0, 103.0], by: SR2}
    - {at: [34.4, 97.6], by: SR2}
    - {at: [42.8, 92.2], by: SR2}
    - {at: [56.0, 95.0], by: SR1}
    - {at: [55.0, 85.0], by: SR1}
    - {at: [51.2, 86.8], by: SR2}
    - {at: [57.0, 83.0], by: SR2}
control: {Farm: german, Cottage: soviet}
intelligence:
  public: {}
  german:
    sightings:
    - {side: soviet, at: [57.0, 83.0], stand: SR2, tokens: [H]}
    - {side: soviet, at: [55.0, 85.0], stand: SR1, tokens: [H]}
    - {side: soviet, at: [59.0, 85.0], stand: SMG, tokens: [H]}
    - {side: soviet, at: [47.4, 95.6], stand: SSgt, tokens: [H]}
    - {side: soviet, at: [43.0, 106.0], stand: STk, tokens: [V]}
    - {side: soviet, at: [39.0, 117.0]}
    - {side: soviet, at: [39.0, 119.0]}
    met: [SMG, SR1, SR2, SSgt, STk]
    control: {Farm: german, Cottage: soviet}
  soviet:
    sightings:
    - {side: german, at: [51.0, 3.0]}
    - {side: german, at: [46.0, 34.0], stand: GTk, tokens: [V]}
    - {side: german, at: [33.0, 35.0], stand: GR1, tokens: [H]}
    met: [GR1, GTk]
    control: {Farm: german, Cottage: soviet}
