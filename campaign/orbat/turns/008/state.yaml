# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 8
first: soviet
forces:
  german:
    stands:
    - {id: GCmd, at: [17.0, 61.0], lost: killed}
    - {id: GSgt, at: [32.0, 41.3], lost: killed}
    - {id: GA-1, at: [52.5, 65.1], visible: true, wounded: true}
    - {id: GA-2, at: [55.1, 65.1], visible: true, wounded: true}
    - {id: GA-3, at: [52.5, 67.7], visible: true, wounded: true}
    - {id: GA-4, at: [55.1, 67.7], visible: true, wounded: true}
    - {id: GB-1, at: [45.3, 54.5], lost: killed}
    - {id: GB-2, at: [47.9, 54.5], visible: true, wounded: true}
    - {id: GB-3, at: [44.5, 47.1], visible: true, wounded: true}
    - {id: GB-4, at: [47.9, 57.1], lost: killed}
    - {id: GC-1, at: [48.9, 53.2], visible: true, wounded: true}
    - {id: GC-2, at: [51.5, 53.2], visible: true, wounded: true}
    - {id: GC-3, at: [48.9, 55.8], lost: killed}
    - {id: GC-4, at: [51.5, 55.8], visible: true, wounded: true}
    - {id: GR1, at: [43.0, 62.0], lost: killed}
    - {id: GR2, at: [55.6, 78.0], wounded: true}
    - {id: GMG, at: [42.5, 35.0], lost: killed}
    - {id: GSn, at: [25.6, 58.0], wounded: true}
    - {id: GMed, at: [25.6, 58.0], lost: killed}
    - {id: GTk, at: [55.0, 78.0], visible: true, hits: 1}
    plans:
      GA: {route: [[57.0, 85.0]]}
      GB: {route: [[47.0, 60.0]]}
      GC: {route: [[43.0, 60.0]]}
      GR2: {route: [[59.0, 85.0]], rush: true, within: 10.0}
      GSn: {target_kind: sniper}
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
    - {at: [51.3, 69.0], by: GR2}
    - {at: [55.6, 78.0], by: GR2}
    - {at: [58.1, 59.1], by: GTk}
    - {at: [50.0, 60.0], by: GTk}
    - {at: [52.7, 69.6], by: GTk}
    - {at: [55.0, 78.0], by: GTk}
  soviet:
    stands:
    - {id: SCmd, at: [56.1, 50.3], lost: killed}
    - {id: SSgt, at: [67.7, 64.1], visible: true, wounded: true}
    - {id: SA-1, at: [37.6, 71.4], visible: true, wounded: true}
    - {id: SA-2, at: [40.2, 71.4], visible: true, wounded: true}
    - {id: SA-3, at: [37.6, 74.0], visible: true, wounded: true}
    - {id: SA-4, at: [40.2, 74.0], visible: true, wounded: true}
    - {id: SB-1, at: [55.8, 81.7], visible: true, wounded: true}
    - {id: SB-2, at: [58.4, 81.7], visible: true, wounded: true}
    - {id: SB-3, at: [55.8, 84.3], visible: true}
    - {id: SB-4, at: [58.4, 84.3], visible: true, wounded: true}
    - {id: SC-1, at: [35.3, 57.6]}
    - {id: SC-2, at: [27.9, 58.0]}
    - {id: SC-3, at: [35.3, 60.2]}
    - {id: SC-4, at: [37.9, 60.2]}
    - {id: SR1, at: [45.0, 58.0], lost: killed}
    - {id: SR2, at: [47.0, 58.0], visible: true, wounded: true}
    - {id: SMG, at: [57.4, 77.0], wounded: true}
    - {id: SSn, at: [45.5, 79.2], lost: died}
    - {id: SMed, at: [57.4, 77.0], lost: killed}
    - {id: STk, at: [45.0, 66.0], hits: 3, lost: killed}
    plans:
      SSgt: {route: [[71.0, 59.0]]}
      SA: {route: [[15.0, 61.0]]}
      SB: {}
      SC: {route: [[47.0, 58.0]]}
      SR2: {within: 10.0}
      SMG: {route: [[71.0, 57.0]]}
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
    - {at: [62.4, 72.6], by: SSgt}
    - {at: [67.7, 64.1], by: SSgt}
