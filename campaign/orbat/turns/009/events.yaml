# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- event: activated
  step: 1
  side: soviet
  rolls: [[order, 5, medic], [order, 4, sniper], [order, 1, team], [abc, 5, C]]
  units: [SC]
- {event: moved, unit: SC, path: [[36.6, 58.9], [46.6, 58.1]]}
- {event: activated, step: 2, side: german}
- event: activated
  step: 3
  side: soviet
  rolls: [[order, 3, mg], [order, 3, mg], [order, 5, medic], [order, 1, team], [abc, 1, A], [abc, 2, A], [abc, 4, B]]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 4, side: german}
- {event: activated, step: 5, side: soviet, rolls: [[order, 1, team], [abc, 5, C]], units: [SC]}
- {event: moved, unit: SC, path: [[37.9, 57.4], [47.9, 56.8]], manner: closing-up}
- {event: activated, step: 6, side: german}
- event: activated
  step: 7
  side: soviet
  rolls:
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 3, mg]
  - [order, 6, sgt]
  - [order, 3, mg]
  - [order, 5, medic]
  - [order, 2, recon]
  - [order, 1, team]
  - [abc, 5, C]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 8, side: german}
- event: activated
  step: 9
  side: soviet
  rolls:
  - [order, 5, medic]
  - [order, 6, sgt]
  - [order, 3, mg]
  - [order, 4, sniper]
  - [order, 3, mg]
  - [order, 3, mg]
  - [order, 6, sgt]
  - [order, 1, team]
  - [abc, 1, A]
  - [abc, 3, B]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 10, side: german}
- {event: activated, step: 12, side: german, rolls: [[tank, 6, X]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-action}
- event: activated
  step: 13
  side: soviet
  rolls: [[order, 6, sgt], [order, 3, mg], [order, 1, team], [abc, 1, A], [abc, 4, B]]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 14, side: german}
- event: activated
  step: 15
  side: soviet
  rolls: [[order, 6, sgt], [order, 2, recon], [order, 5, medic], [order, 1, team], [abc, 1, A], [abc, 4, B]]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 16, side: german}
- event: activated
  step: 17
  side: soviet
  rolls:
  - [order, 2, recon]
  - [order, 4, sniper]
  - [order, 3, mg]
  - [order, 4, sniper]
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 6, sgt]
  - [order, 5, medic]
  - [order, 1, team]
  - [abc, 5, C]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 18, side: german}
- event: activated
  step: 19
  side: soviet
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 3, B]]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 20, side: german}
- event: activated
  step: 21
  side: soviet
  rolls:
  - [order, 3, mg]
  - [order, 3, mg]
  - [order, 2, recon]
  - [order, 4, sniper]
  - [order, 5, medic]
  - [order, 4, sniper]
  - [order, 3, mg]
  - [order, 1, team]
  - [abc, 2, A]
  - [abc, 3, B]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 22, side: german}
- {event: activated, step: 24, side: german, rolls: [[tank, 4, F]], units: [GTk]}
- event: shot
  firer: GTk
  target: SB-3
  line: [[55.0, 78.0], [55.8, 84.3]]
  weapon: tank-mg
  effect: wounded
  roll: 6
  cover: [building, 4, 5, true]
  tokens: [V, W]
- event: shot
  firer: GTk
  target: SMG
  line: [[55.0, 78.0], [57.4, 77.0]]
  weapon: tank-mg
  effect: killed
  roll: 5
  fatal: true
- event: shot
  firer: GTk
  target: SB-1
  line: [[55.0, 78.0], [55.8, 81.7]]
  weapon: tank-mg
  effect: covered
  cover: [building, 4, 2, true]
  tokens: [V, W]
- event: shot
  firer: GTk
  target: SB-2
  line: [[55.0, 78.0], [58.4, 81.7]]
  weapon: tank-mg
  effect: covered
  cover: [building, 4, 3, true]
  tokens: [V, W]
- event: shot
  firer: GTk
  target: SB-4
  line: [[55.0, 78.0], [58.4, 84.3]]
  weapon: tank-mg
  effect: covered
  cover: [building, 4, 2, true]
  tokens: [V, W]
- event: activated
  step: 25
  side: soviet
  rolls:
  - [order, 2, recon]
  - [order, 6, sgt]
  - [order, 6, sgt]
  - [order, 2, recon]
  - [order, 5, medic]
  - [order, 3, mg]
  - [order, 5, medic]
  - [order, 1, team]
  - [abc, 4, B]
  - [abc, 6, C]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 26, side: german}
- event: activated
  step: 27
  side: soviet
  rolls:
  - [order, 6, sgt]
  - [order, 6, sgt]
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 1, team]
  - [abc, 3, B]
  - [abc, 4, B]
  - [abc, 2, A]
  - [abc, 6, C]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 28, side: german}
- event: activated
  step: 29
  side: soviet
  rolls: [[order, 1, team], [abc, 1, A], [abc, 1, A], [abc, 3, B], [abc, 2, A], [abc, 6, C]]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 30, side: german}
- event: activated
  step: 31
  side: soviet
  rolls: [[order, 1, team], [abc, 1, A], [abc, 1, A], [abc, 6, C]]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 32, side: german}
- event: activated
  step: 33
  side: soviet
  rolls: [[order, 2, recon], [order, 1, team], [abc, 1, A], [abc, 6, C]]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 34, side: german}
- {event: activated, step: 36, side: german, rolls: [[tank, 2, M]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-route}
- {event: changed-hands, audience: umpire, objective: Cottage, side: german}
- {event: changed-hands, audience: public, objective: Cottage, side: german}
- {event: changed-hands, audience: german, objective: Cottage, side: german}
- {event: changed-hands, audience: soviet, objective: Cottage, side: german}
