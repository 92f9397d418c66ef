# Written by `fieldpost submit`.
axis.txt: {digest: c6f516fee40d6cf5, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: dfe04b9c1d750a1e, received: '2026-12-25T08:51:04.136207Z', computer: true}
