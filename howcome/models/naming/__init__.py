"""Words for a card, from the names of columns, values and outcomes."""
