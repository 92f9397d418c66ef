# Written by `fieldpost submit`.
confederate.txt: {digest: 5e622e44ee8ffbd3, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: b9c45ca9070fb7e5, received: '2026-12-25T08:51:10.208895Z', computer: true}
