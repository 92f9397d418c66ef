# Written by `fieldpost submit`.
confederate.txt: {digest: 6ffde933c10f0865, received: '2026-12-25T08:50:57.311319Z', computer: true}
union.txt: {digest: 4e1eefaddd17ee07, received: '2026-12-25T08:50:57.311319Z', computer: true}
