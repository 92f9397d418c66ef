# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 5
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [17.0, 61.0]}
    - {id: GSgt, at: [32.0, 41.3]}
    - {id: GA-1, at: [68.6, 57.5]}
    - {id: GA-2, at: [71.2, 57.5]}
    - {id: GA-3, at: [68.6, 60.1]}
    - {id: GA-4, at: [71.2, 60.1]}
    - {id: GB-1, at: [30.8, 29.9]}
    - {id: GB-2, at: [33.4, 29.9]}
    - {id: GB-3, at: [30.8, 32.5]}
    - {id: GB-4, at: [33.4, 32.5]}
    - {id: GC-1, at: [60.4, 25.6]}
    - {id: GC-2, at: [63.0, 25.6]}
    - {id: GC-3, at: [60.4, 28.2]}
    - {id: GC-4, at: [63.0, 28.2]}
    - {id: GR1, at: [43.0, 62.0], lost: killed}
    - {id: GR2, at: [47.0, 60.0]}
    - {id: GMG, at: [42.5, 35.0], lost: killed}
    - {id: GSn, at: [54.0, 48.4], visible: true}
    - {id: GMed, at: [52.0, 20.0]}
    - {id: GTk, at: [68.0, 58.0], visible: true, hits: 1}
    plans:
      GCmd: {}
      GSgt: {route: [[19.0, 61.0]]}
      GA: {}
      GB: {}
      GC: {route: [[43.0, 60.0]]}
      GR2: {within: 10.0}
      GSn: {target_kind: sniper}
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
    - {at: [47.0, 60.0], by: GR2}
    - {at: [68.0, 58.0], by: GTk}
  soviet:
    stands:
    - {id: SCmd, at: [56.1, 50.3], lost: killed}
    - {id: SSgt, at: [57.0, 81.0]}
    - {id: SA-1, at: [42.9, 79.8]}
    - {id: SA-2, at: [45.5, 79.8]}
    - {id: SA-3, at: [42.9, 82.4]}
    - {id: SA-4, at: [45.5, 82.4]}
    - {id: SB-1, at: [55.0, 88.0]}
    - {id: SB-2, at: [57.6, 88.0]}
    - {id: SB-3, at: [55.0, 90.6]}
    - {id: SB-4, at: [57.6, 90.6]}
    - {id: SC-1, at: [43.1, 82.5]}
    - {id: SC-2, at: [45.7, 82.5]}
    - {id: SC-3, at: [43.1, 85.1]}
    - {id: SC-4, at: [45.7, 85.1]}
    - {id: SR1, at: [45.0, 58.0], lost: killed}
    - {id: SR2, at: [47.0, 58.0], visible: true, wounded: true}
    - {id: SMG, at: [57.4, 77.0], wounded: true}
    - {id: SSn, at: [45.5, 79.2], lost: died}
    - {id: SMed, at: [57.4, 77.0], wounded: true}
    - {id: STk, at: [45.0, 66.0], visible: true, hits: 1}
    plans:
      SSgt: {}
      SA: {route: [[15.0, 61.0]]}
      SB: {route: [[57.0, 83.0]]}
      SC: {route: [[17.0, 59.0]]}
      SR2: {within: 10.0}
      SMG: {route: [[71.0, 57.0]]}
      SMed: {route: [[44.0, 106.0]], helps: true}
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
    - {at: [53.3, 73.7], by: SR2}
    - {at: [49.6, 64.4], by: SR2}
    - {at: [47.0, 58.0], by: SR2}
control: {Station: german, Wood: german, Farm: german, Cottage: soviet}
intelligence:
  public:
    sightings:
    - {side: german, at: [54.0, 48.4], stand: GSn, tokens: [V]}
    - {side: german, at: [60.2, 53.6], stand: GA-1, tokens: [V], age: 1}
    - {side: german, at: [49.3, 54.2], stand: GR2, tokens: [V]}
    - {side: soviet, at: [47.0, 58.0], stand: SR2, tokens: [V, W]}
    - {side: german, at: [68.0, 58.0], stand: GTk, tokens: [V, A]}
    - {side: german, at: [17.0, 61.0], stand: GCmd, tokens: [H], age: 2}
    - {side: soviet, at: [45.0, 66.0], stand: STk, tokens: [V, A]}
    - {side: soviet, at: [57.4, 77.0], stand: SMed, tokens: [H, W]}
    - {side: soviet, at: [49.3, 78.2], stand: SMG, tokens: [H, W], age: 2}
    - {side: soviet, at: [45.5, 79.2], stand: SSn, tokens: [V, W], age: 3}
    met: [GA, GCmd, GMG, GR1, GR2, GSn, GTk, SCmd, SMG, SMed, SR1, SR2, SSn, STk]
    control: {Station: german, Cottage: soviet}
  german:
    sightings:
    - {side: soviet, at: [47.0, 58.0], stand: SR2, tokens: [V, W]}
    - {side: soviet, at: [45.0, 66.0], stand: STk, tokens: [V, A]}
    - {side: soviet, at: [57.4, 77.0], stand: SMG, tokens: [H, W]}
    - {side: soviet, at: [57.4, 77.0], stand: SMed, tokens: [H, W]}
    - {side: soviet, at: [42.9, 79.8], stand: SA-1, tokens: [H]}
    - {side: soviet, at: [45.5, 79.8], stand: SA-2, tokens: [H]}
    - {side: soviet, at: [57.0, 81.0], stand: SSgt, tokens: [H]}
    - {side: soviet, at: [42.9, 82.4], stand: SA-3, tokens: [H]}
    - {side: soviet, at: [45.5, 82.4], stand: SA-4, tokens: [H]}
    - {side: soviet, at: [43.1, 82.5], stand: SC-1, tokens: [H]}
    - {side: soviet, at: [45.7, 82.5], stand: SC-2, tokens: [H]}
    - {side: soviet, at: [43.1, 85.1], stand: SC-3, tokens: [H]}
    - {side: soviet, at: [45.7, 85.1], stand: SC-4, tokens: [H]}
    met: [SA, SC, SCmd, SMG, SMed, SR1, SR2, SSgt, SSn, STk]
    control: {Station: german, Wood: german, Farm: german, Cottage: soviet}
  soviet:
    sightings:
    - {side: german, at: [32.0, 41.3], stand: GSgt, tokens: [H]}
    - {side: german, at: [54.0, 48.4], stand: GSn, tokens: [V]}
    - {side: german, at: [68.6, 57.5], stand: GA-1, tokens: [H]}
    - {side: german, at: [71.2, 57.5], stand: GA-2, tokens: [H]}
    - {side: german, at: [68.0, 58.0], stand: GTk, tokens: [V, A]}
    - {side: german, at: [47.0, 60.0], stand: GR2, tokens: [H]}
    - {side: german, at: [68.6, 60.1], stand: GA-3, tokens: [H]}
    - {side: german, at: [71.2, 60.1], stand: GA-4, tokens: [H]}
    - {side: german, at: [17.0, 61.0], stand: GCmd, tokens: [H]}
    met: [GA, GCmd, GMG, GMed, GR1, GR2, GSgt, GSn, GTk]
    control: {Station: german, Wood: german, Farm: german, Cottage: soviet}
