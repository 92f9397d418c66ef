# Written by `fieldpost submit`.
confederate.yaml: {digest: efc5b91758309786, received: '2026-12-30T00:41:02.453420Z'}
