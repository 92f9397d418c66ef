# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
day: 8
forces:
  axis:
    positions:
      3SS: C4
      5SS: C3
      96ID: A6
      Pape: B7
      6Pz: C3
      23Pz: I4
      1Pz: I4
      4Cav: F2
      23ID: B3
      1Hus: E2
      2Arm: H2
      711ID: C4
      3Cav: H2
      3Pz: F2
    dug_in: {1Hus: 3, 5SS: 3, 3SS: 3, 4Cav: 2, 23ID: 2, 96ID: 1, 711ID: 1, 3Cav: 1, 2Arm: 1}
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
      PzPape: 89
      VGPape: 85
      PzR1: 46
      PzG113: 68
      PzR23: 47
      Reit5: 96
      PzG128: 82
      PzG1: 60
      Hus3: 81
      PzR11: 77
      PzR6: 74
      HMot3: 90
      PzG4: 87
      Hus2: 85
      PzG3: 84
      Reit41: 85
      PzG126: 83
    tolls:
      I/PzPape: {men: 18, vehicles: 3, casualties: 40}
      II/PzPape: {men: 86, casualties: 86}
      sPz503: {men: 24, vehicles: 2, casualties: 54}
      I/PzR24: {men: 22, vehicles: 3, casualties: 50}
      I/VGPape: {men: 78, casualties: 78}
      II/VGPape: {men: 78, casualties: 78}
      StuG303: {men: 16, vehicles: 2, casualties: 36}
      I/H23b: {men: 16, casualties: 30}
      II/H23b: {men: 16, casualties: 30}
      I/SSPzR3: {men: 15, vehicles: 4, casualties: 17}
      II/SSPzR3: {men: 15, vehicles: 3, casualties: 17}
      AA/3SS: {men: 18, vehicles: 2, casualties: 18}
      I/SSPzG6: {men: 18, casualties: 27}
      II/SSPzG6: {men: 18, casualties: 27}
      I/PzR1: {men: 61, vehicles: 8, casualties: 66}
      II/PzR1: {men: 61, vehicles: 6, casualties: 66}
      AA/1Pz: {men: 71, vehicles: 5, casualties: 71}
      I/PzG113: {men: 117, casualties: 126}
      II/PzG113: {men: 117, casualties: 126}
      I/PzG1: {men: 99, casualties: 101}
      II/PzG1: {men: 99, casualties: 101}
      I/PzR23: {men: 52, vehicles: 7, casualties: 72}
      II/PzR23: {men: 52, vehicles: 4, casualties: 72}
      AA/23Pz: {men: 75, vehicles: 4, casualties: 75}
      I/PzG128: {men: 64, casualties: 71}
      II/PzG128: {men: 75, casualties: 82}
      I/SSPzG5: {men: 19, casualties: 23}
      II/SSPzG5: {men: 19, casualties: 23}
      I/Reit5: {men: 49, casualties: 55}
      II/Reit5: {men: 49, casualties: 55}
      StuG/4Cav: {men: 8, vehicles: 2, casualties: 8}
      I/PzG126: {men: 75, casualties: 83}
      II/PzG126: {men: 75, casualties: 83}
      I/Hus3: {men: 52, casualties: 56}
      II/Hus3: {men: 52, casualties: 56}
      I/Hus4: {men: 31, casualties: 35}
      II/Hus4: {men: 31, casualties: 35}
      StuPz219: {men: 6, vehicles: 2, casualties: 9}
      I/PzR11: {men: 17, vehicles: 2, casualties: 17}
      II/PzR11: {men: 17, vehicles: 2, casualties: 17}
      AA/6Pz: {men: 18, vehicles: 2, casualties: 18}
      I/PzG114: {men: 17, casualties: 19}
      II/PzG114: {men: 17, casualties: 19}
      I/PzR6: {men: 25, vehicles: 4, casualties: 25}
      II/PzR6: {men: 25, vehicles: 2, casualties: 25}
      AA/3Pz: {men: 27, vehicles: 2, casualties: 27}
      I/PzG394: {men: 23, casualties: 26}
      II/PzG394: {men: 23, casualties: 26}
      I/HMot3: {men: 47, casualties: 52}
      II/HMot3: {men: 47, casualties: 52}
      III/HMot3: {men: 47, casualties: 52}
      I/PzG4: {men: 16, casualties: 16}
      II/PzG4: {men: 16, casualties: 16}
      I/Hus2: {men: 22, casualties: 22}
      II/Hus2: {men: 22, casualties: 22}
      I/PzG3: {men: 27, casualties: 27}
      II/PzG3: {men: 27, casualties: 27}
      I/Reit41: {men: 29, casualties: 29}
      II/Reit41: {men: 29, casualties: 29}
    casualties: 2701
    contacts:
    - {at: A7, day: 8, type: infantry}
    - {at: B8, day: 8, type: infantry, division: 4Gd, regiments: [GR11, GR3, GR8]}
    - {at: C5, day: 8, type: tank, division: 18TC, regiments: [MRB32, TB170, TB181]}
    - {at: C5, day: 7, type: infantry, division: 40Gd, regiments: [GR111, GR116, GR119], left: true}
    - {at: C6, day: 7, type: infantry, division: 34Gd, regiments: [GR103, GR107]}
    - {at: D3, day: 8, type: infantry, division: 52RD, regiments: [RR429, RR431, RR439]}
    - {at: D5, day: 1, type: tank}
    - {at: E3, day: 8, type: infantry, division: 93RD, regiments: [RR129, RR266, RR51]}
    - {at: F3, day: 8, type: infantry, division: 41Gd, regiments: [GR122, GR124, GR126]}
    - {at: F3, day: 8, type: airborne, division: 5Abn, regiments: [AbR1, AbR11, AbR16]}
    - {at: G3, day: 5, type: infantry, division: 223RD, regiments: [RR1037, RR1041]}
    - {at: H3, day: 8, type: infantry, division: 62Gd, regiments: [GR182, GR184, GR186]}
    - {at: H4, day: 8, type: mechanised, division: 1GMC, regiments: [GMB2, GMB3, GTB9]}
    - {at: I3, day: 8, type: mechanised, division: 7MC, regiments: [GTB41, MB16, MB63, MB64]}
    - {at: I3, day: 8, type: infantry, division: 84RD, regiments: [RR382, RR41]}
    - {at: I5, day: 8, type: infantry, division: 69Gd, regiments: [GR204, GR206, GR208]}
    - {at: J4, day: 8, type: infantry, division: 252RD, regiments: [RR924, RR928, RR932]}
  soviet:
    positions:
      4Gd: B8
      34Gd: C6
      40Gd: C6
      52RD: D3
      93RD: E3
      223RD: G4
      5Abn: F3
      7Abn: F4
      62Gd: H3
      69Gd: I5
      84RD: I3
      252RD: J4
      86Gd: A7
      41Gd: F3
      18TC: C5
      7MC: I3
      1GMC: H4
      2GMC: C8
    dug_in: {86Gd: 3, 18TC: 3, 34Gd: 3, 93RD: 2, 5Abn: 2, 7Abn: 1, 62Gd: 1, 69Gd: 1, 252RD: 1, 1GMC: 1}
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
    placed:
      9Art: {corps: 3UF, ready: 2}
      ATB1: {corps: 31GdC, ready: 2}
      SU100A: {corps: 3UF, ready: 5}
      19Art: {corps: 3UF, ready: 6}
      ATB2: {corps: 3UF, ready: 9}
    morale:
      RR51: 88
      GR204: 82
      GR3: 80
      GR11: 80
      RR429: 76
      RR41: 95
      GR8: 61
      GR122: 87
      AbR1: 89
      GR208: 96
      RR439: 89
      RR266: 95
      GR124: 93
      AbR11: 95
      GMB2: 96
      GMB3: 96
      GTB9: 97
    tolls:
      I/GR111: {men: 33, casualties: 37}
      II/GR111: {men: 33, casualties: 37}
      AT/40Gd: {men: 12, casualties: 13}
      I/GR119: {men: 13, casualties: 18}
      II/GR119: {men: 13, casualties: 18}
      I/RR51: {men: 52, casualties: 52}
      II/RR51: {men: 52, casualties: 52}
      AT/93RD: {men: 21, casualties: 21}
      I/RR266: {men: 24, casualties: 31}
      II/RR266: {men: 24, casualties: 31}
      I/GR217: {men: 480, casualties: 480}
      II/GR217: {men: 480, casualties: 480}
      AT/80Gd: {men: 200, casualties: 200}
      I/GR232: {men: 480, casualties: 480}
      II/GR232: {men: 480, casualties: 480}
      I/GR103: {men: 20, casualties: 20}
      II/GR103: {men: 20, casualties: 20}
      AT/34Gd: {men: 7, casualties: 7}
      ATB1: {men: 20, casualties: 20}
      I/GR107: {men: 11, casualties: 20}
      II/GR107: {men: 11, casualties: 20}
      I/RR924: {men: 40, casualties: 47}
      II/RR924: {men: 40, casualties: 47}
      AT/252RD: {men: 15, casualties: 18}
      I/RR932: {men: 28, casualties: 31}
      II/RR932: {men: 28, casualties: 31}
      I/GR182: {men: 33, casualties: 36}
      II/GR182: {men: 33, casualties: 36}
      AT/62Gd: {men: 12, casualties: 13}
      I/GR186: {men: 16, casualties: 18}
      II/GR186: {men: 16, casualties: 18}
      I/RR928: {men: 15, casualties: 17}
      II/RR928: {men: 15, casualties: 17}
      I/GR184: {men: 13, casualties: 19}
      II/GR184: {men: 13, casualties: 19}
      I/GR230: {men: 480, casualties: 480}
      II/GR230: {men: 480, casualties: 480}
      I/TB170: {men: 12, vehicles: 3, casualties: 12}
      II/TB170: {men: 14, casualties: 18}
      I/TB181: {men: 12, vehicles: 3, casualties: 12}
      II/TB181: {men: 14, casualties: 18}
      I/MRB32: {men: 31, casualties: 31}
      II/MRB32: {men: 31, casualties: 31}
      SU1438: {men: 8, vehicles: 2, casualties: 8}
      I/GR116: {men: 13, casualties: 19}
      II/GR116: {men: 13, casualties: 19}
      I/RR1037: {men: 13, casualties: 13}
      II/RR1037: {men: 13, casualties: 13}
      AT/223RD: {men: 5, casualties: 5}
      I/RR1041: {men: 9, casualties: 13}
      II/RR1041: {men: 9, casualties: 13}
      I/RR129: {men: 17, casualties: 22}
      II/RR129: {men: 17, casualties: 22}
      I/GR204: {men: 47, casualties: 47}
      II/GR204: {men: 47, casualties: 47}
      AT/69Gd: {men: 17, casualties: 17}
      I/GR208: {men: 32, casualties: 37}
      II/GR208: {men: 32, casualties: 37}
      I/MB63: {men: 34, casualties: 36}
      II/MB63: {men: 6, vehicles: 1, casualties: 7}
      I/MB64: {men: 33, casualties: 41}
      II/MB64: {men: 6, vehicles: 2, casualties: 8}
      I/GTB41: {men: 15, vehicles: 3, casualties: 19}
      Art/80Gd: {men: 400, casualties: 400}
      I/GR206: {men: 10, casualties: 11}
      II/GR206: {men: 10, casualties: 11}
      I/MB16: {men: 31, casualties: 35}
      II/MB16: {men: 6, vehicles: 1, casualties: 7}
      I/GR3: {men: 46, casualties: 46}
      II/GR3: {men: 46, casualties: 46}
      AT/4Gd: {men: 16, casualties: 16}
      I/GR11: {men: 43, casualties: 43}
      II/GR11: {men: 43, casualties: 43}
      I/RR429: {men: 51, casualties: 51}
      II/RR429: {men: 51, casualties: 51}
      AT/52RD: {men: 20, casualties: 20}
      I/RR439: {men: 31, casualties: 32}
      II/RR439: {men: 31, casualties: 32}
      I/RR41: {men: 15, casualties: 15}
      II/RR41: {men: 15, casualties: 15}
      AT/84RD: {men: 6, casualties: 6}
      I/RR382: {men: 12, casualties: 15}
      II/RR382: {men: 12, casualties: 15}
      I/GR8: {men: 55, casualties: 55}
      II/GR8: {men: 55, casualties: 55}
      I/RR431: {men: 18, casualties: 20}
      II/RR431: {men: 18, casualties: 20}
      I/GR122: {men: 32, casualties: 32}
      II/GR122: {men: 32, casualties: 32}
      AT/41Gd: {men: 12, casualties: 12}
      I/GR126: {men: 15, casualties: 17}
      II/GR126: {men: 15, casualties: 17}
      I/AbR1: {men: 26, casualties: 26}
      II/AbR1: {men: 26, casualties: 26}
      AT/5Abn: {men: 9, casualties: 9}
      I/AbR16: {men: 13, casualties: 14}
      II/AbR16: {men: 13, casualties: 14}
      I/GR124: {men: 16, casualties: 16}
      II/GR124: {men: 16, casualties: 16}
      I/AbR11: {men: 13, casualties: 13}
      II/AbR11: {men: 13, casualties: 13}
      I/GMB2: {men: 20, casualties: 20}
      II/GMB2: {men: 4, vehicles: 1, casualties: 4}
      I/GMB3: {men: 20, casualties: 20}
      II/GMB3: {men: 4, vehicles: 1, casualties: 4}
      I/GTB9: {men: 7, vehicles: 1, casualties: 7}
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
    casualties: 5801
    contacts:
    - {at: A5, day: 5, type: infantry}
    - {at: A6, day: 8, type: infantry}
    - {at: B2, day: 3, type: tank}
    - {at: B2, day: 3, type: infantry, division: 23ID, regiments: [H23b]}
    - {at: B7, day: 8, type: tank, division: Pape, regiments: [PzPape, VGPape]}
    - {at: C3, day: 8, type: tank}
    - {at: C3, day: 8, type: tank, division: 6Pz, regiments: [PzG114, PzG4, PzR11]}
    - {at: C4, day: 8, type: infantry}
    - {at: C4, day: 8, type: tank, division: 3SS, regiments: [SSPzG5, SSPzG6, SSPzR3]}
    - {at: E2, day: 8, type: cavalry, division: 1Hus, regiments: [Hus2, Hus3, Hus4]}
    - {at: F2, day: 8, type: tank, division: 3Pz, regiments: [PzG3, PzG394, PzR6]}
    - {at: F2, day: 8, type: cavalry, division: 4Cav, regiments: [Reit41, Reit5]}
    - {at: H2, day: 8, type: cavalry}
    - {at: H2, day: 8, type: tank, division: 2Arm, regiments: [HMot3]}
    - {at: I4, day: 8, type: tank, division: 1Pz, regiments: [PzG1, PzG113, PzR1]}
    - {at: I4, day: 8, type: tank, division: 23Pz, regiments: [PzG126, PzG128, PzR23]}
weather: snow
forecast: overcast
taken: {B4: axis, B5: axis, B6: axis, B7: axis, C4: axis, D3: soviet, D4: axis, F3: soviet, I4: axis}
