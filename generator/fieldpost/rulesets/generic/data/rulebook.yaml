title: The map campaign
credit: |
  These are Fieldpost's own house rules, for any period. They do the hidden movement, the contacts
  and the book-keeping, and leave the battles to the dice or to your own tabletop rules. The umpire
  who carries letters between generals comes from the Prussian *Kriegsspiel* of 1824.
casualties: strength

notation:
  - {write: Guards to Millbridge, means: "March there by the cheapest way, however many turns it takes."}
  - {write: "Guards to Millbridge via Oakley, Stoke", means: Go through those places first.}
  - {write: Guards hold, means: Stop.}
  - {write: Guards to Millbridge cautious, means: Halt short of any enemy that is in sight.}
  - {write: Scouts hold evade, means: "Slip away from a slower enemy. With neither word, a force attacks."}
  - {write: detach Scouts, means: "Make a force of that unit. It may be given an order at once."}
  - {write: detach Scouts to Oakley evade, means: Both in one line.}
  - {write: Scouts join Guards, means: Become part of that force when the two are in one place.}
  - {write: "tell north: Meet me at Stoke.", means: "A letter to another side, friend or foe. Keep it to one line."}
  - {write: "umpire: May we burn the bridge?", means: Ask for what the rules do not cover.}
  - {write: pass, means: Every force carries on with its standing order.}

