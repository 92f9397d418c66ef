"""What the scenario says, what play has changed, and what a side knows of it."""
