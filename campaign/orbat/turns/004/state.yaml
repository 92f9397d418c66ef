# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 4
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [50.0, 21.0]}
    - {id: GSgt, at: [32.0, 41.3], visible: true}
    - {id: GA-1, at: [55.6, 46.4]}
    - {id: GA-2, at: [58.2, 46.4]}
    - {id: GA-3, at: [55.6, 49.0], lost: killed}
    - {id: GA-4, at: [58.2, 49.0]}
    - {id: GB-1, at: [30.8, 29.9]}
    - {id: GB-2, at: [33.4, 29.9]}
    - {id: GB-3, at: [30.8, 32.5]}
    - {id: GB-4, at: [33.4, 32.5]}
    - {id: GC-1, at: [56.6, 34.9]}
    - {id: GC-2, at: [59.2, 34.9]}
    - {id: GC-3, at: [56.6, 37.5]}
    - {id: GC-4, at: [59.2, 37.5]}
    - {id: GR1, at: [49.8, 45.9], lost: died}
    - {id: GR2, at: [47.0, 60.0], lost: killed}
    - {id: GMG, at: [42.5, 35.0], lost: killed}
    - {id: GSn, at: [49.8, 47.4], lost: killed}
    - {id: GMed, at: [49.9, 43.0]}
    - {id: GTk, at: [45.0, 54.0], hits: 3, lost: killed}
    plans:
      GCmd: {}
      GSgt: {route: [[19.0, 61.0]]}
      GA: {route: [[71.0, 57.0]]}
      GB: {}
      GC: {route: [[73.0, 59.0]]}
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
  soviet:
    stands:
    - {id: SCmd, at: [43.0, 114.0]}
    - {id: SSgt, at: [47.4, 95.6]}
    - {id: SA-1, at: [33.7, 95.6]}
    - {id: SA-2, at: [36.3, 95.6]}
    - {id: SA-3, at: [33.7, 98.2]}
    - {id: SA-4, at: [36.3, 98.2]}
    - {id: SB-1, at: [57.1, 97.8]}
    - {id: SB-2, at: [59.7, 97.8]}
    - {id: SB-3, at: [57.1, 100.4]}
    - {id: SB-4, at: [59.7, 100.4]}
    - {id: SC-1, at: [38.5, 91.4]}
    - {id: SC-2, at: [41.1, 91.4]}
    - {id: SC-3, at: [38.5, 94.0]}
    - {id: SC-4, at: [41.1, 94.0]}
    - {id: SR1, at: [45.0, 58.0], wounded: true}
    - {id: SR2, at: [57.0, 83.0]}
    - {id: SMG, at: [46.3, 68.7]}
    - {id: SSn, at: [45.5, 79.2], visible: true, wounded: true}
    - {id: SMed, at: [42.5, 97.3]}
    - {id: STk, at: [45.0, 66.0], visible: true, hits: 2}
    plans:
      SCmd: {}
      SSgt: {route: [[71.0, 57.0]]}
      SA: {route: [[43.0, 62.0]]}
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
    - {at: [28.9, 59.9], by: SR1}
    - {at: [38.8, 58.7], by: SR1}
    - {at: [45.0, 58.0], by: SR1}
control: {Crossroads: soviet, Wood: soviet, Farm: german, Cottage: soviet}
intelligence:
  public:
    sightings:
    - {side: german, at: [32.0, 41.3], stand: GSgt, tokens: [V]}
    - {side: german, at: [49.8, 45.9], stand: GR1, tokens: [H, W], age: 1}
    - {side: soviet, at: [45.0, 58.0], stand: SR1, tokens: [H, W]}
    - {side: soviet, at: [45.0, 66.0], stand: STk, tokens: [V, AA]}
    - {side: soviet, at: [49.3, 78.2], stand: SMG, tokens: [V]}
    - {side: soviet, at: [45.5, 79.2], stand: SSn, tokens: [V, W], age: 1}
    met: [GA, GMG, GR1, GR2, GSgt, GSn, GTk, SMG, SR1, SSn, STk]
    control: {Crossroads: soviet, Farm: german}
  german:
    sightings:
    - {side: soviet, at: [45.0, 58.0], stand: SR1, tokens: [H, W]}
    - {side: soviet, at: [45.0, 66.0], stand: STk, tokens: [V, AA]}
    - {side: soviet, at: [46.3, 68.7], stand: SMG, tokens: [H]}
    - {side: soviet, at: [45.5, 79.2], stand: SSn, tokens: [V, W]}
    - {side: soviet, at: [57.0, 83.0], stand: SR2, tokens: [H]}
    - {side: soviet, at: [40.0, 93.0]}
    - {side: soviet, at: [47.4, 95.6], stand: SSgt, tokens: [H]}
    - {side: soviet, at: [42.0, 97.0]}
    - {side: soviet, at: [43.0, 114.0]}
    met: [SCmd, SMG, SMed, SR1, SR2, SSgt, SSn, STk]
    control: {Crossroads: soviet, Wood: soviet, Farm: german, Cottage: soviet}
  soviet:
    sightings:
    - {side: german, at: [50.0, 21.0], stand: GCmd, tokens: [H]}
    - {side: german, at: [32.0, 41.3], stand: GSgt, tokens: [V]}
    - {side: german, at: [49.9, 43.0], stand: GMed, tokens: [H]}
    - {side: german, at: [58.2, 49.0], stand: GA-4, tokens: [H]}
    met: [GA, GCmd, GMG, GMed, GR1, GR2, GSgt, GSn, GTk]
    control: {Crossroads: soviet, Wood: soviet, Farm: german, Cottage: soviet}
