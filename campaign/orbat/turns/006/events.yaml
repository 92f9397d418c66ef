# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GA, plan: {route: [[57.0, 85.0]]}}
- {event: ordered, unit: GR2, plan: {route: [[59.0, 85.0]], rush: true, within: 10.0}}
- {event: ordered, unit: GTk, plan: {route: [[50.0, 60.0]], target_kind: tank}}
- {event: ordered, unit: SSgt, plan: {route: [[71.0, 59.0]]}}
- {event: activated, step: 1, side: soviet, rolls: [[order, 1, team], [abc, 4, B]], units: [SB]}
- {event: moved, unit: SB, path: [[56.3, 89.3], [57.1, 83.0]]}
- {event: activated, step: 2, side: german, rolls: [[order, 1, team], [abc, 5, C]], units: [GC]}
- {event: moved, unit: GC, path: [[61.7, 26.9], [57.9, 36.2]]}
- event: activated
  step: 3
  side: soviet
  rolls: [[order, 4, sniper], [order, 2, recon], [order, 1, team], [abc, 6, C]]
  units: [SC]
- {event: moved, unit: SC, path: [[44.4, 83.8], [37.0, 77.0]]}
- {event: activated, step: 4, side: german, rolls: [[order, 1, team], [abc, 5, C]], units: [GC]}
- {event: moved, unit: GC, path: [[57.9, 36.2], [53.0, 44.9]]}
- {event: activated, step: 5, side: soviet, rolls: [[order, 3, mg], [order, 1, team], [abc, 2, A]], units: [SA]}
- {event: moved, unit: SA, path: [[44.2, 81.1], [38.9, 72.7]]}
- {event: activated, step: 6, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- {event: moved, unit: GA, path: [[69.9, 58.8], [61.2, 63.8]]}
- event: activated
  step: 7
  side: soviet
  rolls: [[order, 5, medic], [order, 5, medic], [order, 4, sniper], [order, 5, medic], [order, 1, team], [abc, 6, C]]
  units: [SC]
- {event: moved, unit: SC, path: [[37.0, 77.0], [28.7, 71.5]]}
- {event: activated, step: 8, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- {event: activated, step: 9, side: soviet, rolls: [[order, 3, mg], [order, 1, team], [abc, 4, B]], units: [SB]}
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 10, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- {event: moved, unit: GA, path: [[61.2, 63.8], [53.8, 66.4]]}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- event: shot
  firer: STk
  target: GTk
  line: [[45.0, 66.0], [68.0, 58.0]]
  weapon: cannon
  effect: ricochet
  roll: 2
  tokens: [V, A, R]
  armour: true
- {event: activated, step: 12, side: german, units: [GTk]}
- {event: idle, unit: GTk, reason: ricochet}
- event: activated
  step: 13
  side: soviet
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 2, A]]
  units: [SA]
- event: shot
  firer: SA-1
  target: GSn
  line: [[37.6, 71.4], [54.0, 48.4]]
  weapon: rifle
  effect: grounded
  roll: 3
  cover: [bocage, 4, 4, false]
  tokens: [V, G]
- event: shot
  firer: SA-2
  target: GSn
  line: [[40.2, 71.4], [54.0, 48.4]]
  weapon: rifle
  effect: miss
  roll: 1
  cover: [bocage, 4, 5, false]
  tokens: [V, G]
- event: shot
  firer: SA-4
  target: GSn
  line: [[40.2, 74.0], [54.0, 48.4]]
  weapon: rifle
  effect: return-fire
  roll: 4
  cover: [bocage, 4, 6, false]
  tokens: [V, G]
