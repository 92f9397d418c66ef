# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GA, plan: {route: [[71.0, 57.0]]}}
- {event: ordered, unit: GR1, plan: {route: [[73.0, 61.0]], rush: true, within: 10.0}}
- {event: ordered, unit: GR2, plan: {route: [[47.0, 60.0]], rush: true, within: 10.0}}
- {event: ordered, unit: SSgt, plan: {route: [[75.0, 61.0]]}}
- {event: activated, step: 1, side: soviet, rolls: [[order, 2, recon], [choice, 1, SR1]], units: [SR1]}
- {event: moved, unit: SR1, path: [[38.4, 73.9], [30.1, 68.4], [21.8, 62.9]], markers: 2}
- {event: activated, step: 2, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: moved, unit: GCmd, path: [[19.6, 54.0], [17.0, 61.0]]}
- event: activated
  step: 3
  side: soviet
  rolls: [[order, 4, sniper], [order, 2, recon], [choice, 2, SR2]]
  units: [SR2]
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 4, side: german, rolls: [[order, 3, mg], [order, 4, sniper]], units: [GSn]}
- {event: moved, unit: GSn, path: [[59.2, 29.8], [54.5, 38.6]]}
- {event: activated, step: 5, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: moved, unit: SCmd, path: [[55.2, 81.2], [61.8, 73.7]]}
- {event: activated, step: 6, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- {event: moved, unit: GSn, path: [[54.5, 38.6], [54.0, 48.4]]}
- {event: activated, step: 7, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: no-marker}
- {event: activated, step: 8, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 9, side: soviet, rolls: [[order, 2, recon], [choice, 1, SR1]], units: [SR1]}
- {event: moved, unit: SR1, path: [[21.8, 62.9], [19.0, 61.0]], markers: 1}
- {event: activated, step: 10, side: german, rolls: [[order, 1, team], [abc, 4, B]], units: [GB]}
- {event: moved, unit: GB, path: [[30.7, 21.3], [32.1, 31.2]]}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 1, M]], units: [STk]}
- {event: moved, unit: STk, path: [[44.0, 86.0], [44.5, 76.0]], markers: 1}
- {event: activated, step: 12, side: german, rolls: [[tank, 3, F]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-target}
- {event: activated, step: 13, side: soviet, rolls: [[order, 1, team], [abc, 6, C]], units: [SC]}
- {event: moved, unit: SC, path: [[21.8, 100.6], [31.5, 98.3]]}
- {event: activated, step: 14, side: german, rolls: [[order, 2, recon], [choice, 2, GR2]], units: [GR2]}
- {event: moved, unit: GR2, path: [[56.6, 35.6], [52.9, 44.9], [49.3, 54.2]], markers: 2}
- {event: activated, step: 15, side: soviet, rolls: [[order, 2, recon], [choice, 2, SR2]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 16, side: german, rolls: [[order, 3, mg], [order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 17, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: moved, unit: SCmd, path: [[61.8, 73.7], [68.4, 66.2]]}
- {event: activated, step: 18, side: german, rolls: [[order, 2, recon], [choice, 1, GR1]], units: [GR1]}
- {event: moved, unit: GR1, path: [[49.8, 45.9], [58.2, 51.4], [66.6, 56.8]], markers: 2}
- {event: activated, step: 19, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: no-marker}
- {event: activated, step: 20, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- event: activated
  step: 21
  side: soviet
  rolls: [[order, 4, sniper], [order, 2, recon], [choice, 1, SR1]]
  units: [SR1]
- event: shot
  firer: SR1
  target: GCmd
  line: [[19.0, 61.0], [17.0, 61.0]]
  weapon: rifle
  effect: covered
  cover: [wood, 4, 2, false]
  tokens: [H]
- {event: activated, step: 22, side: german, rolls: [[order, 1, team], [abc, 2, A]], units: [GA]}
- {event: moved, unit: GA, path: [[62.2, 21.6], [58.5, 30.9]]}
- {event: activated, step: 23, side: soviet, rolls: [[tank, 2, M]], units: [STk]}
- {event: moved, unit: STk, path: [[44.5, 76.0], [45.0, 66.0]], markers: 1}
- {event: activated, step: 24, side: german, rolls: [[tank, 2, M]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-route}
- {event: activated, step: 25, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: moved, unit: SCmd, path: [[68.4, 66.2], [73.0, 61.0]]}
- {event: activated, step: 26, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 27, side: soviet, rolls: [[order, 4, sniper], [order, 3, mg]], units: [SMG]}
- {event: moved, unit: SMG, path: [[59.3, 78.7], [49.3, 78.2]]}
- {event: activated, step: 28, side: german, rolls: [[order, 1, team], [abc, 2, A]], units: [GA]}
- {event: moved, unit: GA, path: [[58.5, 30.9], [54.8, 40.2]]}
- {event: activated, step: 29, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 30, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SMG
  line: [[54.0, 48.4], [49.3, 78.2]]
  weapon: sniper
  effect: wounded
  roll: 2
  cover: [wall, 4, 4, false]
  tokens: [H, W]
- {event: activated, step: 31, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[39.0, 117.0], [42.4, 97.3]], manner: helping}
- {event: activated, step: 32, side: german, rolls: [[order, 2, recon], [choice, 1, GR1]], units: [GR1]}
- {event: moved, unit: GR1, path: [[66.6, 56.8], [73.0, 61.0]], markers: 1}
- {event: activated, step: 33, side: soviet, rolls: [[order, 2, recon], [choice, 2, SR2]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 34, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SR2
  line: [[54.0, 48.4], [57.0, 83.0]]
  weapon: sniper
  effect: covered
  cover: [building, 4, 3, false]
  tokens: [H]
- {event: activated, step: 35, side: soviet, rolls: [[tank, 3, F]], units: [STk]}
- event: shot
  firer: STk
  target: GTk
  line: [[45.0, 66.0], [45.0, 54.0]]
  weapon: cannon
  effect: armour
  roll: 5
  tokens: [V, A]
  armour: true
- {event: activated, step: 36, side: german, rolls: [[tank, 6, X]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-action}
- {event: changed-hands, audience: umpire, objective: Crossroads}
- {event: changed-hands, audience: umpire, objective: Wood}
- {event: changed-hands, audience: public, objective: Crossroads}
- {event: changed-hands, audience: public, objective: Cottage, side: soviet}
- {event: changed-hands, audience: german, objective: Crossroads}
- {event: changed-hands, audience: german, objective: Wood}
- {event: changed-hands, audience: soviet, objective: Crossroads}
- {event: changed-hands, audience: soviet, objective: Wood}
