"""Forms, and checking, filing and merging the orders that come back."""
