"""The steps of a turn. `sequence` gives their order."""
