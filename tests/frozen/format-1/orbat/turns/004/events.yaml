# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GCmd, plan: {}}
- {event: ordered, unit: GSgt, plan: {route: [[75.0, 61.0]]}}
- {event: ordered, unit: GB, plan: {route: [[17.0, 59.0]]}}
- {event: ordered, unit: GR1, plan: {route: [[47.0, 58.0]], within: 10.0}}
- {event: ordered, unit: GMG, plan: {}}
- {event: ordered, unit: GSn, plan: {target_kind: recon}}
- {event: ordered, unit: SSgt, plan: {route: [[57.0, 85.0]]}}
- {event: ordered, unit: SR2, plan: {within: 10.0, target_kind: sniper}}
- {event: ordered, unit: SMed, plan: {route: [[36.0, 105.0]], helps: true}}
- {event: activated, step: 1, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[45.2, 77.4], [47.1, 65.6]], manner: helping}
- {event: tended, unit: SMed, stand: SR1, roll: 6, effect: healed}
- {event: activated, step: 2, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SR1
  line: [[48.6, 32.1], [47.1, 65.6]]
  weapon: sniper
  effect: killed
  roll: 5
  fatal: true
- {event: marker-removed, unit: SR1, at: [47.1, 65.6]}
- {event: activated, step: 3, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- event: shot
  firer: SR2
  target: GMG
  line: [[19.0, 59.0], [19.3, 58.2]]
  weapon: rifle
  effect: wounded
  roll: 2
  cover: [wood, 4, 4, false]
  tokens: [H, W]
- {event: activated, step: 4, side: german, rolls: [[order, 3, mg], [order, 1, team], [abc, 1, A]], units: [GA]}
- {event: moved, unit: GA, path: [[55.7, 23.4], [49.7, 31.4]]}
- {event: activated, step: 5, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 6, side: german, rolls: [[order, 2, recon], [choice, 1, GR1]], units: [GR1]}
- {event: moved, unit: GR1, path: [[31.0, 35.0], [36.7, 43.2], [42.4, 51.4]], markers: 2}
- {event: activated, step: 7, side: soviet, rolls: [[order, 1, team], [abc, 5, C]], units: [SC]}
- {event: moved, unit: SC, path: [[20.2, 90.7], [18.6, 80.8]]}
- {event: activated, step: 8, side: german, rolls: [[order, 3, mg], [order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 9, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- event: shot
  firer: SR2
  target: GR2
  line: [[19.0, 59.0], [22.5, 54.6]]
  weapon: rifle
  effect: wounded
  roll: 2
  tokens: [H, W]
- {event: activated, step: 10, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[45.0, 14.0], [35.3, 31.5]], manner: helping}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 1, M]], units: [STk]}
- {event: idle, unit: STk, reason: no-route}
- {event: activated, step: 12, side: german, rolls: [[tank, 4, F]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-target}
- {event: activated, step: 13, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 14, side: german, rolls: [[order, 3, mg], [order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 15, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- event: activated
  step: 16
  side: german
  rolls: [[order, 3, mg], [order, 3, mg], [order, 2, recon]]
  units: [GR1]
- {event: moved, unit: GR1, path: [[42.4, 51.4], [47.0, 58.0]], markers: 1}
- {event: activated, step: 17, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 18, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SMed
  line: [[48.6, 32.1], [47.1, 65.6]]
  weapon: sniper
  effect: return-fire
  roll: 4
  tokens: [H]
- {event: activated, step: 19, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 20, side: german, rolls: [[order, 1, team], [abc, 6, C]], units: [GC]}
- {event: moved, unit: GC, path: [[56.1, 22.9], [48.7, 29.3]]}
- {event: activated, step: 21, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 22, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SMed
  line: [[48.6, 32.1], [47.1, 65.6]]
  weapon: sniper
  effect: return-fire
  roll: 4
  tokens: [H]
- {event: activated, step: 23, side: soviet, rolls: [[tank, 2, M]], units: [STk]}
- {event: idle, unit: STk, reason: no-route}
- {event: activated, step: 24, side: german, rolls: [[tank, 4, F]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-target}
- {event: activated, step: 25, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 26, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[35.3, 31.5], [25.6, 49.0]], manner: helping}
- {event: activated, step: 27, side: soviet, rolls: [[order, 4, sniper], [choice, 1, SSn]], units: [SSn]}
- {event: moved, unit: SSn, path: [[21.2, 78.7], [20.5, 68.7]]}
- {event: activated, step: 28, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SMed
  line: [[48.6, 32.1], [47.1, 65.6]]
  weapon: sniper
  effect: return-fire
  roll: 4
  tokens: [H]
- {event: activated, step: 29, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 30, side: german, rolls: [[order, 3, mg], [order, 2, recon]], units: [GR1]}
- event: shot
  firer: GR1
  target: SMed
  line: [[47.0, 58.0], [47.1, 65.6]]
  weapon: rifle
  effect: grounded
  roll: 3
  tokens: [H, G]
- {event: activated, step: 31, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 32, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: moved, unit: GSgt, path: [[43.0, 24.6], [49.6, 32.1], [56.2, 39.6]]}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 33, side: soviet, rolls: [[order, 4, sniper], [choice, 2, SX]], units: [SX]}
- {event: idle, unit: SX, reason: no-marker}
- {event: activated, step: 34, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[25.6, 49.0], [22.5, 54.6]], manner: helping}
- {event: tended, unit: GMed, stand: GR2, roll: 4, effect: carried}
- {event: activated, step: 35, side: soviet, rolls: [[tank, 1, M]], units: [STk]}
- {event: idle, unit: STk, reason: no-route}
- {event: activated, step: 36, side: german, rolls: [[tank, 3, F]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-target}
- {event: changed-hands, audience: umpire, objective: Wood, side: soviet}
- {event: changed-hands, audience: public, objective: Crossroads, side: german}
- {event: changed-hands, audience: public, objective: Wood, side: soviet}
- {event: changed-hands, audience: german, objective: Wood, side: soviet}
- {event: changed-hands, audience: soviet, objective: Wood, side: soviet}
