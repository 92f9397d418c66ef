# Written by `fieldpost submit`.
confederate.txt: {digest: e2a9649ce18342e8, received: '2026-12-25T08:50:57.311319Z', computer: true}
union.txt: {digest: 69d42bec5f79cee5, received: '2026-12-25T08:50:57.311319Z', computer: true}
