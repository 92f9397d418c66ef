# Written by `fieldpost submit`.
confederate.txt: {digest: 710b64ebd7061773, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 04aefa5e039c26c0, received: '2026-12-25T08:51:10.208895Z', computer: true}
