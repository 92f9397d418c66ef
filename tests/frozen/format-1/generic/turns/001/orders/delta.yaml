orders:
  - detach Park
  - Reeve to Two Bridges cautious
