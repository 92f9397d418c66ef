orders:
  - Stuart G11-G9 #3
