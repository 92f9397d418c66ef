# Written by `fieldpost submit`.
confederate.txt: {digest: 61f3f50ccac745f2, received: '2026-12-25T08:50:57.311319Z', computer: true}
union.txt: {digest: f0ed920d101ef403, received: '2026-12-25T08:50:57.311319Z', computer: true}
