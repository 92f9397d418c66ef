"""A stored campaign: its scenario in force, history, replay, deadline and rulings."""
