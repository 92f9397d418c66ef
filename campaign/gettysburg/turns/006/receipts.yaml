# Written by `fieldpost submit`.
confederate.txt: {digest: f0dc7c16fa89058b, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 4d8b24da741a070f, received: '2026-12-25T08:51:10.208895Z', computer: true}
