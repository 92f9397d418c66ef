# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
day: 3
forces:
  axis:
    positions:
      3SS: C4
      5SS: C3
      96ID: A5
      Pape: B4
      6Pz: B2
      23Pz: H3
      1Pz: H3
      4Cav: F3
      23ID: B2
      1Hus: E2
      2Arm: I2
      711ID: A2
    dug_in: {4Cav: 3, 1Hus: 3, 2Arm: 3, 5SS: 3, 96ID: 3, 3SS: 1, 6Pz: 1, 23ID: 1}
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
    morale: {PzPape: 97, VGPape: 96, H23b: 97, PzR1: 82, PzG113: 98, PzG1: 94, PzR23: 96, PzG128: 94}
    tolls:
      I/PzPape: {men: 8, vehicles: 2, casualties: 15}
      II/PzPape: {men: 34, casualties: 34}
      sPz503: {men: 11, vehicles: 2, casualties: 20}
      I/PzR24: {men: 11, vehicles: 2, casualties: 19}
      I/VGPape: {men: 31, casualties: 31}
      II/VGPape: {men: 31, casualties: 31}
      StuG303: {men: 8, vehicles: 2, casualties: 14}
      I/H23b: {men: 27, casualties: 30}
      II/H23b: {men: 27, casualties: 30}
      I/SSPzR3: {men: 7, vehicles: 2, casualties: 9}
      II/SSPzR3: {men: 7, vehicles: 2, casualties: 9}
      AA/3SS: {men: 10, vehicles: 1, casualties: 10}
      I/SSPzG6: {men: 24, casualties: 27}
      II/SSPzG6: {men: 24, casualties: 27}
      I/PzR1: {men: 19, vehicles: 2, casualties: 24}
      II/PzR1: {men: 19, vehicles: 2, casualties: 24}
      AA/1Pz: {men: 26, vehicles: 2, casualties: 26}
      I/PzG113: {men: 28, casualties: 31}
      II/PzG113: {men: 28, casualties: 31}
      I/PzG1: {men: 20, casualties: 20}
      II/PzG1: {men: 20, casualties: 20}
      I/PzR23: {men: 8, vehicles: 1, casualties: 10}
      II/PzR23: {men: 8, vehicles: 1, casualties: 10}
      AA/23Pz: {men: 10, vehicles: 1, casualties: 10}
      I/PzG128: {men: 20, casualties: 20}
      II/PzG128: {men: 20, casualties: 20}
    casualties: 552
    contacts:
    - {at: B3, day: 3, type: infantry, division: 80Gd, regiments: [GR217, GR232]}
    - {at: B5, day: 3, type: infantry}
    - {at: C5, day: 3, type: tank}
    - {at: C5, day: 3, type: infantry, division: 40Gd, regiments: [GR111, GR119]}
    - {at: C5, day: 2, type: infantry, division: 34Gd, regiments: [GR103, GR107], left: true}
    - {at: D5, day: 1, type: tank}
    - {at: E3, day: 3, type: infantry}
    - {at: E3, day: 3, type: infantry, division: 93RD, regiments: [RR266, RR51]}
    - {at: F4, day: 3, type: infantry}
    - {at: G3, day: 3, type: airborne}
    - {at: G3, day: 3, type: infantry, division: 62Gd, regiments: [GR182, GR184, GR186]}
    - {at: H4, day: 3, type: infantry}
    - {at: H4, day: 3, type: mechanised}
    - {at: I3, day: 3, type: infantry}
    - {at: I3, day: 3, type: infantry, division: 252RD, regiments: [RR924, RR928, RR932]}
  soviet:
    positions:
      80Gd: B3
      4Gd: B5
      34Gd: C6
      40Gd: C5
      52RD: E3
      93RD: E3
      223RD: F4
      5Abn: G3
      7Abn: G4
      62Gd: G3
      69Gd: H4
      84RD: I3
      252RD: I3
      86Gd: A7
      41Gd: F5
      18TC: C5
      7MC: H4
      1GMC: G7
    dug_in: {4Gd: 3, 52RD: 3, 223RD: 3, 5Abn: 3, 7Abn: 3, 69Gd: 3, 84RD: 3, 86Gd: 2, 7MC: 2, 80Gd: 1, 41Gd: 1, 18TC: 1}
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
      Art/1GMC: 1GMC
    placed: {9Art: {corps: 3UF, ready: 2}, ATB1: {corps: 31GdC, ready: 2}}
    morale: {GR111: 95, RR51: 93, GR217: 95, GR232: 95, GR103: 89, GR107: 99, RR924: 79, GR182: 81, RR928: 84, GR184: 84}
    tolls:
      I/GR111: {men: 18, casualties: 18}
      II/GR111: {men: 18, casualties: 18}
      AT/40Gd: {men: 6, casualties: 6}
      I/GR119: {men: 14, casualties: 18}
      II/GR119: {men: 14, casualties: 18}
      I/RR51: {men: 20, casualties: 20}
      II/RR51: {men: 20, casualties: 20}
      AT/93RD: {men: 8, casualties: 8}
      I/RR266: {men: 16, casualties: 20}
      II/RR266: {men: 16, casualties: 20}
      I/GR217: {men: 12, casualties: 12}
      II/GR217: {men: 12, casualties: 12}
      AT/80Gd: {men: 5, casualties: 5}
      I/GR232: {men: 12, casualties: 12}
      II/GR232: {men: 12, casualties: 12}
      I/GR103: {men: 20, casualties: 20}
      II/GR103: {men: 20, casualties: 20}
      AT/34Gd: {men: 7, casualties: 7}
      ATB1: {men: 20, casualties: 20}
      I/GR107: {men: 18, casualties: 20}
      II/GR107: {men: 18, casualties: 20}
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
      I/RR928: {men: 17, casualties: 17}
      II/RR928: {men: 17, casualties: 17}
      I/GR184: {men: 19, casualties: 19}
      II/GR184: {men: 19, casualties: 19}
    casualties: 583
    contacts:
    - {at: A5, day: 3, type: infantry}
    - {at: B2, day: 3, type: tank}
    - {at: B2, day: 3, type: infantry, division: 23ID, regiments: [H23b]}
    - {at: B4, day: 3, type: tank, division: Pape, regiments: [PzPape, VGPape]}
    - {at: C3, day: 3, type: tank}
    - {at: C4, day: 3, type: tank, division: 3SS, regiments: [SSPzG6, SSPzR3]}
    - {at: E2, day: 3, type: cavalry}
    - {at: F3, day: 3, type: cavalry}
    - {at: H3, day: 3, type: tank, division: 1Pz, regiments: [PzG1, PzG113, PzR1]}
    - {at: H3, day: 3, type: tank, division: 23Pz, regiments: [PzG128, PzR23]}
    - {at: I2, day: 3, type: tank}
weather: overcast
forecast: overcast
taken: {B3: soviet, B4: axis, C4: axis, D4: axis, H3: axis}
