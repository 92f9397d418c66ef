hale:
  - id: Light
    name: Light Brigade
    at: Lowtown
    units:
      - {id: 1Lt, type: infantry, strength: 600}
      - {id: 2Lt, type: infantry, strength: 550}
ives:
  - {id: Tanks, type: tank, strength: 30, at: "0105"}
grey:
  - {id: Jaegers, type: infantry, strength: 1200, at: Hightown}
  - {id: Reserve, type: infantry, strength: 300, at: "0605", arrives: 2}
