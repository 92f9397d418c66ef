# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
day: 3
forces:
  axis:
    positions:
      3SS: B2
      5SS: C4
      96ID: A5
      Pape: C4
      6Pz: C2
      23Pz: H2
      1Pz: H2
      4Cav: F3
      23ID: B2
      1Hus: E2
      2Arm: I2
      8Cav: B1
      711ID: A2
    dug_in: {4Cav: 3, 1Hus: 3, 2Arm: 3, 96ID: 3, 1Pz: 2, 3SS: 2, 6Pz: 2, 23Pz: 1}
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
      sPz503: SSPzR5
      I/PzR24: SSPzG9
      StuG303: SSPzG9
      VAK403: 5SS
      Art/711ID: 711ID
      Pak/711ID: Gren731
    morale: {SSPzR5: 90, H23b: 82, SSPzG9: 94, PzPape: 94, VGPape: 94, PzR1: 88, PzG113: 86, PzR23: 88, PzG128: 86}
    tolls:
      I/SSPzR5: {men: 15, vehicles: 3, casualties: 19}
      II/SSPzR5: {men: 15, vehicles: 2, casualties: 19}
      AA/5SS: {men: 21, vehicles: 2, casualties: 21}
      sPz503: {men: 17, vehicles: 2, casualties: 21}
      I/SSPzG10: {men: 20, casualties: 24}
      II/SSPzG10: {men: 20, casualties: 24}
      I/Hus3: {men: 21, casualties: 23}
      II/Hus3: {men: 21, casualties: 23}
      I/Hus4: {men: 21, casualties: 23}
      II/Hus4: {men: 21, casualties: 23}
      I/SSPzG5: {men: 45, casualties: 50}
      I/H23b: {men: 31, casualties: 31}
      II/H23b: {men: 31, casualties: 31}
      I/SSPzG9: {men: 34, casualties: 34}
      II/SSPzG9: {men: 34, casualties: 34}
      I/PzR24: {men: 9, vehicles: 2, casualties: 11}
      StuG303: {men: 6, vehicles: 2, casualties: 8}
      I/PzPape: {men: 7, vehicles: 2, casualties: 9}
      II/PzPape: {men: 21, casualties: 21}
      I/VGPape: {men: 19, casualties: 19}
      II/VGPape: {men: 19, casualties: 19}
      I/PzR1: {men: 10, vehicles: 1, casualties: 10}
      II/PzR1: {men: 10, vehicles: 1, casualties: 10}
      AA/1Pz: {men: 11, vehicles: 1, casualties: 11}
      I/PzG113: {men: 21, casualties: 21}
      II/PzG113: {men: 21, casualties: 21}
      I/PzR23: {men: 10, vehicles: 1, casualties: 10}
      II/PzR23: {men: 10, vehicles: 1, casualties: 10}
      AA/23Pz: {men: 11, vehicles: 1, casualties: 11}
      I/PzG128: {men: 21, casualties: 21}
      II/PzG128: {men: 21, casualties: 21}
    casualties: 633
    contacts:
    - {at: B3, day: 3, type: infantry, division: 34Gd, regiments: [GR103, GR105, GR107]}
    - {at: B5, day: 3, type: infantry}
    - {at: C5, day: 3, type: tank, division: 18TC, regiments: [MRB32, TB170, TB181]}
    - {at: C5, day: 3, type: infantry, division: 80Gd, regiments: [GR217, GR232]}
    - {at: D3, day: 2, type: infantry}
    - {at: E3, day: 3, type: infantry, division: 52RD, regiments: [RR429, RR439]}
    - {at: F4, day: 3, type: infantry}
    - {at: F4, day: 3, type: infantry}
    - {at: G3, day: 3, type: airborne}
    - {at: H3, day: 3, type: infantry, division: 252RD, regiments: [RR924, RR932]}
    - {at: H3, day: 3, type: infantry, division: 62Gd, regiments: [GR182, GR186]}
    - {at: I3, day: 3, type: infantry}
    added_divisions:
    - id: 8Cav
      at: B1
      regiments: [{id: KR15, battalions: [{id: I/KR15, type: cavalry, mobility: foot, men: 500}]}]
  soviet:
    positions:
      80Gd: C5
      4Gd: B5
      34Gd: B3
      40Gd: D3
      52RD: E3
      93RD: F4
      223RD: F4
      5Abn: G3
      7Abn: G4
      62Gd: H3
      69Gd: H4
      84RD: I3
      252RD: H3
      86Gd: A7
      41Gd: F5
      18TC: C5
      7MC: H4
      1GMC: G7
    dug_in:
      4Gd: 3
      52RD: 3
      223RD: 3
      5Abn: 3
      7Abn: 3
      62Gd: 3
      69Gd: 3
      84RD: 3
      86Gd: 2
      7MC: 2
      40Gd: 1
      252RD: 1
      41Gd: 1
    attached:
      Art/80Gd: 80Gd
      AT/80Gd: GR217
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
      Art/1GMC: 1GMC
    placed: {9Art: {corps: 3UF, ready: 2}}
    morale:
      GR103: 92
      GR105: 95
      TB170: 84
      TB181: 84
      MRB32: 83
      GR217: 85
      GR232: 85
      RR924: 93
      RR932: 93
      GR182: 93
      GR186: 93
    tolls:
      I/GR103: {men: 32, casualties: 32}
      II/GR103: {men: 32, casualties: 32}
      AT/34Gd: {men: 11, casualties: 11}
      I/GR107: {men: 16, casualties: 20}
      II/GR107: {men: 16, casualties: 20}
      I/RR429: {men: 11, casualties: 11}
      II/RR429: {men: 11, casualties: 11}
      AT/52RD: {men: 4, casualties: 4}
      I/RR439: {men: 9, casualties: 11}
      II/RR439: {men: 9, casualties: 11}
      I/GR105: {men: 12, casualties: 12}
      II/GR105: {men: 12, casualties: 12}
      I/TB170: {men: 13, vehicles: 3, casualties: 13}
      II/TB170: {men: 19, casualties: 19}
      I/TB181: {men: 13, vehicles: 3, casualties: 13}
      II/TB181: {men: 19, casualties: 19}
      I/MRB32: {men: 33, casualties: 33}
      II/MRB32: {men: 33, casualties: 33}
      SU1438: {men: 9, vehicles: 2, casualties: 9}
      I/GR217: {men: 17, casualties: 17}
      II/GR217: {men: 17, casualties: 17}
      AT/80Gd: {men: 6, casualties: 6}
      I/GR232: {men: 17, casualties: 17}
      II/GR232: {men: 17, casualties: 17}
      I/RR924: {men: 15, casualties: 15}
      II/RR924: {men: 15, casualties: 15}
      AT/252RD: {men: 6, casualties: 6}
      I/RR932: {men: 15, casualties: 15}
      II/RR932: {men: 15, casualties: 15}
      I/GR182: {men: 17, casualties: 17}
      II/GR182: {men: 17, casualties: 17}
      AT/62Gd: {men: 6, casualties: 6}
      I/GR186: {men: 17, casualties: 17}
      II/GR186: {men: 17, casualties: 17}
    gone: {ATB1: withdrawn}
    casualties: 540
    awarded: 3
    contacts:
    - {at: A5, day: 3, type: infantry}
    - {at: B2, day: 3, type: tank}
    - {at: B2, day: 3, type: infantry, division: 23ID, regiments: [H23b]}
    - {at: C4, day: 3, type: tank, division: 5SS, regiments: [SSPzG10, SSPzG9, SSPzR5]}
    - {at: C4, day: 3, type: tank, division: Pape, regiments: [PzPape, VGPape]}
    - {at: E2, day: 3, type: cavalry, division: 1Hus, regiments: [Hus3, Hus4]}
    - {at: F3, day: 3, type: cavalry}
    - {at: H2, day: 3, type: tank, division: 1Pz, regiments: [PzG113, PzR1]}
    - {at: H2, day: 3, type: tank, division: 23Pz, regiments: [PzG128, PzR23]}
    - {at: I2, day: 3, type: tank}
weather: overcast
forecast: thaw
taken: {B3: soviet, C4: axis, D3: soviet, K3: axis}
