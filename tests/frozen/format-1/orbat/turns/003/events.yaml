# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GCmd, plan: {route: [[47.0, 62.0]]}}
- {event: ordered, unit: GR1, plan: {route: [[47.0, 58.0]], rush: true, within: 10.0}}
- {event: ordered, unit: GR2, plan: {route: [[19.0, 59.0]], rush: true, within: 10.0}}
- {event: ordered, unit: GMG, plan: {route: [[15.0, 63.0]]}}
- {event: ordered, unit: GSn, plan: {target_kind: mg}}
- {event: ordered, unit: GMed, plan: {route: [[45.0, 14.0]], helps: true}}
- {event: ordered, unit: SSgt, plan: {route: [[17.0, 59.0]]}}
- {event: ordered, unit: SMG, plan: {}}
- {event: ordered, unit: SX, plan: {route: [[15.0, 59.0]]}}
- {event: activated, step: 1, side: soviet, rolls: [[order, 4, sniper], [choice, 1, SSn]], units: [SSn]}
- {event: idle, unit: SSn, reason: no-marker}
- {event: activated, step: 2, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[51.0, 3.0], [46.2, 11.8], [45.0, 14.0]]}
- {event: activated, step: 3, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 4, side: german, rolls: [[order, 1, team], [abc, 4, B]], units: [GB]}
- {event: moved, unit: GB, path: [[29.8, 21.6], [30.6, 31.6]]}
- {event: activated, step: 5, side: soviet, rolls: [[order, 1, team], [abc, 5, C]], units: [SC]}
- {event: moved, unit: SC, path: [[21.8, 100.6], [20.2, 90.7]]}
- {event: activated, step: 6, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SR1
  line: [[48.6, 32.1], [47.1, 65.6]]
  weapon: sniper
  effect: grounded
  roll: 3
  tokens: [H, G]
- {event: activated, step: 7, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 8, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SR1
  line: [[48.6, 32.1], [47.1, 65.6]]
  weapon: sniper
  effect: wounded
  roll: 6
  tokens: [H, W]
- {event: activated, step: 9, side: soviet, rolls: [[order, 1, team], [abc, 4, B]], units: [SB]}
- {event: moved, unit: SB, path: [[63.0, 108.0], [59.3, 98.7]]}
- {event: activated, step: 10, side: german, rolls: [[order, 3, mg]], units: [GMG]}
- {event: moved, unit: GMG, path: [[33.0, 37.0], [31.9, 42.8]]}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- {event: moved, unit: STk, path: [[43.5, 96.0], [44.0, 86.0]], markers: 1}
- event: shot
  firer: STk
  target: GSn
  line: [[44.0, 86.0], [48.6, 32.1]]
  weapon: cannon
  effect: miss
  roll: 1
  tokens: [V]
- {event: activated, step: 12, side: german, rolls: [[tank, 4, F]], units: [GTk]}
- event: shot
  firer: GTk
  target: STk
  line: [[45.5, 44.0], [44.0, 86.0]]
  weapon: cannon
  effect: armour
  roll: 5
  tokens: [V, A]
  armour: true
- {event: activated, step: 13, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: moved, unit: SR2, path: [[22.8, 83.2], [21.2, 73.3], [19.7, 63.4]], markers: 2}
- {event: activated, step: 14, side: german, rolls: [[order, 1, team], [abc, 3, B]], units: [GB]}
- {event: moved, unit: GB, path: [[30.6, 31.6], [33.0, 37.0]]}
- {event: activated, step: 15, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[39.0, 117.0], [42.1, 97.2]], manner: helping}
- {event: activated, step: 16, side: german, rolls: [[order, 2, recon], [choice, 2, GR2]], units: [GR2]}
- {event: moved, unit: GR2, path: [[35.0, 39.0], [28.8, 46.8], [22.5, 54.6]], markers: 2}
- {event: activated, step: 17, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 18, side: german, rolls: [[order, 1, team], [abc, 4, B]], units: [GB]}
- {event: idle, unit: GB, reason: nothing-to-do}
- {event: activated, step: 19, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 20, side: german, rolls: [[order, 3, mg]], units: [GMG]}
- {event: moved, unit: GMG, path: [[31.9, 42.8], [25.7, 50.6]]}
- {event: activated, step: 21, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[42.1, 97.2], [45.2, 77.4]], manner: helping}
- {event: activated, step: 22, side: german, rolls: [[order, 1, team], [abc, 3, B]], units: [GB]}
- {event: idle, unit: GB, reason: nothing-to-do}
- {event: activated, step: 23, side: soviet, rolls: [[tank, 2, M]], units: [STk]}
- {event: moved, unit: STk, path: [[44.0, 86.0], [44.5, 76.0]], markers: 1}
- {event: activated, step: 24, side: german, rolls: [[tank, 6, X]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-action}
- {event: activated, step: 25, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 26, side: german, rolls: [[order, 3, mg]], units: [GMG]}
- {event: moved, unit: GMG, path: [[25.7, 50.6], [19.3, 58.2]]}
- {event: activated, step: 27, side: soviet, rolls: [[order, 3, mg]], units: [SMG]}
- {event: idle, unit: SMG, reason: nothing-to-do}
- {event: activated, step: 28, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: moved, unit: GCmd, path: [[30.0, 25.8], [34.2, 34.8]]}
- {event: activated, step: 29, side: soviet, rolls: [[order, 4, sniper], [choice, 2, SX]], units: [SX]}
- {event: idle, unit: SX, reason: no-marker}
- {event: activated, step: 30, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: moved, unit: GCmd, path: [[34.2, 34.8], [38.5, 43.8]]}
- {event: activated, step: 31, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 32, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: moved, unit: GCmd, path: [[38.5, 43.8], [42.7, 52.9]]}
- {event: activated, step: 33, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: moved, unit: SR2, path: [[19.7, 63.4], [19.0, 59.0]], markers: 1}
- {event: activated, step: 34, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: moved, unit: GCmd, path: [[42.7, 52.9], [47.0, 61.9]]}
- {event: activated, step: 35, side: soviet, rolls: [[tank, 2, M]], units: [STk]}
- {event: moved, unit: STk, path: [[44.5, 76.0], [45.0, 66.0]], markers: 1}
- {event: activated, step: 36, side: german, rolls: [[tank, 3, F]], units: [GTk]}
- {event: idle, unit: GTk, reason: no-target}
- {event: changed-hands, audience: umpire, objective: Crossroads}
- {event: changed-hands, audience: german, objective: Crossroads}
- {event: changed-hands, audience: soviet, objective: Crossroads}
