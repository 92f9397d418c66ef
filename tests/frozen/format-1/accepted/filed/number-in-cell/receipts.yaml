# Written by `fieldpost submit`.
confederate.csv: {digest: 5155df8103a88053, received: '2026-12-30T00:41:03.226265Z'}
