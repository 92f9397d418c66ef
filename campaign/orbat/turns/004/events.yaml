# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GCmd, plan: {route: [[50.0, 21.0]]}}
- {event: ordered, unit: GB, plan: {}}
- {event: ordered, unit: GSn, plan: {target_kind: mg}}
- {event: ordered, unit: GSgt, plan: {route: [[19.0, 61.0]]}, kept: true}
- {event: ordered, unit: GA, plan: {route: [[71.0, 57.0]]}, kept: true}
- {event: ordered, unit: GC, plan: {route: [[73.0, 59.0]]}, kept: true}
- {event: ordered, unit: GR1, plan: {route: [[73.0, 61.0]], rush: true, within: 10.0}, kept: true}
- {event: ordered, unit: GMed, plan: {helps: true}, kept: true}
- {event: ordered, unit: GTk, plan: {target_kind: tank}, kept: true}
- {event: ordered, unit: SCmd, plan: {route: [[43.0, 114.0]]}}
- {event: ordered, unit: SA, plan: {route: [[43.0, 62.0]]}}
- {event: ordered, unit: SR1, plan: {route: [[45.0, 58.0]], rush: true, within: 10.0}}
- {event: ordered, unit: SSgt, plan: {route: [[71.0, 57.0]]}, kept: true}
- {event: ordered, unit: SB, plan: {route: [[57.0, 83.0]]}, kept: true}
- {event: ordered, unit: SC, plan: {route: [[17.0, 59.0]]}, kept: true}
- {event: ordered, unit: SR2, plan: {within: 10.0, target_kind: sniper}, kept: true}
- {event: ordered, unit: SMG, plan: {route: [[71.0, 57.0]]}, kept: true}
- {event: ordered, unit: SSn, plan: {target_kind: recon}, kept: true}
- {event: ordered, unit: SMed, plan: {helps: true}, kept: true}
- {event: ordered, unit: STk, plan: {target_kind: tank}, kept: true}
- {event: activated, step: 1, side: soviet, rolls: [[order, 1, team], [abc, 4, B]], units: [SB]}
- {event: moved, unit: SB, path: [[63.0, 108.0], [58.4, 99.1]]}
- event: activated
  step: 2
  side: german
  rolls: [[order, 2, recon], [order, 1, team], [abc, 3, B]]
  units: [GB]
