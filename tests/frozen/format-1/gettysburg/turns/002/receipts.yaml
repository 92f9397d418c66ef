# Written by `fieldpost submit`.
confederate.txt: {digest: 8e2e258d244ee323, received: '2026-12-25T08:50:56.947469Z', computer: true}
union.txt: {digest: 03148c07ac667577, received: '2026-12-25T08:50:56.878075Z', late: true}