- {event: activated, step: 14, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- event: activated
  step: 15
  side: soviet
  rolls: [[order, 3, mg], [order, 3, mg], [order, 5, medic], [order, 5, medic], [order, 2, recon], [order, 6, sgt]]
  units: [SSgt]
- {event: moved, unit: SSgt, path: [[57.0, 81.0], [62.4, 72.6], [67.7, 64.1]], markers: 2}
- event: activated
  step: 16
  side: german
  rolls: [[order, 3, mg], [order, 3, mg], [order, 1, team], [abc, 3, B]]
  units: [GB]
- {event: idle, unit: GB, reason: nothing-to-do}
- event: activated
  step: 17
  side: soviet
  rolls: [[order, 5, medic], [order, 3, mg], [order, 4, sniper], [order, 1, team], [abc, 3, B]]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 18, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- {event: idle, unit: GSn, reason: grounded}
- {event: activated, step: 19, side: soviet, rolls: [[order, 3, mg], [order, 6, sgt]], units: [SSgt]}
- event: shot
  firer: SSgt
  target: GSn
  line: [[67.7, 64.1], [54.0, 48.4]]
  weapon: rifle
  effect: covered
  cover: [bocage, 4, 3, false]
  tokens: [V]
- {event: activated, step: 20, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- event: activated
  step: 21
  side: soviet
  rolls: [[order, 5, medic], [order, 3, mg], [order, 3, mg], [order, 1, team], [abc, 3, B]]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 22, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SSgt
  line: [[54.0, 48.4], [67.7, 64.1]]
  weapon: sniper
  effect: miss
  roll: 1
  tokens: [V]
- {event: activated, step: 23, side: soviet, rolls: [[tank, 3, F]], units: [STk]}
- event: shot
  firer: STk
  target: GTk
  line: [[45.0, 66.0], [68.0, 58.0]]
  weapon: cannon
  effect: ricochet
  roll: 2
  tokens: [V, A, R]
  armour: true
- {event: activated, step: 24, side: german, units: [GTk]}
- {event: idle, unit: GTk, reason: ricochet}
- event: activated
  step: 25
  side: soviet
  rolls: [[order, 3, mg], [order, 5, medic], [order, 6, sgt]]
  units: [SSgt]
- event: shot
  firer: SSgt
  target: GSn
  line: [[67.7, 64.1], [54.0, 48.4]]
  weapon: rifle
  effect: covered
  cover: [bocage, 4, 1, false]
  tokens: [V]
- {event: activated, step: 26, side: german, rolls: [[order, 1, team], [abc, 5, C]], units: [GC]}
- {event: moved, unit: GC, path: [[53.0, 44.9], [50.2, 54.5]]}
- {event: activated, step: 27, side: soviet, rolls: [[order, 1, team], [abc, 2, A]], units: [SA]}
- event: shot
  firer: SA-1
  target: GSn
  line: [[37.6, 71.4], [54.0, 48.4]]
  weapon: rifle
  effect: wounded
  roll: 6
  cover: [bocage, 4, 6, false]
  tokens: [V, W]
- event: activated
  step: 28
  side: german
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 6, C]]
  units: [GC]
- event: shot
  firer: GC-1
  target: SA-2
  line: [[48.9, 53.2], [40.2, 71.4]]
  weapon: rifle
  effect: grounded
  roll: 3
  tokens: [V, G]
- event: shot
  firer: GC-2
  target: SSgt
  line: [[51.5, 53.2], [67.7, 64.1]]
  weapon: rifle
  effect: wounded
  roll: 6
  tokens: [V, W]
- event: shot
  firer: GC-3
  target: SA-2
  line: [[48.9, 55.8], [40.2, 71.4]]
  weapon: rifle
  effect: wounded
  roll: 6
  tokens: [V, W]
- event: shot
  firer: GC-4
  target: SA-1
  line: [[51.5, 55.8], [37.6, 71.4]]
  weapon: rifle
  effect: wounded
  roll: 2
  cover: [bocage, 4, 5, false]
  tokens: [V, W]
- event: activated
  step: 29
  side: soviet
  rolls:
  - [order, 2, recon]
  - [order, 6, sgt]
  - [order, 2, recon]
  - [order, 3, mg]
  - [order, 2, recon]
  - [order, 3, mg]
  - [order, 3, mg]
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 3, mg]
  - [order, 2, recon]
  - [order, 6, sgt]
  - [order, 6, sgt]
  - [order, 1, team]
  - [abc, 1, A]
  units: [SA]
