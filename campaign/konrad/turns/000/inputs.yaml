# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
# This record is long, so it keeps to JSON, which is far quicker to write and read.
{
 "format": 1,
 "program": "1.1.0",
 "turn": 0,
 "scenario": {"campaign": "48d4854b2073a09e", "map": "85e2963b6b44bd49", "forces": "85f728d61b59dd6e", "rules": "9841af718acc169a"},
 "stored": {
  "campaign": {
   "format": 1,
   "title": "Operation Konrad",
   "ruleset": "konrad",
   "turns": 31,
   "sides": {"axis": {"name": "Axis", "army_asset_delay": 0}, "soviet": {"name": "Soviet", "army_asset_delay": 1}},
   "battles": "quick",
   "starts": "1945-01-01"
  },
  "map": {
   "rows": 11,
   "columns": 10,
   "control": {"axis": ["A1:A6", "B1:D3", "E1:J2", "F3", "K1", "E9"], "soviet": ["A7:A10", "B4:D10", "E3:E8", "E10", "F4:F10", "G3:J10", "K2:K10"]},
   "terrain": {"hills": ["B5", "C5", "C6", "A8", "B8", "C8", "D8", "E4", "F4", "G1", "G2", "F1"], "woods": ["B4", "D5", "A9", "E1", "E5"], "marsh": ["H5", "J4"], "lake": ["J1", "J2", "K1"]},
   "sectors": {
    "A7": {"name": "Esztergom", "terrain": "town", "points": 3},
    "B2": {"name": "Kom\u00e1rom", "terrain": "town", "points": 8},
    "B4": {"name": "Dunaalm\u00e1s"},
    "B5": {"name": "Nyerges\u00fajfalu"},
    "B7": {"name": "Dorog", "points": 2},
    "B8": {"name": "Pilisszentkereszt", "points": 2},
    "C3": {"name": "Tata", "terrain": "town", "points": 3},
    "C4": {"name": "Tatab\u00e1nya", "terrain": "town", "points": 4},
    "C5": {"name": "Tarj\u00e1n"},
    "C6": {"name": "Bajna", "points": 1},
    "C9": {"name": "Pom\u00e1z", "points": 2},
    "D1": {"name": "Kisb\u00e9r", "points": 1},
    "D6": {"name": "M\u00e1ny"},
    "D7": {"name": "Zs\u00e1mb\u00e9k", "points": 4},
    "E3": {"name": "Oroszl\u00e1ny"},
    "E6": {"name": "Bicske", "terrain": "town", "points": 4},
    "E8": {"name": "Buda\u00f6rs", "points": 5},
    "E9": {"name": "Budapest", "terrain": "siege"},
    "F3": {"name": "M\u00f3r", "terrain": "town", "points": 2},
    "F5": {"name": "Cs\u00e1kv\u00e1r", "points": 1},
    "F6": {"name": "V\u00e1l"},
    "F8": {"name": "\u00c9rd", "points": 3},
    "G4": {"name": "Z\u00e1moly", "points": 1},
    "G6": {"name": "K\u00e1poln\u00e1sny\u00e9k"},
    "G7": {"name": "Baracska", "points": 2},
    "G8": {"name": "Ercsi", "points": 1},
    "H2": {"name": "V\u00e1rpalota", "terrain": "town", "points": 2},
    "H4": {"name": "Sz\u00e9kesfeh\u00e9rv\u00e1r", "terrain": "town", "points": 6},
    "I2": {"name": "Berhida"},
    "I3": {"name": "Polg\u00e1rdi"},
    "I5": {"name": "Sereg\u00e9lyes", "points": 1},
    "I8": {"name": "Adony", "points": 1},
    "J5": {"name": "S\u00e1rkereszt\u00far"},
    "J6": {"name": "S\u00e1rosd"},
    "J8": {"name": "Dunapentele", "points": 2},
    "K3": {"name": "Enying"}
   },
   "rivers": [
    {
     "name": "Danube",
     "path": [
      [0.0, 1.2],
      [0.8, 1.25],
      [1.5, 1.15],
      [2.3, 1.2],
      [3.0, 1.25],
      [3.9, 1.02],
      [4.8, 1.0],
      [5.7, 0.98],
      [6.05, 0.7],
      [6.3, 0.3],
      [6.9, 0.35],
      [7.4, 0.75],
      [7.9, 0.7],
      [8.3, 0.6],
      [8.85, 0.85],
      [8.95, 1.6],
      [8.9, 2.5],
      [8.75, 3.3],
      [8.7, 4.1],
      [8.7, 4.7],
      [8.15, 5.2],
      [7.85, 5.8],
      [7.75, 6.7],
      [7.8, 7.5],
      [7.7, 8.3],
      [7.85, 9.2],
      [7.85, 10.0],
      [7.95, 11.0]
     ]
    }
   ],
   "streams": [{"name": "V\u00e1li", "path": [[4.8, 4.3], [5.3, 5.0], [5.8, 5.7], [6.2, 6.7], [6.8, 7.4], [7.7, 7.9]]}, {"name": "S\u00e1rv\u00edz", "path": [[2.1, 7.8], [3.1, 8.1], [3.8, 8.9], [4.3, 9.8], [4.9, 11.0]]}],
   "roads": [
    {"path": ["B1", "B2", "C3", "C4", "D5", "E6", "E7", "E8", "E9"]},
    {"path": ["B2", "B3", "B4", "B5", "B6", "B7", "C8", "D9", "E9"]},
    {"path": ["B2", "C2", "D1", "E2", "F3", "G3", "H4"]},
    {"path": ["H1", "H2", "H3", "H4", "H5", "G6", "G7", "F8", "E9"]},
    {"path": ["K3", "J3", "I3", "H4", "G4", "F5", "E6", "D7", "C7", "B7", "A7"]},
    {"path": ["H4", "I5", "J6", "J7", "J8"]},
    {"path": ["F8", "G8", "H8", "I8", "J8", "K8"]}
   ],
   "areas": [
    {"kind": "lake", "name": "Lake Balaton", "outline": [[0.0, 9.5], [0.5, 9.15], [1.2, 9.05], [1.8, 9.1], [1.95, 9.5], [1.75, 9.95], [1.1, 10.3], [0.7, 10.8], [0.0, 11.0]]},
    {"kind": "lake", "name": "Lake Velence", "outline": [[4.7, 7.35], [5.0, 7.05], [5.45, 6.95], [5.5, 7.15], [5.15, 7.35], [4.85, 7.55]]}
   ]
  },
  "forces": {
   "axis": {
    "assets": [
     {"id": "sPz503", "name": "503rd Heavy Panzer Battalion", "type": "tank", "mobility": "tracked", "men": 600, "vehicles": 26},
     {"id": "I/PzR24", "name": "1st Battalion of the 24th Panzer Regiment", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 32},
     {"id": "StuG303", "name": "303rd Assault Gun Brigade", "type": "assault-gun", "mobility": "tracked", "men": 400, "vehicles": 28},
     {"id": "StuPz219", "name": "219th Sturmpanzer Battalion", "type": "assault-gun", "mobility": "tracked", "men": 350, "vehicles": 20, "arrives": 7},
     {"id": "VAK403", "name": "403rd Volks Artillery Corps", "type": "artillery", "mobility": "towed", "men": 900},
     {"id": "VW17", "name": "17th Volks Werfer Brigade", "type": "rocket", "mobility": "towed", "men": 700, "arrives": 7},
     {"id": "sPz509", "name": "509th Heavy Panzer Battalion", "type": "tank", "mobility": "tracked", "men": 700, "vehicles": 45, "arrives": 18}
    ],
    "divisions": [
     {
      "id": "3SS",
      "name": "3rd SS Panzer Division",
      "at": "B3",
      "quality": 1.3,
      "regiments": [
       {
        "id": "SSPzR3",
        "name": "3rd SS Panzer Regiment",
        "battalions": [{"id": "I/SSPzR3", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 44}, {"id": "II/SSPzR3", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 38}]
       },
       {
        "id": "SSPzG5",
        "name": "5th SS Panzergrenadier Regiment",
        "battalions": [{"id": "I/SSPzG5", "type": "infantry", "mobility": "tracked", "men": 1000}, {"id": "II/SSPzG5", "type": "infantry", "mobility": "wheeled", "men": 1000}]
       },
       {
        "id": "SSPzG6",
        "name": "6th SS Panzergrenadier Regiment",
        "battalions": [{"id": "I/SSPzG6", "type": "infantry", "mobility": "wheeled", "men": 1000}, {"id": "II/SSPzG6", "type": "infantry", "mobility": "wheeled", "men": 1000}]
       }
      ],
      "assets": [{"id": "Art/3SS", "type": "artillery", "mobility": "towed", "men": 900, "attached": "3SS"}, {"id": "AA/3SS", "type": "recon", "mobility": "wheeled", "men": 450, "vehicles": 12, "attached": "SSPzR3"}]
     },
     {
      "id": "5SS",
      "name": "5th SS Panzer Division",
      "at": "C3",
      "quality": 1.3,
      "regiments": [
       {
        "id": "SSPzR5",
        "name": "5th SS Panzer Regiment",
        "battalions": [{"id": "I/SSPzR5", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 36}, {"id": "II/SSPzR5", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 30}]
       },
       {
        "id": "SSPzG9",
        "name": "9th SS Panzergrenadier Regiment",
        "battalions": [{"id": "I/SSPzG9", "type": "infantry", "mobility": "tracked", "men": 1000}, {"id": "II/SSPzG9", "type": "infantry", "mobility": "wheeled", "men": 1000}]
       },
       {
        "id": "SSPzG10",
        "name": "10th SS Panzergrenadier Regiment",
        "battalions": [{"id": "I/SSPzG10", "type": "infantry", "mobility": "wheeled", "men": 1000}, {"id": "II/SSPzG10", "type": "infantry", "mobility": "wheeled", "men": 1000}]
       }
      ],
      "assets": [{"id": "Art/5SS", "type": "artillery", "mobility": "towed", "men": 900, "attached": "5SS"}, {"id": "AA/5SS", "type": "recon", "mobility": "wheeled", "men": 450, "vehicles": 12, "attached": "SSPzR5"}]
     },
     {
      "id": "96ID",
      "name": "96th Infantry Division",
      "at": "A5",
      "quality": 1.1,
      "regiments": [
       {"id": "Gren283", "name": "283rd Grenadier Regiment", "battalions": [{"id": "I/Gren283", "type": "infantry", "mobility": "foot", "men": 800}, {"id": "II/Gren283", "type": "infantry", "mobility": "foot", "men": 800}]},
       {"id": "Gren284", "name": "284th Grenadier Regiment", "battalions": [{"id": "I/Gren284", "type": "infantry", "mobility": "foot", "men": 800}, {"id": "II/Gren284", "type": "infantry", "mobility": "foot", "men": 800}]},
       {"id": "Gren287", "name": "287th Grenadier Regiment", "battalions": [{"id": "I/Gren287", "type": "infantry", "mobility": "foot", "men": 800}, {"id": "II/Gren287", "type": "infantry", "mobility": "foot", "men": 800}]}
      ],
      "assets": [{"id": "Art/96ID", "type": "artillery", "mobility": "towed", "men": 600, "attached": "96ID"}, {"id": "Pak/96ID", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "Gren283"}]
     },
     {
      "id": "711ID",
      "name": "711th Infantry Division",
      "at": "B2",
      "arrives": 4,
      "regiments": [
       {"id": "Gren731", "name": "731st Grenadier Regiment", "battalions": [{"id": "I/Gren731", "type": "infantry", "mobility": "foot", "men": 750}, {"id": "II/Gren731", "type": "infantry", "mobility": "foot", "men": 750}]},
       {"id": "Gren744", "name": "744th Grenadier Regiment", "battalions": [{"id": "I/Gren744", "type": "infantry", "mobility": "foot", "men": 750}, {"id": "II/Gren744", "type": "infantry", "mobility": "foot", "men": 750}]},
       {"id": "Gren763", "name": "763rd Grenadier Regiment", "battalions": [{"id": "I/Gren763", "type": "infantry", "mobility": "foot", "men": 750}, {"id": "II/Gren763", "type": "infantry", "mobility": "foot", "men": 750}]}
      ],
      "assets": [{"id": "Art/711ID", "type": "artillery", "mobility": "towed", "men": 600, "attached": "711ID"}, {"id": "Pak/711ID", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "Gren731"}]
     },
     {
      "id": "Pape",
      "name": "Group Pape",
      "at": "D3",
      "quality": 1.1,
      "regiments": [
       {
        "id": "PzPape",
        "name": "Armoured Group Pape",
        "battalions": [{"id": "I/PzPape", "type": "tank", "mobility": "tracked", "men": 450, "vehicles": 30}, {"id": "II/PzPape", "type": "infantry", "mobility": "tracked", "men": 600}]
       },
       {"id": "VGPape", "name": "Volksgrenadier Group Pape", "battalions": [{"id": "I/VGPape", "type": "infantry", "mobility": "foot", "men": 600}, {"id": "II/VGPape", "type": "infantry", "mobility": "foot", "men": 600}]},
       {"id": "Ney", "name": "Hungarian SS Group Ney", "battalions": [{"id": "I/Ney", "type": "infantry", "mobility": "foot", "men": 500}, {"id": "II/Ney", "type": "infantry", "mobility": "foot", "men": 500}]}
      ],
      "assets": [{"id": "Art/Pape", "type": "artillery", "mobility": "towed", "men": 500, "attached": "Pape"}]
     },
     {
      "id": "6Pz",
      "name": "6th Panzer Division",
      "at": "D2",
      "quality": 1.2,
      "regiments": [
       {
        "id": "PzR11",
        "name": "11th Panzer Regiment",
        "battalions": [{"id": "I/PzR11", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 26}, {"id": "II/PzR11", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 20}]
       },
       {"id": "PzG4", "name": "4th Panzergrenadier Regiment", "battalions": [{"id": "I/PzG4", "type": "infantry", "mobility": "tracked", "men": 700}, {"id": "II/PzG4", "type": "infantry", "mobility": "wheeled", "men": 700}]},
       {
        "id": "PzG114",
        "name": "114th Panzergrenadier Regiment",
        "battalions": [{"id": "I/PzG114", "type": "infantry", "mobility": "wheeled", "men": 700}, {"id": "II/PzG114", "type": "infantry", "mobility": "wheeled", "men": 700}]
       }
      ],
      "assets": [{"id": "Art/6Pz", "type": "artillery", "mobility": "towed", "men": 700, "attached": "6Pz"}, {"id": "AA/6Pz", "type": "recon", "mobility": "wheeled", "men": 450, "vehicles": 12, "attached": "PzR11"}]
     },
     {
      "id": "3Pz",
      "name": "3rd Panzer Division",
      "at": "F2",
      "arrives": 7,
      "quality": 1.2,
      "regiments": [
       {
        "id": "PzR6",
        "name": "6th Panzer Regiment",
        "battalions": [{"id": "I/PzR6", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 28}, {"id": "II/PzR6", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 22}]
       },
       {"id": "PzG3", "name": "3rd Panzergrenadier Regiment", "battalions": [{"id": "I/PzG3", "type": "infantry", "mobility": "tracked", "men": 700}, {"id": "II/PzG3", "type": "infantry", "mobility": "wheeled", "men": 700}]},
       {
        "id": "PzG394",
        "name": "394th Panzergrenadier Regiment",
        "battalions": [{"id": "I/PzG394", "type": "infantry", "mobility": "wheeled", "men": 700}, {"id": "II/PzG394", "type": "infantry", "mobility": "wheeled", "men": 700}]
       }
      ],
      "assets": [{"id": "Art/3Pz", "type": "artillery", "mobility": "towed", "men": 700, "attached": "3Pz"}, {"id": "AA/3Pz", "type": "recon", "mobility": "wheeled", "men": 450, "vehicles": 12, "attached": "PzR6"}]
     },
     {
      "id": "23Pz",
      "name": "23rd Panzer Division",
      "at": "G2",
      "quality": 1.2,
      "regiments": [
       {
        "id": "PzR23",
        "name": "23rd Panzer Regiment",
        "battalions": [{"id": "I/PzR23", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 26}, {"id": "II/PzR23", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 20}]
       },
       {
        "id": "PzG126",
        "name": "126th Panzergrenadier Regiment",
        "battalions": [{"id": "I/PzG126", "type": "infantry", "mobility": "tracked", "men": 700}, {"id": "II/PzG126", "type": "infantry", "mobility": "wheeled", "men": 700}]
       },
       {
        "id": "PzG128",
        "name": "128th Panzergrenadier Regiment",
        "battalions": [{"id": "I/PzG128", "type": "infantry", "mobility": "wheeled", "men": 700}, {"id": "II/PzG128", "type": "infantry", "mobility": "wheeled", "men": 700}]
       }
      ],
      "assets": [{"id": "Art/23Pz", "type": "artillery", "mobility": "towed", "men": 700, "attached": "23Pz"}, {"id": "AA/23Pz", "type": "recon", "mobility": "wheeled", "men": 450, "vehicles": 12, "attached": "PzR23"}]
     },
     {
      "id": "1Pz",
      "name": "1st Panzer Division",
      "at": "H2",
      "quality": 1.2,
      "regiments": [
       {
        "id": "PzR1",
        "name": "1st Panzer Regiment",
        "battalions": [{"id": "I/PzR1", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 28}, {"id": "II/PzR1", "type": "tank", "mobility": "tracked", "men": 550, "vehicles": 22}]
       },
       {"id": "PzG1", "name": "1st Panzergrenadier Regiment", "battalions": [{"id": "I/PzG1", "type": "infantry", "mobility": "tracked", "men": 700}, {"id": "II/PzG1", "type": "infantry", "mobility": "wheeled", "men": 700}]},
       {
        "id": "PzG113",
        "name": "113th Panzergrenadier Regiment",
        "battalions": [{"id": "I/PzG113", "type": "infantry", "mobility": "wheeled", "men": 700}, {"id": "II/PzG113", "type": "infantry", "mobility": "wheeled", "men": 700}]
       }
      ],
      "assets": [{"id": "Art/1Pz", "type": "artillery", "mobility": "towed", "men": 700, "attached": "1Pz"}, {"id": "AA/1Pz", "type": "recon", "mobility": "wheeled", "men": 450, "vehicles": 12, "attached": "PzR1"}]
     },
     {
      "id": "4Cav",
      "name": "4th Cavalry Brigade",
      "at": "F3",
      "quality": 1.1,
      "dug_in": 2,
      "regiments": [
       {"id": "Reit5", "name": "5th Reiter Regiment", "battalions": [{"id": "I/Reit5", "type": "cavalry", "mobility": "foot", "men": 800}, {"id": "II/Reit5", "type": "cavalry", "mobility": "foot", "men": 800}]},
       {"id": "Reit41", "name": "41st Reiter Regiment", "battalions": [{"id": "I/Reit41", "type": "cavalry", "mobility": "foot", "men": 800}, {"id": "II/Reit41", "type": "cavalry", "mobility": "foot", "men": 800}]}
      ],
      "assets": [{"id": "Art/4Cav", "type": "artillery", "mobility": "towed", "men": 500, "attached": "4Cav"}, {"id": "StuG/4Cav", "type": "assault-gun", "mobility": "tracked", "men": 200, "vehicles": 14, "attached": "Reit5"}]
     },
     {
      "id": "3Cav",
      "name": "3rd Cavalry Brigade",
      "at": "G2",
      "arrives": 5,
      "quality": 1.1,
      "regiments": [
       {"id": "Reit31", "name": "31st Reiter Regiment", "battalions": [{"id": "I/Reit31", "type": "cavalry", "mobility": "foot", "men": 800}, {"id": "II/Reit31", "type": "cavalry", "mobility": "foot", "men": 800}]},
       {"id": "Reit32", "name": "32nd Reiter Regiment", "battalions": [{"id": "I/Reit32", "type": "cavalry", "mobility": "foot", "men": 800}, {"id": "II/Reit32", "type": "cavalry", "mobility": "foot", "men": 800}]}
      ],
      "assets": [{"id": "Art/3Cav", "type": "artillery", "mobility": "towed", "men": 500, "attached": "3Cav"}, {"id": "StuG/3Cav", "type": "assault-gun", "mobility": "tracked", "men": 200, "vehicles": 14, "attached": "Reit31"}]
     },
     {
      "id": "23ID",
      "name": "Hungarian 23rd Infantry Division",
      "at": "B2",
      "quality": 0.85,
      "regiments": [
       {"id": "H23a", "name": "Left Group of the 23rd Division", "battalions": [{"id": "I/H23a", "type": "infantry", "mobility": "foot", "men": 600}, {"id": "II/H23a", "type": "infantry", "mobility": "foot", "men": 600}]},
       {"id": "H23b", "name": "Right Group of the 23rd Division", "battalions": [{"id": "I/H23b", "type": "infantry", "mobility": "foot", "men": 600}, {"id": "II/H23b", "type": "infantry", "mobility": "foot", "men": 600}]}
      ],
      "assets": [{"id": "Art/23ID", "type": "artillery", "mobility": "towed", "men": 400, "attached": "23ID"}]
     },
     {
      "id": "1Hus",
      "name": "Hungarian 1st Hussar Division",
      "at": "E2",
      "quality": 0.9,
      "dug_in": 2,
      "regiments": [
       {"id": "Hus2", "name": "2nd Hussar Regiment", "battalions": [{"id": "I/Hus2", "type": "cavalry", "mobility": "foot", "men": 650}, {"id": "II/Hus2", "type": "cavalry", "mobility": "foot", "men": 650}]},
       {"id": "Hus3", "name": "3rd Hussar Regiment", "battalions": [{"id": "I/Hus3", "type": "cavalry", "mobility": "foot", "men": 650}, {"id": "II/Hus3", "type": "cavalry", "mobility": "foot", "men": 650}]},
       {"id": "Hus4", "name": "4th Hussar Regiment", "battalions": [{"id": "I/Hus4", "type": "cavalry", "mobility": "foot", "men": 650}, {"id": "II/Hus4", "type": "cavalry", "mobility": "foot", "men": 650}]}
      ],
      "assets": [{"id": "Art/1Hus", "type": "artillery", "mobility": "towed", "men": 400, "attached": "1Hus"}]
     },
     {
      "id": "2Arm",
      "name": "Hungarian 2nd Armoured Division",
      "at": "I2",
      "quality": 0.9,
      "dug_in": 2,
      "regiments": [
       {"id": "HTk3", "name": "Hungarian 3rd Tank Regiment", "battalions": [{"id": "I/HTk3", "type": "tank", "mobility": "tracked", "men": 450, "vehicles": 22}]},
       {
        "id": "HMot3",
        "name": "Hungarian 3rd Motorised Regiment",
        "battalions": [
         {"id": "I/HMot3", "type": "infantry", "mobility": "wheeled", "men": 600},
         {"id": "II/HMot3", "type": "infantry", "mobility": "wheeled", "men": 600},
         {"id": "III/HMot3", "type": "infantry", "mobility": "wheeled", "men": 600}
        ]
       }
      ],
      "assets": [{"id": "Art/2Arm", "type": "artillery", "mobility": "towed", "men": 400, "attached": "2Arm"}]
     },
     {
      "id": "25ID",
      "name": "Hungarian 25th Infantry Division",
      "at": "I1",
      "arrives": 18,
      "quality": 0.85,
      "regiments": [
       {"id": "HInf1", "name": "1st Hungarian Infantry Regiment", "battalions": [{"id": "I/HInf1", "type": "infantry", "mobility": "foot", "men": 600}, {"id": "II/HInf1", "type": "infantry", "mobility": "foot", "men": 600}]},
       {
        "id": "HInf25",
        "name": "25th Hungarian Infantry Regiment",
        "battalions": [{"id": "I/HInf25", "type": "infantry", "mobility": "foot", "men": 600}, {"id": "II/HInf25", "type": "infantry", "mobility": "foot", "men": 600}]
       },
       {
        "id": "HInf26",
        "name": "26th Hungarian Infantry Regiment",
        "battalions": [{"id": "I/HInf26", "type": "infantry", "mobility": "foot", "men": 600}, {"id": "II/HInf26", "type": "infantry", "mobility": "foot", "men": 600}]
       }
      ],
      "assets": [{"id": "Art/25ID", "type": "artillery", "mobility": "towed", "men": 400, "attached": "25ID"}, {"id": "Pak/25ID", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "HInf1"}]
     }
    ]
   },
   "soviet": {
    "assets": [
     {"id": "9Art", "name": "9th Breakthrough Artillery Division", "type": "artillery", "mobility": "towed", "men": 1200},
     {"id": "19Art", "name": "19th Breakthrough Artillery Division", "type": "artillery", "mobility": "towed", "men": 1200, "arrives": 5},
     {"id": "ATB1", "name": "First Anti-Tank Brigade", "type": "anti-tank", "mobility": "towed", "men": 600},
     {"id": "ATB2", "name": "Second Anti-Tank Brigade", "type": "anti-tank", "mobility": "towed", "men": 600, "arrives": 8},
     {"id": "SU100A", "name": "First SU-100 Regiment", "type": "assault-gun", "mobility": "tracked", "men": 320, "vehicles": 21, "arrives": 4},
     {"id": "SU100B", "name": "Second SU-100 Regiment", "type": "assault-gun", "mobility": "tracked", "men": 320, "vehicles": 21, "arrives": 19}
    ],
    "corps": [
     {"id": "31GdC", "name": "31st Guards Rifle Corps", "assets": [{"id": "Art/31GdC", "type": "artillery", "mobility": "towed", "men": 450}]},
     {"id": "68RC", "name": "68th Rifle Corps", "assets": [{"id": "Art/68RC", "type": "artillery", "mobility": "towed", "men": 450}]},
     {"id": "20GdC", "name": "20th Guards Rifle Corps"},
     {"id": "21GdC", "name": "21st Guards Rifle Corps", "assets": [{"id": "Art/21GdC", "type": "artillery", "mobility": "towed", "men": 450}]},
     {"id": "135RC", "name": "135th Rifle Corps"},
     {"id": "10GdC", "name": "10th Guards Rifle Corps", "assets": [{"id": "Art/10GdC", "type": "artillery", "mobility": "towed", "men": 450}]},
     {"id": "3UF", "name": "3rd Ukrainian Front Reserve"}
    ],
    "divisions": [
     {
      "id": "80Gd",
      "name": "80th Guards Rifle Division",
      "at": "B4",
      "corps": "31GdC",
      "dug_in": 1,
      "regiments": [
       {"id": "GR217", "name": "217th Guards Rifle Regiment", "battalions": [{"id": "I/GR217", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR217", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR230", "name": "230th Guards Rifle Regiment", "battalions": [{"id": "I/GR230", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR230", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR232", "name": "232nd Guards Rifle Regiment", "battalions": [{"id": "I/GR232", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR232", "type": "infantry", "mobility": "foot", "men": 480}]}
      ],
      "assets": [{"id": "Art/80Gd", "type": "artillery", "mobility": "towed", "men": 400, "attached": "80Gd"}, {"id": "AT/80Gd", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "GR217"}]
     },
     {
      "id": "4Gd",
      "name": "4th Guards Rifle Division",
      "at": "B5",
      "corps": "31GdC",
      "dug_in": 1,
      "regiments": [
       {"id": "GR3", "name": "3rd Guards Rifle Regiment", "battalions": [{"id": "I/GR3", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR3", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR8", "name": "8th Guards Rifle Regiment", "battalions": [{"id": "I/GR8", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR8", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR11", "name": "11th Guards Rifle Regiment", "battalions": [{"id": "I/GR11", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR11", "type": "infantry", "mobility": "foot", "men": 480}]}
      ],
      "assets": [{"id": "Art/4Gd", "type": "artillery", "mobility": "towed", "men": 400, "attached": "4Gd"}, {"id": "AT/4Gd", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "GR3"}]
     },
     {
      "id": "34Gd",
      "name": "34th Guards Rifle Division",
      "at": "C4",
      "corps": "31GdC",
      "dug_in": 1,
      "regiments": [
       {"id": "GR103", "name": "103rd Guards Rifle Regiment", "battalions": [{"id": "I/GR103", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR103", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR105", "name": "105th Guards Rifle Regiment", "battalions": [{"id": "I/GR105", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR105", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR107", "name": "107th Guards Rifle Regiment", "battalions": [{"id": "I/GR107", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR107", "type": "infantry", "mobility": "foot", "men": 480}]}
      ],
      "assets": [{"id": "Art/34Gd", "type": "artillery", "mobility": "towed", "men": 400, "attached": "34Gd"}, {"id": "AT/34Gd", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "GR103"}]
     },
     {
      "id": "40Gd",
      "name": "40th Guards Rifle Division",
      "at": "D4",
      "corps": "31GdC",
      "dug_in": 1,
      "regiments": [
       {"id": "GR111", "name": "111th Guards Rifle Regiment", "battalions": [{"id": "I/GR111", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR111", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR116", "name": "116th Guards Rifle Regiment", "battalions": [{"id": "I/GR116", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR116", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR119", "name": "119th Guards Rifle Regiment", "battalions": [{"id": "I/GR119", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR119", "type": "infantry", "mobility": "foot", "men": 480}]}
      ],
      "assets": [{"id": "Art/40Gd", "type": "artillery", "mobility": "towed", "men": 400, "attached": "40Gd"}, {"id": "AT/40Gd", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "GR111"}]
     },
     {
      "id": "52RD",
      "name": "52nd Rifle Division",
      "at": "E3",
      "corps": "68RC",
      "dug_in": 2,
      "regiments": [
       {"id": "RR429", "name": "429th Rifle Regiment", "battalions": [{"id": "I/RR429", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR429", "type": "infantry", "mobility": "foot", "men": 430}]},
       {"id": "RR431", "name": "431st Rifle Regiment", "battalions": [{"id": "I/RR431", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR431", "type": "infantry", "mobility": "foot", "men": 430}]},
       {"id": "RR439", "name": "439th Rifle Regiment", "battalions": [{"id": "I/RR439", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR439", "type": "infantry", "mobility": "foot", "men": 430}]}
      ],
      "assets": [{"id": "Art/52RD", "type": "artillery", "mobility": "towed", "men": 350, "attached": "52RD"}, {"id": "AT/52RD", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "RR429"}]
     },
     {
      "id": "93RD",
      "name": "93rd Rifle Division",
      "at": "E4",
      "corps": "68RC",
      "dug_in": 2,
      "regiments": [
       {"id": "RR51", "name": "51st Rifle Regiment", "battalions": [{"id": "I/RR51", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR51", "type": "infantry", "mobility": "foot", "men": 430}]},
       {"id": "RR129", "name": "129th Rifle Regiment", "battalions": [{"id": "I/RR129", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR129", "type": "infantry", "mobility": "foot", "men": 430}]},
       {"id": "RR266", "name": "266th Rifle Regiment", "battalions": [{"id": "I/RR266", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR266", "type": "infantry", "mobility": "foot", "men": 430}]}
      ],
      "assets": [{"id": "Art/93RD", "type": "artillery", "mobility": "towed", "men": 350, "attached": "93RD"}, {"id": "AT/93RD", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "RR51"}]
     },
     {
      "id": "223RD",
      "name": "223rd Rifle Division",
      "at": "F4",
      "corps": "68RC",
      "dug_in": 2,
      "regiments": [
       {"id": "RR1037", "name": "1037th Rifle Regiment", "battalions": [{"id": "I/RR1037", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR1037", "type": "infantry", "mobility": "foot", "men": 430}]},
       {"id": "RR1039", "name": "1039th Rifle Regiment", "battalions": [{"id": "I/RR1039", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR1039", "type": "infantry", "mobility": "foot", "men": 430}]},
       {"id": "RR1041", "name": "1041st Rifle Regiment", "battalions": [{"id": "I/RR1041", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR1041", "type": "infantry", "mobility": "foot", "men": 430}]}
      ],
      "assets": [{"id": "Art/223RD", "type": "artillery", "mobility": "towed", "men": 350, "attached": "223RD"}, {"id": "AT/223RD", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "RR1037"}]
     },
     {
      "id": "5Abn",
      "name": "5th Guards Airborne Division",
      "at": "G3",
      "corps": "20GdC",
      "type": "airborne",
      "dug_in": 2,
      "regiments": [
       {"id": "AbR1", "name": "1st Guards Airborne Regiment", "battalions": [{"id": "I/AbR1", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/AbR1", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "AbR11", "name": "11th Guards Airborne Regiment", "battalions": [{"id": "I/AbR11", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/AbR11", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "AbR16", "name": "16th Guards Airborne Regiment", "battalions": [{"id": "I/AbR16", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/AbR16", "type": "infantry", "mobility": "foot", "men": 480}]}
      ],
      "assets": [{"id": "Art/5Abn", "type": "artillery", "mobility": "towed", "men": 400, "attached": "5Abn"}, {"id": "AT/5Abn", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "AbR1"}]
     },
     {
      "id": "7Abn",
      "name": "7th Guards Airborne Division",
      "at": "G4",
      "corps": "20GdC",
      "type": "airborne",
      "dug_in": 2,
      "regiments": [
       {"id": "AbR18", "name": "18th Guards Airborne Regiment", "battalions": [{"id": "I/AbR18", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/AbR18", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "AbR21", "name": "21st Guards Airborne Regiment", "battalions": [{"id": "I/AbR21", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/AbR21", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "AbR29", "name": "29th Guards Airborne Regiment", "battalions": [{"id": "I/AbR29", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/AbR29", "type": "infantry", "mobility": "foot", "men": 480}]}
      ],
      "assets": [{"id": "Art/7Abn", "type": "artillery", "mobility": "towed", "men": 400, "attached": "7Abn"}, {"id": "AT/7Abn", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "AbR18"}]
     },
     {
      "id": "62Gd",
      "name": "62nd Guards Rifle Division",
      "at": "H3",
      "corps": "21GdC",
      "dug_in": 2,
      "regiments": [
       {"id": "GR182", "name": "182nd Guards Rifle Regiment", "battalions": [{"id": "I/GR182", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR182", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR184", "name": "184th Guards Rifle Regiment", "battalions": [{"id": "I/GR184", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR184", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR186", "name": "186th Guards Rifle Regiment", "battalions": [{"id": "I/GR186", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR186", "type": "infantry", "mobility": "foot", "men": 480}]}
      ],
      "assets": [{"id": "Art/62Gd", "type": "artillery", "mobility": "towed", "men": 400, "attached": "62Gd"}, {"id": "AT/62Gd", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "GR182"}]
     },
     {
      "id": "69Gd",
      "name": "69th Guards Rifle Division",
      "at": "H4",
      "corps": "21GdC",
      "dug_in": 2,
      "regiments": [
       {"id": "GR204", "name": "204th Guards Rifle Regiment", "battalions": [{"id": "I/GR204", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR204", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR206", "name": "206th Guards Rifle Regiment", "battalions": [{"id": "I/GR206", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR206", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR208", "name": "208th Guards Rifle Regiment", "battalions": [{"id": "I/GR208", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR208", "type": "infantry", "mobility": "foot", "men": 480}]}
      ],
      "assets": [{"id": "Art/69Gd", "type": "artillery", "mobility": "towed", "men": 400, "attached": "69Gd"}, {"id": "AT/69Gd", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "GR204"}]
     },
     {
      "id": "84RD",
      "name": "84th Rifle Division",
      "at": "I3",
      "corps": "135RC",
      "dug_in": 2,
      "regiments": [
       {"id": "RR41", "name": "41st Rifle Regiment", "battalions": [{"id": "I/RR41", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR41", "type": "infantry", "mobility": "foot", "men": 430}]},
       {"id": "RR201", "name": "201st Rifle Regiment", "battalions": [{"id": "I/RR201", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR201", "type": "infantry", "mobility": "foot", "men": 430}]},
       {"id": "RR382", "name": "382nd Rifle Regiment", "battalions": [{"id": "I/RR382", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR382", "type": "infantry", "mobility": "foot", "men": 430}]}
      ],
      "assets": [{"id": "Art/84RD", "type": "artillery", "mobility": "towed", "men": 350, "attached": "84RD"}, {"id": "AT/84RD", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "RR41"}]
     },
     {
      "id": "252RD",
      "name": "252nd Rifle Division",
      "at": "J3",
      "corps": "135RC",
      "dug_in": 2,
      "regiments": [
       {"id": "RR924", "name": "924th Rifle Regiment", "battalions": [{"id": "I/RR924", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR924", "type": "infantry", "mobility": "foot", "men": 430}]},
       {"id": "RR928", "name": "928th Rifle Regiment", "battalions": [{"id": "I/RR928", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR928", "type": "infantry", "mobility": "foot", "men": 430}]},
       {"id": "RR932", "name": "932nd Rifle Regiment", "battalions": [{"id": "I/RR932", "type": "infantry", "mobility": "foot", "men": 430}, {"id": "II/RR932", "type": "infantry", "mobility": "foot", "men": 430}]}
      ],
      "assets": [{"id": "Art/252RD", "type": "artillery", "mobility": "towed", "men": 350, "attached": "252RD"}, {"id": "AT/252RD", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "RR924"}]
     },
     {
      "id": "49Gd",
      "name": "49th Guards Rifle Division",
      "at": "E8",
      "corps": "10GdC",
      "arrives": 12,
      "regiments": [
       {"id": "GR144", "name": "144th Guards Rifle Regiment", "battalions": [{"id": "I/GR144", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR144", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR147", "name": "147th Guards Rifle Regiment", "battalions": [{"id": "I/GR147", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR147", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR149", "name": "149th Guards Rifle Regiment", "battalions": [{"id": "I/GR149", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR149", "type": "infantry", "mobility": "foot", "men": 480}]}
      ],
      "assets": [{"id": "Art/49Gd", "type": "artillery", "mobility": "towed", "men": 400, "attached": "49Gd"}, {"id": "AT/49Gd", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "GR144"}]
     },
     {
      "id": "86Gd",
      "name": "86th Guards Rifle Division",
      "at": "B7",
      "corps": "10GdC",
      "regiments": [
       {"id": "GR260", "name": "260th Guards Rifle Regiment", "battalions": [{"id": "I/GR260", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR260", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR263", "name": "263rd Guards Rifle Regiment", "battalions": [{"id": "I/GR263", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR263", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR265", "name": "265th Guards Rifle Regiment", "battalions": [{"id": "I/GR265", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR265", "type": "infantry", "mobility": "foot", "men": 480}]}
      ],
      "assets": [{"id": "Art/86Gd", "type": "artillery", "mobility": "towed", "men": 400, "attached": "86Gd"}, {"id": "AT/86Gd", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "GR260"}]
     },
     {
      "id": "109Gd",
      "name": "109th Guards Rifle Division",
      "at": "D9",
      "corps": "10GdC",
      "arrives": 27,
      "regiments": [
       {"id": "GR306", "name": "306th Guards Rifle Regiment", "battalions": [{"id": "I/GR306", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR306", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR309", "name": "309th Guards Rifle Regiment", "battalions": [{"id": "I/GR309", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR309", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR312", "name": "312th Guards Rifle Regiment", "battalions": [{"id": "I/GR312", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR312", "type": "infantry", "mobility": "foot", "men": 480}]}
      ],
      "assets": [{"id": "Art/109Gd", "type": "artillery", "mobility": "towed", "men": 400, "attached": "109Gd"}, {"id": "AT/109Gd", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "GR306"}]
     },
     {
      "id": "41Gd",
      "name": "41st Guards Rifle Division",
      "at": "E6",
      "corps": "3UF",
      "regiments": [
       {"id": "GR122", "name": "122nd Guards Rifle Regiment", "battalions": [{"id": "I/GR122", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR122", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR124", "name": "124th Guards Rifle Regiment", "battalions": [{"id": "I/GR124", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR124", "type": "infantry", "mobility": "foot", "men": 480}]},
       {"id": "GR126", "name": "126th Guards Rifle Regiment", "battalions": [{"id": "I/GR126", "type": "infantry", "mobility": "foot", "men": 480}, {"id": "II/GR126", "type": "infantry", "mobility": "foot", "men": 480}]}
      ],
      "assets": [{"id": "Art/41Gd", "type": "artillery", "mobility": "towed", "men": 400, "attached": "41Gd"}, {"id": "AT/41Gd", "type": "anti-tank", "mobility": "towed", "men": 200, "attached": "GR122"}]
     },
     {
      "id": "18TC",
      "name": "18th Tank Corps",
      "at": "D6",
      "corps": "3UF",
      "regiments": [
       {
        "id": "TB110",
        "name": "110th Tank Brigade",
        "battalions": [{"id": "I/TB110", "type": "tank", "mobility": "tracked", "men": 450, "vehicles": 32}, {"id": "II/TB110", "type": "infantry", "mobility": "wheeled", "men": 400}]
       },
       {
        "id": "TB170",
        "name": "170th Tank Brigade",
        "battalions": [{"id": "I/TB170", "type": "tank", "mobility": "tracked", "men": 450, "vehicles": 32}, {"id": "II/TB170", "type": "infantry", "mobility": "wheeled", "men": 400}]
       },
       {
        "id": "TB181",
        "name": "181st Tank Brigade",
        "battalions": [{"id": "I/TB181", "type": "tank", "mobility": "tracked", "men": 450, "vehicles": 32}, {"id": "II/TB181", "type": "infantry", "mobility": "wheeled", "men": 400}]
       },
       {"id": "MRB32", "name": "32nd Motor Rifle Brigade", "battalions": [{"id": "I/MRB32", "type": "infantry", "mobility": "wheeled", "men": 700}, {"id": "II/MRB32", "type": "infantry", "mobility": "wheeled", "men": 700}]}
      ],
      "assets": [{"id": "Art/18TC", "type": "artillery", "mobility": "towed", "men": 500, "attached": "18TC"}, {"id": "SU1438", "type": "assault-gun", "mobility": "tracked", "men": 300, "vehicles": 21, "attached": "MRB32"}]
     },
     {
      "id": "2GMC",
      "name": "2nd Guards Mechanised Corps",
      "at": "D8",
      "corps": "3UF",
      "arrives": 8,
      "type": "mechanised",
      "regiments": [
       {
        "id": "GMB4",
        "name": "4th Guards Mechanised Brigade",
        "battalions": [{"id": "I/GMB4", "type": "infantry", "mobility": "wheeled", "men": 900}, {"id": "II/GMB4", "type": "tank", "mobility": "tracked", "men": 300, "vehicles": 15}]
       },
       {
        "id": "GMB5",
        "name": "5th Guards Mechanised Brigade",
        "battalions": [{"id": "I/GMB5", "type": "infantry", "mobility": "wheeled", "men": 900}, {"id": "II/GMB5", "type": "tank", "mobility": "tracked", "men": 300, "vehicles": 15}]
       },
       {
        "id": "GMB6",
        "name": "6th Guards Mechanised Brigade",
        "battalions": [{"id": "I/GMB6", "type": "infantry", "mobility": "wheeled", "men": 900}, {"id": "II/GMB6", "type": "tank", "mobility": "tracked", "men": 300, "vehicles": 15}]
       },
       {"id": "GTB37", "name": "37th Guards Tank Brigade", "battalions": [{"id": "I/GTB37", "type": "tank", "mobility": "tracked", "men": 500, "vehicles": 36}]}
      ],
      "assets": [{"id": "Art/2GMC", "type": "artillery", "mobility": "towed", "men": 600, "attached": "2GMC"}]
     },
     {
      "id": "7MC",
      "name": "7th Mechanised Corps",
      "at": "H5",
      "corps": "3UF",
      "type": "mechanised",
      "regiments": [
       {
        "id": "MB16",
        "name": "16th Mechanised Brigade",
        "battalions": [{"id": "I/MB16", "type": "infantry", "mobility": "wheeled", "men": 900}, {"id": "II/MB16", "type": "tank", "mobility": "tracked", "men": 300, "vehicles": 15}]
       },
       {
        "id": "MB63",
        "name": "63rd Mechanised Brigade",
        "battalions": [{"id": "I/MB63", "type": "infantry", "mobility": "wheeled", "men": 900}, {"id": "II/MB63", "type": "tank", "mobility": "tracked", "men": 300, "vehicles": 15}]
       },
       {
        "id": "MB64",
        "name": "64th Mechanised Brigade",
        "battalions": [{"id": "I/MB64", "type": "infantry", "mobility": "wheeled", "men": 900}, {"id": "II/MB64", "type": "tank", "mobility": "tracked", "men": 300, "vehicles": 15}]
       },
       {"id": "GTB41", "name": "41st Guards Tank Brigade", "battalions": [{"id": "I/GTB41", "type": "tank", "mobility": "tracked", "men": 500, "vehicles": 36}]}
      ],
      "assets": [{"id": "Art/7MC", "type": "artillery", "mobility": "towed", "men": 600, "attached": "7MC"}]
     },
     {
      "id": "1GMC",
      "name": "1st Guards Mechanised Corps",
      "at": "G7",
      "corps": "3UF",
      "arrives": 4,
      "type": "mechanised",
      "regiments": [
       {
        "id": "GMB1",
        "name": "1st Guards Mechanised Brigade",
        "battalions": [{"id": "I/GMB1", "type": "infantry", "mobility": "wheeled", "men": 900}, {"id": "II/GMB1", "type": "tank", "mobility": "tracked", "men": 300, "vehicles": 15}]
       },
       {
        "id": "GMB2",
        "name": "2nd Guards Mechanised Brigade",
        "battalions": [{"id": "I/GMB2", "type": "infantry", "mobility": "wheeled", "men": 900}, {"id": "II/GMB2", "type": "tank", "mobility": "tracked", "men": 300, "vehicles": 15}]
       },
       {
        "id": "GMB3",
        "name": "3rd Guards Mechanised Brigade",
        "battalions": [{"id": "I/GMB3", "type": "infantry", "mobility": "wheeled", "men": 900}, {"id": "II/GMB3", "type": "tank", "mobility": "tracked", "men": 300, "vehicles": 15}]
       },
       {"id": "GTB9", "name": "9th Guards Tank Brigade", "battalions": [{"id": "I/GTB9", "type": "tank", "mobility": "tracked", "men": 500, "vehicles": 36}]}
      ],
      "assets": [{"id": "Art/1GMC", "type": "artillery", "mobility": "towed", "men": 600, "attached": "1GMC"}]
     },
     {
      "id": "5GCC",
      "name": "5th Guards Cavalry Corps",
      "at": "I8",
      "corps": "3UF",
      "arrives": 19,
      "regiments": [
       {"id": "GCav11", "name": "11th Guards Cavalry Division", "battalions": [{"id": "I/GCav11", "type": "cavalry", "mobility": "foot", "men": 1000}, {"id": "II/GCav11", "type": "cavalry", "mobility": "foot", "men": 1000}]},
       {"id": "GCav12", "name": "12th Guards Cavalry Division", "battalions": [{"id": "I/GCav12", "type": "cavalry", "mobility": "foot", "men": 1000}, {"id": "II/GCav12", "type": "cavalry", "mobility": "foot", "men": 1000}]},
       {"id": "Cav63", "name": "63rd Cavalry Division", "battalions": [{"id": "I/Cav63", "type": "cavalry", "mobility": "foot", "men": 1000}, {"id": "II/Cav63", "type": "cavalry", "mobility": "foot", "men": 1000}]}
      ],
      "assets": [{"id": "Art/5GCC", "type": "artillery", "mobility": "towed", "men": 600, "attached": "5GCC"}, {"id": "AT/5GCC", "type": "anti-tank", "mobility": "towed", "men": 300, "attached": "GCav11"}]
     },
     {
      "id": "23TC",
      "name": "23rd Tank Corps",
      "at": "F9",
      "corps": "3UF",
      "arrives": 27,
      "regiments": [
       {"id": "TB3", "name": "3rd Tank Brigade", "battalions": [{"id": "I/TB3", "type": "tank", "mobility": "tracked", "men": 450, "vehicles": 32}, {"id": "II/TB3", "type": "infantry", "mobility": "wheeled", "men": 400}]},
       {"id": "TB39", "name": "39th Tank Brigade", "battalions": [{"id": "I/TB39", "type": "tank", "mobility": "tracked", "men": 450, "vehicles": 32}, {"id": "II/TB39", "type": "infantry", "mobility": "wheeled", "men": 400}]},
       {
        "id": "TB135",
        "name": "135th Tank Brigade",
        "battalions": [{"id": "I/TB135", "type": "tank", "mobility": "tracked", "men": 450, "vehicles": 32}, {"id": "II/TB135", "type": "infantry", "mobility": "wheeled", "men": 400}]
       },
       {"id": "MRB56", "name": "56th Motor Rifle Brigade", "battalions": [{"id": "I/MRB56", "type": "infantry", "mobility": "wheeled", "men": 700}, {"id": "II/MRB56", "type": "infantry", "mobility": "wheeled", "men": 700}]}
      ],
      "assets": [{"id": "Art/23TC", "type": "artillery", "mobility": "towed", "men": 500, "attached": "23TC"}]
     }
    ]
   }
  },
  "rules": {
   "arrival": {"mob_rear": {"from_turn": 2, "chance": 75}, "def_forw": {"from_turn": 5, "foot": 50, "wheeled": 75, "tracked": 75, "towed": 0}},
   "replacements": {"infantry": 10, "armour": 20},
   "weather": {
    "clear": {"chance": 25, "attack": 1.0, "armour": 1.0, "artillery": 1.0},
    "overcast": {"chance": 35, "attack": 1.0, "armour": 1.0, "artillery": 0.9},
    "fog": {"chance": 12, "attack": 1.0, "armour": 0.9, "artillery": 0.6},
    "snow": {"chance": 20, "attack": 0.9, "armour": 0.9, "artillery": 0.8},
    "blizzard": {"chance": 3, "attack": 0.75, "armour": 0.7, "artillery": 0.5},
    "thaw": {"chance": 5, "attack": 0.9, "armour": 0.7, "artillery": 1.0}
   },
   "terrain": {
    "open": {"ground": "open", "defence": 1.0, "armour": 1.0, "passable": true},
    "town": {"ground": "town", "defence": 1.25, "armour": 0.85, "passable": true},
    "city": {"ground": "city", "defence": 1.6, "armour": 0.6, "passable": true},
    "woods": {"ground": "wood", "defence": 1.2, "armour": 0.75, "passable": true},
    "hills": {"ground": "hill", "defence": 1.3, "armour": 0.75, "passable": true},
    "marsh": {"ground": "marsh", "defence": 1.2, "armour": 0.6, "passable": true},
    "lake": {"ground": "lake", "defence": 1.0, "armour": 1.0, "passable": false},
    "siege": {"ground": "city", "defence": 1.0, "armour": 1.0, "passable": false}
   },
   "digging_in": [1.2, 1.3, 1.4, 1.5],
   "morale": {"per_percent_lost": 2.0, "defeat": 8, "passed_through": 20, "steadiness": 20, "shattered": 30, "rest": 15, "quiet_day": 5, "rally": 60, "fire_at_zero": 0.5},
   "fire": {
    "infantry": {"man": 1.0, "vehicle": 10.0, "exposure": 1.0},
    "cavalry": {"man": 1.0, "vehicle": 10.0, "exposure": 1.0},
    "engineer": {"man": 1.2, "vehicle": 10.0, "exposure": 1.0},
    "recon": {"man": 1.0, "vehicle": 15.0, "exposure": 0.8},
    "tank": {"man": 0.2, "vehicle": 45.0, "exposure": 0.6},
    "assault-gun": {"man": 0.2, "vehicle": 40.0, "exposure": 0.6},
    "anti-tank": {"man": 1.0, "vehicle": 25.0, "exposure": 0.8},
    "artillery": {"man": 1.6, "vehicle": 10.0, "exposure": 0.4},
    "rocket": {"man": 2.0, "vehicle": 10.0, "exposure": 0.4}
   },
   "quick_battle": {
    "rounds": 8,
    "in_position": 4,
    "luck": [0.7, 0.85, 1.0, 1.0, 1.15, 1.3],
    "modifiers": {"loaded_attacker": 1.1, "loaded_defender": 0.9, "open_lane": 1.1, "out_of_position": 0.75, "two_edges": 1.15, "river": 0.7, "anti_tank": 3.0, "off_board": 0.9, "isolated": 0.7, "night_surprise": 1.2, "night_guns": 0.5},
    "losses": {"attacker": 0.45, "defender": 0.4, "most": 3.0, "prepared": 0.8, "loaded": 1.1, "vehicles": 3.0, "beaten": 0.5},
    "odds": [
     {"odds": 0.2, "chance": 2},
     {"odds": 0.4, "chance": 10},
     {"odds": 0.8, "chance": 29},
     {"odds": 1.2, "chance": 48},
     {"odds": 1.6, "chance": 64},
     {"odds": 2.0, "chance": 70},
     {"odds": 3.0, "chance": 74},
     {"odds": 6.0, "chance": 78},
     {"odds": 10.0, "chance": 90},
     {"odds": 20.0, "chance": 98}
    ]
   },
   "victory": {"held": 1, "captured": 4, "men_per_point": 2000, "levels": {"marginal victory": 1, "clear victory": 25, "decisive victory": 60}}
  }
 }
}
