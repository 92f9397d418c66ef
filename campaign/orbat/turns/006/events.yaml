# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GCmd, plan: {route: [[45.0, 27.0]]}}
- {event: ordered, unit: GSgt, plan: {route: [[45.0, 62.0]], rush: true}}
- {event: ordered, unit: GA, plan: {route: [[71.0, 57.0]]}, kept: true}
- {event: ordered, unit: GB, plan: {}, kept: true}
- {event: ordered, unit: GC, plan: {route: [[47.0, 58.0]]}, kept: true}
- {event: ordered, unit: GMed, plan: {helps: true}, kept: true}
- {event: ordered, unit: SCmd, plan: {route: [[48.0, 99.0]]}}
- {event: ordered, unit: SR2, plan: {within: 10.0, target_kind: sniper}}
- {event: ordered, unit: SMed, plan: {route: [[48.0, 97.0]], helps: true}}
- {event: ordered, unit: SSgt, plan: {}, kept: true}
- {event: ordered, unit: SA, plan: {route: [[43.0, 62.0]]}, kept: true}
- {event: ordered, unit: SB, plan: {route: [[57.0, 83.0]]}, kept: true}
- {event: ordered, unit: SC, plan: {route: [[17.0, 59.0]]}, kept: true}
- {event: ordered, unit: SR1, plan: {within: 10.0}, kept: true}
- {event: ordered, unit: SMG, plan: {route: [[71.0, 57.0]]}, kept: true}
- {event: ordered, unit: STk, plan: {target_kind: tank}, kept: true}
- {event: activated, step: 1, side: soviet, rolls: [[order, 1, team], [abc, 4, B]], units: [SB]}
- {event: moved, unit: SB, path: [[56.3, 89.3], [57.1, 83.0]]}
- {event: activated, step: 2, side: german, rolls: [[order, 1, team], [abc, 5, C]], units: [GC]}
- {event: moved, unit: GC, path: [[49.6, 41.8], [47.2, 51.5]]}
- {event: activated, step: 3, side: soviet, rolls: [[order, 4, sniper], [order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 4, side: german, rolls: [[order, 1, team], [abc, 5, C]], units: [GC]}
- {event: moved, unit: GC, path: [[47.2, 51.5], [48.3, 55.8]]}
- {event: activated, step: 5, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: moved, unit: SMG, path: [[58.8, 75.4], [66.0, 68.5]]}
- {event: activated, step: 6, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- {event: idle, unit: GA, reason: no-marker}
- {event: activated, step: 7, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[45.5, 79.2], [45.0, 59.2]], manner: helping}
- {event: tended, unit: SMed, stand: SR1, roll: 5, effect: healed}
- {event: activated, step: 8, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- {event: activated, step: 9, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: moved, unit: SMG, path: [[66.0, 68.5], [71.0, 59.8]]}
- {event: activated, step: 10, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- {event: idle, unit: GA, reason: no-marker}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- event: shot
  firer: STk
  target: GC-3
  line: [[45.0, 66.0], [47.0, 57.1]]
  weapon: tank-mg
  effect: grounded
  roll: 3
  tokens: [H, G]
- event: activated
  step: 13
  side: soviet
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 2, A]]
  units: [SA]
- {event: moved, unit: SA, path: [[44.2, 81.1], [44.7, 71.1]]}
- {event: activated, step: 14, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- {event: activated, step: 15, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: moved, unit: SMG, path: [[71.0, 59.8], [71.0, 57.0]]}
- {event: activated, step: 16, side: german, rolls: [[order, 3, mg], [order, 3, mg]]}
- {event: activated, step: 17, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[45.0, 59.2], [45.8, 69.2], [46.6, 79.2]]}
- {event: activated, step: 18, side: german, rolls: [[order, 4, sniper], [order, 4, sniper]]}
- {event: activated, step: 19, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 20, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: moved, unit: GSgt, path: [[19.0, 61.0], [29.0, 61.4], [39.0, 61.8]], markers: 2}
- {event: moved, unit: GCmd, path: [[50.0, 21.0], [45.0, 27.0]]}
- {event: activated, step: 21, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[46.6, 79.2], [47.4, 89.2], [48.0, 97.0]]}
- event: activated
  step: 22
  side: german
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 5, C]]
  units: [GC]
