# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GB, plan: {}}
- {event: ordered, unit: GC, plan: {route: [[43.0, 60.0]]}}
- {event: ordered, unit: GR1, plan: {route: [[43.0, 62.0]], rush: true, within: 10.0}}
- {event: ordered, unit: GR2, plan: {route: [[17.0, 63.0]], within: 10.0}}
- {event: ordered, unit: GSn, plan: {target_kind: recon}}
- {event: ordered, unit: GMed, plan: {route: [[52.0, 20.0]], helps: true}}
- {event: ordered, unit: GTk, plan: {route: [[68.0, 58.0]], target_kind: tank}}
- {event: ordered, unit: SR1, plan: {route: [[45.0, 58.0]], rush: true, within: 10.0}}
- {event: ordered, unit: SMed, plan: {route: [[42.0, 114.0]], helps: true}}
- {event: activated, step: 1, side: soviet, rolls: [[order, 1, team], [abc, 4, B]], units: [SB]}
- {event: moved, unit: SB, path: [[63.0, 108.0], [58.4, 99.1]]}
- {event: activated, step: 2, side: german, rolls: [[order, 2, recon], [choice, 1, GR1]], units: [GR1]}
- {event: moved, unit: GR1, path: [[73.0, 61.0], [63.0, 61.3], [53.0, 61.6]], markers: 2}
- {event: activated, step: 3, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 4, side: german, rolls: [[order, 3, mg], [order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 5, side: soviet, rolls: [[order, 6, sgt]], units: [SSgt, SCmd]}
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 6, side: german, rolls: [[order, 3, mg], [order, 1, team], [abc, 2, A]], units: [GA]}
- {event: moved, unit: GA, path: [[54.8, 40.2], [55.7, 48.9]]}
- {event: activated, step: 7, side: soviet, rolls: [[order, 1, team], [abc, 6, C]], units: [SC]}
- {event: moved, unit: SC, path: [[31.5, 98.3], [39.8, 92.7]]}
- {event: activated, step: 8, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- event: activated
  step: 9
  side: soviet
  rolls: [[order, 3, mg], [order, 4, sniper], [order, 6, sgt]]
  units: [SSgt, SCmd]
- {event: idle, unit: SSgt, reason: troops-behind}
- {event: idle, unit: SCmd, reason: sergeant-leads}
- {event: activated, step: 10, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[51.0, 3.0], [51.6, 13.0], [52.0, 20.0]]}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 6, X]], units: [STk]}
- {event: idle, unit: STk, reason: no-action}
- {event: activated, step: 12, side: german, rolls: [[tank, 1, M]], units: [GTk]}
- {event: moved, unit: GTk, path: [[45.0, 54.0], [54.9, 55.7]], markers: 1}
- {event: activated, step: 13, side: soviet, rolls: [[order, 3, mg], [order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[42.4, 97.3], [45.5, 79.2]], manner: helping}
- {event: tended, unit: SMed, stand: SSn, roll: 2, effect: dies}
- {event: activated, step: 14, side: german, rolls: [[order, 2, recon], [choice, 1, GR1]], units: [GR1]}
- {event: moved, unit: GR1, path: [[53.0, 61.6], [43.0, 62.0]], markers: 1}
- {event: activated, step: 15, side: soviet, rolls: [[order, 2, recon], [choice, 1, SR1]], units: [SR1]}
- {event: moved, unit: SR1, path: [[19.0, 61.0], [28.9, 59.9], [38.8, 58.7]], markers: 2}
- {event: activated, step: 16, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SR2
  line: [[54.0, 48.4], [57.0, 83.0]]
  weapon: sniper
  effect: covered
  cover: [building, 4, 2, false]
  tokens: [H]
- {event: activated, step: 17, side: soviet, rolls: [[order, 2, recon], [choice, 1, SR1]], units: [SR1]}
- {event: moved, unit: SR1, path: [[38.8, 58.7], [45.0, 58.0]], markers: 1}
- {event: activated, step: 18, side: german, rolls: [[order, 6, sgt]], units: [GSgt, GCmd]}
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- {event: activated, step: 19, side: soviet, rolls: [[order, 1, team], [abc, 1, A]], units: [SA]}
- {event: moved, unit: SA, path: [[31.0, 106.0], [35.0, 96.9]]}
- {event: activated, step: 20, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SR2
  line: [[54.0, 48.4], [57.0, 83.0]]
  weapon: sniper
  effect: covered
  cover: [building, 4, 3, false]
  tokens: [H]
- event: activated
  step: 21
  side: soviet
  rolls: [[order, 4, sniper], [order, 3, mg], [order, 3, mg], [order, 4, sniper], [order, 5, medic]]
  units: [SMed]
- {event: tended, unit: SMed, stand: SMG, roll: 4, effect: carried}
- {event: activated, step: 22, side: german, rolls: [[order, 3, mg], [order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SR2
  line: [[54.0, 48.4], [57.0, 83.0]]
  weapon: sniper
  effect: return-fire
  roll: 4
  cover: [building, 4, 6, false]
  tokens: [H]
- {event: activated, step: 23, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- event: shot
  firer: STk
  target: GR1
  line: [[45.0, 66.0], [43.0, 62.0]]
  weapon: tank-mg
  effect: killed
  roll: 5
  fatal: true
- {event: marker-removed, unit: GR1, at: [43.0, 62.0]}
- {event: activated, step: 24, side: german, rolls: [[tank, 4, F]], units: [GTk]}
- event: shot
  firer: GTk
  target: STk
  line: [[54.9, 55.7], [45.0, 66.0]]
  weapon: cannon
  effect: ricochet
  roll: 2
  tokens: [V, R]
  armour: true
- {event: activated, step: 25, side: soviet, rolls: [[order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[45.5, 79.2], [53.8, 73.7]], manner: carrying}
- {event: activated, step: 26, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- {event: moved, unit: GA, path: [[55.7, 48.9], [61.5, 54.9]]}
- {event: activated, step: 27, side: soviet, rolls: [[order, 3, mg], [order, 5, medic]], units: [SMed]}
- {event: moved, unit: SMed, path: [[53.8, 73.7], [62.1, 68.2]], manner: carrying}
- {event: activated, step: 28, side: german, rolls: [[order, 4, sniper]], units: [GSn]}
- event: shot
  firer: GSn
  target: SR2
  line: [[54.0, 48.4], [57.0, 83.0]]
  weapon: sniper
  effect: covered
  cover: [building, 4, 3, false]
  tokens: [H]
- event: activated
  step: 29
  side: soviet
  rolls: [[order, 3, mg], [order, 4, sniper], [order, 2, recon], [choice, 1, SR1]]
  units: [SR1]
- event: shot
  firer: SR1
  target: GR2
  line: [[45.0, 58.0], [49.3, 54.2]]
  weapon: rifle
  effect: miss
  roll: 1
  tokens: [H]
- {event: activated, step: 30, side: german, rolls: [[order, 1, team], [abc, 1, A]], units: [GA]}
- event: shot
  firer: GA-1
  target: SR1
  line: [[60.2, 53.6], [45.0, 58.0]]
  weapon: rifle
  effect: killed
  roll: 5
  fatal: true
- {event: marker-removed, unit: SR1, at: [45.0, 58.0]}
- {event: activated, step: 31, side: soviet, rolls: [[order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 32, side: german, rolls: [[order, 1, team], [abc, 5, C]], units: [GC]}
- {event: moved, unit: GC, path: [[68.2, 19.3], [61.7, 26.9]]}
- {event: activated, step: 33, side: soviet, rolls: [[order, 3, mg], [order, 2, recon]], units: [SR2]}
- {event: idle, unit: SR2, reason: nothing-to-do}
- {event: activated, step: 34, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: idle, unit: GMed, reason: nobody-to-help}
- {event: activated, step: 35, side: soviet, units: [STk]}
- {event: idle, unit: STk, reason: ricochet}
- {event: activated, step: 36, side: german, rolls: [[tank, 1, M]], units: [GTk]}
- {event: moved, unit: GTk, path: [[54.9, 55.7], [64.7, 57.4]], markers: 1}
- {event: changed-hands, audience: umpire, objective: Station, side: soviet}
- {event: changed-hands, audience: umpire, objective: Wood, side: german}
- {event: changed-hands, audience: german, objective: Station, side: soviet}
- {event: changed-hands, audience: german, objective: Wood, side: german}
- {event: changed-hands, audience: soviet, objective: Station, side: soviet}
- {event: changed-hands, audience: soviet, objective: Wood, side: german}
