"""The battlefield, the armies, the tables and the position."""
