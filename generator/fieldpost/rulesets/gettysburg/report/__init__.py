"""What each audience is told."""
