title: ORBAT
credit: >-
  ORBAT (Order of Battle) is a table-top game for 1:72 figures from the *Paper Tanks War* blog.
  These rules restate it for play by post. Rulings settle what the blog leaves open, and house
  rules add what an umpire needs. The order cards and the faces of the special dice are Fieldpost's
  own. Figures are the usual ones: this campaign's tables are the ones in force.
casualties: stands
notation:
  - {write: "GR1: move Crossroads", means: "Go to a named place, stopping to fire at whatever offers."}
  - {write: "GA: move 40,30 to 45,60", means: "Go by way of a point. Points are centimetres from the west edge, then from the north."}
  - {write: "GR2: rush Station; hold fire", means: "Move rather than fire, and stay hidden on arrival."}
  - {write: "GMG: stay; fire within 20", means: "Lie in ambush until a target is 20 cm away."}
  - {write: "GSn: stay; fire at any mg", means: "Prefer one type of target. An enemy unit that you have identified can be named."}
  - {write: "GB, GC: move Farm", means: "One order for several units."}
  - {write: "GTk: carry on; hold fire", means: "Change one half of an order, and keep the other."}
  - {write: "GMed: help GA", means: "Go to the wounded, first to Team A's. With help nearby he keeps to his route."}
  - {write: pass, means: "Every unit carries on with its standing order."}
