weather: snow
initiative: [3SS]
why: A front from the east
changes:
  - {damage: I/SSPzG5, loses: 50, why: An air raid}
  - {remove: ATB1, why: Withdrawn}
  - {control: K3, side: axis, why: The garrison left}
  - {score: soviet, points: 3, why: Held in time}
  - {reveal: 18TC, to: axis, detail: type, why: A deserter talks}
  - side: axis
    why: Released from reserve
    add: {id: 8Cav, at: B1, regiments: [{id: KR15, battalions: [{id: I/KR15, type: cavalry, mobility: foot, men: 500}]}]}
messages:
  - {to: axis, from: Headquarters, text: Press **on**}
