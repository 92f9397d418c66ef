turn: 4
question: battle-C3
# 34Gd (soviet) against 6Pz (axis) at C3

# Who holds C3 at the end: soviet or axis.
# Or write quick, and leave the rest alone, to have the dice fight it.
holds: soviet

# What each battalion lost. A number alone is men.
losses:
  # soviet: GR103
  I/GR103: 0  # of 448 men
  II/GR103: 0  # of 448 men
  AT/34Gd: 0  # of 189 men
  # soviet: GR105
  I/GR105: 0  # of 468 men
  II/GR105: 0  # of 468 men
  # soviet: GR107
  I/GR107: 0  # of 464 men
  II/GR107: 0  # of 464 men
  # soviet: 34Gd
  Art/34Gd: 0  # of 400 men
  # axis: PzR11
  I/PzR11: {men: 0, vehicles: 0}  # of 550 men and 26 vehicles
  II/PzR11: {men: 0, vehicles: 0}  # of 550 men and 20 vehicles
  AA/6Pz: {men: 0, vehicles: 0}  # of 450 men and 12 vehicles
  # axis: PzG114
  I/PzG114: 0  # of 700 men
  II/PzG114: 0  # of 700 men
  # axis: 6Pz
  Art/6Pz: 0  # of 700 men

# Any regiments that were shattered, out of GR103, GR105, GR107, PzR11, PzG4, PzG114.
shattered: []
