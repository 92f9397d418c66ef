# yaml-language-server: $schema=../../schemas/generic/forces.json
# A unit with `at` is a force, and each side's first is its headquarters. A spreadsheet with the
# same columns, saved as forces.csv or forces.xlsx, will do in place of this file.
harrow:
  - id: Duke
    name: The Duke's Army
    at: Harrow
    units:
      - {id: Lifeguard, name: Lifeguard of Foot, type: foot, strength: 1800, quality: veteran}
      - {id: Blues, name: Blue Regiment, type: foot, strength: 1500}
      - {id: Ordnance, name: Ducal Ordnance, type: guns, strength: 200, guns: 10}
  - id: Marshal
    name: The Marshal's Wing
    at: Tolley
    units:
      - {id: Greys, name: Grey Regiment, type: foot, strength: 1300}
      - {id: Buffs, name: Buff Regiment, type: foot, strength: 1100}
  - {id: Cuirassiers, name: Harrow Cuirassiers, type: horse, strength: 900, at: Harrow}
  - {id: Levy, name: Shire Levy, type: foot, strength: 1500, at: Harrow, arrives: 5, quality: raw}
  - {id: Castle, name: Castle Guard, type: garrison, strength: 800, at: Harrow}

vessen:
  - id: Syndic
    name: The Syndic's Army
    at: Vessen
    units:
      - {id: Weavers, name: Weavers' Guild, type: foot, strength: 1400}
      - {id: Coopers, name: Coopers' Guild, type: foot, strength: 1300}
      - {id: Arsenal, name: Arsenal Train, type: guns, strength: 350, guns: 18}
  - id: Company
    name: The Hired Company
    at: Staithe
    units:
      - {id: Pikes, name: Company Pikes, type: foot, strength: 1400, quality: veteran}
      - {id: Shot, name: Company Shot, type: foot, strength: 1200, quality: veteran}
  - {id: Dragoons, name: Toll Dragoons, type: horse, strength: 800, at: Vessen}
  - {id: Sailors, name: Sailors of the Fleet, type: foot, strength: 1500, at: Vessen, arrives: 5}
  - {id: Watch, name: Town Watch, type: garrison, strength: 800, at: Vessen}

orrin:
  - id: Chief
    name: The High Chief's Host
    at: Dun Orrin
    units:
      - {id: Household, name: The Household, type: highlanders, strength: 2000, quality: veteran}
      - {id: Glensmen, name: Men of the Glens, type: highlanders, strength: 2000}
  - id: Tanist
    name: The Tanist's Host
    at: Kilbrae
    units:
      - {id: Islesmen, name: Men of the Isles, type: highlanders, strength: 1400}
      - {id: Drovers, name: The Drovers, type: highlanders, strength: 1400}
  - {id: Reivers, name: Border Reivers, type: horse, strength: 900, at: Dun Orrin}
  - {id: Latecomers, name: The Far Clans, type: highlanders, strength: 1400, at: Dun Orrin, arrives: 5}
  - {id: Hearth, name: Hearth Guard, type: garrison, strength: 800, at: Dun Orrin}
