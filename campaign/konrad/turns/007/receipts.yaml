# Written by `fieldpost submit`.
axis.txt: {digest: 117f9a85b843c04a, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: e9a18cc0fca40209, received: '2026-12-25T08:51:04.136207Z', computer: true}
