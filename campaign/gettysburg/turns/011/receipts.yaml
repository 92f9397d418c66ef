# Written by `fieldpost submit`.
confederate.txt: {digest: 1d75ecb53664f9a6, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 6273486ab4df355d, received: '2026-12-25T08:51:10.208895Z', computer: true}
