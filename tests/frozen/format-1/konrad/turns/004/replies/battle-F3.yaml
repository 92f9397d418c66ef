turn: 4
question: battle-F3
# 223RD and 52RD (soviet) against 4Cav (axis) at F3

# Who holds F3 at the end: soviet or axis.
# Or write quick, and leave the rest alone, to have the dice fight it.
holds:

# What each battalion lost. A number alone is men.
losses:
  # soviet: RR1037
  I/RR1037: 0  # of 430 men
  II/RR1037: 0  # of 430 men
  AT/223RD: 0  # of 200 men
  # soviet: RR1041
  I/RR1041: 0  # of 430 men
  II/RR1041: 0  # of 430 men
  # soviet: 223RD
  Art/223RD: 0  # of 350 men
  Art/68RC: 0  # of 450 men
  # soviet: RR429
  I/RR429: 0  # of 419 men
  II/RR429: 0  # of 419 men
  AT/52RD: 0  # of 196 men
  # soviet: RR431
  I/RR431: 0  # of 430 men
  II/RR431: 0  # of 430 men
  # soviet: 52RD
  Art/52RD: 0  # of 350 men
  # axis: Reit5
  I/Reit5: 0  # of 800 men
  II/Reit5: 0  # of 800 men
  StuG/4Cav: {men: 0, vehicles: 0}  # of 200 men and 14 vehicles
  # axis: 4Cav
  Art/4Cav: 0  # of 500 men

# Any regiments that were shattered, out of RR1037, RR1039, RR1041, RR429, RR431, RR439, Reit5, Reit41.
shattered: []
