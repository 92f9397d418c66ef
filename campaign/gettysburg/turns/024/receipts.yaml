# Written by `fieldpost submit`.
confederate.txt: {digest: d6813014fff2b342, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 6ad7d4971b151055, received: '2026-12-25T08:51:10.208895Z', computer: true}