- event: shot
  firer: SA-3
  target: GC-4
  line: [[37.6, 74.0], [51.5, 55.8]]
  weapon: rifle
  effect: wounded
  roll: 6
  tokens: [V, W]
- event: shot
  firer: SA-4
  target: GC-3
  line: [[40.2, 74.0], [48.9, 55.8]]
  weapon: rifle
  effect: grounded
  roll: 3
  tokens: [V, G]
- {event: activated, step: 30, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[52.0, 20.0], [53.4, 40.0]], manner: helping}
- {event: activated, step: 31, side: soviet, rolls: [[order, 1, team], [abc, 2, A]], units: [SA]}
- event: shot
  firer: SA-4
  target: GC-3
  line: [[40.2, 74.0], [48.9, 55.8]]
  weapon: rifle
  effect: grounded
  roll: 3
  tokens: [V, G]
- {event: activated, step: 32, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- event: shot
  firer: GA-1
  target: SA-4
  line: [[52.5, 65.1], [40.2, 74.0]]
  weapon: rifle
  effect: wounded
  roll: 6
  tokens: [V, W]
- event: shot
  firer: GA-2
  target: SA-3
  line: [[55.1, 65.1], [37.6, 74.0]]
  weapon: rifle
  effect: return-fire
  roll: 4
  cover: [bocage, 4, 5, false]
  tokens: [V]
- event: shot
  firer: SA-3
  target: GA-2
  line: [[37.6, 74.0], [55.1, 65.1]]
  weapon: rifle
  effect: return-fire
  roll: 4
  tokens: [V]
  returned: true
- event: shot
  firer: GA-3
  target: SA-3
  line: [[52.5, 67.7], [37.6, 74.0]]
  weapon: rifle
  effect: covered
  cover: [bocage, 4, 3, false]
  tokens: [V]
- event: shot
  firer: GA-4
  target: SA-3
  line: [[55.1, 67.7], [37.6, 74.0]]
  weapon: rifle
  effect: wounded
  roll: 2
  cover: [bocage, 4, 4, false]
  tokens: [V, W]
- {event: activated, step: 33, side: soviet, rolls: [[order, 1, team], [abc, 3, B]], units: [SB]}
- event: shot
  firer: SB-1
  target: GA-4
  line: [[55.8, 81.7], [55.1, 67.7]]
  weapon: rifle
  effect: wounded
  roll: 6
  tokens: [V, W]
- event: shot
  firer: SB-2
  target: GA-3
  line: [[58.4, 81.7], [52.5, 67.7]]
  weapon: rifle
  effect: miss
  roll: 1
  tokens: [V]
- event: shot
  firer: SB-3
  target: GA-3
  line: [[55.8, 84.3], [52.5, 67.7]]
  weapon: rifle
  effect: wounded
  roll: 2
  tokens: [V, W]
- event: shot
  firer: SB-4
  target: GA-2
  line: [[58.4, 84.3], [55.1, 65.1]]
  weapon: rifle
  effect: grounded
  roll: 3
  tokens: [V, G]
- {event: activated, step: 34, side: german, rolls: [[order, 2, recon]], units: [GR2]}
- {event: moved, unit: GR2, path: [[47.0, 60.0], [51.3, 69.0], [55.6, 78.0]], markers: 2}
- {event: activated, step: 35, side: soviet, rolls: [[tank, 1, M]], units: [STk]}
- {event: idle, unit: STk, reason: no-route}
- {event: activated, step: 36, side: german, rolls: [[tank, 6, X]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-action}
- {event: changed-hands, audience: umpire, objective: Cottage}
- {event: changed-hands, audience: german, objective: Cottage}
- {event: changed-hands, audience: soviet, objective: Cottage}