- {event: idle, unit: GB, reason: nothing-to-do}
- {event: activated, step: 3, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: moved, unit: SCmd, path: [[39.0, 119.0], [43.0, 114.0]]}
- {event: activated, step: 4, side: german, rolls: [[order, 3, mg], [order, 6, sgt]], units: [GSgt, GCmd]}
- {event: moved, unit: GSgt, path: [[43.0, 24.6], [37.5, 32.9], [32.0, 41.3]]}
- {event: moved, unit: GCmd, path: [[54.0, 9.0], [50.8, 18.5]]}
- {event: activated, step: 5, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 6, side: german, rolls: [[order, 3, mg], [order, 1, team], [abc, 2, A]], units: [GA]}
- {event: moved, unit: GA, path: [[54.8, 40.2], [56.9, 47.7]]}
- {event: activated, step: 7, side: soviet, rolls: [[order, 1, team], [abc, 6, C]], units: [SC]}
- {event: moved, unit: SC, path: [[31.5, 98.3], [39.8, 92.7]]}
- {event: activated, step: 8, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: moved, unit: GCmd, path: [[50.8, 18.5], [50.0, 21.0]]}
- {event: activated, step: 9, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: moved, unit: SMG, path: [[59.3, 78.7], [49.3, 78.2]]}
- {event: activated, step: 10, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[50.3, 23.0], [49.9, 43.0]], manner: helping}
- {event: tended, unit: GMed, stand: GR1, roll: 1, effect: dies}
- {event: marker-removed, unit: GR1, at: [49.8, 45.9]}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 6, X]], units: [STk]}
- {event: idle, unit: STk, reason: no-action}
- {event: activated, step: 12, side: german, rolls: [[tank, 1, M]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-route}
- {event: activated, step: 13, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- event: shot
  firer: SMG
  target: GSn
  line: [[49.3, 78.2], [49.8, 47.4]]
  weapon: mg
  effect: grounded
  roll: 3
  tokens: [V, G]
- {event: activated, step: 14, side: german, rolls: [[order, 2, recon], [order, 2, recon]]}
- {event: activated, step: 15, side: soviet, rolls: [[order, 2, recon], [choice, 1, SR1]], units: [SR1]}
- {event: moved, unit: SR1, path: [[19.0, 61.0], [28.9, 59.9], [38.8, 58.7]], markers: 2}
- {event: activated, step: 16, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- {event: idle, unit: GSn, reason: grounded}
- {event: activated, step: 17, side: soviet, rolls: [[order, 2, recon], [choice, 1, SR1]], units: [SR1]}
- {event: moved, unit: SR1, path: [[38.8, 58.7], [45.0, 58.0]], markers: 1}
- {event: activated, step: 18, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- event: shot
  firer: GSgt
  target: SR1
  line: [[32.0, 41.3], [45.0, 58.0]]
  weapon: rifle
  effect: wounded
  roll: 2
  tokens: [H, W]
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 19, side: soviet, rolls: [[order, 1, team], [abc, 1, A]], units: [SA]}
- {event: moved, unit: SA, path: [[31.0, 106.0], [35.0, 96.9]]}
- {event: activated, step: 20, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SMG
  line: [[49.8, 47.4], [49.3, 78.2]]
  weapon: sniper
  effect: covered
  cover: [wall, 4, 3, false]
  tokens: [V]
- {event: activated, step: 21, side: soviet, rolls: [[order, 4, sniper], [order, 3, mg]], units: [SMG]}
- event: shot
  firer: SMG
  target: GSn
  line: [[49.3, 78.2], [49.8, 47.4]]
  weapon: mg
  effect: wounded
  roll: 2
  tokens: [V, W]
- {event: activated, step: 22, side: german, rolls: [[order, 3, mg], [order, 4, sniper]]}
- {event: activated, step: 23, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- event: shot
  firer: STk
  target: GTk
  line: [[45.0, 66.0], [45.0, 54.0]]
  weapon: cannon
  effect: armour
  roll: 6
  fatal: true
  armour: true
- {event: activated, step: 25, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[39.2, 117.0], [42.5, 97.3]], manner: helping}
- {event: activated, step: 26, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- event: shot
  firer: GA-3
  target: SMG
  line: [[55.6, 49.0], [49.3, 78.2]]
  weapon: rifle
  effect: covered
  cover: [wall, 4, 1, false]
  tokens: [V]
- {event: activated, step: 27, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- event: shot
  firer: SMG
  target: GA-3
  line: [[49.3, 78.2], [55.6, 49.0]]
  weapon: mg
  effect: covered
  cover: [bocage, 4, 2, false]
  tokens: [V]
- event: shot
  firer: SMG
  target: GSn
  line: [[49.3, 78.2], [49.8, 47.4]]
  weapon: mg
  effect: return-fire
  roll: 4
  tokens: [V, W]
- event: activated
  step: 28
  side: german
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 4, B]]
  units: [GB]
- {event: idle, unit: GB, reason: nothing-to-do}
- {event: activated, step: 29, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- event: shot
  firer: SMG
  target: GA-3
  line: [[49.3, 78.2], [55.6, 49.0]]
  weapon: mg
  effect: killed
  roll: 5
  cover: [bocage, 4, 5, false]
  fatal: true
- event: shot
  firer: SMG
  target: GSn
  line: [[49.3, 78.2], [49.8, 47.4]]
  weapon: mg
  effect: killed
  roll: 5
  fatal: true
- {event: activated, step: 30, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- {event: idle, unit: GA, reason: no-marker}
- {event: activated, step: 31, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 32, side: german, rolls: [[order, 1, team], [abc, 5, C]], units: [GC]}
- {event: moved, unit: GC, path: [[61.7, 26.9], [57.9, 36.2]]}
- {event: activated, step: 33, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: moved, unit: SMG, path: [[49.3, 78.2], [46.3, 68.7]]}
- {event: activated, step: 34, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- {event: activated, step: 35, side: soviet, rolls: [[tank, 6, X]], units: [STk]}
- {event: idle, unit: STk, reason: no-action}
- {event: changed-hands, audience: umpire, objective: Crossroads, side: soviet}
- {event: changed-hands, audience: public, objective: Crossroads, side: soviet}
- {event: changed-hands, audience: public, objective: Farm, side: german}
- {event: changed-hands, audience: german, objective: Crossroads, side: soviet}
- {event: changed-hands, audience: soviet, objective: Crossroads, side: soviet}
