# GitHub documents `queue` under `concurrency`, which actionlint 1.7.12 does not know yet.
paths:
  .github/workflows/publish.yml:
    ignore: ['unexpected key "queue" for "concurrency" section']
