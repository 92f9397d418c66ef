# Written by `fieldpost submit`.
axis.txt: {digest: 73d9b4e52dfa462f, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: d33e8f4cc4ddbe65, received: '2026-12-25T08:51:04.136207Z', computer: true}
