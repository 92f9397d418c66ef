# Written by `fieldpost submit`.
axis.txt: {digest: d3786bbc06ad0f84, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: 9d8306e7c1771168, received: '2026-12-25T08:51:04.136207Z', computer: true}
