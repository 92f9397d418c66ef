"""The table, the pieces, and what each side knows of them."""
