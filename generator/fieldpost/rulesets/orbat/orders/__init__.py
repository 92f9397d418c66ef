"""Standing orders: reading, checking, explaining and composing them."""
