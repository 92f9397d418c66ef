# Written by `fieldpost submit`.
confederate.txt: {digest: 29949273e35dde7e, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 9c9e59cdbe3f4c63, received: '2026-12-25T08:51:10.208895Z', computer: true}
