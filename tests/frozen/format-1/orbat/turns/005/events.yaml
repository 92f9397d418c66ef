# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GCmd, plan: {route: [[73.0, 57.0]]}}
- {event: ordered, unit: GC, plan: {route: [[47.0, 58.0]]}}
- {event: ordered, unit: GR1, plan: {route: [[19.0, 59.0]], rush: true, within: 10.0}}
- {event: ordered, unit: GSn, plan: {target_kind: mg}}
- {event: ordered, unit: GMed, plan: {route: [[43.0, 23.0]], helps: true}}
- {event: ordered, unit: SR2, plan: {route: [[43.0, 60.0]], rush: true, within: 10.0}}
- {event: ordered, unit: SSn, plan: {target_kind: mg}}
- {event: ordered, unit: SMed, plan: {route: [[36.0, 102.0]], helps: true}}
- {event: activated, step: 1, side: soviet, rolls: [[order, 4, sniper], [choice, 1, SSn]], units: [SSn]}
- event: shot
  firer: SSn
  target: GCmd
  line: [[20.5, 68.7], [47.0, 61.9]]
  weapon: sniper
  effect: killed
  roll: 5
  fatal: true
- {event: activated, step: 2, side: german, rolls: [[order, 6, sgt]], units: [GSgt]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: activated, step: 3, side: soviet, rolls: [[order, 4, sniper], [choice, 2, SX]], units: [SX]}
- {event: idle, unit: SX, reason: no-marker}
- {event: activated, step: 4, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SMed
  line: [[48.6, 32.1], [47.1, 65.6]]
  weapon: sniper
  effect: grounded
  roll: 3
  tokens: [H, G]
- {event: activated, step: 5, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: moved, unit: SR2, path: [[19.0, 59.0], [29.0, 59.4], [39.0, 59.8]], markers: 2}
- {event: activated, step: 6, side: german, rolls: [[order, 3, mg], [order, 6, sgt]], units: [GSgt]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: activated, step: 7, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: idle, unit: SMed, reason: grounded}
- {event: activated, step: 8, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SR2
  line: [[48.6, 32.1], [39.0, 59.8]]
  weapon: sniper
  effect: killed
  roll: 5
  fatal: true
- {event: marker-removed, unit: SR2, at: [39.0, 59.8]}
- {event: activated, step: 9, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: moved, unit: SSgt, path: [[40.0, 92.4], [49.2, 88.4], [57.0, 85.0]], markers: 2}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 10, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SMed
  line: [[48.6, 32.1], [47.1, 65.6]]
  weapon: sniper
  effect: wounded
  roll: 2
  tokens: [H, W]
- {event: activated, step: 11, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- event: shot
  firer: STk
  target: GTk
  line: [[45.0, 66.0], [45.5, 44.0]]
  weapon: cannon
  effect: armour
  roll: 4
  tokens: [V, A]
  armour: true
- {event: activated, step: 12, side: german, rolls: [[tank, 6, X]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-action}
- event: activated
  step: 13
  side: soviet
  rolls: [[order, 5, medic], [order, 1, team], [abc, 2, A]]
  units: [SA]
- {event: moved, unit: SA, path: [[24.8, 98.3], [23.6, 88.4]]}
- {event: activated, step: 14, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[22.5, 54.6], [31.6, 50.5]], manner: carrying}
- {event: activated, step: 15, side: soviet, rolls: [[order, 4, sniper], [choice, 1, SSn]], units: [SSn]}
- event: shot
  firer: SSn
  target: GMed
  line: [[20.5, 68.7], [31.6, 50.5]]
  weapon: sniper
  effect: covered
  cover: [wood, 4, 3, false]
  tokens: [H]
- {event: activated, step: 16, side: german, rolls: [[order, 6, sgt]], units: [GSgt]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: activated, step: 17, side: soviet, rolls: [[order, 4, sniper], [choice, 1, SSn]], units: [SSn]}
- event: shot
  firer: SSn
  target: GMed
  line: [[20.5, 68.7], [31.6, 50.5]]
  weapon: sniper
  effect: covered
  cover: [wood, 4, 3, false]
  tokens: [H]
- {event: activated, step: 18, side: german, rolls: [[order, 1, team], [abc, 3, B]], units: [GB]}
- {event: moved, unit: GB, path: [[33.0, 37.0], [26.9, 44.9]]}
- {event: activated, step: 19, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- event: shot
  firer: SSgt
  target: GR1
  line: [[57.0, 85.0], [47.0, 58.0]]
  weapon: rifle
  effect: miss
  roll: 1
  tokens: [V]
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 20, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SCmd
  line: [[48.6, 32.1], [73.0, 59.0]]
  weapon: sniper
  effect: covered
  cover: [building, 4, 3, false]
  tokens: [H]
- {event: activated, step: 21, side: soviet, rolls: [[order, 2, recon], [order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 22, side: german, rolls: [[order, 6, sgt]], units: [GSgt]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: activated, step: 23, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- event: shot
  firer: STk
  target: GTk
  line: [[45.0, 66.0], [45.5, 44.0]]
  weapon: cannon
  effect: ricochet
  roll: 2
  tokens: [V, A, R]
  armour: true
- {event: activated, step: 24, side: german, units: [GTk]}
- {event: idle, unit: GTk, reason: ricochet}
- {event: activated, step: 25, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 26, side: german, rolls: [[order, 1, team], [abc, 5, C]], units: [GC]}
- {event: moved, unit: GC, path: [[48.7, 29.3], [50.0, 36.2]]}
- {event: activated, step: 27, side: soviet, rolls: [[order, 4, sniper], [choice, 1, SSn]], units: [SSn]}
- event: shot
  firer: SSn
  target: GMed
  line: [[20.5, 68.7], [31.6, 50.5]]
  weapon: sniper
  effect: grounded
  roll: 3
  cover: [wood, 4, 4, false]
  tokens: [H, G]
- {event: activated, step: 28, side: german, rolls: [[order, 2, recon]], units: [GR1]}
- {event: moved, unit: GR1, path: [[47.0, 58.0], [37.0, 58.4], [27.0, 58.7]], markers: 2}
- event: activated
  step: 29
  side: soviet
  rolls: [[order, 5, medic], [order, 4, sniper], [choice, 2, SX]]
  units: [SX]
- {event: idle, unit: SX, reason: no-marker}
- {event: activated, step: 30, side: german, rolls: [[order, 2, recon]], units: [GR1]}
- {event: moved, unit: GR1, path: [[27.0, 58.7], [19.0, 59.0]], markers: 1}
- {event: activated, step: 31, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: nothing-to-do}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 32, side: german, rolls: [[order, 6, sgt]], units: [GSgt]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: activated, step: 33, side: soviet, rolls: [[order, 4, sniper], [choice, 2, SX]], units: [SX]}
- {event: idle, unit: SX, reason: no-marker}
- {event: activated, step: 34, side: german, rolls: [[order, 1, team], [abc, 6, C]], units: [GC]}
- {event: moved, unit: GC, path: [[50.0, 36.2], [46.4, 44.4]]}
- {event: activated, step: 35, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- event: shot
  firer: STk
  target: GTk
  line: [[45.0, 66.0], [45.5, 44.0]]
  weapon: cannon
  effect: miss
  roll: 1
  tokens: [V, A]
  armour: true
- {event: activated, step: 36, side: german, rolls: [[tank, 6, X]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-action}
- {event: changed-hands, audience: umpire, objective: Crossroads, side: soviet}
- {event: changed-hands, audience: umpire, objective: Wood, side: german}
- {event: changed-hands, audience: public, objective: Crossroads}
- {event: changed-hands, audience: public, objective: Station, side: soviet}
- {event: changed-hands, audience: public, objective: Cottage, side: soviet}
- {event: changed-hands, audience: german, objective: Crossroads, side: soviet}
- {event: changed-hands, audience: german, objective: Wood, side: german}
- {event: changed-hands, audience: soviet, objective: Crossroads, side: soviet}
- {event: changed-hands, audience: soviet, objective: Wood, side: german}
