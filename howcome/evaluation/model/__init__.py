"""A check of one model's explanations, before they go live."""
