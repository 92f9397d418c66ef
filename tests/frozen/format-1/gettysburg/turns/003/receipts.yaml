# Written by `fieldpost submit`.
confederate.txt: {digest: 73cd32df423fb20b, received: '2026-12-25T08:50:57.311319Z', computer: true}
union.txt: {digest: 69af6a265e2aabe8, received: '2026-12-25T08:50:57.311319Z', computer: true}
