# The forces of Konrad's rule cases. A division's last regiment is its weakest, so it is the reserve.
axis:
  assets:
    - {id: sPz509, name: 509th Heavy Panzer Battalion, type: tank, mobility: tracked, men: 700, vehicles: 45}
    - {id: Werfer, type: rocket, mobility: towed, men: 300}
  divisions:
    - id: 1Pz
      name: 1st Panzer Division
      regiments:
        - id: PzR1
          name: 1st Panzer Regiment
          battalions:
            - {id: I/PzR1, type: tank, mobility: tracked, men: 1200, vehicles: 40}
        - id: PzG1
          name: Páncélgránátos Ezred
          battalions:
            - {id: I/PzG1, type: infantry, mobility: wheeled, men: 700}
            - {id: II/PzG1, type: infantry, mobility: foot, men: 700}
            - {id: Pak/PzG1, type: anti-tank, mobility: towed, men: 150}
        - id: PzG113
          battalions:
            - {id: I/PzG113, type: infantry, mobility: wheeled, men: 400}
            - {id: Art/PzG113, type: artillery, mobility: towed, men: 250}
      assets:
        - {id: Pi37, type: engineer, mobility: wheeled, men: 500}
        - {id: AA1, type: recon, mobility: wheeled, men: 500}
        - {id: Art73, type: artillery, mobility: towed, men: 500}
    - id: 96ID
      regiments:
        - {id: Gren283, battalions: [{id: I/Gren283, type: infantry, mobility: foot, men: 1000}]}
        - {id: Gren284, battalions: [{id: I/Gren284, type: infantry, mobility: foot, men: 500}]}
    - id: 711ID
      regiments:
        - {id: Gren731, battalions: [{id: I/Gren731, type: infantry, mobility: foot, men: 1200}]}
soviet:
  assets:
    - {id: SU1438, type: assault-gun, mobility: tracked, men: 300, vehicles: 21}
  corps:
    - {id: 31GdC, assets: [{id: Art123, type: artillery, mobility: towed, men: 400}]}
    - {id: 68RC}
  divisions:
    - id: 80Gd
      name: 80th Guards Rifle Division
      corps: 31GdC
      regiments:
        - {id: GR217, battalions: [{id: I/GR217, type: infantry, mobility: wheeled, men: 600}]}
        - {id: GR230, battalions: [{id: I/GR230, type: infantry, mobility: foot, men: 600}]}
        - {id: GR232, battalions: [{id: I/GR232, type: infantry, mobility: foot, men: 500}]}
    - id: 4Gd
      corps: 31GdC
      regiments:
        - {id: GR3, battalions: [{id: I/GR3, type: infantry, mobility: foot, men: 600}]}
        - {id: GR8, battalions: [{id: I/GR8, type: infantry, mobility: foot, men: 500}]}
    - id: 52RD
      corps: 68RC
      regiments:
        - {id: RR429, battalions: [{id: I/RR429, type: infantry, mobility: foot, men: 1000}]}
    - id: 93RD
      corps: 68RC
      regiments:
        - {id: RR51, battalions: [{id: I/RR51, type: infantry, mobility: foot, men: 600}]}
