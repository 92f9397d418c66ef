# Written by `fieldpost submit`.
axis.txt: {digest: d320229596e8377c, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: de44170a772667bd, received: '2026-12-25T08:51:04.136207Z', computer: true}
