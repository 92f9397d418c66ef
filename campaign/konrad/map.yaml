# yaml-language-server: $schema=../../schemas/konrad/map.json
# Western Hungary in sectors of 10 km. The north-west corner is 47.86 N, 17.92 E.
# Towns are placed from GeoNames (CC BY 4.0). Rivers, roads, hills and the front are sketched.
rows: 11     # A to K, north to south
columns: 10  # 1 to 10, west to east

control:  # every sector has an owner; "B1:D3" is a rectangle, by two corners
  axis: ["A1:A6", "B1:D3", "E1:J2", F3, K1, E9]
  soviet: ["A7:A10", "B4:D10", "E3:E8", E10, "F4:F10", "G3:J10", "K2:K10"]

terrain:  # the kinds are those of rules.yaml; any other sector is open ground
  hills: [B5, C5, C6, A8, B8, C8, D8, E4, F4, G1, G2, F1]  # Gerecse, Pilis, Buda, Vértes, Bakony
  woods: [B4, D5, A9, E1, E5]
  marsh: [H5, J4]
  lake: [J1, J2, K1]

sectors:  # names, and the points that make a sector an objective
  A7: {name: Esztergom, terrain: town, points: 3}
  B2: {name: Komárom, terrain: town, points: 8}
  B4: {name: Dunaalmás}
  B5: {name: Nyergesújfalu}
  B7: {name: Dorog, points: 2}
  B8: {name: Pilisszentkereszt, points: 2}
  C3: {name: Tata, terrain: town, points: 3}
  C4: {name: Tatabánya, terrain: town, points: 4}
  C5: {name: Tarján}
  C6: {name: Bajna, points: 1}
  C9: {name: Pomáz, points: 2}
  D1: {name: Kisbér, points: 1}
  D6: {name: Mány}
  D7: {name: Zsámbék, points: 4}
  E3: {name: Oroszlány}
  E6: {name: Bicske, terrain: town, points: 4}
  E8: {name: Budaörs, points: 5}
  E9: {name: Budapest, terrain: siege}  # the garrison holds out all month: no division enters
  F3: {name: Mór, terrain: town, points: 2}
  F5: {name: Csákvár, points: 1}
  F6: {name: Vál}
  F8: {name: Érd, points: 3}
  G4: {name: Zámoly, points: 1}
  G6: {name: Kápolnásnyék}
  G7: {name: Baracska, points: 2}
  G8: {name: Ercsi, points: 1}
  H2: {name: Várpalota, terrain: town, points: 2}
  H4: {name: Székesfehérvár, terrain: town, points: 6}
  I2: {name: Berhida}
  I3: {name: Polgárdi}
  I5: {name: Seregélyes, points: 1}
  I8: {name: Adony, points: 1}
  J5: {name: Sárkeresztúr}
  J6: {name: Sárosd}
  J8: {name: Dunapentele, points: 2}
  K3: {name: Enying}

# A path lists sectors, or points as [east, south] in sectors from the north-west corner.
rivers:  # an attack is weaker where a river runs between two sectors' centres
  - name: Danube
    path: [[0, 1.2], [0.8, 1.25], [1.5, 1.15], [2.3, 1.2], [3, 1.25], [3.9, 1.02], [4.8, 1],
           [5.7, 0.98], [6.05, 0.7], [6.3, 0.3], [6.9, 0.35], [7.4, 0.75], [7.9, 0.7], [8.3, 0.6],
           [8.85, 0.85], [8.95, 1.6], [8.9, 2.5], [8.75, 3.3], [8.7, 4.1], [8.7, 4.7], [8.15, 5.2],
           [7.85, 5.8], [7.75, 6.7], [7.8, 7.5], [7.7, 8.3], [7.85, 9.2], [7.85, 10], [7.95, 11]]

streams:  # streams, roads and areas are only drawn
  - {name: Váli, path: [[4.8, 4.3], [5.3, 5], [5.8, 5.7], [6.2, 6.7], [6.8, 7.4], [7.7, 7.9]]}
  - {name: Sárvíz, path: [[2.1, 7.8], [3.1, 8.1], [3.8, 8.9], [4.3, 9.8], [4.9, 11]]}

roads:
  - {path: [B1, B2, C3, C4, D5, E6, E7, E8, E9]}
  - {path: [B2, B3, B4, B5, B6, B7, C8, D9, E9]}
  - {path: [B2, C2, D1, E2, F3, G3, H4]}
  - {path: [H1, H2, H3, H4, H5, G6, G7, F8, E9]}
  - {path: [K3, J3, I3, H4, G4, F5, E6, D7, C7, B7, A7]}
  - {path: [H4, I5, J6, J7, J8]}
  - {path: [F8, G8, H8, I8, J8, K8]}

areas:
  - kind: lake
    name: Lake Balaton
    outline: [[0, 9.5], [0.5, 9.15], [1.2, 9.05], [1.8, 9.1], [1.95, 9.5], [1.75, 9.95],
              [1.1, 10.3], [0.7, 10.8], [0, 11]]
  - kind: lake
    name: Lake Velence
    outline: [[4.7, 7.35], [5, 7.05], [5.45, 6.95], [5.5, 7.15], [5.15, 7.35], [4.85, 7.55]]
