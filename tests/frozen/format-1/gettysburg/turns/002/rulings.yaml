initiative: [union]
why: A better courier
changes:
  - {damage: Heth, loses: 1, why: Stragglers}
  - {score: union, points: 2, why: A good report}
  - {reveal: Heth, to: union, why: A farmer talks}
  - {add: {id: Militia, type: infantry, combat: 1, at: L12}, side: union, why: Called out}
messages:
  - {to: union, from: Headquarters, text: Press **on**}
