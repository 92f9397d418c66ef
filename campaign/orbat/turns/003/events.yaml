# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GCmd, plan: {route: [[54.0, 9.0]]}}
- {event: ordered, unit: GA, plan: {route: [[71.0, 57.0]]}}
- {event: ordered, unit: GR1, plan: {route: [[73.0, 61.0]], rush: true, within: 10.0}}
- {event: ordered, unit: GR2, plan: {route: [[47.0, 60.0]], rush: true, within: 10.0}}
- {event: ordered, unit: GSn, plan: {route: [[45.0, 62.0]]}}
- {event: ordered, unit: GSgt, plan: {route: [[19.0, 61.0]]}, kept: true}
- {event: ordered, unit: GB, plan: {route: [[33.0, 37.0]]}, kept: true}
- {event: ordered, unit: GC, plan: {route: [[73.0, 59.0]]}, kept: true}
- {event: ordered, unit: GMed, plan: {helps: true}, kept: true}
- {event: ordered, unit: GTk, plan: {route: [[45.0, 54.0]], target_kind: tank}, kept: true}
- {event: ordered, unit: SSgt, plan: {route: [[71.0, 57.0]]}}
- {event: ordered, unit: SSn, plan: {target_kind: recon}}
- {event: ordered, unit: SCmd, plan: {}, kept: true}
- {event: ordered, unit: SA, plan: {route: [[15.0, 61.0]]}, kept: true}
- {event: ordered, unit: SB, plan: {route: [[57.0, 83.0]]}, kept: true}
- {event: ordered, unit: SC, plan: {route: [[17.0, 59.0]]}, kept: true}
- {event: ordered, unit: SR1, plan: {route: [[19.0, 61.0]], rush: true, within: 10.0}, kept: true}
- {event: ordered, unit: SR2, plan: {within: 10.0, target_kind: sniper}, kept: true}
- {event: ordered, unit: SMG, plan: {route: [[71.0, 57.0]]}, kept: true}
- {event: ordered, unit: SMed, plan: {helps: true}, kept: true}
- {event: ordered, unit: STk, plan: {route: [[45.0, 66.0]], target_kind: tank}, kept: true}
- {event: activated, step: 1, side: soviet, rolls: [[order, 2, recon], [choice, 1, SR1]], units: [SR1]}
- {event: moved, unit: SR1, path: [[38.4, 73.9], [30.1, 68.4], [21.8, 62.9]], markers: 2}
- {event: activated, step: 2, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: moved, unit: GCmd, path: [[50.0, 4.0], [54.0, 9.0]]}
- {event: activated, step: 3, side: soviet, rolls: [[order, 4, sniper]], units: [SSn]}
- event: shot
  firer: SSn
  target: GR1
  line: [[45.5, 79.2], [49.8, 45.9]]
  weapon: sniper
  effect: wounded
  roll: 6
  tokens: [H, W]
- {event: activated, step: 4, side: german, rolls: [[order, 3, mg], [order, 4, sniper]], units: [GSn]}
- {event: moved, unit: GSn, path: [[59.2, 29.8], [54.5, 38.6]]}
- {event: activated, step: 5, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 6, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- {event: moved, unit: GSn, path: [[54.5, 38.6], [49.8, 47.4]]}
- {event: activated, step: 7, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: no-marker}
- {event: activated, step: 8, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 9, side: soviet, rolls: [[order, 2, recon], [choice, 1, SR1]], units: [SR1]}
- {event: moved, unit: SR1, path: [[21.8, 62.9], [19.0, 61.0]], markers: 1}
- {event: activated, step: 10, side: german, rolls: [[order, 1, team], [abc, 4, B]], units: [GB]}
- {event: moved, unit: GB, path: [[30.7, 21.3], [32.1, 31.2]]}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 1, M]], units: [STk]}
- {event: moved, unit: STk, path: [[44.0, 86.0], [44.5, 76.0]], markers: 1}
- {event: activated, step: 12, side: german, rolls: [[track, 3, not mended], [tank, 3, F]], units: [GTk]}
- event: shot
  firer: GTk
  target: STk
  line: [[45.5, 44.0], [44.5, 76.0]]
  weapon: cannon
  effect: armour
  roll: 4
  tokens: [V, AA]
  armour: true
