"""The phases of a turn, in the order of `sequence`."""
