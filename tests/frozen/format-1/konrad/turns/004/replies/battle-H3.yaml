turn: 4
question: battle-H3
# 1Pz and 23Pz (axis) against 252RD and 62Gd (soviet) at H3

# Who holds H3 at the end: axis or soviet.
# Or write quick, and leave the rest alone, to have the dice fight it.
holds:

# What each battalion lost. A number alone is men.
losses:
  # axis: PzR1
  I/PzR1: {men: 0, vehicles: 0}  # of 540 men and 27 vehicles
  II/PzR1: {men: 0, vehicles: 0}  # of 540 men and 21 vehicles
  AA/1Pz: {men: 0, vehicles: 0}  # of 439 men and 11 vehicles
  # axis: PzG1
  I/PzG1: 0  # of 700 men
  II/PzG1: 0  # of 700 men
  # axis: 1Pz
  Art/1Pz: 0  # of 700 men
  # axis: PzR23
  I/PzR23: {men: 0, vehicles: 0}  # of 540 men and 25 vehicles
  II/PzR23: {men: 0, vehicles: 0}  # of 540 men and 19 vehicles
  AA/23Pz: {men: 0, vehicles: 0}  # of 439 men and 11 vehicles
  # axis: PzG126
  I/PzG126: 0  # of 700 men
  II/PzG126: 0  # of 700 men
  # axis: 23Pz
  Art/23Pz: 0  # of 700 men
  # soviet: RR924
  I/RR924: 0  # of 415 men
  II/RR924: 0  # of 415 men
  AT/252RD: 0  # of 194 men
  # soviet: RR928
  I/RR928: 0  # of 430 men
  II/RR928: 0  # of 430 men
  # soviet: 252RD
  Art/252RD: 0  # of 350 men
  # soviet: GR182
  I/GR182: 0  # of 463 men
  II/GR182: 0  # of 463 men
  AT/62Gd: 0  # of 194 men
  # soviet: GR184
  I/GR184: 0  # of 480 men
  II/GR184: 0  # of 480 men
  # soviet: 62Gd
  Art/62Gd: 0  # of 400 men

# Any regiments that were shattered, out of PzR1, PzG1, PzG113, PzR23, PzG126, PzG128, RR924, RR928, RR932, GR182, GR184, GR186.
shattered: []
