# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GA, plan: {route: [[31.0, 35.0]]}}
- {event: ordered, unit: GC, plan: {route: [[19.0, 59.0]]}}
- {event: ordered, unit: GMed, plan: {route: [[41.0, 25.0]], helps: true}}
- {event: ordered, unit: GCmd, plan: {}, kept: true}
- {event: ordered, unit: GSgt, plan: {route: [[45.0, 62.0]], rush: true}, kept: true}
- {event: ordered, unit: GB, plan: {}, kept: true}
- {event: ordered, unit: SB, plan: {}}
- {event: ordered, unit: SR2, plan: {route: [[35.0, 37.0]], within: 10.0}}
- {event: ordered, unit: SCmd, plan: {}, kept: true}
- {event: ordered, unit: SSgt, plan: {}, kept: true}
- {event: ordered, unit: SA, plan: {route: [[43.0, 62.0]]}, kept: true}
- {event: ordered, unit: SC, plan: {route: [[17.0, 59.0]]}, kept: true}
- {event: ordered, unit: SMG, plan: {}, kept: true}
- {event: ordered, unit: SMed, plan: {helps: true}, kept: true}
- {event: ordered, unit: STk, plan: {route: [[22.0, 62.0]], target_kind: tank}, kept: true}
- {event: activated, step: 1, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 2, side: german, rolls: [[order, 6, sgt]], units: [GCmd]}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 3, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 4, side: german, rolls: [[order, 4, sniper], [order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[55.3, 44.1], [58.2, 49.0]], manner: helping}
- {event: tended, unit: GMed, stand: GA-4, roll: 1, effect: dies}
- {event: activated, step: 5, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: moved, unit: SR2, path: [[43.0, 58.0], [39.4, 48.7], [35.9, 39.3]], markers: 2}
- {event: activated, step: 6, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[58.2, 49.0], [41.6, 60.1]], manner: helping}
- {event: tended, unit: GMed, stand: GSgt, roll: 1, effect: dies}
- {event: activated, step: 7, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 8, side: german, rolls: [[order, 6, sgt]], units: [GCmd]}
- {event: idle, unit: GCmd, reason: nothing-to-do}
- {event: activated, step: 9, side: soviet, rolls: [[order, 4, sniper], [order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 10, side: german, rolls: [[order, 1, team], [abc, 3, B]], units: [GB]}
- event: shot
  firer: GB-2
  target: SR2
  line: [[33.4, 29.9], [35.9, 39.3]]
  weapon: rifle
  effect: grounded
  roll: 3
  cover: [building, 4, 6, false]
  tokens: [H, G]
- event: shot
  firer: GB-4
  target: SR2
  line: [[33.4, 32.5], [35.9, 39.3]]
  weapon: rifle
  effect: grounded
  roll: 3
  cover: [building, 4, 4, false]
  tokens: [H, G]
- {event: activated, step: 11, side: soviet, rolls: [[tank, 6, X]], units: [STk]}
- {event: idle, unit: STk, reason: no-action}
- {event: activated, step: 13, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: grounded}
- {event: activated, step: 14, side: german, rolls: [[order, 3, mg], [order, 4, sniper]]}
- {event: activated, step: 15, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 16, side: german, rolls: [[order, 2, recon], [order, 3, mg]]}
- {event: activated, step: 17, side: soviet, rolls: [[order, 4, sniper], [order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 18, side: german, rolls: [[order, 3, mg], [order, 2, recon]]}
- {event: activated, step: 19, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 20, side: german, rolls: [[order, 4, sniper], [order, 3, mg]]}
- event: activated
  step: 21
  side: soviet
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 3, B]]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 22, side: german, rolls: [[order, 2, recon], [order, 3, mg]]}
- {event: activated, step: 23, side: soviet, rolls: [[tank, 3, F]], units: [STk]}
- {event: idle, unit: STk, reason: no-target}
- {event: activated, step: 25, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 26, side: german, rolls: [[order, 6, sgt]], units: [GCmd]}
- {event: idle, unit: GCmd, reason: nothing-to-do}
- {event: activated, step: 27, side: soviet, rolls: [[order, 1, team], [abc, 4, B]], units: [SB]}
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 28, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- {event: moved, unit: GA, path: [[56.9, 47.7], [47.1, 45.8]]}
- {event: activated, step: 29, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 30, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[41.6, 60.1], [41.4, 50.1], [41.2, 40.1]]}
- {event: activated, step: 31, side: soviet, rolls: [[order, 1, team], [abc, 2, A]], units: [SA]}
- {event: moved, unit: SA, path: [[44.7, 71.1], [43.0, 62.0]]}
- event: activated
  step: 32
  side: german
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 3, B]]
  units: [GB]
- event: shot
  firer: GB-2
  target: SR2
  line: [[33.4, 29.9], [35.9, 39.3]]
  weapon: rifle
  effect: covered
  cover: [building, 4, 2, false]
  tokens: [H]
- event: shot
  firer: GB-4
  target: SR2
  line: [[33.4, 32.5], [35.9, 39.3]]
  weapon: rifle
  effect: miss
  roll: 1
  cover: [building, 4, 4, false]
  tokens: [H]
- {event: activated, step: 33, side: soviet, rolls: [[order, 1, team], [abc, 2, A]], units: [SA]}
- {event: idle, unit: SA, reason: nothing-to-do}
- {event: activated, step: 34, side: german, rolls: [[order, 6, sgt]], units: [GCmd]}
- {event: idle, unit: GCmd, reason: nothing-to-do}
- {event: activated, step: 35, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- {event: moved, unit: STk, path: [[25.3, 62.6], [22.0, 62.0]], markers: 1}
- {event: changed-hands, audience: umpire, objective: Wood, side: soviet}
- {event: changed-hands, audience: umpire, objective: Farm}
- {event: changed-hands, audience: public, objective: Farm}
- {event: changed-hands, audience: german, objective: Wood, side: soviet}
- {event: changed-hands, audience: german, objective: Farm}
- {event: changed-hands, audience: soviet, objective: Wood, side: soviet}
- {event: changed-hands, audience: soviet, objective: Farm}
