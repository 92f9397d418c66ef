# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: ordered, unit: GSgt, plan: {}}
- {event: ordered, unit: GB, plan: {route: [[47.0, 60.0]]}}
- {event: ordered, unit: GMed, plan: {route: [[43.0, 36.0]], helps: true}}
- event: activated
  step: 1
  side: soviet
  rolls: [[order, 4, sniper], [order, 5, medic], [order, 3, mg], [order, 4, sniper], [order, 1, team], [abc, 4, B]]
  units: [SB]
- event: shot
  firer: SB-1
  target: GR2
  line: [[55.8, 81.7], [55.6, 78.0]]
  weapon: rifle
  effect: grounded
  roll: 3
  tokens: [H, G]
- event: shot
  firer: SB-2
  target: GR2
  line: [[58.4, 81.7], [55.6, 78.0]]
  weapon: rifle
  effect: wounded
  roll: 6
  tokens: [H, W]
- event: shot
  firer: SB-3
  target: GA-2
  line: [[55.8, 84.3], [55.1, 65.1]]
  weapon: rifle
  effect: wounded
  roll: 2
  tokens: [V, W]
- event: shot
  firer: SB-4
  target: GA-1
  line: [[58.4, 84.3], [52.5, 65.1]]
  weapon: rifle
  effect: grounded
  roll: 3
  tokens: [V, G]
- {event: activated, step: 2, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[53.4, 40.0], [54.0, 48.4]], manner: helping}
- {event: tended, unit: GMed, stand: GSn, roll: 3, effect: carried}
- event: activated
  step: 3
  side: soviet
  rolls: [[order, 4, sniper], [order, 4, sniper], [order, 4, sniper], [order, 6, sgt], [order, 1, team], [abc, 6, C]]
  units: [SC]
- event: shot
  firer: SC-1
  target: GA-1
  line: [[27.4, 70.2], [52.5, 65.1]]
  weapon: rifle
  effect: miss
  roll: 1
  tokens: [V, G]
- event: shot
  firer: SC-2
  target: GA-1
  line: [[30.0, 70.2], [52.5, 65.1]]
  weapon: rifle
  effect: grounded
  roll: 3
  tokens: [V, G]
- event: shot
  firer: SC-3
  target: GC-3
  line: [[27.4, 72.8], [48.9, 55.8]]
  weapon: rifle
  effect: killed
  roll: 5
  fatal: true
- event: shot
  firer: SC-4
  target: GC-1
  line: [[30.0, 72.8], [48.9, 53.2]]
  weapon: rifle
  effect: wounded
  roll: 6
  tokens: [V, W]
- {event: activated, step: 4, side: german, rolls: [[order, 4, sniper], [order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[54.0, 48.4], [44.5, 51.6]], manner: carrying}
- event: activated
  step: 5
  side: soviet
  rolls: [[order, 3, mg], [order, 3, mg], [order, 1, team], [abc, 2, A], [abc, 6, C]]
  units: [SC]
- event: shot
  firer: SC-1
  target: GA-1
  line: [[27.4, 70.2], [52.5, 65.1]]
  weapon: rifle
  effect: miss
  roll: 1
  tokens: [V, G]
- event: shot
  firer: SC-2
  target: GA-1
  line: [[30.0, 70.2], [52.5, 65.1]]
  weapon: rifle
  effect: wounded
  roll: 6
  tokens: [V, W]
- event: shot
  firer: SC-4
  target: GC-2
  line: [[30.0, 72.8], [51.5, 53.2]]
  weapon: rifle
  effect: wounded
  roll: 6
  tokens: [V, W]
- event: activated
  step: 6
  side: german
  rolls: [[order, 3, mg], [order, 2, recon], [order, 6, sgt]]
  units: [GSgt, GCmd]
- {event: idle, unit: GSgt, reason: troops-behind}
- {event: idle, unit: GCmd, reason: sergeant-leads}
- event: activated
  step: 7
  side: soviet
  rolls:
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 6, sgt]
  - [order, 2, recon]
  - [order, 4, sniper]
  - [order, 3, mg]
  - [order, 2, recon]
  - [order, 4, sniper]
  - [order, 3, mg]
  - [order, 1, team]
  - [abc, 4, B]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- event: activated
  step: 8
  side: german
  rolls: [[order, 4, sniper], [order, 4, sniper], [order, 2, recon], [order, 3, mg], [order, 1, team], [abc, 3, B]]
  units: [GB]
