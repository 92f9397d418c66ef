# Written by `fieldpost submit`.
axis.txt: {digest: 7c8850fd0a718ab3, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: 088ee7bb25c9fe86, received: '2026-12-25T08:51:04.136207Z', computer: true}
