# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
day: 6
forces:
  axis:
    positions:
      3SS: C4
      5SS: C3
      96ID: A5
      Pape: B5
      6Pz: C3
      23Pz: I3
      1Pz: I3
      4Cav: F2
      23ID: B3
      1Hus: E2
      2Arm: H2
      711ID: B4
      3Cav: I2
      3Pz: F2
    dug_in: {1Hus: 3, 5SS: 3, 96ID: 3, 3SS: 3, 4Cav: 2, 23ID: 1}
    attached:
      Art/3SS: 3SS
      AA/3SS: SSPzR3
      Art/5SS: 5SS
      AA/5SS: SSPzR5
      Art/96ID: 96ID
      Pak/96ID: Gren283
      Art/Pape: Pape
      Art/6Pz: 6Pz
      AA/6Pz: PzR11
      Art/23Pz: 23Pz
      AA/23Pz: PzR23
      Art/1Pz: 1Pz
      AA/1Pz: PzR1
      Art/4Cav: 4Cav
      StuG/4Cav: Reit5
      Art/23ID: 23ID
      Art/1Hus: 1Hus
      Art/2Arm: 2Arm
      sPz503: PzPape
      I/PzR24: PzPape
      StuG303: VGPape
      VAK403: Pape
      Art/711ID: 711ID
      Pak/711ID: Gren731
      Art/3Cav: 3Cav
      StuG/3Cav: Reit31
      Art/3Pz: 3Pz
      AA/3Pz: PzR6
    morale:
      PzPape: 95
      VGPape: 92
      PzR1: 45
      PzG113: 90
      PzR23: 64
      Reit5: 95
      PzG126: 91
      PzG128: 98
      PzG1: 77
      Hus3: 81
      Hus4: 81
    shattered: {PzR1: 5}
    tolls:
      I/PzPape: {men: 15, vehicles: 3, casualties: 29}
      II/PzPape: {men: 63, casualties: 63}
      sPz503: {men: 21, vehicles: 2, casualties: 39}
      I/PzR24: {men: 19, vehicles: 3, casualties: 36}
      I/VGPape: {men: 57, casualties: 57}
      II/VGPape: {men: 57, casualties: 57}
      StuG303: {men: 14, vehicles: 2, casualties: 26}
      I/H23b: {men: 20, casualties: 30}
      II/H23b: {men: 20, casualties: 30}
      I/SSPzR3: {men: 15, vehicles: 4, casualties: 17}
      II/SSPzR3: {men: 15, vehicles: 3, casualties: 17}
      AA/3SS: {men: 18, vehicles: 2, casualties: 18}
      I/SSPzG6: {men: 20, casualties: 27}
      II/SSPzG6: {men: 20, casualties: 27}
      I/PzR1: {men: 47, vehicles: 6, casualties: 52}
      II/PzR1: {men: 47, vehicles: 5, casualties: 52}
      AA/1Pz: {men: 56, vehicles: 4, casualties: 56}
      I/PzG113: {men: 72, casualties: 81}
      II/PzG113: {men: 72, casualties: 81}
      I/PzG1: {men: 70, casualties: 72}
      II/PzG1: {men: 70, casualties: 72}
      I/PzR23: {men: 38, vehicles: 5, casualties: 49}
      II/PzR23: {men: 38, vehicles: 3, casualties: 49}
      AA/23Pz: {men: 52, vehicles: 3, casualties: 52}
      I/PzG128: {men: 44, casualties: 51}
      II/PzG128: {men: 44, casualties: 51}
      I/SSPzG5: {men: 21, casualties: 23}
      II/SSPzG5: {men: 21, casualties: 23}
      I/Reit5: {men: 29, casualties: 29}
      II/Reit5: {men: 29, casualties: 29}
      StuG/4Cav: {men: 4, vehicles: 1, casualties: 4}
      I/PzG126: {men: 49, casualties: 52}
      II/PzG126: {men: 49, casualties: 52}
      I/Hus3: {men: 35, casualties: 35}
      II/Hus3: {men: 35, casualties: 35}
      I/Hus4: {men: 35, casualties: 35}
      II/Hus4: {men: 35, casualties: 35}
    casualties: 1543
    contacts:
    - {at: B6, day: 6, type: infantry, division: 4Gd, regiments: [GR11, GR3]}
    - {at: C5, day: 6, type: tank, division: 18TC, regiments: [MRB32, TB170, TB181]}
    - {at: C5, day: 6, type: infantry, division: 40Gd, regiments: [GR111, GR116, GR119]}
    - {at: C5, day: 2, type: infantry, division: 34Gd, regiments: [GR103, GR107], left: true}
    - {at: D5, day: 1, type: tank}
    - {at: E3, day: 6, type: infantry, division: 52RD, regiments: [RR429, RR439]}
    - {at: E3, day: 6, type: infantry, division: 93RD, regiments: [RR129, RR266, RR51]}
    - {at: F3, day: 6, type: airborne}
    - {at: G3, day: 5, type: infantry, division: 223RD, regiments: [RR1037, RR1041]}
    - {at: G3, day: 5, type: infantry, division: 62Gd, regiments: [GR182, GR184, GR186]}
    - {at: H4, day: 5, type: infantry, division: 69Gd, regiments: [GR204, GR206, GR208]}
    - {at: H4, day: 5, type: mechanised, division: 7MC, regiments: [GTB41, MB16, MB63, MB64]}
    - {at: J3, day: 6, type: infantry, division: 252RD, regiments: [RR924, RR928, RR932]}
    - {at: J3, day: 6, type: infantry, division: 84RD, regiments: [RR382, RR41]}
  soviet:
    positions:
      4Gd: B6
      34Gd: C6
      40Gd: C5
      52RD: E3
      93RD: E3
      223RD: G3
      5Abn: F3
      7Abn: G4
      62Gd: G3
      69Gd: H4
      84RD: J3
      252RD: J3
      86Gd: A7
      41Gd: F4
      18TC: C5
      7MC: H4
      1GMC: H5
    dug_in: {52RD: 3, 69Gd: 3, 86Gd: 3, 7MC: 3, 18TC: 3, 34Gd: 3, 62Gd: 3, 40Gd: 2, 41Gd: 2, 223RD: 1, 7Abn: 1}
    attached:
      Art/4Gd: 4Gd
      AT/4Gd: GR3
      Art/34Gd: 34Gd
      AT/34Gd: GR103
      Art/40Gd: 40Gd
      AT/40Gd: GR111
      Art/52RD: 52RD
      AT/52RD: RR429
      Art/93RD: 93RD
      AT/93RD: RR51
      Art/223RD: 223RD
      AT/223RD: RR1037
      Art/5Abn: 5Abn
      AT/5Abn: AbR1
      Art/7Abn: 7Abn
      AT/7Abn: AbR18
      Art/62Gd: 62Gd
      AT/62Gd: GR182
      Art/69Gd: 69Gd
      AT/69Gd: GR204
      Art/84RD: 84RD
      AT/84RD: RR41
      Art/252RD: 252RD
      AT/252RD: RR924
      Art/86Gd: 86Gd
      AT/86Gd: GR260
      Art/41Gd: 41Gd
      AT/41Gd: GR122
      Art/18TC: 18TC
      SU1438: MRB32
      Art/7MC: 7MC
      Art/31GdC: 40Gd
      Art/68RC: 223RD
      Art/21GdC: 69Gd
      Art/10GdC: 86Gd
      9Art: 18TC
      ATB1: GR103
      Art/1GMC: 1GMC
      SU100A: MRB32
      19Art: 1GMC
    placed:
      9Art: {corps: 3UF, ready: 2}
      ATB1: {corps: 31GdC, ready: 2}
      SU100A: {corps: 3UF, ready: 5}
      19Art: {corps: 3UF, ready: 6}
    morale:
      GR111: 99
      RR51: 88
      RR924: 82
      MRB32: 94
      GR204: 96
      GTB41: 99
      GR3: 85
      GR11: 84
      RR429: 96
      RR439: 96
      RR129: 96
      RR932: 83
      RR41: 85
      RR382: 85
    tolls:
      I/GR111: {men: 33, casualties: 37}
      II/GR111: {men: 33, casualties: 37}
      AT/40Gd: {men: 12, casualties: 13}
      I/GR119: {men: 13, casualties: 18}
      II/GR119: {men: 13, casualties: 18}
      I/RR51: {men: 41, casualties: 41}
      II/RR51: {men: 41, casualties: 41}
      AT/93RD: {men: 17, casualties: 17}
      I/RR266: {men: 13, casualties: 20}
      II/RR266: {men: 13, casualties: 20}
      I/GR217: {men: 480, casualties: 480}
      II/GR217: {men: 480, casualties: 480}
      AT/80Gd: {men: 200, casualties: 200}
      I/GR232: {men: 480, casualties: 480}
      II/GR232: {men: 480, casualties: 480}
      I/GR103: {men: 20, casualties: 20}
      II/GR103: {men: 20, casualties: 20}
      AT/34Gd: {men: 7, casualties: 7}
      ATB1: {men: 20, casualties: 20}
      I/GR107: {men: 13, casualties: 20}
      II/GR107: {men: 13, casualties: 20}
      I/RR924: {men: 44, casualties: 47}
      II/RR924: {men: 44, casualties: 47}
      AT/252RD: {men: 17, casualties: 18}
      I/RR932: {men: 31, casualties: 31}
      II/RR932: {men: 31, casualties: 31}
      I/GR182: {men: 26, casualties: 29}
      II/GR182: {men: 26, casualties: 29}
      AT/62Gd: {men: 9, casualties: 10}
      I/GR186: {men: 11, casualties: 11}
      II/GR186: {men: 11, casualties: 11}
      I/RR928: {men: 15, casualties: 17}
      II/RR928: {men: 15, casualties: 17}
      I/GR184: {men: 15, casualties: 19}
      II/GR184: {men: 15, casualties: 19}
      I/GR230: {men: 480, casualties: 480}
      II/GR230: {men: 480, casualties: 480}
      I/TB170: {men: 12, vehicles: 3, casualties: 12}
      II/TB170: {men: 16, casualties: 18}
      I/TB181: {men: 12, vehicles: 3, casualties: 12}
      II/TB181: {men: 16, casualties: 18}
      I/MRB32: {men: 31, casualties: 31}
      II/MRB32: {men: 31, casualties: 31}
      SU1438: {men: 8, vehicles: 2, casualties: 8}
      I/GR116: {men: 17, casualties: 19}
      II/GR116: {men: 17, casualties: 19}
      I/RR1037: {men: 13, casualties: 13}
      II/RR1037: {men: 13, casualties: 13}
      AT/223RD: {men: 5, casualties: 5}
      I/RR1041: {men: 11, casualties: 13}
      II/RR1041: {men: 11, casualties: 13}
      I/RR129: {men: 21, casualties: 22}
      II/RR129: {men: 21, casualties: 22}
      I/GR204: {men: 22, casualties: 22}
      II/GR204: {men: 22, casualties: 22}
      AT/69Gd: {men: 8, casualties: 8}
      I/GR208: {men: 10, casualties: 11}
      II/GR208: {men: 10, casualties: 11}
      I/MB63: {men: 19, casualties: 21}
      II/MB63: {men: 4, vehicles: 1, casualties: 4}
      I/MB64: {men: 37, casualties: 41}
      II/MB64: {men: 8, vehicles: 2, casualties: 8}
      I/GTB41: {men: 14, vehicles: 3, casualties: 14}
      Art/80Gd: {men: 400, casualties: 400}
      I/GR206: {men: 10, casualties: 11}
      II/GR206: {men: 10, casualties: 11}
      I/MB16: {men: 20, casualties: 20}
      II/MB16: {men: 4, vehicles: 1, casualties: 4}
      I/GR3: {men: 18, casualties: 18}
      II/GR3: {men: 18, casualties: 18}
      AT/4Gd: {men: 6, casualties: 6}
      I/GR11: {men: 18, casualties: 18}
      II/GR11: {men: 18, casualties: 18}
      I/RR429: {men: 8, casualties: 8}
      II/RR429: {men: 8, casualties: 8}
      AT/52RD: {men: 3, casualties: 3}
      I/RR439: {men: 8, casualties: 8}
      II/RR439: {men: 8, casualties: 8}
      I/RR41: {men: 15, casualties: 15}
      II/RR41: {men: 15, casualties: 15}
      AT/84RD: {men: 6, casualties: 6}
      I/RR382: {men: 15, casualties: 15}
      II/RR382: {men: 15, casualties: 15}
    gone:
      I/GR217: destroyed
      II/GR217: destroyed
      AT/80Gd: destroyed
      I/GR230: destroyed
      II/GR230: destroyed
      I/GR232: destroyed
      II/GR232: destroyed
      Art/80Gd: destroyed
      80Gd: eliminated
      GR217: eliminated
      GR230: eliminated
      GR232: eliminated
    casualties: 4841
    contacts:
    - {at: A5, day: 5, type: infantry}
    - {at: B2, day: 3, type: tank}
    - {at: B2, day: 3, type: infantry, division: 23ID, regiments: [H23b]}
    - {at: B5, day: 6, type: tank, division: Pape, regiments: [PzPape, VGPape]}
    - {at: C3, day: 3, type: tank}
    - {at: C4, day: 6, type: tank, division: 3SS, regiments: [SSPzG5, SSPzG6, SSPzR3]}
    - {at: E2, day: 6, type: cavalry, division: 1Hus, regiments: [Hus3, Hus4]}
    - {at: F2, day: 6, type: tank}
    - {at: F2, day: 6, type: cavalry, division: 4Cav, regiments: [Reit5]}
    - {at: I3, day: 6, type: tank, division: 1Pz, regiments: [PzG1, PzG113, PzR1]}
    - {at: I3, day: 6, type: tank, division: 23Pz, regiments: [PzG126, PzG128, PzR23]}
weather: fog
forecast: snow
taken: {B4: axis, B5: axis, C4: axis, D4: axis, F3: soviet, H3: axis, I3: axis}
