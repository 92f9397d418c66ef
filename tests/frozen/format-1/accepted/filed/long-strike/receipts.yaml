# Written by `fieldpost submit`.
confederate.txt: {digest: 7e99d4c3e7796d11, received: '2026-12-30T00:41:02.883888Z'}
