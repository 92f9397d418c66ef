# yaml-language-server: $schema=../../schemas/gettysburg/forces.json
confederate:
  - {id: Lee, type: headquarters, capture_points: 50, at: H4}
  - {id: Heth, type: infantry, combat: 4, at: H4}
  - {id: Pegram, type: artillery, combat: 2, at: G5}
  - {id: Pender, type: infantry, combat: 4, arrives: {turn: 1, road: Chambersburg Pike}}
  - {id: Stuart, type: cavalry, combat: 3, at: G11}
union:
  - {id: Wadsworth, type: infantry, combat: 3, at: H6}
  - {id: Meade, type: headquarters, capture_points: 10, at: L8}
  - {id: Buford, type: cavalry, combat: 2, at: L8}
  - {id: Tidball, type: horse-artillery, combat: 1, at: L9}
