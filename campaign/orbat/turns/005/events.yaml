# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GR2, plan: {route: [[47.0, 60.0]], within: 10.0}}
- {event: ordered, unit: GSn, plan: {target_kind: sniper}}
- {event: ordered, unit: SCmd, plan: {route: [[35.0, 37.0]]}}
- {event: ordered, unit: SSgt, plan: {route: [[57.0, 81.0]]}}
- {event: ordered, unit: SR2, plan: {route: [[47.0, 58.0]], rush: true, within: 10.0}}
- {event: ordered, unit: SMed, plan: {route: [[44.0, 106.0]], helps: true}}
- {event: activated, step: 1, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: moved, unit: SCmd, path: [[73.0, 61.0], [64.5, 55.7]]}
- {event: activated, step: 2, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SMed
  line: [[54.0, 48.4], [62.1, 68.2]]
  weapon: sniper
  effect: grounded
  roll: 3
  cover: [wood, 4, 6, false]
  tokens: [H, G]
- event: activated
  step: 3
  side: soviet
  rolls: [[order, 4, sniper], [order, 4, sniper], [order, 5, medic]]
  units: [SMed]
- {event: idle, unit: SMed, reason: grounded}
- {event: activated, step: 4, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SMed
  line: [[54.0, 48.4], [62.1, 68.2]]
  weapon: sniper
  effect: grounded
  roll: 3
  cover: [wood, 4, 6, false]
  tokens: [H, G]
- event: activated
  step: 5
  side: soviet
  rolls: [[order, 3, mg], [order, 3, mg], [order, 1, team], [abc, 5, C]]
  units: [SC]
- {event: moved, unit: SC, path: [[39.8, 92.7], [44.4, 83.8]]}
- {event: activated, step: 6, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: moved, unit: GSgt, path: [[43.0, 24.6], [37.5, 32.9], [32.0, 41.3]]}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 7, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: moved, unit: SR2, path: [[57.0, 83.0], [53.3, 73.7], [49.6, 64.4]], markers: 2}
- {event: activated, step: 8, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 9, side: soviet, rolls: [[order, 3, mg], [order, 2, recon]], units: [SR2]}
- {event: moved, unit: SR2, path: [[49.6, 64.4], [47.0, 58.0]], markers: 1}
- {event: activated, step: 10, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 6, X]], units: [STk]}
- {event: idle, unit: STk, reason: no-action}
- {event: activated, step: 12, side: german, rolls: [[tank, 4, F]], units: [GTk]}
- event: shot
  firer: GTk
  target: STk
  line: [[64.7, 57.4], [45.0, 66.0]]
  weapon: cannon
  effect: track
  roll: 3
  tokens: [V, T]
  armour: true
- {event: activated, step: 13, side: soviet, rolls: [[order, 3, mg], [order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: moved, unit: SCmd, path: [[64.5, 55.7], [56.1, 50.3]]}
- {event: activated, step: 14, side: german, rolls: [[order, 3, mg], [order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SCmd
  line: [[54.0, 48.4], [56.1, 50.3]]
  weapon: sniper
  effect: grounded
  roll: 3
  tokens: [H, G]
- {event: activated, step: 15, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- event: shot
  firer: SR2
  target: GR2
  line: [[47.0, 58.0], [49.3, 54.2]]
  weapon: rifle
  effect: miss
  roll: 1
  tokens: [H]
- {event: activated, step: 16, side: german, rolls: [[order, 2, recon]], units: [GR2]}
- event: shot
  firer: GR2
  target: SR2
  line: [[49.3, 54.2], [47.0, 58.0]]
  weapon: rifle
  effect: wounded
  roll: 6
  tokens: [V, W]
- {event: activated, step: 17, side: soviet, rolls: [[order, 1, team], [abc, 2, A]], units: [SA]}
- {event: moved, unit: SA, path: [[35.0, 96.9], [40.9, 88.9]]}
- {event: activated, step: 18, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 19, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: grounded}
- {event: activated, step: 20, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SCmd
  line: [[54.0, 48.4], [56.1, 50.3]]
  weapon: sniper
  effect: killed
  roll: 5
  fatal: true
- {event: activated, step: 21, side: soviet, rolls: [[order, 1, team], [abc, 4, B]], units: [SB]}
- {event: moved, unit: SB, path: [[58.4, 99.1], [56.3, 89.3]]}
- {event: activated, step: 22, side: german, rolls: [[order, 2, recon]], units: [GR2]}
- {event: moved, unit: GR2, path: [[49.3, 54.2], [47.0, 60.0]], markers: 1}
- {event: activated, step: 23, side: soviet, rolls: [[track, 6, mended], [tank, 3, F]], units: [STk]}
- event: shot
  firer: STk
  target: GTk
  line: [[45.0, 66.0], [64.7, 57.4]]
  weapon: cannon
  effect: ricochet
  roll: 2
  tokens: [V, A, R]
  armour: true
- {event: activated, step: 24, side: german, units: [GTk]}
- {event: idle, unit: GTk, reason: ricochet}
- {event: activated, step: 25, side: soviet, rolls: [[order, 2, recon], [order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: grounded}
- {event: activated, step: 26, side: german, rolls: [[order, 1, team], [abc, 2, A]], units: [GA]}
- {event: moved, unit: GA, path: [[61.5, 54.9], [69.9, 58.8]]}
- {event: activated, step: 27, side: soviet, rolls: [[order, 1, team], [abc, 1, A]], units: [SA]}
- {event: moved, unit: SA, path: [[40.9, 88.9], [44.2, 81.1]]}
- {event: activated, step: 28, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 29, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[62.1, 68.2], [57.4, 77.0]], manner: carrying}
- {event: activated, step: 30, side: german, rolls: [[order, 3, mg], [order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- {event: activated, step: 31, side: soviet, rolls: [[order, 2, recon], [order, 6, sgt]], units: [SSgt]}
- {event: moved, unit: SSgt, path: [[47.4, 95.6], [52.9, 87.2], [57.0, 81.0]]}
- {event: activated, step: 32, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 33, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: activated, step: 34, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SMed
  line: [[54.0, 48.4], [57.4, 77.0]]
  weapon: sniper
  effect: wounded
  roll: 6
  cover: [wall, 4, 6, false]
  tokens: [H, W]
- {event: activated, step: 35, side: soviet, rolls: [[tank, 6, X]], units: [STk]}
- {event: idle, unit: STk, reason: no-action}
- {event: activated, step: 36, side: german, rolls: [[tank, 5, MF]], units: [GTk]}
- {event: moved, unit: GTk, path: [[64.7, 57.4], [68.0, 58.0]], markers: 1}
- event: shot
  firer: GTk
  target: STk
  line: [[68.0, 58.0], [45.0, 66.0]]
  weapon: cannon
  effect: armour
  roll: 6
  tokens: [V, A]
  armour: true
- {event: changed-hands, audience: umpire, objective: Station, side: german}
- {event: changed-hands, audience: public, objective: Station, side: german}
- {event: changed-hands, audience: german, objective: Station, side: german}
- {event: changed-hands, audience: soviet, objective: Station, side: german}