- event: shot
  firer: GC-1
  target: SR1
  line: [[47.0, 54.5], [45.0, 58.0]]
  weapon: rifle
  effect: killed
  roll: 5
  fatal: true
- {event: marker-removed, unit: SR1, at: [45.0, 58.0]}
- {event: activated, step: 23, side: soviet, rolls: [[tank, 3, F]], units: [STk]}
- event: shot
  firer: STk
  target: GSgt
  line: [[45.0, 66.0], [39.0, 61.8]]
  weapon: tank-mg
  effect: wounded
  roll: 2
  tokens: [H, W]
- event: shot
  firer: STk
  target: GC-3
  line: [[45.0, 66.0], [47.0, 57.1]]
  weapon: tank-mg
  effect: killed
  roll: 5
  fatal: true
- {event: activated, step: 25, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- event: shot
  firer: SMG
  target: GC-1
  line: [[71.0, 57.0], [47.0, 54.5]]
  weapon: mg
  effect: killed
  roll: 5
  fatal: true
- {event: activated, step: 26, side: german, rolls: [[order, 1, team], [abc, 5, C]], units: [GC]}
- event: shot
  firer: GC-2
  target: SMG
  line: [[49.6, 54.5], [71.0, 57.0]]
  weapon: rifle
  effect: grounded
  roll: 3
  cover: [building, 4, 4, false]
  tokens: [V, G]
- event: shot
  firer: GC-4
  target: SMG
  line: [[49.6, 57.1], [71.0, 57.0]]
  weapon: rifle
  effect: grounded
  roll: 3
  cover: [building, 4, 6, false]
  tokens: [V, G]
- {event: activated, step: 27, side: soviet, rolls: [[order, 1, team], [abc, 2, A]], units: [SA]}
- event: shot
  firer: SA-1
  target: GC-4
  line: [[43.4, 69.8], [49.6, 57.1]]
  weapon: rifle
  effect: miss
  roll: 1
  tokens: [V]
- event: shot
  firer: SA-2
  target: GC-4
  line: [[46.0, 69.8], [49.6, 57.1]]
  weapon: rifle
  effect: miss
  roll: 1
  tokens: [V]
- event: shot
  firer: SA-3
  target: GC-4
  line: [[43.4, 72.4], [49.6, 57.1]]
  weapon: rifle
  effect: miss
  roll: 1
  tokens: [V]
- event: shot
  firer: SA-4
  target: GC-4
  line: [[46.0, 72.4], [49.6, 57.1]]
  weapon: rifle
  effect: killed
  roll: 5
  fatal: true
- event: activated
  step: 28
  side: german
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 6, C]]
  units: [GC]
- event: shot
  firer: GC-2
  target: SA-2
  line: [[49.6, 54.5], [46.0, 69.8]]
  weapon: rifle
  effect: killed
  roll: 5
  fatal: true
- {event: activated, step: 29, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 30, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[48.0, 27.0], [43.0, 46.4]], manner: helping}
- {event: activated, step: 31, side: soviet, rolls: [[order, 1, team], [abc, 2, A]], units: [SA]}
- event: shot
  firer: SA-1
  target: GC-2
  line: [[43.4, 69.8], [49.6, 54.5]]
  weapon: rifle
  effect: wounded
  roll: 6
  tokens: [V, W]
- {event: activated, step: 32, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- event: shot
  firer: GA-4
  target: SMG
  line: [[58.2, 49.0], [71.0, 57.0]]
  weapon: rifle
  effect: covered
  cover: [building, 4, 2, false]
  tokens: [V, G]
- {event: activated, step: 33, side: soviet, rolls: [[order, 1, team], [abc, 3, B]], units: [SB]}
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 34, side: german, rolls: [[order, 2, recon], [order, 4, sniper]]}
- {event: activated, step: 35, side: soviet, rolls: [[tank, 1, M]], units: [STk]}
- {event: idle, unit: STk, reason: no-route}
- {event: changed-hands, audience: public, objective: Station, side: soviet}