chapters:
  - title: Sides and turns
    rules:
      - {id: M1, kind: house, text: "From two to twelve sides take part. Those in one team are allies: they never fight each other, and they share a victory. Any two others are enemies."}
      - {id: M2, kind: house, text: "Allies know each other's positions and sightings. If the campaign turns shared sight off, an ally is one more stranger on the map, known only by sight and by letter."}
      - {id: MR1, kind: ruling, text: "A turn runs in this order: detaching and joining, marches, battles, retreats, joining again, supply, letters, the umpire's changes, and the next turn's arrivals."}
  - title: The map
    rules:
      - {id: M3, kind: house, text: "The map is a set of places and the links between them. The umpire puts the places down one by one, or lays out hexes or squares, and may put a picture beneath."}
      - {id: M4, kind: house, text: "A hex or a square goes by its column and then its row, as in 0304. If it has a name too, an order may use either. Squares touch only along their sides."}
      - {id: M5, kind: house, text: "To follow a link costs the figure for its kind, multiplied by its length. Any other step to a neighbouring hex or square costs the terrain that is entered, and any river or other edge on the way. A type of unit may have figures of its own, and some ground may be closed to it. A force pays for its worst placed type."}
  - title: Forces
    rules:
      - {id: M6, kind: house, text: "An army is a tree of units. A unit with a place of its own is a force, and takes along all beneath it that have none. A force is as slow as its slowest unit, and sees as far as its keenest. Some units arrive after the start."}
      - {id: M7, kind: house, text: "The units at the foot of the tree each have a type and a strength. They may carry other things that are counted, such as guns, and can lose them. Any notes on a unit are for its own side's eyes."}
      - {id: MR6, kind: ruling, text: "Where a side has several commanders, each is given some of its starting forces. He commands whatever he detaches from them, and whatever joins them for as long as it stays."}
      - {id: MR7, kind: ruling, text: "A unit comes on as the turn before its own ends, so it takes orders on the turn of its arrival. One with no place of its own appears with its force. If an enemy stands where it comes on, they fight in that next turn unless one marches off."}
  - title: Orders
    rules:
      - {id: M8, kind: house, text: "An order holds good until it is carried out or another takes its place, so a side that sends nothing carries on. A force marches or holds. It attacks what it meets, unless it is cautious and halts before an enemy in sight, or evades. Units can be detached and forces joined. A side may write to any other, or to the umpire."}
      - {id: MR2, kind: ruling, text: "A request stays before the umpire until he sends a message to that side alone, in the same turn or a later one."}
      - {id: MR3, kind: ruling, text: "Of equally cheap ways, a force takes the one that keeps nearest to its goal. It does not plan around enemies. It looks for the way afresh when its units or the links change, and its order lapses if there is none."}
      - {id: MR4, kind: ruling, text: "An order to join moves nobody. It is carried out before the marches, unless the joining force has just been told to march, or else after the battles of the first turn that ends with both in one place. A later order to march or hold cancels it."}
      - {id: MR5, kind: ruling, text: "A force whose every unit is detached or lost leaves the map, and any order to it or to join it lapses."}
  - title: Movement and contact
    rules:
      - {id: M9, kind: house, text: "Everyone marches at the same time, paying out his speed at an even rate. A force stays in the place that it is leaving until it has paid for the whole link, and then enters the next. Part payment is kept from turn to turn, and lost if it takes another link. Moments are reckoned exactly and a die settles ties, so enemies on one road always meet."}
      - {id: M10, kind: house, text: "When a force enters a place that holds an enemy, both halt for the rest of the turn. So does anyone who comes in after them."}
      - {id: M11, kind: house, text: "An evading force that meets enemies, and is faster than all of them, drops back one link to a place with no enemy, and reports them. It marches no further in that turn, and keeps its order."}
  - title: Battles
    rules:
      - {id: M12, kind: house, text: "When the marches are over there is one battle in every place where enemies stand together. The team that got there first is the defender."}
      - {id: M13, kind: house, text: "If battles are played, the turn waits for them. Each side gets a sheet with the ground, its own troops, their times and roads of arrival, and whom it must meet. The result names the holder of the field or a draw, and each unit's losses. It may add where the losers go, and a story. The umpire may leave any battle to the dice."}
      - {id: M14, kind: house, text: "In a quick battle each team adds up its strength times its power, and the defender multiplies his sum by the defence of the terrain. The odds and one die give the result and the losses, from the table."}
      - {id: M15, kind: house, text: "The beaten fall back one link to a place with no enemy, by the road that they came on if it is free, and lose their orders. A force that cannot do so surrenders. After a draw all halt where they are, and fight again in the next turn unless they are ordered away and get clear."}
      - {id: MR8, kind: ruling, text: "With three teams or more in a quick battle, the two strongest decide it, and the earlier of those defends. The others lose the larger of the row's two percentages, and retreat unless it is a draw."}
      - {id: MR9, kind: ruling, text: "A fraction of a loss to the dice or to hunger is rolled for: 2.3 is 3 three times in ten, and otherwise 2. A percentage in a played result is rounded to the nearest. Battle percentages take the same part of a unit's guns and the like."}
      - {id: MR10, kind: ruling, text: "A road by which the enemy has just come is not free, and is taken only if no other is open. A force that cannot fall back the way that it came prefers a place that it believes its team holds, then the cheapest. All battles are decided before anyone retreats, and a die says who goes first."}
  - title: What a side knows
    rules:
      - {id: M16, kind: house, text: "From each place that it passes through, a force sees as many links as its sight. Terrain that hides can be seen only by those who are in it."}
      - {id: M17, kind: house, text: "A sighting tells whose troops are in a place, their most numerous type, and roughly how many there are. Names and exact strengths are learnt in battle. A sighting stays on the map, growing older, until its place is seen again."}
      - {id: MR11, kind: ruling, text: "A force that passes by does not see who comes to a place after it has lost sight of it. Troops that were seen and have marched on are reported in words and taken off the map, with nothing of where they went."}
      - {id: M18, kind: house, text: "A letter is read as the turn ends. If the campaign has couriers, it rides from the writer's headquarters, which is his first listed force, to the reader's. Every enemy force that it passes has a chance to take it and read it, and the writer never knows."}
      - {id: MR12, kind: ruling, text: "Couriers ride after the battles, by the cheapest way to where the reader's headquarters then is, and wait if there is none. The reader's own forces never take his letter. A headquarters that joins another force goes with it, and one that is lost passes to the next listed force."}
      - {id: M19, kind: house, text: "Onlookers see the map, the umpire's public messages and the final result, with its scores. A campaign may also show everyone the battles (where, between whom, and who won), who holds each place, or the score."}
  - title: Ground, supply and victory
    rules:
      - {id: M20, kind: house, text: "A place is held by the last side that had it to itself, even in passing. Each side knows only as much of this as it has seen."}
      - {id: MR13, kind: ruling, text: "Allies who are in a place together leave it with their team's holder, or else give it to the first of them to arrive."}
      - {id: M21, kind: house, text: "If the campaign has supply, each force needs a way to one of its side's sources that its team holds. The way may cost no more than the range, at the plain costs, and may meet no enemy beyond the force's own place. Without one, the force loses a percentage of its strength in every turn."}
      - {id: M22, kind: house, text: "A team's score is the points of the places that it holds when the campaign ends, any points for the enemy strength that it has destroyed, and the umpire's awards."}
      - {id: MR14, kind: ruling, text: "Losses in battle and by surrender are credited to the enemies who were there, in proportion to their strength. Hunger and rulings are credited to nobody."}
      - {id: MR15, kind: ruling, text: "The highest score wins, decisively if it is twice the next. A tie for first place is a draw."}
  - title: Rulings
    rules:
      - {id: M23, kind: house, text: "The umpire can move, damage, restore, add, remove and reveal units, hand over a place and award points, as in any game. Here he can also split a unit, merge two, move a side to another team, and open or cut a link."}
      - {id: MR16, kind: ruling, text: "Changes to teams and links are announced to everyone. Former allies remember where each other stood, as sightings. Any other change is told only to the side concerned and those who share its sight, unless such things are public."}
      - {id: MR17, kind: ruling, text: "A change to a unit covers those that are with it, and a loss or a gain is shared among them. A gain makes losses good first. A lost force that is restored returns at its side's headquarters."}
