# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GMed, plan: {route: [[43.0, 28.0]], helps: true}}
- {event: ordered, unit: GCmd, plan: {}, kept: true}
- {event: ordered, unit: GSgt, plan: {route: [[45.0, 62.0]], rush: true}, kept: true}
- {event: ordered, unit: GA, plan: {route: [[71.0, 57.0]]}, kept: true}
- {event: ordered, unit: GB, plan: {}, kept: true}
- {event: ordered, unit: GC, plan: {}, kept: true}
- {event: ordered, unit: SCmd, plan: {route: [[49.0, 93.0]]}}
- {event: ordered, unit: SB, plan: {route: [[71.0, 61.0]]}}
- {event: ordered, unit: SR2, plan: {route: [[43.0, 58.0]], rush: true, within: 10.0}}
- {event: ordered, unit: STk, plan: {route: [[22.0, 62.0]], target_kind: tank}}
- {event: ordered, unit: SSgt, plan: {}, kept: true}
- {event: ordered, unit: SA, plan: {route: [[43.0, 62.0]]}, kept: true}
- {event: ordered, unit: SC, plan: {route: [[17.0, 59.0]]}, kept: true}
- {event: ordered, unit: SMG, plan: {}, kept: true}
- {event: ordered, unit: SMed, plan: {helps: true}, kept: true}
- {event: activated, step: 1, side: soviet, rolls: [[order, 4, sniper], [order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 2, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[43.0, 46.4], [49.6, 54.5]], manner: helping}
- {event: tended, unit: GMed, stand: GC-2, roll: 3, effect: carried}
- {event: activated, step: 3, side: soviet, rolls: [[order, 4, sniper], [order, 4, sniper]]}
- {event: activated, step: 4, side: german, rolls: [[order, 4, sniper], [order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[49.6, 54.5], [48.0, 44.6]], manner: carrying}
- {event: activated, step: 5, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: grounded}
- {event: activated, step: 6, side: german, rolls: [[order, 3, mg], [order, 2, recon]]}
- {event: activated, step: 7, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 8, side: german, rolls: [[order, 4, sniper], [order, 4, sniper]]}
- {event: activated, step: 9, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: moved, unit: SR2, path: [[75.0, 57.0], [65.0, 57.3], [55.0, 57.6]], markers: 2}
- {event: activated, step: 10, side: german, rolls: [[order, 4, sniper], [order, 2, recon]]}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- {event: moved, unit: STk, path: [[45.0, 66.0], [35.1, 64.3]], markers: 1}
- event: shot
  firer: STk
  target: GA-4
  line: [[35.1, 64.3], [58.2, 49.0]]
  weapon: cannon
  effect: wounded
  roll: 2
  tokens: [V, W]
- {event: activated, step: 13, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 14, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[48.0, 44.6], [46.3, 34.7]], manner: carrying}
- {event: activated, step: 15, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: moved, unit: SCmd, path: [[44.0, 106.0], [47.6, 96.7]]}
- {event: activated, step: 16, side: german, rolls: [[order, 1, team], [abc, 2, A]], units: [GA]}
- {event: idle, unit: GA, reason: no-marker}
- {event: activated, step: 17, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 18, side: german, rolls: [[order, 3, mg], [order, 4, sniper]]}
- {event: activated, step: 19, side: soviet, rolls: [[order, 1, team], [abc, 5, C]], units: [SC]}
- {event: moved, unit: SC, path: [[39.8, 92.7], [44.4, 83.8]]}
- {event: activated, step: 20, side: german, rolls: [[order, 6, sgt]], units: [GCmd]}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 21, side: soviet, rolls: [[order, 4, sniper], [order, 4, sniper]]}
- {event: activated, step: 22, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[46.3, 34.7], [45.0, 27.0]], manner: carrying}
- {event: recovered, unit: GMed, stand: GC-2}
- {event: activated, step: 23, side: soviet, rolls: [[tank, 3, F]], units: [STk]}
- {event: idle, unit: STk, reason: no-target}
- {event: activated, step: 25, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: moved, unit: SCmd, path: [[47.6, 96.7], [49.0, 93.0]]}
- {event: activated, step: 26, side: german, rolls: [[order, 3, mg], [order, 3, mg]]}
- {event: activated, step: 27, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: moved, unit: SR2, path: [[55.0, 57.6], [45.0, 57.9], [43.0, 58.0]], markers: 2}
- {event: activated, step: 28, side: german, rolls: [[order, 1, team], [abc, 4, B]], units: [GB]}
- {event: idle, unit: GB, reason: nothing-to-do}
- {event: activated, step: 29, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 30, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[45.0, 27.0], [55.3, 44.1]], manner: helping}
- {event: activated, step: 31, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- event: activated
  step: 32
  side: german
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 1, A]]
  units: [GA]
- {event: idle, unit: GA, reason: no-marker}
- {event: activated, step: 33, side: soviet, rolls: [[order, 4, sniper], [order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 34, side: german, rolls: [[order, 1, team], [abc, 6, C]], units: [GC]}
- {event: idle, unit: GC, reason: nothing-to-do}
- {event: activated, step: 35, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- {event: moved, unit: STk, path: [[35.1, 64.3], [25.3, 62.6]], markers: 1}
