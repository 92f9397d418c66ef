# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GTk, plan: {route: [[48.0, 65.0]], target_kind: tank}}
- event: activated
  step: 1
  side: soviet
  rolls: [[order, 6, sgt], [order, 3, mg], [order, 1, team], [abc, 1, A], [abc, 2, A], [abc, 5, C]]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 2, side: german}
- event: activated
  step: 3
  side: soviet
  rolls:
  - [order, 6, sgt]
  - [order, 6, sgt]
  - [order, 2, recon]
  - [order, 3, mg]
  - [order, 3, mg]
  - [order, 2, recon]
  - [order, 4, sniper]
  - [order, 2, recon]
  - [order, 4, sniper]
  - [order, 6, sgt]
  - [order, 5, medic]
  - [order, 2, recon]
  - [order, 2, recon]
  - [order, 1, team]
  - [abc, 3, B]
  - [abc, 1, A]
  - [abc, 3, B]
  - [abc, 1, A]
  - [abc, 4, B]
  - [abc, 2, A]
  - [abc, 6, C]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 4, side: german}
- event: activated
  step: 5
  side: soviet
  rolls: [[order, 2, recon], [order, 1, team], [abc, 2, A], [abc, 4, B], [abc, 4, B], [abc, 5, C]]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 6, side: german}
- {event: activated, step: 7, side: soviet, rolls: [[order, 1, team], [abc, 2, A], [abc, 6, C]], units: [SC]}
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 8, side: german}
- event: activated
  step: 9
  side: soviet
  rolls:
  - [order, 6, sgt]
  - [order, 4, sniper]
  - [order, 5, medic]
  - [order, 3, mg]
  - [order, 6, sgt]
  - [order, 3, mg]
  - [order, 2, recon]
  - [order, 4, sniper]
  - [order, 3, mg]
  - [order, 3, mg]
  - [order, 5, medic]
  - [order, 4, sniper]
  - [order, 1, team]
  - [abc, 3, B]
  - [abc, 5, C]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 10, side: german}
- {event: activated, step: 12, side: german, rolls: [[tank, 6, X]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-action}
- event: activated
  step: 13
  side: soviet
  rolls:
  - [order, 6, sgt]
  - [order, 5, medic]
  - [order, 2, recon]
  - [order, 4, sniper]
  - [order, 6, sgt]
  - [order, 4, sniper]
  - [order, 4, sniper]
  - [order, 4, sniper]
  - [order, 2, recon]
  - [order, 1, team]
  - [abc, 3, B]
  - [abc, 2, A]
  - [abc, 2, A]
  - [abc, 5, C]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 14, side: german}
- event: activated
  step: 15
  side: soviet
  rolls:
  - [order, 3, mg]
  - [order, 5, medic]
  - [order, 3, mg]
  - [order, 6, sgt]
  - [order, 1, team]
  - [abc, 4, B]
  - [abc, 1, A]
  - [abc, 4, B]
  - [abc, 2, A]
  - [abc, 3, B]
  - [abc, 2, A]
  - [abc, 2, A]
  - [abc, 5, C]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 16, side: german}
- event: activated
  step: 17
  side: soviet
  rolls: [[order, 3, mg], [order, 3, mg], [order, 1, team], [abc, 6, C]]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 18, side: german}
- event: activated
  step: 19
  side: soviet
  rolls:
  - [order, 5, medic]
  - [order, 4, sniper]
  - [order, 6, sgt]
  - [order, 1, team]
  - [abc, 1, A]
  - [abc, 2, A]
  - [abc, 6, C]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 20, side: german}
- event: activated
  step: 21
  side: soviet
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 4, B], [abc, 1, A], [abc, 5, C]]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 22, side: german}
- {event: activated, step: 24, side: german, rolls: [[tank, 4, F]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-target}
- event: activated
  step: 25
  side: soviet
  rolls: [[order, 5, medic], [order, 1, team], [abc, 2, A], [abc, 4, B], [abc, 3, B], [abc, 1, A], [abc, 6, C]]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 26, side: german}
- event: activated
  step: 27
  side: soviet
  rolls: [[order, 5, medic], [order, 2, recon], [order, 1, team], [abc, 1, A], [abc, 6, C]]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 28, side: german}
- event: activated
  step: 29
  side: soviet
  rolls: [[order, 5, medic], [order, 6, sgt], [order, 3, mg], [order, 1, team], [abc, 2, A], [abc, 6, C]]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 30, side: german}
- event: activated
  step: 31
  side: soviet
  rolls:
  - [order, 1, team]
  - [abc, 3, B]
  - [abc, 4, B]
  - [abc, 1, A]
  - [abc, 2, A]
  - [abc, 3, B]
  - [abc, 4, B]
  - [abc, 4, B]
  - [abc, 6, C]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 32, side: german}
- event: activated
  step: 33
  side: soviet
  rolls:
  - [order, 3, mg]
  - [order, 3, mg]
  - [order, 6, sgt]
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 4, sniper]
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 2, recon]
  - [order, 5, medic]
  - [order, 3, mg]
  - [order, 1, team]
  - [abc, 1, A]
  - [abc, 2, A]
  - [abc, 6, C]
  units: [SC]
- {event: idle, unit: SC, reason: nothing-to-do}
- {event: activated, step: 34, side: german}
- {event: activated, step: 36, side: german, rolls: [[tank, 3, F]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-target}
- {event: changed-hands, audience: public, objective: Crossroads, side: soviet}
- {event: changed-hands, audience: public, objective: Farm, side: german}
