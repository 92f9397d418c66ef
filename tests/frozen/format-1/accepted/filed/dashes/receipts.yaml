# Written by `fieldpost submit`.
confederate.txt: {digest: 8d24e200946911be, received: '2026-12-30T00:41:03.815590Z'}
