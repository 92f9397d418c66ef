title: Gettysburg
credit: |
  The game is Dr. Lockwood's Gettysburg "what if" simulation, written for a classroom course in
  intelligence collaboration. Its published summary has no map, tables or unit values, so those here
  are our own, and so is the wording. The shape of the combat table, in which an even attack usually
  fails, follows the Civil War battles of the [CDB90 data set](https://github.com/jrnold/CDB90) (ODC-BY).
casualties: combat points

notation:
  - {write: H4-H6, means: "Everything in H4 moves to H6, and attacks if the enemy is there."}
  - {write: Heth H4-H6, means: Only Heth moves.}
  - {write: Heth H4-G5-H6, means: "Heth goes by way of G5, not by the cheapest path."}
  - {write: H4-H6 all out attack, means: "An attack with a tactic, by its name or its number."}
  - {write: H4-H6 cautious advance no advance, means: "The attackers stay back, even if they win."}
  - {write: defend H6 delay, means: The tactic of whoever is attacked in H6.}
  - {write: Buford defend withdrawal, means: "Buford's tactic, wherever he is attacked."}
  - {write: fire G5 at H6, means: "The guns in G5 join a combat in H6, or else bombard it."}
  - {write: Lee with Heth, means: The headquarters goes wherever that escort goes.}
  - {write: Stuart exit Taneytown Road, means: Stuart marches to the road's end and leaves the map.}
  - {write: "march Hood, Anderson", means: "These two share out their turns of arrival, Hood first."}
  - {write: march Hood by Fairfield Road, means: Hood arrives by another road.}
  - {write: remove Barlow, means: "Barlow goes to defend Washington, when units are owed."}
  - {write: pass, means: Any unit without an order holds its square.}

chapters:
  - title: The game and its turns
    rules:
      - {id: G4, kind: source, text: "A turn stands for one hour. The battle lasts 41 turns at most."}
      - {id: GR3, kind: ruling, text: "Each day's play begins at 07:00, with 14 turns on the first day, 14 on the second and 13 on the third. The night is skipped, and troops that came up in it enter at 07:00. A headquarters enters only where it has an escort."}
      - {id: G5, kind: source, text: "In the classroom the game stops after three hours of play, and is scored as it stands. The umpire can end any campaign early in the same way."}
      - {id: G9, kind: source, text: "A turn runs through reinforcement, orders, movement, attack and reconnaissance, in that order."}
      - {id: GR21, kind: ruling, text: "Reconnaissance comes last, so it shows where the fighting has left everyone."}
      - {id: G7, kind: source, enforced: false, text: "A side has a staff of ten or more. Among them are the army commander, an observer and a courier, and every unit has a leader."}
      - {id: GR23, kind: ruling, text: "The scenario may name the staff and each unit's leader. The pages show them, and nothing depends on them."}
      - {id: GR1, kind: ruling, text: "The map, the unit values, the arrivals and all the tables are this edition's own. The umpire may change the tables between turns."}

  - title: The map and the units
    rules:
      - {id: G1, kind: source, text: "The battlefield is 12 squares by 12. Every line and every corner between squares has a cost in movement points, so a unit may move diagonally."}
      - {id: GR2, kind: ruling, text: "Letters name the columns from the west, and numbers the rows from the north. A square is about 0.6 km across."}
      - {id: G2, kind: source, text: "A step along a road costs 1, and one across country costs more. The printed cost counts, whatever the map seems to show."}
      - {id: G26, kind: source, text: "Infantry and artillery have 5 movement points a turn. Cavalry, horse artillery and headquarters have 8."}
      - {id: GR4, kind: ruling, text: "Horse artillery pays for lines and corners like any other unit: its 8 are points, not squares."}
      - {id: G6, kind: source, text: "No more than three units may stand in a square. A headquarters does not count."}
      - {id: GR10, kind: ruling, text: "The limit is three for each side, and applies only where a move ends. Units that find no room stop short, beginning with the one that had farthest to come."}

  - title: Reinforcements
    rules:
      - {id: G3, kind: source, text: "A reinforcement appears on its road at the edge of the map, and entering costs it 1 movement point."}
      - {id: GR26, kind: ruling, text: "Reinforcements are placed before orders are written, and take orders in the turn that they enter."}
      - {id: GR22, kind: ruling, text: "If the entry square is full or the enemy holds it, units wait a turn and keep their order of march. If both sides are due in one empty square, the side that the campaign lists first enters."}
      - {id: G8, kind: source, text: "The army commander decides which roads his units come by, and in what order."}
      - {id: GR25, kind: ruling, text: "The scenario gives each side slots, each a turn and a road. Units named in a march order share out their own slots, in the order named. A unit may also switch to another road that its slot allows."}

  - title: Orders
    rules:
      - {id: G10, kind: source, text: "Orders are due by a deadline, which is three minutes in the classroom. A side that misses it is paralysed, and may not move."}
      - {id: G11, kind: source, text: "The side whose orders come in first makes all its moves first."}
      - {id: GR8, kind: ruling, text: "The time of receipt decides who is first. Sending new orders resets it, and a die settles a tie. A late side still defends with its tactics and gives supporting fire, but does not bombard or change its order of march."}
      - {id: G12, kind: source, enforced: false, text: "The referee makes what he can of an order that is hard to read. Fieldpost never guesses: it reports the line, and leaves the reading to him."}
      - {id: G13, kind: source, text: "H4-H6 moves everything in H4 to H6. To move one unit alone, name it."}
      - {id: GR6, kind: ruling, text: "Units that are ordered together go at the pace of the slowest. An order finds its units where they began the turn, and each unit moves once."}
      - {id: GR27, kind: ruling, text: "Tactics, fire and exits are written as the table of notation shows. A unit without an order holds its square."}
      - {id: GR24, kind: ruling, text: "A road may be called Road, Pike or Turnpike, and Emmitsburg may be spelt with two t's."}

  - title: Movement
    rules:
      - {id: GR5, kind: ruling, text: "A unit takes the cheapest path, through any waypoints that it is given, whoever may stand in the way. Of equal paths it takes the straightest. It stops when its points run out, or when it enters a square that the enemy holds."}
      - {id: G14, kind: source, text: "A unit attacks by moving into the enemy's square."}
      - {id: G16, kind: source, text: "The referee says who is the attacker and who the defender."}
      - {id: GR7, kind: ruling, text: "The side that enters an occupied square is the attacker. Units that are attacked before they have moved are pinned. Defenders who have all entered the square in this turn, reinforcements too, get nothing from its terrain. Where they went counts, not where they were sent."}

  - title: Combat
    rules:
      - {id: G17, kind: source, text: "Both commanders hear the situation and its modifiers, and choose a tactic in secret, within 30 seconds in the classroom. Then both tactics are announced."}
      - {id: GR9, kind: ruling, text: "By post, tactics are written with the orders, and Linear serves where none is given. A campaign may instead stop after movement to ask for them. An artillery tactic is refused if no guns will be at hand, and becomes Linear if they fail to arrive."}
      - {id: G21, kind: source, text: "The attacker has six tactics: 1 Cautious Advance, 2 Linear Attack, 3 All Out Attack, 4 Rapid Deployment Attack, 5 Attack Supported by Artillery and 6 Attack Preceded by Artillery."}
      - {id: G22, kind: source, text: "Tactics 5 and 6 of the attacker need artillery."}
      - {id: G23, kind: source, text: "The defender has six tactics: 1 Linear Defence, 2 Delay, 3 Withdrawal, 4 Aggressive Defence, 5 Counterattack and 6 Central Position."}
      - {id: G24, kind: source, text: "Central Position is at its best against an attack from more than one direction."}
      - {id: GH7, kind: house, text: "Where the units in a combat were given different tactics, that of the strongest is used. A unit's tactic for a named square comes before its general one."}
      - {id: G18, kind: source, text: "The pair of tactics may give one side an advantage. One die, rolled in the open, then decides the combat on a table."}
      - {id: GH1, kind: house, text: "The odds are the attacker's combat points to the defender's, guns included, rounded down to a column of the table. Worse odds than the first column are read in it."}
      - {id: GH8, kind: house, text: "The terrain of the square adds to the die. An attack that enters from more than one square takes away from it."}
      - {id: GH4, kind: house, text: "Tactics also trade ground against losses. Delay and Withdrawal give up the square if there is a way out, and lose less. Cautious Advance loses less, and succeeds less often. Aggressive Defence never gives up the square, and pays for it. All Out Attack and Counterattack cost both sides more. Rapid Deployment gains against defenders who have only just entered the square."}
      - {id: GH2, kind: house, text: "Losses are combat points. The strongest unit in the square loses each point, and guns lose only when no other unit is left. A unit with no points left is destroyed, and a force that is wiped out neither takes nor holds the square. Where both would be wiped out, the winner keeps his last point."}
      - {id: G19, kind: source, text: "Combats are fought one at a time, here row by row from the north-west. The winner may advance."}
      - {id: GR14, kind: ruling, text: "A defender who leaves the square goes one square: away from the attack if he can, or else to any neighbour that has room, no enemy, and was no attacker's way in. Beaten and with nowhere to go, he is destroyed. If he has repulsed the attack and there is no room for all his units to leave, he stands, whatever his tactic. A beaten attacker goes back to the square that it came from, or one beside it if that is taken. A winning attacker advances unless its order says no advance."}

  - title: Artillery
    rules:
      - {id: G15, kind: source, text: "Artillery may stand one square off, in any direction, and add its value to an attack or a defence."}
      - {id: GR11, kind: ruling, text: "Guns fire once a turn, and may move first. Guns that are in a combat themselves cannot fire elsewhere. Artillery is at hand for a tactic when it is in the square, or beside it and firing in that very combat."}
      - {id: GH5, kind: house, text: "Guns that were given no target support one combat next to them: first an attack whose tactic lacks its guns, then any attack of their side, and then a defence."}
      - {id: G20, kind: source, text: "A side is told when it can bombard an enemy square. It takes many guns to do much harm."}
      - {id: GH3, kind: house, text: "Fire at an enemy square where there is no combat is a bombardment. All the guns that fire at it add up, and roll once after the combats. They may cause losses, but never take ground."}

  - title: Headquarters
    rules:
      - {id: G27, kind: source, text: "Each side has one headquarters, which may never be without a combat unit."}
      - {id: GR12, kind: ruling, text: "Orders that would leave a headquarters alone are refused. It is captured when its last escort is destroyed."}
      - {id: GH6, kind: house, text: "A headquarters may be ordered to go with a unit in its square. If events would leave it alone, it stops with the last friends on its way, or else follows its strongest escort. In the turn that it enters, no unit in its square has more movement points than it has left."}
      - {id: G28, kind: source, text: "A headquarters within one square adds 1 to the die when its side defends, and takes 1 away when its side attacks. Low rolls favour the attacker."}
      - {id: GR13, kind: ruling, text: "The distance is counted to the square of the combat. Two headquarters cancel. A modified roll beyond the table is read in its nearest row."}

  - title: What each side sees
    rules:
      - {id: G25, kind: source, text: "A sighting gives the square first, and then what is in it, which may be unknown."}
      - {id: GR15, kind: ruling, text: "Enemy units in a neighbouring square are identified. Cavalry, and any unit on a hill, also see unknown troops two squares away."}
      - {id: GR28, kind: ruling, text: "Everyone sees the units that stand next to an enemy; every combat and bombardment, with its tactics, modifiers and die; the losses; and the exits."}
      - {id: GR29, kind: ruling, text: "Until the end, each reader's score counts only the objectives that he has seen held."}

  - title: Victory
    rules:
      - {id: G29, kind: source, text: "The objectives, shown as triangles, are worth 23 points in all. The town is worth 2."}
      - {id: GR17, kind: ruling, text: "The scenario shares out the other 21 points."}
      - {id: G30, kind: source, text: "An objective scores for the side that occupied it or, if neither did, for the side whose line it lies behind."}
      - {id: GR16, kind: ruling, text: "It scores for the last side to end a turn in it. One that nobody ever occupied is judged at the end, from the two armies' centres of strength. It is behind a side's line if it lies beyond that army's centre as seen from the enemy's, and no enemy is next to it. Ground between the armies goes to neither."}
      - {id: G31, kind: source, text: "Destroying a unit scores its full combat value."}
      - {id: G32, kind: source, text: "Capturing Meade scores 10 points, and capturing Lee 50."}
      - {id: G33, kind: source, text: "A Confederate unit that leaves by the Baltimore Turnpike or the Taneytown Road scores twice its combat value."}
      - {id: GR18, kind: ruling, text: "Twice means in all: units worth 10 score 20. A unit that has had losses counts at the value that it has left."}
      - {id: G34, kind: source, text: "The Union must then remove units of equal combat value, to defend Washington."}
      - {id: GR19, kind: ruling, text: "Leaving a road's last square costs 1 point, and nobody comes back. The Union names its removals in the next turn, and they go before movement. A pick that the debt does not need is refused, and so is one that strands the headquarters while there is another choice. The referee makes up any shortfall: he leaves the headquarters an escort if he can, and then takes the least value that will do, in the fewest units. A pick that his choice makes needless stays. A headquarters that is left alone all the same goes too. Removals score nothing."}
      - {id: G35, kind: source, text: "Leaving by the Emmitsburg Road, or any other, scores nothing. The Union never scores by leaving."}
      - {id: G36, kind: source, text: "The side with more points wins. The victory is marginal below twice the loser's points, tactical from twice, and strategic from four times."}
      - {id: GR20, kind: ruling, text: "Equal points are a draw. Any positive score against none is a strategic victory, and a negative score counts as none. A winner who has none himself wins marginally."}
