# Written by `fieldpost submit`.
confederate.txt: {digest: f4d15dd8fe80bc98, received: '2026-12-30T00:41:02.082135Z'}
