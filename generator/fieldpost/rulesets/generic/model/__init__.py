"""The files that a GM writes, the map and the armies made from them, and what play changes."""
