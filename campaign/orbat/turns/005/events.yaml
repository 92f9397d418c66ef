# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GSgt, plan: {route: [[19.0, 61.0]], rush: true}}
- {event: ordered, unit: GC, plan: {route: [[47.0, 58.0]]}}
- {event: ordered, unit: GMed, plan: {route: [[48.0, 27.0]], helps: true}}
- {event: ordered, unit: GCmd, plan: {}, kept: true}
- {event: ordered, unit: GA, plan: {route: [[71.0, 57.0]]}, kept: true}
- {event: ordered, unit: GB, plan: {}, kept: true}
- {event: ordered, unit: SCmd, plan: {route: [[44.0, 106.0]]}}
- {event: ordered, unit: SSgt, plan: {route: [[59.0, 81.0]]}}
- {event: ordered, unit: SR2, plan: {route: [[75.0, 57.0]], rush: true, within: 10.0}}
- {event: ordered, unit: SA, plan: {route: [[43.0, 62.0]]}, kept: true}
- {event: ordered, unit: SB, plan: {route: [[57.0, 83.0]]}, kept: true}
- {event: ordered, unit: SC, plan: {route: [[17.0, 59.0]]}, kept: true}
- {event: ordered, unit: SR1, plan: {within: 10.0}, kept: true}
- {event: ordered, unit: SMG, plan: {route: [[71.0, 57.0]]}, kept: true}
- {event: ordered, unit: SSn, plan: {target_kind: recon}, kept: true}
- {event: ordered, unit: SMed, plan: {helps: true}, kept: true}
- {event: ordered, unit: STk, plan: {target_kind: tank}, kept: true}
- {event: activated, step: 1, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: moved, unit: SCmd, path: [[43.0, 114.0], [44.0, 106.0]]}
- {event: activated, step: 2, side: german, rolls: [[order, 4, sniper], [order, 4, sniper]]}
- {event: activated, step: 3, side: soviet, rolls: [[order, 4, sniper], [order, 4, sniper]]}
- event: activated
  step: 4
  side: german
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 5, C]]
  units: [GC]
- {event: moved, unit: GC, path: [[57.9, 36.2], [49.6, 41.8]]}
- {event: activated, step: 5, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- event: shot
  firer: SMG
  target: GSgt
  line: [[46.3, 68.7], [32.0, 41.3]]
  weapon: mg
  effect: covered
  cover: [wall, 4, 1, false]
  tokens: [V]
- {event: activated, step: 6, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: moved, unit: GSgt, path: [[32.0, 41.3], [26.5, 49.6], [21.0, 58.0]], markers: 2}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 7, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: moved, unit: SR2, path: [[57.0, 83.0], [62.7, 74.8], [68.4, 66.6]], markers: 2}
- {event: activated, step: 8, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: moved, unit: GSgt, path: [[21.0, 58.0], [19.0, 61.0]], markers: 1}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 9, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: moved, unit: SMG, path: [[46.3, 68.7], [49.2, 78.2]]}
- {event: activated, step: 10, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: nothing-to-do}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 6, X]], units: [STk]}
- {event: idle, unit: STk, reason: no-action}
- {event: activated, step: 13, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: moved, unit: SMG, path: [[49.2, 78.2], [58.8, 75.4]]}
- {event: activated, step: 14, side: german, rolls: [[order, 3, mg], [order, 4, sniper]]}
- {event: activated, step: 15, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: moved, unit: SR2, path: [[68.4, 66.6], [74.1, 58.4], [75.0, 57.0]], markers: 2}
- {event: activated, step: 16, side: german, rolls: [[order, 2, recon], [order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[49.9, 43.0], [48.7, 33.1], [48.0, 27.0]]}
- {event: activated, step: 17, side: soviet, rolls: [[order, 1, team], [abc, 2, A]], units: [SA]}
- {event: moved, unit: SA, path: [[35.0, 96.9], [40.9, 88.9]]}
- {event: activated, step: 18, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: nothing-to-do}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 19, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 20, side: german, rolls: [[order, 4, sniper], [order, 2, recon]]}
- {event: activated, step: 21, side: soviet, rolls: [[order, 1, team], [abc, 4, B]], units: [SB]}
- {event: moved, unit: SB, path: [[58.4, 99.1], [56.3, 89.3]]}
- {event: activated, step: 22, side: german, rolls: [[order, 2, recon], [order, 3, mg]]}
- {event: activated, step: 23, side: soviet, rolls: [[tank, 3, F]], units: [STk]}
- {event: idle, unit: STk, reason: no-target}
- {event: activated, step: 25, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 26, side: german, rolls: [[order, 1, team], [abc, 2, A]], units: [GA]}
- {event: idle, unit: GA, reason: no-marker}
- {event: activated, step: 27, side: soviet, rolls: [[order, 1, team], [abc, 1, A]], units: [SA]}
- {event: moved, unit: SA, path: [[40.9, 88.9], [44.2, 81.1]]}
- {event: activated, step: 28, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: nothing-to-do}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 29, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[42.5, 97.3], [45.5, 79.2]], manner: helping}
- {event: tended, unit: SMed, stand: SSn, roll: 1, effect: dies}
- {event: activated, step: 30, side: german, rolls: [[order, 3, mg], [order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- {event: activated, step: 31, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 32, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: nothing-to-do}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 33, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: moved, unit: SSgt, path: [[47.4, 95.6], [53.6, 87.8], [59.0, 81.0]]}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 34, side: german, rolls: [[order, 4, sniper], [order, 3, mg]]}
- {event: activated, step: 35, side: soviet, rolls: [[tank, 6, X]], units: [STk]}
- {event: idle, unit: STk, reason: no-action}
- {event: changed-hands, audience: umpire, objective: Station, side: soviet}
- {event: changed-hands, audience: umpire, objective: Wood, side: german}
- {event: changed-hands, audience: german, objective: Station, side: soviet}
- {event: changed-hands, audience: german, objective: Wood, side: german}
- {event: changed-hands, audience: soviet, objective: Station, side: soviet}
- {event: changed-hands, audience: soviet, objective: Wood, side: german}
