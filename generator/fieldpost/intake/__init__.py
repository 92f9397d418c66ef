"""From a message's bytes to the lines that its sender means."""