chapters:
  - title: The table and the platoons
    rules:
      - {id: O1, kind: source, text: "Play is on a table of 90 by 120 cm. The sides fight to take and hold its objectives."}
      - {id: O2, kind: source, text: "A platoon has a commander, a sergeant, Teams A, B and C, Recon, a machine gun, a sniper, a medic and a tank."}
      - {id: O3, kind: source, text: "A Team has four stands: three of riflemen, and a grenadier with grenades and an anti-tank weapon."}
      - {id: O33, kind: source, text: "Mortars and anti-tank guns take no part."}
      - {id: OR7, kind: ruling, text: "A Team's stands are activated together and hit one by one. Every distance is from centre to centre, to the millimetre."}
      - {id: OR17, kind: ruling, text: "The scenario gives the set-up and the number of turns. Soldiers start hidden, but a tank never hides from those who have it in sight. Buildings and woods block sight. A sergeant who stands in for lost Recon identifies and attacks the hidden as Recon does. The side with the most objectives wins."}
      - {id: OR18, kind: ruling, enforced: false, text: "The blog's slips of the pen are read for their plain sense, and its die is an ordinary one of six faces."}
  - title: Orders and activation
    rules:
      - {id: O4, kind: source, text: "One die decides who starts. On an odd roll it is the Germans, or without them the side that the scenario lists first; on an even roll, the other."}
      - {id: O7, kind: source, text: "The order die calls a type of unit. If that is a Team, the ABC die says which."}
      - {id: O8, kind: source, text: "An activated unit either moves or attacks."}
      - {id: OR1, kind: ruling, text: "The dice activate units unless the campaign chooses cards. The order die shows Team, Recon, MG, Sniper, Medic and Sergeant, and the last also activates the commander. A face of either die that nobody answers is rolled again once, and then the activation is wasted. Tanks roll their own die every turn."}
      - {id: OR2, kind: ruling, text: "Every unit has a standing order, which it follows whenever it is activated and keeps until it is given another. A turn is a number of activations, set by the scenario, which the sides take in alternation."}
      - {id: OH1, kind: house, text: "The side that starts leads in every turn. The dice pass over a unit that lies wounded, as they do the dead. Chance decides between two units of the called type. The tanks' rounds are spread evenly through the turn."}
      - {id: OH2, kind: house, text: "An order gives a route of up to eight points, and says how to fire. A unit fires if it can and otherwise moves; in a rush it moves if it can and otherwise fires. Within half a centimetre of its route's end it has arrived. It may be told to hold fire, or to fire only within some range. A new line replaces the whole order unless it says carry on. Where nothing is said, a unit stays and fires at will, and a medic helps anyone."}
  - title: Order cards
    rules:
      - {id: O5, kind: source, text: "A card names the units that it calls. Only those within the ruler of its leader, the commander or the sergeant, obey."}
      - {id: O6, kind: source, text: "Two of the cards are disturbances. The units that they call withdraw 10 cm towards their own edge."}
      - {id: O10, kind: source, text: "The sergeant orders fewer units than the commander does."}
      - {id: OH11, kind: house, text: "Each side's deck is shuffled every turn. A card activates the nearest of the units that it names, three for the commander and two for the sergeant, and then the leader himself. If he is down, the other leader stands in. With both down, one named unit acts, chosen by chance. A tank that is called rolls its die."}
  - title: The leaders
    rules:
      - {id: O9, kind: source, text: "The commander does not fight until the sergeant is lost."}
      - {id: O11, kind: source, text: "The sergeant leaves markers only once all Recon is lost."}
      - {id: O12, kind: source, text: "The sergeant may move or fire only if all Recon is lost, or if no troops are behind him."}
      - {id: OR14, kind: ruling, text: "That limit covers all of the sergeant's fighting, return fire included."}
      - {id: OH5, kind: house, text: "A unit counts as lost when it is dead, or wounded with no medic on his feet. With Recon and the sergeant both lost, the commander leaves markers. Troops are Teams, Recon, machine guns and snipers on their feet, and behind means nearer to their own edge."}
  - title: Movement
    rules:
      - {id: O13, kind: source, text: "Recon moves up to 20 cm and leaves up to two markers on the way, no more than 10 cm apart."}
      - {id: O14, kind: source, text: "A Team moves up to 10 cm. It must end within 5 cm of one of its side's markers, in the field that bears its letter."}
      - {id: O15, kind: source, text: "Machine guns and snipers move as Teams do, and the medic as fast as Recon. A tank moves 10 cm."}
      - {id: O26, kind: source, text: "When a Recon is destroyed, the last marker that it left is removed."}
      - {id: OR4, kind: ruling, text: "For a Team, 10 cm is the move and 5 cm the distance from the marker. For Recon, 20 cm is the move and 10 cm the distance between markers."}
      - {id: OR5, kind: ruling, text: "A marker has three fields of 120 degrees: A towards the enemy's edge, then B and C clockwise. Machine guns and snipers may use any."}
      - {id: OR6, kind: ruling, text: "The medic needs no markers and leaves none. He moves 20 cm, or 10 cm with a patient."}
      - {id: OR16, kind: ruling, text: "A tank needs no markers, and leaves one where each move ends."}
      - {id: OH3, kind: house, text: "A Team is measured from its centre, with its stands in a square around it. Its wounded are left where they fall. A scattered Team is measured from its foremost stand, and while it has a route the others close up by 10 cm a move."}
      - {id: OH4, kind: house, text: "The first markers lie under the Recon. A unit that follows markers takes the shortest chain of them to the one nearest its goal, and waits there for more. The leaders move freely: the sergeant 20 cm and the commander 10 cm."}
      - {id: OH6, kind: house, text: "A tank stops short of a building, a wood or a marsh. No terrain slows men on foot."}
  - title: Hiding and seeing
    rules:
      - {id: O16, kind: source, text: "A soldier who moves hides, and is marked H."}
      - {id: O17, kind: source, text: "A stand that fires is visible, and is marked V, until it next moves."}
      - {id: O18, kind: source, text: "Hidden stands can be attacked only by snipers, by Recon and with grenades."}
      - {id: O19, kind: source, text: "At less than 10 cm nobody is hidden."}
      - {id: OR3, kind: ruling, text: "So snipers and Recon fire on the hidden at their full range, and everyone else at less than 10 cm."}
      - {id: OR19, kind: ruling, text: "A hidden unit in an enemy's line of sight is a contact of unknown type. Recon and snipers identify what they can see. Out of sight, it is not seen at all."}
      - {id: OH7, kind: house, text: "Sight reaches 6 cm into or out of a building or a wood, and never through one. Bocage, drawn as a thick hedge, blocks it unless one of the two stands is within 3 cm of where it crosses. Every shot needs a line of sight."}
      - {id: OH12, kind: house, text: "Each side looks around at the end of a turn, with every stand that it has. A sighting is kept for three turns, or until its place is seen to be empty. Markers are known only to their own side."}
      - {id: OH13, kind: house, text: "Every shot is public: when it came, who fired at whom and from where, the dice, and the state of the target. Nothing else of a side's activations is. So the enemy does not learn of a death in the medic's hands."}
  - title: Fire
    rules:
      - {id: O20, kind: source, text: "A Team fires 30 cm, a machine gun 40 cm and a sniper 50 cm. A grenade is thrown 5 cm. A tank's machine gun reaches 15 cm."}
      - {id: O21, kind: source, text: "Of the men on foot, only a Team's grenadier can attack a tank, or lob a grenade over cover."}
      - {id: O22, kind: source, text: "Each shot at men rolls the combat die. 1 misses. 2 and 6 wound. 3 grounds. 4 misses, and the target fires back if it has the range. 5 kills."}
      - {id: O27, kind: source, text: "A machine gun can fire on several targets at once, if they are within 10 cm of one another."}
      - {id: OR8, kind: ruling, text: "A grounded stand spends its next activation getting up, and until then does not fire back."}
      - {id: OR10, kind: ruling, text: "Return fire is one shot, and draws none in its turn. It must be a legal shot, and makes the firer visible. An order to hold fire does not prevent it."}
      - {id: OR13, kind: ruling, text: "A cannon reaches 60 cm, the anti-tank weapon 5 cm, and the rifles of Recon and the leaders 30 cm. The commander's ruler is 30 cm and the sergeant's 20 cm."}
      - {id: OR15, kind: ruling, text: "Every pair of a machine gun's targets must be within the 10 cm. Each target has its own roll."}
      - {id: OH8, kind: house, text: "A stand has cover in a building, a ruin or a wood, or up to 3 cm behind a hedge, bocage or a wall. A bullet must first roll 4 or more to pass it. Grenades and cannon need not."}
      - {id: OH9, kind: house, text: "A stand fires first at the unit or type that its order names, then at a tank if it can harm one, then at the nearest. The wounded are not aimed at unless their unit is named, but a burst may catch them. A tank uses its machine gun on men within its reach, and otherwise its cannon."}
  - title: Wounds
    rules:
      - {id: O23, kind: source, text: "A wounded stand neither moves nor fires until the medic has helped it."}
      - {id: O24, kind: source, text: "The medic rolls for a wounded stand that he reaches. It is healed, or must be carried back, or dies."}
      - {id: O25, kind: source, text: "With a patient the medic moves only one marker's distance at a time."}
      - {id: OR9, kind: ruling, text: "The medic's reach is 5 cm. On 1 or 2 the patient dies; on 3 or 4 he is carried to the commander, and recovers there; on 5 or 6 he is healed. A second wound kills."}
      - {id: OH10, kind: house, text: "The medic goes to the nearest of the wounded, or first to the unit that his order names, and tends one stand in the same activation if he gets within reach. With the commander down he carries to the sergeant, and with both down to his own edge."}
  - title: Tanks
    rules:
      - {id: O28, kind: source, text: "The tank die says what a tank may do: move (M), fire (F), move and fire (MF) or nothing (X)."}
      - {id: O29, kind: source, text: "A tank fires its cannon or its machine gun, at tanks or at men."}
      - {id: O30, kind: source, text: "Against men in ruins a tank must first roll 4 or more. Any building counts as ruins."}
      - {id: O31, kind: source, text: "The first hit on a tank's armour is marked A and the second AA. The third destroys it."}
      - {id: O32, kind: source, text: "A tank that loses a track cannot move until it is mended. A ricochet costs a tank its next round."}
      - {id: OR11, kind: ruling, text: "The tank die's faces are M, M, F, F, MF and X."}
      - {id: OR12, kind: ruling, text: "A shot at a tank misses on 1, ricochets on 2, takes off a track on 3 and hits the armour on 4 to 6. At the start of each of its rounds a tank mends its track on 5 or 6."}
  - title: Victory
    rules:
      - {id: OH14, kind: house, text: "At the end of a turn an objective goes to a side that alone has a stand on its feet within the circle, medics aside. With both sides there nobody holds it, and with neither it stays as it was. A side with such a stand in the circle knows whether it holds the objective, but not who disputes it. Otherwise, until the game ends, each reader is shown only the changes that he could see."}
      - {id: OH15, kind: house, text: "After the last turn the side with more points wins: decisively if the enemy holds no objective, and otherwise clearly. With level points, the side that lost fewer stands wins marginally. A side with nobody on his feet loses decisively at once."}
      - {id: OH16, kind: house, text: "The umpire may give stands back to a unit: first the wounded, and then the lost. A tank sheds armour hits instead, and has its track mended. Everyone is told of a stand that was seen to be killed, and only its side of any other."}
