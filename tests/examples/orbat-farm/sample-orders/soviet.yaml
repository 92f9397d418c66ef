orders:
  SR: move 40,75 to Farm
  SA: move Farm
  SMG: stay; fire within 30
