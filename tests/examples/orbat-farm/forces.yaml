german:
  - {id: GR, type: recon, at: [45, 30]}
  - {id: GA, type: team, letter: A, at: [45, 24]}
  - {id: GTk, type: tank, at: [60, 20]}
soviet:
  - {id: SR, type: recon, at: [45, 90]}
  - {id: SA, type: team, letter: A, at: [45, 96]}
  - {id: SMG, type: mg, at: [38, 92]}
