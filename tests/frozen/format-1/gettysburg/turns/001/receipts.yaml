# Written by `fieldpost submit`.
confederate.txt: {digest: 0bc3c029dc0290c9, received: '2026-12-25T08:50:56.597129Z', computer: true}
union.txt: {digest: 349b6341df4ebec3, received: '2026-12-25T08:50:56.597129Z', computer: true}
