"""The game master's use cases."""
