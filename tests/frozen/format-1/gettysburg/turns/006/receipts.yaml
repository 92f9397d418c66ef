# Written by `fieldpost submit`.
confederate.txt: {digest: abef97c452b182a0, received: '2026-12-25T08:50:57.311319Z', computer: true}
union.txt: {digest: e1e44adc683a1057, received: '2026-12-25T08:50:57.311319Z', computer: true}
