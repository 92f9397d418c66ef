# One line as a player might write it, for a side of each small example.
#   reads:   the canonical orders, and the ways of writing them
#   refuses: a line that looks like an order, and part of the error that it must get
#   passes:  prose, which is listed and passed over

konrad-two-sectors:
  side: axis
  reads:
    - orders: ["PzR1: MOB-E-NE-FORW"]
      from:
        - pzr1 mob e ne front
        - PzR1 - MOB - East - North-East - Forward
        - "PzR1: MOBC6 NE FORWARD"
        - "1st Panzer Regiment: MOB—E—NE—FORW"
        - "1. PzR1: MOB-E-NE-FORW"
        - "a) PzR1 → MOB E NE FORW"
    - orders: [attach sPz509 to PzR1]
      from: [ATTACH SPZ509 TO PZR1, attach 509th Heavy Panzer Battalion to 1st Panzer Regiment]
  refuses:
    "PzG13: RES": did you mean PzG113?
    "PzR 1: RES": did you mean PzR1?
    "PzR1: RES?": cannot read "?"
    "PzR1: not RES": is no mode
    "PzR1: DEF-N-E-FORW": one area
    "1Pz: RES": no regiment
    "GR217: RES": no regiment of yours
    Do not move PzR1: looks like an order
    atach sPz509 to PzR1: did you mean attach?
    dettach sPz509: did you mean detach?
    give sPz509 to PzR1: looks like an order
    nite 1Pz: looks like an order
  passes: ["Bob, CO 1st Panzer Division", Good luck with Bicske, Sent from my phone]

gettysburg-crossroads:
  side: confederate
  reads:
    - orders: [Heth H4-H6, Lee H4-H6]
      from: [H4-H6, h4 to h6, H4 → H6, H4 -> H6, H4=>H6, H4 H6, H4–H6]
    - orders: [Stuart G11-H10-H9 all out attack]
      from: ["Stuart: G11 – H10 – H9 all-out", stuart g11-h10-h9 ALL OUT ATTACK]
    - orders: [Stuart exit Emmitsburg Road]
      from: [Stuart exit Emmittsburg Road, Stuart exits by the Emmitsburg Road]
    - orders: [Pegram fire at H6]
      from: [fire G5 at H6, Pegram fire at H6]
  refuses:
    Heht H4-H6: did you mean Heth?
    Stuart exit Tanytown Road: did you mean Taneytown Road?
    Stuart G11-G10 all ot: did you mean all out attack?
    Stuart G11-G10 if empty: cannot read "if empty"
    Stuart G11-G10 or H10: cannot read "or h10"
    Stuart G12-G10: not in G12
    H4-H66: not on the map
    H3-H5: none of your units
    don't move H4-H6: does not begin with
    everyone retreat north: does not begin with
  passes: ["Regards, R. E. Lee", Lee's compliments to the referee, Sent from my phone]

orbat-farm:
  side: german
  reads:
    - orders: ["GA: move 45,60; fire at will"]
      from: [ga move farm, "GA: move to 45, 60", GA -> Farm, "GA: move 45 60", "Team A: move Farm"]
    - orders: ["GA: move 45,50 to 50,70; fire at will"]
      from: ["GA: move 45,50 → 50,70", "GA move 45,50 to 50,70"]
  refuses:
    "GA: move Fram": did you mean Farm?
    "GA: move 450,60": off the table
    "GA: move -5,60": minus sign
    "GA: move 45,5,60": half of a point
    "GA: move Farm unless fired on": cannot read "unless fired on"
    "GA: fire at SMG": you know of no target
    "GQ: move Farm": you have no unit
    everyone advance to the Farm: looks like an order
  passes: ["Thanks, the Farm is ours", Sent from my phone]