- {event: activated, step: 13, side: soviet, rolls: [[order, 1, team], [abc, 6, C]], units: [SC]}
- {event: moved, unit: SC, path: [[21.8, 100.6], [31.5, 98.3]]}
- {event: activated, step: 14, side: german, rolls: [[order, 2, recon]], units: [GR2]}
- {event: moved, unit: GR2, path: [[56.6, 35.6], [52.9, 44.9], [49.3, 54.2]], markers: 2}
- {event: activated, step: 15, side: soviet, rolls: [[order, 2, recon], [choice, 2, SR2]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 16, side: german, rolls: [[order, 3, mg], [order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 17, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 18, side: german, rolls: [[order, 2, recon]], units: [GR2]}
- {event: moved, unit: GR2, path: [[49.3, 54.2], [47.0, 60.0]], markers: 1}
- {event: activated, step: 19, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: no-marker}
- {event: activated, step: 20, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[50.8, 3.0], [50.3, 23.0]], manner: helping}
- {event: activated, step: 21, side: soviet, rolls: [[order, 4, sniper]], units: [SSn]}
- event: shot
  firer: SSn
  target: GR2
  line: [[45.5, 79.2], [47.0, 60.0]]
  weapon: sniper
  effect: killed
  roll: 5
  fatal: true
- {event: marker-removed, unit: GR2, at: [47.0, 60.0]}
- {event: activated, step: 22, side: german, rolls: [[order, 1, team], [abc, 2, A]], units: [GA]}
- {event: moved, unit: GA, path: [[62.2, 21.6], [58.5, 30.9]]}
- {event: activated, step: 23, side: soviet, rolls: [[tank, 2, M]], units: [STk]}
- {event: moved, unit: STk, path: [[44.5, 76.0], [45.0, 66.0]], markers: 1}
- {event: activated, step: 24, side: german, rolls: [[track, 6, mended], [tank, 2, M]], units: [GTk]}
- {event: moved, unit: GTk, path: [[45.5, 44.0], [45.0, 54.0]], markers: 1}
- {event: activated, step: 25, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 26, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 27, side: soviet, rolls: [[order, 4, sniper]], units: [SSn]}
- event: shot
  firer: SSn
  target: GSn
  line: [[45.5, 79.2], [49.8, 47.4]]
  weapon: sniper
  effect: grounded
  roll: 3
  tokens: [H, G]
- {event: activated, step: 28, side: german, rolls: [[order, 1, team], [abc, 2, A]], units: [GA]}
- {event: moved, unit: GA, path: [[58.5, 30.9], [54.8, 40.2]]}
- {event: activated, step: 29, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 30, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- {event: idle, unit: GSn, reason: grounded}
- {event: activated, step: 31, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- event: activated
  step: 32
  side: german
  rolls: [[order, 2, recon], [order, 1, team], [abc, 5, C]]
  units: [GC]
- {event: moved, unit: GC, path: [[68.2, 19.3], [61.7, 26.9]]}
- {event: activated, step: 33, side: soviet, rolls: [[order, 2, recon], [choice, 2, SR2]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 34, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SSn
  line: [[49.8, 47.4], [45.5, 79.2]]
  weapon: sniper
  effect: wounded
  roll: 6
  tokens: [V, W]
- {event: activated, step: 35, side: soviet, rolls: [[tank, 3, F]], units: [STk]}
- event: shot
  firer: STk
  target: GTk
  line: [[45.0, 66.0], [45.0, 54.0]]
  weapon: cannon
  effect: armour
  roll: 5
  tokens: [V, AA]
  armour: true
- {event: activated, step: 36, side: german, rolls: [[tank, 6, X]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-action}
- {event: changed-hands, audience: umpire, objective: Wood, side: soviet}
- {event: changed-hands, audience: german, objective: Wood, side: soviet}
- {event: changed-hands, audience: soviet, objective: Wood, side: soviet}
