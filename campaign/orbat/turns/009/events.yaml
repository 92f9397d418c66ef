# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GCmd, plan: {route: [[43.0, 62.0]], rush: true}}
- {event: ordered, unit: GA, plan: {route: [[31.0, 35.0]], rush: true}}
- {event: ordered, unit: GC, plan: {route: [[19.0, 59.0]], rush: true}}
- {event: ordered, unit: GMed, plan: {route: [[38.0, 24.0]], helps: true}}
- {event: ordered, unit: GB, plan: {}, kept: true}
- {event: ordered, unit: SC, plan: {route: [[31.0, 37.0]], rush: true}}
- {event: ordered, unit: SR2, plan: {target_kind: sniper}}
- {event: ordered, unit: SMed, plan: {route: [[50.0, 86.0]], helps: true}}
- {event: ordered, unit: STk, plan: {route: [[40.0, 60.0]], target_kind: tank}}
- {event: ordered, unit: SCmd, plan: {}, kept: true}
- {event: ordered, unit: SSgt, plan: {}, kept: true}
- {event: ordered, unit: SA, plan: {}, kept: true}
- {event: ordered, unit: SB, plan: {}, kept: true}
- {event: ordered, unit: SMG, plan: {}, kept: true}
- {event: activated, step: 1, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[48.0, 97.0], [49.8, 87.2], [50.0, 86.0]]}
- {event: activated, step: 2, side: german, rolls: [[order, 3, mg], [order, 1, team], [abc, 4, B]], units: [GB]}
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
  effect: killed
  roll: 5
  cover: [building, 4, 5, false]
  fatal: true
- {event: marker-removed, unit: SR2, at: [35.9, 39.3]}
- {event: activated, step: 3, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 4, side: german, rolls: [[order, 3, mg], [order, 4, sniper]]}
- {event: activated, step: 5, side: soviet, rolls: [[order, 1, team], [abc, 5, C]], units: [SC]}
- {event: moved, unit: SC, path: [[44.4, 83.8], [37.2, 76.8]]}
- {event: activated, step: 6, side: german, rolls: [[order, 4, sniper], [order, 3, mg]]}
- {event: activated, step: 7, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 8, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- {event: moved, unit: GA, path: [[47.1, 45.8], [37.6, 42.8]]}
- {event: activated, step: 9, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 10, side: german, rolls: [[order, 3, mg], [order, 4, sniper]]}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 2, M]], units: [STk]}
- {event: moved, unit: STk, path: [[22.0, 62.0], [31.9, 60.9]], markers: 1}
- {event: activated, step: 13, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: nothing-to-do}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- event: activated
  step: 14
  side: german
  rolls: [[order, 2, recon], [order, 1, team], [abc, 3, B]]
  units: [GB]
- {event: idle, unit: GB, reason: nothing-to-do}
- {event: activated, step: 15, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: nothing-to-do}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 16, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- {event: moved, unit: GA, path: [[37.6, 42.8], [31.5, 35.9]]}
- {event: activated, step: 17, side: soviet, rolls: [[order, 2, recon], [order, 4, sniper]]}
- {event: activated, step: 18, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[41.2, 40.1], [39.3, 30.3], [38.0, 24.0]]}
- event: activated
  step: 19
  side: soviet
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 3, B]]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 20, side: german, rolls: [[order, 2, recon], [order, 4, sniper]]}
- {event: activated, step: 21, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- event: activated
  step: 22
  side: german
  rolls: [[order, 2, recon], [order, 1, team], [abc, 3, B]]
  units: [GB]
- {event: idle, unit: GB, reason: nothing-to-do}
- {event: activated, step: 23, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- {event: moved, unit: STk, path: [[31.9, 60.9], [40.0, 60.0]], markers: 1}
- {event: activated, step: 25, side: soviet, rolls: [[order, 2, recon], [order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: nothing-to-do}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 26, side: german, rolls: [[order, 1, team], [abc, 6, C]], units: [GC]}
- {event: moved, unit: GC, path: [[43.7, 28.3], [43.6, 38.3]]}
- {event: activated, step: 27, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: nothing-to-do}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 28, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- {event: activated, step: 29, side: soviet, rolls: [[order, 1, team], [abc, 1, A]], units: [SA]}
- {event: idle, unit: SA, reason: nothing-to-do}
- {event: activated, step: 30, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- {event: activated, step: 31, side: soviet, rolls: [[order, 1, team], [abc, 1, A]], units: [SA]}
- {event: idle, unit: SA, reason: nothing-to-do}
- {event: activated, step: 32, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- event: activated
  step: 33
  side: soviet
  rolls: [[order, 2, recon], [order, 1, team], [abc, 1, A]]
  units: [SA]
- {event: idle, unit: SA, reason: nothing-to-do}
- {event: activated, step: 34, side: german, rolls: [[order, 4, sniper], [order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- {event: activated, step: 35, side: soviet, rolls: [[tank, 1, M]], units: [STk]}
- {event: idle, unit: STk, reason: no-route}
- {event: changed-hands, audience: umpire, objective: Farm, side: german}
- {event: changed-hands, audience: public, objective: Farm, side: german}
- {event: changed-hands, audience: german, objective: Farm, side: german}
- {event: changed-hands, audience: soviet, objective: Farm, side: german}
