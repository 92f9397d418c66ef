# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
day: 11
forces:
  axis:
    positions:
      3SS: C4
      5SS: C3
      96ID: A6
      Pape: B7
      6Pz: E4
      23Pz: I4
      1Pz: I4
      4Cav: F2
      23ID: B5
      1Hus: E2
      2Arm: H3
      711ID: C4
      3Cav: H3
      3Pz: F2
    dug_in: {1Hus: 3, 5SS: 3, 3SS: 3, 4Cav: 2, 96ID: 3, 711ID: 3, 23Pz: 2, 1Pz: 2, Pape: 1}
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
      StuPz219: VGPape
      VW17: 3Pz
    morale:
      PzPape: 60
      VGPape: 63
      PzR1: 30
      PzG113: 30
      PzR23: 30
      Reit5: 82
      PzG128: 65
      PzG1: 48
      PzR11: 60
      PzR6: 65
      HMot3: 70
      Hus2: 99
      PzG3: 67
      PzG126: 66
      Hus4: 95
      Reit31: 81
      Gren283: 90
      Ney: 90
      PzG394: 83
    shattered: {PzR1: 9, PzG113: 9, PzR23: 9}
    tolls:
      I/PzPape: {men: 26, vehicles: 4, casualties: 48}
      II/PzPape: {men: 102, casualties: 102}
      sPz503: {men: 34, vehicles: 3, casualties: 64}
      I/PzR24: {men: 32, vehicles: 5, casualties: 60}
      I/VGPape: {men: 109, casualties: 109}
      II/VGPape: {men: 109, casualties: 109}
      StuG303: {men: 31, vehicles: 5, casualties: 51}
      I/H23b: {men: 12, casualties: 30}
      II/H23b: {men: 12, casualties: 30}
      I/SSPzR3: {men: 15, vehicles: 4, casualties: 17}
      II/SSPzR3: {men: 15, vehicles: 3, casualties: 17}
      AA/3SS: {men: 18, vehicles: 2, casualties: 18}
      I/SSPzG6: {men: 16, casualties: 27}
      II/SSPzG6: {men: 16, casualties: 27}
      I/PzR1: {men: 75, vehicles: 10, casualties: 80}
      II/PzR1: {men: 75, vehicles: 7, casualties: 80}
      AA/1Pz: {men: 85, vehicles: 6, casualties: 85}
      I/PzG113: {men: 144, casualties: 153}
      II/PzG113: {men: 144, casualties: 153}
      I/PzG1: {men: 112, casualties: 114}
      II/PzG1: {men: 112, casualties: 114}
      I/PzR23: {men: 58, vehicles: 8, casualties: 78}
      II/PzR23: {men: 57, vehicles: 4, casualties: 77}
      AA/23Pz: {men: 81, vehicles: 4, casualties: 81}
      I/PzG128: {men: 93, casualties: 100}
      II/PzG128: {men: 104, casualties: 111}
      I/SSPzG5: {men: 15, casualties: 23}
      II/SSPzG5: {men: 15, casualties: 23}
      I/Reit5: {men: 90, casualties: 103}
      II/Reit5: {men: 90, casualties: 103}
      StuG/4Cav: {men: 16, vehicles: 4, casualties: 16}
      I/PzG126: {men: 104, casualties: 112}
      II/PzG126: {men: 104, casualties: 112}
      I/Hus3: {men: 47, casualties: 56}
      II/Hus3: {men: 47, casualties: 56}
      I/Hus4: {men: 54, casualties: 58}
      II/Hus4: {men: 54, casualties: 58}
      StuPz219: {men: 19, vehicles: 4, casualties: 22}
      I/PzR11: {men: 24, vehicles: 3, casualties: 24}
      II/PzR11: {men: 24, vehicles: 3, casualties: 24}
      AA/6Pz: {men: 25, vehicles: 3, casualties: 25}
      I/PzG114: {men: 32, casualties: 34}
      II/PzG114: {men: 32, casualties: 34}
      I/PzR6: {men: 44, vehicles: 6, casualties: 44}
      II/PzR6: {men: 44, vehicles: 4, casualties: 44}
      AA/3Pz: {men: 43, vehicles: 4, casualties: 48}
      I/PzG394: {men: 66, casualties: 73}
      II/PzG394: {men: 66, casualties: 73}
      I/HMot3: {men: 102, casualties: 107}
      II/HMot3: {men: 102, casualties: 107}
      III/HMot3: {men: 102, casualties: 107}
      I/PzG4: {men: 14, casualties: 16}
      II/PzG4: {men: 14, casualties: 16}
      I/Hus2: {men: 37, casualties: 46}
      II/Hus2: {men: 37, casualties: 46}
      I/PzG3: {men: 77, casualties: 80}
      II/PzG3: {men: 77, casualties: 80}
      I/Reit41: {men: 46, casualties: 54}
      II/Reit41: {men: 46, casualties: 54}
      I/Reit31: {men: 74, casualties: 74}
      II/Reit31: {men: 74, casualties: 74}
      StuG/3Cav: {men: 9, vehicles: 2, casualties: 13}
      I/Gren283: {men: 27, casualties: 27}
      II/Gren283: {men: 27, casualties: 27}
      Pak/96ID: {men: 6, casualties: 6}
      I/Gren287: {men: 24, casualties: 27}
      II/Gren287: {men: 24, casualties: 27}
      I/Ney: {men: 17, casualties: 17}
      II/Ney: {men: 17, casualties: 17}
    casualties: 4122
    contacts:
    - {at: A7, day: 11, type: infantry, division: 4Gd, regiments: [GR11, GR3, GR8]}
    - {at: A7, day: 11, type: infantry, division: 86Gd, regiments: [GR260, GR263, GR265]}
    - {at: B8, day: 11, type: mechanised}
    - {at: C5, day: 11, type: tank, division: 18TC, regiments: [MRB32, TB170, TB181]}
    - {at: C6, day: 7, type: infantry, division: 34Gd, regiments: [GR103, GR107]}
    - {at: C7, day: 11, type: infantry, division: 40Gd, regiments: [GR111, GR116, GR119]}
    - {at: D3, day: 11, type: infantry, division: 52RD, regiments: [RR429, RR431, RR439]}
    - {at: E3, day: 11, type: infantry, division: 93RD, regiments: [RR129, RR266, RR51]}
    - {at: F3, day: 11, type: airborne, division: 5Abn, regiments: [AbR1, AbR11, AbR16]}
    - {at: F3, day: 11, type: airborne, division: 7Abn, regiments: [AbR18, AbR21, AbR29]}
    - {at: G4, day: 10, type: infantry, division: 41Gd, regiments: [GR122, GR124, GR126]}
    - {at: H4, day: 11, type: mechanised, division: 1GMC, regiments: [GMB2, GMB3, GTB9]}
    - {at: H4, day: 11, type: infantry, division: 62Gd, regiments: [GR182, GR184, GR186]}
    - {at: I3, day: 11, type: mechanised, division: 7MC, regiments: [GTB41, MB16, MB63, MB64]}
    - {at: I3, day: 11, type: infantry, division: 84RD, regiments: [RR201, RR382, RR41]}
    - {at: I5, day: 11, type: infantry, division: 223RD, regiments: [RR1037, RR1041]}
    - {at: I5, day: 11, type: infantry, division: 69Gd, regiments: [GR204, GR206, GR208]}
    - {at: J4, day: 11, type: infantry, division: 252RD, regiments: [RR924, RR928, RR932]}
  soviet:
    positions:
      4Gd: A7
      34Gd: C6
      40Gd: C7
      52RD: D3
      93RD: E3
      223RD: I5
      5Abn: F3
      7Abn: F3
      62Gd: H4
      69Gd: I5
      84RD: I3
      252RD: J4
      86Gd: A7
      41Gd: G4
      18TC: C5
      7MC: I3
      1GMC: H4
      2GMC: B8
      49Gd: E8
    dug_in:
      86Gd: 3
      18TC: 3
      34Gd: 3
      93RD: 3
      5Abn: 3
      69Gd: 3
      252RD: 3
      1GMC: 3
      84RD: 3
      40Gd: 2
      2GMC: 2
      4Gd: 1
      7Abn: 1
      41Gd: 1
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
      Art/2GMC: 2GMC
      ATB2: TB110
      Art/49Gd: 49Gd
      AT/49Gd: GR144
    placed:
      9Art: {corps: 3UF, ready: 2}
      ATB1: {corps: 31GdC, ready: 2}
      SU100A: {corps: 3UF, ready: 5}
      19Art: {corps: 3UF, ready: 6}
      ATB2: {corps: 3UF, ready: 9}
    morale:
      GR3: 83
      GR11: 45
      GR8: 96
      AbR1: 92
      RR439: 98
      GR260: 94
      RR431: 89
      GR182: 85
      AbR11: 89
      AbR18: 88
      GR186: 90
      AbR21: 95
      MB63: 85
      MB64: 85
      GTB41: 87
    shattered: {GR11: 10}
    tolls:
      I/GR111: {men: 33, casualties: 37}
      II/GR111: {men: 33, casualties: 37}
      AT/40Gd: {men: 12, casualties: 13}
      I/GR119: {men: 12, casualties: 18}
      II/GR119: {men: 12, casualties: 18}
      I/RR51: {men: 55, casualties: 61}
      II/RR51: {men: 55, casualties: 61}
      AT/93RD: {men: 22, casualties: 25}
      I/RR266: {men: 22, casualties: 31}
      II/RR266: {men: 22, casualties: 31}
      I/GR217: {men: 480, casualties: 480}
      II/GR217: {men: 480, casualties: 480}
      AT/80Gd: {men: 200, casualties: 200}
      I/GR232: {men: 480, casualties: 480}
      II/GR232: {men: 480, casualties: 480}
      I/GR103: {men: 20, casualties: 20}
      II/GR103: {men: 20, casualties: 20}
      AT/34Gd: {men: 7, casualties: 7}
      ATB1: {men: 20, casualties: 20}
      I/GR107: {men: 8, casualties: 20}
      II/GR107: {men: 8, casualties: 20}
      I/RR924: {men: 40, casualties: 47}
      II/RR924: {men: 40, casualties: 47}
      AT/252RD: {men: 15, casualties: 18}
      I/RR932: {men: 20, casualties: 31}
      II/RR932: {men: 20, casualties: 31}
      I/GR182: {men: 58, casualties: 67}
      II/GR182: {men: 58, casualties: 67}
      AT/62Gd: {men: 21, casualties: 24}
      I/GR186: {men: 33, casualties: 35}
      II/GR186: {men: 33, casualties: 35}
      I/RR928: {men: 15, casualties: 17}
      II/RR928: {men: 15, casualties: 17}
      I/GR184: {men: 30, casualties: 36}
      II/GR184: {men: 30, casualties: 36}
      I/GR230: {men: 480, casualties: 480}
      II/GR230: {men: 480, casualties: 480}
      I/TB170: {men: 12, vehicles: 3, casualties: 12}
      II/TB170: {men: 12, casualties: 18}
      I/TB181: {men: 12, vehicles: 3, casualties: 12}
      II/TB181: {men: 13, casualties: 18}
      I/MRB32: {men: 31, casualties: 31}
      II/MRB32: {men: 31, casualties: 31}
      SU1438: {men: 8, vehicles: 2, casualties: 8}
      I/GR116: {men: 11, casualties: 19}
      II/GR116: {men: 11, casualties: 19}
      I/RR1037: {men: 13, casualties: 13}
      II/RR1037: {men: 13, casualties: 13}
      AT/223RD: {men: 5, casualties: 5}
      I/RR1041: {men: 6, casualties: 13}
      II/RR1041: {men: 6, casualties: 13}
      I/RR129: {men: 24, casualties: 32}
      II/RR129: {men: 24, casualties: 32}
      I/GR204: {men: 42, casualties: 47}
      II/GR204: {men: 42, casualties: 47}
      AT/69Gd: {men: 15, casualties: 17}
      I/GR208: {men: 26, casualties: 37}
      II/GR208: {men: 26, casualties: 37}
      I/MB63: {men: 83, casualties: 90}
      II/MB63: {men: 14, vehicles: 2, casualties: 18}
      I/MB64: {men: 66, casualties: 77}
      II/MB64: {men: 10, vehicles: 2, casualties: 15}
      I/GTB41: {men: 26, vehicles: 5, casualties: 37}
      Art/80Gd: {men: 400, casualties: 400}
      I/GR206: {men: 10, casualties: 11}
      II/GR206: {men: 10, casualties: 11}
      I/MB16: {men: 50, casualties: 54}
      II/MB16: {men: 8, vehicles: 2, casualties: 11}
      I/GR3: {men: 61, casualties: 61}
      II/GR3: {men: 61, casualties: 61}
      AT/4Gd: {men: 22, casualties: 22}
      I/GR11: {men: 59, casualties: 59}
      II/GR11: {men: 59, casualties: 59}
      I/RR429: {men: 51, casualties: 51}
      II/RR429: {men: 51, casualties: 51}
      AT/52RD: {men: 20, casualties: 20}
      I/RR439: {men: 46, casualties: 58}
      II/RR439: {men: 46, casualties: 58}
      I/RR41: {men: 24, casualties: 24}
      II/RR41: {men: 24, casualties: 24}
      AT/84RD: {men: 9, casualties: 9}
      I/RR382: {men: 10, casualties: 15}
      II/RR382: {men: 10, casualties: 15}
      I/GR8: {men: 44, casualties: 55}
      II/GR8: {men: 44, casualties: 55}
      I/RR431: {men: 45, casualties: 47}
      II/RR431: {men: 45, casualties: 47}
      I/GR122: {men: 32, casualties: 32}
      II/GR122: {men: 32, casualties: 32}
      AT/41Gd: {men: 12, casualties: 12}
      I/GR126: {men: 13, casualties: 17}
      II/GR126: {men: 13, casualties: 17}
      I/AbR1: {men: 50, casualties: 54}
      II/AbR1: {men: 50, casualties: 54}
      AT/5Abn: {men: 16, casualties: 18}
      I/AbR16: {men: 40, casualties: 45}
      II/AbR16: {men: 40, casualties: 45}
      I/GR124: {men: 13, casualties: 16}
      II/GR124: {men: 13, casualties: 16}
      I/AbR11: {men: 37, casualties: 38}
      II/AbR11: {men: 37, casualties: 38}
      I/GMB2: {men: 16, casualties: 20}
      II/GMB2: {men: 4, vehicles: 1, casualties: 4}
      I/GMB3: {men: 18, casualties: 20}
      II/GMB3: {men: 4, vehicles: 1, casualties: 4}
      I/GTB9: {men: 7, vehicles: 1, casualties: 7}
      I/GR260: {men: 29, casualties: 29}
      II/GR260: {men: 29, casualties: 29}
      AT/86Gd: {men: 9, casualties: 9}
      I/GR265: {men: 14, casualties: 16}
      II/GR265: {men: 14, casualties: 16}
      I/RR201: {men: 8, casualties: 9}
      II/RR201: {men: 8, casualties: 9}
      I/GR263: {men: 13, casualties: 14}
      II/GR263: {men: 13, casualties: 14}
      I/AbR18: {men: 28, casualties: 28}
      II/AbR18: {men: 28, casualties: 28}
      AT/7Abn: {men: 10, casualties: 10}
      I/AbR29: {men: 15, casualties: 17}
      II/AbR29: {men: 15, casualties: 17}
      I/AbR21: {men: 11, casualties: 11}
      II/AbR21: {men: 11, casualties: 11}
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
    casualties: 6772
    contacts:
    - {at: A5, day: 5, type: infantry}
    - {at: A6, day: 11, type: infantry, division: 96ID, regiments: [Gren283, Gren287]}
    - {at: B2, day: 3, type: tank}
    - {at: B5, day: 11, type: infantry, division: 23ID, regiments: [H23b]}
    - {at: B7, day: 11, type: tank, division: Pape, regiments: [Ney, PzPape, VGPape]}
    - {at: C3, day: 11, type: tank}
    - {at: C4, day: 11, type: infantry}
    - {at: C4, day: 11, type: tank, division: 3SS, regiments: [SSPzG5, SSPzG6, SSPzR3]}
    - {at: E2, day: 11, type: cavalry, division: 1Hus, regiments: [Hus2, Hus3, Hus4]}
    - {at: E4, day: 11, type: tank, division: 6Pz, regiments: [PzG114, PzG4, PzR11]}
    - {at: F2, day: 11, type: tank, division: 3Pz, regiments: [PzG3, PzG394, PzR6]}
    - {at: F2, day: 11, type: cavalry, division: 4Cav, regiments: [Reit41, Reit5]}
    - {at: H3, day: 11, type: tank, division: 2Arm, regiments: [HMot3]}
    - {at: H3, day: 11, type: cavalry, division: 3Cav, regiments: [Reit31]}
    - {at: I4, day: 11, type: tank, division: 1Pz, regiments: [PzG1, PzG113, PzR1]}
    - {at: I4, day: 11, type: tank, division: 23Pz, regiments: [PzG126, PzG128, PzR23]}
weather: fog
forecast: thaw
taken:
  B4: axis
  B5: axis
  B6: axis
  B7: axis
  C4: axis
  D3: soviet
  D4: axis
  E4: axis
  F3: soviet
  G3: axis
  H3: axis
  I4: axis
