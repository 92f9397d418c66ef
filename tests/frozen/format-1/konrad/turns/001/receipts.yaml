# Written by `fieldpost submit`.
axis.txt: {digest: f0bee9ab3e90a6e5, received: '2026-12-25T08:50:52.639654Z', computer: true}
soviet.txt: {digest: b335dc48ab36f1f9, received: '2026-12-25T08:50:52.639654Z', computer: true}
