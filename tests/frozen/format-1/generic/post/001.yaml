# What came by post for this turn, and what became of it.
receipts:
- id: 7e5189739814230f0be3
  sender: upland/ann
  kind: orders
  turn: 1
  run: 1
  received: '2026-12-01T12:00:00Z'
  state: filed
  written: '2026-12-01T12:00:00Z'
  device: upland/ann
- id: 30a809ebc8466be8026d
  sender: upland/ann
  kind: intent
  turn: 1
  run: 1
  received: '2026-12-01T12:00:00Z'
  state: filed
  written: '2026-12-01T12:00:00Z'
  device: upland/ann
  text: Hold the bridges.
- id: 2cd4ab9e59dea08819df
  sender: upland/bo
  kind: orders
  turn: 1
  run: 1
  received: '2026-12-01T12:00:00Z'
  state: filed
  part: bo
  written: '2026-12-01T12:00:00Z'
  device: upland/bo
