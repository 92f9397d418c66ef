"""Reading, checking and offering orders, from what one side knows."""
