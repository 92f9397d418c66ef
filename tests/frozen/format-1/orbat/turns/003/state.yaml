# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 3
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [47.0, 61.9]}
    - {id: GSgt, at: [43.0, 24.6]}
    - {id: GA-1, at: [54.4, 22.1], lost: died}
    - {id: GA-2, at: [57.0, 22.1]}
    - {id: GA-3, at: [54.4, 24.7]}
    - {id: GA-4, at: [57.0, 24.7]}
    - {id: GB-1, at: [31.7, 35.7]}
    - {id: GB-2, at: [34.3, 35.7]}
    - {id: GB-3, at: [31.7, 38.3]}
    - {id: GB-4, at: [34.3, 38.3]}
    - {id: GC-1, at: [54.8, 21.6]}
    - {id: GC-2, at: [57.4, 21.6]}
    - {id: GC-3, at: [54.8, 24.2]}
    - {id: GC-4, at: [57.4, 24.2]}
    - {id: GR1, at: [31.0, 35.0]}
    - {id: GR2, at: [22.5, 54.6]}
    - {id: GMG, at: [19.3, 58.2]}
    - {id: GSn, at: [48.6, 32.1], visible: true}
    - {id: GMed, at: [45.0, 14.0]}
    - {id: GTk, at: [45.5, 44.0], visible: true}
    plans:
      GCmd: {route: [[47.0, 62.0]]}
      GSgt: {route: [[19.0, 61.0]]}
      GA: {route: [[35.0, 35.0]]}
      GB: {}
      GC: {route: [[71.0, 59.0]]}
      GR1: {route: [[47.0, 58.0]], rush: true, within: 10.0}
      GR2: {route: [[19.0, 59.0]], rush: true, within: 10.0}
      GMG: {route: [[15.0, 63.0]]}
      GSn: {target_kind: mg}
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
    - {at: [28.8, 46.8], by: GR2}
    - {at: [22.5, 54.6], by: GR2}
  soviet:
    stands:
    - {id: SCmd, at: [73.0, 59.0]}
    - {id: SSgt, at: [40.0, 92.4]}
    - {id: SA-1, at: [23.5, 97.0]}
    - {id: SA-2, at: [26.1, 97.0]}
    - {id: SA-3, at: [23.5, 99.6]}
    - {id: SA-4, at: [26.1, 99.6]}
    - {id: SB-1, at: [58.0, 97.4]}
    - {id: SB-2, at: [60.6, 97.4]}
    - {id: SB-3, at: [58.0, 100.0]}
    - {id: SB-4, at: [60.6, 100.0]}
    - {id: SC-1, at: [18.9, 89.4]}
    - {id: SC-2, at: [21.5, 89.4]}
    - {id: SC-3, at: [18.9, 92.0]}
    - {id: SC-4, at: [21.5, 92.0]}
    - {id: SR1, at: [47.1, 65.6], wounded: true}
    - {id: SR2, at: [19.0, 59.0]}
    - {id: SMG, at: [56.1, 87.6]}
    - {id: SSn, at: [21.2, 78.7]}
    - {id: SMed, at: [45.2, 77.4]}
    - {id: STk, at: [45.0, 66.0], hits: 1}
    - {id: SX, at: [5.0, 115.0]}
    plans:
      SCmd: {}
      SSgt: {route: [[17.0, 59.0]]}
      SA: {route: [[15.0, 61.0]]}
      SB: {route: [[57.0, 81.0]]}
      SC: {route: [[19.0, 63.0]]}
      SR1: {route: [[45.0, 62.0]], rush: true, within: 10.0}
      SR2: {within: 10.0}
      SMG: {}
      SSn: {route: [[15.0, 61.0]]}
      SMed: {helps: true}
      STk: {target_kind: tank}
      SX: {route: [[15.0, 59.0]]}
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
    - {at: [44.0, 86.0], by: STk}
    - {at: [21.2, 73.3], by: SR2}
    - {at: [19.7, 63.4], by: SR2}
    - {at: [44.5, 76.0], by: STk}
    - {at: [19.0, 59.0], by: SR2}
    - {at: [45.0, 66.0], by: STk}
    added: [{id: SX, kind: sniper, name: SX}]
control: {Station: soviet, Farm: german, Cottage: soviet}
awarded: {soviet: 1}
intelligence:
  public:
    sightings:
    - {side: german, at: [48.6, 32.1], stand: GSn, tokens: [V]}
    - {side: german, at: [45.5, 44.0], stand: GTk, tokens: [V]}
    - {side: soviet, at: [47.1, 65.6], stand: SR1, tokens: [H, W]}
    - {side: soviet, at: [44.0, 86.0], stand: STk, tokens: [V, A]}
    met: [GSn, GTk, SR1, STk]
  german:
    sightings:
    - {side: soviet, at: [19.0, 59.0], stand: SR2, tokens: [H]}
    - {side: soviet, at: [73.0, 59.0], stand: SCmd, tokens: [H]}
    - {side: soviet, at: [47.1, 65.6], stand: SR1, tokens: [H, W]}
    - {side: soviet, at: [45.0, 66.0], stand: STk, tokens: [H, A]}
    - {side: soviet, at: [45.2, 77.4], stand: SMed, tokens: [H]}
    - {side: soviet, at: [21.2, 78.7], stand: SSn, tokens: [H]}
    - {side: soviet, at: [40.0, 92.4], stand: SSgt, tokens: [H]}
    met: [SCmd, SMed, SR1, SR2, SSgt, SSn, STk]
    control: {Station: soviet, Farm: german, Cottage: soviet}
  soviet:
    sightings:
    - {side: german, at: [45.0, 14.0], stand: GMed, tokens: [H]}
    - {side: german, at: [30.0, 22.0], kind: team, age: 1}
    - {side: german, at: [43.0, 24.6], stand: GSgt, tokens: [H]}
    - {side: german, at: [48.6, 32.1], stand: GSn, tokens: [V]}
    - {side: german, at: [31.0, 35.0], stand: GR1, tokens: [H]}
    - {side: german, at: [31.7, 35.7], stand: GB-1, tokens: [H]}
    - {side: german, at: [34.3, 35.7], stand: GB-2, tokens: [H]}
    - {side: german, at: [31.7, 38.3], stand: GB-3, tokens: [H]}
    - {side: german, at: [34.3, 38.3], stand: GB-4, tokens: [H]}
    - {side: german, at: [45.5, 44.0], stand: GTk, tokens: [V]}
    - {side: german, at: [22.5, 54.6], stand: GR2, tokens: [H]}
    - {side: german, at: [19.3, 58.2], stand: GMG, tokens: [H]}
    - {side: german, at: [47.0, 61.9], stand: GCmd, tokens: [H]}
    met: [GB, GCmd, GMG, GMed, GR1, GR2, GSgt, GSn, GTk]
    control: {Station: soviet, Farm: german, Cottage: soviet}