- {event: moved, unit: GB, path: [[32.1, 31.2], [39.2, 38.3]]}
- event: activated
  step: 9
  side: soviet
  rolls:
  - [order, 2, recon]
  - [order, 3, mg]
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 3, mg]
  - [order, 2, recon]
  - [order, 1, team]
  - [abc, 4, B]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- event: activated
  step: 10
  side: german
  rolls: [[order, 4, sniper], [order, 2, recon], [order, 3, mg], [order, 5, medic]]
  units: [GMed]
- {event: moved, unit: GMed, path: [[44.5, 51.6], [35.0, 54.8]], manner: carrying}
- {event: activated, step: 11, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- event: shot
  firer: STk
  target: GTk
  line: [[45.0, 66.0], [68.0, 58.0]]
  weapon: cannon
  effect: track
  roll: 3
  tokens: [V, A, T]
  armour: true
- {event: activated, step: 12, side: german, rolls: [[track, 5, mended], [tank, 4, F]], units: [GTk]}
- event: shot
  firer: GTk
  target: STk
  line: [[68.0, 58.0], [45.0, 66.0]]
  weapon: cannon
  effect: armour
  roll: 4
  tokens: [V, AA]
  armour: true
- event: activated
  step: 13
  side: soviet
  rolls:
  - [order, 5, medic]
  - [order, 6, sgt]
  - [order, 2, recon]
  - [order, 5, medic]
  - [order, 3, mg]
  - [order, 3, mg]
  - [order, 2, recon]
  - [order, 3, mg]
  - [order, 4, sniper]
  - [order, 2, recon]
  - [order, 4, sniper]
  - [order, 1, team]
  - [abc, 4, B]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- {event: activated, step: 14, side: german, rolls: [[order, 5, medic]], units: [GMed]}
- {event: moved, unit: GMed, path: [[35.0, 54.8], [25.6, 58.0]], manner: carrying}
- event: activated
  step: 15
  side: soviet
  rolls: [[order, 6, sgt], [order, 1, team], [abc, 5, C]]
  units: [SC]
- {event: moved, unit: SC, path: [[28.7, 71.5], [20.7, 65.5]]}
- event: activated
  step: 16
  side: german
  rolls: [[order, 1, team], [abc, 2, A], [abc, 5, C], [abc, 3, B]]
  units: [GB]
- {event: moved, unit: GB, path: [[39.2, 38.3], [45.8, 45.8]]}
- event: activated
  step: 17
  side: soviet
  rolls:
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 3, mg]
  - [order, 2, recon]
  - [order, 3, mg]
  - [order, 6, sgt]
  - [order, 4, sniper]
  - [order, 4, sniper]
  - [order, 2, recon]
  - [order, 1, team]
  - [abc, 5, C]
  units: [SC]
- event: shot
  firer: SC-1
  target: GCmd
  line: [[19.4, 64.2], [17.0, 61.0]]
  weapon: rifle
  effect: killed
  roll: 5
  cover: [wood, 4, 4, false]
  fatal: true
- event: shot
  firer: SC-2
  target: GMed
  line: [[22.0, 64.2], [25.6, 58.0]]
  weapon: rifle
  effect: miss
  roll: 1
  tokens: [H]
- event: shot
  firer: SC-4
  target: GMed
  line: [[22.0, 66.8], [25.6, 58.0]]
  weapon: rifle
  effect: return-fire
  roll: 4
  tokens: [H]
- event: activated
  step: 18
  side: german
  rolls: [[order, 3, mg], [order, 4, sniper], [order, 1, team], [abc, 6, C], [abc, 2, A], [abc, 6, C], [abc, 3, B]]
  units: [GB]
- event: shot
  firer: GB-3
  target: SC-2
  line: [[44.5, 47.1], [22.0, 64.2]]
  weapon: rifle
  effect: grounded
  roll: 3
  tokens: [V, G]
- {event: activated, step: 19, side: soviet, rolls: [[order, 1, team], [abc, 5, C]], units: [SC]}
- event: shot
  firer: SC-1
  target: GMed
  line: [[19.4, 64.2], [25.6, 58.0]]
  weapon: rifle
  effect: killed
  roll: 5
  fatal: true
- event: shot
  firer: SC-4
  target: GB-3
  line: [[22.0, 66.8], [44.5, 47.1]]
  weapon: rifle
  effect: wounded
  roll: 6
  tokens: [V, W]
- {event: activated, step: 20, side: german, rolls: [[order, 6, sgt]], units: [GSgt]}
- {event: idle, unit: GSgt, reason: nothing-to-do}
- event: activated
  step: 21
  side: soviet
  rolls: [[order, 4, sniper], [order, 4, sniper], [order, 1, team], [abc, 5, C]]
  units: [SC]
