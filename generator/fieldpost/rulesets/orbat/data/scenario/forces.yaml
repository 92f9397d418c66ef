# Types: cmd, sgt, team, recon, mg, sniper, medic, tank. A Team is four stands around its point,
# and needs a letter. Ids must differ across both sides. "counter" sets a label of 1 to 3 letters.
# The first markers lie under the Recon, so start each Team, MG and sniper within 10 cm of one.
german:
  - {id: GCmd, type: cmd, name: Commander, at: [46, 8]}
  - {id: GSgt, type: sgt, name: Sergeant, at: [51, 5]}
  - {id: GA, type: team, letter: A, name: Team A, at: [56, 19]}
  - {id: GB, type: team, letter: B, name: Team B, at: [30, 11]}
  - {id: GC, type: team, letter: C, name: Team C, at: [62, 13]}
  - {id: GR1, type: recon, name: Recon 1, counter: R1, at: [35, 16]}
  - {id: GR2, type: recon, name: Recon 2, counter: R2, at: [62, 21]}
  - {id: GMG, type: mg, name: MG 34, at: [39, 12]}
  - {id: GSn, type: sniper, name: Sniper, at: [68, 17]}
  - {id: GMed, type: medic, name: Medic, at: [40, 6]}
  - {id: GTk, type: tank, name: Panzer III, counter: Pz, at: [47, 15]}
soviet:
  - {id: SCmd, type: cmd, name: Commander, at: [44, 112]}
  - {id: SSgt, type: sgt, name: Sergeant, at: [39, 115]}
  - {id: SA, type: team, letter: A, name: Team A, at: [34, 101]}
  - {id: SB, type: team, letter: B, name: Team B, at: [60, 109]}
  - {id: SC, type: team, letter: C, name: Team C, at: [28, 107]}
  - {id: SR1, type: recon, name: Recon 1, counter: R1, at: [55, 104]}
  - {id: SR2, type: recon, name: Recon 2, counter: R2, at: [28, 99]}
  - {id: SMG, type: mg, name: Maxim, at: [51, 108]}
  - {id: SSn, type: sniper, name: Sniper, at: [22, 103]}
  - {id: SMed, type: medic, name: Medic, at: [50, 114]}
  - {id: STk, type: tank, name: T-34, counter: T34, at: [43, 105]}
