"""Orders: their notation, their checks, the form, the composer and the computer player."""
