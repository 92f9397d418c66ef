"""A day as each audience knows it."""
