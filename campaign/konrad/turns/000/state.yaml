# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
day: 0
forces:
  axis:
    positions: {3SS: B3, 5SS: C3, 96ID: A5, Pape: D3, 6Pz: D2, 23Pz: G2, 1Pz: H2, 4Cav: F3, 23ID: B2, 1Hus: E2, 2Arm: I2}
    dug_in: {4Cav: 2, 1Hus: 2, 2Arm: 2}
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
    contacts:
    - {at: B4, day: 0, type: infantry}
    - {at: B5, day: 0, type: infantry}
    - {at: C4, day: 0, type: infantry}
    - {at: D4, day: 0, type: infantry}
    - {at: E3, day: 0, type: infantry}
    - {at: F4, day: 0, type: infantry}
    - {at: G3, day: 0, type: airborne}
    - {at: H3, day: 0, type: infantry}
    - {at: I3, day: 0, type: infantry}
  soviet:
    positions:
      80Gd: B4
      4Gd: B5
      34Gd: C4
      40Gd: D4
      52RD: E3
      93RD: E4
      223RD: F4
      5Abn: G3
      7Abn: G4
      62Gd: H3
      69Gd: H4
      84RD: I3
      252RD: J3
      86Gd: B7
      41Gd: E6
      18TC: D6
      7MC: H5
    dug_in:
      80Gd: 1
      4Gd: 1
      34Gd: 1
      40Gd: 1
      52RD: 2
      93RD: 2
      223RD: 2
      5Abn: 2
      7Abn: 2
      62Gd: 2
      69Gd: 2
      84RD: 2
      252RD: 2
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
    contacts:
    - {at: A5, day: 0, type: infantry}
    - {at: B3, day: 0, type: tank}
    - {at: C3, day: 0, type: tank}
    - {at: D3, day: 0, type: tank}
    - {at: E2, day: 0, type: cavalry}
    - {at: F3, day: 0, type: cavalry}
    - {at: G2, day: 0, type: tank}
    - {at: H2, day: 0, type: tank}
    - {at: I2, day: 0, type: tank}
forecast: clear
