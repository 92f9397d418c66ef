# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GB, plan: {route: [[19.0, 59.0]], rush: true}}
- {event: ordered, unit: GC, plan: {route: [[31.0, 37.0]]}}
- {event: ordered, unit: GCmd, plan: {route: [[43.0, 62.0]], rush: true}, kept: true}
- {event: ordered, unit: GA, plan: {}, kept: true}
- {event: ordered, unit: GMed, plan: {helps: true}, kept: true}
- {event: ordered, unit: SCmd, plan: {route: [[48.0, 86.0]]}}
- {event: ordered, unit: SSgt, plan: {route: [[33.0, 39.0]], rush: true}}
- {event: ordered, unit: SA, plan: {}, kept: true}
- {event: ordered, unit: SB, plan: {}, kept: true}
- {event: ordered, unit: SC, plan: {route: [[31.0, 37.0]], rush: true}, kept: true}
- {event: ordered, unit: SMG, plan: {}, kept: true}
- {event: ordered, unit: SMed, plan: {helps: true}, kept: true}
- {event: ordered, unit: STk, plan: {target_kind: tank}, kept: true}
- {event: activated, step: 1, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: moved, unit: SSgt, path: [[59.0, 81.0], [53.7, 72.5], [48.4, 64.0]], markers: 2}
- {event: moved, unit: SCmd, path: [[49.0, 93.0], [48.0, 86.0]]}
- {event: activated, step: 2, side: german, rolls: [[order, 3, mg], [order, 2, recon]]}
- {event: activated, step: 3, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: moved, unit: SSgt, path: [[48.4, 64.0], [43.2, 55.5], [37.9, 47.0]], markers: 2}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 4, side: german, rolls: [[order, 4, sniper], [order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- event: activated
  step: 5
  side: soviet
  rolls: [[order, 2, recon], [order, 1, team], [abc, 2, A]]
  units: [SA]
- {event: idle, unit: SA, reason: nothing-to-do}
- {event: activated, step: 6, side: german, rolls: [[order, 3, mg], [order, 1, team], [abc, 1, A]], units: [GA]}
- {event: idle, unit: GA, reason: nothing-to-do}
- {event: activated, step: 7, side: soviet, rolls: [[order, 1, team], [abc, 2, A]], units: [SA]}
- {event: idle, unit: SA, reason: nothing-to-do}
- {event: activated, step: 8, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- {event: idle, unit: GA, reason: nothing-to-do}
- {event: activated, step: 9, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: moved, unit: SSgt, path: [[37.9, 47.0], [33.0, 39.0]], markers: 1}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 10, side: german, rolls: [[order, 2, recon], [order, 6, sgt]], units: [GCmd]}
- {event: moved, unit: GCmd, path: [[45.0, 27.0], [44.4, 37.0]], markers: 1}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- {event: idle, unit: STk, reason: no-route}
- {event: activated, step: 13, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- event: shot
  firer: SSgt
  target: GA-2
  line: [[33.0, 39.0], [32.8, 34.6]]
  weapon: rifle
  effect: wounded
  roll: 2
  cover: [building, 4, 5, false]
  tokens: [H, W]
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 14, side: german, rolls: [[order, 1, team], [abc, 3, B]], units: [GB]}
- {event: moved, unit: GB, path: [[32.1, 31.2], [39.2, 38.3]]}
- {event: activated, step: 15, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 16, side: german, rolls: [[order, 1, team], [abc, 5, C]], units: [GC]}
- event: shot
  firer: GC-2
  target: SSgt
  line: [[44.9, 37.0], [33.0, 39.0]]
  weapon: rifle
  effect: covered
  cover: [building, 4, 2, false]
  tokens: [V]
- {event: activated, step: 17, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 18, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[38.0, 24.0], [32.8, 34.6]], manner: helping}
- {event: tended, unit: GMed, stand: GA-2, roll: 5, effect: healed}
- {event: activated, step: 19, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 20, side: german, rolls: [[order, 3, mg], [order, 6, sgt]], units: [GCmd]}
- {event: moved, unit: GCmd, path: [[44.4, 37.0], [43.8, 47.0]], markers: 1}
- event: activated
  step: 21
  side: soviet
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 4, B]]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- event: activated
  step: 22
  side: german
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 5, C]]
  units: [GC]
- event: shot
  firer: GC-2
  target: SSgt
  line: [[44.9, 37.0], [33.0, 39.0]]
  weapon: rifle
  effect: covered
  cover: [building, 4, 2, false]
  tokens: [V]
- {event: activated, step: 23, side: soviet, rolls: [[tank, 3, F]], units: [STk]}
- event: shot
  firer: STk
  target: GC-2
  line: [[40.0, 60.0], [44.9, 37.0]]
  weapon: cannon
  effect: killed
  roll: 5
  fatal: true
- {event: activated, step: 25, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 26, side: german, rolls: [[order, 3, mg], [order, 6, sgt]], units: [GCmd]}
- {event: moved, unit: GCmd, path: [[43.8, 47.0], [43.3, 57.0]], markers: 1}
- {event: activated, step: 27, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 28, side: german, rolls: [[order, 6, sgt]], units: [GCmd]}
- {event: moved, unit: GCmd, path: [[43.3, 57.0], [43.0, 62.0]], markers: 1}
- {event: activated, step: 29, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: nobody-to-help}
- {event: activated, step: 30, side: german, rolls: [[order, 2, recon], [order, 3, mg]]}
- {event: activated, step: 31, side: soviet, rolls: [[order, 1, team], [abc, 3, B]], units: [SB]}
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 32, side: german, rolls: [[order, 1, team], [abc, 5, C], [abc, 5, C]]}
- {event: activated, step: 33, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 34, side: german, rolls: [[order, 4, sniper], [order, 2, recon]]}
- {event: activated, step: 35, side: soviet, rolls: [[tank, 1, M]], units: [STk]}
- {event: idle, unit: STk, reason: no-route}
- {event: changed-hands, audience: umpire, objective: Crossroads}
- {event: changed-hands, audience: umpire, objective: Farm}
- {event: changed-hands, audience: public, objective: Farm, side: soviet}
- {event: changed-hands, audience: german, objective: Crossroads}
- {event: changed-hands, audience: german, objective: Farm}
- {event: changed-hands, audience: soviet, objective: Crossroads}
- {event: changed-hands, audience: soviet, objective: Farm}
- {event: changed-hands, audience: public, objective: Crossroads}
- {event: changed-hands, audience: public, objective: Wood, side: soviet}
- {event: changed-hands, audience: public, objective: Farm}
- {event: changed-hands, audience: public, objective: Cottage, side: soviet}
