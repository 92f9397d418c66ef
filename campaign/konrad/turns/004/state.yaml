# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
day: 4
forces:
  axis:
    positions:
      3SS: C4
      5SS: C3
      96ID: A5
      Pape: B3
      6Pz: B2
      23Pz: H3
      1Pz: H3
      4Cav: F2
      23ID: B2
      1Hus: E2
      2Arm: H2
      711ID: A3
      3Cav: G2
    dug_in: {1Hus: 3, 5SS: 3, 96ID: 3, 3SS: 2, 6Pz: 2, 23ID: 2}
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
    morale: {PzPape: 94, VGPape: 92, PzR1: 68, PzG113: 81, PzR23: 82, SSPzR3: 97, SSPzG5: 95, Reit5: 85, PzG126: 83}
    tolls:
      I/PzPape: {men: 11, vehicles: 2, casualties: 21}
      II/PzPape: {men: 46, casualties: 46}
      sPz503: {men: 15, vehicles: 2, casualties: 28}
      I/PzR24: {men: 14, vehicles: 2, casualties: 26}
      I/VGPape: {men: 42, casualties: 42}
      II/VGPape: {men: 42, casualties: 42}
      StuG303: {men: 10, vehicles: 2, casualties: 19}
      I/H23b: {men: 24, casualties: 30}
      II/H23b: {men: 24, casualties: 30}
      I/SSPzR3: {men: 15, vehicles: 4, casualties: 17}
      II/SSPzR3: {men: 15, vehicles: 3, casualties: 17}
      AA/3SS: {men: 18, vehicles: 2, casualties: 18}
      I/SSPzG6: {men: 22, casualties: 27}
      II/SSPzG6: {men: 22, casualties: 27}
      I/PzR1: {men: 33, vehicles: 4, casualties: 38}
      II/PzR1: {men: 33, vehicles: 4, casualties: 38}
      AA/1Pz: {men: 41, vehicles: 3, casualties: 41}
      I/PzG113: {men: 57, casualties: 60}
      II/PzG113: {men: 57, casualties: 60}
      I/PzG1: {men: 18, casualties: 20}
      II/PzG1: {men: 18, casualties: 20}
      I/PzR23: {men: 22, vehicles: 3, casualties: 24}
      II/PzR23: {men: 22, vehicles: 2, casualties: 24}
      AA/23Pz: {men: 25, vehicles: 2, casualties: 25}
      I/PzG128: {men: 18, casualties: 20}
      II/PzG128: {men: 18, casualties: 20}
      I/SSPzG5: {men: 23, casualties: 23}
      II/SSPzG5: {men: 23, casualties: 23}
      I/Reit5: {men: 29, casualties: 29}
      II/Reit5: {men: 29, casualties: 29}
      StuG/4Cav: {men: 4, vehicles: 1, casualties: 4}
      I/PzG126: {men: 30, casualties: 30}
      II/PzG126: {men: 30, casualties: 30}
    casualties: 948
    contacts:
    - {at: B5, day: 4, type: infantry}
    - {at: C5, day: 4, type: tank, division: 18TC, regiments: [MRB32, TB170, TB181]}
    - {at: C5, day: 4, type: infantry, division: 40Gd, regiments: [GR111, GR116, GR119]}
    - {at: C5, day: 2, type: infantry, division: 34Gd, regiments: [GR103, GR107], left: true}
    - {at: D5, day: 1, type: tank}
    - {at: E3, day: 4, type: infantry}
    - {at: F3, day: 4, type: infantry, division: 223RD, regiments: [RR1037, RR1041]}
    - {at: F3, day: 4, type: infantry, division: 93RD, regiments: [RR129, RR266, RR51]}
    - {at: G3, day: 4, type: infantry, division: 62Gd, regiments: [GR182, GR184, GR186]}
    - {at: H4, day: 4, type: infantry, division: 69Gd, regiments: [GR204, GR208]}
    - {at: H4, day: 4, type: mechanised, division: 7MC, regiments: [GTB41, MB63, MB64]}
    - {at: I3, day: 4, type: infantry}
    - {at: I3, day: 4, type: infantry, division: 252RD, regiments: [RR924, RR928, RR932]}
  soviet:
    positions:
      4Gd: B5
      34Gd: C6
      40Gd: C5
      52RD: E3
      93RD: F3
      223RD: F3
      5Abn: G4
      7Abn: G5
      62Gd: G3
      69Gd: H4
      84RD: I3
      252RD: I3
      86Gd: A7
      41Gd: F4
      18TC: C5
      7MC: H4
      1GMC: H7
    dug_in: {4Gd: 3, 52RD: 3, 69Gd: 3, 84RD: 3, 86Gd: 3, 7MC: 3, 18TC: 1, 34Gd: 1, 62Gd: 1, 252RD: 1}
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
    placed: {9Art: {corps: 3UF, ready: 2}, ATB1: {corps: 31GdC, ready: 2}, SU100A: {corps: 3UF, ready: 5}}
    morale:
      GR111: 79
      RR51: 87
      GR103: 94
      RR924: 84
      GR182: 86
      RR928: 99
      GR184: 99
      TB170: 85
      TB181: 85
      MRB32: 84
      GR116: 84
      RR1037: 94
      RR1041: 94
      RR129: 94
      GR204: 96
      GR208: 95
      MB63: 96
      MB64: 96
      GTB41: 97
    tolls:
      I/GR111: {men: 37, casualties: 37}
      II/GR111: {men: 37, casualties: 37}
      AT/40Gd: {men: 13, casualties: 13}
      I/GR119: {men: 13, casualties: 18}
      II/GR119: {men: 13, casualties: 18}
      I/RR51: {men: 32, casualties: 32}
      II/RR51: {men: 32, casualties: 32}
      AT/93RD: {men: 13, casualties: 13}
      I/RR266: {men: 14, casualties: 20}
      II/RR266: {men: 14, casualties: 20}
      I/GR217: {men: 480, casualties: 480}
      II/GR217: {men: 480, casualties: 480}
      AT/80Gd: {men: 200, casualties: 200}
      I/GR232: {men: 480, casualties: 480}
      II/GR232: {men: 480, casualties: 480}
      I/GR103: {men: 20, casualties: 20}
      II/GR103: {men: 20, casualties: 20}
      AT/34Gd: {men: 7, casualties: 7}
      ATB1: {men: 20, casualties: 20}
      I/GR107: {men: 16, casualties: 20}
      II/GR107: {men: 16, casualties: 20}
      I/RR924: {men: 29, casualties: 29}
      II/RR924: {men: 29, casualties: 29}
      AT/252RD: {men: 11, casualties: 11}
      I/RR932: {men: 13, casualties: 13}
      II/RR932: {men: 13, casualties: 13}
      I/GR182: {men: 29, casualties: 29}
      II/GR182: {men: 29, casualties: 29}
      AT/62Gd: {men: 10, casualties: 10}
      I/GR186: {men: 11, casualties: 11}
      II/GR186: {men: 11, casualties: 11}
      I/RR928: {men: 15, casualties: 17}
      II/RR928: {men: 15, casualties: 17}
      I/GR184: {men: 17, casualties: 19}
      II/GR184: {men: 17, casualties: 19}
      I/GR230: {men: 480, casualties: 480}
      II/GR230: {men: 480, casualties: 480}
      I/TB170: {men: 12, vehicles: 3, casualties: 12}
      II/TB170: {men: 18, casualties: 18}
      I/TB181: {men: 12, vehicles: 3, casualties: 12}
      II/TB181: {men: 18, casualties: 18}
      I/MRB32: {men: 31, casualties: 31}
      II/MRB32: {men: 31, casualties: 31}
      SU1438: {men: 8, vehicles: 2, casualties: 8}
      I/GR116: {men: 19, casualties: 19}
      II/GR116: {men: 19, casualties: 19}
      I/RR1037: {men: 13, casualties: 13}
      II/RR1037: {men: 13, casualties: 13}
      AT/223RD: {men: 5, casualties: 5}
      I/RR1041: {men: 13, casualties: 13}
      II/RR1041: {men: 13, casualties: 13}
      I/RR129: {men: 13, casualties: 13}
      II/RR129: {men: 13, casualties: 13}
      I/GR204: {men: 11, casualties: 11}
      II/GR204: {men: 11, casualties: 11}
      AT/69Gd: {men: 4, casualties: 4}
      I/GR208: {men: 11, casualties: 11}
      II/GR208: {men: 11, casualties: 11}
      I/MB63: {men: 21, casualties: 21}
      II/MB63: {men: 4, vehicles: 1, casualties: 4}
      I/MB64: {men: 21, casualties: 21}
      II/MB64: {men: 4, vehicles: 1, casualties: 4}
      I/GTB41: {men: 7, vehicles: 2, casualties: 7}
      Art/80Gd: {men: 400, casualties: 400}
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
    casualties: 4440
    contacts:
    - {at: A5, day: 4, type: infantry}
    - {at: B2, day: 3, type: tank}
    - {at: B2, day: 3, type: infantry, division: 23ID, regiments: [H23b]}
    - {at: B3, day: 4, type: tank, division: Pape, regiments: [PzPape, VGPape]}
    - {at: C3, day: 3, type: tank}
    - {at: C4, day: 4, type: tank, division: 3SS, regiments: [SSPzG5, SSPzG6, SSPzR3]}
    - {at: E2, day: 4, type: cavalry}
    - {at: F2, day: 4, type: cavalry, division: 4Cav, regiments: [Reit5]}
    - {at: G2, day: 4, type: cavalry}
    - {at: H3, day: 4, type: tank, division: 1Pz, regiments: [PzG1, PzG113, PzR1]}
    - {at: H3, day: 4, type: tank, division: 23Pz, regiments: [PzG126, PzG128, PzR23]}
weather: overcast
forecast: clear
taken: {B4: axis, C4: axis, D4: axis, F3: soviet, H3: axis}
