# Written by `fieldpost submit`.
confederate.txt: {digest: 0cf8aaa3da1dbbee, received: '2026-12-25T08:50:58.859403Z', computer: true}
union.txt: {digest: a66262e4c0cc7e01, received: '2026-12-25T08:50:58.740130Z', computer: true}
