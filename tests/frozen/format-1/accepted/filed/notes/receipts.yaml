# Written by `fieldpost submit`.
confederate.csv: {digest: cc8f5964426686d5, received: '2026-12-30T00:41:02.258562Z'}
