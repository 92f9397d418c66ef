# Written by `fieldpost submit`.
confederate.txt: {digest: 258aa3e99f5b5ae8, received: '2026-12-30T00:41:02.681792Z'}
