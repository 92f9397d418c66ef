# Written by `fieldpost submit`.
confederate.txt: {digest: c84dbea715eaa184, received: '2026-12-25T08:50:57.311319Z', computer: true}
union.txt: {digest: 4aa12e48728ec1f6, received: '2026-12-25T08:50:57.311319Z', computer: true}
