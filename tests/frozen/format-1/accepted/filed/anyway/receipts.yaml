# Written by `fieldpost submit`.
confederate.txt: {digest: cb9c9e5ce14ab026, received: '2026-12-30T00:41:04.159809Z', anyway: true}
