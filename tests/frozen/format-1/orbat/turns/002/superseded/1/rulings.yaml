changes:
  - {damage: GA, loses: 1, why: A mine}
  - {score: soviet, points: 1, why: Held in time}
  - {reveal: GB, to: soviet, detail: type, why: A villager talks}
  - {add: {id: SX, type: sniper, at: [5, 115]}, side: soviet, why: A partisan}
messages:
  - {to: german, from: Headquarters, text: Press **on**}
