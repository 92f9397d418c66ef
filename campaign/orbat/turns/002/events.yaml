# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GCmd, plan: {route: [[50.0, 4.0]]}}
- {event: ordered, unit: GR1, plan: {route: [[73.0, 61.0]], within: 10.0}}
- {event: ordered, unit: GR2, plan: {route: [[47.0, 60.0]], within: 10.0}}
- {event: ordered, unit: GMG, plan: {route: [[47.0, 60.0]]}}
- {event: ordered, unit: GSgt, plan: {route: [[19.0, 61.0]]}, kept: true}
- {event: ordered, unit: GA, plan: {route: [[35.0, 35.0]]}, kept: true}
- {event: ordered, unit: GB, plan: {route: [[33.0, 37.0]]}, kept: true}
- {event: ordered, unit: GC, plan: {route: [[73.0, 59.0]]}, kept: true}
- {event: ordered, unit: GSn, plan: {route: [[75.0, 61.0]]}, kept: true}
- {event: ordered, unit: GMed, plan: {helps: true}, kept: true}
- {event: ordered, unit: GTk, plan: {route: [[45.0, 54.0]], target_kind: tank}, kept: true}
- {event: ordered, unit: SSgt, plan: {route: [[47.0, 58.0]]}}
- {event: ordered, unit: SA, plan: {route: [[15.0, 61.0]]}}
- {event: ordered, unit: SC, plan: {route: [[17.0, 59.0]]}}
- {event: ordered, unit: SR1, plan: {route: [[19.0, 61.0]], rush: true, within: 10.0}}
- {event: ordered, unit: SR2, plan: {within: 10.0, target_kind: sniper}}
- {event: ordered, unit: SMG, plan: {route: [[71.0, 57.0]]}}
- {event: ordered, unit: STk, plan: {route: [[45.0, 66.0]], target_kind: tank}}
- {event: ordered, unit: SCmd, plan: {}, kept: true}
- {event: ordered, unit: SB, plan: {route: [[57.0, 83.0]]}, kept: true}
- {event: ordered, unit: SSn, plan: {route: [[45.0, 62.0]]}, kept: true}
- {event: ordered, unit: SMed, plan: {helps: true}, kept: true}
- {event: activated, step: 1, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: moved, unit: SMG, path: [[59.0, 85.0], [59.3, 78.7]]}
- {event: activated, step: 2, side: german, rolls: [[order, 1, team], [abc, 4, B]], units: [GB]}
- {event: moved, unit: GB, path: [[27.0, 12.0], [30.7, 21.3]]}
- {event: activated, step: 3, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: no-marker}
- {event: activated, step: 4, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- {event: idle, unit: GSn, reason: no-marker}
- {event: activated, step: 5, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 6, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: moved, unit: GSgt, path: [[54.0, 8.0], [48.5, 16.3], [43.0, 24.6]]}
- {event: moved, unit: GCmd, path: [[37.0, 7.0], [46.7, 4.8]]}
- {event: activated, step: 7, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 8, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: moved, unit: GCmd, path: [[46.7, 4.8], [50.0, 4.0]]}
- {event: activated, step: 9, side: soviet, rolls: [[order, 4, sniper]], units: [SSn]}
- {event: moved, unit: SSn, path: [[35.7, 96.5], [44.2, 91.2]]}
- {event: activated, step: 10, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- {event: idle, unit: GSn, reason: no-marker}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 2, M]], units: [STk]}
- {event: moved, unit: STk, path: [[43.0, 106.0], [43.5, 96.0]], markers: 1}
- {event: activated, step: 12, side: german, rolls: [[tank, 2, M]], units: [GTk]}
- {event: moved, unit: GTk, path: [[46.0, 34.0], [45.5, 44.0]], markers: 1}
- {event: activated, step: 13, side: soviet, rolls: [[order, 4, sniper]], units: [SSn]}
- {event: moved, unit: SSn, path: [[44.2, 91.2], [52.8, 86.0]]}
- {event: activated, step: 14, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- {event: activated, step: 15, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 16, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 17, side: soviet, rolls: [[order, 2, recon], [choice, 2, SR2]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 18, side: german, rolls: [[order, 3, mg]], units: [GMG]}
- {event: moved, unit: GMG, path: [[32.9, 32.3], [42.5, 35.0]]}
- {event: activated, step: 19, side: soviet, rolls: [[order, 2, recon], [choice, 1, SR1]], units: [SR1]}
- {event: moved, unit: SR1, path: [[55.0, 85.0], [46.7, 79.5], [38.4, 73.9]], markers: 2}
- {event: activated, step: 20, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 21, side: soviet, rolls: [[order, 4, sniper]], units: [SSn]}
- {event: moved, unit: SSn, path: [[52.8, 86.0], [45.5, 79.2]]}
- {event: activated, step: 22, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- {event: activated, step: 23, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- {event: moved, unit: STk, path: [[43.5, 96.0], [44.0, 86.0]], markers: 1}
- event: shot
  firer: STk
  target: GTk
  line: [[44.0, 86.0], [45.5, 44.0]]
  weapon: cannon
  effect: track
  roll: 3
  tokens: [V, T]
  armour: true
- {event: activated, step: 24, side: german, rolls: [[track, 4, not mended], [tank, 5, MF]], units: [GTk]}
- event: shot
  firer: GTk
  target: STk
  line: [[45.5, 44.0], [44.0, 86.0]]
  weapon: cannon
  effect: armour
  roll: 5
  tokens: [V, A]
  armour: true
- {event: activated, step: 25, side: soviet, rolls: [[order, 4, sniper]], units: [SSn]}
- event: shot
  firer: SSn
  target: GMG
  line: [[45.5, 79.2], [42.5, 35.0]]
  weapon: sniper
  effect: miss
  roll: 1
  tokens: [H]
- {event: activated, step: 26, side: german, rolls: [[order, 2, recon], [choice, 2, GR2]], units: [GR2]}
- {event: moved, unit: GR2, path: [[64.0, 17.0], [60.3, 26.3], [56.6, 35.6]], markers: 2}
- {event: activated, step: 27, side: soviet, rolls: [[order, 4, sniper]], units: [SSn]}
- event: shot
  firer: SSn
  target: GMG
  line: [[45.5, 79.2], [42.5, 35.0]]
  weapon: sniper
  effect: killed
  roll: 5
  fatal: true
- {event: activated, step: 28, side: german, rolls: [[order, 1, team], [abc, 2, A]], units: [GA]}
- {event: moved, unit: GA, path: [[59.0, 14.0], [62.2, 21.6]]}
- {event: activated, step: 29, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 30, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 31, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 32, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- {event: moved, unit: GSn, path: [[65.2, 21.8], [59.2, 29.8]]}
- {event: activated, step: 33, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 34, side: german, rolls: [[order, 2, recon], [choice, 1, GR1]], units: [GR1]}
- {event: moved, unit: GR1, path: [[33.0, 35.0], [41.4, 40.4], [49.8, 45.9]], markers: 2}
- {event: activated, step: 35, side: soviet, rolls: [[tank, 4, F]], units: [STk]}
- event: shot
  firer: STk
  target: GTk
  line: [[44.0, 86.0], [45.5, 44.0]]
  weapon: cannon
  effect: armour
  roll: 5
  tokens: [V, A, T]
  armour: true
- {event: activated, step: 36, side: german, rolls: [[track, 2, not mended], [tank, 3, F]], units: [GTk]}
- event: shot
  firer: GTk
  target: STk
  line: [[45.5, 44.0], [44.0, 86.0]]
  weapon: cannon
  effect: miss
  roll: 1
  tokens: [V, A]
  armour: true