control: {Crossroads: soviet, Station: german, Wood: soviet, Farm: german}
intelligence:
  public:
    sightings:
    - {side: german, at: [44.5, 47.1], stand: GB-3, tokens: [V, W], age: 1}
    - {side: german, at: [54.0, 48.4], stand: GSn, tokens: [V, W], age: 2}
    - {side: german, at: [48.9, 53.2], stand: GC-1, tokens: [V, W], age: 1}
    - {side: german, at: [51.5, 53.2], stand: GC-2, tokens: [V, W], age: 1}
    - {side: german, at: [47.9, 54.5], stand: GB-2, tokens: [V, W], age: 1}
    - {side: german, at: [51.5, 55.8], stand: GC-4, tokens: [V, W], age: 2}
    - {side: soviet, at: [47.0, 58.0], stand: SR2, tokens: [V, W], age: 3}
    - {side: soviet, at: [17.9, 58.4], stand: SC-2, tokens: [V, G], age: 1}
    - {side: soviet, at: [17.9, 61.0], stand: SC-4, tokens: [V], age: 1}
    - {side: soviet, at: [67.7, 64.1], stand: SSgt, tokens: [V, W], age: 2}
    - {side: soviet, at: [19.4, 64.2], stand: SC-1, tokens: [V], age: 1}
    - {side: german, at: [52.5, 65.1], stand: GA-1, tokens: [V, W], age: 1}
    - {side: german, at: [55.1, 65.1], stand: GA-2, tokens: [V, W], age: 1}
    - {side: german, at: [52.5, 67.7], stand: GA-3, tokens: [V, W], age: 2}
    - {side: german, at: [55.1, 67.7], stand: GA-4, tokens: [V, W], age: 2}
    - {side: soviet, at: [37.6, 71.4], stand: SA-1, tokens: [V, W], age: 2}
    - {side: soviet, at: [40.2, 71.4], stand: SA-2, tokens: [V, W], age: 2}
    - {side: soviet, at: [27.4, 72.8], stand: SC-3, tokens: [V], age: 1}
    - {side: soviet, at: [37.6, 74.0], stand: SA-3, tokens: [V, W], age: 2}
    - {side: soviet, at: [40.2, 74.0], stand: SA-4, tokens: [V, W], age: 2}
    - {side: soviet, at: [57.4, 77.0], stand: SMG, tokens: [H, W]}
    - {side: german, at: [55.0, 78.0], stand: GTk, tokens: [V, A]}
    - {side: german, at: [55.6, 78.0], stand: GR2, tokens: [H, W], age: 1}
    - {side: soviet, at: [55.8, 81.7], stand: SB-1, tokens: [V, W]}
    - {side: soviet, at: [58.4, 81.7], stand: SB-2, tokens: [V, W]}
    - {side: soviet, at: [55.8, 84.3], stand: SB-3, tokens: [V]}
    - {side: soviet, at: [58.4, 84.3], stand: SB-4, tokens: [V, W]}
    met: [GA, GB, GC, GCmd, GMG, GMed, GR1, GR2, GSgt, GSn, GTk, SA, SB, SC, SCmd, SMG, SMed, SR1, SR2, SSgt, SSn, STk]
    control: {Crossroads: german, Station: german, Wood: soviet}
  german:
    sightings:
    - {side: soviet, at: [35.3, 57.6], stand: SC-1, tokens: [H]}
    - {side: soviet, at: [27.9, 58.0], stand: SC-2, tokens: [H]}
    - {side: soviet, at: [47.0, 58.0], stand: SR2, tokens: [V, W]}
    - {side: soviet, at: [35.3, 60.2], stand: SC-3, tokens: [H]}
    - {side: soviet, at: [37.9, 60.2], stand: SC-4, tokens: [H]}
    - {side: soviet, at: [67.7, 64.1], stand: SSgt, tokens: [V, W]}
    - {side: soviet, at: [37.6, 71.4], stand: SA-1, tokens: [V, W]}
    - {side: soviet, at: [40.2, 71.4], stand: SA-2, tokens: [V, W]}
    - {side: soviet, at: [37.6, 74.0], stand: SA-3, tokens: [V, W]}
    - {side: soviet, at: [40.2, 74.0], stand: SA-4, tokens: [V, W]}
    - {side: soviet, at: [57.4, 77.0], stand: SMG, tokens: [H, W]}
    - {side: soviet, at: [55.8, 81.7], stand: SB-1, tokens: [V, W]}
    - {side: soviet, at: [58.4, 81.7], stand: SB-2, tokens: [V, W]}
    - {side: soviet, at: [55.8, 84.3], stand: SB-3, tokens: [V]}
    - {side: soviet, at: [58.4, 84.3], stand: SB-4, tokens: [V, W]}
    met: [SA, SB, SC, SCmd, SMG, SMed, SR1, SR2, SSgt, SSn, STk]
    control: {Crossroads: soviet, Station: german, Wood: soviet, Farm: german}
  soviet:
    sightings:
    - {side: german, at: [44.5, 47.1], stand: GB-3, tokens: [V, W]}
    - {side: german, at: [48.9, 53.2], stand: GC-1, tokens: [V, W]}
    - {side: german, at: [51.5, 53.2], stand: GC-2, tokens: [V, W]}
    - {side: german, at: [47.9, 54.5], stand: GB-2, tokens: [V, W]}
    - {side: german, at: [51.5, 55.8], stand: GC-4, tokens: [V, W]}
    - {side: german, at: [25.6, 58.0], stand: GSn, tokens: [H, W]}
    - {side: german, at: [52.5, 65.1], stand: GA-1, tokens: [V, W]}
    - {side: german, at: [55.1, 65.1], stand: GA-2, tokens: [V, W]}
    - {side: german, at: [52.5, 67.7], stand: GA-3, tokens: [V, W]}
    - {side: german, at: [55.1, 67.7], stand: GA-4, tokens: [V, W]}
    - {side: german, at: [55.0, 78.0], stand: GTk, tokens: [V, A]}
    - {side: german, at: [55.6, 78.0], stand: GR2, tokens: [H, W]}
    met: [GA, GB, GC, GCmd, GMG, GMed, GR1, GR2, GSgt, GSn, GTk]
    control: {Crossroads: soviet, Station: german, Wood: soviet, Farm: german}
