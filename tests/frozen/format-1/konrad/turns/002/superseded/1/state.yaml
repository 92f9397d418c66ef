# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
day: 2
forces:
  axis:
    positions:
      3SS: B2
      5SS: C3
      96ID: A5
      Pape: C3
      6Pz: C2
      23Pz: H2
      1Pz: H2
      4Cav: F3
      23ID: B2
      1Hus: E2
      2Arm: I2
      8Cav: B1
    dug_in: {4Cav: 3, 1Hus: 3, 2Arm: 3, 96ID: 2, 1Pz: 2, 23ID: 2, 3SS: 1, 5SS: 1, Pape: 1, 6Pz: 1, 23Pz: 1}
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
    morale: {SSPzR5: 94, Hus3: 90}
    tolls:
      I/SSPzR5: {men: 8, vehicles: 2, casualties: 8}
      II/SSPzR5: {men: 8, vehicles: 1, casualties: 8}
      AA/5SS: {men: 9, vehicles: 1, casualties: 9}
      sPz503: {men: 9, vehicles: 1, casualties: 9}
      I/SSPzG10: {men: 22, casualties: 24}
      II/SSPzG10: {men: 22, casualties: 24}
      I/Hus3: {men: 23, casualties: 23}
      II/Hus3: {men: 23, casualties: 23}
      I/Hus4: {men: 21, casualties: 23}
      II/Hus4: {men: 21, casualties: 23}
      I/SSPzG5: {men: 50, casualties: 50}
    casualties: 224
    contacts:
    - {at: B4, day: 0, type: infantry}
    - {at: B5, day: 2, type: infantry}
    - {at: C4, day: 2, type: infantry}
    - {at: C4, day: 1, type: infantry, division: 34Gd, regiments: [GR103, GR107], left: true}
    - {at: C5, day: 2, type: tank}
    - {at: D3, day: 2, type: infantry}
    - {at: D4, day: 0, type: infantry}
    - {at: E3, day: 2, type: infantry, division: 52RD, regiments: [RR429, RR439]}
    - {at: F4, day: 2, type: infantry}
    - {at: G3, day: 2, type: airborne}
    - {at: H3, day: 2, type: infantry}
    - {at: H3, day: 2, type: infantry}
    - {at: I3, day: 2, type: infantry}
    added_divisions:
    - id: 8Cav
      at: B1
      regiments: [{id: KR15, battalions: [{id: I/KR15, type: cavalry, mobility: foot, men: 500}]}]
  soviet:
    positions:
      80Gd: C4
      4Gd: B5
      34Gd: B4
      40Gd: D3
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
    dug_in: {4Gd: 3, 52RD: 3, 223RD: 3, 5Abn: 3, 7Abn: 3, 62Gd: 3, 69Gd: 3, 84RD: 3, 86Gd: 1, 7MC: 1}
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
    placed: {9Art: {corps: 3UF, ready: 2}}
    morale: {GR103: 97}
    tolls:
      I/GR103: {men: 20, casualties: 20}
      II/GR103: {men: 20, casualties: 20}
      AT/34Gd: {men: 7, casualties: 7}
      I/GR107: {men: 18, casualties: 20}
      II/GR107: {men: 18, casualties: 20}
      I/RR429: {men: 11, casualties: 11}
      II/RR429: {men: 11, casualties: 11}
      AT/52RD: {men: 4, casualties: 4}
      I/RR439: {men: 10, casualties: 11}
      II/RR439: {men: 10, casualties: 11}
    gone: {ATB1: withdrawn}
    casualties: 135
    awarded: 3
    contacts:
    - {at: A5, day: 2, type: infantry}
    - {at: C3, day: 2, type: tank}
    - {at: C3, day: 2, type: tank, division: 5SS, regiments: [SSPzG10, SSPzR5]}
    - {at: E2, day: 2, type: cavalry, division: 1Hus, regiments: [Hus3, Hus4]}
    - {at: F3, day: 2, type: cavalry}
    - {at: H2, day: 2, type: tank}
    - {at: H2, day: 2, type: tank}
    - {at: I2, day: 2, type: tank}
weather: snow
forecast: overcast
taken: {D3: soviet, K3: axis}
