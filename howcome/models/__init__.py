"""Users' models and tables, and the cards that describe them."""
