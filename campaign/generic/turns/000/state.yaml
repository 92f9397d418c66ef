# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 0
sides:
  harrow:
    forces: {Castle: {at: Harrow}, Cuirassiers: {at: Harrow}, Duke: {at: Harrow}, Marshal: {at: Tolley}}
    due: [Levy]
    watched: Eastmarket; Gibbet Hill; Harrow; Kingsmead; Tolley; Westerby
    control:
      harrow: Ashen Wood; Harrow; Kingsmead; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Strath
      vessen: Alder Carr; Long Acre; Staithe; Vessen
  orrin:
    forces: {Chief: {at: Dun Orrin}, Hearth: {at: Dun Orrin}, Reivers: {at: Dun Orrin}, Tanist: {at: Kilbrae}}
    due: [Latecomers]
    watched: Dun Orrin; Kilbrae; Southwick; Strath; The Cairn; Westerby
    control:
      harrow: Ashen Wood; Harrow; Kingsmead; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Strath
      vessen: Alder Carr; Long Acre; Staithe; Vessen
  vessen:
    forces: {Company: {at: Staithe}, Dragoons: {at: Vessen}, Syndic: {at: Vessen}, Watch: {at: Vessen}}
    due: [Sailors]
    watched: Eastmarket; Long Acre; Southwick; Staithe; Vessen; Windmill Rise
    control:
      harrow: Ashen Wood; Harrow; Kingsmead; Tolley
      orrin: Black Firs; Dun Orrin; Kilbrae; Strath
      vessen: Alder Carr; Long Acre; Staithe; Vessen
control:
  harrow: Ashen Wood; Harrow; Kingsmead; Tolley
  orrin: Black Firs; Dun Orrin; Kilbrae; Strath
  vessen: Alder Carr; Long Acre; Staithe; Vessen
