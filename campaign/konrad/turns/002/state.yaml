# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
day: 2
forces:
  axis:
    positions: {3SS: C4, 5SS: C3, 96ID: A5, Pape: C4, 6Pz: B2, 23Pz: H2, 1Pz: H2, 4Cav: F3, 23ID: B2, 1Hus: E2, 2Arm: I2}
    dug_in: {4Cav: 3, 1Hus: 3, 2Arm: 3, 5SS: 2, 96ID: 2, 1Pz: 1, 23Pz: 1}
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
    morale: {PzPape: 92, VGPape: 91, H23b: 82, SSPzR3: 96, SSPzG6: 95, PzR1: 86, PzG113: 83}
    tolls:
      I/PzPape: {men: 10, vehicles: 2, casualties: 15}
      II/PzPape: {men: 34, casualties: 34}
      sPz503: {men: 14, vehicles: 2, casualties: 20}
      I/PzR24: {men: 14, vehicles: 2, casualties: 19}
      I/VGPape: {men: 31, casualties: 31}
      II/VGPape: {men: 31, casualties: 31}
      StuG303: {men: 10, vehicles: 2, casualties: 14}
      I/H23b: {men: 30, casualties: 30}
      II/H23b: {men: 30, casualties: 30}
      I/SSPzR3: {men: 7, vehicles: 2, casualties: 9}
      II/SSPzR3: {men: 7, vehicles: 2, casualties: 9}
      AA/3SS: {men: 10, vehicles: 1, casualties: 10}
      I/SSPzG6: {men: 27, casualties: 27}
      II/SSPzG6: {men: 27, casualties: 27}
      I/PzR1: {men: 15, vehicles: 2, casualties: 15}
      II/PzR1: {men: 15, vehicles: 2, casualties: 15}
      AA/1Pz: {men: 16, vehicles: 1, casualties: 16}
      I/PzG113: {men: 31, casualties: 31}
      II/PzG113: {men: 31, casualties: 31}
    casualties: 414
    contacts:
    - {at: B3, day: 2, type: infantry, division: 80Gd, regiments: [GR217, GR232]}
    - {at: B5, day: 2, type: infantry}
    - {at: C5, day: 2, type: tank}
    - {at: C5, day: 2, type: infantry, division: 34Gd, regiments: [GR103, GR107]}
    - {at: D5, day: 1, type: tank}
    - {at: D5, day: 1, type: infantry, division: 40Gd, regiments: [GR111, GR119]}
    - {at: E3, day: 2, type: infantry}
    - {at: E4, day: 1, type: infantry, division: 93RD, regiments: [RR266, RR51]}
    - {at: F4, day: 2, type: infantry}
    - {at: G3, day: 2, type: airborne}
    - {at: H3, day: 2, type: infantry, division: 252RD, regiments: [RR924, RR932]}
    - {at: H3, day: 2, type: infantry, division: 62Gd, regiments: [GR182, GR186]}
    - {at: I3, day: 2, type: infantry}
  soviet:
    positions:
      80Gd: B3
      4Gd: B5
      34Gd: C5
      40Gd: D5
      52RD: E3
      93RD: E4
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
    dug_in: {4Gd: 3, 52RD: 3, 223RD: 3, 5Abn: 3, 7Abn: 3, 62Gd: 3, 69Gd: 3, 84RD: 3, 40Gd: 1, 93RD: 1, 86Gd: 1, 7MC: 1}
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
      ATB1: GR103
    placed: {9Art: {corps: 3UF, ready: 2}, ATB1: {corps: 31GdC, ready: 2}}
    morale:
      GR111: 90
      GR119: 99
      RR51: 88
      RR266: 98
      GR217: 95
      GR232: 95
      GR103: 84
      GR107: 84
      RR924: 94
      RR932: 94
      GR182: 96
      GR186: 95
    tolls:
      I/GR111: {men: 18, casualties: 18}
      II/GR111: {men: 18, casualties: 18}
      AT/40Gd: {men: 6, casualties: 6}
      I/GR119: {men: 16, casualties: 18}
      II/GR119: {men: 16, casualties: 18}
      I/RR51: {men: 20, casualties: 20}
      II/RR51: {men: 20, casualties: 20}
      AT/93RD: {men: 8, casualties: 8}
      I/RR266: {men: 18, casualties: 20}
      II/RR266: {men: 18, casualties: 20}
      I/GR217: {men: 12, casualties: 12}
      II/GR217: {men: 12, casualties: 12}
      AT/80Gd: {men: 5, casualties: 5}
      I/GR232: {men: 12, casualties: 12}
      II/GR232: {men: 12, casualties: 12}
      I/GR103: {men: 20, casualties: 20}
      II/GR103: {men: 20, casualties: 20}
      AT/34Gd: {men: 7, casualties: 7}
      ATB1: {men: 20, casualties: 20}
      I/GR107: {men: 20, casualties: 20}
      II/GR107: {men: 20, casualties: 20}
      I/RR924: {men: 13, casualties: 13}
      II/RR924: {men: 13, casualties: 13}
      AT/252RD: {men: 5, casualties: 5}
      I/RR932: {men: 13, casualties: 13}
      II/RR932: {men: 13, casualties: 13}
      I/GR182: {men: 11, casualties: 11}
      II/GR182: {men: 11, casualties: 11}
      AT/62Gd: {men: 4, casualties: 4}
      I/GR186: {men: 11, casualties: 11}
      II/GR186: {men: 11, casualties: 11}
    casualties: 431
    contacts:
    - {at: A5, day: 2, type: infantry}
    - {at: B2, day: 2, type: tank}
    - {at: B2, day: 2, type: infantry, division: 23ID, regiments: [H23b]}
    - {at: C3, day: 2, type: tank}
    - {at: C4, day: 2, type: tank, division: 3SS, regiments: [SSPzG6, SSPzR3]}
    - {at: C4, day: 2, type: tank, division: Pape, regiments: [PzPape, VGPape]}
    - {at: E2, day: 2, type: cavalry}
    - {at: F3, day: 2, type: cavalry}
    - {at: H2, day: 2, type: tank}
    - {at: H2, day: 2, type: tank, division: 1Pz, regiments: [PzG113, PzR1]}
    - {at: I2, day: 2, type: tank}
weather: snow
forecast: overcast
taken: {B3: soviet, C4: axis, D4: axis}
