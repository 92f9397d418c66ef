# Written by `fieldpost submit`.
confederate.txt: {digest: f42786a8b1c51830, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 067cefe5048f360e, received: '2026-12-25T08:51:10.208895Z', computer: true}
