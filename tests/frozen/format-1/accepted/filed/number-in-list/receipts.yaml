# Written by `fieldpost submit`.
confederate.yaml: {digest: 5cd765b793777226, received: '2026-12-30T00:41:03.468483Z'}
