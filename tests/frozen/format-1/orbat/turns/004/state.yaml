# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 4
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [47.0, 61.9]}
    - {id: GSgt, at: [56.2, 39.6]}
    - {id: GA-1, at: [54.4, 22.1], lost: died}
    - {id: GA-2, at: [51.0, 30.1]}
    - {id: GA-3, at: [48.4, 32.7]}
    - {id: GA-4, at: [51.0, 32.7]}
    - {id: GB-1, at: [31.7, 35.7]}
    - {id: GB-2, at: [34.3, 35.7]}
    - {id: GB-3, at: [31.7, 38.3]}
    - {id: GB-4, at: [34.3, 38.3]}
    - {id: GC-1, at: [47.4, 28.0]}
    - {id: GC-2, at: [50.0, 28.0]}
    - {id: GC-3, at: [47.4, 30.6]}
    - {id: GC-4, at: [50.0, 30.6]}
    - {id: GR1, at: [47.0, 58.0], visible: true}
    - {id: GR2, at: [22.5, 54.6], wounded: true}
    - {id: GMG, at: [19.3, 58.2], wounded: true}
    - {id: GSn, at: [48.6, 32.1], visible: true}
    - {id: GMed, at: [22.5, 54.6], carrying: GR2}
    - {id: GTk, at: [45.5, 44.0], visible: true}
    plans:
      GCmd: {}
      GSgt: {route: [[75.0, 61.0]]}
      GA: {route: [[35.0, 35.0]]}
      GB: {route: [[17.0, 59.0]]}
      GC: {route: [[71.0, 59.0]]}
      GR1: {within: 10.0}
      GR2: {route: [[19.0, 59.0]], rush: true, within: 10.0}
      GMG: {}
      GSn: {target_kind: recon}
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
    - {at: [36.7, 43.2], by: GR1}
    - {at: [42.4, 51.4], by: GR1}
    - {at: [47.0, 58.0], by: GR1}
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
    - {id: SC-1, at: [17.3, 79.5]}
    - {id: SC-2, at: [19.9, 79.5]}
    - {id: SC-3, at: [17.3, 82.1]}
    - {id: SC-4, at: [19.9, 82.1]}
    - {id: SR1, at: [47.1, 65.6], lost: killed}
    - {id: SR2, at: [19.0, 59.0], visible: true}
    - {id: SMG, at: [56.1, 87.6]}
    - {id: SSn, at: [20.5, 68.7]}
    - {id: SMed, at: [47.1, 65.6], grounded: true}
    - {id: STk, at: [45.0, 66.0], hits: 1}
    - {id: SX, at: [5.0, 115.0]}
    plans:
      SCmd: {}
      SSgt: {route: [[57.0, 85.0]]}
      SA: {route: [[15.0, 61.0]]}
      SB: {route: [[57.0, 81.0]]}
      SC: {route: [[19.0, 63.0]]}
      SR2: {within: 10.0, target_kind: sniper}
      SMG: {}
      SSn: {route: [[15.0, 61.0]]}
      SMed: {route: [[36.0, 105.0]], helps: true}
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
    - {at: [44.0, 86.0], by: STk}
    - {at: [21.2, 73.3], by: SR2}
    - {at: [19.7, 63.4], by: SR2}
    - {at: [44.5, 76.0], by: STk}
    - {at: [19.0, 59.0], by: SR2}
    - {at: [45.0, 66.0], by: STk}
    added: [{id: SX, kind: sniper, name: SX}]
control: {Station: soviet, Wood: soviet, Farm: german, Cottage: soviet}
awarded: {soviet: 1}
intelligence:
  public:
    sightings:
    - {side: german, at: [48.6, 32.1], stand: GSn, tokens: [V]}
    - {side: german, at: [45.5, 44.0], stand: GTk, tokens: [V], age: 1}
    - {side: german, at: [22.5, 54.6], stand: GR2, tokens: [H, W]}
    - {side: german, at: [47.0, 58.0], stand: GR1, tokens: [V]}
    - {side: german, at: [19.3, 58.2], stand: GMG, tokens: [H, W]}
    - {side: soviet, at: [19.0, 59.0], stand: SR2, tokens: [V]}
    - {side: soviet, at: [47.1, 65.6], stand: SMed, tokens: [H, G]}
    - {side: soviet, at: [44.0, 86.0], stand: STk, tokens: [V, A], age: 1}
    met: [GMG, GR1, GR2, GSn, GTk, SMed, SR1, SR2, STk]
    control: {Crossroads: german, Wood: soviet}
  german:
    sightings:
    - {side: soviet, at: [19.0, 59.0], stand: SR2, tokens: [V]}
    - {side: soviet, at: [73.0, 59.0], stand: SCmd, tokens: [H]}
    - {side: soviet, at: [47.1, 65.6], stand: SMed, tokens: [H, G]}
    - {side: soviet, at: [45.0, 66.0], stand: STk, tokens: [H, A]}
    - {side: soviet, at: [20.5, 68.7], stand: SSn, tokens: [H]}
    - {side: soviet, at: [19.9, 79.5], stand: SC-2, tokens: [H]}
    - {side: soviet, at: [17.0, 80.0]}
    - {side: soviet, at: [17.3, 82.1], stand: SC-3, tokens: [H]}
    - {side: soviet, at: [19.9, 82.1], stand: SC-4, tokens: [H]}
    - {side: soviet, at: [40.0, 92.4], stand: SSgt, tokens: [H]}
    met: [SC, SCmd, SMed, SR1, SR2, SSgt, SSn, STk]
    control: {Station: soviet, Wood: soviet, Farm: german, Cottage: soviet}
  soviet:
    sightings:
    - {side: german, at: [30.0, 22.0], kind: team, age: 2}
    - {side: german, at: [49.0, 29.0]}
    - {side: german, at: [50.0, 32.0]}
    - {side: german, at: [48.6, 32.1], stand: GSn, tokens: [V]}
    - {side: german, at: [31.7, 35.7], stand: GB-1, tokens: [H]}
    - {side: german, at: [34.3, 35.7], stand: GB-2, tokens: [H]}
    - {side: german, at: [31.7, 38.3], stand: GB-3, tokens: [H]}
    - {side: german, at: [34.3, 38.3], stand: GB-4, tokens: [H]}
    - {side: german, at: [56.0, 40.0]}
    - {side: german, at: [45.5, 44.0], stand: GTk, tokens: [V]}
    - {side: german, at: [22.5, 54.6], stand: GMed, tokens: [H]}
    - {side: german, at: [22.5, 54.6], stand: GR2, tokens: [H, W]}
    - {side: german, at: [47.0, 58.0], stand: GR1, tokens: [V]}
    - {side: german, at: [19.3, 58.2], stand: GMG, tokens: [H, W]}
    - {side: german, at: [47.0, 61.9], stand: GCmd, tokens: [H]}
    met: [GB, GCmd, GMG, GMed, GR1, GR2, GSgt, GSn, GTk]
    control: {Station: soviet, Wood: soviet, Farm: german, Cottage: soviet}
