# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 81fefd778cb988dc
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander fire at F7]
    - [3, Alexander defend withdrawal]
    - [4, Early F8-F7 all out attack]
    - [5, Johnson G6-F7 all out attack]
    - [6, Lee with Early]
    - [7, McLaws G6-F7 all out attack]
    - [8, Pender defend central position]
    - [9, Pickett A1-E3]
    - [10, Stuart defend central position]
union.txt:
  digest: d0e051b38573b225
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Calef fire at G6]
    - [3, Calef defend withdrawal]
    - [4, Geary defend withdrawal]
    - [5, Hays H5-H6]
    - [6, Hazard fire at G6]
    - [7, Howe defend central position]
    - [8, Tompkins G5-J3]
    - [9, Tyler I5-H4]
    - [10, Tyler fire at G3]
    - [11, Wadsworth J8-K9]
    - [12, Wainwright I5-J6]
    - [13, Wainwright fire at I6]
    - [14, Wright defend central position]
