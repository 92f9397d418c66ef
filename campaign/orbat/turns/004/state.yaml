# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 4
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [17.0, 61.0]}
    - {id: GSgt, at: [43.0, 24.6]}
    - {id: GA-1, at: [60.2, 53.6], visible: true}
    - {id: GA-2, at: [62.8, 53.6]}
    - {id: GA-3, at: [60.2, 56.2]}
    - {id: GA-4, at: [62.8, 56.2]}
    - {id: GB-1, at: [30.8, 29.9]}
    - {id: GB-2, at: [33.4, 29.9]}
    - {id: GB-3, at: [30.8, 32.5]}
    - {id: GB-4, at: [33.4, 32.5]}
    - {id: GC-1, at: [60.4, 25.6]}
    - {id: GC-2, at: [63.0, 25.6]}
    - {id: GC-3, at: [60.4, 28.2]}
    - {id: GC-4, at: [63.0, 28.2]}
    - {id: GR1, at: [43.0, 62.0], lost: killed}
    - {id: GR2, at: [49.3, 54.2]}
    - {id: GMG, at: [42.5, 35.0], lost: killed}
    - {id: GSn, at: [54.0, 48.4], visible: true}
    - {id: GMed, at: [52.0, 20.0]}
    - {id: GTk, at: [64.7, 57.4], hits: 1}
    plans:
      GCmd: {}
      GSgt: {route: [[19.0, 61.0]]}
      GA: {route: [[71.0, 57.0]]}
      GB: {}
      GC: {route: [[43.0, 60.0]]}
      GR2: {route: [[17.0, 63.0]], within: 10.0}
      GSn: {target_kind: recon}
      GMed: {helps: true}
      GTk: {route: [[68.0, 58.0]], target_kind: tank}
    markers:
    - {at: [33.0, 15.0], by: GR1}
    - {at: [64.0, 17.0], by: GR2}
    - {at: [46.5, 24.0], by: GTk}
    - {at: [33.0, 25.0], by: GR1}
    - {at: [33.0, 35.0], by: GR1}
    - {at: [46.0, 34.0], by: GTk}
    - {at: [45.5, 44.0], by: GTk}
    - {at: [45.0, 54.0], by: GTk}
    - {at: [60.3, 26.3], by: GR2}
    - {at: [56.6, 35.6], by: GR2}
    - {at: [41.4, 40.4], by: GR1}
    - {at: [49.8, 45.9], by: GR1}
    - {at: [52.9, 44.9], by: GR2}
    - {at: [49.3, 54.2], by: GR2}
    - {at: [58.2, 51.4], by: GR1}
    - {at: [66.6, 56.8], by: GR1}
    - {at: [73.0, 61.0], by: GR1}
    - {at: [63.0, 61.3], by: GR1}
    - {at: [53.0, 61.6], by: GR1}
    - {at: [54.9, 55.7], by: GTk}
    - {at: [64.7, 57.4], by: GTk}
  soviet:
    stands:
    - {id: SCmd, at: [73.0, 61.0]}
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
    - {id: SR1, at: [45.0, 58.0], lost: killed}
    - {id: SR2, at: [57.0, 83.0]}
    - {id: SMG, at: [62.1, 68.2], wounded: true}
    - {id: SSn, at: [45.5, 79.2], lost: died}
    - {id: SMed, at: [62.1, 68.2], carrying: SMG}
    - {id: STk, at: [45.0, 66.0], visible: true}
    plans:
      SCmd: {}
      SSgt: {route: [[75.0, 61.0]]}
      SA: {route: [[15.0, 61.0]]}
      SB: {route: [[57.0, 83.0]]}
      SC: {route: [[17.0, 59.0]]}
      SR2: {within: 10.0, target_kind: sniper}
      SMG: {route: [[71.0, 57.0]]}
      SMed: {route: [[42.0, 114.0]], helps: true}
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
control: {Station: soviet, Wood: german, Farm: german, Cottage: soviet}
intelligence:
  public:
    sightings:
    - {side: german, at: [54.0, 48.4], stand: GSn, tokens: [V]}
    - {side: german, at: [60.2, 53.6], stand: GA-1, tokens: [V]}
    - {side: german, at: [49.3, 54.2], stand: GR2, tokens: [H]}
    - {side: german, at: [54.9, 55.7], stand: GTk, tokens: [V, A]}
    - {side: german, at: [17.0, 61.0], stand: GCmd, tokens: [H], age: 1}
    - {side: soviet, at: [45.0, 66.0], stand: STk, tokens: [V, R]}
    - {side: soviet, at: [49.3, 78.2], stand: SMG, tokens: [H, W], age: 1}
    - {side: soviet, at: [45.5, 79.2], stand: SSn, tokens: [V, W], age: 2}
    - {side: soviet, at: [57.0, 83.0], stand: SR2, tokens: [H]}
    met: [GA, GCmd, GMG, GR1, GR2, GSn, GTk, SMG, SR1, SR2, SSn, STk]
    control: {Cottage: soviet}
  german:
    sightings:
    - {side: soviet, at: [73.0, 61.0], stand: SCmd, tokens: [H]}
    - {side: soviet, at: [45.0, 66.0], stand: STk, tokens: [V]}
    - {side: soviet, at: [62.1, 68.2], stand: SMG, tokens: [H, W]}
    - {side: soviet, at: [62.1, 68.2], stand: SMed, tokens: [H]}
    - {side: soviet, at: [57.0, 83.0], stand: SR2, tokens: [H]}
    - {side: soviet, at: [38.5, 91.4], stand: SC-1, tokens: [H]}
    - {side: soviet, at: [41.1, 91.4], stand: SC-2, tokens: [H]}
    - {side: soviet, at: [38.5, 94.0], stand: SC-3, tokens: [H]}
    - {side: soviet, at: [41.1, 94.0], stand: SC-4, tokens: [H]}
    - {side: soviet, at: [47.4, 95.6], stand: SSgt, tokens: [H], age: 3}
    met: [SC, SCmd, SMG, SMed, SR1, SR2, SSgt, SSn, STk]
    control: {Station: soviet, Wood: german, Farm: german, Cottage: soviet}
  soviet:
    sightings:
    - {side: german, at: [43.0, 24.6], stand: GSgt, tokens: [H]}
    - {side: german, at: [54.0, 48.4], stand: GSn, tokens: [V]}
    - {side: german, at: [60.2, 53.6], stand: GA-1, tokens: [V]}
    - {side: german, at: [49.3, 54.2], stand: GR2, tokens: [H]}
    - {side: german, at: [62.0, 55.0]}
    - {side: german, at: [64.7, 57.4], stand: GTk, tokens: [H, A]}
    - {side: german, at: [17.0, 61.0]}
    met: [GA, GCmd, GMG, GMed, GR1, GR2, GSgt, GSn, GTk]
    control: {Station: soviet, Wood: german, Farm: german, Cottage: soviet}
