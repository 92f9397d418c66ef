# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 0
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
    - {id: GC-1, at: [67.7, 10.7]}
    - {id: GC-2, at: [70.3, 10.7]}
    - {id: GC-3, at: [67.7, 13.3]}
    - {id: GC-4, at: [70.3, 13.3]}
    - {id: GR1, at: [33.0, 15.0]}
    - {id: GR2, at: [64.0, 17.0]}
    - {id: GMG, at: [38.0, 13.0]}
    - {id: GSn, at: [73.0, 17.0]}
    - {id: GMed, at: [31.0, 6.0]}
    - {id: GTk, at: [47.0, 14.0], visible: true}
    markers: [{at: [33.0, 15.0], by: GR1}, {at: [64.0, 17.0], by: GR2}]
  soviet:
    stands:
    - {id: SCmd, at: [53.0, 113.0]}
    - {id: SSgt, at: [36.0, 112.0]}
    - {id: SA-1, at: [29.7, 104.7]}
    - {id: SA-2, at: [32.3, 104.7]}
    - {id: SA-3, at: [29.7, 107.3]}
    - {id: SA-4, at: [32.3, 107.3]}
    - {id: SB-1, at: [61.7, 106.7]}
    - {id: SB-2, at: [64.3, 106.7]}
    - {id: SB-3, at: [61.7, 109.3]}
    - {id: SB-4, at: [64.3, 109.3]}
    - {id: SC-1, at: [19.7, 106.7]}
    - {id: SC-2, at: [22.3, 106.7]}
    - {id: SC-3, at: [19.7, 109.3]}
    - {id: SC-4, at: [22.3, 109.3]}
    - {id: SR1, at: [57.0, 105.0]}
    - {id: SR2, at: [26.0, 103.0]}
    - {id: SMG, at: [52.0, 107.0]}
    - {id: SSn, at: [17.0, 103.0]}
    - {id: SMed, at: [59.0, 114.0]}
    - {id: STk, at: [43.0, 106.0], visible: true}
    markers: [{at: [57.0, 105.0], by: SR1}, {at: [26.0, 103.0], by: SR2}]
intelligence:
  public: {}
  german: {sightings: [{side: soviet, at: [43.0, 106.0], stand: STk, tokens: [V]}], met: [STk]}
  soviet: {sightings: [{side: german, at: [47.0, 14.0], stand: GTk, tokens: [V]}], met: [GTk]}
