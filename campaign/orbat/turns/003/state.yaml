# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 3
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [54.0, 9.0]}
    - {id: GSgt, at: [43.0, 24.6]}
    - {id: GA-1, at: [53.5, 38.9]}
    - {id: GA-2, at: [56.1, 38.9]}
    - {id: GA-3, at: [53.5, 41.5]}
    - {id: GA-4, at: [56.1, 41.5]}
    - {id: GB-1, at: [30.8, 29.9]}
    - {id: GB-2, at: [33.4, 29.9]}
    - {id: GB-3, at: [30.8, 32.5]}
    - {id: GB-4, at: [33.4, 32.5]}
    - {id: GC-1, at: [60.4, 25.6]}
    - {id: GC-2, at: [63.0, 25.6]}
    - {id: GC-3, at: [60.4, 28.2]}
    - {id: GC-4, at: [63.0, 28.2]}
    - {id: GR1, at: [49.8, 45.9], wounded: true}
    - {id: GR2, at: [47.0, 60.0], lost: killed}
    - {id: GMG, at: [42.5, 35.0], lost: killed}
    - {id: GSn, at: [49.8, 47.4], visible: true}
    - {id: GMed, at: [50.3, 23.0]}
    - {id: GTk, at: [45.0, 54.0], visible: true, hits: 2}
    plans:
      GCmd: {}
      GSgt: {route: [[19.0, 61.0]]}
      GA: {route: [[71.0, 57.0]]}
      GB: {route: [[33.0, 37.0]]}
      GC: {route: [[73.0, 59.0]]}
      GR1: {route: [[73.0, 61.0]], rush: true, within: 10.0}
      GSn: {route: [[45.0, 62.0]]}
      GMed: {helps: true}
      GTk: {target_kind: tank}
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
    - {at: [52.9, 44.9], by: GR2}
    - {at: [49.3, 54.2], by: GR2}
    - {at: [45.0, 54.0], by: GTk}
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
    - {id: SC-1, at: [30.2, 97.0]}
    - {id: SC-2, at: [32.8, 97.0]}
    - {id: SC-3, at: [30.2, 99.6]}
    - {id: SC-4, at: [32.8, 99.6]}
    - {id: SR1, at: [19.0, 61.0]}
    - {id: SR2, at: [57.0, 83.0]}
    - {id: SMG, at: [59.3, 78.7]}
    - {id: SSn, at: [45.5, 79.2], visible: true, wounded: true}
    - {id: SMed, at: [39.2, 117.0]}
    - {id: STk, at: [45.0, 66.0], visible: true, hits: 2}
    plans:
      SCmd: {}
      SSgt: {route: [[71.0, 57.0]]}
      SA: {route: [[15.0, 61.0]]}
      SB: {route: [[57.0, 83.0]]}
      SC: {route: [[17.0, 59.0]]}
      SR1: {within: 10.0}
      SR2: {within: 10.0, target_kind: sniper}
      SMG: {route: [[71.0, 57.0]]}
      SSn: {target_kind: recon}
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
control: {Wood: soviet, Farm: german, Cottage: soviet}
intelligence:
  public:
    sightings:
    - {side: german, at: [49.8, 45.9], stand: GR1, tokens: [H, W]}
    - {side: german, at: [49.8, 47.4], stand: GSn, tokens: [V]}
    - {side: german, at: [45.0, 54.0], stand: GTk, tokens: [V, AA]}
    - {side: soviet, at: [45.0, 66.0], stand: STk, tokens: [V, AA]}
    - {side: soviet, at: [45.5, 79.2], stand: SSn, tokens: [V, W]}
    met: [GMG, GR1, GR2, GSn, GTk, SSn, STk]
  german:
    sightings:
    - {side: soviet, at: [19.0, 61.0], stand: SR1, tokens: [H]}
    - {side: soviet, at: [45.0, 66.0], stand: STk, tokens: [V, AA]}
    - {side: soviet, at: [59.0, 79.0]}
    - {side: soviet, at: [45.5, 79.2], stand: SSn, tokens: [V, W]}
    - {side: soviet, at: [57.0, 83.0]}
    - {side: soviet, at: [47.4, 95.6], stand: SSgt, tokens: [H], age: 2}
    - {side: soviet, at: [39.2, 117.0], stand: SMed, tokens: [H]}
    - {side: soviet, at: [39.0, 119.0], stand: SCmd, tokens: [H]}
    met: [SCmd, SMG, SMed, SR1, SR2, SSgt, SSn, STk]
    control: {Wood: soviet, Farm: german, Cottage: soviet}
  soviet:
    sightings:
    - {side: german, at: [50.3, 23.0], stand: GMed, tokens: [H]}
    - {side: german, at: [43.0, 24.6], stand: GSgt, tokens: [H]}
    - {side: german, at: [49.8, 45.9], stand: GR1, tokens: [H, W]}
    - {side: german, at: [49.8, 47.4], stand: GSn, tokens: [V]}
    - {side: german, at: [45.0, 54.0], stand: GTk, tokens: [V, AA]}
    met: [GCmd, GMG, GMed, GR1, GR2, GSgt, GSn, GTk]
    control: {Wood: soviet, Farm: german, Cottage: soviet}
