title: Operation Konrad
credit: >-
  The orders, attachments and battle set-up are those of the Operation Konrad campaign rules
  (geocities.ws/opkonrad), retold here. Only part of those rules was available, so rulings fill the
  gaps and house rules supply the rest. The quick battle is fitted to 100 engagements of 1943-45 in
  the US Army's [CDB90](https://github.com/jrnold/CDB90) data set (ODC-BY). Towns are placed from
  [GeoNames](https://www.geonames.org) (CC BY 4.0).
casualties: men

notation:
  - {write: "PzR1: MOB-E-NE-FORW", means: "Move east, by the north-east area, in the leading echelon."}
  - {write: "PzR1: MOB-E-SE-REAR", means: "Move east, by the south-east area, following behind."}
  - {write: "PzR1: MOB-C5-C-FORW", means: "Stay mobile in the centre of C5, the division's own sector."}
  - {write: "PzG1: DEF-E-FORW", means: "Defend the east area, and march to the guns if the division attacks."}
  - {write: "PzG1: DEF-C-REAR", means: "Defend the centre from the rear, and join no attack."}
  - {write: "PzG113: RES", means: "Rest in reserve. Its artillery fires from off the board."}
  - {write: "attach sPz509 to PzR1", means: "Make an asset part of a regiment."}
  - {write: "attach Art73 to 1Pz", means: "Keep artillery at a division's HQ, to fire from off the board."}
  - {write: "attach SU1438 to 31GdC", means: "Send an army asset to a corps, on its way to a division."}
  - {write: "detach sPz509", means: "Take an asset back."}
  - {write: "night 1Pz", means: "Make the division's move after the day's battles."}

chapters:
  - title: The day and the Orders Form
    rules:
      - {id: K1, kind: source, text: "The day's weather is announced first, and orders are written knowing it."}
      - id: K2
        kind: source
        text: >-
          A side's commander tells his division commanders what he intends. Each answers with an
          order for every regiment that he leads, and together these make the side's one Orders Form.
      - id: K3
        kind: source
        enforced: false
        text: The commander passes those orders on as written, even when they go against his wishes.
      - {id: K4, kind: source, enforced: false, text: "His remedy is to dismiss the division commander when the day is over."}
      - {id: K5, kind: source, text: "The form covers each regiment of each division on the map, with attachments and any notes."}
      - {id: K6, kind: source, text: "The enemy never sees it."}
      - {id: K7, kind: source, text: "No regiment may be left without an order."}
      - {id: KR4, kind: ruling, text: "The source calls a division a DSU, and a regiment an RCU or an RSU. Orders may put these before an id."}
      - id: KR21
        kind: ruling
        text: >-
          Faulty orders go back to their author. If the umpire plays the day regardless, only the
          division at fault gets the default, and its side is told why: the regiment with the fewest
          men goes into reserve and the others get DEF-C-FORW, as far as K25 and K30 allow.
          Yesterday's move is never repeated. Late orders that come before the day is played are
          obeyed, and marked late.
      - id: KR25
        kind: ruling
        enforced: false
        text: >-
          Three slips in the source are read thus: "CCs" are corps commanders, "wheeled tracked" is
          wheeled or tracked, and "used" is use.

  - title: Mode, area and deployment
    rules:
      - {id: K8, kind: source, text: "An order gives a mode (MOB, DEF or RES), then an area, then a deployment."}
      - {id: KR1, kind: ruling, text: "The source's list of modes is lost. There are these three and no other."}
      - {id: K9, kind: source, text: "The area is one of N, NE, E, SE, S, SW, W, NW and C, within the sector where the division starts the day."}
      - {id: K16, kind: source, text: "North is at the top of every map."}
      - {id: KR8, kind: ruling, text: "A sector's letter is its row, from the north, and its number rises eastward: C6 lies east of C5."}
      - {id: K10, kind: source, text: "The deployment is FORW or REAR."}
      - {id: KR11, kind: ruling, text: "FRONT and FORWARD also mean FORW."}
      - {id: K17, kind: source, text: "A division may mix deployments as it likes, or use only one."}
      - {id: K11, kind: source, text: "A move goes one sector north, east, south or west."}
      - {id: K14, kind: source, text: "A regiment that moves writes MOB, its direction, and then its area."}
      - {id: K15, kind: source, text: "Going east, the area is NE, E or SE, and the regiment enters the next sector in NW, W or SW."}
      - {id: KR10, kind: ruling, text: "Every direction works so: leave by one of the three areas on that edge, and enter by the one facing it. C is no area for a move."}
      - {id: K12, kind: source, text: "MOB with the division's own sector, such as MOBC6, keeps the regiment there, ready to move."}
      - {id: KR12, kind: ruling, text: "Such a regiment does not break K31. It takes no part in its division's attack, and defends as MOB."}
      - id: KR9
        kind: ruling
        text: >-
          MOB, MOBC6 and MOB-E-NE-FORW are all read. A neighbouring sector stands for its direction.
          An area that is left out is the middle of the edge ahead, or C for a regiment that stays,
          and a deployment that is left out is FORW; each draws a warning. MOB alone follows the
          division's move, or stays if there is none. MOB-E-FORW goes east.
      - {id: K13, kind: source, text: "On MOB, a battalion that has transport begins a battle loaded on it."}
      - {id: K18, kind: source, text: "On DEF, a regiment can begin a battle in prepared positions."}
      - {id: K19, kind: source, text: "On DEF, nothing is loaded."}
      - {id: KR3, kind: ruling, text: "DEF takes any of the nine areas and a deployment, but no direction."}
      - {id: K23, kind: source, text: "RES is written by itself, and keeps the regiment off the battlefield."}
      - {id: KR2, kind: ruling, text: "So an area after RES is a mistake."}
      - {id: K24, kind: source, text: "A regiment in reserve gives a battle only its indirect fire, unless its division is surrounded."}
      - id: KR20
        kind: ruling
        text: >-
          Surrounded means isolated (K60). The reserve then fights: unprepared in the centre of a
          defence, or like a DEF-FORW regiment in an attack.
      - {id: K25, kind: source, text: "RES is the only order for a shattered regiment. Losses and defeat shatter one, and rest rallies it, as KH7 tells."}

  - title: The division
    rules:
      - {id: K26, kind: source, text: "A division is always in one sector, never spread over two."}
      - id: K27
        kind: source
        enforced: false
        text: Its main HQ stays off the battlefield. In a battle played out, each side usually has a forward HQ on it.
      - {id: K28, kind: source, text: "When a moving regiment enters a sector and is still there after any battle, its whole division has moved."}
      - {id: K29, kind: source, text: "A division of two or more regiments keeps one or more in reserve."}
      - {id: K30, kind: source, text: "It also keeps one or more out of reserve, so a division's only regiment cannot rest."}
      - id: KR15
        kind: ruling
        text: >-
          K25 comes before K30, and a shattered regiment serves as the reserve. A division with no
          fit regiment cannot move. If attacked it gives way without a battle, and fights only when
          it has nowhere to go.
      - {id: K31, kind: source, text: "A division's moving regiments all go the same way, though by any areas."}

  - title: Assets
    rules:
      - {id: K38, kind: source, text: "A division's own assets never leave it."}
      - {id: K39, kind: source, text: "A regiment holds two attachments at most."}
      - {id: K40, kind: source, text: "An attachment lasts until an order changes it."}
      - {id: K41, kind: source, text: "An attached asset is in every way a part of its regiment."}
      - {id: K42, kind: source, text: "An asset that is not attached does nothing."}
      - {id: K43, kind: source, text: "A division's HQ can hold two attachments as well, which fire from off the board."}
      - {id: KR16, kind: ruling, text: "The HQ is the one exception to K42. Anything but artillery is idle there, and draws a warning."}
      - {id: K44, kind: source, text: "Artillery attached to a regiment fires from off the board only while that regiment is in reserve."}
      - {id: K45, kind: source, text: "A German army asset can join any division on the day that the form says so."}
      - {id: KR18, kind: ruling, text: "It stays until it is moved, and counts as one of the two attachments."}
      - {id: K46, kind: source, text: "A Soviet army or front asset goes first to a corps, and on the next day to a division of that corps."}
      - {id: K47, kind: source, text: "It then moves freely within the corps. To reach another corps it waits again."}
      - {id: KR17, kind: ruling, text: "Sent to a corps on one day, it can be attached and fight on the next. Within the corps one attach order moves it, the same day."}
      - {id: K48, kind: source, text: "A corps' own assets stay in the corps, and are attached there without delay."}
      - id: KR28
        kind: ruling
        text: >-
          Write attach ASSET to a regiment, to a division for its HQ, or to a corps to begin the
          delay. Write detach ASSET to take it back, and night DIVISION for a night attack.

  - title: Movement
    rules:
      - {id: K49, kind: source, text: "Each sector is 10 km square, and always belongs to one side or the other."}
      - id: KR19
        kind: ruling
        text: >-
          Each moving division rolls for initiative, and they move one at a time, highest first. One
          that is attacked before its turn loses its move, and defends with the orders that it has.
      - {id: KR22, kind: ruling, text: "A MOB order is therefore an attempt, and no promise."}
      - {id: KR27, kind: ruling, text: "An order to leave the map is refused. A division that finds a sector full when its turn comes stays where it is, and its side is told."}
      - {id: K50, kind: source, text: "Moving into an enemy sector with a division in it brings a battle, which the owner fights as defender."}
      - {id: K52, kind: source, text: "Two divisions can make one attack, from the same sector or from two."}
      - {id: K56, kind: source, text: "No sector has more than one battle in a day."}
      - {id: K57, kind: source, text: "A whole division may attack by night, after all the day's battles. If its target was attacked by day, the night attack is off."}
      - {id: KR23, kind: ruling, text: "A division that moves leaves its trenches behind, and they are no help to a DEF-FORW regiment that joins an attack."}

  - title: Setting up a battle
    rules:
      - {id: K51, kind: source, text: "The attacker comes on by his edge, and the defender keeps to the far half of the sector."}
      - id: KR13
        kind: ruling
        text: >-
          A defender whose area is on the attacker's edge is drawn back to the middle of the same
          lane, trenches and all. With two attackers, the edge of the first to move counts.
      - {id: KH16, kind: house, text: "An attack by two edges can put both sides in one area. The defender then sets up first, at least 1 km from any attacker's edge, and the attacker comes on at the edge itself."}
      - {id: KR5, kind: ruling, text: "In the source's example the defender stays and sets up in C6, where it twice says C5."}
      - {id: K32, kind: source, text: "An attacker on MOB-FORW is on the field from turn 1."}
      - {id: K33, kind: source, text: "An attacker on MOB-REAR comes from turn 2, with a chance of 75%."}
      - {id: K20, kind: source, text: "An attacker on DEF-FORW comes from turn 5: 50% on foot, and 75% if wheeled or tracked."}
      - {id: K21, kind: source, text: "Those of its battalions that cannot move without transport do not come."}
      - {id: KR6, kind: ruling, text: "These figures stand against the source's summary, which gives 50% to all. Wheeled infantry has its 75%, and towed guns never come."}
      - {id: KR14, kind: ruling, text: "Whatever its area, a DEF-FORW regiment enters by the attacker's edge, keeping to its own lane."}
      - {id: K22, kind: source, text: "A regiment on DEF-REAR never joins an attack."}
      - {id: K34, kind: source, text: "A defender on MOB-FORW is on the field from turn 1, loaded."}
      - {id: K35, kind: source, text: "A defender on MOB-REAR comes by its rear edge from turn 2, with a chance of 75%."}
      - {id: K36, kind: source, text: "A defender on DEF, FORW or REAR, is on the field from turn 1, unloaded and in prepared positions."}
      - {id: K37, kind: source, text: "Each battalion rolls for its own arrival."}
      - {id: KR7, kind: ruling, text: "It rolls again on every battle turn until it comes."}

  - title: Fighting a battle
    rules:
      - {id: KR24, kind: ruling, text: "The source leaves the battle to a computer game, and its weather, morale, digging and victory rules were not available. House rules stand in, with figures that each campaign can change."}
      - {id: KH1, kind: house, text: "Each day's weather is rolled on the weather table. It can weaken attacks, armour and artillery."}
      - {id: KH2, kind: house, text: "A sector's terrain can strengthen its defenders and weaken both sides' armour. No division enters a lake, or a city under siege. An attack across a river is weaker."}
      - id: KH3
        kind: house
        text: >-
          A quick battle is fought in rounds, which are its battle turns. In each, battalions roll
          to arrive, and each side adds up the fire of those that have come and multiplies it by the
          luck of one die.
      - id: KH4
        kind: house
        text: >-
          A battalion's fire comes from its men and vehicles, times its division's quality, its
          regiment's morale and every modifier that fits. Three lanes run in from the attacker's
          edge. An attacker gains in a lane with no defender. A defender is out of position for the
          first rounds if it is REAR, on the far edge, or in a lane that nobody attacks. An enemy
          battalion counts for these only if it comes on.
      - id: KH5
        kind: house
        text: >-
          In each round the battalions on the field lose a share of their men and vehicles, which
          grows with the odds against them. Guns off the board lose nothing. A beaten defender loses
          a little more.
      - id: KH6
        kind: house
        text: >-
          The attacker's fire in all the rounds, over the defender's, gives his chance on the odds
          table. He takes the sector if a d100 is no higher. A side with nobody on the field loses.
      - id: KH11
        kind: house
        text: >-
          In a campaign with played battles, the day stops after movement and each side gets its
          half of each set-up sheet. The umpire reports who holds the sector, the losses and any
          shattered regiments, or leaves that battle to the dice. A battalion that could not appear
          loses nothing. The day stops again for night battles.

  - title: After the battle
    rules:
      - {id: K53, kind: source, text: "Losses are carried into the following days."}
      - id: KH7
        kind: house
        text: >-
          A regiment's morale falls with its losses and with defeat. After a quick battle it
          shatters if a d100 is above its morale plus its steadiness. In a played battle the umpire
          says which have shattered. A shattered regiment must go into reserve. Quiet days restore
          morale, fastest in reserve, and it rallies on reaching the figure in the morale table.
          An isolated division regains none.
      - {id: K58, kind: source, text: "Two divisions fill a sector. A beaten defender falls back to a neighbouring friendly sector that has room."}
      - {id: K59, kind: source, text: "Failing that, it goes on through full sectors, whose regiments each check morale. If it finds no room at all, it is eliminated."}
      - {id: KH8, kind: house, text: "A retreat takes the shortest way. Among equals it ends beside the fewest enemy sectors, then leads straight away from the attack, then goes clockwise from north."}
      - {id: KR26, kind: ruling, text: "A division that has gone to attack leaves only its DEF-REAR regiments to guard its sector. They defend it in a battle of their own, and without any it falls. If the attack succeeds, the whole division moves on, however they fared. If it fails and the sector is lost, the division retreats like a beaten defender. A regiment that marches to the guns digs nothing that day. An attack takes a sector only if a regiment that was ordered to move survives to hold it."}
      - {id: K60, kind: source, text: "A division with no friendly sector beside it is isolated: it has no supply and gets no replacements. It stays so until its side takes a neighbouring sector."}
      - {id: K54, kind: source, text: "A fit regiment in reserve gets back a tenth of the men that it is short, unless its division is isolated or had to retreat."}
      - {id: K55, kind: source, text: "When a division takes a sector with armour, its fit regiments get back a fifth of the armour that they are short."}
      - id: KH15
        kind: house
        text: >-
          A sector is taken with armour if tanks or assault guns came on in the battle for it, or
          were on MOB as the division walked in. Their crews come back with them, and not by K54.
      - {id: KH10, kind: house, text: "Each day that a division stays in place with a regiment on DEF improves its prepared positions, up to the table's last row."}
      - id: KH9
        kind: house
        text: >-
          A reinforcement comes on the evening before its day, in time for orders. If its sector is
          full or lost, it comes to the nearest friendly one with room.

  - title: Intelligence and victory
    rules:
      - id: KR29
        kind: ruling
        text: >-
          A side knows its own forces. It sees an enemy division in a sector beside one of its own
          divisions, by type but not by name. It knows by name the units that it has fought.
      - id: KH12
        kind: house
        text: >-
          Sighting is done at the end of the day, and whenever the day stops for a battle. A
          sighting stays on the map, ageing, until the sector is seen or taken. A division once
          named is recognised when seen again. In a battle each side learns where the attack came
          from, the enemy regiments that came on, the attack's chance and roll, and whether an
          enemy division was wiped out. It can judge the fire that it met from that chance and its
          own losses, but learns nothing of battalions that took no part.
      - id: KR30
        kind: ruling
        text: >-
          Everyone knows the weather, who holds each sector, where battles were fought by day or
          night, by which divisions and who won, each side's total losses, and the score. Orders,
          strengths and other positions are secret.
      - id: KH13
        kind: house
        text: >-
          A side scores for the objectives that it holds, more for those that it has captured, and
          for the enemy's casualties. After the last day, the lead gives the level of victory.
      - id: KH14
        kind: house
        text: >-
          The umpire may set the weather or the initiative, and change the position at the end of a
          day. Strength that he gives back first undoes losses, and then adds to full strength.
          Each ruling is shown, with its reason, to those who may know of it. A reason that the
          weather or initiative shares with a ruling that the reader may not know is left out.
