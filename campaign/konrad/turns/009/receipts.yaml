# Written by `fieldpost submit`.
axis.txt: {digest: e7751c551a867cb1, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: fd0d7864fe98ff50, received: '2026-12-25T08:51:04.136207Z', computer: true}
