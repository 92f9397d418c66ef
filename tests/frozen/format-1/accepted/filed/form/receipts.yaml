# Written by `fieldpost submit`.
confederate.txt: {digest: 6571e7925c3ee49f, received: '2026-12-30T00:41:01.720881Z'}
