# Written by `fieldpost submit`.
confederate.txt: {digest: e4f3d02efa984cee, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 0affb455970c79ab, received: '2026-12-25T08:51:10.208895Z', computer: true}