- {event: moved, unit: SC, path: [[20.7, 65.5], [16.6, 59.7]]}
- event: activated
  step: 22
  side: german
  rolls: [[order, 5, medic], [order, 1, team], [abc, 1, A], [abc, 1, A], [abc, 1, A], [abc, 3, B]]
  units: [GB]
- {event: moved, unit: GB, path: [[45.8, 45.8], [46.6, 55.8]]}
- {event: activated, step: 23, side: soviet, rolls: [[tank, 3, F]], units: [STk]}
- event: shot
  firer: STk
  target: GTk
  line: [[45.0, 66.0], [68.0, 58.0]]
  weapon: cannon
  effect: track
  roll: 3
  tokens: [V, A, T]
  armour: true
- {event: activated, step: 24, side: german, rolls: [[track, 6, mended], [tank, 2, M]], units: [GTk]}
- {event: moved, unit: GTk, path: [[68.0, 58.0], [58.1, 59.1]], markers: 1}
- event: activated
  step: 25
  side: soviet
  rolls:
  - [order, 6, sgt]
  - [order, 6, sgt]
  - [order, 5, medic]
  - [order, 6, sgt]
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 2, recon]
  - [order, 4, sniper]
  - [order, 1, team]
  - [abc, 4, B]
  units: [SB]
- {event: idle, unit: SB, reason: nothing-to-do}
- event: activated
  step: 26
  side: german
  rolls:
  - [order, 3, mg]
  - [order, 3, mg]
  - [order, 4, sniper]
  - [order, 5, medic]
  - [order, 2, recon]
  - [order, 3, mg]
  - [order, 1, team]
  - [abc, 4, B]
  units: [GB]
- event: shot
  firer: GB-1
  target: SB-1
  line: [[45.3, 54.5], [55.8, 81.7]]
  weapon: rifle
  effect: miss
  roll: 1
  cover: [building, 4, 5, false]
  tokens: [V]
- event: shot
  firer: GB-2
  target: SB-1
  line: [[47.9, 54.5], [55.8, 81.7]]
  weapon: rifle
  effect: wounded
  roll: 6
  cover: [building, 4, 4, false]
  tokens: [V, W]
- event: shot
  firer: GB-4
  target: SB-2
  line: [[47.9, 57.1], [58.4, 81.7]]
  weapon: rifle
  effect: covered
  cover: [building, 4, 2, false]
  tokens: [V]
- event: activated
  step: 27
  side: soviet
  rolls: [[order, 2, recon], [order, 1, team], [abc, 1, A], [abc, 4, B]]
  units: [SB]
- event: shot
  firer: SB-2
  target: GB-4
  line: [[58.4, 81.7], [47.9, 57.1]]
  weapon: rifle
  effect: miss
  roll: 1
  tokens: [V]
- event: shot
  firer: SB-3
  target: GB-4
  line: [[55.8, 84.3], [47.9, 57.1]]
  weapon: rifle
  effect: killed
  roll: 5
  fatal: true
- {event: activated, step: 28, side: german, rolls: [[order, 1, team], [abc, 4, B]], units: [GB]}
- event: shot
  firer: GB-2
  target: SB-2
  line: [[47.9, 54.5], [58.4, 81.7]]
  weapon: rifle
  effect: covered
  cover: [building, 4, 3, false]
  tokens: [V]
- event: activated
  step: 29
  side: soviet
  rolls:
  - [order, 3, mg]
  - [order, 6, sgt]
  - [order, 4, sniper]
  - [order, 2, recon]
  - [order, 3, mg]
  - [order, 1, team]
  - [abc, 1, A]
  - [abc, 1, A]
  - [abc, 6, C]
  units: [SC]
- event: shot
  firer: SC-2
  target: GB-1
  line: [[17.9, 58.4], [45.3, 54.5]]
  weapon: rifle
  effect: return-fire
  roll: 4
  tokens: [V]
- event: shot
  firer: GB-1
  target: SC-2
  line: [[45.3, 54.5], [17.9, 58.4]]
  weapon: rifle
  effect: covered
  cover: [wood, 4, 3, false]
  tokens: [V]
  returned: true
- event: shot
  firer: SC-4
  target: GB-1
  line: [[17.9, 61.0], [45.3, 54.5]]
  weapon: rifle
  effect: return-fire
  roll: 4
  tokens: [V]
