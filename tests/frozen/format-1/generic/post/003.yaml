# What came by post for this turn, and what became of it.
receipts:
- id: eacaec66e0b8e24e640e
  sender: upland/cy
  kind: orders
  turn: 3
  run: 2
  received: '2026-12-02T10:00:00Z'
  state: filed
  part: cy
  written: '2026-12-02T10:00:00Z'
  device: upland/cy
- id: 1c570b9fae6ac1e79226
  sender: upland/cy
  kind: note
  turn: 3
  run: 2
  received: '2026-12-02T10:00:00Z'
  state: filed
  written: '2026-12-02T10:00:00Z'
  device: upland/cy
  text: 'May I burn the bridge?'
