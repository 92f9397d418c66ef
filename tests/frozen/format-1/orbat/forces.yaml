# yaml-language-server: $schema=../../schemas/orbat/forces.json
# Types: cmd, sgt, team, recon, mg, sniper, medic, tank. A Team is four stands around its point,
# and needs a letter. Ids must differ across both sides. "counter" sets a label of 1 to 3 letters.
# The first markers lie under the Recon, so start each Team, MG and sniper within 10 cm of one.
german:
  - {id: GCmd, type: cmd, name: Commander, at: [37, 7]}
  - {id: GSgt, type: sgt, name: Sergeant, at: [54, 8]}
  - {id: GA, type: team, letter: A, name: Team A, at: [59, 14]}
  - {id: GB, type: team, letter: B, name: Team B, at: [27, 12]}
  - {id: GC, type: team, letter: C, name: Team C, at: [69, 12]}
  - {id: GR1, type: recon, name: Recon 1, counter: R1, at: [33, 15]}
  - {id: GR2, type: recon, name: Recon 2, counter: R2, at: [64, 17]}
  - {id: GMG, type: mg, name: MG 34, at: [38, 13]}
  - {id: GSn, type: sniper, name: Sniper, at: [73, 17]}
  - {id: GMed, type: medic, name: Medic, at: [31, 6]}
  - {id: GTk, type: tank, name: Panzer III, counter: Pz, at: [47, 14]}
soviet:
  - {id: SCmd, type: cmd, name: Commander, at: [53, 113]}
  - {id: SSgt, type: sgt, name: Sergeant, at: [36, 112]}
  - {id: SA, type: team, letter: A, name: Team A, at: [31, 106]}
  - {id: SB, type: team, letter: B, name: Team B, at: [63, 108]}
  - {id: SC, type: team, letter: C, name: Team C, at: [21, 108]}
  - {id: SR1, type: recon, name: Recon 1, counter: R1, at: [57, 105]}
  - {id: SR2, type: recon, name: Recon 2, counter: R2, at: [26, 103]}
  - {id: SMG, type: mg, name: Maxim, at: [52, 107]}
  - {id: SSn, type: sniper, name: Sniper, at: [17, 103]}
  - {id: SMed, type: medic, name: Medic, at: [59, 114]}
  - {id: STk, type: tank, name: T-34, counter: T34, at: [43, 106]}