- event: shot
  firer: GB-1
  target: SC-4
  line: [[45.3, 54.5], [17.9, 61.0]]
  weapon: rifle
  effect: miss
  roll: 1
  cover: [wood, 4, 6, false]
  tokens: [V]
  returned: true
- event: activated
  step: 30
  side: german
  rolls:
  - [order, 5, medic]
  - [order, 3, mg]
  - [order, 3, mg]
  - [order, 4, sniper]
  - [order, 5, medic]
  - [order, 1, team]
  - [abc, 3, B]
  units: [GB]
- event: shot
  firer: GB-1
  target: SC-2
  line: [[45.3, 54.5], [17.9, 58.4]]
  weapon: rifle
  effect: miss
  roll: 1
  cover: [wood, 4, 5, false]
  tokens: [V]
- event: shot
  firer: GB-2
  target: SB-2
  line: [[47.9, 54.5], [58.4, 81.7]]
  weapon: rifle
  effect: covered
  cover: [building, 4, 2, false]
  tokens: [V]
- event: activated
  step: 31
  side: soviet
  rolls:
  - [order, 2, recon]
  - [order, 3, mg]
  - [order, 3, mg]
  - [order, 3, mg]
  - [order, 3, mg]
  - [order, 5, medic]
  - [order, 2, recon]
  - [order, 5, medic]
  - [order, 5, medic]
  - [order, 2, recon]
  - [order, 4, sniper]
  - [order, 1, team]
  - [abc, 3, B]
  units: [SB]
- event: shot
  firer: SB-2
  target: GB-2
  line: [[58.4, 81.7], [47.9, 54.5]]
  weapon: rifle
  effect: wounded
  roll: 2
  tokens: [V, W]
- event: activated
  step: 32
  side: german
  rolls: [[order, 4, sniper], [order, 1, team], [abc, 1, A], [abc, 2, A], [abc, 6, C], [abc, 3, B]]
  units: [GB]
- event: shot
  firer: GB-1
  target: SC-2
  line: [[45.3, 54.5], [17.9, 58.4]]
  weapon: rifle
  effect: covered
  cover: [wood, 4, 2, false]
  tokens: [V]
- event: activated
  step: 33
  side: soviet
  rolls:
  - [order, 4, sniper]
  - [order, 5, medic]
  - [order, 4, sniper]
  - [order, 4, sniper]
  - [order, 6, sgt]
  - [order, 1, team]
  - [abc, 2, A]
  - [abc, 5, C]
  units: [SC]
- event: shot
  firer: SC-2
  target: GB-1
  line: [[17.9, 58.4], [45.3, 54.5]]
  weapon: rifle
  effect: killed
  roll: 5
  fatal: true
- event: activated
  step: 34
  side: german
  rolls: [[order, 1, team], [order, 1, team], [order, 1, team], [order, 6, sgt]]
  units: [GSgt]
- event: shot
  firer: GSgt
  target: SC-2
  line: [[32.0, 41.3], [17.9, 58.4]]
  weapon: rifle
  effect: grounded
  roll: 3
  cover: [wood, 4, 6, false]
  tokens: [V, G]
- {event: activated, step: 35, side: soviet, rolls: [[tank, 5, MF]], units: [STk]}
- event: shot
  firer: STk
  target: GSgt
  line: [[45.0, 66.0], [32.0, 41.3]]
  weapon: cannon
  effect: killed
  roll: 5
  fatal: true
- {event: activated, step: 36, side: german, rolls: [[tank, 5, MF]], units: [GTk]}
- {event: moved, unit: GTk, path: [[58.1, 59.1], [50.0, 60.0]], markers: 1}
- event: shot
  firer: GTk
  target: STk
  line: [[50.0, 60.0], [45.0, 66.0]]
  weapon: cannon
  effect: armour
  roll: 4
  fatal: true
  armour: true
- {event: changed-hands, audience: umpire, objective: Crossroads, side: german}
- {event: changed-hands, audience: umpire, objective: Wood, side: soviet}
- {event: changed-hands, audience: umpire, objective: Cottage, side: soviet}
- {event: changed-hands, audience: public, objective: Crossroads, side: german}
- {event: changed-hands, audience: public, objective: Wood, side: soviet}
- {event: changed-hands, audience: german, objective: Crossroads, side: german}
- {event: changed-hands, audience: german, objective: Wood, side: soviet}
- {event: changed-hands, audience: german, objective: Cottage, side: soviet}
- {event: changed-hands, audience: soviet, objective: Crossroads, side: german}
- {event: changed-hands, audience: soviet, objective: Wood, side: soviet}
- {event: changed-hands, audience: soviet, objective: Cottage, side: soviet}
