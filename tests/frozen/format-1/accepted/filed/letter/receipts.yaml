# Written by `fieldpost submit`.
confederate.txt: {digest: b86e5ff1de176e5e, received: '2026-12-30T00:41:01.924083Z'}
