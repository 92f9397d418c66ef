# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
day: 1
forces:
  axis:
    positions: {3SS: C3, 5SS: C3, 96ID: A5, Pape: D4, 6Pz: C2, 23Pz: H2, 1Pz: H2, 4Cav: F3, 23ID: B2, 1Hus: E2, 2Arm: I2}
    dug_in: {4Cav: 3, 1Hus: 3, 2Arm: 3, 5SS: 1, 96ID: 1, 1Pz: 1, 23ID: 1}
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
    morale: {PzPape: 96, VGPape: 95}
    tolls:
      I/PzPape: {men: 6, vehicles: 2, casualties: 8}
      II/PzPape: {men: 19, casualties: 19}
      sPz503: {men: 9, vehicles: 1, casualties: 11}
      I/PzR24: {men: 8, vehicles: 2, casualties: 10}
      I/VGPape: {men: 17, casualties: 17}
      II/VGPape: {men: 17, casualties: 17}
      StuG303: {men: 6, vehicles: 2, casualties: 8}
    casualties: 90
    contacts:
    - {at: B4, day: 0, type: infantry}
    - {at: B5, day: 1, type: infantry}
    - {at: C4, day: 1, type: infantry}
    - {at: D5, day: 1, type: tank}
    - {at: D5, day: 1, type: infantry, division: 40Gd, regiments: [GR111, GR119]}
    - {at: E3, day: 1, type: infantry}
    - {at: E4, day: 1, type: infantry, division: 93RD, regiments: [RR266, RR51]}
    - {at: F4, day: 1, type: infantry}
    - {at: G3, day: 1, type: airborne}
    - {at: H3, day: 1, type: infantry}
    - {at: I3, day: 1, type: infantry}
    - {at: I3, day: 1, type: infantry}
  soviet:
    positions:
      80Gd: B4
      4Gd: B5
      34Gd: C4
      40Gd: D5
      52RD: E3
      93RD: E4
      223RD: F4
      5Abn: G3
      7Abn: G4
      62Gd: H3
      69Gd: H4
      84RD: I3
      252RD: I3
      86Gd: A7
      41Gd: F6
      18TC: D5
      7MC: H4
    dug_in: {80Gd: 2, 4Gd: 2, 34Gd: 2, 52RD: 3, 223RD: 3, 5Abn: 3, 7Abn: 3, 62Gd: 3, 69Gd: 3, 84RD: 3}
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
    placed: {9Art: {corps: 3UF, ready: 2}, ATB1: {corps: 31GdC, ready: 2}}
    morale: {GR111: 85, GR119: 84, RR51: 83, RR266: 83}
    tolls:
      I/GR111: {men: 18, casualties: 18}
      II/GR111: {men: 18, casualties: 18}
      AT/40Gd: {men: 6, casualties: 6}
      I/GR119: {men: 18, casualties: 18}
      II/GR119: {men: 18, casualties: 18}
      I/RR51: {men: 20, casualties: 20}
      II/RR51: {men: 20, casualties: 20}
      AT/93RD: {men: 8, casualties: 8}
      I/RR266: {men: 20, casualties: 20}
      II/RR266: {men: 20, casualties: 20}
    casualties: 166
    contacts:
    - {at: A5, day: 1, type: infantry}
    - {at: C3, day: 1, type: tank}
    - {at: C3, day: 1, type: tank}
    - {at: D4, day: 1, type: tank, division: Pape, regiments: [PzPape, VGPape]}
    - {at: E2, day: 1, type: cavalry}
    - {at: F3, day: 1, type: cavalry}
    - {at: H2, day: 1, type: tank}
    - {at: H2, day: 1, type: tank}
    - {at: I2, day: 1, type: tank}
weather: clear
forecast: snow
taken: {D4: axis}
