# yaml-language-server: $schema=../../schemas/konrad/rules.json
# Konrad's tables. You may change any figure between turns; it counts from the open turn on.
# A factor multiplies fire: 1 changes nothing, 1.2 adds a fifth, 0.5 halves it.

# --- Figures from the source rules ---

arrival:  # the chance in per cent, rolled for each battalion on every battle turn until it comes
  mob_rear: {from_turn: 2, chance: 75}  # K33, K35
  def_forw: {from_turn: 5, foot: 50, wheeled: 75, tracked: 75, towed: 0}  # an attacker's: K20, K21

replacements:  # per cent of the shortfall
  infantry: 10  # for a day in reserve (K54)
  armour: 20    # on taking a sector with armour (K55)

# --- House rules: the source leaves all of these open ---

weather:  # KH1. `chance` is a weight. The factors apply to all attackers, all armour, all artillery
  clear:    {chance: 25}
  overcast: {chance: 35, artillery: 0.9}
  fog:      {chance: 12, artillery: 0.6, armour: 0.9}
  snow:     {chance: 20, attack: 0.9, artillery: 0.8, armour: 0.9}
  blizzard: {chance: 3, attack: 0.75, artillery: 0.5, armour: 0.7}
  thaw:     {chance: 5, attack: 0.9, armour: 0.7}

terrain:  # KH2. `defence` is for all defenders, `armour` for both sides'; `ground` is how it is drawn
  open:   {ground: open}
  town:   {ground: town, defence: 1.25, armour: 0.85}
  city:   {ground: city, defence: 1.6, armour: 0.6}
  woods:  {ground: wood, defence: 1.2, armour: 0.75}
  hills:  {ground: hill, defence: 1.3, armour: 0.75}
  marsh:  {ground: marsh, defence: 1.2, armour: 0.6}
  lake:   {ground: lake, passable: false}
  siege:  {ground: city, passable: false}  # a city whose siege is fought outside the game

digging_in: [1.2, 1.3, 1.4, 1.5]  # KH10. Prepared positions after 0, 1, 2 and 3 or more days' digging

morale:  # KH7. A regiment starts at 100
  per_percent_lost: 2  # it drops by this for each 1% of its men lost in a battle,
  defeat: 8            # by this if its side was beaten,
  passed_through: 20   # and by this when a retreat passes through its sector (K59)
  steadiness: 20       # it shatters if a d100 comes up above its morale plus this
  shattered: 30        # the most morale that it has on shattering
  rest: 15             # it regains this for a day in reserve,
  quiet_day: 5         # and this for any other day without a battle
  rally: 60            # a shattered regiment is fit again at this morale
  fire_at_zero: 0.5    # its factor at no morale, rising evenly to 1 at full morale

fire:  # KH4. What a man and a vehicle are worth; `exposure` multiplies the battalion's losses
  infantry:    {man: 1, vehicle: 10}
  cavalry:     {man: 1, vehicle: 10}
  engineer:    {man: 1.2, vehicle: 10}
  recon:       {man: 1, vehicle: 15, exposure: 0.8}
  tank:        {man: 0.2, vehicle: 45, exposure: 0.6}
  assault-gun: {man: 0.2, vehicle: 40, exposure: 0.6}
  anti-tank:   {man: 1, vehicle: 25, exposure: 0.8}
  artillery:   {man: 1.6, vehicle: 10, exposure: 0.4}
  rocket:      {man: 2, vehicle: 10, exposure: 0.4}

quick_battle:  # KH3
  rounds: 8
  in_position: 4  # the round in which a defender who began out of position reaches the fight
  luck: [0.7, 0.85, 1, 1, 1.15, 1.3]  # the factor for each face of a side's die, each round
  modifiers:  # KH4
    loaded_attacker: 1.1   # on transport, it closes faster
    loaded_defender: 0.9   # on transport, it is caught on the road
    open_lane: 1.1         # an attacker with no defender in its lane
    out_of_position: 0.75  # a defender in the rear, on the far edge, or in a lane nobody attacks
    two_edges: 1.15        # attackers who come from two sectors
    river: 0.7             # an attacker that crosses a river
    anti_tank: 3           # anti-tank guns, when the enemy brings armour
    off_board: 0.9         # artillery in reserve or at an HQ
    isolated: 0.7          # a division without supply (K60)
    night_surprise: 1.2    # all attackers by night
    night_guns: 0.5        # both sides' armour and artillery by night
  losses:  # KH5
    attacker: 0.45  # per cent of the men on the field, each round, when the two sides' fire is equal
    defender: 0.4
    most: 3         # the most that bad odds can multiply those by
    prepared: 0.8   # multiplies the losses of a battalion in prepared positions,
    loaded: 1.1     # and this of one on transport
    vehicles: 3     # vehicles are lost this many times as fast as men
    beaten: 0.5     # per cent more for a defender who is driven out
  odds:  # KH6. The attacker's chance, by his fire over the defender's. Fitted to the CDB90 battles
    - {odds: 0.2, chance: 2}
    - {odds: 0.4, chance: 10}
    - {odds: 0.8, chance: 29}
    - {odds: 1.2, chance: 48}
    - {odds: 1.6, chance: 64}
    - {odds: 2, chance: 70}
    - {odds: 3, chance: 74}
    - {odds: 6, chance: 78}
    - {odds: 10, chance: 90}
    - {odds: 20, chance: 98}

victory:  # KH13
  held: 1             # an objective's points count this many times for its first owner,
  captured: 4         # and this many times for the side that has taken it
  men_per_point: 2000  # a point for each so many enemy casualties
  levels: {marginal victory: 1, clear victory: 25, decisive victory: 60}  # by the lead in points
