"""The playing of a turn."""
