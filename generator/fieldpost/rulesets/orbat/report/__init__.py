"""A turn as each audience knows it."""
