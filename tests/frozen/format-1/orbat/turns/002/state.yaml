# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 2
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [30.0, 25.8]}
    - {id: GSgt, at: [43.0, 24.6]}
    - {id: GA-1, at: [54.4, 22.1], lost: died}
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
    - {id: GMG, at: [33.0, 37.0]}
    - {id: GSn, at: [48.6, 32.1]}
    - {id: GMed, at: [51.0, 3.0]}
    - {id: GTk, at: [45.5, 44.0]}
    plans:
      GCmd: {route: [[17.0, 61.0]]}
      GSgt: {route: [[19.0, 61.0]]}
      GA: {route: [[35.0, 35.0]]}
      GB: {route: [[33.0, 37.0]]}
      GC: {route: [[71.0, 59.0]]}
      GR1: {within: 10.0}
      GR2: {within: 10.0}
      GMG: {}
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
    - {at: [45.5, 44.0], by: GTk}
  soviet:
    stands:
    - {id: SCmd, at: [73.0, 59.0]}
    - {id: SSgt, at: [40.0, 92.4]}
    - {id: SA-1, at: [23.5, 97.0]}
    - {id: SA-2, at: [26.1, 97.0]}
    - {id: SA-3, at: [23.5, 99.6]}
    - {id: SA-4, at: [26.1, 99.6]}
    - {id: SB-1, at: [61.7, 106.7]}
    - {id: SB-2, at: [64.3, 106.7]}
    - {id: SB-3, at: [61.7, 109.3]}
    - {id: SB-4, at: [64.3, 109.3]}
    - {id: SC-1, at: [20.5, 99.3]}
    - {id: SC-2, at: [23.1, 99.3]}
    - {id: SC-3, at: [20.5, 101.9]}
    - {id: SC-4, at: [23.1, 101.9]}
    - {id: SR1, at: [47.1, 65.6]}
    - {id: SR2, at: [22.8, 83.2]}
    - {id: SMG, at: [56.1, 87.6]}
    - {id: SSn, at: [21.2, 78.7]}
    - {id: SMed, at: [39.0, 117.0]}
    - {id: STk, at: [43.5, 96.0]}
    - {id: SX, at: [5.0, 115.0]}
    plans:
      SCmd: {}
      SSgt: {route: [[47.0, 58.0]]}
      SA: {route: [[15.0, 61.0]]}
      SB: {route: [[57.0, 81.0]]}
      SC: {route: [[19.0, 63.0]]}
      SR1: {route: [[45.0, 62.0]], rush: true, within: 10.0}
      SR2: {route: [[19.0, 59.0]], rush: true, within: 10.0}
      SMG: {route: [[55.0, 81.0]]}
      SSn: {route: [[15.0, 61.0]]}
      SMed: {helps: true}
      STk: {route: [[45.0, 66.0]], target_kind: tank}
    markers:
    - {at: [57.0, 105.0], by: SR1}
    - {at: [26.0, 103.0], by: SR2}
    - {at: [57.0, 95.0], by: SR1}
    - {at: [57.0, 85.0], by: SR1}
    - {at: [57.0, 83.0], by: SR1}
    - {at: [24.4, 93.1], by: SR2}
    - {at: [22.8, 83.2], by: SR2}
    - {at: [43.5, 96.0], by: STk}
    - {at: [52.0, 74.3], by: SR1}
    - {at: [47.1, 65.6], by: SR1}
    added: [{id: SX, kind: sniper, name: SX}]
control: {Crossroads: soviet, Station: soviet, Farm: german, Cottage: soviet}
awarded: {soviet: 1}
intelligence:
  public: {}
  german:
    sightings:
    - {side: soviet, at: [73.0, 59.0], stand: SCmd, tokens: [H]}
    - {side: soviet, at: [47.1, 65.6], stand: SR1, tokens: [H]}
    - {side: soviet, at: [21.2, 78.7], stand: SSn, tokens: [H]}
    - {side: soviet, at: [40.0, 92.4], stand: SSgt, tokens: [H]}
    - {side: soviet, at: [43.5, 96.0], stand: STk, tokens: [H]}
    - {side: soviet, at: [39.0, 117.0], stand: SMed, tokens: [H]}
    met: [SCmd, SMed, SR1, SSgt, SSn, STk]
    control: {Crossroads: soviet, Station: soviet, Farm: german, Cottage: soviet}
  soviet:
    sightings:
    - {side: german, at: [51.0, 3.0], stand: GMed, tokens: [H]}
    - {side: german, at: [30.0, 22.0], kind: team}
    - {side: german, at: [43.0, 24.6], stand: GSgt, tokens: [H]}
    - {side: german, at: [48.6, 32.1], stand: GSn, tokens: [H]}
    - {side: german, at: [31.0, 35.0], stand: GR1, tokens: [H]}
    - {side: german, at: [33.0, 37.0], stand: GMG, tokens: [H]}
    - {side: german, at: [35.0, 39.0], stand: GR2, tokens: [H]}
    - {side: german, at: [45.5, 44.0], stand: GTk, tokens: [H]}
    met: [GMG, GMed, GR1, GR2, GSgt, GSn, GTk]
    control: {Crossroads: soviet, Station: soviet, Farm: german, Cottage: soviet}
