# Written by `fieldpost submit`.
confederate.csv: {digest: 590bb94c2f638754, received: '2026-12-30T00:41:03.976643Z'}
